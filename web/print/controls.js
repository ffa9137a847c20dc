// The plain controls: switches, typed values and choices.
import { fill, h, set } from "../shell/dom.js";
import { withLabels } from "./messages.js";

/** @import {Children} from "../shell/dom.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Choice, Control, Field} from "./types.js" */

const MOST_PILLS = 4;
const OTHER = "\u2026";

/** @param {Field} field */
export const idOf = (field) => `field-${field.name}`;

/**
 * The attributes that tie an input to its label, hint and messages.
 * @param {Field} field
 */
export function named(field) {
  return { id: idOf(field), "aria-describedby": `${idOf(field)}-hint ${idOf(field)}-messages` };
}

/**
 * @param {Field} field
 * @param {Draft} draft
 */
export function hint(field, draft) {
  const words = withLabels(draft.form, field.hint);
  return h("p", { class: "hint", id: `${idOf(field)}-hint`, hidden: !field.hint }, words);
}

/**
 * @param {Field} field
 * @param {...Children} children
 */
export function labelled(field, ...children) {
  return h("div", { class: "field" }, h("label", { for: idOf(field) }, field.label), ...children);
}

/**
 * @param {Field} field
 * @param {...Children} children
 */
export function grouped(field, ...children) {
  return h("fieldset", { class: "field" }, h("legend", {}, field.label), ...children);
}

/** @param {Choice} choice */
export const option = ({ value, label }) => h("option", { value }, label);

/**
 * @param {Field} field
 * @param {() => string} value
 * @returns {Control["give"]}
 */
const giveText = (field, value) => (data) => {
  if (value()) data.append(field.name, value());
};

/** @type {(field: Field, draft: Draft) => Control} */
export function switchControl(field, draft) {
  const box = h("input", { type: "checkbox", ...named(field), checked: Boolean(draft.get(field)) });
  box.addEventListener("change", () => draft.set(field, box.checked ? "on" : ""));
  const label = h("label", { class: "tick" }, box, field.label);
  return {
    element: h("div", { class: "field switch" }, label, hint(field, draft)),
    give: giveText(field, () => draft.get(field)),
  };
}

/** @type {(field: Field, draft: Draft) => Control} */
export function typedControl(field, draft) {
  const input = h("input", {
    ...named(field),
    class: field.control,
    inputmode: field.control === "number" && "decimal",
    autocomplete: "off",
    value: draft.get(field),
  });
  input.addEventListener("input", () => draft.set(field, input.value, true));
  // A record brings its own rules.
  const isImplied = field.game && draft.field("record") && !draft.field("blank");
  return {
    element: labelled(field, input, hint(field, draft)),
    give: giveText(field, () => input.value.trim()),
    refresh: () => set(input, { placeholder: !isImplied && draft.usual(field) }),
  };
}

/**
 * The choices that suit the form as it stands, after the one that means nothing is given.
 * @param {Field} field
 * @param {Draft} draft
 * @returns {Choice[]}
 */
export function offered(field, draft) {
  const needsNone = field.is_needed || field.start || field.usual;
  return [
    ...(needsNone ? [] : [{ value: "", label: field.unset ?? "As usual" }]),
    ...draft.choices(field),
  ];
}

/** @type {(field: Field, draft: Draft) => Control} */
function pillsControl(field, draft) {
  const pills = offered(field, draft).map(({ value, label }) => {
    const checked = value === (draft.get(field) || field.usual || "");
    const onchange = () => draft.set(field, value === field.usual ? "" : value);
    return h(
      "label",
      {},
      h("input", { type: "radio", name: field.name, checked, onchange }),
      label,
    );
  });
  return {
    element: grouped(field, h("div", { class: "choices" }, pills), hint(field, draft)),
    give: giveText(field, () => draft.get(field)),
  };
}

/** @type {(field: Field, draft: Draft) => Control} */
function listControl(field, draft) {
  const list = h("select", named(field));
  const own = h("input", { "aria-label": `${field.label}: your own`, autocomplete: "off" });
  const help = hint(field, draft);
  const detail = h("p", { class: "hint" });
  const chosen = () =>
    offered(field, draft).find(({ value }) => value === (draft.get(field) || field.usual || ""));
  let isOwn = field.is_open && !chosen();
  own.value = isOwn ? draft.get(field) : "";
  own.addEventListener("input", () => draft.set(field, own.value, true));
  list.addEventListener("change", () => {
    isOwn = list.value === OTHER;
    draft.set(field, isOwn ? own.value : list.value);
    if (isOwn) own.focus();
  });
  const refresh = () => {
    const other = field.is_open && option({ value: OTHER, label: "Something else…" });
    fill(list, offered(field, draft).map(option), other);
    list.value = isOwn ? OTHER : (chosen()?.value ?? "");
    own.hidden = !isOwn;
    help.hidden = !field.hint || (field.is_open && !isOwn);
    detail.textContent = chosen()?.detail ?? "";
  };
  return {
    element: labelled(field, list, own, help, detail),
    give: giveText(field, () => (isOwn ? own.value.trim() : (chosen()?.value ?? ""))),
    refresh,
  };
}

/** @type {(field: Field, draft: Draft) => Control} */
export function choiceControl(field, draft) {
  const varies = field.choices.some(({ game, value }) => game && game !== value);
  const isShort = !varies && !field.is_open && offered(field, draft).length <= MOST_PILLS + 1;
  return isShort ? pillsControl(field, draft) : listControl(field, draft);
}

/** One choice for each player. @type {(field: Field, draft: Draft) => Control} */
export function pairControl(field, draft) {
  const lists = ["First player", "Second player"].map((player) => {
    const list = h(
      "select",
      { "aria-label": `${field.label}: ${player}` },
      offered(field, draft).map(option),
    );
    list.addEventListener("change", () => {
      const spare = field.choices.find(({ value }) => value !== list.value)?.value;
      draft.set(field, list.value && lists.map(({ value }) => value || spare).join());
    });
    return list;
  });
  const refresh = () => {
    const values = draft.get(field).split(",");
    lists.forEach((list, seat) => (list.value = values[seat] || field.usual || ""));
  };
  return {
    element: grouped(
      field,
      h("div", { class: "pair" }, lists[0], "against", lists[1]),
      hint(field, draft),
    ),
    give: giveText(field, () => draft.get(field)),
    refresh,
  };
}
