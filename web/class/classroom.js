// A class as its teacher's browser knows it. One stream says which boards have changed, and only
// those are fetched, a few at a time, so that the teacher's own requests never queue behind them.
import { api, sentence } from "../shell/api.js";
import { notify } from "../shell/dom.js";
import { follow } from "../shell/stream.js";
import { isShutOut, rememberRoom, roomKey } from "./keys.js";

/** @import {State} from "../play/session.js" */
/** @import {Showing, TeachersReport} from "./types.js" */

const FETCHED_AT_ONCE = 3;
const RETRY_MS = 2000;

/** It sends "change" for the report, "move" for a game, and "gone" when its key no longer works. */
export class Classroom extends EventTarget {
  /** @type {Map<string, State>} the latest round's games, by id */
  games = new Map();
  /** False while the studio does not answer. */
  online = true;
  /** @type {{edition: number, plies: number[]}} the latest news, which may be ahead of the report */
  #pulse;
  #isCatchingUp = false;
  #following = new AbortController();
  #codeTimer = 0;

  /** @param {TeachersReport} report @param {AbortSignal} signal */
  constructor(report, signal) {
    super();
    this.report = this.#pulse = report;
    this.path = `rooms/${report.id}`;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#following.abort());
    this.#take(report);
    this.#follow();
  }

  /** Read each time, since another tab may have replaced it. */
  get key() {
    return roomKey("teaching", this.report.id);
  }

  #follow() {
    this.#following.abort();
    this.#following = new AbortController();
    const { key } = this;
    /** @param {{edition: number, plies: number[]}} pulse */
    const onState = (pulse) => {
      if (pulse.edition >= this.report.edition) this.#pulse = pulse;
      this.#catchUp();
    };
    /** @param {unknown} error */
    const onError = (error) => (key === this.key ? this.#fail(error) : this.#follow());
    follow(this.path, { key, signal: this.#following.signal, onState, onError });
  }

  /** @param {unknown} error */
  #fail(error) {
    this.online = false;
    if (isShutOut(error)) this.#following.abort();
    this.dispatchEvent(new Event(isShutOut(error) ? "gone" : "change"));
  }

  /** An answer and an event may pass each other on the way. @param {TeachersReport} report */
  #take(report) {
    if (report.edition < this.report.edition || this.signal.aborted) return;
    this.report = report;
    this.online = true;
    if (report.edition >= this.#pulse.edition) {
      const known = report.edition === this.#pulse.edition ? this.#pulse.plies : [];
      this.#pulse = {
        edition: report.edition,
        plies: report.plies.map((ply, i) => Math.max(ply, known[i] ?? 0)),
      };
    }
    for (const id of this.games.keys())
      if (!report.boards.some((board) => board.id === id)) this.games.delete(id);
    clearTimeout(this.#codeTimer);
    if (report.code)
      this.#codeTimer = setTimeout(() => this.#refresh(), 1000 * (report.code_seconds + 1));
    this.dispatchEvent(new Event("change"));
    this.#catchUp();
  }

  async #refresh() {
    if (this.signal.aborted) return;
    try {
      this.#take(await api(this.path, { key: this.key }));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {string} id */
  async #fetchGame(id) {
    this.games.set(id, await api(`games/${id}`));
    this.dispatchEvent(new Event("move"));
  }

  async #catchUp() {
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    while (!this.#following.signal.aborted) {
      const { edition, plies } = this.#pulse;
      const behind = this.report.boards.filter(
        ({ id }, i) => (this.games.get(id)?.ply ?? -1) < plies[i],
      );
      if (edition > this.report.edition || !this.online) await this.#refresh();
      else if (behind.length === 0) break;
      else
        await Promise.all(
          behind.slice(0, FETCHED_AT_ONCE).map(({ id }) => this.#fetchGame(id)),
        ).catch(() => (this.online = false));
      if (!this.online) await new Promise((done) => setTimeout(done, RETRY_MS));
    }
    this.#isCatchingUp = false;
  }

  /**
   * Throws if it is refused.
   * @param {string} name
   * @param {object} [details]
   */
  async order(name, details) {
    const body = { do: name, round: this.report.round, ...details };
    const { key, ...report } = await api(`${this.path}/orders`, { body, key: this.key });
    if (key) {
      rememberRoom("teaching", report.id, key);
      this.#follow();
    }
    this.#take(report);
  }

  /** The same, but says why it was refused. @param {string} name @param {object} [details] */
  tell(name, details) {
    return this.order(name, details).catch((error) => notify(sentence(error)));
  }

  /** @param {Showing} showing */
  show(showing) {
    return this.tell("show", { showing });
  }
}
