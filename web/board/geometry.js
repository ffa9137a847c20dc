// Points and lines, for showing and for following a hand. Whether a line is legal is never decided
// here.
/** @import {Point} from "./view.js" */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** @type {(centre: Point, radius: number, angle: number) => Point} */
export const around = ([x, y], radius, angle) => [
  x + radius * Math.cos(angle),
  y + radius * Math.sin(angle),
];

/** @type {(from: Point, to: Point) => number} */
export const heading = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(points: Point[]) => Point} */
export const last = (points) => points[points.length - 1];

/** @type {(points: Point[]) => string} */
export const pathOf = (points) =>
  points.length ? `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(" ")}` : "";

/**
 * Three rounds of Chaikin's corner cutting, with the ends kept, as the record format defines it.
 * @param {Point[]} points
 */
export function chaikin(points) {
  for (let round = 0; round < 3; round++) {
    const line = points;
    const cuts = line
      .slice(1)
      .flatMap((to, i) => [between(line[i], to, 0.25), between(line[i], to, 0.75)]);
    points = [line[0], ...cuts, last(line)];
  }
  return points;
}

/**
 * Takes the tremor out of a hand's line, moving no point by more than a fraction of `tremor`.
 * @param {Point[]} points
 * @param {number} tremor
 */
export function steadied(points, tremor) {
  return points.map((point, i) => {
    if (i === 0 || i === points.length - 1) return point;
    const middle = between(points[i - 1], points[i + 1], 0.5);
    return between(point, middle, Math.min(0.5, tremor / distance(point, middle)));
  });
}

/**
 * The point of a line that is nearest to `point`.
 * @param {Point[]} points
 * @param {Point} point
 */
export function nearestOn(points, point) {
  let best = points[0];
  points.slice(1).forEach((b, i) => {
    const a = points[i];
    const along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
    const foot = between(a, b, clamp(along / distance(a, b) ** 2 || 0, 0, 1));
    if (distance(foot, point) < distance(best, point)) best = foot;
  });
  return best;
}

/**
 * Whether closed walks, filled by the even-odd rule, cover a point.
 * @param {Point[][]} rings
 * @param {Point} point
 */
export function covers(rings, [x, y]) {
  let inside = false;
  for (const ring of rings) {
    ring.forEach(([ax, ay], i) => {
      const [bx, by] = ring[(i + 1) % ring.length];
      if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
    });
  }
  return inside;
}
