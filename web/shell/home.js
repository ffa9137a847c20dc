// The first page.
import { fill, h } from "./dom.js";

/** @param {import("../main.js").Visit} visit */
export function mount({ root }) {
  fill(root, h("div", { class: "page" }, h("h1", {}, "Every game leaves a window")));
}
