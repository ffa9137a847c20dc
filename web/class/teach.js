// The teacher's screens: #/teach/ID has the wall and the controls, and #/teach/ID/wall the wall
// alone, for a projector. Neither ever shows a key.
import { allGames } from "../play/catalogue.js";
import { api } from "../shell/api.js";
import { fill, h, setTitle, useStyles } from "../shell/dom.js";
import { hostKey } from "../shell/kept.js";
import { follow } from "../shell/stream.js";
import { Classroom } from "./classroom.js";
import { desk } from "./desk.js";
import { isShutOut, rememberRoom, roomKey } from "./keys.js";
import { halves, showFarewell } from "./parts.js";
import { wall } from "./wall.js";

/** @param {HTMLElement} root */
const showGone = (root) =>
  showFarewell(
    root,
    "This class is not open here",
    "It has been deleted, or this device does not run it. To add a device, join with the class’s code and choose “I am the teacher”. If no device runs it now, whoever started the studio can open it under Class and give you a link.",
  );

/**
 * Shows this device's number until another, which runs the class, has typed it.
 * @param {import("../main.js").Visit} visit
 * @param {import("./types.js").KnockersReport} knock
 * @returns {Promise<any>} the teacher's report
 */
function awaitTrust({ root, signal }, { id, number }) {
  const words =
    "On the device that runs the class, press “Another device” and type this number. Pupils may see it: it is of no use to them.";
  fill(
    root,
    h(
      "div",
      { class: "page class-door" },
      h("h1", {}, "Run the class from here too"),
      h("p", { class: "lead" }, words),
      h("p", { class: "class-number" }, halves(number)),
    ),
  );
  const waiting = new AbortController();
  const key = roomKey("teaching", id);
  signal.addEventListener("abort", () => waiting.abort());
  return new Promise((trusted, refused) => {
    const path = `rooms/${id}`;
    /** A teacher's event has no `role`. @param {{role?: string}} news */
    const onState = (news) => news.role !== "knocking" && trusted(api(path, { key }));
    follow(path, {
      key,
      signal: waiting.signal,
      onState,
      onError: (error) => isShutOut(error) && refused(error),
    });
  }).finally(() => waiting.abort());
}

/** The host can have a new key to any class. @param {string} id */
async function recover(id) {
  const { key, ...report } = await api(`rooms/${encodeURIComponent(id)}/key`, {
    body: {},
    key: hostKey(),
  });
  rememberRoom("teaching", id, key);
  return report;
}

/** A spare link holds a key after its "#", which is kept only if it works. @param {import("../main.js").Visit} visit */
async function firstReport(visit) {
  const id = visit.path[1] ?? "";
  const spare = visit.query.get("key");
  if (spare) history.replaceState(null, "", `#/teach/${id}`);
  const report = await api(`rooms/${encodeURIComponent(id)}`, {
    key: spare ?? roomKey("teaching", id),
  }).catch((error) => {
    if (!isShutOut(error) || spare || !hostKey()) throw error;
    return recover(id);
  });
  if (spare && report.role === "teacher") rememberRoom("teaching", id, spare);
  return report.role === "knocking" && !spare ? awaitTrust(visit, report) : report;
}

/** @param {import("../main.js").Visit} visit */
export async function mount(visit) {
  const { root, path, signal } = visit;
  const [games] = await Promise.all([allGames(), ...["board", "class", "wall"].map(useStyles)]);
  const report = await firstReport(visit).catch((error) => {
    if (!isShutOut(error)) throw error;
  });
  if (signal.aborted) return;
  if (report?.role !== "teacher") return showGone(root);
  const classroom = new Classroom(report, signal);
  const isProjector = path[2] === "wall";
  classroom.addEventListener("gone", () => showGone(root));
  setTitle(isProjector ? "The class’s wall" : "Your class");
  fill(
    root,
    isProjector
      ? h("div", { class: "class-projector" }, wall(classroom, games))
      : h("div", { class: "class-room" }, desk(classroom, games), wall(classroom, games)),
  );
}
