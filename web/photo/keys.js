// The keyboard moves the photo under a sight in the middle of the viewer, and presses there.
import { set } from "../shell/dom.js";

/** @import {Hand} from "../board/hands.js" */
/** @import {Viewer} from "./viewer.js" */

export const ZOOM_STEP = 1.6;
const STEP_PIXELS = 8;
const STRIDE_PIXELS = 60;

/** @type {Record<string, [factor: number, across: number, down: number]>} */
const MOVES = {
  "+": [ZOOM_STEP, 0, 0],
  "=": [ZOOM_STEP, 0, 0],
  "-": [1 / ZOOM_STEP, 0, 0],
  ArrowLeft: [1, 1, 0],
  ArrowRight: [1, -1, 0],
  ArrowUp: [1, 0, 1],
  ArrowDown: [1, 0, -1],
};

/**
 * @param {Viewer} viewer
 * @param {Hand} hand
 * @param {() => boolean} drawsStrokes whether a press puts the pen down, until the next one
 */
export function followKeys({ element, camera }, hand, drawsStrokes) {
  let isDown = false;

  function sight() {
    const { left, top, width } = element.getBoundingClientRect();
    const { pixel } = camera;
    const at = camera.toBoard([left + width / 2, top + width / 2]);
    return { at, pixel, snap: 2 * STEP_PIXELS * pixel, finger: false };
  }

  function press() {
    if (isDown) hand.lift(sight());
    else if (drawsStrokes()) hand.press(sight());
    else hand.tap(sight());
    isDown = !isDown && drawsStrokes();
  }

  function cancel() {
    if (isDown) hand.cancel();
    isDown = false;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(MOVES, key)) {
      const [factor, across, down] = MOVES[key];
      const pixels = event.shiftKey ? STRIDE_PIXELS : STEP_PIXELS;
      camera.move(factor);
      camera.move(1, [0, 0], [across * pixels, down * pixels]);
      if (isDown) hand.drag(sight());
    } else if (key === "Enter" || key === " ") press();
    else if (key === "Escape") cancel();
    else return;
    event.preventDefault();
  }

  set(element, {
    tabindex: 0,
    role: "application",
    "aria-label": "The photo. Arrows move it, plus and minus zoom, and Enter uses the tool.",
    onkeydown,
    onblur: cancel,
  });
}
