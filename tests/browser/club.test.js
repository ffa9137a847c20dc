import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SOURCE, assertAccessible, useStudio } from "./harness.js";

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
