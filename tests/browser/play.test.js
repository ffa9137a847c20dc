// Whole games, by each kind of input.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  atPly,
  guideOf,
  handOn,
  PHONE,
  placesOf,
  press,
  prompted,
  vertexAt,
  visitGame,
} from "./hands.js";
import { assertAccessible, download, useStudio } from "./harness.js";

const studio = useStudio();

/** The last guided step of each game ends it. */
function wholeGame(game) {
  const { setup, before, move } = guideOf(game).at(-1);
  return { settings: { game, ...setup }, moves: [...before, move] };
}

const result = (page) => page.locator(".ending h2").textContent();
const count = (page, selector) => page.locator(`.board > svg ${selector}`).count();

test("a mouse plays Sprouts, takes moves back, replays the game and has a rematch", async (t) => {
  const { settings, moves } = wholeGame("sprouts");
  const { page, state } = await visitGame(studio, t, { ...settings, second: "<b>Ben</b>" });
  const mouse = await handOn(page, "mouse");
  assert.equal(await count(page, ".pip"), 6);
  for (const [ply, move] of moves.slice(0, 3).entries()) {
    await mouse.make(move);
    await atPly(page, ply + 1);
  }
  assert.equal(await count(page, ".pip"), 3);
  assert.equal(await count(page, ".pane.stained"), 2);
  await page.getByText("3 of at most 5 moves").waitFor();

  await mouse.draw([
    [42, 28],
    [52, 40],
    [53, 60],
    [42, 72],
  ]);
  await prompted(page, /cross/);
  await page.locator(".overlay .ink.refused").waitFor();
  const marked = Number(await page.locator(".overlay .fault").last().getAttribute("cy"));
  assert.ok(Math.abs(marked - 50) < 0.1, "the ring is on the line that was crossed");
  await assertAccessible(page);

  for (const [i, tool] of ["Undo", "Undo", "Redo", "Redo"].entries()) {
    await press(page, tool);
    await atPly(page, 4 + i);
    assert.equal(await page.locator(".moves li").count(), [2, 1, 2, 3][i]);
  }
  await mouse.make(moves[3]);
  await atPly(page, 8);
  assert.equal(await result(page), "<b>Ben</b> won in 4 moves");
  await assertAccessible(page);

  const [inside, line] = await placesOf(page, [
    [42, 60],
    [30, 50],
  ]);
  await page.mouse.move(inside.x, inside.y);
  await page.locator(".caption", { hasText: "Region closed by Ada" }).waitFor();
  await page.mouse.move(line.x, line.y);
  await page.locator(".caption", { hasText: "Ada’s line from spot 1" }).waitFor();

  const { name, bytes } = await download(page.getByRole("button", { name: "Record" }));
  writeFileSync(join(studio.folder, name), bytes);
  assert.equal(JSON.parse(studio.command("check", "--json", name)).winner, 2);

  await press(page, "Previous move");
  await prompted(page, "move 3 of 4");
  assert.equal(await count(page, ".jewel"), 5);
  await press(page, "Back to the game");
  assert.equal((await state()).ply, 8);

  await press(page, "Play again");
  await page.getByText("Games won: <b>Ben</b> 1, Ada 0").waitFor();
});

test("a finger plays Lacuna on a phone, by taps, freehand and waypoints", async (t) => {
  const { settings, moves } = wholeGame("lacuna");
  const { page, id } = await visitGame(studio, t, settings, PHONE);
  const finger = await handOn(page, "touch");
  await page.locator("button.token", { hasText: "3" }).first().click();
  await finger.make(moves[0]);
  await prompted(page, "The move is legal");
  await press(page, "Play it");
  await atPly(page, 1);
  assert.equal(await count(page, ".pane.stained.fresh"), 3);

  await finger.tap(moves[1].node);
  await page.locator(".overlay .offered").first().waitFor();
  assert.equal(await count(page, ".offered"), 5, "A to E");
  await finger.draw([moves[1].node, [74, 26], [73, 18], await vertexAt(page, "B")]);
  await finger.tap("C");
  await finger.tap("D");
  await prompted(page, "The move is legal");
  await assertAccessible(page);
  await press(page, "Play it");
  await atPly(page, 2);

  await finger.make({ node: moves[2].node, strands: [{ to: "A" }, { to: "E" }] });
  await prompted(page, /cross/);
  await finger.tap(moves[2].strands[1].via[0]);
  await finger.tap("E");
  await prompted(page, "The move is legal");
  await press(page, "Play it");
  await atPly(page, 3);
  assert.equal(await result(page), "Ada won 3–2");
  assert.equal((await studio.api(`games/${id}/record`)).moves.length, 3);
});

test("a pen plays Brussels Sprouts, and the palm beside it draws nothing", async (t) => {
  const { settings, moves } = wholeGame("brussels");
  const { page, state } = await visitGame(studio, t, settings, {
    hasTouch: true,
    colorScheme: "dark",
  });
  const [pen, palm] = [await handOn(page, "pen"), await handOn(page, "touch")];
  // A quick hand is well clear of the cross at its first step.
  const lift = await pen.begin(moves[0].stroke.filter((_, i) => i === 0 || i > 3));
  await palm.draw(moves[1].stroke);
  await lift();
  await atPly(page, 1);
  await palm.draw(moves[1].stroke);
  assert.equal(await page.locator(".prompt .buttons button").count(), 0);
  for (const ply of [1, 2]) {
    await pen.make(moves[ply]);
    await atPly(page, ply + 1);
  }
  assert.deepEqual((await state()).moves.slice(0, 2), ["1a(2)1b", "1c(3)1d"]);
  assert.equal(await result(page), "Ada won in 3 moves");
  await assertAccessible(page);
});

test("a finger's line pauses, gives way to a pinch, and has its spot moved", async (t) => {
  const spots = [
    [20, 50],
    [80, 50],
  ];
  const { page, id } = await visitGame(
    studio,
    t,
    { game: "sprouts", spots },
    { ...PHONE, viewport: { width: 360, height: 560 } },
  );
  const finger = await handOn(page, "touch");

  await finger.begin([
    [20, 50],
    [25, 35],
    [35, 20],
  ]);
  await page.locator(".loupe").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  await finger.send(
    "down",
    await placesOf(page, [
      [35, 20],
      [50, 50],
    ]),
  );
  await finger.send(
    "move",
    await placesOf(page, [
      [25, 10],
      [70, 75],
    ]),
  );
  await finger.send("up");
  await page.locator(".board.zoomed").waitFor();
  await prompted(page, "Draw a line");
  await press(page, "Show the whole board");

  // Five units is twice the rules' reach, but only 17 pixels here.
  await finger.draw([
    [16, 53],
    [28, 36],
    [40, 30],
    [50, 30],
  ]);
  await prompted(page, "Go on from the white dot");
  await finger.draw([
    [51, 31],
    [60, 30],
    [72, 36],
    [83, 46],
  ]);
  await prompted(page, "Slide the new spot");
  const lift = await finger.begin([
    [50, 30],
    [56, 30],
    [66, 33],
  ]);
  await lift();
  await prompted(page, "Slide the new spot");
  await press(page, "Play it");
  await atPly(page, 1);
  const [x] = await vertexAt(page, "3");
  assert.ok(Math.abs(x - 66) < 1, `the spot is at ${x}`);
  assert.equal((await studio.api(`games/${id}/record`)).moves.length, 1);
});

test("the keyboard alone sets up a game and plays the computer to the end", async (t) => {
  const page = await studio.visit(t, "#/new/sprouts");
  const { keyboard } = page;
  const heard = (words) =>
    page.locator("#announcer", { hasText: words }).waitFor({ state: "attached" });
  const tabTo = async (selector, key = "Tab") => {
    await page.locator(selector).waitFor();
    while (!(await page.locator(`${selector}:focus`).count())) await keyboard.press(key);
  };
  await tabTo("#you");
  await assertAccessible(page);
  await keyboard.type("Ada\n");
  await tabTo("[role=application]");
  for (const key of ["ArrowRight", "Space", "ArrowRight"]) await keyboard.press(key);
  await heard("Spot 2, with 3 lives left");
  await keyboard.press("Enter");
  await heard(/Move 2: .* played .* Ada to move/);
  assert.match(await page.locator(".moves li").first().textContent(), /1\(4\)2/);

  await tabTo(".typed input");
  await keyboard.type("9(6)1\n");
  await prompted(page, /spot 9/);
  assert.equal(await page.locator(".typed input").inputValue(), "9(6)1");
  for (let ply = 2; !(await page.locator(".ending").isVisible()); ply += 2) {
    await tabTo('.tools button:has-text("Hint")', ply === 2 ? "Shift+Tab" : "Tab");
    await keyboard.press("Enter");
    await prompted(page, "Hint:");
    await tabTo('[data-key="Play it"]', "Shift+Tab");
    await keyboard.press("Enter");
    await page
      .locator(`.stage[data-ply="${ply + 2}"], .ending:visible`)
      .first()
      .waitFor();
  }
  await heard(/ won in /);
});

test("tapped ends offer each way between them; room is made, and a player resigns", async (t) => {
  const { page, state } = await visitGame(studio, t, { game: "brussels", crosses: 2 });
  const mouse = await handOn(page, "mouse");
  await mouse.tap("1b");
  await mouse.tap("1d");
  await prompted(page, "Way 1 of 2");
  await press(page, "Another way");
  await prompted(page, "Way 2 of 2");
  await press(page, "Play it");
  await atPly(page, 1);
  const { moves } = await state();
  assert.match(moves[0], /^1b\(3\)1d/);

  await press(page, "Make room");
  await atPly(page, 2);
  assert.deepEqual((await state()).moves, moves);
  await press(page, "More");
  await assertAccessible(page);
  await press(page, "Resign");
  await page
    .getByRole("dialog", { name: "Resign?" })
    .getByRole("button", { name: "Resign" })
    .click();
  await atPly(page, 3);
  assert.equal(await result(page), "Ada won by resignation");
});
