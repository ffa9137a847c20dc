// The form for a new game: #/new/GAME.
import { createBoard } from "../board/board.js";
import { sentence } from "../shell/api.js";
import { fill, h, setTitle, useStyles } from "../shell/dom.js";
import { recall, store } from "../shell/memory.js";
import { gameNamed, sampleOf } from "./catalogue.js";
import { startGame } from "./session.js";
import { boardFields, boardSettings, choices, valuesOf } from "./settings.js";

/**
 * @param {string} label
 * @param {string} name
 * @param {string} placeholder
 * @param {Record<string, string>} values
 */
function nameField(label, name, placeholder, values) {
  const input = h("input", {
    type: "text",
    id: name,
    name,
    placeholder,
    value: values[name],
    maxlength: 40,
    autocomplete: "off",
  });
  return h("div", { class: "field" }, h("label", { for: name }, label), input);
}

/**
 * Who plays, as the studio takes it.
 * @param {Record<string, string>} values
 */
function seating({ opponent, level, side, you, first, second }) {
  if (opponent === "here")
    return { opponent, first: first.trim() || "Player A", second: second.trim() || "Player B" };
  const seat = side === "toss" ? 1 + Math.round(Math.random()) : Number(side);
  return { opponent, level, side: seat, [seat === 1 ? "first" : "second"]: you.trim() || "Player" };
}

/** @param {import("../main.js").Visit} visit */
export async function mount({ root, path }) {
  const [game] = await Promise.all([gameNamed(path[1]), useStyles("board"), useStyles("play")]);
  const values = recall(`new.${game.name}`, /** @type {Record<string, string>} */ ({}));
  const level = choices(
    "How well it plays",
    "level",
    [
      ["easy", "Easy"],
      ["middling", "Middling"],
      ["expert", "Expert"],
    ],
    values.level,
  );
  const apart = h(
    "div",
    {},
    level,
    choices(
      "Who starts",
      "side",
      [
        [1, "Me"],
        [2, "My opponent"],
        ["toss", "Toss a coin"],
      ],
      values.side,
    ),
    nameField("Your name", "you", "Player", values),
  );
  const here = h(
    "div",
    { class: "names" },
    nameField("First player", "first", "Player A", values),
    nameField("Second player", "second", "Player B", values),
  );
  const message = h("p", { class: "message bad", role: "alert" });
  const start = h("button", { class: "button primary" }, "Start the game");

  function showSeats() {
    const { opponent } = valuesOf(form);
    level.hidden = opponent !== "computer";
    apart.hidden = opponent === "here";
    here.hidden = !apart.hidden;
    start.textContent = opponent === "link" ? "Make the link" : "Start the game";
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const chosen = valuesOf(form);
    store(`new.${game.name}`, chosen);
    start.disabled = true;
    await startGame({ ...boardSettings(game, chosen), ...seating(chosen) }).catch((error) => {
      message.textContent = sentence(error);
      start.disabled = false;
    });
  }

  const form = h(
    "form",
    { onsubmit: submit, onchange: showSeats },
    boardFields(game, values),
    choices(
      "Play against",
      "opponent",
      [
        ["computer", "The computer"],
        ["here", "Someone here"],
        ["link", "Someone by link"],
      ],
      values.opponent,
    ),
    apart,
    here,
    message,
    h(
      "div",
      { class: "row" },
      start,
      h("a", { class: "button plain", href: `#/learn/${game.name}` }, "Learn to play first"),
    ),
  );
  const board = createBoard();
  board.show(await sampleOf(game));
  showSeats();
  setTitle(`New game of ${game.title}`);
  const words = h(
    "div",
    {},
    h("h1", {}, game.title),
    h("p", { class: "lead" }, game.summary),
    form,
  );
  fill(root, h("div", { class: "page setting-up" }, board.element, words));
}
