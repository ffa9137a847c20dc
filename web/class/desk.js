// The teacher's controls: the round, the pupils, and the class as a whole.
import { api, sentence } from "../shell/api.js";
import { ask, button, h, notify, openDialog, set } from "../shell/dom.js";
import { linkTo } from "../shell/share.js";
import { downloadDialog } from "./download.js";
import { forgetRoom } from "./keys.js";
import { refill, sendingForm, submitButton, textField } from "./parts.js";
import { register } from "./register.js";
import { roundControls } from "./round.js";

/** @import {Classroom} from "./classroom.js" */

/** A plain http:// page has no `navigator.clipboard`. @param {string} text */
function copyUnseen(text) {
  const input = h("input", { class: "unseen", readonly: true, value: text });
  (document.querySelector("dialog") ?? document.body).append(input);
  input.select();
  const isCopied = document.execCommand("copy");
  input.remove();
  return isCopied;
}

/** The link is never shown, as the screen may be on the projector. @param {Classroom} classroom */
function copySpareLink({ report: { id, link }, key }) {
  return copyUnseen(linkTo(link, `#/teach/${id}?key=${key}`))
    ? "Copied. Paste it into a note or an email to yourself: whoever opens it runs the class."
    : "This browser would not copy it.";
}

/** @param {Classroom} classroom */
function devicesDialog(classroom) {
  const { devices } = classroom.report;
  const { input, field } = textField("The number that it shows", {
    id: "device-number",
    inputmode: "numeric",
  });
  const form = sendingForm(
    [field],
    [submitButton("Add the device"), button("Close", () => dialog.close())],
    async () => {
      await classroom.order("trust", { number: Number(input.value.replace(/\D/g, "")) });
      dialog.close();
      notify("That device now runs the class too.");
    },
  );
  const said = h("p", { class: "hint", role: "status" });
  const copy = () => (said.textContent = copySpareLink(classroom));
  const signOut = () =>
    classroom
      .order("rekey")
      .then(
        () => "Only this device runs the class now, and earlier spare links are void.",
        sentence,
      )
      .then((words) => (said.textContent = words));
  const dialog = openDialog(
    "Run the class from another device",
    h("p", {}, "On that device, join with the class’s code and choose “I am the teacher”."),
    form,
    h(
      "div",
      { class: "class-aside row" },
      button("Copy a spare link", copy, "link"),
      button(devices > 1 ? "Sign the others out" : "Void spare links", signOut, "link"),
    ),
    said,
  );
}

/** @param {Classroom} classroom */
async function deleteClass({ path, key, report }) {
  const detail =
    "Its pupils’ names and all its games go at once, and cannot be brought back. Download them first if you want them.";
  if (!(await ask("Delete this class?", detail, "Delete"))) return;
  try {
    await api(path, { method: "DELETE", key });
    forgetRoom("teaching", report.id, key);
    location.hash = "#/class";
  } catch (error) {
    notify(sentence(error));
  }
}

/** @param {Classroom} classroom */
function keeping(classroom) {
  const { id, round, expires } = classroom.report;
  const day = new Date(1000 * expires).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "long",
  });
  return [
    h(
      "div",
      { class: "class-tools" },
      h(
        "a",
        { class: "button small", href: `#/teach/${id}/wall`, target: "_blank" },
        "Projector window",
      ),
      button("Another device", () => devicesDialog(classroom), "small"),
      set(
        button("Download", () => downloadDialog(classroom), "small"),
        { disabled: round === 0 },
      ),
      button("New code", () => classroom.tell("code"), "small"),
    ),
    h(
      "p",
      { class: "hint" },
      "For another browser, ",
      button("copy a spare link", () => notify(copySpareLink(classroom)), "link"),
    ),
    h(
      "p",
      { class: "hint" },
      `The class is deleted on ${day}. `,
      button("Delete now", () => deleteClass(classroom), "link"),
    ),
  ];
}

/** @param {string} link */
const unreachable = (link) =>
  /^https?:\/\/(127\.|localhost\b|\[::1])/.test(linkTo(link, ".")) &&
  h(
    "p",
    { class: "message" },
    "Only this computer can reach the studio. For pupils’ devices, stop it and start it again with ",
    h("code", {}, "leadlight studio --share"),
    ". The class will still be here.",
  );

/**
 * @param {Classroom} classroom
 * @param {import("../play/catalogue.js").Game[]} games
 */
export function desk(classroom, games) {
  const foot = h("section", { class: "class-keeping", "aria-label": "The class" });
  const refresh = () =>
    refill(foot, [classroom.report.round > 0, classroom.report.expires], () => keeping(classroom));
  classroom.addEventListener("change", refresh);
  refresh();
  return [
    roundControls(classroom, games, unreachable(classroom.report.link)),
    register(classroom),
    foot,
  ];
}
