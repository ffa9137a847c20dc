// The shapes in which the studio describes a position (src/studio/view.c). The board is 100 units
// square, with y running down. A player is 1 or 2, and 0 is nobody; move 0 is the start.

/** @typedef {[number, number]} Point */

/**
 * @typedef {object} Vertex
 * @property {Point} at
 * @property {string | null} [name] with a name, it can be the end of a line
 * @property {number} owner
 * @property {number} move
 * @property {string} title
 * @property {number} [lives]
 * @property {"tip" | "hub"} [part] where lines end on arms, each free arm's tip is listed as a vertex
 * @property {number} [hub] a tip's
 * @property {string} [label] what a hub shows, as it has no name
 */

/** @typedef {{points: Point[], owner: number, move: number, title: string | null, arm?: boolean}} Line */

/**
 * @typedef {object} Region
 * @property {number} id
 * @property {number[][]} rings its boundaries: 2n walks line n forwards, and 2n + 1 backwards
 * @property {boolean} outside
 * @property {number} owner
 * @property {number} move
 * @property {string[]} glass colours from dark to light; none when it is clear
 * @property {number[]} vertices those that it touches
 * @property {string} title
 */

/**
 * @typedef {object} View
 * @property {"line" | "star"} gesture
 * @property {boolean} rim the board is a disc, with its named vertices on the edge
 * @property {string} mark the key with which a line's new vertex is put elsewhere than half-way
 * @property {Vertex[]} vertices
 * @property {Line[]} lines
 * @property {Region[]} regions
 * @property {{moves: number, most_moves: number | null, standing: string, players: string[]}} counters
 * @property {{value: number, left: number}[] | null} bag
 */

/**
 * What a refusal marks.
 * @typedef {{point: Point | null, vertices: number[], regions: number[], lines: Point[][]}} Place
 */

/** @param {Vertex} vertex */
export const isOpen = (vertex) => !!vertex.name && vertex.lives !== 0;

/**
 * The closed walks round a region.
 * @param {View} view
 * @param {Region} region
 */
export function outlines(view, region) {
  return region.rings.map((ring) =>
    ring.flatMap((dart) => {
      const { points } = view.lines[dart >> 1];
      return dart % 2 ? [...points].reverse() : points;
    }),
  );
}
