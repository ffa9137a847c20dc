// #/games: the games that are kept here, to go on with, replay, print, download or delete.
import { api, sentence } from "./api.js";
import { ask, button, fill, h, notify, set, setTitle, useStyles } from "./dom.js";
import { deleteGame, listGames } from "./kept.js";
import { describeGame } from "./summary.js";

/** @import {Cover} from "../print/types.js" */
/** @import {Summary} from "./summary.js" */

const AT_A_TIME = 30;

/**
 * @param {Summary} game
 * @param {Cover[]} prints what can be made of a game
 * @param {() => void} onDelete
 */
function row(game, prints, onDelete) {
  const { id, finished } = game;
  const { title, detail } = describeGame(game);
  const remove = async () => {
    if (!(await ask("Delete this game?", `${title}. It cannot be brought back.`, "Delete"))) return;
    await deleteGame(id).then(onDelete, (error) => notify(sentence(error)));
  };
  const open = finished
    ? h("a", { class: "button", href: `#/game/${id}?move=0` }, "Replay")
    : h("a", { class: "button primary", href: `#/game/${id}` }, "Go on");
  return h(
    "li",
    { class: "kept card" },
    h(
      "div",
      {},
      h("h2", {}, h("a", { href: `#/game/${id}` }, title)),
      h("p", { class: "hint" }, detail),
    ),
    open,
    h(
      "div",
      { class: "row" },
      !finished && game.move_count > 0 && h("a", { href: `#/game/${id}?move=0` }, "Replay"),
      prints.map(({ name, title: label }) => h("a", { href: `#/print/${name}?kept=${id}` }, label)),
      h("a", { href: `api/games/${id}/record`, download: `${game.game}.json` }, "Download"),
      set(button("Delete", remove, "link"), { "aria-label": `Delete ${title}` }),
    ),
  );
}

/** @param {import("../main.js").Visit} visit */
export async function mount({ root }) {
  /** @type {[Summary[], {forms: Cover[]}, unknown]} */
  const [games, { forms }] = await Promise.all([listGames(), api("forms"), useStyles("games")]);
  const prints = forms.filter(({ group }) => group === "played");
  const heading = h("h1", { tabindex: -1 }, "Your games");
  const body = h("div");
  let shown = AT_A_TIME;

  function draw() {
    const rows = games.slice(0, shown).map((game) =>
      row(game, prints, () => {
        games.splice(games.indexOf(game), 1);
        draw();
        heading.focus({ preventScroll: true });
        notify("The game was deleted.");
      }),
    );
    const older = () => {
      shown += AT_A_TIME;
      draw();
    };
    const none = [
      h(
        "p",
        { class: "lead" },
        "None yet. Every game that you play here is kept, so that you can go on with it, replay it or print it as a window.",
      ),
      h("a", { class: "button primary", href: "#/play" }, "Play a game"),
    ];
    fill(
      body,
      rows.length > 0 ? h("ul", { class: "kept-games" }, rows) : none,
      games.length > shown && button("Show older games", older),
    );
  }
  draw();
  setTitle("Your games");
  fill(root, h("div", { class: "page narrow" }, heading, body));
}
