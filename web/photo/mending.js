// The tools, which turn taps and strokes on the photo into mends. What a mend does to the game is
// for the studio to find.
import { clamp, distance, last } from "../board/geometry.js";
import { followHands } from "../board/hands.js";
import { Loupe } from "../board/loupe.js";
import { button, h, icon, notify, set } from "../shell/dom.js";
import { followKeys } from "./keys.js";

/** @import {Contact, Hand} from "../board/hands.js" */
/** @import {Point} from "../board/view.js" */
/** @import {Reading} from "./reading.js" */
/** @import {Mend} from "./types.js" */
/** @import {Viewer} from "./viewer.js" */

const TOOLS = {
  look: {
    label: "Look",
    picture: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
    guide: "What was read is highlighted. If any of it is wrong, choose a tool.",
  },
  dot: {
    label: "Dot",
    picture: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM12 8.5v7M8.5 12h7",
    guide: "Tap a dot that was missed, or a circled one that is not really there.",
  },
  owner: {
    label: "Owner",
    picture: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
    guide: "Tap a circled dot to give it to the other player.",
  },
  line: {
    label: "Line",
    picture: "M4 20l1-4L16 5l3 3L8 19ZM14 7l3 3",
    guide: "Draw over a line that was missed, or across a gap. Zoom in for fine work.",
  },
  rub: {
    label: "Rub out",
    picture: "M9 20l-5-5L14 5l6 6-9 9ZM9 10l6 6M11 20h9",
    guide: "Rub over ink that is no part of the game. Zoom in for a finer rubber.",
  },
  keep: {
    label: "Crop",
    picture: "M7 2v15h15M2 7h15v15",
    guide: "Draw a wide ring round the game, to leave out all the rest.",
  },
};
const UNDO = "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4";

/** On the screen. */
const RUBBER_PIXELS = 14;
const STEP_PIXELS = 2;
/** The studio's limits, in the photo's pixels. */
const MOST_POINTS = 1000;
const NARROWEST = 2;
const WIDEST = 100;

/** @type {(at: Point) => Point} */
const rounded = ([x, y]) => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

/** A slip of the finger must not crop the whole game away. @type {(points: Point[], dotRadius: number) => boolean} */
function isRing(points, dotRadius) {
  const reach = Math.max(...points.map((point) => distance(point, points[0])));
  return reach > 4 * dotRadius && distance(points[0], last(points)) < reach / 2;
}

/**
 * The mends after a tap with the tool for dots or owners.
 * @param {Reading} reading
 * @param {string} tool
 * @param {Point} at
 * @param {number} reach
 * @returns {Mend[] | undefined}
 */
function afterTap({ mends, games }, tool, at, reach) {
  /** @type {<T extends {points: Point[]}>(things: T[]) => T | undefined} */
  const nearest = (things) =>
    things
      .filter(({ points }) => points.length === 1 && distance(points[0], at) < reach)
      .sort((one, other) => distance(one.points[0], at) - distance(other.points[0], at))[0];
  const dots = games.flatMap(({ marks }) => marks);
  if (tool === "owner") {
    const dot = nearest(dots);
    return dot && [...mends, { kind: "owner", points: dot.points }];
  }
  const earlier = nearest(mends.filter(({ kind }) => kind === "dot" || kind === "no-dot"));
  if (earlier) return mends.filter((mend) => mend !== earlier);
  const dot = nearest(dots);
  return [...mends, dot ? { kind: "no-dot", points: dot.points } : { kind: "dot", points: [at] }];
}

/**
 * @param {Viewer} viewer
 * @param {Reading} reading
 * @param {() => string} tool
 * @param {(mends: Mend[]) => void} change
 * @returns {Hand}
 */
function handFor(viewer, reading, tool, change) {
  const loupe = new Loupe(viewer);
  const placeOf = (/** @type {Contact} */ { at }) => rounded(viewer.toPhoto(at));
  /** @type {Mend | undefined} */
  let stroke;
  /** Where the photo is held, while it is dragged about. @type {Point} */
  let grip = [0, 0];

  function cancel() {
    stroke = undefined;
    viewer.showDrawing();
    loupe.show(null);
  }

  return {
    cancel,
    press(touch) {
      const kind = tool();
      // Any wider than a dot, and it would take the neighbouring lines too.
      const wanted = Math.min(RUBBER_PIXELS * viewer.pixel, viewer.dotRadius);
      const width = clamp(Math.round(wanted), NARROWEST, WIDEST);
      grip = touch.at;
      if (kind === "line" || kind === "keep") stroke = { kind, points: [placeOf(touch)] };
      if (kind === "rub") stroke = { kind, points: [placeOf(touch)], width };
      viewer.showDrawing(stroke);
    },
    drag(touch) {
      if (!stroke) return viewer.camera.move(1, viewer.toWindow(grip), viewer.toWindow(touch.at));
      const { points } = stroke;
      const isFar = distance(last(points), placeOf(touch)) > STEP_PIXELS * viewer.pixel;
      if (isFar && points.length < MOST_POINTS) points.push(placeOf(touch));
      viewer.showDrawing(stroke);
      loupe.show(touch.finger ? touch.at : null);
    },
    lift() {
      if (stroke?.kind === "keep" && !isRing(stroke.points, viewer.dotRadius))
        notify("Go all the way round the game.");
      else if (stroke) change([...reading.mends, stroke]);
      cancel();
    },
    tap(touch) {
      const kind = tool();
      if (kind === "rub" && stroke) change([...reading.mends, stroke]);
      cancel();
      if (kind !== "dot" && kind !== "owner") return;
      const slack = (touch.snap / touch.pixel) * viewer.pixel * (kind === "dot" ? 0.5 : 1);
      const mends = afterTap(reading, kind, placeOf(touch), Math.max(viewer.dotRadius, slack));
      if (mends) change(mends);
      else notify("There is no circled dot there.");
    },
  };
}

/**
 * @param {Viewer} viewer
 * @param {Reading} reading
 * @param {() => void} onMend
 * @param {AbortSignal} signal
 */
export function createTools(viewer, reading, onMend, signal) {
  const guide = h("p", { class: "hint photo-guide", "aria-live": "polite" });
  const undo = set(button([icon(UNDO), "Undo"], takeBack, "plain"), { title: "Ctrl+Z" });
  const choices = Object.entries(TOOLS).map(([name, { label, picture }]) =>
    set(
      button([icon(picture), label], () => choose(name), "plain"),
      { "data-tool": name },
    ),
  );
  const tool = () => viewer.element.dataset.tool ?? "look";

  /** @param {string} name */
  function choose(name) {
    viewer.element.dataset.tool = name;
    guide.textContent = TOOLS[/** @type {keyof TOOLS} */ (name)].guide;
    for (const each of choices) set(each, { "aria-pressed": String(each.dataset.tool === name) });
  }

  function takeBack() {
    const before = reading.earlier.pop();
    if (!before) return;
    reading.mends = before;
    onMend();
  }

  /** @param {Mend[]} mends */
  function change(mends) {
    reading.earlier.push(reading.mends);
    reading.mends = mends;
    onMend();
  }

  const hand = handFor(viewer, reading, tool, change);
  followHands(viewer, hand);
  followKeys(viewer, hand, () => ["line", "rub", "keep"].includes(tool()));
  addEventListener(
    "keydown",
    ({ key, ctrlKey, metaKey, target }) => {
      if (key === "z" && (ctrlKey || metaKey) && !(target instanceof HTMLInputElement)) takeBack();
    },
    { signal },
  );
  choose("look");
  const bar = h("div", { class: "photo-tools", role: "group", "aria-label": "Mending" });
  bar.append(...choices, undo);
  return {
    elements: [bar, guide],
    refresh() {
      const hasOwners = reading.games.some((game) => game.has_owners);
      // Such a game has a printed board, which is found whatever lies round it.
      const needless = hasOwners ? "keep" : "owner";
      if (tool() === needless) choose("look");
      for (const each of choices) each.hidden = each.dataset.tool === needless;
      undo.disabled = reading.earlier.length === 0;
    },
  };
}
