// What a photo that has been read is good for. Each thing comes from its usual recipe.
import { handover } from "../print/handover.js";
import { Latest, runJob, showPicture } from "../print/jobs.js";
import { button, fill, h, save, set } from "../shell/dom.js";

/** @import {Reading} from "./reading.js" */
/** @import {Sighting} from "./types.js" */

const WINDOW_PIXELS = 300;

/**
 * @param {Reading} reading
 * @param {string | null} caller the form that asked for a photo, if one did
 * @param {AbortSignal} signal
 */
export function createKeepsakes(reading, caller, signal) {
  const latest = new Latest(signal);
  const glass = h("img", { alt: "The game’s window" });
  const ways = h("div");
  const element = h("section", { class: "photo-keepsakes", "aria-label": "Make" }, glass, ways);
  const { stem } = reading;
  const textOf = (/** @type {Sighting[]} */ games) =>
    games.map((game) => reading.recordOf(game)).join("");
  const nameOf = (/** @type {Sighting[]} */ games) =>
    games.length === 1 && reading.games.length > 1
      ? `${stem}-${reading.games.indexOf(games[0]) + 1}`
      : stem;
  /** The record whose window is on show. @type {string | null | undefined} */
  let pictured;

  /** @type {(form: string, games: Sighting[]) => void} */
  function open(form, games) {
    const what = games.length > 1 ? `${games.length} games` : games[0].title;
    const photo = reading.file;
    const label = `${what}, from ${photo.name}`;
    handover.record = { name: `${nameOf(games)}.json`, text: textOf(games), label, photo };
    location.hash = `#/print/${form}`;
  }

  /** @param {Sighting[]} games */
  const download = (games) =>
    save(new Blob([textOf(games)], { type: "application/json" }), `${nameOf(games)}.json`);

  /** @param {string} record */
  function picture(record) {
    const form = new FormData();
    form.append("record", record);
    form.append("no-caption", "");
    set(glass, { "aria-busy": "true" });
    latest.run(async (stale) => {
      const { file } = await runJob(`preview/art?width=${WINDOW_PIXELS}`, form, stale);
      if (file) showPicture(glass, file);
      set(glass, { "aria-busy": null, hidden: !file });
    });
  }

  /** @param {Sighting} game */
  function offers(game) {
    const all = reading.games.filter(({ record }) => record);
    const together = all.length > 1 && [
      caller
        ? button(`Use all ${all.length}`, () => open(caller, all), "link small")
        : button(`All ${all.length} windows`, () => open("art", all), "link small"),
      button(`All ${all.length} records`, () => download(all), "link small"),
    ];
    return [
      caller
        ? button("Use this game", () => open(caller, [game]), "primary")
        : button("Make the window", () => open("art", [game]), "primary"),
      button("Print a diagram", () => open("diagram", [game]), "small"),
      button("Download the record", () => download([game]), "small"),
      together && h("div", { class: "row" }, together),
    ];
  }

  return {
    element,
    refresh() {
      const { game, isCurrent } = reading;
      element.hidden = !game?.record;
      if (!game?.record) return;
      fill(ways, offers(game));
      for (const way of ways.querySelectorAll("button")) way.disabled = !isCurrent;
      if (game.record !== pictured) picture(game.record);
      pictured = game.record;
    },
  };
}
