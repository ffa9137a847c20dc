// What a turn asks of its player: a sentence, the tokens to choose between, and a few buttons.
/** @import {Table} from "./table.js" */
import { button, h, set } from "../shell/dom.js";

/** Refusals that a steadier hand, or more room, might have avoided. */
const SLIPS = ["crossing", "self-crossing", "too-close", "too-short", "off-board"];

/** @param {Table} table */
export function promptWords({ turn, game }) {
  const { offer } = turn;
  if (turn.refusal) {
    // The ring on the board says where, better than coordinates do.
    const fault = turn.refusal.message.replace(/, at \(.*\)/, "");
    return `${game.broken[turn.refusal.code] ?? ""} ${fault}`.trim();
  }
  if (turn.approved) return game.words.confirm;
  if (!offer) return turn.draft.prompt();
  const { text, words = text } = offer.ways[offer.index];
  if (offer.hint) return `Hint: ${text}. Play it, or draw a move of your own.`;
  return offer.ways.length > 1
    ? `Way ${offer.index + 1} of ${offer.ways.length}. ${words}.`
    : `${words}.`;
}

/** @param {Table} table */
export function tokenButtons(table) {
  const { turn } = table;
  return (turn.drew ?? []).map((value, index, drew) => {
    const take = () => {
      turn.token = turn.token === value ? null : value;
      turn.reopen();
      while ((turn.draft.sketch().chosen?.length ?? 0) > value) turn.draft.back();
      table.refresh();
    };
    const taken = turn.token === value && drew.indexOf(value) === index;
    const label = table.game.words.token.replace("{value}", String(value));
    return h(
      "button",
      {
        type: "button",
        class: "token",
        "aria-label": label,
        "aria-pressed": String(taken),
        "data-key": `token${index}`,
        disabled: !table.isMine,
        onclick: take,
      },
      value,
    );
  });
}

/** @param {Table} table */
export function promptButtons(table) {
  const { turn } = table;
  const { draft, offer, refusal } = turn;
  /** @type {(label: string, act: () => unknown, look?: string) => HTMLElement} */
  const action = (label, act, look = "") => {
    const press = () => {
      if (!turn.waiting) act();
      table.refresh();
    };
    return set(button(label, press, look), { "data-key": label });
  };
  const rubOut = () => {
    turn.reopen();
    draft.back();
  };
  const ready = offer || turn.approved || (!refusal && !turn.waiting && draft.aim());
  const slipped = refusal && SLIPS.includes(refusal.code) && draft.aim();
  return [
    ready && action("Play it", () => turn.finish(false), "primary"),
    offer && offer.ways.length > 1 && action("Another way", () => turn.otherWay(1)),
    slipped && action("Draw it for me", () => turn.drawForMe(true)),
    offer ? action("Cancel", () => turn.clear()) : !draft.isEmpty() && action("Rub out", rubOut),
  ];
}
