// The analysis in the replay: a graph, the costly moves, and a better move dotted on the board.
/** @import {Analysis} from "./fortunes.js" */
/** @import {Replay} from "./replay.js" */
/** @import {Table} from "./table.js" */
import { pathOf } from "../board/geometry.js";
import { api, sentence } from "../shell/api.js";
import { announce, button, fill, h, notify, set, svg } from "../shell/dom.js";
import { fortunes } from "./fortunes.js";

const POLL_MS = 400;
const MORE_EFFORT = 5;

export class Review {
  /** @type {Analysis | null} */
  #analysis = null;
  #ply = -1;
  #table;
  #replay;
  #signal;
  #remark = h("p", { class: "remark", role: "status" });
  #layer = svg("svg", { class: "overlay better", "aria-hidden": "true" });
  element = h("section", { class: "review", "aria-label": "Analysis" });

  /**
   * @param {Table} table
   * @param {Replay} replay
   * @param {AbortSignal} signal
   */
  constructor(table, replay, signal) {
    this.#table = table;
    this.#replay = replay;
    this.#signal = signal;
    table.board.element.append(this.#layer);
    table.board.element.addEventListener("fit", () => this.#drawBetter());
    table.addEventListener("refresh", () => this.#refresh());
  }

  get #shown() {
    return (this.#table.past ?? this.#table.session.state.view).counters.moves;
  }

  #offer() {
    this.#analysis = null;
    fill(
      this.element,
      button("Analyse the game", () => this.#analyse(1), "small"),
    );
  }

  /** @param {number} effort */
  async #analyse(effort) {
    const ply = this.#ply;
    const meter = h("progress", { "aria-label": "Analysing" });
    fill(this.element, h("p", { class: "quiet" }, "Weighing each move…"), meter);
    try {
      const path = `${this.#table.session.path}/analysis?effort=${effort}`;
      for (;;) {
        const answer = await api(path, { signal: this.#signal });
        if (ply !== this.#ply) return;
        if ("summary" in answer) return this.#present(answer, effort);
        set(meter, { value: answer.done, max: answer.total });
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    } catch (error) {
      if (this.#signal.aborted) return;
      notify(sentence(error));
      this.#offer();
    }
  }

  /**
   * @param {Analysis} analysis
   * @param {number} effort
   */
  #present(analysis, effort) {
    const { moves, positions, headline, summary } = analysis;
    /** @param {number} move */
    const pick = (move) => this.#replay.show(move);
    const costly = moves.flatMap(({ costly }, i) =>
      costly
        ? set(
            button(String(i + 1), () => pick(i + 1), `small side${1 + (i % 2)}`),
            { "aria-label": `Costly move ${i + 1}`, "data-move": i + 1 },
          )
        : [],
    );
    this.#analysis = analysis;
    fill(
      this.element,
      moves.length > 0 && [
        fortunes(analysis, this.#table.session.state.players, pick),
        this.#remark,
      ],
      costly.length > 0 && h("div", { class: "costly" }, h("span", {}, "Costly moves"), costly),
      h("p", { class: "summary" }, h("b", {}, headline), " ", summary),
      effort < MORE_EFFORT &&
        positions.some((each) => !each?.exact) &&
        button("Think for longer", () => this.#analyse(MORE_EFFORT), "small"),
    );
    announce(`${headline} ${summary}`);
    this.#refresh();
  }

  #drawBetter() {
    const { board, past, session } = this.#table;
    const isShown = past || session.state.to_move === null;
    const lines = (isShown && this.#analysis?.moves[this.#shown - 1]?.better?.lines) || [];
    const d = lines.map(pathOf).join("");
    fill(
      set(this.#layer, { viewBox: board.camera.viewBox }),
      lines.length > 0 && [
        svg("path", { class: "under", d }),
        svg("path", { d }),
        svg("circle", { cx: lines[0][0][0], cy: lines[0][0][1], r: 0.8 * board.radius }),
      ],
    );
  }

  /** It is offered when the game has ended, and otherwise on looking back, if hints are allowed. */
  #refresh() {
    const { past, session } = this.#table;
    const { ply, to_move, moves, opponent } = session.state;
    if (ply !== this.#ply) {
      this.#ply = ply;
      this.#offer();
    }
    const isOpen = to_move === null || (opponent !== "link" && !!(past ?? this.#analysis));
    this.element.hidden = !isOpen || moves.length === 0;
    const shown = this.#shown;
    const review = this.#analysis?.moves[shown - 1];
    const dotted = review?.better?.lines.length ? " It is dotted on the board." : "";
    const remark = review ? `Move ${shown}. ${review.remark}${dotted}` : "";
    if (this.#remark.textContent !== remark) this.#remark.textContent = remark;
    this.element.style.setProperty("--shown", String(shown));
    for (const each of this.element.querySelectorAll("[data-move]"))
      set(each, { "aria-current": each.getAttribute("data-move") === String(shown) && "step" });
    this.#drawBetter();
  }
}
