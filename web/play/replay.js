// The list of moves, and going back through them without changing the game.
/** @import {Table} from "./table.js" */
import { sentence } from "../shell/api.js";
import { announce, button, fill, h, icon, notify, set } from "../shell/dom.js";

const PACE_MS = 1100;
const ICONS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  play: "M8 5v14l11-7Z",
  pause: "M8 5v14M16 5v14",
};

export class Replay {
  /** @type {number | null} how many moves are shown; null for the game as it stands */
  at = null;
  #table;
  #timer = 0;
  #listed = "";
  #list = h("ol", { class: "moves" });
  /** @type {HTMLInputElement} */
  #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Move shown",
    oninput: (event) => this.#jump(event.target.valueAsNumber),
  });
  #run = button("", () => this.#toggle(), "plain");
  element = h("section", { class: "replay", "aria-label": "Moves" });

  /**
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    this.#table = table;
    /** @type {(label: string, path: string, by: number) => HTMLElement} */
    const step = (label, path, by) =>
      set(
        button(icon(path), () => this.#jump((this.at ?? this.#count) + by), "plain"),
        { "aria-label": label, title: label },
      );
    const controls = h(
      "div",
      { class: "transport" },
      this.#run,
      step("Previous move", ICONS.back, -1),
      this.#slider,
      step("Next move", ICONS.on, 1),
    );
    fill(this.element, controls, this.#list);
    signal.addEventListener("abort", () => this.#stop());
    table.addEventListener("refresh", () => this.#render());
    table.session.addEventListener(
      "change",
      () => this.at !== null && this.at >= this.#count && this.show(null),
    );
  }

  get #count() {
    return this.#table.session.state.moves.length;
  }

  /** @param {number | null} moves */
  async show(moves) {
    const table = this.#table;
    const at = moves === null || moves >= this.#count ? null : Math.max(moves, 0);
    this.at = at;
    if (at === null) this.#stop();
    try {
      const view = at === null ? null : await table.session.viewAfter(at);
      if (this.at !== at) return;
      table.past = view;
      table.paused =
        at === null
          ? ""
          : at
            ? `Looking back at move ${at} of ${this.#count}.`
            : "Looking back at the start.";
      if (at) announce(table.session.state.moves[at - 1]);
    } catch (error) {
      this.#stop();
      notify(sentence(error));
    }
    table.refresh();
  }

  /** @param {number} moves */
  #jump(moves) {
    this.#stop();
    this.show(moves);
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #toggle() {
    if (this.#timer) this.#stop();
    else this.#timer = setInterval(() => this.show((this.at ?? this.#count) + 1), PACE_MS);
    this.show(this.at ?? 0);
  }

  #render() {
    const { moves } = this.#table.session.state;
    const shown = this.at ?? moves.length;
    const label = this.#timer ? "Pause the replay" : "Replay the game";
    this.element.hidden = moves.length === 0;
    fill(
      set(this.#run, { "aria-label": label, title: label }),
      icon(this.#timer ? ICONS.pause : ICONS.play),
    );
    set(this.#slider, { max: moves.length }).valueAsNumber = shown;
    if (this.#listed !== moves.join("\n")) {
      this.#listed = moves.join("\n");
      fill(
        this.#list,
        moves.map((text, i) =>
          h(
            "li",
            {},
            h(
              "button",
              { type: "button", class: `side${1 + (i % 2)}`, onclick: () => this.#jump(i + 1) },
              h("span", {}, i + 1),
              " ",
              text,
            ),
          ),
        ),
      );
    }
    [...this.#list.children].forEach((item, i) => {
      if (item.hasAttribute("aria-current") === (i + 1 === shown)) return;
      set(item, { "aria-current": i + 1 === shown && "step" });
      if (i + 1 === shown)
        this.#list.scrollTop =
          /** @type {HTMLElement} */ (item).offsetTop - this.#list.clientHeight / 2;
    });
  }
}
