// What the projector shows: the code, the boards, the findings or the standings. Every device that
// runs the class shows the same page, and any of them can turn it.
import { button, fill, h, icon, set } from "../shell/dom.js";
import { findings } from "./findings.js";
import { invitation } from "./invitation.js";
import { describeBoard, halves, refill, styled } from "./parts.js";
import { Tiles } from "./tiles.js";

/** @import {Classroom} from "./classroom.js" */
/** @import {Standing, TeachersReport} from "./types.js" */

const PAGES = { code: "Code", boards: "Boards", findings: "Findings", standings: "Standings" };
const CORNERS = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5";
const MOST_ROWS = 12;

/** @param {TeachersReport} report */
function pageOf({ showing: { page = "" }, round }) {
  if (Object.hasOwn(PAGES, page)) return page;
  return round > 0 ? "boards" : "code";
}

/** @param {string} words */
const nothingYet = (words) => h("p", { class: "wall-empty" }, words);

/** @param {Standing[]} standings */
function standingsList(standings) {
  const rows = standings.map(({ place, name, points, won, drawn, lost }) =>
    h(
      "li",
      { class: place === 1 && "leading" },
      h("span", { class: "quiet" }, place),
      h("bdi", {}, name),
      h(
        "small",
        { class: "quiet" },
        [won && `${won} won`, drawn && `${drawn} drawn`, lost && `${lost} lost`]
          .filter(Boolean)
          .join(", "),
      ),
      h("b", {}, String(points).replace(/^0?\.5|\.5/, "½")),
    ),
  );
  const columns = Math.min(Math.ceil(rows.length / MOST_ROWS), 4);
  return styled(h("ol", { class: "wall-standings" }, rows), {
    columns,
    rows: Math.ceil(rows.length / columns),
  });
}

/** @param {HTMLElement} element */
function fullScreenButton(element) {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen();
  return (
    document.fullscreenEnabled &&
    set(button(icon(CORNERS), toggle, "plain"), {
      "aria-label": "Full screen",
      title: "Full screen",
    })
  );
}

/**
 * @param {Classroom} classroom
 * @param {import("../play/catalogue.js").Game[]} games
 */
export function wall(classroom, games) {
  const tiles = new Tiles(classroom);
  const code = invitation(classroom);
  const [title, tabs, reminder, other, body] = [
    h("h2"),
    h("nav", { "aria-label": "The wall" }),
    h("p"),
    h("div", { class: "wall-page" }),
    h("div", { class: "wall-body", tabindex: 0 }),
  ];
  const element = h("section", { class: "wall", "aria-label": "The wall" });
  fill(
    element,
    h(
      "div",
      { class: "wall-frame" },
      h("header", {}, title, reminder, tabs, fullScreenButton(element)),
      body,
    ),
  );

  /** @param {string} page */
  function content(page) {
    const { report } = classroom;
    if (page === "code") return code.refresh();
    if (page === "boards" && report.round > 0) return tiles.refresh();
    const bounds = !!report.showing.bounds;
    refill(other, [page, bounds, report.findings, report.standings], () => {
      if (page === "boards")
        return nothingYet("Every board will appear here when the first round starts.");
      if (report.findings.length === 0) return nothingYet("This fills in as games finish.");
      return page === "findings"
        ? findings(report.findings, bounds, () => classroom.show({ page, bounds: !bounds }))
        : standingsList(report.standings);
    });
    return other;
  }

  function refresh() {
    const { report, online } = classroom;
    const page = pageOf(report);
    title.textContent =
      page === "code" || !report.round
        ? describeBoard(games, report.settings)
        : `Round ${report.round}${report.playing ? "" : " is over"}`;
    const invites = page !== "code" && report.code && !report.locked;
    fill(
      reminder,
      online
        ? invites && ["Code ", h("b", {}, halves(report.code ?? ""))]
        : h("b", { class: "first", role: "alert" }, "The studio is not answering"),
    );
    refill(tabs, page, () =>
      Object.entries(PAGES).map(([name, label]) =>
        set(
          button(label, () => classroom.show({ page: name }), "plain"),
          { "aria-pressed": String(name === page), "data-key": name },
        ),
      ),
    );
    const shown = content(page);
    if (body.firstChild !== shown) fill(body, shown);
  }
  classroom.addEventListener("change", refresh);
  refresh();
  return element;
}
