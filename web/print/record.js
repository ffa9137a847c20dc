// The game that a document is about: pasted, dropped, tapped in, photographed, an example or one
// that was kept.
import { request, sentence } from "../shell/api.js";
import { button, fill, h, notify, openDialog } from "../shell/dom.js";
import { listGames } from "../shell/kept.js";
import { describeGame } from "../shell/summary.js";
import { hint, labelled, named } from "./controls.js";
import { createEditor } from "./editor.js";
import { acceptDrops, chip, fileButton, giveFile, textReader } from "./files.js";
import { handover } from "./handover.js";
import { Latest, runJob, showPicture } from "./jobs.js";
import { tapIn } from "./keypad.js";

/** @import {Draft} from "./draft.js" */
/** @import {Control, Field} from "./types.js" */
/** @typedef {{name: string, text: string, label?: string}} Held a label stands in for the text */

const TYPED = "game";
const LARGEST_EDITED_BYTES = 200_000;

/** @param {File} file */
const isPhoto = (file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);

/** Several files, a large one or a photo: these go as they are, and are not kept. @type {File[]} */
let attached = [];

/** @type {(field: Field, draft: Draft, record: Held) => void} */
function useRecord(field, draft, record) {
  const rival = field.without && draft.field(field.without);
  attached = [];
  if (rival) draft.set(rival, "");
  draft.set(field, record);
}

/** Takes what the Photo screen has read. @type {(field: Field, draft: Draft) => void} */
function usePhotographed(field, draft) {
  const { record } = handover;
  delete handover.record;
  if (!record) return;
  const others = attached.filter((file) => file.name !== record.name && file !== record.photo);
  if (field.gathers) attached = [...others, new File([record.text], record.name)];
  else useRecord(field, draft, record);
}

/** @type {(draft: Draft, photo?: File) => void} */
function openPhotoScreen(draft, photo) {
  handover.photo = photo;
  location.hash = `#/photo?for=${draft.form.name}`;
}

/**
 * Puts a kept game in the form.
 * @param {Field} field
 * @param {Draft} draft
 * @param {string} id
 */
export async function useKeptGame(field, draft, id) {
  const text = await (await request(`games/${id}/record`)).text();
  const { game, first = "First player", second = "Second player" } = JSON.parse(text);
  const title = draft.form.games.find(({ name }) => name === game)?.title;
  useRecord(field, draft, { name: game, text, label: `${title}: ${first} and ${second}` });
}

/**
 * @param {Field} field
 * @param {Draft} draft
 */
async function pickKeptGame(field, draft) {
  const games = await listGames();
  const rows = games.map((game) => {
    const { title, detail } = describeGame(game);
    const take = () =>
      useKeptGame(field, draft, game.id)
        .catch((error) => notify(sentence(error)))
        .then(() => dialog.close());
    return button([h("strong", {}, title), h("span", { class: "hint" }, detail)], take);
  });
  const dialog = openDialog(
    "Games played here",
    rows.length > 0
      ? h("div", { class: "picks" }, rows)
      : h("p", {}, "There are none yet. Every game that you play on this screen is kept."),
    h(
      "div",
      { class: "row actions" },
      button("Close", () => dialog.close()),
    ),
  );
}

/**
 * Draws the board where the record goes wrong, and raises "fault" when it is ready.
 * @param {Draft} draft
 * @param {FormData} form all that the form would send
 * @param {AbortSignal} signal
 * @param {HTMLElement} figure
 */
async function showFault(draft, form, signal, figure) {
  const data = new FormData();
  for (const [name, value] of form) {
    if (["record", "rules", "game"].includes(name) || draft.field(name)?.game)
      data.append(name, value);
  }
  const { file } = await runJob("read/position", data, signal);
  if (!file) return;
  const image = h("img", { alt: "The board where the record goes wrong" });
  showPicture(image, file);
  fill(figure, image, h("figcaption", { class: "hint" }, "The board after the last legal move"));
  figure.dispatchEvent(new CustomEvent("fault", { bubbles: true }));
}

/** @type {(field: Field, draft: Draft) => Control} */
export function recordControl(field, draft) {
  usePhotographed(field, draft);
  /** @returns {Held} */
  const held = () => draft.get(field) || { name: TYPED, text: "" };
  const hold = (/** @type {Held | null} */ record, /** @type {File[]} */ files = []) => {
    attached = files;
    draft.set(field, record);
  };
  const editor = createEditor({
    ...named(field),
    placeholder: "Paste the moves here,\nor drop a file or a photo.",
  });
  editor.area.addEventListener("input", () => {
    const text = editor.area.value;
    draft.set(field, text ? { name: held().name, text } : null, true);
  });
  const notes = h("div", { class: "messages", "aria-live": "polite" });
  const read = textReader(draft, notes, (file) =>
    hold(file.text.trimStart().startsWith("{") ? { ...file, label: file.name } : file),
  );
  /** A file of the same name is a newer copy, but a phone may give all its photos one name. @param {File[]} files */
  const gather = (files) =>
    hold(held(), [
      ...attached.filter(
        (old) =>
          !files.some(
            ({ name, size }) => name === old.name && (!isPhoto(old) || size === old.size),
          ),
      ),
      ...files,
    ]);
  const take = (/** @type {File[]} */ files) =>
    files.length === 1 && files[0].size <= LARGEST_EDITED_BYTES && !isPhoto(files[0])
      ? read(files[0])
      : hold(null, files);
  const chips = h("div", { class: "messages" });
  const ways = h(
    "div",
    { class: "row" },
    button("Tap it in", () => tapIn(draft, (text) => hold({ name: TYPED, text })), "small"),
    button("From a photo", () => openPhotoScreen(draft), "small"),
    fileButton("Open a file", field.gathers ? gather : take, true),
    button(
      "Played here",
      () => pickKeptGame(field, draft).catch((error) => notify(sentence(error))),
      "small",
    ),
  );
  const examples = draft.form.games
    .filter(({ name }) => draft.form.examples[name])
    .map(({ name, title }) =>
      button(
        title,
        () => hold({ name, text: draft.form.examples[name].replace(/^#.*\n/, "") }),
        "link small",
      ),
    );
  const offer = h("div", { class: "examples hint" }, "Or try an example:", examples);
  const element = labelled(field, hint(field, draft), editor.element, chips, ways, offer, notes);
  element.classList.add("takes-drops");
  acceptDrops(element, field.gathers ? gather : take);
  const latest = new Latest(draft.signal);

  return {
    element,
    give(data) {
      for (const file of attached) data.append(field.name, file);
      if (held().text.trim()) giveFile(data, field.name, held());
    },
    refresh() {
      const { text, label } = held();
      editor.element.hidden = Boolean(label) || (attached.length > 0 && !text);
      editor.show(label ? "" : text);
      // One slip of the finger would put an example in place of what was typed.
      const isExample = Object.values(draft.form.examples).some((each) => each.endsWith(text));
      offer.hidden = !label && text.trim() !== "" && !isExample;
      const without = (/** @type {File} */ file) =>
        hold(
          null,
          attached.filter((other) => other !== file),
        );
      fill(
        chips,
        label && chip(label, () => hold(null)),
        attached.map((file) => {
          const shown = chip(file.name, () => without(file));
          const check = button("Check it", () => openPhotoScreen(draft, file), "plain small");
          if (isPhoto(file)) shown.lastElementChild?.before(check);
          return shown;
        }),
      );
    },
    holds: (file) => file === held().name || attached.some(({ name }) => name === file),
    point(message, sent) {
      const line = (!editor.element.hidden && message?.line) || 0;
      editor.mark(line);
      latest.cancel();
      if (!message || !sent) return undefined;
      const figure = h("figure", { class: "misstep" });
      if (message.move) latest.run((signal) => showFault(draft, sent, signal, figure));
      const go = () => editor.goTo(line, message.column ?? 1);
      return h("div", {}, line > 0 && button(`Go to line ${line}`, go, "small"), figure);
    },
  };
}
