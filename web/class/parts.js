// Small pieces that several of the class's screens use.
import { sentence } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";

/** @import {Game} from "../play/catalogue.js" */
/** @import {Children} from "../shell/dom.js" */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only when what it shows has changed. The keyboard keeps its place by `data-key`.
 * @template T
 * @param {Element} element
 * @param {T} data
 * @param {(data: T) => Children} build
 */
export function refill(element, data, build) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  const { activeElement } = document;
  const focused = element.contains(activeElement) && activeElement?.getAttribute("data-key");
  fill(element, build(data));
  const same = focused && element.querySelector(`[data-key="${focused}"]`);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
}

/**
 * The page's policy allows no style attribute.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, string | number>} variables
 */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** In two halves, to be read aloud. @param {string | number} code */
export function halves(code) {
  const text = String(code);
  return `${text.slice(0, text.length / 2)} ${text.slice(text.length / 2)}`;
}

/**
 * Such as "Sprouts, 3 starting spots".
 * @param {Game[]} games
 * @param {Record<string, any>} settings
 */
export function describeBoard(games, settings) {
  const game = games.find(({ name }) => name === settings.game);
  if (!game) return String(settings.game);
  const count = settings[game.count.key];
  const rules = game.rule_sets.find(({ name }) => name === settings.rules);
  const things = count === 1 ? game.count.things.replace(/(ss)es$|s$/, "$1") : game.count.things;
  const isUsual = !rules || (rules === game.rule_sets[0] && count);
  return [game.title, count > 0 && `${count} ${things}`, !isUsual && rules.title.toLowerCase()]
    .filter(Boolean)
    .join(", ");
}

/**
 * A form that is sent once at a time, and shows what goes wrong above its buttons.
 * @param {Children[]} fields
 * @param {Children[]} buttons
 * @param {(form: HTMLFormElement, pressed: string) => Promise<unknown>} send
 */
export function sendingForm(fields, buttons, send) {
  const message = h("p", { class: "message bad", role: "alert" });
  const form = h(
    "form",
    { class: "class-form" },
    ...fields,
    message,
    h("div", { class: "row" }, ...buttons),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    message.textContent = "";
    await send(form, event.submitter?.getAttribute("value") ?? "").catch(
      (error) => (message.textContent = sentence(error)),
    );
    form.ariaBusy = null;
  });
  return form;
}

/**
 * @param {string} label
 * @param {import("../shell/dom.js").Attributes & {id: string}} attributes
 */
export function textField(label, attributes) {
  const input = h("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    required: true,
    ...attributes,
  });
  return {
    input,
    field: h("div", { class: "field" }, h("label", { for: input.id }, label), input),
  };
}

/** @type {(label: string, look?: string, value?: string) => HTMLButtonElement} */
export const submitButton = (label, look = "primary", value = "") =>
  h("button", { class: `button ${look}`, value }, label);

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} words
 */
export function showFarewell(root, title, words) {
  const onward = h("a", { class: "button primary", href: "#/class" }, "Join or open a class");
  fill(
    root,
    h(
      "div",
      { class: "page class-door" },
      h("h1", {}, title),
      h("p", { class: "lead" }, words),
      onward,
    ),
  );
}
