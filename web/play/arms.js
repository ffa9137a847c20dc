// Where lines end on arms, a hand that begins or ends on the hub means the arm that it goes by.
// For a plain vertex each of these changes nothing.
/** @import {Point, View} from "../board/view.js" */
import { between, distance } from "../board/geometry.js";

/**
 * The hub's place, or no place.
 * @param {View} view
 * @param {number} tip
 */
export function hubOf({ vertices }, tip) {
  const { hub } = vertices[tip];
  return hub === undefined ? [] : [vertices[hub].at];
}

/**
 * A hair beyond the tip, so that a line that turns sharply has still left by this arm.
 * @param {View} view
 * @param {number} tip
 */
export function threshold(view, tip) {
  const { at } = view.vertices[tip];
  return between(hubOf(view, tip)[0] ?? at, at, 1.08);
}

/**
 * @param {View} view
 * @param {number} tip
 * @param {Point} point
 * @param {number} [share] of the arms' length
 */
export function isAmongArms(view, tip, point, share = 1) {
  return hubOf(view, tip).some(
    (hub) => distance(hub, point) < share * distance(hub, threshold(view, tip)),
  );
}

/**
 * Of this tip and the others on its hub, the nearest to a point.
 * @param {View} view
 * @param {number} tip
 * @param {Point} point
 */
export function armToward({ vertices }, tip, point) {
  const { hub } = vertices[tip];
  const gap = (/** @type {number} */ index) => distance(vertices[index].at, point);
  const tips = [...vertices.keys()].filter(
    (index) => hub !== undefined && vertices[index].hub === hub,
  );
  return tips.reduce((best, index) => (gap(index) < gap(best) ? index : best), tip);
}
