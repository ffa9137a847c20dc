// Which part of the board is on the screen.
/** @import {Point} from "./view.js" */
import { clamp } from "./geometry.js";

export class Camera {
  margin = 0;
  zoom = 1;
  mostZoom = 8;
  /** @type {Point} the board's point at the top left */
  #corner = [0, 0];
  #element;
  #onChange;

  /**
   * @param {HTMLElement} element a square
   * @param {() => void} onChange
   */
  constructor(element, onChange) {
    this.#element = element;
    this.#onChange = onChange;
  }

  get #side() {
    return (100 + 2 * this.margin) / this.zoom;
  }

  /** @returns {Point} */
  get #origin() {
    return [this.#corner[0] - this.margin, this.#corner[1] - this.margin];
  }

  get viewBox() {
    return `${this.#origin.join(" ")} ${this.#side} ${this.#side}`;
  }

  /** The board's units in one pixel of the screen. */
  get pixel() {
    return this.#side / (this.#element.clientWidth || 600);
  }

  /**
   * @param {Point} client in the browser's window
   * @returns {Point}
   */
  toBoard([x, y]) {
    const { left, top, width } = this.#element.getBoundingClientRect();
    const scale = this.#side / width;
    return [this.#origin[0] + (x - left) * scale, this.#origin[1] + (y - top) * scale];
  }

  /**
   * In pixels from the board's top left.
   * @param {Point} point
   * @returns {Point}
   */
  toScreen([x, y]) {
    return [(x - this.#origin[0]) / this.pixel, (y - this.#origin[1]) / this.pixel];
  }

  /**
   * Zooms, and carries what was under one point of the browser's window to another.
   * @param {number} factor
   * @param {Point} [from] by default the board's middle
   * @param {Point} [to]
   */
  move(factor, from = this.#middle(), to = from) {
    const held = this.toBoard(from);
    this.zoom = clamp(this.zoom * factor, 1, this.mostZoom);
    const now = this.toBoard(to);
    const spare = this.#side * (this.zoom - 1);
    this.#corner = [
      clamp(this.#corner[0] + held[0] - now[0], 0, spare),
      clamp(this.#corner[1] + held[1] - now[1], 0, spare),
    ];
    this.#onChange();
  }

  reset() {
    this.move(1 / this.zoom);
  }

  /** @returns {Point} */
  #middle() {
    const { left, top, width } = this.#element.getBoundingClientRect();
    return [left + width / 2, top + width / 2];
  }
}
