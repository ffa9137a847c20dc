// A theme, lesson, rule set or template: a built-in one, by its picture if it has one, or a file.
import { button, fill, h, save } from "../shell/dom.js";
import { choiceControl, grouped, hint } from "./controls.js";
import { acceptDrops, chip, fileButton, giveFile, textReader } from "./files.js";
import { runJob } from "./jobs.js";
import { messageBox } from "./messages.js";

/** @import {Draft} from "./draft.js" */
/** @import {Control, Field} from "./types.js" */

/** @type {(field: Field, draft: Draft) => Control} */
function galleryControl(field, draft) {
  const detail = h("p", { class: "hint" });
  const tiles = field.choices.map(({ value, label, note, picture }) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: field.name,
        value,
        onchange: () => draft.set(field, value),
      }),
      h("img", { src: `api/pictures/${picture}`, alt: "" }),
      h("span", {}, label),
      note && h("small", {}, note),
    ),
  );
  const gallery = h("div", { class: `gallery ${field.name}` }, tiles);
  const refresh = () => {
    const current = draft.get(field) || field.usual;
    for (const input of gallery.querySelectorAll("input")) input.checked = input.value === current;
    const words = field.choices.find(({ value }) => value === current)?.detail;
    detail.textContent = words ? `${words}.` : "";
  };
  return {
    element: grouped(field, gallery, detail),
    give: (data) => draft.get(field) && data.append(field.name, draft.get(field)),
    refresh,
  };
}

/** @type {(name: string, draft: Draft, notes: HTMLElement) => Promise<void>} */
async function saveCopy(name, draft, notes) {
  const data = new FormData();
  data.append("original", name);
  const { file, errors } = await runJob("print/copy", data);
  fill(
    notes,
    errors.map((error) => messageBox(draft.form, error, true)),
  );
  if (file) save(file, name);
}

/** @type {(field: Field, draft: Draft) => Control} */
export function sourceControl(field, draft) {
  /** @type {Control} */
  const builtIn =
    field.choices.length === 0
      ? { element: grouped(field, hint(field, draft)), give: () => {} }
      : (field.choices[0].picture ? galleryControl : choiceControl)(field, draft);
  /** @returns {import("./files.js").TextFile | undefined} */
  const own = () => (draft.get(field).name ? draft.get(field) : undefined);
  const notes = h("div", { class: "messages", "aria-live": "polite" });
  const read = textReader(draft, notes, (file) => draft.set(field, file));
  const open = fileButton("Use my own file…", ([file]) => read(file));
  open.querySelector("button")?.classList.add("link");
  const held = h("div");
  const original = () =>
    field.choices.find(({ value }) => value === (draft.get(field) || field.usual));
  const copy = button(
    "Download this one to edit",
    () => saveCopy(original()?.file ?? "", draft, notes),
    "link small",
  );
  builtIn.element.append(held, h("div", { class: "row" }, open, copy), notes);
  acceptDrops(builtIn.element, ([file]) => read(file));
  return {
    element: builtIn.element,
    give(data) {
      const file = own();
      if (file) giveFile(data, field.name, file);
      else builtIn.give(data);
    },
    refresh() {
      builtIn.refresh?.();
      const file = own();
      copy.hidden = !original();
      fill(held, file && chip(file.name, () => draft.set(field, null)));
    },
    holds: (name) => name === own()?.name,
  };
}
