// The screen of one game: #/game/ID, or #/game/ID?move=N to look back.
/** @import {State} from "./session.js" */
import { sentence } from "../shell/api.js";
import { announce, button, fill, h, notify, setTitle, useStyles } from "../shell/dom.js";
import { allGames, gameNamed } from "./catalogue.js";
import { Replay } from "./replay.js";
import { Review } from "./review.js";
import { plates, progress, series } from "./scoreboard.js";
import { openSession, startGame } from "./session.js";
import { Table } from "./table.js";
import { downloadRecord, placeTick, toolbar, typedMove } from "./tools.js";

/**
 * What has happened, for a screen reader.
 * @param {State} was
 * @param {State} now
 */
function news(was, now) {
  const played = now.moves.slice(was.moves.length).map((text, i) => {
    const move = was.moves.length + i + 1;
    const lines = now.view.lines.filter((line) => line.move === move && !line.arm);
    return `Move ${move}: ${now.players[lines[0].owner - 1]} played ${text}.`;
  });
  const back = now.moves.length < was.moves.length ? `Taken back to move ${now.moves.length}.` : "";
  const drew = now.drew?.length ? `, with tokens ${now.drew.join(" and ")}` : "";
  const next = now.to_move ? `${now.players[now.to_move - 1]} to move${drew}.` : `${now.result}.`;
  return [...played, back, sentence(now.view.counters.standing), next].filter(Boolean).join(" ");
}

/** @param {Table} table */
function ending(table) {
  const { state, key, seats } = table.session;
  const rematch = () =>
    state.opponent === "link"
      ? table.session.offer({ offer: "rematch" })
      : startGame({ rematch: state.id }, key).catch((error) => notify(sentence(error)));
  /** @type {(label: string, recipe: string) => HTMLElement} */
  const onPaper = (label, recipe) =>
    h("a", { class: "button small", href: `#/print/${recipe}?kept=${state.id}` }, label);
  return [
    h("h2", { class: `side${state.winner ?? 0}` }, state.result),
    state.verdict.over && h("p", { class: "quiet" }, table.game.words.over),
    seats.length > 0 &&
      !state.room &&
      !state.next &&
      (!state.offer || (state.offer.declined && !seats.includes(state.offer.by))) &&
      button("Play again", rematch, "primary"),
    h(
      "div",
      { class: "keepsakes" },
      onPaper("Window", "art"),
      onPaper("Scoresheet", "scoresheet"),
      onPaper("Diagram", "diagram"),
      button("Record", () => downloadRecord(table), "small"),
    ),
  ];
}

/** @param {import("../main.js").Visit} visit */
export const mount = ({ path, ...visit }) => showGame({ ...visit, id: path[1] ?? "" });

/**
 * Without a `key`, the one that this browser remembers is used.
 * @param {Omit<import("../main.js").Visit, "path"> & {id: string, key?: string | null}} visit
 */
export async function showGame({ root, id, key, query, signal }) {
  const [session] = await Promise.all([
    openSession(id, key),
    allGames(),
    useStyles("board"),
    useStyles("play"),
    useStyles("review"),
  ]);
  const game = await gameNamed(session.state.game);
  const { present, opponent, room } = session.state;
  const [online] = present ? await Promise.all([import("./online.js"), useStyles("online")]) : [];
  if (opponent === "link" && !room)
    await (await import("./lobby.js")).passLobby({ root, session, game, signal }, query);
  if (signal.aborted) return session;
  const table = new Table(session, game);
  const replay = new Replay(table, signal);
  const players = h("div", { class: "plates" });
  const standing = h("div", { class: "progress" });
  const end = h("section", { class: "ending", "aria-label": "Result" });
  const resume = button("Back to the game", () =>
    replay.show(null).then(() => table.board.element.focus()),
  );
  const rules = game.rule_sets.find(({ name }) => name === session.state.rules);
  table.prompt.append(resume);

  let told = session.state;
  let ended = "";
  table.addEventListener("refresh", () => {
    const { state } = session;
    const view = table.past ?? state.view;
    const tally = series(state);
    fill(players, plates(session, view));
    fill(standing, progress(view), tally && h("p", { class: "series" }, tally));
    resume.hidden = !table.past;
    root.classList.toggle("looking-back", !!table.past);
    end.hidden = state.to_move !== null || !!table.past;
    table.prompt.hidden = !end.hidden && !table.turn.refusal && !session.trouble;
    if (!end.hidden && ended !== `${state.revision} ${session.seats}`) {
      ended = `${state.revision} ${session.seats}`;
      fill(end, ending(table));
    }
    if (state.ply !== told.ply) announce(news(told, state));
    told = state;
  });

  setTitle(`${game.title}: ${session.state.players.join(" and ")}`);
  const heading = h(
    "header",
    {},
    h("h1", {}, game.title),
    h("p", { class: "hint" }, rules?.summary),
  );
  const panel = h(
    "div",
    { class: "panel" },
    online?.offerStrip(table),
    table.prompt,
    placeTick(table),
    end,
    new Review(table, replay, signal).element,
    toolbar(table, signal),
    standing,
    typedMove(table),
    replay.element,
  );
  fill(root, h("div", { class: "game" }, heading, players, table.stage, panel));
  table.refresh();
  session.follow(signal);
  if (/^\d+$/.test(query.get("move") ?? "")) await replay.show(Number(query.get("move")));
  return session;
}
