// The page as it will be printed, or the start of a text.
import { button, fill, h, icon, openDialog, set } from "../shell/dom.js";
import { showPicture } from "./jobs.js";

/** @import {Children} from "../shell/dom.js" */
/** @import {Docket, Form} from "./types.js" */

const LONGEST_TEXT_BYTES = 64_000;

/**
 * @param {Form} form
 * @param {(page: number) => void} turnTo
 */
export function createPreview(form, turnTo) {
  const image = h("img", { alt: "A preview of the page" });
  const sheet = set(button(image, enlarge), {
    class: "sheet",
    "aria-label": "Look closer",
    title: "Look closer",
  });
  const stage = h("div", { class: "proof" });
  const notes = h("div", { class: "messages", "aria-live": "polite" });
  const number = h("input", { inputmode: "numeric", "aria-label": "Page" });
  number.addEventListener("change", () => turnTo(parseInt(number.value) || 1));
  const total = h("span");
  const size = h("span", { class: "hint" });
  let page = 1;
  const back = set(
    button(icon("M15 5l-7 7 7 7"), () => turnTo(Math.max(1, --page)), "plain"),
    { "aria-label": "Page before" },
  );
  const on = set(
    button(icon("M9 5l7 7-7 7"), () => turnTo(++page), "plain"),
    { "aria-label": "Next page" },
  );
  const pager = h("div", { class: "pager", hidden: true }, back, "Page", number, total, on);
  const element = h(
    "section",
    { class: "preview", "aria-label": "Preview" },
    notes,
    stage,
    h("div", { class: "under" }, pager, size),
  );

  function enlarge() {
    const close = button("Close", () => dialog.close(), "primary");
    const lens = h(
      "div",
      { tabindex: 0, role: "region", "aria-label": "The page" },
      image.cloneNode(),
    );
    const dialog = openDialog(form.title, close, lens);
    dialog.classList.add("lens");
  }

  /** @param {Children} content */
  function setStage(content) {
    pager.hidden = true;
    size.textContent = "";
    if (stage.firstChild !== content) fill(stage, content);
    set(stage, { "aria-busy": null, class: "proof" });
  }

  return {
    element,
    notes,
    /** In pixels of the screen. */
    width: () =>
      Math.round(Math.min(stage.clientWidth || 600, 640) * Math.min(devicePixelRatio, 2)),
    busy: () => set(stage, { "aria-busy": "true" }),

    /**
     * @param {string} words
     * @param {string[]} pictures
     */
    explain(words, pictures) {
      const samples = pictures.map((name) => h("img", { src: `api/pictures/${name}`, alt: "" }));
      setStage(
        h(
          "div",
          { class: "waiting" },
          samples.length > 0 && h("div", { class: "fan" }, samples),
          h("p", {}, words),
        ),
      );
    },

    /** Adds to an explanation, if one is showing. @param {Element} figure */
    illustrate(figure) {
      stage.querySelector(".waiting")?.prepend(figure.cloneNode(true));
    },

    /** @param {Docket} docket */
    async show({ file, page: shown, pages, more, width_mm: width, height_mm: height }) {
      if (!file) return;
      if (!file.type.startsWith("image/")) {
        const text = await file.slice(0, LONGEST_TEXT_BYTES).text();
        setStage(
          h(
            "pre",
            { class: "output", tabindex: 0, role: "region", "aria-label": "The result" },
            text,
          ),
        );
        size.textContent =
          more || file.size > LONGEST_TEXT_BYTES
            ? "This is only the start. The download has it all."
            : "";
        return;
      }
      showPicture(image, file);
      stage.style.setProperty("--shape", String(width / height));
      setStage(sheet);
      page = shown;
      pager.hidden = pages === 1;
      number.value = String(page);
      total.textContent = more ? `of ${pages} or more` : `of ${pages}`;
      back.disabled = page === 1;
      on.disabled = page === pages;
      size.textContent = `${Math.round(width)} × ${Math.round(height)} mm`;
    },
  };
}
