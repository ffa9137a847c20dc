// A paper scoresheet that is being tapped in: its headers and its moves.
import { fill, h, set } from "../shell/dom.js";
import { option } from "./controls.js";

/** @import {Draft} from "./draft.js" */
/** @typedef {{headers: Record<string, string>, moves: string[]}} Sheet */

/** @param {Sheet} sheet */
export function recordText({ headers, moves }) {
  const heads = Object.entries(headers)
    .filter(([, value]) => value.trim())
    .map(([key, value]) => `${key[0].toUpperCase()}${key.slice(1)}: ${value}`);
  return [...heads, "", ...moves.map((move, index) => `${index + 1}. ${move}`), ""].join("\n");
}

/**
 * The top of the sheet: the game, its rules and the players.
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @param {() => void} changed
 */
export function headerInputs(draft, sheet, changed) {
  const element = h("div", { class: "tap-headers" });
  /**
   * @param {string} key
   * @param {string} label
   * @param {HTMLInputElement | HTMLSelectElement} input
   */
  const bound = (key, label, input) => {
    input.value = sheet.headers[key] ?? input.value;
    input.addEventListener("input", () => {
      sheet.headers[key] = input.value;
      if (key === "game" || key === "rules") rebuild(key);
      changed();
    });
    return h("label", {}, label, set(input, { name: key }));
  };

  /** @param {string} [cause] the header whose change outdates those after it */
  function rebuild(cause) {
    const { games } = draft.form;
    const game = games.find(({ name }) => name === sheet.headers.game) ?? games[0];
    const count = draft.field(game.count);
    const sets = draft.field("rules")?.choices.filter((choice) => choice.game === game.name) ?? [];
    if (cause || !sheet.headers.game) {
      const { first = "", second = "" } = sheet.headers;
      const rules = cause === "rules" ? sheet.headers.rules : "";
      const size =
        sets.find(({ value }) => value === rules)?.gives?.[game.count] ?? count?.usual ?? "";
      sheet.headers = { game: game.name, rules, [game.count]: size, first, second };
    }
    if (cause === "game") sheet.moves = [];
    fill(
      element,
      bound(
        "game",
        "Game",
        h(
          "select",
          {},
          games.map(({ name, title }) => option({ value: name, label: title })),
        ),
      ),
      bound(
        "rules",
        "Rules",
        h("select", {}, [{ value: "", label: "Usual" }, ...sets].map(option)),
      ),
      count && bound(count.name, count.label, h("input", { inputmode: "numeric" })),
      bound("first", "First player", h("input")),
      bound("second", "Second player", h("input")),
    );
    if (cause) /** @type {HTMLElement} */ (element.querySelector(`[name=${cause}]`)).focus();
  }
  rebuild();
  return element;
}
