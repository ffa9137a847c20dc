// The games on offer: #/play.
/** @import {Game} from "./catalogue.js" */
import { createBoard } from "../board/board.js";
import { fill, h, setTitle, useStyles } from "../shell/dom.js";
import { recall } from "../shell/memory.js";
import { allGames, sampleOf } from "./catalogue.js";

/** Learning comes first until the game has been learnt or played here. @param {Game} game */
async function card(game) {
  const { name, title, summary } = game;
  const known = recall(`learnt.${name}`, false) || recall(`new.${name}`, null);
  const board = createBoard();
  board.show(await sampleOf(game));
  /** @type {(label: string, screen: string, first: unknown) => HTMLElement} */
  const link = (label, screen, first) =>
    h(
      "a",
      {
        class: `button ${first ? "primary" : ""}`,
        href: `#/${screen}/${name}`,
        "aria-label": `${label} ${title}`,
      },
      label,
    );
  const links = h(
    "div",
    { class: "row" },
    link("Play", "new", known),
    link("Learn", "learn", !known),
  );
  return h("li", {}, board.element, h("div", {}, h("h2", {}, title), h("p", {}, summary), links));
}

/** @param {import("../main.js").Visit} visit */
export async function mount({ root }) {
  const [games] = await Promise.all([allGames(), useStyles("board"), useStyles("play")]);
  const cards = await Promise.all(games.map(card));
  setTitle("Play");
  const lead = h("p", { class: "lead" }, "Play a friend, or the computer.");
  fill(
    root,
    h(
      "div",
      { class: "page" },
      h("h1", {}, "Choose a game"),
      lead,
      h("ul", { class: "games-on-offer" }, cards),
    ),
  );
}
