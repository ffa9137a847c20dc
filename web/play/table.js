// A board to play on, and the prompt beside it. Games, guided moves and tapping in all use one.
/** @import {Hand} from "../board/hands.js" */
/** @import {Sketch} from "../board/sketch.js" */
/** @import {View} from "../board/view.js" */
/** @import {Game} from "./catalogue.js" */
/** @import {Session} from "./session.js" */
import { createBoard } from "../board/board.js";
import { followHands } from "../board/hands.js";
import { noticeParts } from "../board/notice.js";
import { sketchOn } from "../board/sketch.js";
import { button, fill, h, icon, set } from "../shell/dom.js";
import { KEYS_HELP, pressKey } from "./keys.js";
import { promptButtons, promptWords, tokenButtons } from "./prompt.js";
import { Turn } from "./turn.js";

const ZOOM_IN = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM15.5 15.5 21 21M8 10.5h5M10.5 8v5";
const ZOOM_OUT = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5";

/** It sends "refresh" whenever what it shows has changed. */
export class Table extends EventTarget {
  board = createBoard();
  /** @type {number | null} the keyboard's vertex */
  cursor = null;
  /** @type {View | null} an earlier position, shown in place of the game */
  past = null;
  /** @type {Sketch["ghost"]} */
  ghost = null;
  /** When set, no move can be made, and the prompt says this. */
  paused = "";
  #words = h("p", { class: "words", role: "status" });
  #tokens = h("div", { class: "tokens" });
  #buttons = h("div", { class: "row buttons" });
  #caption = h("p", { class: "caption", "aria-hidden": "true" });
  #redraw = sketchOn(this.board, () => this.#sketch());
  prompt = h("div", { class: "prompt" }, this.#tokens, this.#words, this.#buttons);
  stage = h("div", { class: "stage" });

  /**
   * @param {Session} session
   * @param {Game} game
   */
  constructor(session, game) {
    super();
    const { board } = this;
    this.session = session;
    this.game = game;
    this.turn = this.#newTurn();
    const help = h("p", { class: "keys-help hint", id: `${board.id}keys` }, KEYS_HELP);
    set(board.element, {
      tabindex: 0,
      role: "application",
      "aria-label": `${game.title} board`,
      "aria-describedby": help.id,
      onkeydown: (event) => this.#key(event),
      onblur: this.#redraw,
      onfocus: this.#redraw,
    });
    fill(this.stage, board.element, this.#zoomButtons(), this.#caption, help);
    followHands(board, this.#hand());
    noticeParts(board, (title) => (this.#caption.textContent = title));
    session.addEventListener("change", () => this.refresh());
    this.refresh();
  }

  get isMine() {
    return this.session.myTurn && !this.past && !this.paused;
  }

  get canMove() {
    return this.isMine && !this.turn.waiting;
  }

  #newTurn() {
    return new Turn(this.session, this.game.words, () => this.refresh());
  }

  #zoomButtons() {
    const { camera } = this.board;
    /** @type {(label: string, path: string, act: () => void) => HTMLElement} */
    const zoom = (label, path, act) =>
      set(button(icon(path), act, "small"), { "aria-label": label, title: label });
    return h(
      "div",
      { class: "zoom" },
      zoom("Show the whole board", ZOOM_OUT, () => camera.reset()),
      zoom("Zoom in", ZOOM_IN, () => camera.move(1.6)),
    );
  }

  /** @returns {Hand} */
  #hand() {
    /** @param {"press" | "lift" | "tap"} name @returns {Hand["press"]} */
    const pass = (name) => (touch) => {
      if (!this.canMove) return;
      const { turn } = this;
      this.cursor = null;
      if (name === "press" && turn.offer) turn.clear();
      if (name === "lift" || name === "tap") turn.refusal = null;
      const before = JSON.stringify(turn.draft.move());
      turn.draft[name](touch);
      if (JSON.stringify(turn.draft.move()) !== before) turn.approved = null;
      this.refresh();
    };
    /** @type {Hand["drag"]} */
    const drag = (touch) => {
      if (!this.canMove) return;
      this.turn.reopen();
      this.turn.draft.drag(touch);
      this.#redraw();
    };
    const cancel = () => {
      this.turn.draft.cancel();
      this.refresh();
    };
    return { press: pass("press"), lift: pass("lift"), tap: pass("tap"), drag, cancel };
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !pressKey(this, event.key)) return;
    event.preventDefault();
    this.refresh();
  }

  /** @returns {Sketch} */
  #sketch() {
    if (this.past) return {};
    const cursor =
      this.isMine && document.activeElement === this.board.element ? this.cursor : null;
    return {
      player: this.session.state.to_move ?? 0,
      ghost: this.ghost,
      cursor,
      ...this.turn.sketch(),
    };
  }

  #say() {
    const { state, trouble, seats } = this.session;
    if (trouble) return trouble;
    if (this.paused) return this.paused;
    if (this.isMine) return (!this.turn.traced && this.turn.waiting) || promptWords(this);
    if (this.turn.refusal) return this.turn.refusal.message;
    if (state.to_move === null) return "";
    const name = state.players[state.to_move - 1];
    if (state.to_move === state.computer) return `${name} is thinking…`;
    if (seats.length === 0) return `${name} is to move. You are watching.`;
    return state.present?.[state.to_move - 1]
      ? `Waiting for ${name} to move.`
      : `${name} is to move, but is away. The game will keep.`;
  }

  /** The keyboard keeps its place among the buttons, or goes back to the board. */
  #showButtons() {
    const focused =
      this.prompt.contains(document.activeElement) &&
      document.activeElement?.getAttribute("data-key");
    fill(this.#tokens, this.past || this.paused ? [] : tokenButtons(this));
    fill(this.#buttons, this.isMine ? promptButtons(this) : []);
    if (!focused) return;
    const same = [...this.prompt.querySelectorAll("button")].find(
      (each) => each.dataset.key === focused && !each.disabled,
    );
    (same ?? this.board.element).focus({ preventScroll: true });
  }

  refresh() {
    const { state, trouble } = this.session;
    const { traced } = this.turn;
    if (this.turn.ply !== state.ply) {
      this.turn = this.#newTurn();
      this.cursor = null;
    }
    const view = this.past ?? this.turn.offer?.view ?? state.view;
    if (view !== this.board.view) this.board.show(view, { traced: traced || !!this.turn.offer });
    const words = this.#say();
    if (this.#words.textContent !== words) this.#words.textContent = words;
    this.prompt.classList.toggle("bad", !!trouble || (!!this.turn.refusal && !this.paused));
    set(this.prompt, { "data-player": state.to_move });
    set(this.stage, { "data-ply": state.ply, "data-ready": this.canMove });
    this.#showButtons();
    this.#redraw();
    this.dispatchEvent(new Event("refresh"));
  }
}
