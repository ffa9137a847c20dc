// Turns a mouse, fingers and a pen into one stroke at a time, and into zooming.
/** @import {Board} from "./board.js" */
/** @import {Point} from "./view.js" */
import { between, distance } from "./geometry.js";

/**
 * @typedef {object} Contact
 * @property {Point} at on the board
 * @property {number} snap how near counts as on something, in the board's units
 * @property {number} pixel likewise, one pixel
 * @property {boolean} finger
 */

/**
 * A press ends as exactly one of a tap, a lift after some drags, or a cancel.
 * @typedef {object} Hand
 * @property {(touch: Contact) => void} press
 * @property {(touch: Contact) => void} drag
 * @property {(touch: Contact) => void} lift
 * @property {(touch: Contact) => void} tap
 * @property {() => void} cancel
 */

const SNAP_PIXELS = { finger: 24, fine: 16 };
const TAP_PIXELS = { finger: 9, fine: 4 };

/** @type {(event: MouseEvent) => Point} */
const clientPoint = (event) => [event.clientX, event.clientY];

/**
 * @param {Pick<Board, "element" | "camera">} board
 * @param {Hand} hand
 */
export function followHands({ element, camera }, hand) {
  /** @type {Map<number, Point>} the fingers on the glass, or a mouse that pans */
  const holds = new Map();
  /** @type {{id: number, start: Point, moved: boolean} | null} */
  let stroke = null;
  let penSeen = false;

  /** @type {(event: PointerEvent) => Contact} */
  const contact = (event) => {
    const finger = event.pointerType === "touch";
    const { pixel } = camera;
    return {
      at: camera.toBoard(clientPoint(event)),
      snap: pixel * SNAP_PIXELS[finger ? "finger" : "fine"],
      pixel,
      finger,
    };
  };

  function cancel() {
    if (stroke) hand.cancel();
    stroke = null;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    const finger = event.pointerType === "touch";
    if (event.pointerType === "pen") {
      penSeen = true;
      holds.clear();
      cancel();
    }
    if (finger && penSeen && stroke) return;
    element.setPointerCapture(event.pointerId);
    if (finger || event.button !== 0) holds.set(event.pointerId, clientPoint(event));
    if (holds.size > 1 || event.button !== 0) cancel();
    else if (!(finger && penSeen)) {
      stroke = { id: event.pointerId, start: clientPoint(event), moved: false };
      hand.press(contact(event));
    }
  }

  /** @param {PointerEvent} event */
  function pinch(event) {
    const was = holds.get(event.pointerId);
    if (!was) return;
    const now = clientPoint(event);
    const other = [...holds].find(([id]) => id !== event.pointerId)?.[1];
    holds.set(event.pointerId, now);
    if (other)
      camera.move(
        distance(now, other) / distance(was, other) || 1,
        between(was, other, 0.5),
        between(now, other, 0.5),
      );
    else if (event.pointerType === "mouse") camera.move(1, was, now);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    pinch(event);
    if (stroke?.id !== event.pointerId) return;
    const slack = TAP_PIXELS[event.pointerType === "touch" ? "finger" : "fine"];
    stroke.moved ||= distance(stroke.start, clientPoint(event)) > slack;
    if (!stroke.moved) return;
    element.classList.toggle("held", true);
    // A page on plain http:// is not given the points between frames.
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const step of steps.length ? steps : [event]) hand.drag(contact(step));
  }

  /** @param {PointerEvent} event */
  function up(event) {
    holds.delete(event.pointerId);
    element.classList.remove("held");
    if (stroke?.id !== event.pointerId) return;
    const { moved } = stroke;
    stroke = null;
    if (event.type === "pointercancel") hand.cancel();
    else hand[moved ? "lift" : "tap"](contact(event));
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl. @param {WheelEvent} event */
  function wheel(event) {
    if (!event.ctrlKey && camera.zoom === 1) return;
    event.preventDefault();
    const at = clientPoint(event);
    if (event.ctrlKey)
      camera.move(
        Math.exp((-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30)) / 100),
        at,
      );
    else camera.move(1, at, [at[0] - event.deltaX, at[1] - event.deltaY]);
  }

  element.classList.add("handled");
  element.addEventListener("pointerdown", down);
  element.addEventListener("pointermove", move);
  element.addEventListener("pointerup", up);
  element.addEventListener("pointercancel", up);
  element.addEventListener("wheel", wheel, { passive: false });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
