// The teacher's list of pupils: who is here, who wants to come back in, and what can be done to each.
import { ask, button, h, openDialog, set } from "../shell/dom.js";
import { counted, halves, refill, sendingForm, submitButton, textField } from "./parts.js";

/** @import {Classroom} from "./classroom.js" */
/** @import {Pupil} from "./types.js" */

/** @param {Pupil} pupil */
function condition({ left, resting, present }) {
  if (left) return "left";
  if (resting) return "sitting out";
  return present ? "" : "away";
}

/** @type {(classroom: Classroom, pupil: Pupil) => void} */
function pupilDialog(classroom, { number: pupil, name, resting, left }) {
  const { input, field } = textField("Name", { id: "new-name", value: name, maxlength: 24 });
  const rename = sendingForm(
    [field],
    [submitButton("Rename"), button("Close", () => dialog.close())],
    () => classroom.order("rename", { pupil, name: input.value }).then(() => dialog.close()),
  );
  function rest() {
    dialog.close();
    classroom.tell("rest", { pupil, resting: !resting });
  }
  async function remove() {
    dialog.close();
    const detail =
      "Their games stay, without their name. Lock the class if they should not join again.";
    if (await ask(`Remove ${name}?`, detail, "Remove")) await classroom.tell("remove", { pupil });
  }
  const dialog = openDialog(
    name,
    rename,
    h(
      "div",
      { class: "class-aside row" },
      !left && button(resting ? "Bring back in" : "Sit out", rest),
      button("Remove", remove),
    ),
    h(
      "p",
      { class: "hint" },
      "Sitting out stops any game that they are playing. A pupil who has lost their place joins again and chooses “I lost my place”.",
    ),
  );
}

/**
 * @param {Classroom} classroom
 * @param {{number: number, name: string}} knock
 * @param {{number: number, name: string}[]} pupils
 */
function knockCard(classroom, { number, name }, pupils) {
  const alike = new Intl.Collator("en", { sensitivity: "base" });
  const likely = pupils.find((pupil) => alike.compare(pupil.name, name) === 0);
  const options = pupils.map((pupil) =>
    h("option", { value: pupil.number, selected: pupil === likely }, pupil.name),
  );
  const who = h(
    "select",
    { required: true, "aria-label": `Who ${name} is` },
    h("option", { value: "" }, "Who?"),
    options,
  );
  const refuse = button("No", () => classroom.tell("refuse", { number }), "small");
  const words = h(
    "p",
    {},
    h("b", {}, name),
    " wants to come back in. Their screen shows ",
    h("b", { class: "class-whole" }, halves(number)),
    ".",
  );
  const form = sendingForm([words], [who, submitButton("Let in", "primary small"), refuse], () =>
    classroom.order("admit", { number, pupil: Number(who.value) }),
  );
  return h("div", { class: "message" }, form);
}

/** @param {Classroom} classroom */
export function register(classroom) {
  const [heading, knocks, list] = [
    h("h2"),
    h("div", { class: "class-knocks", "aria-live": "polite" }),
    h("ul"),
  ];
  /** @type {HTMLInputElement} */
  const lock = h("input", {
    type: "checkbox",
    onchange: () => classroom.tell("lock", { locked: lock.checked }).then(refresh),
  });

  /** @param {Pupil} pupil */
  function entry(pupil) {
    const word = condition(pupil);
    const label = [h("bdi", {}, pupil.name), word && h("small", {}, word)];
    return h(
      "li",
      {},
      set(
        button(label, () => pupilDialog(classroom, pupil), "plain small"),
        { "data-key": pupil.number, "data-condition": word },
      ),
    );
  }

  function refresh() {
    const { report } = classroom;
    const pupils = [...report.pupils].sort((a, b) =>
      a.name.localeCompare(b.name, "en", { numeric: true }),
    );
    const names = pupils.map(({ number, name }) => ({ number, name }));
    heading.textContent = pupils.length > 0 ? counted(pupils.length, "pupil") : "No pupils yet";
    lock.checked = report.locked;
    refill(knocks, [report.knocks, names], () =>
      report.knocks.map((knock) => knockCard(classroom, knock, names)),
    );
    refill(list, pupils, () => pupils.map(entry));
  }
  classroom.addEventListener("change", refresh);
  refresh();
  const head = h("header", {}, heading, h("label", { class: "tick" }, lock, "Lock the class"));
  return h("section", { class: "class-register" }, knocks, head, list);
}
