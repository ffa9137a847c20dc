// Shows what a finger hides. The larger board is painted once, and then only slides under the lens.
/** @import {Board} from "./board.js" */
/** @import {Point} from "./view.js" */
import { h, set, svg } from "../shell/dom.js";
import { clamp } from "./geometry.js";

const PIXELS = 104;
const ABOVE_PIXELS = 34;
const POWER = 1.7;

/** @param {HTMLElement} layer @param {number} x @param {number} y */
function slide(layer, x, y) {
  layer.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
}

export class Loupe {
  overlay = svg("svg");
  #board;
  #picture = svg("svg");
  #sheet = h("div", {}, this.#picture, this.overlay);
  #lens = h("div", { class: "loupe", "aria-hidden": "true" }, this.#sheet);

  /** @param {Pick<Board, "element" | "camera" | "id">} board */
  constructor(board) {
    this.#board = board;
    this.#picture.append(svg("use", { href: `#${board.id}` }));
  }

  /** @param {Point | null | undefined} at nothing puts it away */
  show(at) {
    if (!at) return this.#lens.remove();
    const { camera, element } = this.#board;
    const width = element.clientWidth;
    const [x, y] = camera.toScreen(at);
    if (!this.#lens.isConnected) {
      for (const layer of [this.#picture, this.overlay])
        set(layer, { viewBox: camera.viewBox, width: POWER * width, height: POWER * width });
      element.append(this.#lens);
    }
    slide(this.#lens, clamp(x - PIXELS / 2, 0, width - PIXELS), y - PIXELS - ABOVE_PIXELS);
    slide(this.#sheet, PIXELS / 2 - POWER * x, PIXELS / 2 - POWER * y);
  }
}
