// Choosing a class's game and board, and how well the computer plays an odd one out.
import { boardFields, boardSettings, choices, valuesOf } from "../play/settings.js";
import { fill, h } from "../shell/dom.js";
import { sendingForm } from "./parts.js";

/**
 * @param {import("../play/catalogue.js").Game[]} games
 * @param {Record<string, any>} settings as they now are
 * @param {import("../shell/dom.js").Children[]} buttons
 * @param {(settings: object) => Promise<unknown>} send
 */
export function boardForm(games, settings, buttons, send) {
  const board = h("div");
  const chosen = () => games.find(({ name }) => name === valuesOf(form).game) ?? games[0];
  function showBoard() {
    const game = chosen();
    const { rules, [game.count.key]: count } = game.name === settings.game ? settings : {};
    fill(board, boardFields(game, { rules, ...(count && { count: String(count) }) }));
  }
  const which = choices(
    "Game",
    "game",
    games.map(({ name, title }) => [name, title]),
    settings.game,
  );
  which.addEventListener("change", showBoard);
  const level = choices(
    "The computer plays an odd one out",
    "level",
    [
      ["easy", "Easy"],
      ["middling", "Middling"],
      ["expert", "Expert"],
    ],
    settings.level,
  );
  const form = sendingForm([which, board, level], buttons, () =>
    send({ ...boardSettings(chosen(), valuesOf(form)), level: valuesOf(form).level }),
  );
  showBoard();
  return form;
}
