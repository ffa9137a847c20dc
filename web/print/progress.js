// Making the whole document, with progress and a way to stop.
import { api } from "../shell/api.js";
import { button, h, set } from "../shell/dom.js";
import { Latest, runJob } from "./jobs.js";

/** @import {Docket} from "./types.js" */

const ASK_EVERY_MS = 500;

/** @param {{games?: number, files?: number}} done */
function inWords({ games = 0, files = 0 }) {
  if (files > 1) return `${files} files made…`;
  return games > 1 ? `${games} games done…` : "Working…";
}

/** @param {AbortSignal} screen */
export function createProgress(screen) {
  const latest = new Latest(screen);
  const bar = h("progress", { "aria-label": "Progress" });
  const words = h("span", { class: "hint" });
  const cancel = button("Cancel", () => latest.cancel());
  const element = h("div", { class: "working", hidden: true }, h("div", {}, words, bar), cancel);

  /** @param {{share?: number, games?: number, files?: number}} done */
  function show(done) {
    set(bar, { value: done.share });
    words.textContent = inWords(done);
  }

  return {
    element,
    /**
     * Gives nothing if it was cancelled.
     * @param {string} command
     * @param {FormData} data
     * @returns {Promise<Docket | undefined>}
     */
    async make(command, data) {
      const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
      const timer = setInterval(() => api(`progress/${ticket}`).then(show, () => {}), ASK_EVERY_MS);
      let docket;
      show({});
      element.hidden = false;
      cancel.focus({ preventScroll: true });
      await latest.run(async (signal) => {
        docket = await runJob(`print/${command}?ticket=${ticket}`, data, signal);
      });
      clearInterval(timer);
      element.hidden = true;
      return docket;
    },
  };
}
