// The things that can be made, each as a link with its picture.
import { h } from "../shell/dom.js";

/** @import {Cover} from "./types.js" */

/**
 * A folder is shown as one page from each shelf.
 * @param {Cover[]} forms
 */
export function folderPictures(forms) {
  const byShelf = new Map(
    forms
      .filter(({ picture }) => picture)
      .reverse()
      .map(({ group, picture }) => [group, picture ?? ""]),
  );
  return [...byShelf.values()];
}

/**
 * @param {Cover} form
 * @param {Cover[]} forms
 */
export function cover({ name, title, lead, picture, is_folder: isFolder }, forms) {
  const pictures = isFolder ? folderPictures(forms) : picture ? [picture] : [];
  const images = pictures.map((each) =>
    h("img", { loading: "lazy", src: `api/pictures/${each}`, alt: "" }),
  );
  return h(
    "a",
    { class: images.length > 0 ? "cover" : "cover card", href: `#/print/${name}` },
    images.length > 0 && h("div", { class: "fan" }, images),
    h("h3", {}, title),
    h("p", { class: "hint" }, lead),
  );
}
