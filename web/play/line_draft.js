// The gesture of one line from a vertex to a vertex, with the new vertex on it.
/** @import {Contact} from "../board/hands.js" */
/** @import {Point} from "../board/view.js" */
/** @import {Draft, Easel} from "./trail.js" */
import { distance, nearestOn } from "../board/geometry.js";
import { armToward, hubOf, isAmongArms, threshold } from "./arms.js";
import { rounded, Trail, vertexNear } from "./trail.js";

/**
 * @param {Easel} easel
 * @returns {Draft}
 */
export function lineDraft({ view, words, finish }) {
  /** @type {number[]} the vertices at its ends, so far */
  let ends = [];
  /** @type {Trail | null} while it is being drawn, or paused */
  let trail = null;
  /** @type {Point[] | null} once it is whole */
  let line = null;
  /** @type {Point | null} where its new vertex has been moved to */
  let moved = null;
  /** @type {{touch: Contact, does: "start" | "draw" | "slide" | "nothing"} | null} */
  let hand = null;

  function clear() {
    ends = [];
    trail = line = moved = null;
  }

  /** @param {Contact} touch */
  function intent(touch) {
    const vertex = vertexNear(view, touch);
    const gap = vertex === null ? touch.snap : distance(view.vertices[vertex].at, touch.at);
    if (trail && distance(trail.tip, touch.at) <= gap) return "draw";
    if (line && distance(nearestOn(line, touch.at), touch.at) < 0.6 * gap) return "slide";
    if (vertex !== null) return "start";
    return trail ? "draw" : "nothing";
  }

  /** Where the line would end, were the hand lifted. @param {Contact} touch */
  function target(touch) {
    const near = vertexNear(view, touch);
    if (near === null || !trail) return null;
    const entry = trail.points.findLast((point) => !isAmongArms(view, near, point));
    const vertex = entry ? armToward(view, near, entry) : near;
    const isNew =
      vertex !== ends[0] && (entry || view.vertices[near].hub !== view.vertices[ends[0]].hub);
    return isNew || trail.hasLeft(touch.snap) ? vertex : null;
  }

  /** @param {number} vertex @param {Contact} touch */
  function start(vertex, touch) {
    clear();
    ends = [vertex];
    trail = new Trail(view, threshold(view, vertex), touch);
  }

  /**
   * The arm is not settled until the hand has left it, which a quick one does in a single step.
   * @param {Contact} before
   * @param {Contact} touch
   */
  function extend(before, touch) {
    const isNear = isAmongArms(view, ends[0], touch.at);
    if (trail?.points.length !== 1) return trail?.add(touch);
    if (isNear || isAmongArms(view, ends[0], before.at, 0.5))
      start(armToward(view, ends[0], touch.at), isNear ? touch : before);
    if (!isNear) trail.add(touch);
  }

  /** @param {Contact} touch */
  function drag(touch) {
    if (!hand) return;
    if (hand.does === "start") {
      start(vertexNear(view, hand.touch) ?? 0, hand.touch);
      hand.does = "draw";
    }
    if (hand.does === "draw") extend(hand.touch, touch);
    hand.touch = touch;
    if (hand.does === "slide" && line) moved = rounded(nearestOn(line, touch.at));
  }

  /** @param {Contact} touch */
  function lift(touch) {
    drag(touch);
    const does = hand?.does;
    hand = null;
    if (does === "slide") finish(true);
    if (does !== "draw" || !trail) return;
    const end = target(touch);
    trail.pause();
    if (end === null) return;
    ends.push(end);
    while (trail.points.length > 1 && isAmongArms(view, end, trail.tip)) trail.points.pop();
    const drawn = trail.endedAt(threshold(view, end), touch);
    line = [...hubOf(view, ends[0]), ...drawn, ...hubOf(view, end)];
    trail = null;
    finish(touch.finger);
  }

  /** @param {number} vertex */
  function pick(vertex, finger = false) {
    if (trail || ends.length > 1) clear();
    if (ends[0] === vertex && view.vertices[vertex].part === "tip") return clear();
    ends.push(vertex);
    if (ends.length > 1) finish(finger);
  }

  /** @param {Contact} touch */
  function tap(touch) {
    if (hand?.does === "start" && trail) hand.does = "draw";
    if (hand?.does === "draw" || hand?.does === "slide") return lift(touch);
    const vertex = hand?.does === "start" ? vertexNear(view, hand.touch) : null;
    hand = null;
    if (vertex !== null) pick(vertex, touch.finger);
    else if (!line) clear();
  }

  function sketch() {
    const drawing = hand?.does === "draw" && trail;
    const end = drawing && hand ? target(hand.touch) : null;
    const pressed = hand?.does === "start" ? vertexNear(view, hand.touch) : null;
    return {
      lines: line ? [line] : trail ? [trail.points] : [],
      chosen: [...ends, end, pressed].filter((vertex) => vertex !== null),
      tip: trail && !drawing ? trail.tip : null,
      jewel: moved,
      loupe: hand?.touch.finger && (drawing || hand.does === "slide") ? hand.touch.at : null,
    };
  }

  return {
    press(touch) {
      hand = { touch, does: intent(touch) };
    },
    cancel() {
      if (hand?.does === "draw" && !trail?.cancel()) clear();
      hand = null;
    },
    drag,
    lift,
    tap,
    pick,
    sketch,
    back: clear,
    isEmpty: () => ends.length === 0,
    move: () => line && { stroke: line, ...(moved && { [view.mark]: moved }) },
    aim: () => (ends.length > 1 ? { ends } : null),
    prompt: () => (trail ? words.paused : ends.length === 1 ? words.picked : words.start),
  };
}
