// Playing by keyboard, on the board: the arrows go from end to end, and Enter picks one.
/** @import {Table} from "./table.js" */
import { isOpen } from "../board/view.js";
import { announce } from "../shell/dom.js";

export const KEYS_HELP =
  "Arrow keys go from point to point, and Space picks one. Enter picks too, or plays a move that is ready. " +
  "Backspace rubs out, Escape starts again, and plus and minus zoom.";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/**
 * @param {Table} table
 * @param {number} step
 */
function moveCursor(table, step) {
  const { vertices } = table.session.state.view;
  const { offered = [], chosen = [] } = table.turn.draft.sketch();
  const stops = [...vertices.keys()].filter((index) =>
    offered.length ? offered.includes(index) || chosen.includes(index) : isOpen(vertices[index]),
  );
  if (step < 0) stops.reverse();
  const from = table.cursor;
  table.cursor =
    stops.find((index) => from !== null && (index - from) * step > 0) ?? stops[0] ?? null;
  if (table.cursor !== null)
    announce(vertices[table.cursor].title + (chosen.includes(table.cursor) ? ", picked" : ""));
}

/**
 * True when the key meant something.
 * @param {Table} table
 * @param {string} key
 */
export function pressKey(table, key) {
  const { turn } = table;
  if (key in ZOOMS) table.board.camera.move(ZOOMS[key]);
  else if (!table.canMove) return false;
  else if (key in STEPS) {
    if (turn.offer) turn.otherWay(STEPS[key]);
    else moveCursor(table, STEPS[key]);
  } else if (key === "Enter" && (turn.offer || turn.approved)) turn.finish(false);
  else if (key === "Enter" || key === " ") {
    const { chosen = [] } = turn.draft.sketch();
    if (table.cursor === null) moveCursor(table, 1);
    else if (key === "Enter" && !turn.refusal && turn.draft.aim() && chosen.includes(table.cursor))
      turn.finish(false);
    else {
      turn.reopen();
      turn.draft.pick(table.cursor);
    }
  } else if (key === "Backspace") {
    turn.reopen();
    turn.draft.back();
  } else if (key === "Escape") turn.clear();
  else return false;
  return true;
}
