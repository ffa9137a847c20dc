// A kept game in a few words.

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} game
 * @property {string} title the game's
 * @property {[string, string]} players
 * @property {number} move_count
 * @property {boolean} finished
 * @property {string} result
 * @property {number} updated in Unix seconds
 */

/** @param {number} seconds */
function when(seconds) {
  const date = new Date(seconds * 1000);
  const time = date.toLocaleTimeString([], { timeStyle: "short" });
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? `today at ${time}` : date.toLocaleDateString([], { dateStyle: "medium" });
}

/** @param {Summary} game */
export function describeGame({ title, players, result, move_count: moves, finished, updated }) {
  return {
    title: `${title}: ${players[0]} and ${players[1]}`,
    detail: `${moves > 0 || finished ? result : "No moves yet"} · ${when(updated)}`,
  };
}
