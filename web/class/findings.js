// What the class's games add up to. The lessons have pupils find the bounds, so those stay hidden
// until the teacher shows them.
import { button, h, set } from "../shell/dom.js";
import { counted, styled } from "./parts.js";

/** @import {Bound, Count, Finding} from "./types.js" */

/** @typedef {{label: string | number, games: number, look?: string}} Bar */

/** @type {(title: string, bars: Bar[], note?: string) => HTMLElement} */
function chart(title, bars, note) {
  const tallest = Math.max(...bars.map(({ games }) => games), 1);
  const columns = bars.map(({ label, games, look }) =>
    styled(
      h(
        "div",
        { class: look },
        h(
          "span",
          { class: "wall-bar" },
          games > 0 && h("b", {}, games, h("small", {}, games === 1 ? " game" : " games")),
        ),
        h("span", {}, label),
      ),
      { share: games / tallest },
    ),
  );
  const spoken = bars
    .filter(({ games }) => games > 0)
    .map(({ label, games }) => `${label}: ${counted(games, "game")}`);
  const picture = h(
    "div",
    { class: "wall-bars", role: "img", "aria-label": spoken.join("; ") },
    columns,
  );
  return styled(
    h("figure", {}, h("figcaption", {}, h("b", {}, title), note && h("span", {}, note)), picture),
    { bars: bars.length },
  );
}

/** @param {NonNullable<Bound>} bound */
const equation = ({ formula, value }) =>
  formula === String(value) ? formula : `${formula} = ${value}`;

/** @param {Count} count */
function inWords({ least, most }) {
  if (least && least.formula === most?.formula) return `always ${equation(least)}`;
  return [least && `from ${equation(least)}`, most && `up to ${equation(most)}`]
    .filter(Boolean)
    .join(" ");
}

/** @type {(count: Count, withBounds: boolean) => HTMLElement} */
function countChart(count, withBounds) {
  const [least, most] = withBounds ? [count.least?.value, count.most?.value] : [];
  const marks = [...Object.keys(count.tally).map(Number), least ?? [], most ?? []].flat();
  const from = Math.max(Math.min(...marks) - 1, 0);
  const bars = Array.from({ length: Math.max(...marks) + 2 - from }, (_, i) => ({
    label: from + i,
    games: count.tally[from + i] ?? 0,
    look:
      least !== undefined && most !== undefined && least <= from + i && from + i <= most
        ? "possible"
        : "",
  }));
  return chart(count.title, bars, withBounds ? inWords(count) : "");
}

/** @type {(finding: Finding, withBounds: boolean) => HTMLElement} */
function section(
  { title, rules, n, winners: [drawn, first, second], cut_short: cut, counts },
  withBounds,
) {
  const games = drawn + first + second;
  const hasN = withBounds && counts.some(({ least, most }) => least || most);
  const about = [
    `${counted(games, "game")} played to the end`,
    cut > 0 && `${cut} more stopped early`,
    hasN && `n = ${n}`,
  ];
  const winners = [
    { label: "First", games: first, look: "first" },
    { label: "Second", games: second, look: "second" },
    ...(drawn ? [{ label: "Draw", games: drawn }] : []),
  ];
  return h(
    "section",
    {},
    h(
      "h3",
      {},
      `${title}, ${rules} `,
      h("small", { class: "quiet" }, about.filter(Boolean).join(" · ")),
    ),
    games > 0 &&
      h(
        "div",
        { class: "wall-charts" },
        counts.map((count) => countChart(count, withBounds)),
        chart("Who won", winners),
      ),
  );
}

/**
 * @param {Finding[]} all
 * @param {boolean} withBounds
 * @param {() => unknown} toggle
 */
export function findings(all, withBounds, toggle) {
  const hasBounds = all.some(({ counts }) => counts.some(({ least, most }) => least || most));
  const reveal = set(button(withBounds ? "Hide the rule" : "Show the rule", toggle, "small"), {
    "data-key": "bounds",
  });
  return h(
    "div",
    { class: "wall-findings" },
    hasBounds && reveal,
    all.map((finding) => section(finding, withBounds)),
  );
}
