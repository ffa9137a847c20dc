// The latest round's boards, as large as will fit together; or any one of them alone.
import { createBoard } from "../board/board.js";
import { button, fill, h, set } from "../shell/dom.js";
import { counted, refill, styled } from "./parts.js";

/** @import {State} from "../play/session.js" */
/** @import {Classroom} from "./classroom.js" */
/** @import {Pairing} from "./types.js" */

/** A tile's height, names and all, to its width; and the least width at which they can be read. */
const TILE_SHAPE = 1.3;
const LEAST_TILE_PX = 104;

/** @type {(pairing: Pairing, state: State | undefined, side: number) => string} */
function standing({ open, winner }, state, side) {
  if (winner === null) return open && state?.to_move === side ? "to move" : "";
  return { 0: "drew", [side]: "won" }[winner] ?? "";
}

/**
 * @param {Pairing} pairing
 * @param {State | undefined} state
 */
function players(pairing, state) {
  return pairing.names.map((name, i) => {
    const word = standing(pairing, state, i + 1);
    return h(
      "span",
      { class: `wall-player ${i ? "second" : "first"}`, "data-standing": word },
      h("bdi", {}, name),
      h("small", {}, word),
    );
  });
}

/** One board that follows its game. @param {boolean} small */
function liveBoard(small) {
  const board = createBoard({ small });
  return {
    element: board.element,
    /** @param {State | undefined} state */
    show(state) {
      if (state && state.view !== board.view) board.show(state.view);
    },
  };
}

export class Tiles {
  #classroom;
  #grid = h("div", { class: "wall-tiles" });
  #element = h("div", { class: "wall-page" });
  /** @type {Map<string, {element: HTMLElement, show: (pairing: Pairing, state?: State) => void}>} */
  #tiles = new Map();
  /** @type {{id: string, element: HTMLElement, show: (pairing: Pairing, state?: State) => void} | undefined} */
  #large;

  /** @param {Classroom} classroom */
  constructor(classroom) {
    this.#classroom = classroom;
    classroom.addEventListener("move", () => this.#element.isConnected && this.refresh());
    new ResizeObserver(() => this.#fit()).observe(this.#element);
  }

  #fit() {
    const width = this.#element.clientWidth - 1; // it may have been rounded up
    const count = this.#grid.children.length;
    /** @param {number} columns */
    const tileFor = (columns) =>
      Math.min(
        width / columns,
        this.#element.clientHeight / Math.ceil(count / columns) / TILE_SHAPE,
      );
    const widths = Array.from({ length: count }, (_, i) => tileFor(i + 1));
    const best = Math.max(...widths, 0);
    const mustScroll = best < LEAST_TILE_PX;
    const columns = mustScroll
      ? Math.max(Math.floor(width / LEAST_TILE_PX), 1)
      : widths.indexOf(best) + 1;
    styled(this.#grid, { columns, tile: `${Math.floor(mustScroll ? width / columns : best)}px` });
  }

  /** @param {string} id */
  #newTile(id) {
    const board = liveBoard(true);
    const names = h("span", { class: "wall-names" });
    const enlarge = () => this.#classroom.show({ page: "boards", board: id });
    const element = h(
      "button",
      { type: "button", class: "wall-tile", onclick: enlarge },
      board.element,
      names,
    );
    /** @type {(pairing: Pairing, state?: State) => void} */
    const show = (pairing, state) => {
      board.show(state);
      set(element, {
        "data-ply": state?.ply,
        "data-stopped": !pairing.open && pairing.winner === null,
      });
      refill(names, [pairing, state?.to_move], () => players(pairing, state));
    };
    return { element, show };
  }

  /** @param {string} id */
  #newLarge(id) {
    const board = liveBoard(false);
    const words = h("div");
    const back = button("All the boards", () => this.#classroom.show({ page: "boards" }));
    const element = h("div", { class: "wall-large" }, board.element, h("div", {}, words, back));
    /** @type {(pairing: Pairing, state?: State) => void} */
    const show = (pairing, state) => {
      const counters = state?.view.counters;
      board.show(state);
      fill(
        words,
        players(pairing, state),
        counters && h("p", {}, counted(counters.moves, "move"), h("br"), counters.standing),
        pairing.open && state?.drew && h("p", {}, `Tokens: ${state.drew.join(" and ")}`),
      );
    };
    return { id, element, show };
  }

  /** @param {Pairing[]} boards */
  #arrange(boards) {
    const isSame =
      boards.length === this.#tiles.size && boards.every(({ id }) => this.#tiles.has(id));
    if (isSame) return;
    this.#tiles = new Map(boards.map(({ id }) => [id, this.#tiles.get(id) ?? this.#newTile(id)]));
    fill(
      this.#grid,
      [...this.#tiles.values()].map(({ element }) => element),
    );
    this.#fit();
  }

  refresh() {
    const { report, games } = this.#classroom;
    const chosen = report.boards.find(({ id }) => id === report.showing.board);
    if (chosen?.id !== this.#large?.id) this.#large = chosen && this.#newLarge(chosen.id);
    if (chosen) this.#large?.show(chosen, games.get(chosen.id));
    else {
      this.#arrange(report.boards);
      for (const pairing of report.boards)
        this.#tiles.get(pairing.id)?.show(pairing, games.get(pairing.id));
    }
    const shown = this.#large?.element ?? this.#grid;
    if (this.#element.firstChild !== shown) fill(this.#element, shown);
    return this.#element;
  }
}
