// Starting and ending rounds, and finding boards for latecomers.
import { button, h, openDialog, set } from "../shell/dom.js";
import { boardForm } from "./board_form.js";
import { counted, describeBoard, refill, sendingForm, submitButton } from "./parts.js";

/** @import {Game} from "../play/catalogue.js" */
/** @import {Classroom} from "./classroom.js" */

const MOST_NAMED = 6;

/** @param {{name: string}[]} pupils */
function inWords(pupils) {
  const names =
    pupils.length > MOST_NAMED ? [counted(pupils.length, "pupil")] : pupils.map(({ name }) => name);
  return `${new Intl.ListFormat("en-GB").format(names)} ${pupils.length === 1 ? "is" : "are"}`;
}

/**
 * @param {string} title
 * @param {string} words
 * @param {(HTMLElement | false)[]} buttons
 * @param {(pressed: string) => Promise<unknown>} send
 */
function choose(title, words, buttons, send) {
  const cancel = button("Cancel", () => dialog.close(), "plain");
  const dialog = openDialog(
    title,
    h("p", {}, words),
    sendingForm([], [buttons, cancel], (_, pressed) => send(pressed).then(() => dialog.close())),
  );
}

/** @param {Classroom} classroom */
function start(classroom) {
  const { pupils, round } = classroom.report;
  const away = pupils.filter(({ present, resting }) => !present && !resting);
  if (away.length === 0) return classroom.tell("pair");
  const isAnyHere = pupils.some(({ present, resting }) => present && !resting);
  return choose(
    `${inWords(away)} not connected`,
    "A device that is only asleep will find its board when it wakes.",
    [submitButton("Pair everyone"), isAnyHere && submitButton("Let them sit out", "", "rest")],
    (pressed) =>
      classroom.order("pair", { round, rest: pressed ? away.map(({ number }) => number) : [] }),
  );
}

/** @type {(classroom: Classroom, games: Game[]) => unknown} */
function end(classroom, games) {
  const { boards, round } = classroom.report;
  const unfinished = boards.filter(({ open, winner }) => open && winner === null);
  if (unfinished.length === 0) return classroom.tell("close");
  const kinds = unfinished.map(({ id }) => classroom.games.get(id)?.game);
  const canScore = games.some(({ name, scored }) => scored && kinds.includes(name));
  return choose(
    `${counted(unfinished.length, "game")} still going`,
    "A game that is left unfinished keeps its window, and counts for neither player.",
    [
      canScore && submitButton("Score as they stand", "primary", "score"),
      submitButton("End the round anyway", canScore ? "" : "primary"),
    ],
    (pressed) => classroom.order("close", { round, score: pressed === "score" }),
  );
}

/** @type {(classroom: Classroom, games: Game[]) => void} */
function changeBoard(classroom, games) {
  const buttons = [submitButton("Use this"), button("Cancel", () => dialog.close(), "plain")];
  const form = boardForm(games, classroom.report.settings, buttons, (settings) =>
    classroom.order("board", { settings }).then(() => dialog.close()),
  );
  const dialog = openDialog("The next round’s game", form);
}

/**
 * @param {Classroom} classroom
 * @param {Game[]} games
 * @param {import("../shell/dom.js").Child} warning
 */
export function roundControls(classroom, games, warning) {
  const controls = h("div");
  /** @type {(label: string, act: () => unknown, look: string) => HTMLElement} */
  const main = (label, act, look) => {
    // The button changes its meaning when pressed, so the second half of a double click is dropped.
    const once = (/** @type {MouseEvent} */ event) => event.detail > 1 || act();
    return set(button(label, once, `class-main ${look}`), { "data-key": "main" });
  };

  function summary() {
    const { round, playing, settings, boards, pupils } = classroom.report;
    const open = boards.filter((board) => board.open);
    return {
      round,
      playing,
      board: describeBoard(games, settings),
      open: open.length,
      finished: open.filter(({ winner }) => winner !== null).length,
      ready: pupils.some(({ resting }) => !resting),
      waiting: pupils.filter(({ waiting }) => waiting).map(({ name }) => ({ name })),
    };
  }

  /** @param {ReturnType<summary>} now */
  const between = ({ round, board, ready }) => [
    h("h1", {}, round ? `Round ${round} is over` : "Your class is open"),
    h(
      "p",
      {},
      `${round ? "Next" : "First"}: ${board}. `,
      set(
        button("Change", () => changeBoard(classroom, games), "link"),
        { "data-key": "change" },
      ),
    ),
    set(
      main(`Start round ${round + 1}`, () => start(classroom), "primary"),
      { disabled: !ready },
    ),
  ];

  /** @param {ReturnType<summary>} now */
  const during = ({ round, open, finished, waiting }) => [
    h("h1", {}, `Round ${round}`),
    h("p", { role: "status" }, `${finished} of ${counted(open, "game")} finished.`),
    main(`End round ${round}`, () => end(classroom, games), finished === open ? "primary" : ""),
    waiting.length > 0 &&
      h(
        "div",
        { class: "message class-call" },
        h("span", {}, `${inWords(waiting)} waiting.`),
        button(
          waiting.length === 1 ? "Pair with the computer" : "Pair them now",
          () => classroom.tell("seat"),
          "small",
        ),
      ),
  ];

  const refresh = () =>
    refill(controls, summary(), (now) => (now.playing ? during(now) : between(now)));
  classroom.addEventListener("change", refresh);
  refresh();
  return h("section", { class: "class-round" }, controls, warning);
}
