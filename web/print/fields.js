// A form's fields: which are on show, what they send, and which of them a message belongs beside.
import { button, fill, h, set } from "../shell/dom.js";
import { choiceControl, idOf, pairControl, switchControl, typedControl } from "./controls.js";
import { namesGame } from "./draft.js";
import { fieldsNamed, messageBox } from "./messages.js";
import { pictureControl } from "./picture.js";
import { recordControl } from "./record.js";
import { rosterControl } from "./roster.js";
import { sourceControl } from "./source.js";

/** @import {Draft} from "./draft.js" */
/** @import {Control, Docket, Field, Message} from "./types.js" */

const MOST_MESSAGES_EACH = 4;
const ROSTER_FIELDS = ["names", "name-columns"];

/** @type {(field: Field, draft: Draft) => Control} */
const textControl = (field, draft) =>
  (field.choices.length > 0 ? choiceControl : typedControl)(field, draft);

const CONTROLS = {
  switch: switchControl,
  number: typedControl,
  text: textControl,
  pair: pairControl,
  source: sourceControl,
  picture: pictureControl,
  record: recordControl,
  roster: rosterControl,
};

/**
 * The fields that have no heading, and then the rest under theirs.
 * @param {{field: Field, control: Control}[]} rows
 */
function sections(rows) {
  const titles = new Set([undefined, ...rows.map(({ field }) => field.section)]);
  return [...titles].map((title) =>
    h(
      "section",
      {},
      title && h("h2", {}, title),
      rows.filter(({ field }) => field.section === title).map(({ control }) => control.element),
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {() => void} startAgain
 */
export function createFields(draft, startAgain) {
  const { form } = draft;
  const rows = form.fields
    .filter(
      (field) =>
        !field.is_hidden && !(namesGame(field) && field.choices.length === 1 && !field.is_needed),
    )
    .sort((one, other) => one.rank - other.rank)
    .map((field) => {
      const control = CONTROLS[field.control](field, draft);
      const messages = h("div", {
        class: "messages",
        id: `${idOf(field)}-messages`,
        "aria-live": "polite",
      });
      control.element.append(messages);
      return { field, control, messages };
    });
  const folded = rows.filter(({ field }) => field.rank < 0);
  const changed = h("span", { class: "quiet" });
  const more = h(
    "details",
    { class: "more", hidden: folded.length === 0 },
    h("summary", {}, "More choices", changed),
    sections(folded),
  );
  const shown = rows.filter(({ field }) => field.rank >= 0).map(({ control }) => control.element);
  const element = h(
    "div",
    { class: "fields" },
    shown,
    more,
    button("Start again", startAgain, "link small"),
  );

  /** @param {typeof rows} some */
  function dataOf(some) {
    const data = new FormData();
    for (const { field, control } of some) if (draft.applies(field)) control.give(data);
    return data;
  }

  /** @param {Message} message */
  function rowFor({ message, file }) {
    const live = rows.filter(({ field }) => draft.applies(field));
    const names = fieldsNamed(message).map((name) =>
      ROSTER_FIELDS.includes(name) ? "roster" : name,
    );
    const owner = live.find(({ control }) => file && control.holds?.(file));
    const subject = names
      .map((name) => live.find(({ field }) => field.name === name))
      .find(Boolean);
    return subject ?? owner;
  }

  return {
    element,
    data: () => dataOf(rows),

    /** The first field that must be filled in before anything can be made. */
    missing: () =>
      rows.find(
        (row) => row.field.is_needed && draft.applies(row.field) && [...dataOf([row])].length === 0,
      )?.field,

    refresh() {
      for (const { field, control } of rows) {
        control.element.hidden = !draft.applies(field);
        control.refresh?.();
      }
      const count = folded.filter(
        ({ field }) =>
          draft.applies(field) && ![field.start, field.usual, ""].includes(draft.get(field)),
      ).length;
      changed.textContent = count > 0 ? ` (${count} in use)` : "";
    },

    /**
     * Puts each message beside its field, and gives back those that have none.
     * @param {Docket} docket
     * @param {FormData} [sent]
     */
    showMessages({ errors, warnings }, sent) {
      const all = [...errors, ...warnings];
      /** @param {Message[]} some */
      const boxes = (some) => {
        const first = some
          .slice(0, MOST_MESSAGES_EACH)
          .map((each) => messageBox(form, each, errors.includes(each)));
        const rest = some
          .slice(MOST_MESSAGES_EACH)
          .map((each) => messageBox(form, each, errors.includes(each)));
        if (rest.length === 0) return first;
        return [
          ...first,
          h(
            "details",
            {},
            h("summary", {}, `${rest.length} more`),
            h("div", { class: "messages" }, rest),
          ),
        ];
      };
      for (const row of rows) {
        const own = all.filter((message) => rowFor(message) === row);
        const error = own.find((message) => errors.includes(message));
        const [first, ...others] = boxes(own);
        fill(row.messages, first, row.control.point?.(error, sent), others);
        const input = row.control.element.querySelector(`#${idOf(row.field)}`);
        if (input) set(input, { "aria-invalid": Boolean(error) && "true" });
        if (error && row.field.rank < 0) more.open = true;
      }
      return boxes(all.filter((message) => !rowFor(message)));
    },
  };
}
