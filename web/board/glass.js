// The window under the lead: its frame, and a pane of glass for each region.
/** @import {Region, View} from "./view.js" */
import { svg } from "../shell/dom.js";
import { pathOf } from "./geometry.js";
import { grain } from "./grain.js";
import { outlines } from "./view.js";

const DISC = "M50 0a50 50 0 1 1 0 100a50 50 0 1 1 0-100Z";
const SQUARE = "M3 0H97q3 0 3 3V97q0 3-3 3H3q-3 0-3-3V3q0-3 3-3Z";
const GRAIN_ANGLES = [25, 70, 115, 160];

/**
 * How far the frame reaches beyond the board.
 * @param {View} view
 */
export const frameWidth = (view) => (view.rim ? 7.5 : 3.6);

/**
 * @param {string} id
 * @param {Record<string, string | number>} shape
 * @param {[number, string][]} stops
 */
function gradient(id, shape, stops) {
  const colours = stops.map(([offset, colour]) => svg("stop", { offset, "stop-color": colour }));
  return svg("radialGradient", { id, ...shape }, colours);
}

/**
 * The paints that every position shares.
 * @param {string} id a prefix that no other board in the page has
 * @param {boolean} small
 */
export function paints(id, small) {
  const lit = { fx: 0.5, fy: 0.58, r: 0.6 };
  const tile = { patternUnits: "userSpaceOnUse", width: 24, height: 22 };
  const image = () =>
    svg("image", {
      id: `${id}grain`,
      href: grain(),
      width: 24,
      height: 22,
      preserveAspectRatio: "none",
    });
  return svg(
    "defs",
    {},
    gradient(`${id}jewel0`, lit, [
      [0, "#fffbe6"],
      [0.55, "#f6cf6c"],
      [1, "#b97f1c"],
    ]),
    gradient(`${id}jewel1`, lit, [
      [0, "#ff6030"],
      [0.45, "#d41a22"],
      [1, "#6c0212"],
    ]),
    gradient(`${id}jewel2`, lit, [
      [0, "#3c98ff"],
      [0.45, "#1a62d6"],
      [1, "#081f86"],
    ]),
    gradient(`${id}clear`, { gradientUnits: "userSpaceOnUse", cx: 42, cy: 38, r: 78 }, [
      [0, "var(--clear-heart)"],
      [0.55, "var(--clear)"],
      [1, "var(--clear-edge)"],
    ]),
    gradient(`${id}sun`, { cx: 0.42, cy: 0.38, r: 0.5 }, [
      [0, "#ffe9a838"],
      [0.4, "#ffe9a812"],
      [1, "#ffe9a800"],
    ]),
    !small && image(),
    !small &&
      GRAIN_ANGLES.map((angle, i) =>
        svg(
          "pattern",
          { id: `${id}grain${i}`, ...tile, patternTransform: `rotate(${angle})` },
          svg("use", { href: `#${id}grain` }),
        ),
      ),
  );
}

/**
 * A band of gold and green tiles, and a string of pearls, as round a printed window.
 * @param {View} view
 */
export function frame(view) {
  /** @type {(look: string, beyond: number, width: number, dashes?: string) => SVGElement} */
  const band = (look, beyond, width, dashes) => {
    const side = 100 + 2 * beyond;
    return svg("rect", {
      class: look,
      x: -beyond,
      y: -beyond,
      width: side,
      height: side,
      rx: beyond + (view.rim ? 50 : 3),
      "stroke-width": width,
      pathLength: 480,
      "stroke-dasharray": dashes,
    });
  };
  const width = frameWidth(view);
  const [tiles, depth] = view.rim ? [3.05, 4.7] : [1.3, 1.5];
  const pitch = view.rim ? 10 : 8;
  return svg(
    "g",
    { class: "frame" },
    band("ground", width / 2 - 0.25, width + 0.5),
    band("gold", tiles, depth, `${pitch - 0.5} ${pitch + 0.5}`),
    band("green", tiles, depth, `0 ${pitch} ${pitch - 0.5} 0.5`),
    band(
      "pearls",
      width - (view.rim ? 1.1 : 0.8),
      view.rim ? 0.8 : 0.6,
      view.rim ? "0 2.5" : "0 2",
    ),
  );
}

/**
 * @param {View} view
 * @param {Region} region
 */
export function panePath(view, region) {
  const rings = outlines(view, region).map((ring) => `${pathOf(ring)}Z`);
  return (region.outside ? SQUARE : "") + rings.join("");
}

/**
 * @param {View} view
 * @param {Region} region
 * @param {string} id
 * @param {{small: boolean, fresh: boolean}} look a fresh pane lights up
 */
export function pane(view, region, id, { small, fresh }) {
  const d = panePath(view, region);
  const [, deep, body, bright, pale] = region.glass;
  const paint = deep ? `${id}pane${region.id}` : `${id}clear`;
  return svg(
    "g",
    {
      class: `pane ${deep ? "stained" : "clear"} ${fresh ? "fresh" : ""}`,
      "data-region": region.id,
      "data-title": region.title,
    },
    deep &&
      gradient(paint, { cx: 0.3 + 0.2 * (region.id % 3), cy: 0.15, r: 1.25 }, [
        [0, `color-mix(in srgb, ${bright} 75%, ${pale})`],
        [0.12, bright],
        [0.46, body],
        [1, deep],
      ]),
    svg("path", { d, fill: `url(#${paint})` }),
    !small &&
      svg("path", {
        d,
        class: "grain",
        fill: `url(#${id}grain${region.id % GRAIN_ANGLES.length})`,
      }),
    !small && svg("path", { d, class: "gleam" }),
  );
}

/**
 * Glass is grimy along its lead, and is brightest where the sun stands behind it.
 * @param {View} view
 * @param {string} id
 */
export function light(view, id) {
  const edge = view.rim ? DISC : SQUARE;
  const d = edge + view.lines.map((line) => pathOf(line.points)).join("");
  const shades = [3.2, 2.6, 2].map((width) =>
    svg("path", { d, class: "shade", "stroke-width": width }),
  );
  return svg("g", { class: "light" }, shades, svg("path", { d: edge, fill: `url(#${id}sun)` }));
}
