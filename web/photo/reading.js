// One photo, its mends, and what the studio made of them. Only the studio judges: each change asks
// it to read the photo again.
import { between, distance } from "../board/geometry.js";
import { runJob } from "../print/jobs.js";
import { ApiError } from "../shell/api.js";
import { sendable, upload } from "./upload.js";

/** @import {Point} from "../board/view.js" */
/** @import {Docket, Message} from "../print/types.js" */
/** @import {Doubt, Mend, Sighting} from "./types.js" */

/**
 * What the user has said of the game at one place on the sheet.
 * @typedef {{at: Point, names: string[], swap: boolean, accepted: Set<string>}} Remarks
 */

/** Refusals that say nothing against the photo. */
const PASSING = ["offline", "busy", "too-often", "stopping", "cancelled"];

export const SIDES = ["First player", "Second player"];

/** @type {(game: Sighting) => Point} */
export const middleOf = ({ corners }) => between(corners[0], corners[2], 0.5);

/** In pixels. @type {(game: Sighting) => number} */
export const sideOf = ({ corners }) =>
  Math.max(distance(corners[0], corners[2]), distance(corners[1], corners[3])) / Math.SQRT2;

/** @type {Map<string, number>} */
const stemsUsed = new Map();

/**
 * For naming its records. A phone may give all its photos one name, and a form would take each for
 * a newer copy of the last.
 * @param {File} file
 */
function freshStem({ name }) {
  const stem = name.replace(/\.[^.]*$/, "") || "photo";
  const count = (stemsUsed.get(stem) ?? 0) + 1;
  stemsUsed.set(stem, count);
  return count > 1 ? `${stem} (${count})` : stem;
}

export class Reading {
  /** @type {Mend[]} */
  mends = [];
  /** The mends as they stood before each change. @type {Mend[][]} */
  earlier = [];
  /** @type {Sighting[]} */
  games = [];
  /** The one on show, unless none was seen. @type {Sighting | undefined} */
  game;
  /** The pixels that were read. @type {{url: string, size: Point} | undefined} */
  picture;
  /** Why the last reading gave no games. @type {Message | undefined} */
  fault;
  /** Whether `games` take account of every change. */
  isCurrent = false;
  /** @type {Remarks[]} */
  #remarks = [];
  /** @type {Blob | undefined} */
  #sent;
  #id = "";

  /** @param {File} file */
  constructor(file) {
    this.file = file;
    this.stem = freshStem(file);
  }

  get canRetry() {
    return PASSING.includes(this.fault?.code ?? "");
  }

  /** A mend can join or part games, so they are known by place. @param {Sighting} game */
  remarksOn(game) {
    const at = middleOf(game);
    const known = this.#remarks.find((each) => distance(each.at, at) < sideOf(game) / 3);
    if (known) return known;
    /** @type {Remarks} */
    const remarks = { at, names: ["", ""], swap: false, accepted: new Set() };
    this.#remarks.push(remarks);
    return remarks;
  }

  /** Those that the user has not looked at and accepted. @param {Sighting} game */
  doubtsOf(game) {
    const { accepted } = this.remarksOn(game);
    return game.doubts.filter((doubt) => !game.record || !accepted.has(JSON.stringify(doubt)));
  }

  /** @type {(game: Sighting, doubt: Doubt) => void} */
  accept(game, doubt) {
    this.remarksOn(game).accepted.add(JSON.stringify(doubt));
  }

  /** With the players' names in it. @param {Sighting} game */
  resultOf(game) {
    const { names } = this.remarksOn(game);
    const named = (/** @type {string} */ side) => names[SIDES.indexOf(side)].trim() || side;
    return game.result?.replace(new RegExp(SIDES.join("|")), named) ?? "";
  }

  /** Likewise. @param {Sighting} game one that has a record */
  recordOf(game) {
    const [first, second] = this.remarksOn(game).names.map((name) => name.trim() || undefined);
    const { moves, ...head } = JSON.parse(game.record ?? "");
    return `${JSON.stringify({ ...head, first, second, moves })}\n`;
  }

  /**
   * Throws only when it is aborted.
   * @param {FormData} rules any of `scan`'s fields
   * @param {(share: number) => void} onSending
   * @param {AbortSignal} signal
   */
  async read(rules, onSending, signal) {
    /** The studio swaps every game or none. @type {Map<boolean, Docket>} */
    const dockets = new Map();
    const docketFor = async (/** @type {Sighting | undefined} */ game) => {
      const swap = Boolean(game && this.remarksOn(game).swap);
      const docket = dockets.get(swap) ?? (await this.#ask(rules, swap, onSending, signal));
      dockets.set(swap, docket);
      const [error] = docket.errors;
      if (error && error.code !== "no-game") throw new ApiError(422, error);
      return docket;
    };
    try {
      const { games, errors } = await docketFor(this.game);
      for (const [i, game] of games.entries()) games[i] = (await docketFor(game)).games[i] ?? game;
      this.#take(games, errors[0]);
    } catch (error) {
      signal.throwIfAborted();
      const unopened = { code: "io", message: "this file could not be opened; choose it again" };
      this.fault = error instanceof ApiError ? error.detail : unopened;
    }
  }

  /** @type {(games: Sighting[], fault?: Message) => void} */
  #take(games, fault) {
    const was = this.game && middleOf(this.game);
    const away = (/** @type {Sighting} */ game) => (was ? distance(was, middleOf(game)) : 0);
    this.games = games;
    this.game = [...games].sort((one, other) => away(one) - away(other))[0];
    this.fault = fault;
    this.isCurrent = true;
  }

  /**
   * @type {(rules: FormData, swap: boolean, onSending: (share: number) => void,
   *   signal: AbortSignal) => Promise<Docket>}
   */
  async #ask(rules, swap, onSending, signal) {
    const wasSent = Boolean(this.#id);
    this.#sent ??= await sendable(this.file);
    this.#id ||= await upload(this.#sent, onSending, signal);
    onSending(1);
    const form = new FormData();
    for (const [name, value] of rules) form.append(name, value);
    form.append("mends", JSON.stringify(this.mends));
    form.append("swap", String(swap));
    form.append("picture", String(!this.picture));
    const docket = await runJob(`photos/${this.#id}/read`, form, signal);
    if (docket.file) this.picture = { url: URL.createObjectURL(docket.file), size: docket.size };
    if (!wasSent || docket.errors[0]?.code !== "not-found") return docket;
    this.#id = "";
    return this.#ask(rules, swap, onSending, signal);
  }

  /** Takes the photo back from the studio. Another reading would send it again. */
  withdraw() {
    if (this.#id)
      fetch(`api/photos/${this.#id}`, { method: "DELETE", keepalive: true }).catch(() => {});
    this.#id = "";
  }

  discard() {
    this.withdraw();
    URL.revokeObjectURL(this.picture?.url ?? "");
  }
}
