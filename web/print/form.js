// One thing to make: its form, a live preview and the download.
import { api, sentence } from "../shell/api.js";
import { button, fill, h, icon, notify, save, set, setTitle } from "../shell/dom.js";
import { folderPictures } from "./covers.js";
import { idOf } from "./controls.js";
import { Draft } from "./draft.js";
import { createFields } from "./fields.js";
import { Latest, runJob } from "./jobs.js";
import { createPreview } from "./preview.js";
import { createProgress } from "./progress.js";
import { useKeptGame } from "./record.js";

/** @import {Docket, Form} from "./types.js" */

const TYPING_PAUSE_MS = 300;
const DOWNLOAD = "M12 4v11M7 10.5l5 5 5-5M5 20h14";
/** @type {Docket} */
const NO_NEWS = { errors: [], warnings: [] };

/**
 * Takes what a link asks for, as in #/print/art?kept=ID or #/print/board?game=NAME.
 * @param {Draft} draft
 * @param {URLSearchParams} query
 */
async function takeQuery(draft, query) {
  const record = draft.field("record");
  for (const [name, value] of query) {
    const field = draft.field(name);
    if (field?.choices.some((choice) => choice.value === value)) draft.set(field, value);
    if (name === "kept" && record)
      await useKeptGame(record, draft, value).catch((error) => notify(sentence(error)));
  }
  if (!draft.signal.aborted) history.replaceState(null, "", `#/print/${draft.form.name}`);
}

/** @param {import("../main.js").Visit} visit */
export async function mountForm({ root, path, query, signal }) {
  /** @type {Form} */
  const form = await api(`forms/${path[1]}`, { signal });
  const samples = form.is_folder
    ? folderPictures((await api("forms")).forms)
    : form.picture
      ? [form.picture]
      : [];
  const draft = new Draft(form, signal);
  await takeQuery(draft, query);

  const latest = new Latest(signal);
  const progress = createProgress(signal);
  const preview = createPreview(form, (wanted) => update(0, wanted));
  const fields = createFields(draft, () => {
    draft.clear();
    dispatchEvent(new HashChangeEvent("hashchange"));
  });
  const make = button(form.verb ?? [icon(DOWNLOAD), "Download"], download, "primary");
  const keep = set(
    button([icon(DOWNLOAD), "Download"], () => answer?.file && save(answer.file, answer.name)),
    { hidden: true },
  );
  const peek = set(
    button("See the preview", () => preview.element.scrollIntoView({ behavior: "smooth" })),
    { class: "button peek", hidden: form.is_folder || Boolean(form.verb) },
  );
  const status = h("span", { class: "hint status", role: "status" });
  let page = 1;
  /** Of work that is too long to do twice. @type {Docket | undefined} */
  let answer;

  /**
   * @param {Docket} docket
   * @param {FormData} [sent]
   */
  function report(docket, sent) {
    fill(preview.notes, fields.showMessages(docket, sent));
  }

  /** What to say in place of a preview, if there can be none. */
  function excuse() {
    const missing = fields.missing();
    if (missing) return `Fill in “${missing.label}”, and the result will show here.`;
    if (form.verb) return `Press ${form.verb}, and the answer will show here.`;
    return (
      form.is_folder && "You get one zip file. Unpack it and open index.html to see everything."
    );
  }

  /** @param {number} pause */
  function update(pause, wanted = page) {
    const words = excuse();
    page = wanted;
    if (words) {
      latest.cancel();
      report(NO_NEWS);
      preview.explain(words, samples);
      return;
    }
    preview.busy();
    latest.run(async (stale) => {
      const sent = fields.data();
      const docket = await runJob(
        `preview/${form.name}?page=${page}&width=${preview.width()}`,
        sent,
        stale,
      );
      page = docket.page ?? page;
      report(docket, sent);
      if (docket.file) await preview.show(docket);
      else preview.explain("There is no preview until the problem marked in red is mended.", []);
    }, pause);
  }

  async function download() {
    make.disabled = true;
    await draft.settle();
    make.disabled = false;
    if (signal.aborted) return;
    const missing = fields.missing();
    if (missing) {
      report({
        errors: [{ code: "usage", message: `⟦${missing.name}⟧ must be filled in first` }],
        warnings: [],
      });
      document.getElementById(idOf(missing))?.focus();
      return;
    }
    const sent = fields.data();
    status.textContent = "";
    const docket = await progress.make(form.name, sent);
    make.focus({ preventScroll: true });
    if (!docket) {
      status.textContent = "Stopped.";
      return;
    }
    report(docket, sent);
    if (!docket.file) {
      status.textContent = "Nothing was made.";
      root.querySelector(".message.bad")?.scrollIntoView({ block: "center" });
    } else if (form.verb) {
      answer = docket;
      keep.hidden = false;
      await preview.show(docket);
      preview.element.scrollIntoView({ block: "nearest" });
    } else {
      save(docket.file, docket.name);
      status.textContent = `Saved ${docket.name}${docket.errors.length > 0 ? ", but see the problems in red" : ""}.`;
    }
  }

  draft.onchange = (typing) => {
    status.textContent = "";
    keep.hidden = true;
    fields.refresh();
    update(typing ? TYPING_PAUSE_MS : 0);
  };
  const heading = h(
    "header",
    {},
    h("a", { href: "#/print" }, "← Everything to print"),
    h("h1", {}, form.title),
    h("p", { class: "quiet" }, form.lead),
  );
  const bar = h("div", { class: "make-bar" }, progress.element, status, peek, keep, make);
  setTitle(form.title);
  fill(
    root,
    h(
      "div",
      { class: "page maker" },
      h("div", {}, heading, fields.element),
      h("div", { class: "easel" }, preview.element, bar),
    ),
  );

  root.addEventListener("fault", ({ target }) =>
    preview.illustrate(/** @type {Element} */ (target)),
  );
  // A file dropped beside its box would otherwise replace the page.
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener(
    "drop",
    (event) => {
      const { dataTransfer } = event;
      if (!dataTransfer?.files.length) return;
      event.preventDefault();
      root
        .querySelector(".takes-drops:not([hidden])")
        ?.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    { signal },
  );
  draft.onchange(false);
}
