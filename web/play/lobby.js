// What comes before the board in a game by link: inviting someone, taking the seat that is offered,
// and bringing a seat from another device.
/** @import {Game} from "./catalogue.js" */
/** @import {Session} from "./session.js" */
import { createBoard } from "../board/board.js";
import { api, ApiError, sentence } from "../shell/api.js";
import { button, fill, h, notify, setTitle } from "../shell/dom.js";
import { deleteGame, rememberGame } from "../shell/kept.js";
import { recall, store } from "../shell/memory.js";
import { linkCard, linkTo } from "../shell/share.js";
import { sampleOf } from "./catalogue.js";

/** @typedef {{root: HTMLElement, session: Session, game: Game, signal: AbortSignal}} Lobby */

/** A plain http:// page has no `crypto.randomUUID`. */
const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/**
 * @param {Lobby} lobby
 * @param {string} title
 * @param {...import("../shell/dom.js").Children} children
 */
async function show({ root, game }, title, ...children) {
  const board = createBoard();
  board.show(await sampleOf(game));
  setTitle(title);
  const words = h("div", {}, h("h1", {}, title), ...children);
  fill(root, h("div", { class: "page setting-up lobby" }, board.element, words));
}

/**
 * Shows a form that asks for a seat, until it is had or the visitor would rather watch. The new key
 * is remembered before it is sent, so that an answer that is lost on the way loses no seat.
 * @param {Lobby} lobby
 * @param {{title: string, lead: string, yes: string, field?: HTMLElement}} words
 * @param {(key: string) => Promise<unknown>} claim
 */
function askForSeat(lobby, { title, lead, yes, field }, claim) {
  const { session } = lobby;
  const key = newKey();
  const message = h("p", { class: "message bad", role: "alert" });
  const agree = h("button", { class: "button primary" }, yes);
  return new Promise((done, fail) => {
    /** @param {SubmitEvent} event */
    async function submit(event) {
      event.preventDefault();
      agree.disabled = true;
      rememberGame(session.state.id, key);
      try {
        await claim(key);
        session.key = key;
        done(null);
      } catch (error) {
        const status = error instanceof ApiError ? error.status : 0;
        const isLate = status === 403 || status === 409;
        if (status) rememberGame(session.state.id, session.seats.length ? session.key : null);
        if (isLate) done(notify(status === 409 ? sentence(error) : "That link no longer works."));
        message.textContent = sentence(error);
        agree.disabled = false;
      }
    }
    const row = h("div", { class: "row" }, agree, button("Just watch", done, "plain"));
    const form = h("form", { onsubmit: submit }, field, message, row);
    show(lobby, title, h("p", { class: "lead" }, lead), form).catch(fail);
  });
}

/** @param {Lobby} lobby @param {string} invite */
function join(lobby, invite) {
  const { session, game } = lobby;
  const { players, side, rules, kept_days: days } = session.state;
  const name = h("input", {
    type: "text",
    id: "guest",
    value: recall("draft.name", ""),
    placeholder: "Guest",
    maxlength: 40,
    autocomplete: "off",
  });
  const note = `Anyone with the link can see it. The game is deleted ${days} days after its last move.`;
  const words = {
    title: `${players[side - 1]} invites you to ${game.title}`,
    lead: `${(game.rule_sets.find((set) => set.name === rules) ?? game).summary.replace(/\.$/, "")}. You play ${side === 1 ? "second" : "first"}.`,
    yes: "Take the seat",
    field: h(
      "div",
      { class: "field" },
      h("label", { for: name.id }, "Your name"),
      name,
      h("p", { class: "hint" }, note),
    ),
  };
  return askForSeat(lobby, words, (key) => {
    store("draft.name", name.value);
    return api(`${session.path}/join`, {
      body: { invite, key, name: name.value.trim() || "Guest" },
    });
  });
}

/** @param {Lobby} lobby @param {string} oldKey */
function bringSeat(lobby, oldKey) {
  const { path, state } = lobby.session;
  const words = {
    title: "Go on playing here?",
    lead: `${lobby.game.title}: ${state.players.join(" and ")}. Your seat moves to this device, and the other one can then only watch.`,
    yes: "Play here",
  };
  return askForSeat(lobby, words, (key) => api(`${path}/seat`, { key: oldKey, body: { key } }));
}

/** @param {Lobby} lobby @param {string} invite */
async function awaitGuest(lobby, invite) {
  const { session, game, signal } = lobby;
  const { id, link, kept_days: days } = session.state;
  const status = h("p", { class: "awaiting", role: "status" }, "Waiting for a player…");
  const cancel = () =>
    deleteGame(id).then(
      () => location.replace(`#/new/${game.name}`),
      (error) => notify(sentence(error)),
    );
  await show(
    lobby,
    `Invite someone to ${game.title}`,
    h("p", { class: "lead" }, "The first to open this link plays you. Anyone after can watch."),
    await linkCard(linkTo(link, `#/game/${id}?invite=${invite}`), "The invitation's link"),
    h("div", { class: "row" }, status, button("Cancel the game", cancel, "plain")),
    h("p", { class: "hint" }, `You can leave, and find it under Games for ${days} days.`),
  );
  const waiting = new AbortController();
  signal.addEventListener("abort", () => waiting.abort());
  if (signal.aborted) return;
  session.follow(waiting.signal);
  await new Promise((done) => {
    const check = () => {
      status.textContent = session.trouble || "Waiting for a player…";
      if (!session.state.waiting) done(null);
    };
    session.addEventListener("change", check, { signal: waiting.signal });
  });
  waiting.abort();
}

/**
 * Returns when it is time for the board.
 * @param {Lobby} lobby
 * @param {URLSearchParams} query
 */
export async function passLobby(lobby, query) {
  const { session, signal } = lobby;
  const { id, waiting } = session.state;
  const invite = query.get("invite");
  const oldKey = query.get("seat");
  const isSeated = session.seats.length > 0;
  const ownInvite = recall("invites", /** @type {Record<string, string>} */ ({}))[id];
  if (oldKey && !isSeated) await bringSeat(lobby, oldKey);
  else if (invite && waiting && !isSeated) await join(lobby, invite);
  if (signal.aborted) return;
  if (oldKey || invite) {
    history.replaceState(null, "", `#/game/${id}`);
    await Promise.all([session.refresh(), session.findSeat()]);
  }
  if (waiting && isSeated && ownInvite) await awaitGuest(lobby, ownInvite);
}
