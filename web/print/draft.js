// What has been filled in on a form. It survives errors, other screens and a reload.
import { recall, store } from "../shell/memory.js";

/** @import {Field, Form} from "./types.js" */

export class Draft {
  /** Told of each change; `typing` says that more may follow. @type {(typing: boolean) => void} */
  onchange = () => {};
  /** @type {Set<Promise<unknown>>} */
  #readings = new Set();

  /**
   * @param {Form} form
   * @param {AbortSignal} signal aborted when the form is left
   */
  constructor(form, signal) {
    this.form = form;
    this.signal = signal;
  }

  /**
   * Notes work that will change a value when it ends, such as reading a list that was just typed.
   * @param {Promise<unknown>} reading
   */
  expect(reading) {
    const noted = reading.finally(() => this.#readings.delete(noted));
    this.#readings.add(noted);
    return noted;
  }

  /** Waits until the values are those that the user has given. One reading may start another. */
  async settle() {
    while (this.#readings.size > 0) await Promise.allSettled(this.#readings);
  }

  /**
   * A game, a class or a badge goes with its user from form to form, and their paper from day to day.
   * @param {Field} field
   */
  #key(field) {
    if (field.name === "paper" && field.usual) return "paper";
    const isShared = ["record", "roster", "logo", "school"].some(
      (name) => name === field.control || name === field.name,
    );
    return isShared ? `draft.${field.name}` : `draft.${this.form.name}.${field.name}`;
  }

  /** @param {string} name */
  field(name) {
    return this.form.fields.find((field) => field.name === name);
  }

  /**
   * Text, for all but files, records and rosters.
   * @param {Field} field
   * @returns {any}
   */
  get(field) {
    const first = field.is_needed ? field.choices[0]?.value : "";
    return recall(this.#key(field), field.start ?? first ?? "");
  }

  /**
   * @param {Field} field
   * @param {unknown} value
   * @param {boolean} [typing]
   */
  set(field, value, typing = false) {
    store(this.#key(field), value);
    this.onchange(typing);
  }

  clear() {
    for (const field of this.form.fields) store(this.#key(field), null);
  }

  #chosen() {
    return this.form.fields.flatMap((field) =>
      field.choices.filter(({ value }) => value === this.get(field)),
    );
  }

  /** The game that the form is about, if one has been chosen. @returns {string} */
  get game() {
    const chooser = this.form.fields.find((field) => namesGame(field));
    if (chooser) return this.get(chooser);
    return this.#chosen().find((choice) => choice.rules_of)?.rules_of ?? "";
  }

  /** @param {Field} field */
  choices(field) {
    const game = namesGame(field) ? "" : this.game;
    return field.choices.filter((choice) => !game || !choice.game || choice.game === game);
  }

  /** @param {Field} field */
  applies(field) {
    const has = (/** @type {string} */ name) => {
      const other = this.field(name);
      return Boolean(other && this.get(other));
    };
    const format = this.field("format");
    return (
      (!field.types || !format || field.types.includes(this.get(format) || format.usual)) &&
      (!field.with || has(field.with)) &&
      (!field.without || !has(field.without)) &&
      (field.choices.length === 0 || this.choices(field).length > 0) &&
      (!field.game || !this.game || field.game === this.game)
    );
  }

  /**
   * What an empty field stands for, given the other choices.
   * @param {Field} field
   */
  usual(field) {
    const chosen = this.form.fields.flatMap((other) =>
      this.choices(other).filter((choice) => choice.gives && choice.value === this.get(other)),
    );
    return chosen[0]?.gives?.[field.name] ?? field.usual ?? "";
  }
}

/** @param {Field} field */
export function namesGame(field) {
  return field.choices.length > 0 && field.choices.every(({ value, game }) => value === game);
}
