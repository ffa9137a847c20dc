// Lights up the line, region or vertex under a mouse or a finger, and says what it is.
/** @import {Board} from "./board.js" */

/**
 * @param {Board} board
 * @param {(title: string) => void} say
 */
export function noticeParts({ element }, say) {
  /** @param {Element | null} under */
  function notice(under) {
    const part = under?.closest("[data-title]");
    if (part?.classList.contains("noticed")) return;
    element.querySelector(".noticed")?.classList.remove("noticed");
    part?.classList.add("noticed");
    say(part?.getAttribute("data-title") ?? "");
  }

  // A finger is noticed only when it taps, so that no stroke begins with a repaint of the glass.
  element.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "touch" && event.target !== element)
      notice(/** @type {Element} */ (event.target));
  });
  element.addEventListener(
    "pointerleave",
    (event) => event.pointerType !== "touch" && notice(null),
  );
  element.addEventListener("click", (event) =>
    notice(document.elementFromPoint(event.clientX, event.clientY)),
  );
  element.addEventListener("fit", () => notice(null));
}
