// #/print lists everything that can be made, and #/print/COMMAND is the form for one.
import { api } from "../shell/api.js";
import { fill, h, setTitle, useStyles } from "../shell/dom.js";
import { cover } from "./covers.js";

/** @import {Cover} from "./types.js" */

const SHELVES = {
  "to-play": "To play on paper",
  played: "From a game you played",
  class: "For a class or club",
  tools: "For the curious",
};

/** @param {import("../main.js").Visit} visit */
export async function mount(visit) {
  if (visit.path[1]) {
    const [{ mountForm }] = await Promise.all([
      import("./form.js"),
      useStyles("covers"),
      useStyles("form"),
      useStyles("inputs"),
    ]);
    await mountForm(visit);
    return;
  }
  /** @type {[{forms: Cover[]}, unknown]} */
  const [{ forms }] = await Promise.all([api("forms"), useStyles("covers")]);
  const shelves = Object.entries(SHELVES).map(([name, title]) => {
    const covers = forms.filter(({ group }) => group === name).map((form) => cover(form, forms));
    return h(
      "section",
      { class: `shelf for-${name}` },
      h("h2", {}, title),
      h("div", { class: "covers" }, covers),
    );
  });
  setTitle("Print");
  fill(
    visit.root,
    h(
      "div",
      { class: "page" },
      h("h1", {}, "What would you like to print?"),
      h("div", { class: "shelves" }, shelves),
    ),
  );
}
