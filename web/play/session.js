// One game, as this browser knows it: the latest state, the seats held here, and what may be asked.
/** @import {View} from "../board/view.js" */
import { api, ApiError } from "../shell/api.js";
import { keyOf, rememberGame } from "../shell/kept.js";
import { follow } from "./stream.js";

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
 */

/** @typedef {string | object} Move in notation or drawn; or an undo, an ending or the like */
/** @typedef {{text: string, words?: string, region?: number}} Way */

/** The computer may answer at once, but a player wants to see their own move land first. */
const REPLY_MS = 700;

export class Session extends EventTarget {
  /** False while the studio does not answer. */
  online = true;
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
    this.seats = key ? [1, 2].filter((side) => side !== state.computer) : [];
  }

  get myTurn() {
    return this.seats.includes(this.state.to_move ?? 0);
  }

  /** An answer and an event may pass each other on the way. @param {State} state */
  #take(state) {
    const stale = state.ply < this.state.ply;
    if (this.online && (stale || JSON.stringify(state) === JSON.stringify(this.state))) return;
    this.online = true;
    if (!stale) this.state = state;
    this.#changedAt = performance.now();
    this.dispatchEvent(new Event("change"));
  }

  async #refresh() {
    try {
      this.#take(await api(this.path));
    } catch {
      this.online = false;
      this.dispatchEvent(new Event("change"));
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
      onState,
      poll: () => this.#refresh(),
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
      if (error instanceof ApiError && error.status === 409) await this.#refresh();
      throw error;
    }
  }

  /** @param {Move} move */
  async play(move) {
    this.#take(await this.#ask("moves", { ply: this.state.ply, move }));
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

/** @param {string} id */
export async function openSession(id) {
  return new Session(await api(`games/${encodeURIComponent(id)}`), keyOf(id));
}

/**
 * Makes a game, and goes to it.
 * @param {object} settings
 * @param {string | null} [key] of the game that this is a rematch of
 */
export async function startGame(settings, key) {
  const made = await api("games", { body: settings, key });
  rememberGame(made.id, made.key);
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
