// The fields that set up a board, built from what the catalogue says of a game.
/** @import {Game} from "./catalogue.js" */
import { h } from "../shell/dom.js";

/**
 * A row of radio buttons.
 * @param {string} legend
 * @param {string} name
 * @param {[value: string | number, label: string | number][]} options
 * @param {string | undefined} chosen the first, when it is none of them
 * @param {import("../shell/dom.js").Child} [hint]
 */
export function choices(legend, name, options, chosen, hint) {
  const index = Math.max(
    options.findIndex(([value]) => String(value) === chosen),
    0,
  );
  const pills = options.map(([value, label], i) =>
    h("label", {}, h("input", { type: "radio", name, value, checked: i === index }), label),
  );
  return h(
    "fieldset",
    { class: "field" },
    h("legend", {}, legend),
    h("div", { class: "choices" }, pills),
    hint,
  );
}

/** @param {HTMLFormElement} form */
export const valuesOf = (form) =>
  /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

/**
 * @param {Game} game
 * @param {Record<string, string>} values as they were last time
 */
export function boardFields({ rule_sets: sets, counts, count }, values) {
  const summary = h("p", { class: "hint" });
  /** @param {string} name */
  const describe = (name) =>
    (summary.textContent = `${(sets.find((set) => set.name === name) ?? sets[0]).summary}.`);
  const rules = choices(
    "Rules",
    "rules",
    sets.map(({ name, title }) => [name, title]),
    values.rules,
    summary,
  );
  rules.addEventListener("change", (event) =>
    describe(/** @type {HTMLInputElement} */ (event.target).value),
  );
  describe(values.rules);
  const legend = count.things[0].toUpperCase() + count.things.slice(1);
  return [
    counts &&
      choices(
        legend,
        "count",
        counts.map((each) => [each, each]),
        values.count ?? String(sets[0].count),
      ),
    sets.length > 1 && rules,
  ];
}

/**
 * Those fields' values, as the studio takes them.
 * @param {Game} game
 * @param {Record<string, string>} values
 */
export function boardSettings(game, { rules, count }) {
  return { game: game.name, rules, ...(count && { [game.count.key]: Number(count) }) };
}
