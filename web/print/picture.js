// A badge or other picture. It is kept in the draft as text, and goes from form to form.
import { fill, h } from "../shell/dom.js";
import { grouped, hint } from "./controls.js";
import { acceptDrops, chip, fileButton } from "./files.js";

/** @import {Draft} from "./draft.js" */
/** @import {Control, Field} from "./types.js" */

/** @type {(field: Field, draft: Draft) => Control} */
export function pictureControl(field, draft) {
  /** @param {File[]} files */
  function take([file]) {
    const reader = new FileReader();
    reader.onload = () => draft.set(field, { name: file.name, address: reader.result });
    reader.readAsDataURL(file);
  }
  const open = fileButton("Choose a picture…", take);
  open.querySelector("input")?.setAttribute("accept", "image/png,image/jpeg");
  const held = h("div");
  const element = grouped(field, held, open, hint(field, draft));
  acceptDrops(element, take);
  return {
    element,
    give(data) {
      const { name, address } = draft.get(field);
      if (!name) return;
      const bytes = Uint8Array.from(atob(address.split(",")[1] ?? ""), (c) => c.charCodeAt(0));
      data.append(field.name, new Blob([bytes]), name);
    },
    refresh() {
      const { name } = draft.get(field);
      fill(held, name && chip(name, () => draft.set(field, null)));
    },
    holds: (name) => name === draft.get(field).name,
  };
}
