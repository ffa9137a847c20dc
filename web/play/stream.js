// Keeps a page up to date with a game. Browsers allow few streams to one address, so a hidden tab
// holds none; phones drop them silently, so each return opens a new one; and some proxies hold them
// back, so a stream that says nothing gives way to asking.

const PATIENCE_MS = 3000;
const POLL_MS = 1500;

/**
 * @param {string} path of the game, after "api/"
 * @param {{onState: (state: any) => void, poll: () => Promise<unknown>, signal: AbortSignal}} watcher
 */
export function follow(path, { onState, poll, signal }) {
  /** @type {EventSource | null} */
  let source = null;
  let timer = 0;

  /** @param {number} delay */
  function pollAfter(delay) {
    clearTimeout(timer);
    const mine = setTimeout(async () => {
      await poll();
      if (timer !== mine) return;
      if (source?.readyState === EventSource.CLOSED) open();
      pollAfter(POLL_MS);
    }, delay);
    timer = mine;
  }

  function stopPolling() {
    clearTimeout(timer);
    timer = 0;
  }

  function close() {
    stopPolling();
    source?.close();
    source = null;
  }

  function open() {
    close();
    if (document.hidden || signal.aborted) return;
    source = new EventSource(`api/${path}/events`);
    source.onmessage = (event) => {
      stopPolling();
      onState(JSON.parse(event.data));
    };
    source.onerror = () => pollAfter(POLL_MS / 3);
    pollAfter(PATIENCE_MS);
  }

  document.addEventListener("visibilitychange", open, { signal });
  addEventListener("pageshow", open, { signal });
  addEventListener("pagehide", close, { signal });
  signal.addEventListener("abort", close);
  open();
}
