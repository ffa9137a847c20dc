// What the studio says of its forms and of its work. src/studio/print writes these.

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} pitch
 * @property {string} count the field that sets the size of its board
 * @property {string} picture
 */

/**
 * @typedef {object} Cover
 * @property {string} name the command's
 * @property {string} title
 * @property {string} lead
 * @property {string} group
 * @property {string} [picture]
 * @property {boolean} is_folder it makes many files, and has no preview
 */

/**
 * @typedef {object} Choice
 * @property {string} value
 * @property {string} label
 * @property {string} [note]
 * @property {string} [detail]
 * @property {string} [picture]
 * @property {string} [game] the only one that it suits
 * @property {string} [rules_of] the only game whose house rules it can use
 * @property {string} [file] its name for the copy recipe
 * @property {Record<string, string>} [gives] the values that it implies for other fields
 */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {"switch" | "number" | "text" | "pair" | "source" | "picture" | "record" | "roster"} control
 * @property {string} hint
 * @property {Choice[]} choices
 * @property {number} rank its place among the fields that are always shown, or -1
 * @property {boolean} is_needed
 * @property {boolean} is_open values other than the choices are allowed
 * @property {boolean} is_hidden
 * @property {boolean} gathers each file that is chosen joins those before it
 * @property {string} [usual] what it is when it is not given
 * @property {string} [unset] or else what that means
 * @property {string} [start]
 * @property {string} [with] it applies only when that field is given
 * @property {string} [without]
 * @property {string} [game] it is a rule of this game
 * @property {string} [types] the only kinds of file that it bears on, with spaces between
 * @property {string} [section] the heading that it folds away under
 */

/**
 * @typedef {Cover & {fields: Field[], games: Game[], examples: Record<string, string>,
 *   verb?: string}} Form
 */

/**
 * @typedef {object} Message
 * @property {string} code
 * @property {string} message which names fields as ⟦size⟧
 * @property {string} [file]
 * @property {number} [line]
 * @property {number} [column] in characters, from 1
 * @property {string} [excerpt]
 * @property {number} [move]
 */

/**
 * A job's answer. src/studio/print/jobs.h says what else each job adds.
 * @typedef {{errors: Message[], warnings: Message[], file?: Blob} & Record<string, any>} Docket
 */

/**
 * One field on the screen.
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(data: FormData) => void} give adds its value to a request, if it has one
 * @property {() => void} [refresh] after any value has changed
 * @property {(file: string) => boolean} [holds] whether a message about this file is its own
 * @property {(message?: Message, sent?: FormData) => HTMLElement | undefined} [point] marks an error's place, or
 *   none, and may give something to show beside the error
 */

export {};
