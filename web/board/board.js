// A position as a stained-glass window. It knows no rules and takes no input: see hands.js for that.
// A page that shows one needs useStyles("board").
/** @import {View} from "./view.js" */
import { fill, h, set, svg } from "../shell/dom.js";
import { Camera } from "./camera.js";
import { clamp } from "./geometry.js";
import { frame, frameWidth, light, paints, pane } from "./glass.js";
import { cames, jewels } from "./lead.js";

let boardsMade = 0;

export class Board {
  /** @type {View | null} */
  view = null;
  /** A jewel's radius, in the board's units. */
  radius = 2;
  id = `board${boardsMade++}`;
  #small;
  #window = svg("g");
  #jewels = svg("g", { id: `${this.id}jewels` });
  #picture = svg("svg", { "aria-hidden": "true" });
  /** For what changes under the hand. It is a layer of its own, so the glass is not repainted. */
  overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });
  element = h("div", { class: "board" }, this.#picture);
  camera = new Camera(this.element, () => this.#fit());

  /** @param {boolean} small */
  constructor(small) {
    this.#small = small;
    fill(
      this.#picture,
      paints(this.id, small),
      svg("g", { id: this.id }, this.#window, this.#jewels),
    );
    if (!small) new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /**
   * The move after the one shown is drawn before one's eyes, and its glass lights up.
   * @param {View} view
   * @param {{traced?: boolean}} [options] `traced` when the user has just drawn its lines
   */
  show(view, { traced = false } = {}) {
    const small = this.#small;
    const { moves } = view.counters;
    const fresh = this.view?.counters.moves === moves - 1 ? moves : NaN;
    const panes = view.regions.map((region) =>
      pane(view, region, this.id, {
        small,
        fresh: region.move === fresh && region.glass.length > 0,
      }),
    );
    this.view = view;
    this.camera.margin = frameWidth(view);
    this.element.classList.toggle("round", view.rim);
    fill(this.#window, panes, light(view, this.id), frame(view), cames(view, traced ? NaN : fresh));
    this.#fit();
  }

  /** Jewels stay legible on a phone. Zooming in leaves them and the lead finer, and the gaps wider. */
  #fit() {
    const { view, camera } = this;
    if (!view) return;
    const finer = camera.zoom ** -0.75;
    const lead = 1.5 - clamp((view.lines.length - 12) / 110, 0, 0.6);
    this.radius = this.#small
      ? 2.2
      : finer * Math.min(1.25 + 5.4 * camera.pixel * camera.zoom, 3.2);
    this.element.style.setProperty("--lead", String(lead * finer));
    this.element.classList.toggle("zoomed", camera.zoom > 1);
    for (const layer of [this.#picture, this.overlay]) set(layer, { viewBox: camera.viewBox });
    fill(this.#jewels, jewels(view, this.id, { radius: this.radius, small: this.#small }));
    this.element.dispatchEvent(new Event("fit"));
  }
}

/**
 * A board to look at. A `small` one, for a list or a wall of games, has no grain or lettering.
 * @param {{small?: boolean}} [options]
 */
export const createBoard = ({ small = false } = {}) => new Board(small);
