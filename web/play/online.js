// What a game between two devices adds to its screen: offers, the rematch, and links to it.
/** @import {OfferKind, Session} from "./session.js" */
/** @import {Table} from "./table.js" */
import { sentence } from "../shell/api.js";
import { button, fill, h, notify, openDialog } from "../shell/dom.js";
import { rememberGame } from "../shell/kept.js";
import { linkCard, linkTo } from "../shell/share.js";

/** @type {Record<OfferKind, {wish: string, yes: string}>} */
const OFFERS = {
  undo: { wish: "take back a move", yes: "Allow it" },
  room: { wish: "ease the lines apart, to make room", yes: "Allow it" },
  end: { wish: "stop here and score the game", yes: "Stop and score" },
  rematch: { wish: "play again, with sides swapped", yes: "Play again" },
};

/** What the one who is asked should know first. @param {Session} session */
function consequence({ state: { offer, to_move: mover, drew } }) {
  if (offer?.kind !== "undo") return "";
  const yours = offer.by === mover ? " Your reply would go too." : "";
  return drew ? `${yours} The tokens that you have both seen will come again.` : yours;
}

/** @param {Session} session */
function offerParts(session) {
  const { offer, players } = session.state;
  if (!offer) return [];
  const { kind, by, declined } = offer;
  const { wish, yes } = OFFERS[kind];
  const [asker, asked] = [players[by - 1], players[2 - by]];
  /** @type {(label: string, word: "accept" | "decline", look?: string) => HTMLElement} */
  const answer = (label, word, look = "") =>
    button(label, () => session.offer({ [word]: kind }), `small ${look}`);
  /** @type {(text: string, ...buttons: HTMLElement[]) => HTMLElement[]} */
  const parts = (text, ...buttons) => [h("p", {}, text), h("div", { class: "row" }, buttons)];
  if (session.seats.includes(by))
    return declined
      ? parts(`You asked to ${wish}, and ${asked} said no.`)
      : parts(`You have asked to ${wish}. Waiting for ${asked}…`, answer("Withdraw", "decline"));
  if (declined) return [];
  return session.seats.length === 0
    ? parts(`${asker} has asked to ${wish}.`)
    : parts(
        `${asker} asks to ${wish}.${consequence(session)}`,
        answer(yes, "accept", "primary"),
        answer("No", "decline"),
      );
}

/** The same keys play a rematch. @param {Session} session */
function goToRematch({ state: { next }, seats, key }) {
  if (next && key && seats.length > 0) rememberGame(next, key);
  location.hash = `#/game/${next}`;
}

/**
 * The offer that stands. Whoever is looking on when a rematch begins is taken to it.
 * @param {Table} table
 */
export function offerStrip(table) {
  const { session } = table;
  const strip = h("div", { class: "offer-strip", role: "status" });
  let next = session.state.next;
  let shown = "";
  table.addEventListener("refresh", () => {
    const { state, seats } = session;
    if (state.next !== next && !table.past) goToRematch(session);
    next = state.next;
    const now = JSON.stringify([state.offer, next, seats]);
    if (now === shown) return;
    shown = now;
    const rematch = button("Go to the rematch", () => goToRematch(session), "small primary");
    fill(strip, next ? [h("p", {}, "There is a rematch."), rematch] : offerParts(session));
    if (strip.querySelector(".primary") && !next) strip.scrollIntoView({ block: "nearest" });
  });
  return strip;
}

/**
 * @param {string} title
 * @param {string} words
 * @param {string} url
 */
async function showLink(title, words, url) {
  const close = button("Close", () => dialog.close());
  const dialog = openDialog(
    title,
    h("p", {}, words),
    await linkCard(url, title),
    h("div", { class: "row actions" }, close),
  );
  return dialog;
}

/** @param {Session} session */
export function showWatchLink({ state: { id, link } }) {
  const words = "Anyone who opens this link can watch the game, but cannot move.";
  return showLink("Link for watchers", words, linkTo(link, `#/game/${id}`));
}

/** @param {Session} session */
export async function showSeatLink(session) {
  const { id, link } = session.state;
  try {
    const dialog = await showLink(
      "Move to another device",
      "Open this link on your other device. It works once, and whoever uses it has your seat, so show it to nobody else.",
      linkTo(link, `#/game/${id}?seat=${session.key}`),
    );
    session.addEventListener("change", () => session.seats.length === 0 && dialog.close());
  } catch (error) {
    notify(sentence(error));
  }
}
