// The analysis in the replay.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./hands.js";
import { assertAccessible, useStudio } from "./harness.js";

const studio = useStudio();

/** Plays typed moves from outside, and asks for the analysis in a browser. */
async function analysed(t, settings, choose, options) {
  const made = await studio.api("games", { opponent: "here", first: "<b>Ada</b>", ...settings });
  let state = made;
  for (let move; (move = state.to_move && choose(state));)
    state = await studio.api(`games/${made.id}/moves`, { ply: state.ply, move }, made.key);
  const page = await studio.visit(t, `#/game/${made.id}?move=0`, options);
  await page.getByRole("button", { name: "Analyse the game" }).click();
  await page.locator(".review .summary").waitFor();
  return { page, id: made.id };
}

const inTurn = (moves) => (state) => moves[state.moves.length];

test("a thrown win is graphed, and a better move is dotted on the board", async (t) => {
  const { page } = await analysed(t, { game: "sprouts", spots: 3 }, inTurn(["1(4)1", "2(5)3"]));
  await page
    .locator(".review")
    .getByText("From the start, <b>Ada</b> could force a win.")
    .waitFor();
  assert.equal(await page.locator(".plots .course").count(), 2);
  assert.equal(await page.locator(".board .better path").count(), 0);
  await page.getByRole("button", { name: "Costly move 1" }).click();
  await page.getByText(/Move 1\. The move threw away a win\. Better was .* dotted/).waitFor();
  assert.equal(await page.locator(".board .better circle").count(), 1);
  await assertAccessible(page);
});

test("on a phone, a game of chance shows the luck apart from the moves", async (t) => {
  const settings = { game: "lacuna", anchors: 8, tokens: "2x3 3x2" };
  const first = (state) => !state.moves.length && ["A", "C", "F"].slice(0, state.drew[0]).join(" ");
  const { page, id } = await analysed(t, settings, first, PHONE);
  await page.getByText("luck of the draw").waitFor();
  await assertAccessible(page);
  const { positions, moves } = await studio.api(`games/${id}/analysis`);
  const swing = positions[1].value - positions[0].value;
  assert.ok(Math.abs(swing - (moves[0].luck - moves[0].cost)) < 1e-5);
  assert.equal((await fetch(`${studio.url}api/games/${id}/analysis?effort=99`)).status, 422);
});

test("a game with no choices says so, and has no graph", async (t) => {
  const { page } = await analysed(t, { game: "brussels", crosses: 2 }, inTurn(["1a(3)2a"]));
  await page.locator(".review").getByText("Every move leads to the same winner.").waitFor();
  assert.equal(await page.locator(".plots").count(), 0);
});

test("a game by link is not analysed while it goes on", async () => {
  const { id } = await studio.api("games", { game: "sprouts", opponent: "link" });
  assert.equal((await fetch(`${studio.url}api/games/${id}/analysis`)).status, 403);
});
