// The rules that a sheet may not show, with the controls that Print's forms have for them.
import { Draft } from "../print/draft.js";
import { createFields } from "../print/fields.js";
import { fill, h } from "../shell/dom.js";

/** @import {Form, Message} from "../print/types.js" */

const SECTION = "House rules";

/**
 * They last as long as the tab, since a pile of sheets shares its rules.
 * @param {Form} scan
 * @param {() => string} game the one on show, whose rules alone are offered; or ""
 * @param {(typing: boolean) => void} onChange
 * @param {AbortSignal} signal
 */
export function createHouseRules(scan, game, onChange, signal) {
  const fields = scan.fields.filter(({ section }) => section === SECTION);
  class RulesDraft extends Draft {
    /** @override */
    get game() {
      return game();
    }
  }
  const draft = new RulesDraft({ ...scan, fields }, signal);
  const summary = h("summary");
  const element = h("details", { class: "more photo-rules" });
  const build = () =>
    createFields(draft, () => {
      draft.clear();
      controls = build();
      show();
      draft.onchange(false);
    });
  let controls = build();

  function show() {
    controls.element.lastElementChild?.replaceChildren("Go back to the usual rules");
    fill(element, summary, controls.element);
  }

  /** @param {Message} [fault] shown beside its field, if it has one */
  function refresh(fault) {
    controls.showMessages({ errors: fault ? [fault] : [], warnings: [] });
    const count = new Set(controls.data().keys()).size;
    fill(summary, SECTION, count > 0 && h("span", { class: "quiet" }, ` (${count} in use)`));
    controls.refresh();
  }

  draft.onchange = (typing) => {
    refresh();
    onChange(typing);
  };
  show();
  refresh();
  return { element, refresh, data: () => controls.data() };
}
