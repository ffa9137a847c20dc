// Who is playing, whose turn it is and how the game stands.
/** @import {View} from "../board/view.js" */
/** @import {State} from "./session.js" */
import { h } from "../shell/dom.js";

/**
 * @param {import("./session.js").Session} session
 * @param {View} view the position shown
 */
export function plates({ state, seats, trouble }, view) {
  const latest = view === state.view;
  return state.players.map((name, index) => {
    const moving = latest && state.to_move === index + 1;
    const won = latest && state.winner === index + 1;
    const isKnown = !trouble || seats.includes(index + 1);
    const isPerson = isKnown && state.present && state.computer !== index + 1;
    const where = seats.includes(index + 1) ? "you" : state.present?.[index] ? "here" : "away";
    return h(
      "div",
      { class: `plate side${index + 1} ${moving || won ? "lit" : ""} ${isPerson ? where : ""}` },
      h("span", { class: "gem" }),
      h(
        "b",
        { title: name },
        isPerson ? [h("span", {}, name), h("small", { class: where }, where)] : name,
      ),
      h(
        "span",
        { class: "standing" },
        view.counters.players[index],
        moving && h("em", {}, " · to move"),
        won && h("em", {}, " · won"),
      ),
    );
  });
}

/**
 * A bead for each move that the game could last, or the tokens left in its bag.
 * @param {View} view
 */
export function progress({ counters: { moves, most_moves: most, standing }, bag }) {
  if (bag) {
    const tokens = bag.map(({ value, left }) =>
      h(
        "span",
        { class: left ? "stack" : "stack gone" },
        h("span", { class: "token" }, value),
        `×${left}`,
      ),
    );
    return [h("p", { class: "bag" }, h("span", {}, "Tokens left"), tokens)];
  }
  if (!most) return [h("p", {}, `Moves made: ${moves}`)];
  const beads = Array.from({ length: most }, (_, i) =>
    h("i", { class: i < moves && `side${1 + (i % 2)}` }),
  );
  return [
    h("p", {}, h("span", {}, `${moves} of at most ${most} moves`), h("span", {}, standing)),
    h("div", { class: "track", "aria-hidden": "true" }, beads),
  ];
}

/**
 * The games won so far, once there has been more than one.
 * @param {State} state
 */
export function series({ tally, players, to_move }) {
  if (tally.games < (to_move === null ? 2 : 1)) return "";
  const drawn = tally.draws ? `, ${tally.draws} drawn` : "";
  return `Games won: ${players[0]} ${tally.wins[0]}, ${players[1]} ${tally.wins[1]}${drawn}`;
}
