// The way in, for pupils and for teachers: #/class, and #/class/new to open one.
import { allGames } from "../play/catalogue.js";
import { api } from "../shell/api.js";
import { fill, h, setTitle, useStyles } from "../shell/dom.js";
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
 * Links to the classes that still know this browser, the newest first.
 * @param {import("./keys.js").Role} role
 * @param {Game[]} games
 */
function remembered(role, games) {
  const list = h("div", { class: "class-list" });
  /** @param {[string, string]} entry */
  async function linkTo([id, key]) {
    try {
      const room = await api(`rooms/${id}`, { key });
      const isTeacher = room.role === "teacher";
      const round = room.round ? `round ${room.round}` : "not begun";
      const some = room.pupils
        ?.slice(0, 3)
        .map((/** @type {{name: string}} */ pupil) => pupil.name);
      return h(
        "a",
        { class: "card", href: `#/${role === "teaching" ? "teach" : "pupil"}/${id}` },
        h(
          "b",
          {},
          isTeacher
            ? `${counted(room.pupils.length, "pupil")}, ${round}`
            : `Go back in as ${room.name || "the teacher"}`,
        ),
        h(
          "span",
          { class: "hint" },
          describeBoard(games, room.settings),
          some?.length > 0 && ` · ${some.join(", ")}`,
        ),
      );
    } catch (error) {
      if (isShutOut(error)) forgetRoom(role, id, key);
      return null;
    }
  }
  const known = Object.entries(keysOf(role)).slice(-MOST_LISTED).reverse();
  Promise.all(known.map(linkTo)).then((links) => fill(list, links));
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
  return h(
    "div",
    { class: "page class-door wide" },
    h("h1", {}, "Open a class"),
    h("p", { class: "lead" }, "Choose the first round’s game. You can change it between rounds."),
    form,
  );
}

/** @param {import("../main.js").Visit} visit */
export async function mount({ root, path }) {
  const [games] = await Promise.all([allGames(), useStyles("class")]);
  setTitle(path[1] === "new" ? "Open a class" : "Join your class");
  fill(root, path[1] === "new" ? opening(games) : hall(games));
}
