// What stands on the glass: the lines as lead, and the vertices as jewels.
/** @import {Point, Vertex, View} from "./view.js" */
import { svg } from "../shell/dom.js";
import { around, clamp, distance, heading, pathOf } from "./geometry.js";

/** @type {Point} */
const MIDDLE = [50, 50];

/**
 * All the lead is laid before any inlay, so that lines run into each other where they meet.
 * @param {View} view
 * @param {number} freshMove the move whose lines are drawn before one's eyes
 */
export function cames(view, freshMove) {
  const lines = view.lines.filter((line) => line.title !== null);
  const lead = lines.map((line) =>
    svg("path", {
      class: `lead ${line.move === freshMove ? "fresh" : ""}`,
      d: pathOf(line.points),
      pathLength: 1,
    }),
  );
  const inlays = lines.map((line) => {
    const d = pathOf(line.points);
    const latest = line.move > 0 && line.move === view.counters.moves;
    return svg(
      "g",
      {
        class: `came by${line.owner} ${latest ? "latest" : ""}`,
        "data-title": line.title,
        "data-move": line.move,
      },
      svg("path", { class: "grip", d }),
      svg("path", { class: `inlay ${line.move === freshMove ? "fresh" : ""}`, d, pathLength: 1 }),
    );
  });
  return svg("g", {}, lead, inlays);
}

/**
 * The middle of the widest gap between the lines at a vertex.
 * @param {View} view
 * @param {Point} at
 * @param {number} radius
 */
function freeSide(view, at, radius) {
  const angles = view.lines
    .flatMap(({ points }) => [points, [...points].reverse()])
    .filter((points) => distance(points[0], at) < 0.001)
    .map((points) =>
      heading(at, points.find((point) => distance(point, at) > 1.5 * radius) ?? points[1]),
    )
    .sort((a, b) => a - b);
  const gaps = angles.map((angle, i) => (angles[i + 1] ?? angles[0] + 2 * Math.PI) - angle);
  const widest = gaps.indexOf(Math.max(...gaps));
  return widest < 0 ? -Math.PI / 2 : angles[widest] + gaps[widest] / 2;
}

/**
 * @param {View} view
 * @param {Vertex} vertex
 * @param {number} radius
 */
function pips(view, { at, lives = 0 }, radius) {
  const side = lives ? freeSide(view, at, radius) : 0;
  return Array.from({ length: lives }, (_, i) => {
    const [cx, cy] = around([0, 0], 1.46, side + (i - (lives - 1) / 2) * 0.54);
    return svg("circle", { class: "pip", cx, cy, r: 0.27 });
  });
}

/**
 * As large as its neighbours allow. One with no more to say is smaller.
 * @param {View} view
 * @param {Vertex} vertex
 * @param {number} full
 */
function jewelRadius(view, vertex, full) {
  const arms = view.lines.filter(
    ({ arm, points }) => arm && points.some((point) => distance(point, vertex.at) === 0),
  );
  const arm = Math.min(...arms.map(({ points }) => distance(points[0], points[1])));
  if (vertex.part)
    return vertex.part === "tip"
      ? Math.min(0.5 * full, 0.26 * arm)
      : clamp(0.45 * arm, 0.4 * full, 0.85 * full);
  if (view.rim) return vertex.name ? Math.min(0.66 * full, 1.6) : 0.8 * full;
  const others = view.vertices.filter((other) => other !== vertex);
  const room = Math.min(...others.map((other) => distance(other.at, vertex.at)));
  return clamp(0.45 * room, 0.5 * full, full) * (vertex.lives === 0 ? 0.78 : 1);
}

/**
 * @param {View} view
 * @param {string} id of the board's paints
 * @param {{radius: number, small: boolean}} look
 */
export function jewels(view, id, { radius, small }) {
  const marks = view.vertices.map((vertex, index) => {
    const size = jewelRadius(view, vertex, radius);
    const label = !small && !view.rim && (vertex.part ? vertex.label : vertex.name);
    const spent = vertex.lives === 0;
    return svg(
      "g",
      {
        class: `jewel by${vertex.owner} ${spent ? "spent" : ""}`,
        "data-vertex": index,
        "data-name": vertex.name,
        "data-title": vertex.title,
        transform: `translate(${vertex.at}) scale(${size})`,
      },
      !small && !vertex.part && pips(view, vertex, size),
      svg("circle", {
        class: "stone",
        r: 1,
        fill:
          spent && !small ? null : `url(#${id}jewel${vertex.part === "tip" ? 0 : vertex.owner})`,
      }),
      // Browsers set very small type badly, whatever it is scaled by afterwards.
      label &&
        svg("text", { transform: `scale(${label.length > 1 ? 0.072 : 0.088})`, y: 5 }, label),
    );
  });
  return svg("g", {}, marks, view.rim && !small && letters(view));
}

/**
 * The names of a rim's vertices, in the frame.
 * @param {View} view
 */
function letters(view) {
  const named = view.vertices.filter((vertex) => vertex.name);
  const scale = named.length > 26 ? 0.17 : 0.235;
  return named.map(({ at, name }) => {
    const place = around(MIDDLE, 53.95, heading(MIDDLE, at));
    return svg(
      "text",
      { class: "letter", transform: `translate(${place}) scale(${scale})`, y: 5 },
      name,
    );
  });
}
