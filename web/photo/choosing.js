// Before there is a tracing: how to take the photo, the ways to give it, and its progress.
import { sentence } from "../shell/api.js";
import { button, h, icon, set, svg } from "../shell/dom.js";

/** @import {Message} from "../print/types.js" */

export const CAMERA = "M4 8h3l2-3h6l2 3h3v11H4ZM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7Z";

const ADVICE = [
  ["Get the whole sheet in.", "Lay it flat, and let it fill the picture. Any way up will do."],
  ["Find even light.", "Keep your own shadow off it, and the flash off too."],
  ["Photograph, then colour.", "Shading hides the lines."],
];

/**
 * A file input needs no permission and no HTTPS, which a live camera would. Asking for JPEG makes
 * an iPhone convert its HEIC.
 * @param {import("../shell/dom.js").Children} label
 * @param {(file: File) => void} take
 * @param {{camera?: boolean, look?: string}} [options]
 */
export function photoButton(label, take, { camera = false, look = "" } = {}) {
  const input = h("input", {
    type: "file",
    hidden: true,
    accept: "image/jpeg,image/png,image/webp",
    capture: camera && "environment",
  });
  input.addEventListener("change", () => {
    if (input.files?.length) take(input.files[0]);
    input.value = "";
  });
  return h(
    "span",
    { class: camera ? "photo-by-camera" : "photo-by-file" },
    button(label, () => input.click(), look),
    input,
  );
}

/** A sheet in a camera's frame. */
function illustration() {
  const dots = [
    [78, 62],
    [126, 76],
    [96, 112],
    [103, 56],
    [77, 92],
    [122, 104],
  ];
  return svg(
    "svg",
    { class: "photo-how", viewBox: "24 2 152 166", "aria-hidden": "true" },
    svg("path", {
      class: "photo-how-frame",
      d: "M32 32V10h22M146 10h22v22M168 138v22h-22M54 160H32v-22",
    }),
    svg(
      "g",
      { transform: "rotate(-4 100 85)" },
      svg("rect", { x: 50, y: 20, width: 100, height: 130, rx: 2 }),
      svg("path", {
        d: "M78 62q12-10 25-6t23 20M78 62q-7 16-1 30t19 20q15 3 26-8t4-28M103 56q-2 30-26 36M126 76q-24 8-30 36",
      }),
      dots.map(([cx, cy]) => svg("circle", { cx, cy, r: 3.2 })),
    ),
  );
}

/**
 * @param {(file: File) => void} take
 * @param {Message} [fault] of the last file
 * @param {() => void} [retry] if sending that again might help
 */
export function welcome(take, fault, retry) {
  const ways = h(
    "div",
    { class: "photo-ways" },
    photoButton([icon(CAMERA), "Take a photo"], take, { camera: true, look: "primary" }),
    photoButton("Choose a photo", take, { look: "primary" }),
    h("p", { class: "hint photo-by-mouse" }, "or drop or paste one here"),
  );
  const trouble =
    fault &&
    h(
      "div",
      { class: "message bad", role: "alert" },
      sentence(fault.message),
      retry && button("Try again", retry, "small"),
    );
  const advice = ADVICE.map(([rule, why]) => h("li", {}, h("strong", {}, rule), " ", why));
  return h(
    "div",
    { class: "page narrow photo-welcome" },
    h("h1", {}, "Read a game from paper"),
    h("p", { class: "lead" }, "Photograph a finished sheet, and get its window in your own lines."),
    trouble,
    h(
      "div",
      { class: "photo-start" },
      h("div", { class: "photo-drop" }, illustration(), ways),
      h("ul", { class: "photo-advice" }, advice),
    ),
    h(
      "p",
      { class: "hint" },
      "Play on ",
      h("a", { href: "#/print/board" }, "our boards"),
      ". Sprouts can be on any paper. The studio holds your photo only while you check it, and never saves it.",
    ),
  );
}

/**
 * @param {File} file
 * @param {() => void} cancel
 */
export function waiting(file, cancel) {
  const image = h("img", { src: URL.createObjectURL(file), alt: "" });
  for (const event of ["load", "error"])
    image.addEventListener(event, () => {
      URL.revokeObjectURL(image.src);
      image.hidden = event === "error";
    });
  const words = h("h1", { "aria-live": "polite" });
  const bar = h("progress", { "aria-label": "Progress" });

  /** @param {number} share of the file that has been sent */
  function show(share) {
    const doing = share < 1 ? "Sending the photo…" : "Following the lines…";
    if (words.textContent !== doing) words.textContent = doing;
    set(bar, { value: share < 1 && share });
  }

  show(0);
  const frame = h("div", { class: "photo-sweep" }, image);
  const element = h("div", { class: "page photo-waiting" }, words, frame, bar);
  element.append(button("Cancel", cancel));
  return { element, show };
}
