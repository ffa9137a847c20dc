// Copies a game from a paper scoresheet by tapping its moves on a board.
import { sentence } from "../shell/api.js";
import { button, fill, h, useStyles } from "../shell/dom.js";
import { gameNamed } from "./catalogue.js";
import { practiceSession } from "./session.js";
import { boardFields, boardSettings, valuesOf } from "./settings.js";
import { Table } from "./table.js";

/**
 * Fills `parent`, and gives the record in notation after each move or undo.
 * @param {HTMLElement} parent
 * @param {{game: string, signal: AbortSignal, onRecord: (text: string) => void}} options
 */
export async function tapIn(parent, { game: name, signal, onRecord }) {
  const [game] = await Promise.all([gameNamed(name), useStyles("board"), useStyles("play")]);
  const area = h("div");
  const form = h(
    "form",
    {
      onchange: () =>
        begin().catch((error) => fill(area, h("p", { class: "message bad" }, sentence(error)))),
    },
    boardFields(game, {}),
  );

  async function begin() {
    const values = valuesOf(form);
    // The tokens were drawn at the table, so here any may be spent. The record is checked against its bag.
    const session = await practiceSession(
      { ...boardSettings(game, values), ...(game.has_bag && { tokens: "any" }) },
      signal,
    );
    const table = new Table(session, { ...game, words: { ...game.words, start: game.words.copy } });
    const undo = button("Take back a move", () => table.turn.play({ undo: 1 }), "small");
    const headers = [`Game: ${game.title}`, `Rules: ${session.state.rules}`];
    if (values.count) headers.push(`${game.count.header}: ${values.count}`);
    undo.hidden = true;
    session.addEventListener("change", () => {
      const { moves } = session.state;
      form.hidden = moves.length > 0;
      undo.hidden = moves.length === 0;
      onRecord([...headers, "", ...moves.map((text, i) => `${i + 1}. ${text}`), ""].join("\n"));
    });
    fill(area, table.stage, table.prompt, undo);
  }

  await begin();
  fill(parent, h("div", { class: "tapping-in" }, form, area));
}
