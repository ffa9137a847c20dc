// The photo being checked: the viewer and its tools, and beside them what was read.
import { announce, button, fill, h, icon, set } from "../shell/dom.js";
import { CAMERA, photoButton } from "./choosing.js";
import { createPlayers, doubtList, gameTabs, headline, inOurWords, stateOf } from "./findings.js";
import { createKeepsakes } from "./keepsakes.js";
import { ZOOM_STEP } from "./keys.js";
import { createTools } from "./mending.js";
import { sideOf } from "./reading.js";
import { Viewer } from "./viewer.js";

/** @import {Point} from "../board/view.js" */
/** @import {Field, Message} from "../print/types.js" */
/** @import {Reading} from "./reading.js" */
/** @import {Sighting} from "./types.js" */

/**
 * @typedef {object} Surroundings
 * @property {Field[]} fields `scan`'s, for their labels
 * @property {{element: HTMLElement, refresh: (fault?: Message) => void}} rules
 * @property {string | null} caller the form that asked for a photo, if one did
 * @property {(pause?: number) => void} reread
 * @property {(file: File) => void} take
 * @property {AbortSignal} signal
 */

/** Another mend often follows, and one reading then serves both. */
const MENDING_PAUSE_MS = 250;
const WHOLE = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const EYE = "M2 12q10-13 20 0-10 13-20 0ZM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z";

/** The view stays put through mends, unless one finds a game of quite another size.
 * @type {(game: Sighting, other?: Sighting) => boolean} */
const isAlike = (game, other) => !!other && Math.abs(Math.log2(sideOf(game) / sideOf(other))) < 0.6;

/** @type {(viewer: Viewer, reading: Reading) => HTMLElement} */
function viewControls(viewer, reading) {
  /** @type {(label: string, picture: string, act: () => unknown) => HTMLElement} */
  const knob = (label, picture, act) =>
    set(button(icon(picture), act, "small"), { "aria-label": label, title: label });
  const bare = knob("Hide the tracing", EYE, () =>
    set(bare, { "aria-pressed": String(viewer.element.classList.toggle("photo-bare")) }),
  );
  return h(
    "div",
    { class: "photo-knobs" },
    knob("Zoom in", "M12 5v14M5 12h14", () => viewer.camera.move(ZOOM_STEP)),
    knob("Zoom out", "M5 12h14", () => viewer.camera.move(1 / ZOOM_STEP)),
    knob("Show the whole game", WHOLE, () => viewer.frame(reading.game)),
    set(bare, { "aria-pressed": "false" }),
  );
}

/**
 * Fills `root`, and gives a function that brings it up to date.
 * @param {HTMLElement} root
 * @param {Reading} reading one that has its picture
 * @param {{url: string, size: Point}} picture
 * @param {Surroundings} surroundings
 */
export function openDesk(root, reading, picture, { fields, rules, caller, reread, take, signal }) {
  const viewer = new Viewer(picture);
  const tools = createTools(viewer, reading, () => reread(MENDING_PAUSE_MS), signal);
  const players = createPlayers(reading, showHeadline, reread);
  const keepsakes = createKeepsakes(reading, caller, signal);
  const [title, standing] = [h("h1"), h("p", { class: "quiet" })];
  const tabs = h("div", { class: "row photo-games", role: "group", "aria-label": "Games" });
  const trouble = h("div", { class: "message bad", role: "alert" });
  const doubts = h("div", { class: "photo-findings" });
  const busy = h("p", { class: "photo-busy" }, "Reading it again…");
  const knobs = viewControls(viewer, reading);
  const easel = h("div", { class: "photo-easel" }, viewer.element, busy, tools.elements, knobs);
  const next = h(
    "div",
    { class: "row" },
    photoButton([icon(CAMERA), "Take another"], take, { camera: true, look: "small" }),
    photoButton("Choose another photo", take, { look: "small" }),
  );
  const parts = [trouble, doubts, players.element, keepsakes.element, next, rules.element];
  const desk = h(
    "div",
    { class: "photo-desk" },
    h("header", {}, title, standing, tabs),
    easel,
    h("div", { class: "photo-panel" }, parts),
  );
  let framed = reading.game;
  let announced = "";

  function showHeadline() {
    [title.textContent, standing.textContent] = headline(reading);
  }

  /** @param {Point} at */
  function closeIn(at) {
    viewer.closeIn(at);
    easel.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /** @param {Sighting} game */
  function turnTo(game) {
    reading.game = game;
    viewer.frame((framed = game));
    refresh();
    /** @type {HTMLElement} */ (tabs.querySelector("[aria-pressed=true]")).focus();
  }

  function showTrouble() {
    const { fault, canRetry } = reading;
    fill(
      trouble,
      fault && h("span", {}, inOurWords(fault.message, fields)),
      canRetry && button("Try again", () => reread(), "small"),
    );
  }

  function refresh() {
    const { game, games, isCurrent, fault } = reading;
    const state = game ? stateOf(reading, game) : "unread";
    if (game && !isAlike(game, framed)) viewer.frame((framed = game));
    set(desk, { "data-state": isCurrent ? state : fault ? "failed" : "reading" });
    showHeadline();
    showTrouble();
    fill(tabs, gameTabs(reading, turnTo));
    fill(doubts, game && doubtList(reading, game, { fields, closeIn, onAccept: refresh }));
    viewer.trace(games, game, game ? reading.doubtsOf(game) : []);
    viewer.showMends(reading.mends);
    for (const part of [tools, players, keepsakes]) part.refresh();
    rules.refresh(fault);
    const news = headline(reading).join(". ");
    if (isCurrent && news !== announced) announce((announced = news));
  }

  fill(root, desk);
  viewer.frame(reading.game);
  refresh();
  return refresh;
}
