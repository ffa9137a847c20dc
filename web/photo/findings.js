// What was read, in words: the result, the games on the sheet, the doubts and the players.
import { sentence } from "../shell/api.js";
import { button, h, icon, set, svg } from "../shell/dom.js";
import { SIDES, sideOf } from "./reading.js";

/** @import {Point} from "../board/view.js" */
/** @import {Field} from "../print/types.js" */
/** @import {Reading} from "./reading.js" */
/** @import {Sighting} from "./types.js" */

/** How a place is named where there is no picture to point at. */
const PLACE_IN_FIGURES = /at \d+% across and \d+% down the photo/;
const SWAP = "M8 4v15M4 15l4 4 4-4M16 20V5M12 9l4-4 4 4";

/** @type {(reading: Reading, game: Sighting) => "read" | "doubted" | "unread"} */
export const stateOf = (reading, game) =>
  !game.record ? "unread" : reading.doubtsOf(game).length > 0 ? "doubted" : "read";

/**
 * A heading, and a line to go under it.
 * @param {Reading} reading
 */
export function headline(reading) {
  const { game } = reading;
  if (!game && !reading.isCurrent) return ["Not read yet", ""];
  if (!game) return ["No game was found", "Take it again, or mend it below."];
  const count = reading.doubtsOf(game).length;
  const things = count === 1 ? "one thing" : `${count} things`;
  if (!game.record) return ["This needs mending", `${game.title}, with ${things} to put right.`];
  const { assumed } = JSON.parse(game.record);
  const standing = count > 0 ? `, with ${things} to check.` : ". Nothing is in doubt.";
  const rules = assumed ? ` This assumes ${assumed}. To change that, open House rules.` : "";
  return [reading.resultOf(game), game.title + standing + rules];
}

/**
 * @param {Reading} reading
 * @param {(game: Sighting) => void} show
 */
export function gameTabs(reading, show) {
  const SIGNS = { read: ["✓", "read"], doubted: ["?", "to check"], unread: ["!", "to mend"] };
  if (reading.games.length < 2) return [];
  const tabs = reading.games.map((game, i) => {
    const state = stateOf(reading, game);
    const [sign, meaning] = SIGNS[state];
    return set(
      button([i + 1, h("b", { "data-state": state }, sign)], () => show(game), "small"),
      { "aria-pressed": String(game === reading.game), "aria-label": `Game ${i + 1}, ${meaning}` },
    );
  });
  return ["Game", ...tabs];
}

/**
 * A message's advice is for any front end, so it gets this one's labels.
 * @param {string} message
 * @param {Field[]} fields
 */
export function inOurWords(message, fields) {
  const labelled = (/** @type {string} */ field) =>
    h("strong", {}, fields.find(({ name }) => name === field)?.label ?? field);
  return sentence(message)
    .replace("add ⟦swap⟧", "press ⟦swap⟧")
    .replace(/give ⟦[\w-]+⟧/, "$& under House rules")
    .split(/⟦([\w-]+)⟧/)
    .map((piece, i) => (i % 2 ? labelled(piece) : piece));
}

/**
 * @param {Reading} reading
 * @param {Sighting} game
 * @param {{fields: Field[], closeIn: (at: Point) => void, onAccept: () => void}} desk
 */
export function doubtList(reading, game, { fields, closeIn, onAccept }) {
  const items = reading.doubtsOf(game).map((doubt, i) => {
    const { at } = doubt;
    const message = doubt.message.replace(PLACE_IN_FIGURES, "in the ring");
    const accept = () => {
      reading.accept(game, doubt);
      onAccept();
    };
    const ways = [
      at && button("Show me", () => closeIn(at), "link small"),
      game.record && button("It was read right", accept, "link small"),
    ];
    return h(
      "li",
      {},
      h("b", {}, i + 1),
      h("div", {}, h("p", {}, inOurWords(message, fields)), h("div", { class: "row" }, ways)),
    );
  });
  const dots = game.marks.filter(({ points }) => points.length === 1);
  const isUnowned = game.has_owners && dots.length > 0 && dots.every(({ owner }) => !owner);
  return [
    items.length > 0 && h("ol", { class: "photo-doubts", "aria-label": "Doubts" }, items),
    isUnowned &&
      h("p", { class: "message" }, "Or choose Owner, and tap each of the second player’s dots."),
  ];
}

/**
 * One of a player's own dots, cut from the photo, says best whose pen is whose.
 * @param {Reading} reading
 * @param {Sighting} game
 * @param {number} player
 */
function penSample({ picture }, game, player) {
  const dot = game.marks.find(({ points, owner }) => points.length === 1 && owner === player);
  if (!dot || !picture) return null;
  const [x, y] = dot.points[0];
  const reach = 0.035 * sideOf(game);
  const [width, height] = picture.size;
  return svg(
    "svg",
    { viewBox: `${x - reach} ${y - reach} ${2 * reach} ${2 * reach}`, "aria-hidden": "true" },
    svg("image", { href: picture.url, width, height }),
  );
}

/**
 * The names stay in the page from one reading to the next, so that typing is never cut short.
 * @param {Reading} reading
 * @param {() => void} onName
 * @param {() => void} onSwap
 */
export function createPlayers(reading, onName, onSwap) {
  const rows = SIDES.map((side, i) => {
    const name = h("input", { maxlength: 60, autocomplete: "off", placeholder: "Name" });
    name.addEventListener("input", () => {
      if (reading.game) reading.remarksOn(reading.game).names[i] = name.value;
      onName();
    });
    const sample = h("span", { class: `photo-pen photo-of-${i + 1}` });
    return { name, sample, element: h("label", {}, sample, h("span", {}, side), name) };
  });
  const swap = button(
    [icon(SWAP), "Swap the players"],
    () => {
      if (!reading.game) return;
      const remarks = reading.remarksOn(reading.game);
      remarks.swap = !remarks.swap;
      onSwap();
    },
    "small",
  );
  const labels = rows.map(({ element }) => element);
  const element = h("section", { class: "photo-players", "aria-label": "Players" }, labels, swap);
  /** @type {Sighting | undefined} */
  let shown;
  return {
    element,
    refresh() {
      const { game } = reading;
      element.hidden = !game?.marks.length;
      if (!game || game === shown) return;
      shown = game;
      swap.hidden = !game.has_owners;
      rows.forEach(({ name, sample }, i) => {
        const typed = reading.remarksOn(game).names[i];
        if (name.value !== typed) name.value = typed;
        sample.hidden = !game.has_owners;
        sample.replaceChildren(penSample(reading, game, i + 1) ?? "");
      });
    },
  };
}
