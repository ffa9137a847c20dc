// Keeps a page up to date. Browsers allow few streams to one address, so a hidden tab holds none;
// phones drop them silently, so each return, and each long silence, opens a new one; and some
// proxies hold them back, so a stream that says nothing gives way to asking. EventSource could
// send a key only in the address, so the stream is read with fetch.
import { api, request } from "./api.js";

const PATIENCE_MS = 3000;
const POLL_MS = 1500;
/** The studio sends something every 15 seconds. */
const SILENCE_MS = 35_000;

/**
 * @typedef {object} Watcher
 * @property {string | null} [key]
 * @property {(state: any) => void} onState
 * @property {(error: import("./api.js").ApiError) => void} onError until the next state
 * @property {AbortSignal} signal
 */

/**
 * @param {Response} response
 * @param {(events: string[]) => void} hear of the events in each piece, which may be none
 */
async function readEvents(response, hear) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; (piece = await reader?.read())?.value;) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    hear(lines.filter((line) => line.startsWith("data: ")).map((line) => line.slice(6)));
  }
}

/**
 * @param {string} path after "api/": it gives the state, and PATH/events a stream of them
 * @param {Watcher} watcher
 */
export function follow(path, { key, onState, onError, signal }) {
  let line = new AbortController();

  function open(patience = PATIENCE_MS) {
    line.abort();
    if (document.hidden || signal.aborted) return;
    line = new AbortController();
    const options = { key, signal: line.signal };
    let timer = 0;
    let hasEnded = false;
    let hasSpoken = false;
    /** @type {(delay: number, act: () => unknown) => void} */
    const after = (delay, act) => {
      clearTimeout(timer);
      timer = setTimeout(() => options.signal.aborted || act(), delay);
    };

    async function poll() {
      after(SILENCE_MS / 3, () => open(0));
      try {
        const state = await api(path, options);
        if (hasSpoken && !hasEnded) return;
        onState(state);
        if (hasEnded) return after(POLL_MS * Math.random(), () => open(POLL_MS));
      } catch (/** @type {any} */ error) {
        if (options.signal.aborted || (hasSpoken && !hasEnded)) return;
        onError(error);
        if (error.status === 404) return line.abort();
      }
      after(POLL_MS, poll);
    }

    /** @param {string[]} events */
    function hear(events) {
      hasSpoken ||= events.length > 0;
      if (hasSpoken) after(SILENCE_MS, open);
      for (const event of events) onState(JSON.parse(event));
    }

    after(patience, poll);
    request(`${path}/events`, options)
      .then((response) => readEvents(response, hear))
      .catch(() => null)
      .then(() => {
        hasEnded = true;
        after(hasSpoken ? POLL_MS / 3 : POLL_MS, poll);
      });
  }

  const reopen = () => open();
  document.addEventListener("visibilitychange", reopen, { signal });
  addEventListener("pageshow", reopen, { signal });
  addEventListener("online", reopen, { signal });
  addEventListener("offline", () => open(0), { signal });
  addEventListener("pagehide", () => line.abort(), { signal });
  signal.addEventListener("abort", () => line.abort());
  open();
}
