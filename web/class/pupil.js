// A pupil's place in a class: #/pupil/ID. It is their board while they have a game to play, and
// otherwise a place to wait.
import { createBoard } from "../board/board.js";
import { allGames } from "../play/catalogue.js";
import { showGame } from "../play/game.js";
import { api, sentence } from "../shell/api.js";
import { ask, button, fill, h, notify, setTitle, useStyles } from "../shell/dom.js";
import { follow } from "../shell/stream.js";
import { forgetRoom, isShutOut, roomKey } from "./keys.js";
import { describeBoard, halves, refill, showFarewell } from "./parts.js";

/** @import {Game} from "../play/catalogue.js" */
/** @import {KnockersReport, Pairing, PupilsReport} from "./types.js" */

/** At a board the game has the tab's one stream, so the class is asked for its news. */
const ASK_EVERY_MS = 2000;
/** Time to see the last move land, and the result. */
const LINGER_MS = 4000;

/** @type {(board: Pairing, me: number) => {side: number, other: string}} */
function seatAt({ pupils, names }, me) {
  const index = pupils.indexOf(me);
  return { side: index + 1, other: pupils[1 - index] ? names[1 - index] : "the computer" };
}

/** @type {(board: Pairing, me: number) => string} */
function outcome(board, me) {
  const { side, other } = seatAt(board, me);
  if (board.winner === null) return `Unfinished, against ${other}`;
  if (board.winner === 0) return `You drew with ${other}`;
  return board.winner === side ? `You beat ${other}` : `You lost to ${other}`;
}

/** @param {PupilsReport} report */
function whatNext({ resting, playing, round, boards }) {
  const last = boards.at(-1);
  if (resting) return "You are sitting out for now. Your teacher can bring you back in.";
  if (!playing) return `Your board will appear here when your teacher starts round ${round + 1}.`;
  if (last?.open) return "Well played. Your next board will appear here.";
  return last?.round === round
    ? "That game was stopped. Your teacher can give you another."
    : "A round has begun. Your board will appear here when your teacher gives you one.";
}

/** @param {Pairing | undefined} last @param {Record<string, any>} settings */
function picture(last, settings) {
  const board = createBoard();
  const view = last
    ? api(`games/${last.id}`).then((state) => state.view)
    : api(`play/${settings.game}`);
  view.then(
    (shown) => board.show(shown),
    () => board.element.remove(),
  );
  return board.element;
}

/** @type {(report: PupilsReport, games: Game[], leave: () => unknown) => HTMLElement} */
function lobby(report, games, leave) {
  const { name, number, boards, settings } = report;
  const last = boards.at(-1);
  const game = games.find((each) => each.name === settings.game);
  const past = boards.map((board) =>
    h("li", {}, h("span", { class: "quiet" }, `Round ${board.round}`), outcome(board, number)),
  );
  const words = h(
    "div",
    {},
    h("h1", {}, last && last.winner !== null ? outcome(last, number) : `You are in, ${name}`),
    h("p", { class: "message class-waiting", role: "status" }, whatNext(report)),
    past.length > 0
      ? h("ol", { class: "class-past", "aria-label": "Your games" }, past)
      : [h("h2", {}, describeBoard(games, settings)), h("p", {}, game?.summary)],
    h("p", { class: "hint" }, `You are ${name}. `, button("Leave the class", leave, "link")),
  );
  return h("div", { class: "page class-lobby" }, words, picture(last, settings));
}

/** @type {(report: KnockersReport, leave: () => unknown) => HTMLElement} */
function knocking({ name, number }, leave) {
  return h(
    "div",
    { class: "page class-door" },
    h("h1", {}, `Put your hand up, ${name}`),
    h("p", { class: "lead" }, "Your teacher will let you back in. Show them this number."),
    h("p", { class: "class-number" }, halves(number)),
    button("Cancel", leave),
  );
}

class Place {
  /** The id of the game on the screen, or "" for none. @type {string | undefined} */
  #game;
  #scene = new AbortController();
  #waiting = h("div");
  #offline = h("p", { class: "message bad", role: "alert" });
  #linger = 0;
  #wasIn = false;

  /** @param {import("../main.js").Visit} visit @param {Game[]} games */
  constructor({ root, path, signal }, games) {
    this.root = root;
    this.games = games;
    this.id = path[1] ?? "";
    this.path = `rooms/${encodeURIComponent(this.id)}`;
    this.key = roomKey("attending", this.id);
    this.signal = signal;
    signal.addEventListener("abort", () => this.#endScene());
  }

  #endScene() {
    this.#scene.abort();
    clearTimeout(this.#linger);
    this.#linger = 0;
    this.#scene = new AbortController();
    return this.#scene.signal;
  }

  /** Throws only if the studio does not answer. */
  async refresh() {
    const { signal } = this.#scene;
    try {
      const report = await api(this.path, { key: this.key });
      if (!signal.aborted) this.#take(report);
    } catch (error) {
      if (!isShutOut(error)) throw error;
      this.#fail(error);
    }
  }

  /** @param {any} error */
  #fail(error) {
    this.#offline.textContent = "The studio is not answering. Your place is safe.";
    if (!isShutOut(error)) return;
    const isOver = error.code === "not-found";
    this.#endScene();
    forgetRoom("attending", this.id, this.key);
    if (isOver) showFarewell(this.root, "This class is over", "Thank you for playing.");
    else
      showFarewell(
        this.root,
        `You are ${this.#wasIn ? "no longer" : "not"} in this class`,
        "If you should be, type its code again, or ask your teacher.",
      );
  }

  async #leave() {
    if (
      this.#wasIn &&
      !(await ask("Leave the class?", "To come back, you will need your teacher.", "Leave"))
    )
      return;
    try {
      await api(`${this.path}/leave`, { body: {}, key: this.key });
      forgetRoom("attending", this.id, this.key);
      location.hash = "#/class";
    } catch (error) {
      notify(sentence(error));
    }
  }

  /** @param {PupilsReport | KnockersReport} report */
  #take(report) {
    if (this.signal.aborted) return;
    this.#offline.textContent = "";
    this.#wasIn = report.role === "pupil";
    const last = report.role === "pupil" ? report.boards.at(-1) : undefined;
    if (last?.open && last.winner === null) {
      clearTimeout(this.#linger);
      this.#linger = 0;
      if (this.#game !== last.id) this.#play(last, report.number);
      return;
    }
    if (last?.open && this.#game === last.id) {
      this.#linger ||= setTimeout(() => this.#wait(report), LINGER_MS);
    } else this.#wait(report);
  }

  /** @param {PupilsReport | KnockersReport} report */
  #wait(report) {
    const leave = () => this.#leave();
    refill(this.#waiting, report, () =>
      report.role === "pupil" ? lobby(report, this.games, leave) : knocking(report, leave),
    );
    if (this.#game === "") return;
    this.#game = "";
    setTitle("Your class");
    fill(this.root, this.#offline, this.#waiting);
    const signal = this.#endScene();
    follow(this.path, {
      key: this.key,
      signal,
      onState: (next) => this.#take(next),
      onError: (error) => this.#fail(error),
    });
  }

  /** @param {Pairing} board @param {number} me */
  async #play(board, me) {
    const { side, other } = seatAt(board, me);
    const signal = this.#endScene();
    const root = h("div");
    const timer = setInterval(
      () => document.hidden || this.refresh().catch(() => {}),
      ASK_EVERY_MS,
    );
    signal.addEventListener("abort", () => clearInterval(timer));
    this.#game = board.id;
    fill(this.root, root);
    scrollTo(0, 0);
    try {
      await showGame({ root, id: board.id, key: this.key, signal, query: new URLSearchParams() });
      const words = `Round ${board.round}: you play ${other}, and go ${side === 1 ? "first" : "second"}.`;
      if (!signal.aborted) notify(words);
    } catch (error) {
      if (signal.aborted) return;
      this.#game = undefined; // so the next news tries again
      fill(root, h("p", { class: "page lead", role: "alert" }, sentence(error)));
    }
  }
}

/** @param {import("../main.js").Visit} visit */
export async function mount(visit) {
  const [games] = await Promise.all([allGames(), useStyles("board"), useStyles("class")]);
  await new Place(visit, games).refresh();
}
