// Giving a name at the door: #/join/ID/CODE, which is also what the QR code holds.
import { api, ApiError } from "../shell/api.js";
import { button, fill, h, setTitle, useStyles } from "../shell/dom.js";
import { rememberRoom, roomKey } from "./keys.js";
import { sendingForm, submitButton, textField } from "./parts.js";

/** @param {import("../main.js").Visit} visit */
export async function mount({ root, path: [, id = "", code] }) {
  const room = `rooms/${encodeURIComponent(id)}`;
  const key = roomKey("attending", id);
  const [known] = await Promise.all([
    key && api(room, { key }).catch(() => null),
    useStyles("class"),
  ]);
  const { input, field } = textField("Your first name", {
    id: "pupil-name",
    maxlength: 24,
    autocapitalize: "words",
  });

  /** @type {(title: string, ...rest: import("../shell/dom.js").Children[]) => void} */
  const step = (title, ...rest) => {
    fill(root, h("div", { class: "page class-door" }, h("h1", {}, title), ...rest));
    (root.querySelector("input") ?? root.querySelector("button"))?.focus();
  };

  /** @param {string} as */
  async function join(as) {
    const joined = await api(`${room}/join`, { body: { code, name: input.value, as } });
    rememberRoom(as === "teacher" ? "teaching" : "attending", id, joined.key);
    location.replace(`#/${as === "teacher" ? "teach" : "pupil"}/${id}`);
  }

  function askIfSame() {
    const buttons = [
      submitButton("Yes, I lost my place", "primary", "returning"),
      submitButton(`No, I am another ${input.value.trim()}`, "", "namesake"),
    ];
    step(
      `${input.value.trim()} is here already. Is that you?`,
      sendingForm([], buttons, (_, as) => join(as)),
      button("Use a different name", askName, "link"),
    );
  }

  function askName() {
    const buttons = [
      submitButton("Join", "primary", "new"),
      submitButton("I lost my place", "plain", "returning"),
    ];
    const form = sendingForm([field], buttons, (_, as) =>
      join(as || "new").catch((error) => {
        if (!(error instanceof ApiError && error.code === "name-taken")) throw error;
        askIfSame();
      }),
    );
    const teacher = sendingForm(
      [],
      [submitButton("I am the teacher, on another device", "link small")],
      async () => {
        const held = roomKey("teaching", id);
        const report = held && (await api(room, { key: held }).catch(() => null));
        if (report) location.replace(`#/teach/${id}`);
        else await join("teacher");
      },
    );
    step("Who are you?", form, h("div", { class: "class-aside" }, teacher));
  }

  setTitle("Join your class");
  if (known?.role !== "pupil") return askName();
  const resume = h(
    "a",
    { class: "button primary", href: `#/pupil/${id}` },
    `Yes, I am ${known.name}`,
  );
  return step(
    `Are you ${known.name}?`,
    h("div", { class: "row" }, resume, button("No, someone else", askName)),
  );
}
