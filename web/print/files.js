// Files that the user picks or drops. The studio, not the browser, works out what they say.
import { button, fill, h } from "../shell/dom.js";
import { runJob } from "./jobs.js";
import { messageBox } from "./messages.js";

/** @import {Draft} from "./draft.js" */
/** @typedef {{name: string, text: string}} TextFile */

const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1254": "Turkish",
  "windows-1253": "Greek",
  "windows-1251": "Cyrillic",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  macintosh: "An older Mac",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  cp932: "Japanese",
  cp949: "Korean",
};

/**
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 * @param {boolean} [multiple]
 */
export function fileButton(label, take, multiple = false) {
  const input = h("input", { type: "file", hidden: true, multiple });
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  });
  return h(
    "span",
    {},
    button(label, () => input.click(), "small"),
    input,
  );
}

/**
 * @param {HTMLElement} element
 * @param {(files: File[]) => unknown} take
 */
export function acceptDrops(element, take) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take([...event.dataTransfer.files]);
  });
}

/**
 * Adds text as a file, which keeps its line ends as they are.
 * @param {FormData} data
 * @param {string} field
 * @param {TextFile} file
 */
export function giveFile(data, field, { name, text }) {
  data.append(field, new Blob([text]), name);
}

/**
 * Reads a file as text. `notes` shows why that failed or, if the file does not say what alphabet
 * it is in, offers to read it again in another.
 * @param {Draft} draft
 * @param {HTMLElement} notes
 * @param {(file: TextFile) => unknown} take
 */
export function textReader(draft, notes, take) {
  /**
   * @param {File} file
   * @param {string} [encoding]
   */
  async function read(file, encoding) {
    const data = new FormData();
    data.append("file", file);
    if (encoding) data.append("encoding", encoding);
    const { text, errors, warnings } = await runJob("read/text", data);
    const list = h("select");
    list.addEventListener("change", () => draft.expect(read(file, list.value)));
    for (const [value, label] of Object.entries(ENCODINGS)) {
      list.append(h("option", { value, selected: value === encoding }, label));
    }
    const question =
      "If accents or letters look wrong, choose the alphabet that the file was saved in. ";
    fill(
      notes,
      errors.map((error) => messageBox(draft.form, error, true)),
      (encoding || warnings.length > 0) && h("label", { class: "message" }, question, list),
    );
    if (errors.length === 0) take({ name: file.name, text });
  }
  return (/** @type {File} */ file) => draft.expect(read(file));
}

/**
 * Stands for a file or a game that is in the form but not on show.
 * @param {string} label
 * @param {() => unknown} remove
 */
export function chip(label, remove) {
  const away = button("Remove", remove, "plain small");
  away.setAttribute("aria-label", `Remove ${label}`);
  return h("div", { class: "chip" }, h("span", {}, label), away);
}
