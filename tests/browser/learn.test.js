// Each game's guided moves can be made as they are shown, and earn the praise that they promise.
import assert from "node:assert/strict";
import { test } from "node:test";
import { guideOf, handOn, press, prompted } from "./hands.js";
import { assertAccessible, useStudio } from "./harness.js";

const studio = useStudio();
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

test("a first visitor learns every game", async (t) => {
  const page = await studio.visit(t, "#/play");
  const mouse = await handOn(page, "mouse");
  await page.locator(".games-on-offer").waitFor();
  await assertAccessible(page);
  for (const { name, title } of await studio.api("play")) {
    await page.getByRole("link", { name: `Learn ${title}`, exact: true }).click();
    for (const [index, step] of guideOf(name).entries()) {
      if (index > 0) await press(page, "Next");
      await heading(page, step.title);
      await mouse.make(step.move);
      await prompted(page, step.done);
    }
    await page.getByRole("link", { name: `Play ${title}` }).waitFor();
    await page.goto("#/play");
  }
});

test("a legal move that misses the point is tried again", async (t) => {
  const [first, loop] = guideOf("sprouts");
  const page = await studio.visit(t, "#/learn/sprouts");
  const mouse = await handOn(page, "mouse");
  await heading(page, first.title);
  await assertAccessible(page);
  await mouse.draw(loop.move.stroke.map(([x, y]) => [x + 30, y]));
  await prompted(page, first.missed);
  await press(page, "Try again");
  await press(page, "Show me");
  await prompted(page, first.done);
  assert.equal(await page.locator(".board .jewel").count(), 3);
});
