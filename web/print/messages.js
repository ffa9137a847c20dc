// Errors and warnings, in the form's own words.
import { h } from "../shell/dom.js";

/** @import {Form, Message} from "./types.js" */

const FIELD_MARK = /⟦([\w-]+)⟧/;

/**
 * The fields that a text names, in order.
 * @param {string} text
 */
export function fieldsNamed(text) {
  return text.split(FIELD_MARK).filter((_, index) => index % 2 === 1);
}

/**
 * The text, with each field's label in place of its name.
 * @param {Form} form
 * @param {string} text
 */
export function withLabels(form, text) {
  return text.split(FIELD_MARK).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return h("strong", {}, form.fields.find(({ name }) => name === piece)?.label ?? piece);
  });
}

/**
 * The line, with the word at the column marked.
 * @param {Message} message
 */
function excerpt({ excerpt: line = "", column }) {
  if (!column) return h("code", { class: "excerpt" }, line);
  const characters = [...line];
  const [, word, rest] =
    /^([\p{L}\d]+|.?)(.*)$/su.exec(characters.slice(column - 1).join("")) ?? [];
  const before = characters.slice(0, column - 1).join("");
  return h("code", { class: "excerpt" }, before, h("mark", {}, word || " "), rest);
}

/**
 * @param {Form} form
 * @param {Message} message
 * @param {boolean} isError
 */
export function messageBox(form, message, isError) {
  const { line, column, move, file } = message;
  const place = [
    line && file?.includes(".") && file,
    move && `move ${move}`,
    line && `line ${line}`,
    message.excerpt && column && `column ${column}`,
  ]
    .filter(Boolean)
    .join(", ");
  const text = message.message
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/[^.?!]$/, "$&.");
  return h(
    "div",
    { class: isError ? "message bad" : "message" },
    place &&
      h(
        "span",
        { class: "place" },
        file && place.startsWith(file) ? place : place[0].toUpperCase() + place.slice(1),
      ),
    h("span", {}, withLabels(form, text)),
    message.excerpt && excerpt(message),
  );
}
