// Draws what is not yet a move over the board: lines under way, highlights and refusals.
/** @import {Board} from "./board.js" */
/** @import {Place, Point} from "./view.js" */
import { fill, set, svg } from "../shell/dom.js";
import { distance, pathOf } from "./geometry.js";
import { panePath } from "./glass.js";
import { Loupe } from "./loupe.js";

/**
 * @typedef {object} Sketch
 * @property {number} [player]
 * @property {Point[][]} [lines]
 * @property {boolean} [proposed] the lines are whole, and wait to be played
 * @property {Point[]} [waypoints]
 * @property {Point | null} [jewel] the vertex to be
 * @property {Point | null} [tip] where a paused line goes on from
 * @property {number[]} [offered] vertices that a line could go to
 * @property {number[]} [chosen] vertices that one does
 * @property {number | null} [cursor] the keyboard's vertex
 * @property {{lines: Point[][], jewel: Point | null} | null} [ghost] a move to trace
 * @property {Place | null} [refusal]
 * @property {Point | null} [loupe] a place hidden by a finger
 */

/**
 * @param {Board} board
 * @param {Sketch} sketch
 */
function shapes({ view, radius, id }, { player = 0, lines = [], refusal, ghost, ...sketch }) {
  if (!view) return [];
  /** @type {(look: string, size: number, paint?: string) => (at: Point) => SVGElement} */
  const dot =
    (look, size, paint) =>
    ([cx, cy]) =>
      svg("circle", { class: look, cx, cy, r: size * radius, fill: paint });
  /** @type {(look: string, size: number, vertices?: number[]) => SVGElement[]} */
  const rings = (look, size, vertices = []) =>
    vertices
      .filter((index) => view.vertices[index])
      .map((index) => {
        const { at, part } = view.vertices[index];
        return dot(look, size * (view.rim || part ? 0.7 : 1))(at);
      });
  /** @type {(look: string, of: Point[][]) => SVGElement} */
  const path = (look, of) => svg("path", { class: look, d: of.map(pathOf).join("") });
  const inked = lines.length ? lines : (refusal?.lines ?? []);
  const ringed = refusal?.vertices.some(
    (index) =>
      refusal.point &&
      view.vertices[index] &&
      distance(view.vertices[index].at, refusal.point) < 2 * radius,
  );
  const point = !ringed && refusal?.point;
  const faulted = view.regions.filter((region) => refusal?.regions.includes(region.id));
  const cursor = sketch.cursor === null || sketch.cursor === undefined ? [] : [sketch.cursor];
  return [
    ...faulted.map((region) => svg("path", { class: "faulted", d: panePath(view, region) })),
    ...(ghost
      ? [
          path("ghost-bed", ghost.lines),
          path("ghost", ghost.lines),
          ghost.jewel && dot("ghost-jewel", 0.7)(ghost.jewel),
        ]
      : []),
    ...rings("offered", 1.05, sketch.offered),
    sketch.proposed && path("halo", inked),
    path("ink-bed", inked),
    path(refusal ? "ink refused" : "ink", inked),
    // A line that stays a while goes under the jewels, so that their numbers can be read.
    (ghost || refusal || sketch.proposed) && svg("use", { href: `#${id}jewels` }),
    ...(sketch.waypoints ?? []).map(dot("waypoint", 0.36)),
    ...rings("chosen", view.rim ? 1.1 : 1.3, sketch.chosen),
    sketch.tip && dot("tip", 0.7)(sketch.tip),
    sketch.jewel && dot("new-jewel", view.rim ? 0.9 : 1, `url(#${id}jewel${player})`)(sketch.jewel),
    ...rings("cursor-bed", 2, cursor),
    ...rings("cursor", 2, cursor),
    ...["fault-bed", "fault"].flatMap((look) => [
      ...rings(look, 1.9, refusal?.vertices),
      point && dot(look, 1.5)(point),
    ]),
  ];
}

/**
 * A way to show sketches on `layer`. Under a moving hand only the ink changes, and then no element
 * is made or restyled: its paths are given their new outline.
 * @param {Board} board
 * @param {SVGElement} layer
 * @returns {(sketch: Sketch) => void}
 */
function painter(board, layer) {
  let shown = "";
  board.element.addEventListener("fit", () => (shown = ""));
  return (sketch) => {
    const { lines = [] } = sketch;
    const rest = JSON.stringify({ ...sketch, lines: lines.length, loupe: null });
    if (rest !== shown) fill(layer, shapes(board, sketch));
    else if (lines.length) {
      const d = lines.map(pathOf).join("");
      for (const path of layer.querySelectorAll(".halo, .ink-bed, .ink")) set(path, { d });
    }
    shown = rest;
  };
}

/**
 * Gives the board a sketch layer, and returns the way to draw on it, once a frame at most.
 * @param {Board} board
 * @param {() => Sketch} current
 */
export function sketchOn(board, current) {
  const loupe = new Loupe(board);
  const [paint, paintLoupe] = [painter(board, board.overlay), painter(board, loupe.overlay)];
  let waiting = false;

  function draw() {
    waiting = false;
    const sketch = current();
    const player = String(sketch.player ?? 0);
    if (board.element.dataset.player !== player) board.element.dataset.player = player;
    loupe.show(sketch.loupe);
    paint(sketch);
    if (sketch.loupe) paintLoupe(sketch);
  }

  function redraw() {
    if (!waiting) requestAnimationFrame(draw);
    waiting = true;
  }

  board.element.append(board.overlay);
  board.element.addEventListener("fit", redraw);
  return redraw;
}
