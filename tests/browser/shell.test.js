import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, download, useStudio } from "./harness.js";

const studio = useStudio();

test("the first page shows each game's window, by day and by night", async (t) => {
  const page = await studio.visit(t, "#/");
  const { games } = await studio.api("forms");
  await page
    .locator(".window img.shining")
    .nth(games.length - 1)
    .waitFor();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Light or dark" }).click();
  await page.reload();
  await page.locator("[data-scheme=dark] .nave").waitFor();
  await assertAccessible(page);
  await page.goto("#/nowhere");
  await page.getByText("There is nothing at this address.").waitFor();
});

test("a kept game is listed, downloaded, printed and deleted", async (t) => {
  const first = "<img src=x>";
  const { id, key } = await studio.api("games", { game: "sprouts", first, second: "Zoë" });
  await studio.api(`games/${id}/moves`, { ply: 0, move: "1(4)2" }, key);
  const page = await studio.visit(t, "#/games", { viewport: { width: 360, height: 740 } });
  await page.getByText("None yet").waitFor();
  await page.evaluate((keys) => (localStorage["leadlight.keys"] = keys), `{"${id}":"${key}"}`);
  await page.goto("#/");
  await page.getByRole("heading", { name: `Sprouts: ${first} and Zoë` }).waitFor();
  await page.getByRole("link", { name: "All your games" }).click();
  const record = await download(page.getByRole("link", { name: "Download" }));
  await assertAccessible(page);

  await page.getByRole("link", { name: "Scoresheets" }).click();
  const { bytes } = await download(page.getByRole("button", { name: "Download" }));
  writeFileSync(join(studio.folder, "game.json"), record.bytes);
  assert.ok(bytes.equals(studio.command("scoresheet", "game.json", "-o", "-")));

  await page.goto("#/games");
  await page.getByRole("button", { name: /^Delete/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await page.getByText("None yet").waitFor();
  assert.equal((await fetch(`${studio.url}api/games/${id}`)).status, 404);
});
