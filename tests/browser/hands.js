// A mouse, fingers and a pen on the board, as the browser's own input events. Points are in the
// board's units.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SOURCE } from "./harness.js";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export const guideOf = (game) =>
  JSON.parse(readFileSync(join(SOURCE, `rules/screen/${game}.json`))).guide;

/** Makes a game from outside, and opens it in a browser that holds its key. */
export async function visitGame(studio, t, settings, options = {}) {
  const { id, key } = await studio.api("games", {
    opponent: "here",
    first: "Ada",
    second: "Ben",
    ...settings,
  });
  const localStorage = [{ name: "leadlight.keys", value: JSON.stringify({ [id]: key }) }];
  const origins = [{ origin: new URL(studio.url).origin, localStorage }];
  const page = await studio.visit(t, `#/game/${id}`, {
    storageState: { cookies: [], origins },
    ...options,
  });
  await atPly(page, 0);
  return { page, id, key, state: () => studio.api(`games/${id}`) };
}

export const atPly = (page, ply) => page.locator(`.stage[data-ply="${ply}"]`).waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const prompted = (page, words) =>
  page.locator(".prompt .words", { hasText: words }).waitFor();

export function placesOf(page, points) {
  return page.locator(".board > .overlay:not(.better)").evaluate((overlay, points) => {
    const matrix = overlay.getScreenCTM();
    return points
      .map(([x, y]) => new DOMPoint(x, y).matrixTransform(matrix))
      .map(({ x, y }) => ({ x, y }));
  }, points);
}

/** Where the vertex of this name is. */
export async function vertexAt(page, name) {
  const transform = await page.locator(`.board [data-name="${name}"]`).getAttribute("transform");
  return /translate\((.*?)\)/.exec(transform)[1].split(",").map(Number);
}

/** `kind` is "mouse", "touch" or "pen". */
export async function handOn(page, kind) {
  const client = await page.context().newCDPSession(page);
  const TYPES = {
    down: ["touchStart", "mousePressed"],
    move: ["touchMove", "mouseMoved"],
    up: ["touchEnd", "mouseReleased"],
  };
  const send = (phase, places) =>
    kind === "touch"
      ? client.send("Input.dispatchTouchEvent", {
          type: TYPES[phase][0],
          touchPoints: phase === "up" ? [] : places.map((place, id) => ({ ...place, id })),
        })
      : client.send("Input.dispatchMouseEvent", {
          type: TYPES[phase][1],
          ...places[0],
          pointerType: kind,
          button: "left",
          buttons: phase === "up" ? 0 : 1,
          clickCount: 1,
        });

  /** Goes down on the first point and through the rest, and stays down. */
  async function begin(points) {
    const places = await placesOf(page, points);
    await send("down", [places[0]]);
    for (const place of places.slice(1)) await send("move", [place]);
    return () => send("up", [places.at(-1)]);
  }

  const draw = async (points) => (await begin(points))();
  const tap = async (where) =>
    draw([typeof where === "string" ? await vertexAt(page, where) : where]);

  /** Makes a move of the drawn format. */
  async function make({ stroke, node, strands }) {
    if (stroke) return draw(stroke);
    await tap(node);
    for (const { to, via = [] } of strands) {
      for (const waypoint of via) await tap(waypoint);
      await tap(to);
    }
  }

  return { send, begin, draw, tap, make };
}
