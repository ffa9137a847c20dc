import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SOURCE, assertAccessible, download, useStudio } from "./harness.js";

const studio = useStudio();
const table = (round, row) => ({
  name: `round-${round}.csv`,
  mimeType: "text/csv",
  buffer: Buffer.from(`Round,First,Second,Result,Game\n${round},${row},Lacuna\n`),
});

test("results files gather one at a time, and a badge reaches the page", async (t) => {
  const page = await studio.visit(t, "#/print/standings");
  const records = page.locator("input[type=file][multiple]");
  await records.setInputFiles(table(1, "Ada,Ben,I"));
  await records.setInputFiles(table(2, "Cy,Ada,draw"));
  await page.getByLabel("Certificates", { exact: true }).check();
  await page.getByText(/of 4/).waitFor();
  const badge = page.locator("input[accept^='image/png']");
  const picture = (buffer) => ({ name: "badge.jpg", mimeType: "image/jpeg", buffer });
  await badge.setInputFiles(picture(Buffer.from("words")));
  await page.locator("#field-logo-messages", { hasText: "not a JPEG" }).waitFor();
  const shown = page.waitForResponse(/api\/preview/);
  await badge.setInputFiles(picture(readFileSync(join(SOURCE, "docs/images/windows.jpg"))));
  assert.ok((await shown).ok());
  await page.locator("#field-logo-messages:empty").waitFor({ state: "attached" });
  await page.getByText(/of 4/).waitFor();
  await assertAccessible(page);
});

test("a latecomer who was typed in a moment ago is paired", async (t) => {
  const page = await studio.visit(t, "#/print/pairings");
  const players = page.getByRole("textbox", { name: "The players" });
  await players.fill("Ada\nBen");
  await page.getByText("2 names").waitFor();
  await page.route("**/api/read/roster", (route) => setTimeout(() => route.continue(), 1000));
  await players.fill("Ada\nBen\nCy");
  const { name, bytes } = await download(page.getByRole("button", { name: "Download" }));
  assert.equal(name, "round-1.zip");
  writeFileSync(join(studio.folder, name), bytes);
  const results = execFileSync("unzip", ["-p", join(studio.folder, name), "*.csv"]);
  assert.match(String(results), /Cy,bye/);
});
