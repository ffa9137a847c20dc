// The wall's first page: how to join, and who has.
import { button, fill, h } from "../shell/dom.js";
import { linkTo, qrImage } from "../shell/share.js";
import { counted, halves, refill } from "./parts.js";

/** Past these, the names are set smaller. */
const CROWDS = [12, 36];

/** It may break before a dot, a port or a path. @param {string} link */
const addressOf = (link) =>
  linkTo(link, ".")
    .replace(/^http:\/\/|\/$/g, "")
    .match(/(^\w+:\/\/)?[.:/]*[^.:/]+/g)
    ?.flatMap((part) => [h("wbr"), part]);

/** @param {import("./classroom.js").Classroom} classroom */
export function invitation(classroom) {
  const how = h("div", { class: "wall-how" });
  const who = h("div", { class: "wall-who" });
  const element = h("div", { class: "wall-invitation" }, how, who);

  /** @param {{id: string, link: string, code: string | null, locked: boolean}} door */
  function directions({ id, link, code, locked }) {
    if (!code)
      return h(
        "div",
        {},
        h("p", { class: "wall-step" }, "The code has expired."),
        button("Show a new code", () => classroom.tell("code"), "primary"),
      );
    const steps = h(
      "div",
      {},
      h("p", { class: "wall-step" }, "Go to ", h("b", {}, addressOf(link))),
      h("p", { class: "wall-step" }, "Press ", h("b", {}, "Class"), ", and type"),
      h("p", { class: "wall-code" }, halves(code)),
      locked &&
        h("p", { class: "message" }, "The class is locked, so this is only for getting back in."),
    );
    const picture = h("div", { class: "wall-qr" });
    qrImage(linkTo(link, `#/join/${id}/${code}`)).then(
      (image) => fill(picture, image),
      () => picture.remove(),
    );
    return [steps, picture];
  }

  /** @param {string[]} names */
  const register = (names) => [
    h(
      "h3",
      {},
      names.length > 0 ? `${counted(names.length, "pupil")} here` : "Names appear here as you join",
    ),
    h(
      "ul",
      { "data-crowd": CROWDS.filter((most) => names.length > most).length },
      names.map((name) => h("li", { dir: "auto" }, name)),
    ),
  ];

  return {
    refresh() {
      const { id, link, code, locked, pupils } = classroom.report;
      refill(how, { id, link, code, locked }, directions);
      refill(
        who,
        pupils.filter(({ left }) => !left).map(({ name }) => name),
        register,
      );
      return element;
    },
  };
}
