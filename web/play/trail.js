// What the gestures share: snapping to vertices, and a freehand line that can pause and go on.
/** @import {Contact, Hand} from "../board/hands.js" */
/** @import {Sketch} from "../board/sketch.js" */
/** @import {Point, View} from "../board/view.js" */
import { between, clamp, distance, last, steadied } from "../board/geometry.js";
import { isOpen } from "../board/view.js";
import { isAmongArms } from "./arms.js";

/**
 * A move in the making.
 * @typedef {Hand & DraftParts} Draft
 * @typedef {object} DraftParts
 * @property {(vertex: number) => void} pick chooses an end without drawing
 * @property {() => void} back takes away the latest piece
 * @property {() => boolean} isEmpty
 * @property {() => object | null} move in the drawn format, once it is whole
 * @property {() => {ends: number[], region?: number} | null} aim what it joins, once that is known
 * @property {() => string} prompt what to do next
 * @property {() => Sketch} sketch
 */

/**
 * What a draft is given.
 * @typedef {object} Easel
 * @property {View} view
 * @property {Record<string, string>} words the game's own
 * @property {() => number[] | null} tokens the numbers of lines that the move may have
 * @property {(finger: boolean) => void} finish the draft is whole, or its aim is known
 */

const STEP_PIXELS = 3;
const INSET = 0.6;

/**
 * The nearest vertex that can take a line. One that cannot must be hit more squarely, and then the
 * referee says why not.
 * @param {View} view
 * @param {Contact} touch
 */
export function vertexNear(view, { at, snap }) {
  const gaps = view.vertices.map((vertex, index) => {
    const gap = distance(vertex.at, at) / (isOpen(vertex) ? 1 : 0.6);
    return vertex.name && (gap <= snap || isAmongArms(view, index, at)) ? gap : Infinity;
  });
  const least = Math.min(...gaps);
  return least < Infinity ? gaps.indexOf(least) : null;
}

/**
 * A pen stops at the frame.
 * @param {View} view
 * @param {Point} at
 * @returns {Point}
 */
export function onBoard(view, at) {
  if (view.rim) return between([50, 50], at, Math.min(1, (50 - INSET) / distance([50, 50], at)));
  return [clamp(at[0], INSET, 100 - INSET), clamp(at[1], INSET, 100 - INSET)];
}

/** @type {(point: Point) => Point} */
export const rounded = ([x, y]) => [Number(x.toFixed(3)), Number(y.toFixed(3))];

/** Near each end it runs straight to the vertex, so a hand that lands beside one crosses nothing. */
export class Trail {
  #view;
  #lead;
  #kept = 1;

  /**
   * @param {View} view
   * @param {Point} origin
   * @param {Contact} touch
   */
  constructor(view, origin, touch) {
    this.#view = view;
    this.#lead = Trail.#straight(origin, touch);
    this.points = [origin];
  }

  /** @type {(vertex: Point, touch: Contact) => number} */
  static #straight = (vertex, { at, snap, pixel }) =>
    Math.max(distance(vertex, at) + 2 * pixel, snap / 2);

  get tip() {
    return last(this.points);
  }

  /** @param {Contact} touch */
  add(touch) {
    const at = onBoard(this.#view, touch.at);
    const least = this.points.length === 1 ? this.#lead : STEP_PIXELS * touch.pixel;
    if (distance(at, this.tip) >= least) this.points.push(at);
  }

  /** The hand has lifted, and may come back. */
  pause() {
    this.#kept = this.points.length;
  }

  /** Forgets what was added since the last pause. False when nothing is left. */
  cancel() {
    this.points.length = this.#kept;
    return this.#kept > 1;
  }

  /** @param {number} reach */
  hasLeft(reach) {
    return this.points.some((point) => distance(point, this.points[0]) > reach);
  }

  /**
   * @param {Point} end
   * @param {Contact} touch
   */
  endedAt(end, touch) {
    const points = [...this.points];
    while (points.length > 1 && distance(last(points), end) < Trail.#straight(end, touch))
      points.pop();
    return steadied(steadied([...points, end], touch.pixel), touch.pixel).map(rounded);
  }
}
