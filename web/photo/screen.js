// #/photo reads a game from a photo of its sheet. With ?for=COMMAND it hands the game to that form.
import { handover } from "../print/handover.js";
import { Latest } from "../print/jobs.js";
import { api } from "../shell/api.js";
import { fill, setTitle, useStyles } from "../shell/dom.js";
import { waiting, welcome } from "./choosing.js";
import { openDesk } from "./desk.js";
import { createHouseRules } from "./house_rules.js";
import { Reading } from "./reading.js";

/** @import {Form} from "../print/types.js" */

const TYPING_PAUSE_MS = 700;

/** It outlasts the screen, so that Back from a form finds the mends. @type {Reading | undefined} */
let reading;

/** @type {(root: HTMLElement, take: (file: File) => void, signal: AbortSignal) => void} */
function acceptFiles(root, take, signal) {
  /** @type {(event: Event, carried: DataTransfer | null) => void} */
  const receive = (event, carried) => {
    root.classList.remove("photo-dropping");
    if (!carried?.files.length) return;
    event.preventDefault();
    take(carried.files[0]);
  };
  const hover = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    root.classList.toggle("photo-dropping", event.type === "dragover");
  };
  addEventListener("dragover", hover, { signal });
  addEventListener("dragleave", hover, { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
}

/** @param {import("../main.js").Visit} visit */
export async function mount({ root, query, signal }) {
  /** @type {[Form, ...unknown[]]} */
  const [scan] = await Promise.all([
    api("forms/scan", { signal }),
    ...["board", "form", "inputs", "photo", "photo_marks", "photo_start"].map(useStyles),
  ]);
  if (signal.aborted) return;
  const latest = new Latest(signal);
  const rules = createHouseRules(
    scan,
    () => reading?.game?.game ?? "",
    (typing) => reread(typing ? TYPING_PAUSE_MS : 0),
    signal,
  );
  let deskLife = new AbortController();
  let refresh = () => {};

  function clear() {
    latest.cancel();
    deskLife.abort();
    reading?.discard();
    reading = undefined;
  }

  function startAgain() {
    clear();
    fill(root, welcome(take));
  }

  /** @param {Reading} opened */
  function show(opened) {
    const { picture, fault, file } = opened;
    if (!picture) {
      const retry = opened.canRetry ? () => take(file) : undefined;
      clear();
      fill(root, welcome(take, fault, retry));
      return;
    }
    deskLife = new AbortController();
    refresh = openDesk(root, opened, picture, {
      fields: scan.fields,
      rules,
      caller: query.get("for"),
      signal: deskLife.signal,
      reread,
      take,
    });
  }

  /** @param {File} file */
  function take(file) {
    clear();
    const opened = (reading = new Reading(file));
    const progress = waiting(file, startAgain);
    fill(root, progress.element);
    scrollTo(0, 0);
    latest.run(async (stale) => {
      await opened.read(rules.data(), progress.show, stale);
      show(opened);
    });
  }

  function reread(pause = 0) {
    const opened = reading;
    if (!opened) return;
    opened.isCurrent = false;
    opened.fault = undefined;
    refresh();
    latest.run(async (stale) => {
      await opened.read(rules.data(), () => {}, stale);
      refresh();
    }, pause);
  }

  setTitle("Photo");
  acceptFiles(root, take, signal);
  addEventListener("pagehide", () => reading?.withdraw(), { signal });
  signal.addEventListener("abort", () => {
    deskLife.abort();
    reading?.withdraw();
  });
  const { photo } = handover;
  delete handover.photo;
  // A form wants a new photo, but Back from that form wants the last one.
  const wantsNew = query.has("for") && !photo && !history.state;
  history.replaceState("visited", "");
  if (photo && photo !== reading?.file) take(photo);
  else if (reading?.picture && !wantsNew) {
    show(reading);
    if (!reading.isCurrent) reread();
  } else fill(root, welcome(take));
}
