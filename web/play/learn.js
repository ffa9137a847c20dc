// A game's guided first moves: #/learn/GAME. Each is a real position, and the engine judges it.
/** @import {Game, Step} from "./catalogue.js" */
import { sentence } from "../shell/api.js";
import { button, fill, h, notify, setTitle, useStyles } from "../shell/dom.js";
import { store } from "../shell/memory.js";
import { gameNamed } from "./catalogue.js";
import { practiceSession } from "./session.js";
import { Table } from "./table.js";
import { newest } from "./turn.js";

/**
 * @param {Table} table
 * @param {Step} step
 */
function isMet({ session, turn }, { goal }) {
  /** @type {Record<string, unknown>} */
  const facts = { ...session.state.verdict, error: turn.refusal?.code };
  return Object.entries(goal).every(
    ([key, value]) => JSON.stringify(facts[key]) === JSON.stringify(value),
  );
}

/**
 * The step's position, with its move as dots to trace.
 * @param {Game} game
 * @param {Step} step
 * @param {AbortSignal} signal
 */
async function setOut(game, step, signal) {
  const session = await practiceSession(
    { game: game.name, first: "Red", second: "Blue", ...step.setup },
    signal,
  );
  for (const move of step.before ?? []) await session.play(move);
  const table = new Table(session, game);
  table.ghost = await session.judge(step.move).then(newest, (error) => {
    if (!error.detail?.place) throw error;
    return { lines: error.detail.place.lines, jewel: null };
  });
  return table;
}

/**
 * @param {import("../main.js").Visit} visit
 * @param {Game} game
 * @param {number} index
 */
async function showStep(visit, game, index) {
  const step = game.guide[index];
  const table = await setOut(game, step, visit.signal);
  const { ply } = table.session.state;
  /** @param {number} to */
  const go = (to) =>
    showStep(visit, game, to).then(
      (board) => board.focus({ preventScroll: true }),
      (error) => notify(sentence(error)),
    );
  const isLast = index + 1 === game.guide.length;
  const skip = h("a", { class: "button plain", href: `#/new/${game.name}` }, "Skip to a game");
  const showMe = button("Show me", () => {
    table.turn.clear();
    table.turn.play(step.move);
  });
  const buttons = h(
    "div",
    { class: "row" },
    showMe,
    index > 0 && button("Back", () => go(index - 1), "plain"),
    skip,
  );

  /** @param {boolean} met */
  function conclude(met) {
    const next = !met
      ? button("Try again", () => go(index), "primary")
      : isLast
        ? h("a", { class: "button primary", href: `#/new/${game.name}` }, `Play ${game.title}`)
        : button("Next", () => go(index + 1), "primary");
    if (met && isLast) store(`learnt.${game.name}`, true);
    table.ghost = null;
    table.paused = met
      ? step.done
      : (step.missed ?? "That is a legal move, but not the one that this step is about.");
    table.prompt.classList.toggle("good", met);
    fill(buttons, next, met && button("Do it again", () => go(index), "plain"));
    table.refresh();
    next.focus();
  }

  table.addEventListener("refresh", () => {
    const met = isMet(table, step);
    const moved = table.session.state.ply !== ply;
    if (!table.paused && (moved || (met && table.turn.refusal))) conclude(met);
  });
  const beads = game.guide.map((_, i) => h("i", { class: i <= index && "side0" }));
  const heading = h(
    "header",
    {},
    h("h1", {}, `Learn ${game.title}`),
    h("p", { class: "hint" }, `Step ${index + 1} of ${game.guide.length}`),
  );
  const lesson = h(
    "div",
    { class: "lesson", id: "lesson" },
    h("div", { class: "track", "aria-hidden": "true" }, beads),
    h("h2", {}, step.title),
    h("p", {}, step.say),
  );
  table.board.element.setAttribute("aria-describedby", `lesson ${table.board.id}keys`);
  fill(
    visit.root,
    h(
      "div",
      { class: "game" },
      heading,
      lesson,
      table.stage,
      h("div", { class: "panel" }, table.prompt, buttons),
    ),
  );
  table.refresh();
  return table.board.element;
}

/** @param {import("../main.js").Visit} visit */
export async function mount(visit) {
  const [game] = await Promise.all([
    gameNamed(visit.path[1]),
    useStyles("board"),
    useStyles("play"),
  ]);
  setTitle(`Learn ${game.title}`);
  await showStep(visit, game, 0);
}
