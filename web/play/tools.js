// All that a player can do besides drawing.
/** @import {Table} from "./table.js" */
import { request, sentence } from "../shell/api.js";
import { ask, button, h, icon, notify, openDialog, save, set } from "../shell/dom.js";
import { store } from "../shell/memory.js";
import { KEYS_HELP } from "./keys.js";
import { confirms } from "./turn.js";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 21h5M9 17.5h6c0-3 3-4 3-8.5a6 6 0 0 0-12 0c0 4.5 3 5.5 3 8.5Z",
  room: "M9 9 4 4m0 4V4h4m7 5 5-5m-4 0h4v4M9 15l-5 5m0-4v4h4m7-5 5 5m-4 0h4v-4",
  more: "M4 7h16M4 12h16M4 17h16",
};

/** @param {Table} table */
export async function downloadRecord({ session, game }) {
  try {
    save(await (await request(`${session.path}/record`)).blob(), `${game.name}.json`);
  } catch (error) {
    notify(sentence(error));
  }
}

/**
 * Whether a whole move waits on the board before it is played.
 * @param {Table} table
 * @param {string} label
 */
function confirmTick(table, label) {
  const wanted = () => confirms(matchMedia("(pointer: coarse)").matches);
  const tick = h("input", {
    type: "checkbox",
    checked: wanted(),
    onchange: (event) => {
      store("confirm", event.target.checked);
      table.refresh();
    },
  });
  table.addEventListener("refresh", () => (tick.checked = wanted()));
  return h("label", { class: "tick" }, tick, label);
}

/**
 * A mouse's line is played at once, so the way to place its new vertex is kept in sight.
 * @param {Table} table
 */
export function placeTick(table) {
  const { session, game } = table;
  if (!game.words.place) return null;
  const tick = confirmTick(table, game.words.place);
  tick.classList.add("placing");
  table.addEventListener("refresh", () => {
    tick.hidden = session.state.to_move === null || session.seats.length === 0 || !!table.past;
  });
  return tick;
}

/**
 * Does it; or between two devices, asks the opponent.
 * @param {Table} table
 * @param {"undo" | "room" | "end"} kind
 */
function propose({ session, turn }, kind) {
  if (session.state.opponent === "link") return session.offer({ offer: kind });
  return turn.play({ [kind]: kind === "undo" ? 1 : true });
}

/** @param {import("./session.js").Session} session */
function canUndo({ state, seats }) {
  const hasMoved = state.to_move !== null && state.moves.length >= seats[0];
  return state.opponent === "link" ? hasMoved : state.can_undo;
}

/** @param {Table} table */
function openMore(table) {
  const { session, game } = table;
  const { state } = session;
  /** @type {(label: string, question: string, detail: string, act: () => unknown) => HTMLElement} */
  const ending = (label, question, detail, act) =>
    button(label, async () => {
      dialog.close();
      if (await ask(question, detail, label)) await act();
    });
  /** @type {(label: string, link: "showWatchLink" | "showSeatLink") => HTMLElement} */
  const sharing = (label, link) =>
    button(label, async () => {
      dialog.close();
      await (await import("./online.js"))[link](session);
    });
  const byLink = state.opponent === "link" && !state.room;
  const playing = state.to_move !== null && session.seats.length > 0;
  const quitter = session.seats.length === 1 ? session.seats[0] : (state.to_move ?? 1);
  const dialog = openDialog(
    "This game",
    h(
      "div",
      { class: "field" },
      confirmTick(table, "Let me check each move first"),
      h("p", { class: "hint" }, game.words.check),
    ),
    h(
      "div",
      { class: "menu" },
      h("a", { class: "button", href: `#/learn/${game.name}` }, "How to play"),
      !state.room && h("a", { class: "button", href: `#/new/${game.name}` }, "New game"),
      button("Download the record", () => downloadRecord(table)),
      byLink && sharing("Link for watchers", "showWatchLink"),
      byLink && session.seats.length > 0 && sharing("Move to another device", "showSeatLink"),
      playing &&
        game.scored &&
        !(state.room && state.computer) &&
        ending(
          "Stop and score",
          "Stop here?",
          `${state.present ? "If your opponent agrees, the" : "The"} game is scored as it stands.`,
          () => propose(table, "end"),
        ),
      playing &&
        ending(
          "Resign",
          "Resign?",
          `${state.players[quitter - 1]} gives up, and ${state.players[2 - quitter]} wins.`,
          () => table.turn.play({ resign: true }),
        ),
    ),
    h(
      "p",
      { class: "hint" },
      matchMedia("(any-pointer: fine)").matches
        ? `On the board: ${KEYS_HELP} Ctrl+Z undoes a move, and Ctrl+Y redoes it. Pinch to zoom, or hold Ctrl and scroll.`
        : "Pinch the board to zoom.",
    ),
    h(
      "div",
      { class: "row actions" },
      button("Close", () => dialog.close(), "primary"),
    ),
  );
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function toolbar(table, signal) {
  const { session } = table;
  /** A tool that cannot be used keeps the keyboard's focus, as a disabled button would not.
   * @type {(label: string, path: string, can: () => boolean, act: () => unknown) => HTMLElement} */
  const tool = (label, path, can, act) => {
    const element = button([icon(path), label], () => can() && act(), "plain");
    table.addEventListener("refresh", () => {
      set(element, { "aria-disabled": String(!can()) });
      element.hidden = session.seats.length === 0 && path !== ICONS.more;
    });
    return element;
  };
  const mayChange = () => session.seats.length > 0 && !table.past;
  const undo = tool(
    "Undo",
    ICONS.undo,
    () => mayChange() && canUndo(session),
    () => propose(table, "undo"),
  );
  const redo = tool(
    "Redo",
    ICONS.redo,
    () => mayChange() && session.state.can_redo,
    () => table.turn.play({ redo: 1 }),
  );
  /** @param {KeyboardEvent} event */
  const shortcut = (event) => {
    const key = event.key.toLowerCase();
    const typing =
      event.target instanceof HTMLInputElement &&
      event.target.type === "text" &&
      event.target.value;
    if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || typing) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  };
  addEventListener("keydown", shortcut, { signal });
  return h(
    "div",
    { class: "tools" },
    undo,
    !session.state.present && redo,
    !session.state.present &&
      tool(
        "Hint",
        ICONS.hint,
        () => table.isMine,
        () => table.turn.hint(),
      ),
    tool(
      "Make room",
      ICONS.room,
      () => table.isMine && session.state.moves.length > 0,
      () => propose(table, "room"),
    ),
    tool(
      "More",
      ICONS.more,
      () => true,
      () => openMore(table),
    ),
  );
}

/**
 * A move in notation, which the studio draws. A refused one stays to be mended.
 * @param {Table} table
 */
export function typedMove(table) {
  const input = h("input", {
    type: "text",
    "aria-label": "Type a move",
    placeholder: `Or type a move, such as ${table.game.words.example}`,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: 200,
  });
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (!table.canMove || !input.value.trim()) return;
    table.turn.clear();
    const played = await table.turn.play(input.value);
    set(input, { "aria-invalid": !played && "true" });
    if (played) input.value = "";
  }
  input.addEventListener("input", () => set(input, { "aria-invalid": null }));
  const form = h(
    "form",
    { class: "typed", onsubmit: submit },
    input,
    h("button", { class: "button" }, "Play"),
  );
  table.addEventListener("refresh", () => {
    form.hidden = table.session.state.to_move === null || table.session.seats.length === 0;
  });
  return form;
}
