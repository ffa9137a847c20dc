// The photo with the tracing over it. It is turned so that the board stands upright, and fitted to
// the 100 units that a board's camera looks at.
import { Camera } from "../board/camera.js";
import { heading, pathOf } from "../board/geometry.js";
import { fill, h, set, svg } from "../shell/dom.js";
import { middleOf, sideOf } from "./reading.js";

/** @import {Point} from "../board/view.js" */
/** @import {Doubt, Mark, Mend, Sighting} from "./types.js" */

/** As shares of a board's side. */
const DOT = 0.022;
const RING = 0.055;
const ROUND_THE_BOARD = 1.16;
const ROUND_A_DOUBT = 0.42;

/** @type {(matrix: DOMMatrix, point: Point) => Point} */
function mapped(matrix, [x, y]) {
  const point = matrix.transformPoint({ x, y });
  return [point.x, point.y];
}

/** @type {(size: Point, degrees: number) => DOMMatrix} */
function fitting([width, height], degrees) {
  const turn = new DOMMatrix().rotate(degrees);
  const [cos, sin] = [Math.abs(turn.a), Math.abs(turn.b)];
  const side = Math.max(width * cos + height * sin, width * sin + height * cos);
  return new DOMMatrix()
    .translate(50, 50)
    .scale(100 / side)
    .multiply(turn)
    .translate(-width / 2, -height / 2);
}

/** A dot's is a short line, which its round ends make a disc. @param {Point[]} points */
const strokeOf = (points) => pathOf([...points, ...points.slice(-1)]);

export class Viewer {
  id = "photo-traced";
  #photo = svg("image");
  #tracing = svg("g", { class: "photo-tracing" });
  #mends = svg("g");
  #labels = svg("g", { class: "photo-tracing" });
  #drawing = svg("path");
  #pixels = svg("g", {}, this.#photo, this.#mends, this.#tracing, this.#drawing);
  #picture = svg(
    "svg",
    { "aria-hidden": "true" },
    svg("g", { id: this.id }, this.#pixels, this.#labels),
  );
  element = h("div", { class: "photo-viewer" }, this.#picture);
  camera = new Camera(this.element, () => this.#fit());
  #matrix = new DOMMatrix();
  #size;
  /** @type {Sighting | undefined} */
  #game;
  /** @type {Doubt[]} */
  #doubts = [];
  /** @type {Mark[]} */
  #dots = [];

  /** @param {{url: string, size: Point}} picture */
  constructor({ url, size }) {
    this.#size = size;
    set(this.#photo, { href: url, x: -0.5, y: -0.5, width: size[0], height: size[1] });
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** The board's units in one pixel of the photo. */
  get #scale() {
    return Math.hypot(this.#matrix.a, this.#matrix.b);
  }

  /** The photo's pixels in one of the screen's. */
  get pixel() {
    return this.camera.pixel / this.#scale;
  }

  get #side() {
    return this.#game ? sideOf(this.#game) : Math.min(...this.#size);
  }

  get dotRadius() {
    return Math.max(DOT * this.#side, 6 * this.pixel);
  }

  /** @param {Point} at in the camera's units */
  toPhoto(at) {
    return mapped(this.#matrix.inverse(), at);
  }

  /** In the browser's window. @type {(at: Point) => Point} */
  toWindow(at) {
    const { left, top } = this.element.getBoundingClientRect();
    const [x, y] = this.camera.toScreen(at);
    return [left + x, top + y];
  }

  /**
   * @param {Point} at goes in the middle
   * @param {number} span how many of the photo's pixels then fit across
   */
  #look(at, span) {
    const { left, top, width } = this.element.getBoundingClientRect();
    const zoom = 100 / (span * this.#scale);
    const from = this.toWindow(mapped(this.#matrix, at));
    this.camera.move(zoom / this.camera.zoom, from, [left + width / 2, top + width / 2]);
  }

  /** Shows the whole of one game, or with none the whole photo. @param {Sighting} [game] */
  frame(game) {
    const [a, b, c, d] = game?.corners ?? [];
    const slope = game ? heading([a[0] + d[0], a[1] + d[1]], [b[0] + c[0], b[1] + c[1]]) : 0;
    this.#game = game;
    this.#matrix = fitting(this.#size, (-slope * 180) / Math.PI);
    set(this.#pixels, { transform: String(this.#matrix) });
    this.camera.mostZoom = 600 / (this.#side * this.#scale);
    if (game) this.#look(middleOf(game), ROUND_THE_BOARD * this.#side);
    else this.camera.reset();
  }

  /** @param {Point} at */
  closeIn(at) {
    this.#look(at, ROUND_A_DOUBT * this.#side);
  }

  /**
   * As with a highlighter, so that the pen shows through and a line that was missed stands out.
   * @param {Sighting[]} games
   * @param {Sighting | undefined} shown
   * @param {Doubt[]} doubts
   */
  trace(games, shown, doubts) {
    this.#game = shown;
    this.#doubts = doubts;
    this.#dots = games.flatMap(({ marks }) => marks.filter(({ points }) => points.length === 1));
    const lines = games.flatMap((game) =>
      game.marks
        .filter(({ points }) => points.length > 1)
        .map(({ points, owner }) =>
          svg("path", {
            class: `photo-line photo-of-${owner}`,
            d: pathOf(points),
            "stroke-width": 0.014 * sideOf(game),
          }),
        ),
    );
    fill(this.#tracing, lines);
    this.#fit();
  }

  /** @param {Mend[]} mends */
  showMends(mends) {
    const whole = `M-1-1H${this.#size[0]}V${this.#size[1]}H-1Z`;
    const veil = (/** @type {Mend} */ { points }) =>
      svg("path", { class: "photo-veil", d: `${whole}${pathOf(points)}Z` });
    const shown = mends.filter(({ kind }) => kind !== "owner");
    fill(
      this.#mends,
      shown.map((mend) => (mend.kind === "keep" ? veil(mend) : this.#paint(svg("path"), mend))),
    );
  }

  /** The stroke that is under the hand. @param {Mend} [mend] */
  showDrawing(mend) {
    if (mend) this.#paint(this.#drawing, mend);
    else set(this.#drawing, { d: null });
  }

  /** @type {(path: SVGPathElement, mend: Mend) => SVGPathElement} */
  #paint(path, { kind, points, width }) {
    const reach = 0.6 * DOT * this.#side;
    const [x, y] = points[0];
    const cross = `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
    return set(path, {
      class: kind === "rub" ? "photo-rubbed" : "photo-mend",
      d: kind === "no-dot" ? cross : strokeOf(points),
      "stroke-width": width ?? (kind === "dot" ? 2 * reach : 0.006 * this.#side),
    });
  }

  /** A number in a disc, as large at any zoom. @type {(text: number, at: Point) => SVGElement} */
  #badge(text, at) {
    return svg(
      "g",
      { class: "photo-badge", transform: `translate(${at}) scale(${this.camera.pixel})` },
      svg("circle", { r: 11 }),
      svg("text", { y: 5 }, text),
    );
  }

  #fit() {
    const { pixel, viewBox } = this.camera;
    /** @type {(at: Point, radius: number, look: string, pen: number) => SVGElement} */
    const circle = ([cx, cy], r, look, pen) =>
      svg("circle", { class: look, cx, cy, r, "stroke-width": pen * pixel });
    const dots = this.#dots.map(({ points, owner }) =>
      circle(
        mapped(this.#matrix, points[0]),
        this.dotRadius * this.#scale,
        `photo-dot photo-of-${owner}`,
        2.2,
      ),
    );
    const radius = Math.max(RING * this.#side * this.#scale, 18 * pixel);
    const rings = this.#doubts.flatMap(({ at }, i) => {
      if (!at) return [];
      const [x, y] = mapped(this.#matrix, at);
      const out = (radius + 6 * pixel) * Math.SQRT1_2;
      return [
        circle([x, y], radius, "photo-ring-bed", 6),
        circle([x, y], radius, "photo-ring", 3),
        this.#badge(i + 1, [x + out, y - out]),
      ];
    });
    set(this.#picture, { viewBox });
    fill(this.#labels, dots, rings);
  }
}
