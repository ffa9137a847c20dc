// The games that can be played, with their settings, words and guided moves (src/studio/catalogue.c).
import { api } from "../shell/api.js";

/**
 * One guided move. `goal` is what the verdict must then say, or the `error` that it must earn.
 * @typedef {object} Step
 * @property {string} title
 * @property {object} setup the settings of its game
 * @property {object[]} [before] moves already made
 * @property {object} move one that meets the goal, shown as dots to trace
 * @property {Record<string, unknown>} goal
 * @property {string} say
 * @property {string} done
 * @property {string} [missed]
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {boolean} scored it can be stopped and scored as it stands
 * @property {boolean} has_bag
 * @property {{name: string, title: string, summary: string, count: number}[]} rule_sets the usual first
 * @property {{key: string, header: string, things: string}} count
 * @property {string} summary
 * @property {number[]} [counts] those to offer, where the rule set does not settle it
 * @property {Record<string, string>} words
 * @property {Record<string, string>} broken the rule behind a refusal, by its code
 * @property {Step[]} guide
 */

/** @type {Game[] | undefined} */
let games;

export async function allGames() {
  games ??= /** @type {Game[]} */ (await api("play"));
  return games;
}

/** @param {string} name */
export async function gameNamed(name) {
  const game = (await allGames()).find((each) => each.name === name);
  if (!game) throw new Error("There is no game of that name here.");
  return game;
}

/**
 * A finished game, to look at.
 * @param {Game} game
 * @returns {Promise<import("../board/view.js").View>}
 */
export const sampleOf = (game) => api(`play/${game.name}`);
