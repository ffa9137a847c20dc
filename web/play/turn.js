// One turn at this screen, from the first touch to the move that is played. It holds no elements.
/** @import {Sketch} from "../board/sketch.js" */
/** @import {Place, Point, View} from "../board/view.js" */
/** @import {Move, Session, Way} from "./session.js" */
import { ApiError, sentence } from "../shell/api.js";
import { recall } from "../shell/memory.js";
import { lineDraft } from "./line_draft.js";
import { starDraft } from "./star_draft.js";

const GESTURES = { line: lineDraft, star: starDraft };

/** @typedef {{code: string, message: string, place: Place | null}} Refusal */

/** Whether a whole move waits for a word from its player. Until they choose, only a finger's does. */
export const confirms = (/** @type {boolean} */ finger) =>
  recall("confirm", /** @type {boolean | null} */ (null)) ?? finger;

/**
 * What the last move of a position added.
 * @param {View} view
 * @returns {{lines: Point[][], jewel: Point}}
 */
export function newest({ lines, vertices, counters }) {
  const made = vertices.filter((vertex) => vertex.move === counters.moves);
  return {
    lines: lines.filter((line) => line.move === counters.moves).map((line) => line.points),
    jewel: (made.find((vertex) => vertex.part !== "tip") ?? made[0]).at,
  };
}

export class Turn {
  /** @type {number | null} the token taken */
  token = null;
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {View | null} what the draft would leave, while it waits to be confirmed */
  approved = null;
  /** @type {{ways: Way[], index: number, view: View, hint: boolean} | null} a move that the studio drew */
  offer = null;
  /** What is being waited for, if anything. */
  waiting = "";
  /** True once the lines on their way to the studio are ones that are on the screen already. */
  traced = false;
  #session;
  #words;
  #onChange;

  /**
   * @param {Session} session
   * @param {Record<string, string>} words
   * @param {() => void} onChange
   */
  constructor(session, words, onChange) {
    const { view, drew, ply } = session.state;
    this.#session = session;
    this.#words = words;
    this.#onChange = onChange;
    this.ply = ply;
    this.drew = drew?.length ? drew : null;
    this.draft = GESTURES[view.gesture]({
      view,
      words,
      tokens: () => (this.token ? [this.token] : this.drew),
      finish: (finger) => this.finish(confirms(finger)),
    });
  }

  /** Forgets whatever the studio said of the draft, which is about to change. */
  reopen() {
    this.refusal = this.approved = this.offer = null;
  }

  /** Empties the draft. */
  clear() {
    this.reopen();
    while (!this.draft.isEmpty()) this.draft.back();
  }

  /**
   * Asks the studio one thing at a time. False when it refuses.
   * @param {string} waiting
   * @param {() => Promise<unknown>} request
   */
  async #attempt(waiting, request) {
    if (this.waiting) return false;
    this.waiting = waiting;
    this.refusal = null;
    this.#onChange();
    try {
      await request();
    } catch (error) {
      /** @type {{code?: string, place?: Place | null}} */
      const { code = "", place = null } = error instanceof ApiError ? error.detail : {};
      this.reopen();
      this.refusal = { code, place, message: sentence(error) };
      this.traced = false;
    }
    this.waiting = "";
    this.#onChange();
    return !this.refusal;
  }

  /** @param {Move} move @param {boolean} [traced] */
  play(move, traced = false) {
    return this.#attempt("One moment…", () => {
      this.traced = traced;
      return this.#session.play(move);
    });
  }

  /** Plays the draft or the offer; with `confirm`, only judges it. @param {boolean} confirm */
  async finish(confirm) {
    const move = this.offer?.ways[this.offer.index].text ?? this.draft.move();
    if (!move) await this.drawForMe(confirm);
    else if (!confirm) await this.play(move, true);
    else
      await this.#attempt(
        "One moment…",
        async () => (this.approved = await this.#session.judge(move)),
      );
  }

  /** @param {Way[]} ways @param {number} index @param {boolean} hint */
  async #offer(ways, index, hint) {
    this.offer = { ways, index, hint, view: await this.#session.judge(ways[index].text) };
  }

  /** Has the studio join the draft's ends, offering each way that there is. @param {boolean} confirm */
  async drawForMe(confirm) {
    const aim = this.draft.aim();
    if (!aim) return;
    await this.#attempt("Drawing…", async () => {
      const all = await this.#session.ways(aim.ends);
      const here = all.filter((way) => way.region === aim.region);
      const ways = here.length ? here : all;
      const place = { point: null, vertices: aim.ends, regions: [], lines: [] };
      if (!ways.length)
        throw new ApiError(422, { code: "no-way", message: this.#words.no_way, place });
      if (ways.length > 1 || confirm) await this.#offer(ways, 0, false);
      else await this.#session.play(ways[0].text);
    });
  }

  /** @param {number} step */
  async otherWay(step) {
    if (!this.offer) return;
    const { ways, index, hint } = this.offer;
    await this.#attempt("Drawing…", () =>
      this.#offer(ways, (index + step + ways.length) % ways.length, hint),
    );
  }

  hint() {
    if (!this.waiting) this.clear();
    return this.#attempt("Looking for a good move…", async () =>
      this.#offer([await this.#session.hint()], 0, true),
    );
  }

  /** @returns {Sketch} */
  sketch() {
    if (this.offer) return { ...newest(this.offer.view), proposed: true };
    const sketch = this.draft.sketch();
    const jewel = sketch.jewel ?? (this.approved && newest(this.approved).jewel);
    return { ...sketch, jewel, proposed: !!this.approved, refusal: this.refusal?.place };
  }
}
