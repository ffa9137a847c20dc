// A class list: pasted or dropped, read by the studio, and then corrected here. The names on the
// screen are sent as `names`, which nothing interprets again.
import { button, fill, h, icon, set } from "../shell/dom.js";
import { hint, labelled, named } from "./controls.js";
import { acceptDrops, fileButton, giveFile, textReader } from "./files.js";
import { Latest, runJob } from "./jobs.js";
import { messageBox } from "./messages.js";

/** @import {Draft} from "./draft.js" */
/** @import {Control, Field, Message} from "./types.js" */
/** @typedef {{name: string, read?: string, level?: string, chosen?: string, class?: string}} Pupil */
/**
 * @typedef {object} Roster
 * @property {string} text as it was pasted
 * @property {string} asked the columns to read, if the user has said
 * @property {Pupil[]} pupils
 * @property {string[]} removed names as they were read
 * @property {string[]} columns those that were read
 * @property {Message[]} errors
 * @property {Message[]} warnings
 * @property {Message[]} passed_over
 */

/** @type {Roster} */
const NOBODY = {
  text: "",
  asked: "",
  pupils: [],
  removed: [],
  columns: [],
  errors: [],
  warnings: [],
  passed_over: [],
};
const FILE_NAME = "list";
const CROSS = "M6 6l12 12M18 6 6 18";
const TYPING_PAUSE_MS = 350;

/** @param {Pupil} pupil */
function pupilLine(pupil) {
  const cells = [pupil.name, pupil.chosen ?? pupil.level ?? "", pupil.class ?? ""];
  return cells
    .map((cell) => cell.replaceAll("\t", " ").trim())
    .join("\t")
    .trimEnd();
}

/**
 * A fresh reading, with the corrections that were made to the one before.
 * @param {Pupil[]} found
 * @param {Roster} before
 */
function corrected(found, before) {
  const known = [...before.pupils];
  const removed = [...before.removed];
  // Two pupils may share a name, so each correction is used once.
  const pupils = found.flatMap((pupil) => {
    const index = known.findIndex(({ read }) => read === pupil.name);
    const { name, chosen } = index < 0 ? pupil : known.splice(index, 1)[0];
    const isGone = index < 0 && removed.includes(name) && removed.splice(removed.indexOf(name), 1);
    return isGone ? [] : [{ ...pupil, name, chosen, read: pupil.name }];
  });
  return [...pupils, ...known.filter(({ read }) => !read)];
}

/**
 * @param {FormData} data
 * @param {{text: string, asked: string}} list
 */
function giveList(data, { text, asked }) {
  giveFile(data, "roster", { name: FILE_NAME, text });
  if (asked) data.append("name-columns", asked);
}

/** @type {(field: Field, draft: Draft) => Control} */
export function rosterControl(field, draft) {
  /** @type {Roster} */
  let roster = draft.get(field) || { ...NOBODY };
  const namedPupils = () => roster.pupils.filter(({ name }) => name.trim());
  const latest = new Latest(draft.signal);
  const area = h(
    "textarea",
    {
      ...named(field),
      rows: 4,
      wrap: "off",
      spellcheck: "false",
      placeholder: "One name on each line",
    },
    roster.text,
  );
  const notes = h("div", { class: "messages", "aria-live": "polite" });
  const count = h("p", { role: "status" });
  const list = h("ol", { class: "pupils" });
  const doubts = h("div", { class: "messages", "aria-live": "polite" });
  const columns = h("input", {
    value: roster.asked,
    placeholder: "Such as B,C",
    autocomplete: "off",
  });
  const otherColumns = h(
    "details",
    {},
    h("summary", {}, "Wrong columns?"),
    h("label", { class: "field" }, "The columns that make a name, by letter or heading", columns),
  );
  const checking = h(
    "div",
    { class: "checking" },
    count,
    list,
    h(
      "div",
      { class: "row" },
      button("Add a name", addName, "small"),
      button("Clear the list", () => reread(""), "small"),
    ),
  );

  /**
   * @param {Pupil} pupil
   * @param {number} index
   */
  function row(pupil, index) {
    const input = h("input", {
      value: pupil.name,
      "aria-label": `Name ${index + 1}`,
      autocomplete: "off",
    });
    input.addEventListener("input", () => {
      pupil.name = input.value;
      draft.set(field, roster, true);
    });
    const remove = () => {
      const pupils = roster.pupils.filter((other) => other !== pupil);
      keep({ ...roster, pupils, removed: [...roster.removed, pupil.read ?? ""] });
      (list.querySelectorAll("button")[Math.min(index, roster.pupils.length - 1)] ?? area).focus();
    };
    return h(
      "li",
      {},
      input,
      levelPicker(pupil, index),
      set(button(icon(CROSS), remove, "plain small"), { "aria-label": `Remove name ${index + 1}` }),
    );
  }

  /**
   * Only on a form that has levels. One that is more than the start of a level is offered as it is.
   * @param {Pupil} pupil
   * @param {number} index
   */
  function levelPicker(pupil, index) {
    const levels = draft.field("level")?.choices;
    if (!levels) return undefined;
    const typed = pupil.chosen ?? pupil.level ?? "";
    const known = levels.find(({ value }) => value.startsWith(typed.toLowerCase()));
    const picker = h(
      "select",
      { "aria-label": `Level ${index + 1}` },
      (known ? levels : [...levels, { value: typed, label: typed }]).map(({ value, label }) =>
        h("option", { value }, label),
      ),
    );
    picker.value = known?.value ?? typed;
    picker.addEventListener("change", () => {
      pupil.chosen = picker.value;
      draft.set(field, roster);
    });
    return picker;
  }

  function draw() {
    const { pupils, errors, warnings, passed_over: passed } = roster;
    const left = passed.filter(({ line }) => !warnings.some((warning) => warning.line === line));
    const summary = `${left.length} ${left.length === 1 ? "row was" : "rows were"} left out`;
    checking.hidden = pupils.length === 0 || errors.length > 0;
    otherColumns.hidden = !roster.asked && roster.columns.length + errors.length === 0;
    fill(list, pupils.map(row));
    fill(
      doubts,
      warnings.map((warning) => messageBox(draft.form, warning, false)),
      left.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, summary),
          h(
            "div",
            { class: "messages" },
            left.map((note) => messageBox(draft.form, note, false)),
          ),
        ),
    );
  }

  /** @param {Roster} next */
  function keep(next) {
    roster = next;
    draw();
    draft.set(field, roster);
  }

  function addName() {
    keep({ ...roster, pupils: [...roster.pupils, { name: "" }] });
    list.lastElementChild?.querySelector("input")?.focus();
  }

  /**
   * @param {string} text
   * @param {number} [pause]
   */
  function reread(text, pause = 0) {
    if (area.value !== text) area.value = text;
    if (!text.trim()) columns.value = "";
    const asked = columns.value.trim();
    const reading = latest.run(async (signal) => {
      const data = new FormData();
      giveList(data, { text, asked });
      if (!text.trim()) return keep(NOBODY);
      const found = await runJob("read/roster", data, signal);
      // While the list cannot be read, its corrections wait out of sight.
      const pupils = found.pupils ? corrected(found.pupils, roster) : roster.pupils;
      return keep({ ...NOBODY, ...found, pupils, removed: roster.removed, text, asked });
    }, pause);
    draft.expect(reading);
  }

  for (const input of [area, columns]) {
    input.addEventListener("input", () => reread(area.value, TYPING_PAUSE_MS));
  }
  const read = textReader(draft, notes, ({ text }) => {
    roster = NOBODY;
    reread(text);
  });
  const open = fileButton("Open a file", ([file]) => read(file));
  const element = labelled(
    field,
    hint(field, draft),
    area,
    open,
    notes,
    checking,
    doubts,
    otherColumns,
  );
  element.classList.add("takes-drops");
  acceptDrops(element, ([file]) => read(file));
  draw();

  return {
    element,
    holds: (file) => file === FILE_NAME,
    give(data) {
      // A list that cannot be read is sent as it is, so that it is refused and not ignored.
      if (roster.errors.length > 0) giveList(data, roster);
      else if (namedPupils().length > 0)
        data.append("names", namedPupils().map(pupilLine).join("\n"));
    },
    refresh() {
      const { length } = namedPupils();
      const from = roster.columns.length > 0 ? `, from column ${roster.columns.join(" and ")}` : "";
      fill(
        count,
        h("strong", {}, `${length} ${length === 1 ? "name" : "names"}`),
        `${from}. They print just as they are here, so mend any slips.`,
      );
    },
  };
}
