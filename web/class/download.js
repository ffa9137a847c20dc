// The one download at the end of a class.
import { choices, valuesOf } from "../play/settings.js";
import { api, request } from "../shell/api.js";
import { button, h, notify, openDialog, save, set } from "../shell/dom.js";
import { recall } from "../shell/memory.js";
import { sendingForm, submitButton } from "./parts.js";

const ASK_EVERY_MS = 500;

/** @param {import("./classroom.js").Classroom} classroom */
export function downloadDialog({ path, key, signal }) {
  const wanted = new AbortController();
  const bar = h("progress", { class: "class-progress", "aria-label": "Progress", hidden: true });
  const certificates = h("input", { type: "checkbox" });
  const extra = h(
    "div",
    { class: "field" },
    h("label", { class: "tick" }, certificates, "Add a certificate for each player (slower)"),
  );
  const paper = choices(
    "Paper",
    "paper",
    [
      ["a4", "A4"],
      ["letter", "Letter"],
    ],
    recall("paper", "a4"),
  );

  /** @param {HTMLFormElement} form */
  async function make(form) {
    const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const look = () =>
      api(`progress/${ticket}`).then(
        ({ share }) => set(bar, { value: share }),
        () => {},
      );
    const timer = setInterval(look, ASK_EVERY_MS);
    set(bar, { hidden: false, value: null });
    try {
      const answer = await request(`${path}/download?ticket=${ticket}`, {
        body: { ...valuesOf(form), certificates: certificates.checked },
        key,
        signal: wanted.signal,
      });
      save(await answer.blob(), `class-${new Date().toLocaleDateString("sv")}.zip`);
      if (Number(answer.headers.get("Leadlight-Errors")))
        notify("Some of the pages could not be made. Every game’s record is there.");
      dialog.close();
    } finally {
      clearInterval(timer);
      bar.hidden = true;
    }
  }

  const dialog = openDialog(
    "Download the class’s games",
    h("p", {}, "One zip file holds each game’s window, scoresheet and record, and the standings."),
    sendingForm(
      [paper, extra, bar],
      [submitButton("Download"), button("Cancel", () => dialog.close(), "plain")],
      make,
    ),
  );
  dialog.addEventListener("close", () => wanted.abort());
  signal.addEventListener("abort", () => wanted.abort());
}
