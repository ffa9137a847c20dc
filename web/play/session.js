// One game, as this browser knows it: the latest state, the seats held here, and what may be asked.
/** @import {View} from "../board/view.js" */
import { api, ApiError, sentence } from "../shell/api.js";
import { notify } from "../shell/dom.js";
import { keyOf, rememberGame } from "../shell/kept.js";
import { recall, store } from "../shell/memory.js";
import { follow } from "../shell/stream.js";

/**
 * docs/studio-api.md describes these.
 * @typedef {object} State
 * @property {string} id
 * @property {string} game
 * @property {string} rules
 * @property {number} ply
 * @property {number | null} to_move
 * @property {number[] | null} drew
 * @property {Record<string, any>} verdict
 * @property {string} opponent
 * @property {string[]} players
 * @property {number | null} computer
 * @property {string | null} level
 * @property {boolean} thinking
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {string[]} moves
 * @property {string} result
 * @property {number | null} winner
 * @property {{games: number, wins: number[], draws: number}} tally
 * @property {View} view
 * @property {number} revision
 * @property {number} side
 * @property {boolean} waiting
 * @property {boolean[] | null} present null unless the game is online
 * @property {{kind: OfferKind, by: number, declined: boolean} | null} offer
 * @property {string | null} next
 * @property {string | null} room
 * @property {number | null} kept_days
 * @property {string} link
 */

/** @typedef {"undo" | "room" | "end" | "rematch"} OfferKind */

/** @typedef {string | object} Move in notation or drawn; or an undo, an ending or the like */
/** @typedef {{text: string, words?: string, region?: number}} Way */

/** The computer may answer at once, but a player wants to see their own move land first. */
const REPLY_MS = 700;
const RESEND_MS = 1500;
const MOST_RESENDS = 20;
const SILENT = "The studio is not answering. The game is safe, and will go on when it does.";

export class Session extends EventTarget {
  /** Why the state may be out of date, or nothing. */
  trouble = "";
  #changedAt = 0;

  /**
   * @param {State} state
   * @param {string | null} key
   */
  constructor(state, key) {
    super();
    this.state = state;
    this.key = key;
    this.path = `games/${state.id}`;
    /** The sides that are played from this browser. */
    this.seats = key && !state.present ? [1, 2].filter((side) => side !== state.computer) : [];
  }

  get myTurn() {
    return this.seats.includes(this.state.to_move ?? 0);
  }

  /** Online, only the studio knows which side a key holds, and it may have moved elsewhere. */
  async findSeat() {
    if (!this.key || !this.state.present) return;
    try {
      this.seats = [(await api(`${this.path}/seat`, { key: this.key })).seat];
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 403)) throw error;
      if (this.seats.length > 0) notify("Your seat has moved, so here you can only watch.");
      this.seats = [];
    }
    this.dispatchEvent(new Event("change"));
  }

  /** An answer and an event may pass each other on the way. @param {State} state */
  #take(state) {
    const was = this.state;
    const stale = state.revision < was.revision;
    /** @type {(first: unknown, second: unknown) => boolean} */
    const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);
    if (!this.trouble && (stale || same(state, was))) return;
    this.trouble = "";
    if (!stale) this.state = same(state.view, was.view) ? { ...state, view: was.view } : state;
    if (state.ply > was.ply) this.#changedAt = performance.now();
    if (state.revision - state.ply > was.revision - was.ply) this.findSeat().catch(() => null);
    this.dispatchEvent(new Event("change"));
  }

  /** Events say more lately who is there. @param {State} state */
  #takeAnswer(state) {
    if (state.revision > this.state.revision) this.#take(state);
  }

  /** @param {unknown} error */
  #fail(error) {
    const isGone = error instanceof ApiError && error.status === 404;
    this.trouble = isGone ? "This game has been deleted." : SILENT;
    this.dispatchEvent(new Event("change"));
  }

  async refresh() {
    try {
      this.#take(await api(this.path, { key: this.key }));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {AbortSignal} signal */
  follow(signal) {
    /** @param {State} state */
    const onState = (state) => {
      const isReply = this.state.thinking && !state.thinking;
      if (isReply)
        setTimeout(
          () => signal.aborted || this.#take(state),
          this.#changedAt + REPLY_MS - performance.now(),
        );
      else this.#take(state);
    };
    follow(this.path, {
      key: this.key,
      onState,
      onError: (error) => this.#fail(error),
      signal,
    });
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  async #ask(route, body) {
    try {
      return await api(`${this.path}/${route}`, { body, key: this.key });
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) await this.refresh();
      throw error;
    }
  }

  /** Online, a move that gets no answer is sent again, which cannot play it twice. @param {Move} move */
  async play(move) {
    const { ply, present } = this.state;
    for (let resends = 0; this.state.ply === ply; resends++) {
      try {
        return this.#takeAnswer(await this.#ask("moves", { ply, move }));
      } catch (error) {
        if (resends > 0 && this.state.ply > ply) return;
        const isLost = error instanceof ApiError && error.code === "offline";
        if (!isLost || !present || resends === MOST_RESENDS) throw error;
        await new Promise((done) => setTimeout(done, RESEND_MS));
      }
    }
  }

  /** @param {{offer?: OfferKind, accept?: OfferKind, decline?: OfferKind}} word */
  async offer(word) {
    try {
      this.#takeAnswer(await this.#ask("offers", { ply: this.state.ply, ...word }));
    } catch (error) {
      notify(sentence(error));
    }
  }

  /**
   * The position that a move would leave. Nothing changes.
   * @param {Move} move
   * @returns {Promise<View>}
   */
  async judge(move) {
    return (await this.#ask("try", { ply: this.state.ply, move })).view;
  }

  /**
   * The moves that join just these vertices.
   * @param {number[]} ends
   * @returns {Promise<Way[]>}
   */
  async ways(ends) {
    const { vertices } = this.state.view;
    const arms = ends
      .filter((end) => vertices[end].part === "tip")
      .map((end) => vertices[end].name);
    return (await this.#ask("ways", { ends: ends.map((end) => vertices[end].hub ?? end), arms }))
      .ways;
  }

  /** @returns {Promise<Way>} */
  hint() {
    return this.#ask("hint");
  }

  /**
   * @param {number} moves
   * @returns {Promise<View>}
   */
  async viewAfter(moves) {
    return (await api(`${this.path}?move=${moves}`)).view;
  }
}

/**
 * @param {string} id
 * @param {string | null} [key]
 */
export async function openSession(id, key = keyOf(id)) {
  const session = new Session(await api(`games/${encodeURIComponent(id)}`), key);
  await session.findSeat();
  return session;
}

/**
 * Makes a game, and goes to it.
 * @param {object} settings
 * @param {string | null} [key] of the game that this is a rematch of
 */
export async function startGame(settings, key) {
  const made = await api("games", { body: settings, key });
  rememberGame(made.id, made.key);
  if (made.invite) store("invites", { ...recall("invites", {}), [made.id]: made.invite });
  location.hash = `#/game/${made.id}`;
}

/**
 * A game that is in no list, and is deleted when the signal aborts.
 * @param {object} settings
 * @param {AbortSignal} signal
 */
export async function practiceSession(settings, signal) {
  const { id, key } = await api("games", {
    body: { ...settings, opponent: "here", practice: true },
  });
  const state = await api(`games/${id}`);
  const discard = () => api(`games/${id}`, { method: "DELETE", key }).catch(() => null);
  if (signal.aborted) discard();
  else signal.addEventListener("abort", discard);
  return new Session(state, key);
}
