// The graph of an analysis (src/studio/review_job.c). Values are the first player's, from 0 to 1.
/** @import {Point} from "../board/view.js" */
import { pathOf } from "../board/geometry.js";
import { h, svg } from "../shell/dom.js";

/**
 * @typedef {object} MoveReview
 * @property {number} luck what the draw added to the first player's chances
 * @property {number} cost what the move took from the mover's
 * @property {boolean} costly
 * @property {string} remark
 * @property {{text: string, lines: Point[][]} | null} better each line starts at the new vertex
 */

/**
 * @typedef {object} Analysis
 * @property {string} headline
 * @property {string} summary
 * @property {boolean} has_luck
 * @property {({value: number, exact: boolean} | null)[]} positions null where it is too hard
 * @property {MoveReview[]} moves none when the summary says all there is to say
 */

/**
 * A plot one unit to a move and 100 high, which is stretched to fit.
 * @param {string} look
 * @param {number} moves
 * @param {SVGElement[]} shapes
 */
const plot = (look, moves, shapes) =>
  svg(
    "svg",
    { class: look, viewBox: `0 0 ${moves} 100`, preserveAspectRatio: "none" },
    shapes,
    svg("path", { class: "even", d: `M0 50H${moves}` }),
  );

/** @param {Analysis} analysis */
const chances = ({ positions, moves }) =>
  moves.flatMap((_, i) => {
    const [from, to] = [positions[i], positions[i + 1]];
    if (!from || !to) return [];
    const d = pathOf([from, to].map(({ value }, step) => [i + step, 100 * (1 - value)]));
    return [
      svg("path", { class: "share side1", d: `${d}V100H${i}Z` }),
      svg("path", { class: "share side2", d: `${d}V0H${i}Z` }),
      svg("path", { class: from.exact && to.exact ? "course" : "course estimated", d }),
    ];
  });

/** @param {Analysis} analysis */
function swings({ moves }) {
  const most = Math.max(0.1, ...moves.flatMap(({ luck, cost }) => [Math.abs(luck), cost]));
  /** @type {(look: string, x: number, swing: number) => SVGElement} */
  const bar = (look, x, swing) =>
    svg("path", { class: look, d: `M${x} 50v${(-48 * swing) / most}h.4V50Z` });
  return moves.flatMap(({ luck, cost }, i) => [
    bar("luck", i + 0.1, luck),
    bar(`cost side${1 + (i % 2)}`, i + 0.5, i % 2 ? cost : -cost),
  ]);
}

/**
 * Set its `--shown` to the move to mark.
 * @param {Analysis} analysis
 * @param {string[]} players
 * @param {(move: number) => void} pick hears of a press on a move
 */
export function fortunes(analysis, players, pick) {
  const { moves, positions, has_luck } = analysis;
  const plots = h(
    "div",
    {
      class: "plots",
      role: "img",
      "aria-label": "A graph of each side’s chances, move by move",
      onclick(event) {
        const { left, width } = plots.getBoundingClientRect();
        pick(Math.max(1, Math.ceil(((event.clientX - left) / width) * moves.length)));
      },
    },
    plot("chances", moves.length, chances(analysis)),
    has_luck && plot("swings", moves.length, swings(analysis)),
  );
  /** @type {(look: string, words: string) => HTMLElement} */
  const key = (look, words) => h("span", {}, h("i", { class: look }), words);
  const figure = h(
    "figure",
    { class: "fortunes" },
    plots,
    h(
      "figcaption",
      {},
      players.map((name, i) => key(`share side${i + 1}`, name)),
      positions.some((each) => each && !each.exact) && key("estimated", "estimated"),
      positions.includes(null) && key("unknown", "too hard to judge"),
      has_luck && [key("luck", "luck of the draw"), key("cost", "given away by the move")],
    ),
  );
  figure.style.setProperty("--moves", String(moves.length));
  return figure;
}
