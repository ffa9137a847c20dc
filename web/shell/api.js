// Requests to the studio. Paths are relative, since a proxy may add a prefix.

/** A refusal, or a studio that does not answer (status 0). `detail` is the whole `error` object. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{code: string, message: string} & Record<string, any>} detail
   */
  constructor(status, detail) {
    super(detail.message);
    this.status = status;
    this.code = detail.code;
    this.detail = detail;
  }
}

/**
 * @typedef {object} Options
 * @property {string} [method] by default GET, or POST when there is a body
 * @property {object} [body] FormData, or anything else to send as JSON
 * @property {string | null} [key]
 * @property {AbortSignal} [signal]
 */

const SILENT = {
  code: "offline",
  message: "The studio is not answering. Is Leadlight still running?",
};

/**
 * Throws an ApiError unless the answer is a success.
 * @param {string} path after "api/"
 * @param {Options} [options]
 */
export async function request(path, { body, key, signal, method = body ? "POST" : "GET" } = {}) {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  if (body && !(body instanceof FormData)) headers.set("Content-Type", "application/json");
  const sent = body instanceof FormData ? body : JSON.stringify(body);
  const response = await fetch(`api/${path}`, { method, headers, body: sent, signal }).catch(
    (error) => {
      throw signal?.aborted ? error : new ApiError(0, SILENT);
    },
  );
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new ApiError(response.status, answer.error ?? SILENT);
}

/**
 * As `request`, and reads the answer as JSON.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function api(path, options) {
  const response = await request(path, options);
  return response.status === 204 ? null : response.json();
}

/**
 * An error's message, as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
