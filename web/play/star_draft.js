// The gesture of a new vertex, and then a strand from it to each of several on the rim.
/** @import {Contact} from "../board/hands.js" */
/** @import {Point} from "../board/view.js" */
/** @import {Draft, Easel} from "./trail.js" */
import { chaikin, covers, distance } from "../board/geometry.js";
import { outlines } from "../board/view.js";
import { onBoard, rounded, Trail, vertexNear } from "./trail.js";

/** @typedef {{to: number, points?: Point[], form?: {via: Point[]} | {path: Point[]}}} Strand */

/**
 * @param {Easel} easel
 * @returns {Draft}
 */
export function starDraft({ view, words, tokens, finish }) {
  /** @type {Point | null} without one, strands are only the ends that were picked */
  let node = null;
  /** @type {Strand[]} */
  let strands = [];
  /** @type {Point[]} */
  let waypoints = [];
  /** @type {Trail | null} */
  let trail = null;
  /** @type {{touch: Contact, dragging: boolean} | null} */
  let hand = null;

  /** @param {Point | null} at */
  const regionAt = (at) => view.regions.find((region) => at && covers(outlines(view, region), at));
  const isEnough = () => tokens()?.includes(strands.length) ?? strands.length > 1;

  /** @param {Strand} strand @param {boolean} finger */
  function add(strand, finger) {
    const most = Math.max(...(tokens() ?? [Infinity]));
    strands = [...strands.filter(({ to }) => to !== strand.to).slice(0, most - 1), strand];
    waypoints = [];
    trail = null;
    if (strands.length === most) finish(finger);
  }

  /** @param {number} to @param {Contact} touch */
  function endTrail(to, touch) {
    const points = trail?.endedAt(view.vertices[to].at, touch) ?? [];
    add({ to, points, form: { path: points.slice(1, -1) } }, touch.finger);
  }

  /** Leads a strand through the waypoints, or takes one away. @param {number} to */
  function pick(to, finger = false) {
    if (!waypoints.length && strands.some((strand) => strand.to === to)) {
      strands = strands.filter((strand) => strand.to !== to);
    } else if (node) {
      add(
        {
          to,
          points: chaikin([node, ...waypoints, view.vertices[to].at]),
          form: { via: waypoints },
        },
        finger,
      );
    } else add({ to }, finger);
  }

  /** @param {Point} at */
  function place(at) {
    node = rounded(onBoard(view, at));
    strands = [];
    waypoints = [];
    trail = null;
  }

  /** @param {Contact} touch */
  function drag(touch) {
    if (!hand) return;
    const from = hand.touch;
    if (!hand.dragging) {
      if (!node || (!strands.length && !trail && distance(node, from.at) > from.snap))
        place(from.at);
      /** @type {(point: Point) => number} */
      const gap = (point) => distance(point, from.at);
      if (node && (!trail || gap(node) < Math.min(from.snap, gap(trail.tip))))
        trail = new Trail(view, node, from);
      waypoints = [];
    }
    hand = { touch, dragging: true };
    trail?.add(touch);
  }

  /** @param {Contact} touch */
  function lift(touch) {
    drag(touch);
    hand = null;
    trail?.pause();
    const to = vertexNear(view, touch);
    if (to !== null) endTrail(to, touch);
  }

  /** @param {Contact} touch */
  function tap(touch) {
    hand = null;
    const region = regionAt(touch.at);
    // On the glass a tap must be nearer, or nothing could be put close to the rim.
    const to = vertexNear(view, {
      ...touch,
      snap: touch.snap * (!region ? 1.8 : node ? 0.8 : 0.5),
    });
    if (to !== null) return trail ? endTrail(to, touch) : pick(to, touch.finger);
    if (!region) return;
    if (!node || (!strands.length && region !== regionAt(node))) place(touch.at);
    else if (distance(node, touch.at) < touch.snap / 2) {
      if (!strands.length && !waypoints.length) node = trail = null;
    } else if (trail) {
      trail.add(touch);
      trail.pause();
    } else waypoints.push(rounded(touch.at));
  }

  function back() {
    if (trail) trail = null;
    else if (!waypoints.pop() && !strands.pop()) node = null;
  }

  /** The rim's vertices that the node's region touches; or, with no node, some region of the picks. */
  function reachable() {
    const regions = node
      ? [regionAt(node)]
      : view.regions.filter(
          ({ vertices }) => strands.length && strands.every(({ to }) => vertices.includes(to)),
        );
    const touched = new Set(regions.flatMap((region) => region?.vertices ?? []));
    return [...touched].filter(
      (vertex) => view.vertices[vertex].name && !strands.some(({ to }) => to === vertex),
    );
  }

  function sketch() {
    const end = hand?.dragging ? vertexNear(view, hand.touch) : null;
    const lines = [
      ...strands.map(({ points }) => points),
      trail?.points,
      node && waypoints.length > 0 && chaikin([node, ...waypoints]),
    ];
    return {
      lines: lines.filter((line) => !!line),
      waypoints,
      jewel: node,
      tip: trail && !hand?.dragging ? trail.tip : null,
      offered: reachable(),
      chosen: [...strands.map(({ to }) => to), ...(end === null ? [] : [end])],
      loupe: hand?.dragging && hand.touch.finger ? hand.touch.at : null,
    };
  }

  function prompt() {
    const counts = [...new Set(tokens())].sort((a, b) => a - b);
    if (trail) return words.paused;
    if (waypoints.length) return words.waypoints;
    if (!node && !strands.length) return counts.length > 1 ? words.take : words.start;
    if (node && !strands.length && reachable().length < counts[0]) return words.cramped;
    const done = `${strands.length}${counts.length ? ` of ${counts.join(" or ")}` : " so far"}`;
    return (node ? words.strands : words.picked).replace("{done}", done);
  }

  return {
    press(touch) {
      hand = { touch, dragging: false };
    },
    cancel() {
      if (!trail?.cancel()) trail = null;
      hand = null;
    },
    drag,
    lift,
    tap,
    pick,
    back,
    sketch,
    prompt,
    isEmpty: () => !node && !strands.length,
    move: () =>
      node && isEnough()
        ? {
            node,
            strands: strands.map(({ to, form }) => ({ to: view.vertices[to].name, ...form })),
          }
        : null,
    aim: () =>
      isEnough() ? { ends: strands.map(({ to }) => to), region: regionAt(node)?.id } : null,
  };
}
