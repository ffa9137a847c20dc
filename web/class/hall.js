// The way in, for pupils and for teachers: #/class, and #/class/new to open one.
import { createBoard } from "../board/board.js";
import { allGames, sampleOf } from "../play/catalogue.js";
import { valuesOf } from "../play/settings.js";
import { api } from "../shell/api.js";
import { fill, h, setTitle, useStyles } from "../shell/dom.js";
import { hostKey } from "../shell/kept.js";
import { boardForm } from "./board_form.js";
import { forgetRoom, isShutOut, keysOf, rememberRoom } from "./keys.js";
import { counted, describeBoard, sendingForm, submitButton, textField } from "./parts.js";

/** @import {Game} from "../play/catalogue.js" */

const MOST_LISTED = 12;

function codeForm() {
  const { input, field } = textField("The code on your teacher’s screen", {
    id: "class-code",
    class: "class-code-input",
    autocapitalize: "characters",
    maxlength: 20,
  });
  return sendingForm([field], [submitButton("Join")], async () => {
    const code = input.value
      .normalize("NFKC")
      .replace(/[^a-z\d]/gi, "")
      .toUpperCase();
    const { id } = await api("rooms/find", { body: { code } });
    location.hash = `#/join/${id}/${code}`;
  });
}

/**
 * @param {import("./keys.js").Role} role
 * @param {Record<string, any>} room a report, or the host's summary
 * @param {Game[]} games
 */
function card(role, { id, round, pupils, name, settings }, games) {
  const some = pupils?.slice(0, 3).map((/** @type {{name: string}} */ pupil) => pupil.name);
  const title = pupils
    ? `${counted(pupils.length, "pupil")}, ${round ? `round ${round}` : "not begun"}`
    : `Go back in as ${name || "the teacher"}`;
  return h(
    "a",
    { class: "card", href: `#/${role === "teaching" ? "teach" : "pupil"}/${id}` },
    h("b", {}, title),
    h(
      "span",
      { class: "hint" },
      describeBoard(games, settings),
      some?.length > 0 && ` · ${some.join(", ")}`,
    ),
  );
}

/** The classes that still know this browser, the newest first. @param {import("./keys.js").Role} role */
async function ownRooms(role) {
  const known = Object.entries(keysOf(role)).slice(-MOST_LISTED).reverse();
  const reports = known.map(([id, key]) =>
    api(`rooms/${id}`, { key }).catch((error) => {
      if (isShutOut(error)) forgetRoom(role, id, key);
    }),
  );
  return (await Promise.all(reports)).filter(Boolean);
}

/**
 * The host is shown every class. Its key may be an earlier run's.
 * @param {import("./keys.js").Role} role
 * @param {Game[]} games
 */
function remembered(role, games) {
  const list = h("div", { class: "class-list" });
  const own = () => ownRooms(role);
  /** @type {Promise<Record<string, any>[]>} */
  const found =
    role === "teaching" && hostKey()
      ? api("rooms", { key: hostKey() }).then(({ rooms }) => rooms, own)
      : own();
  found.then((rooms) =>
    fill(
      list,
      rooms.map((room) => card(role, room, games)),
    ),
  );
  return list;
}

/** @param {Game[]} games */
function hall(games) {
  const pupils = h(
    "section",
    { class: "card" },
    h("h1", {}, "Join your class"),
    codeForm(),
    remembered("attending", games),
  );
  const teachers = h(
    "section",
    {},
    h("h2", {}, "Teaching?"),
    h(
      "p",
      {},
      "Put a code on the projector. Pupils join on any device with just a name, you pair them for each round, and every board appears on the wall.",
    ),
    h("a", { class: "button", href: "#/class/new" }, "Open a class"),
    remembered("teaching", games),
  );
  return h("div", { class: "page class-hall" }, pupils, teachers);
}

/** @param {Game[]} games */
function opening(games) {
  const form = boardForm(games, {}, [submitButton("Open the class")], async (settings) => {
    const { id, key } = await api("rooms", { body: settings });
    rememberRoom("teaching", id, key);
    location.hash = `#/teach/${id}`;
  });
  const board = createBoard();
  const chosen = () => games.find(({ name }) => name === valuesOf(form).game) ?? games[0];
  async function showSample() {
    const game = chosen();
    const view = await sampleOf(game).catch(() => null);
    if (view && game === chosen()) board.show(view);
  }
  form.querySelector("fieldset")?.addEventListener("change", showSample);
  showSample();
  const words = h(
    "div",
    {},
    h("h1", {}, "Open a class"),
    h("p", { class: "lead" }, "Choose the first round’s game. You can change it between rounds."),
    form,
  );
  return h("div", { class: "page class-lobby class-opening" }, words, board.element);
}

/** @param {import("../main.js").Visit} visit */
export async function mount({ root, path }) {
  const [games] = await Promise.all([allGames(), useStyles("board"), useStyles("class")]);
  setTitle(path[1] === "new" ? "Open a class" : "Join your class");
  fill(root, path[1] === "new" ? opening(games) : hall(games));
}
