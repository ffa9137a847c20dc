// The classes that this browser teaches or attends. The two are kept apart, so that a teacher can
// try being a pupil.
import { recall, store } from "../shell/memory.js";

/** @typedef {"teaching" | "attending"} Role */

/** @param {Role} role */
export const keysOf = (role) => recall(role, /** @type {Record<string, string>} */ ({}));

/**
 * A tab keeps its own pupil, so two can share a computer.
 * @param {Role} role
 * @param {string} id
 */
export function roomKey(role, id) {
  return (role === "attending" && recall(`draft.pupil.${id}`, "")) || keysOf(role)[id] || "";
}

/**
 * @param {Role} role
 * @param {string} id
 * @param {string} key
 */
export function rememberRoom(role, id, key) {
  store(role, { ...keysOf(role), [id]: key });
  if (role === "attending") store(`draft.pupil.${id}`, key);
}

/**
 * @param {Role} role
 * @param {string} id
 * @param {string} key which no longer works; another tab's newer one is kept
 */
export function forgetRoom(role, id, key) {
  if (keysOf(role)[id] === key) store(role, { ...keysOf(role), [id]: undefined });
  if (recall(`draft.pupil.${id}`, "") === key) store(`draft.pupil.${id}`, "");
}

/** Whether an error says that the class, or this key's place in it, is gone. @param {any} error */
export const isShutOut = (error) => ["not-found", "no-key", "wrong-key"].includes(error?.code);
