// The sample is a quick game of Lacuna that the second player won 6-5.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { handOn, PHONE, press } from "./hands.js";
import { assertAccessible, download, SCHOOL_HOST, SOURCE, useStudio } from "./harness.js";

const studio = useStudio();
const SAMPLE = join(SOURCE, "tests/support/samples/photo.jpg");

/** Places on the first strand that was traced, in the browser's window. */
const alongStrand = (page, shares) =>
  page.evaluate((shares) => {
    const strand = document.querySelector(".photo-line");
    return shares
      .map((share) => strand.getPointAtLength(share * strand.getTotalLength()))
      .map((point) => point.matrixTransform(strand.getScreenCTM()))
      .map(({ x, y }) => ({ x, y }));
  }, shares);

test("a phone on plain http reads a photo, mends it and takes it to a form", async (t) => {
  const port = new URL(studio.url).port;
  const baseURL = `http://${SCHOOL_HOST}:${port}/`;
  await studio.stop();
  await studio.start(port, "--url", baseURL);
  const page = await studio.visit(t, "#/photo", { ...PHONE, baseURL });
  const until = (state) => page.locator(`.photo-desk[data-state="${state}"]`).waitFor();
  const hand = await handOn(page, "touch");
  async function draw(tool, [first, ...rest]) {
    await press(page, tool);
    await hand.send("down", [first]);
    for (const place of rest) await hand.send("move", [place]);
    await hand.send("up", []);
  }

  const chosen = page.waitForEvent("filechooser");
  await press(page, "Take a photo");
  const sent = page.waitForResponse(/api\/photos$/);
  await (await chosen).setFiles(SAMPLE);
  await until("read");
  await page.getByRole("heading", { name: "Second player won 6–5" }).waitFor();

  // The page must not notice that the studio has let the photo go.
  const { id } = await (await sent).json();
  await fetch(`${studio.url}api/photos/${id}`, { method: "DELETE" });
  const strand = await alongStrand(page, [0, 0.2, 0.4, 0.6, 0.8, 1]);
  await draw("Rub out", strand.slice(2));
  await until("unread");
  await assertAccessible(page);
  await draw("Line", strand);
  await until("read");

  await page.getByLabel("Second player").fill("<Zoë>");
  await page.getByRole("heading", { name: "<Zoë> won 6–5" }).waitFor();
  const record = await download(page.getByRole("button", { name: "Download the record" }));
  writeFileSync(join(studio.folder, record.name), record.bytes);
  assert.match(studio.command("check", "photo.json").toString(), /<Zoë>.*score 5-6|5-6.*<Zoë>/s);

  const withdrawn = page.waitForRequest((request) => request.method() === "DELETE");
  await press(page, "Print a diagram");
  await page.getByText("Lacuna, from photo.jpg").waitFor();
  await withdrawn;
});
