// The games that this browser may list and play: its own, and with the host's key all of them.
import { api } from "./api.js";
import { recall, store } from "./memory.js";

const MOST_LISTED = 200;

const keys = () => recall("keys", /** @type {Record<string, string>} */ ({}));
export const hostKey = () => recall("host", "");

/**
 * @param {string} id
 * @param {string | null} key null forgets it
 */
export function rememberGame(id, key) {
  store("keys", { ...keys(), [id]: key ?? undefined });
}

/**
 * The key to send with a move, or null for someone who can only watch.
 * @param {string} id
 */
export function keyOf(id) {
  return keys()[id] || hostKey() || null;
}

/** The host's browser is opened at #host=KEY. Keeps the key, and takes it out of the address. */
export function takeHostKey() {
  const key = /^#host=([\w-]+)$/.exec(location.hash)?.[1];
  if (!key) return;
  store("host", key);
  history.replaceState(null, "", "#/");
}

/** A game that someone else started is only taken off this browser's list. @param {string} id */
export async function deleteGame(id) {
  await api(`games/${id}`, { method: "DELETE", key: keyOf(id) }).catch((error) => {
    if (error.status !== 404 && (error.status !== 403 || !keys()[id])) throw error;
  });
  rememberGame(id, null);
}

/**
 * Newest first.
 * @returns {Promise<import("./summary.js").Summary[]>}
 */
export async function listGames() {
  const ids = Object.keys(keys()).slice(-MOST_LISTED);
  const own = async () =>
    ids.length > 0 ? api("games/summaries", { body: { ids } }) : { games: [] };
  // The host's key may be an earlier run's.
  const { games } = await (hostKey() ? api("games", { key: hostKey() }).catch(own) : own());
  return games;
}
