// The first page: each game as its window, games to go on with, and what can be printed.
import { api } from "./api.js";
import { fill, h, useStyles } from "./dom.js";
import { listGames } from "./kept.js";
import { describeGame } from "./summary.js";

/** @import {Cover, Game} from "../print/types.js" */
/** @import {Summary} from "./summary.js" */

const MOST_UNFINISHED = 3;

/** @param {Game} game */
function gameWindow({ name, title, pitch, picture }) {
  const glass = h("img", { src: `api/pictures/${picture}`, alt: "" });
  glass.addEventListener("load", () => glass.classList.add("shining"));
  return h(
    "li",
    {},
    h("a", { class: "window", href: `#/new/${name}`, tabindex: -1, "aria-hidden": "true" }, glass),
    h("h2", {}, title),
    h("p", {}, pitch),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button primary", href: `#/new/${name}`, "aria-label": `Play ${title}` },
        "Play",
      ),
      h("a", { class: "button", href: `#/learn/${name}`, "aria-label": `Learn ${title}` }, "Learn"),
    ),
  );
}

/** @param {Summary[]} games */
function unfinished(games) {
  const links = games
    .filter(({ finished, move_count: moves }) => !finished && moves > 0)
    .slice(0, MOST_UNFINISHED)
    .map((game) => {
      const { title, detail } = describeGame(game);
      return h(
        "a",
        { class: "card", href: `#/game/${game.id}` },
        h("h3", {}, title),
        h("p", { class: "hint" }, detail),
      );
    });
  const head = h(
    "header",
    {},
    h("h2", {}, "Go on with a game"),
    h("a", { href: "#/games" }, "All your games →"),
  );
  return links.length > 0 && h("section", {}, head, h("div", { class: "tiles" }, links));
}

/** @type {(href: string, title: string, words: string) => HTMLElement} */
const tile = (href, title, words) =>
  h("a", { class: "card", href }, h("h3", {}, title), h("p", { class: "hint" }, words));

function classes() {
  const tiles = [
    tile("#/class", "Join your class", "Type the code on your teacher’s screen."),
    tile("#/class/new", "Open a class", "Pair your pupils, and see every board on the projector."),
    tile("#/photo", "Photograph a game", "A finished sheet becomes a window in your own lines."),
  ];
  const head = h("header", {}, h("h2", {}, "In class and on paper"));
  return h("section", {}, head, h("div", { class: "tiles" }, tiles));
}

/** @param {Cover[]} forms */
function printing(forms) {
  const links = ["to-play", "played", "class"]
    .flatMap((name) => forms.filter(({ group }) => group === name))
    .map(({ name, title, lead }) => tile(`#/print/${name}`, title, lead));
  const head = h(
    "header",
    {},
    h("h2", {}, "Print for a class or club"),
    h("a", { href: "#/print" }, "Choose by picture →"),
  );
  return h("section", {}, head, h("div", { class: "tiles" }, links));
}

/** @param {import("../main.js").Visit} visit */
export async function mount({ root }) {
  /** @type {[{games: Game[], forms: Cover[]}, Summary[], unknown]} */
  const [{ games, forms }, kept] = await Promise.all([
    api("forms"),
    listGames().catch(() => []),
    useStyles("home"),
  ]);
  const nave = h(
    "section",
    { class: "nave" },
    h("h1", {}, "Every game leaves a window"),
    h(
      "p",
      { class: "lead" },
      "Pencil-and-paper games for two. Play here or on paper, and the lines you draw become stained glass.",
    ),
    h("ul", {}, games.map(gameWindow)),
  );
  fill(root, nave, h("div", { class: "page home" }, unfinished(kept), classes(), printing(forms)));
}
