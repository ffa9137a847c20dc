// A box for a record's text, with numbered lines, which can mark a line and go to a column.
import { h } from "../shell/dom.js";

/** @param {import("../shell/dom.js").Attributes} attributes of its textarea */
export function createEditor(attributes) {
  const area = h("textarea", {
    ...attributes,
    wrap: "off",
    rows: 7,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const numbers = h("pre", { "aria-hidden": "true" });
  const element = h("div", { class: "editor" }, numbers, area);

  function renumber() {
    const count = area.value ? area.value.split("\n").length : 0;
    numbers.textContent = Array.from({ length: count }, (_, index) => index + 1).join("\n");
    numbers.scrollTop = area.scrollTop;
  }

  /** @param {number} line */
  function reveal(line) {
    area.scrollTop = (line - 3) * parseFloat(getComputedStyle(area).lineHeight);
  }

  area.addEventListener("input", renumber);
  area.addEventListener("scroll", () => (numbers.scrollTop = area.scrollTop));
  return {
    element,
    area,
    /** @param {string} text */
    show(text) {
      if (area.value !== text) area.value = text;
      renumber();
    },
    /** @param {number} line from 1, or 0 for none */
    mark(line) {
      element.style.setProperty("--line", String(line - 1));
      element.classList.toggle("marked", line > 0);
      if (line > 0 && document.activeElement !== area) reveal(line);
    },
    /**
     * @param {number} line
     * @param {number} column in characters, from 1
     */
    goTo(line, column) {
      const lines = area.value.split("\n");
      const before = [
        ...lines.slice(0, line - 1),
        [...(lines[line - 1] ?? "")].slice(0, column - 1).join(""),
      ];
      const start = before.join("\n").length;
      area.focus();
      area.setSelectionRange(
        start,
        start + (/^[\p{L}\d]*/u.exec(area.value.slice(start))?.[0].length ?? 0),
      );
      reveal(line);
    },
  };
}
