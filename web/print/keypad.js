// Tapping in a paper scoresheet. The keys, the picture and every verdict come from the engine.
import { announce, button, fill, h, icon, openDialog, set } from "../shell/dom.js";
import { recall, store } from "../shell/memory.js";
import { option } from "./controls.js";
import { giveFile } from "./files.js";
import { Latest, runJob, showPicture } from "./jobs.js";
import { messageBox } from "./messages.js";

/** @import {Draft} from "./draft.js" */
/** @import {Docket} from "./types.js" */
/** @typedef {{headers: Record<string, string>, moves: string[]}} Sheet */

const RUB_OUT = "M9 5h12v14H9l-6-7ZM12 9.5l5 5M17 9.5l-5 5";

/** @param {Sheet} sheet */
function recordText({ headers, moves }) {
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
function headerInputs(draft, sheet, changed) {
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

/**
 * @param {Docket["keypad"]} keypad
 * @param {(text: string) => void} type
 */
function keys({ names, signs, after_name: after }, type) {
  /** @param {{typed: string, meaning: string}} sign */
  const signKey = ({ typed, meaning }) =>
    button([typed, h("small", {}, meaning)], () => type(typed));
  const nameKey = (/** @type {string} */ name) => button(name, () => type(name + after));
  return [
    h("div", { class: "keys" }, names.map(nameKey)),
    h("div", { class: "keys signs" }, signs.map(signKey)),
  ];
}

/**
 * @param {Draft} draft
 * @param {(text: string) => void} done is given the record
 */
export function tapIn(draft, done) {
  const sheet = recall("draft.sheet", /** @type {Sheet} */ ({ headers: {}, moves: [] }));
  const latest = new Latest(draft.signal);
  const board = h("img", { alt: "The board so far" });
  const entry = h("input", {
    id: "tap-entry",
    inputmode: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  const turn = h("label", { for: "tap-entry" }, "Move 1");
  const guide = h("p", { class: "hint" });
  const fault = h("div", { class: "messages", role: "alert" });
  const pad = h("div", { class: "pad" });
  const played = h("ol", { class: "tapped" });
  /** What each key typed, so that one press rubs one out. @type {string[]} */
  let taps = [];
  const type = (/** @type {string} */ text) => {
    taps.push(text);
    entry.value += text;
  };
  const rubOut = () => {
    const last = taps.pop();
    entry.value = entry.value.slice(0, last && entry.value.endsWith(last) ? -last.length : -1);
  };

  /** @param {Docket} position */
  function show({ file, errors, keypad, moves, is_over: isOver, result, player, to_move: side }) {
    if (file) showPicture(board, file);
    fill(
      fault,
      errors.map(({ code, message }) => messageBox(draft.form, { code, message }, true)),
    );
    set(entry, { "aria-invalid": errors.length > 0 && "true" });
    fill(
      played,
      sheet.moves.map((move, index) => h("li", { class: index % 2 ? "second" : "first" }, move)),
    );
    if (!keypad) return;
    const mover = h("span", { class: side === 1 ? "first" : "second" }, player);
    fill(turn, isOver ? `${result}.` : [`Move ${moves + 1}: `, mover]);
    guide.textContent = isOver ? "That is the whole game." : keypad.guide;
    fill(pad, !isOver && keys(keypad, type));
    announce(turn.textContent ?? "");
  }

  /**
   * Replays the sheet, with a move that is kept only if it is legal. Says whether it was.
   * @param {string} [move]
   */
  async function replay(move) {
    let isLegal = false;
    store("draft.sheet", sheet);
    await latest.run(async (signal) => {
      const moves = move ? [...sheet.moves, move] : sheet.moves;
      const data = new FormData();
      giveFile(data, "record", { name: "sheet", text: recordText({ ...sheet, moves }) });
      const position = await runJob("read/position", data, signal);
      isLegal = position.errors.length === 0;
      if (isLegal && move) {
        sheet.moves = moves;
        store("draft.sheet", sheet);
        entry.value = entry.value.trimStart().replace(move, "").trimStart();
        taps = [];
      }
      show(position);
    });
    return isLegal;
  }

  const takeBack = () => {
    entry.value = sheet.moves.pop() ?? "";
    replay();
  };
  const finish = async () => {
    if (entry.value.trim() && !(await replay(entry.value.trim()))) return;
    store("draft.sheet", null);
    done(recordText(sheet));
    dialog.close();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    replay(entry.value.trim());
  };
  const line = h(
    "div",
    { class: "tap-line" },
    entry,
    set(button(icon(RUB_OUT), rubOut), { "aria-label": "Rub out" }),
    h("button", { class: "button primary" }, "Next move"),
  );
  const dialog = openDialog(
    "Tap in a scoresheet",
    headerInputs(draft, sheet, () => replay()),
    h(
      "div",
      { class: "tap-desk" },
      h("div", { class: "tap-board" }, board),
      h("form", { onsubmit }, turn, line, fault, pad, guide),
      played,
    ),
    h(
      "div",
      { class: "row actions" },
      button("Take back", takeBack),
      button("Close", () => dialog.close()),
      button("Use this game", finish, "primary"),
    ),
  );
  dialog.classList.add("tap");
  replay();
}
