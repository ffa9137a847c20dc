// Tapping in a paper scoresheet. The keys, the picture and every verdict come from the engine.
import { sentence } from "../shell/api.js";
import { announce, button, fill, h, icon, notify, openDialog, set } from "../shell/dom.js";
import { recall, store } from "../shell/memory.js";
import { giveFile } from "./files.js";
import { Latest, runJob, showPicture } from "./jobs.js";
import { messageBox } from "./messages.js";
import { headerInputs, recordText } from "./sheet.js";

/** @import {Draft} from "./draft.js" */
/** @import {Docket} from "./types.js" */
/** @import {Sheet} from "./sheet.js" */

const RUB_OUT = "M9 5h12v14H9l-6-7ZM12 9.5l5 5M17 9.5l-5 5";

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
 * For a sheet with a picture and no written moves.
 * @param {Sheet} sheet
 * @param {(text: string) => void} done
 */
async function copyOnBoard({ headers: { game, first, second } }, done) {
  const players = recordText({ headers: { first, second }, moves: [] }).trim();
  const closed = new AbortController();
  const table = h("div");
  let text = "";
  const use = () => {
    if (text) done(text.replace("\n", () => (players ? `\n${players}\n` : "\n")));
    dialog.close();
  };
  const actions = [button("Close", () => dialog.close()), button("Use this game", use, "primary")];
  const dialog = openDialog(
    "Copy a game on to the board",
    table,
    h("div", { class: "row actions" }, actions),
  );
  dialog.classList.add("tap", "on-board");
  dialog.addEventListener("close", () => closed.abort());
  const board = await import("../play/tap_in.js");
  await board.tapIn(table, { game, signal: closed.signal, onRecord: (record) => (text = record) });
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
  const draw = () => {
    dialog.close();
    copyOnBoard(sheet, done).catch((error) => notify(sentence(error)));
  };
  const otherWay = button("No moves written down? Copy the picture instead", draw, "link small");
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
    otherWay.hidden = sheet.moves.length > 0;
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
      h("form", { onsubmit }, turn, line, fault, pad, guide, otherWay),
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
