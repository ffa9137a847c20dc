// What the studio saw in a photo (src/studio/photo). Points are in the pixels of the picture that
// it sends back.

/** @import {Point} from "../board/view.js" */

/**
 * A line that was followed; or a dot, which has one point. Its owner is 1, 2, or 0 for nobody.
 * @typedef {{points: Point[], owner: number}} Mark
 */

/** @typedef {{message: string, at?: Point}} Doubt its message may name a field, as ⟦tokens⟧ */

/**
 * @typedef {object} Sighting
 * @property {string} game
 * @property {string} title
 * @property {boolean} has_owners a sheet of this game says whose each dot is
 * @property {Point[]} corners of its board, clockwise from the top left
 * @property {Mark[]} marks
 * @property {Doubt[]} doubts the gravest first
 * @property {string | null} record null when the doubts leave no legal game
 * @property {string | null} result in words, of "First player" and "Second player"
 */

/**
 * @typedef {object} Mend
 * @property {"dot" | "no-dot" | "owner" | "line" | "rub" | "keep"} kind
 * @property {Point[]} points
 * @property {number} [width]
 */

export {};
