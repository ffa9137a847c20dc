// Work that the studio does in a worker. Abandoning the request cancels the work.
import { ApiError, request } from "../shell/api.js";

/** @import {Docket} from "./types.js" */

const NEWLINE = 10;

/**
 * A refusal or a lost connection comes back as the docket's error. Only an abort throws.
 * @param {string} path
 * @param {FormData} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Docket>}
 */
export async function runJob(path, body, signal) {
  try {
    const response = await request(path, { body, signal });
    const bytes = new Uint8Array(await response.arrayBuffer());
    const end = bytes.indexOf(NEWLINE);
    const docket = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    if (docket.type) docket.file = new Blob([bytes.subarray(end + 1)], { type: docket.type });
    return docket;
  } catch (error) {
    signal?.throwIfAborted();
    const cut = { code: "offline", message: "the answer was cut short; please try again" };
    return { errors: [error instanceof ApiError ? error.detail : cut], warnings: [] };
  }
}

/** Runs one task at a time: starting another, or leaving the screen, abandons the last. */
export class Latest {
  #current = new AbortController();

  /** @param {AbortSignal} screen */
  constructor(screen) {
    screen.addEventListener("abort", () => this.cancel());
  }

  cancel() {
    this.#current.abort();
  }

  /**
   * @param {(signal: AbortSignal) => Promise<unknown>} task
   * @param {number} [pause] milliseconds to wait first, in case more typing follows
   */
  async run(task, pause = 0) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    if (pause) await new Promise((done) => setTimeout(done, pause));
    try {
      if (!signal.aborted) await task(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}

/**
 * Shows a picture that a job has made, and lets go of the one before.
 * @param {HTMLImageElement} image
 * @param {Blob} picture
 */
export function showPicture(image, picture) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(picture);
}
