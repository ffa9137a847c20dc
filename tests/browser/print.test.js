import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, assertFits, download, useStudio } from "./harness.js";

const studio = useStudio();
const GAME = "Game: Lacuna\nRules: quick\nFirst: Zoë\nSecond: <b>Ben</b>\n1. B E H\n2. B E\n";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" };

const press = (page, name) => page.getByRole("button", { name, exact: true });
const settled = (page) => page.locator(".proof:not([aria-busy]) > *").waitFor();
const saved = (page) => download(press(page, "Download"));
const same = (bytes, expected) => assert.ok(bytes.equals(expected), "the files differ");

function file(name, bytes) {
  writeFileSync(join(studio.folder, name), bytes);
  return join(studio.folder, name);
}

async function drop(locator, name, bytes) {
  const dataTransfer = await locator.page().evaluateHandle(
    (given) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(given.bytes)], given.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await locator.dispatchEvent("drop", { dataTransfer });
}

test("a board is the command's, and its form survives an error and a reload", async (t) => {
  const page = await studio.visit(t, "#/print");
  await page.getByRole("link", { name: /^Boards/ }).waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: /^Boards/ }).click();
  await page.getByLabel("Anchors").fill("10");
  await page.getByRole("radio", { name: "Sprouts", exact: true }).check();
  await page.getByLabel("On each page", { exact: true }).selectOption("2x2");
  await page.getByLabel("Paper", { exact: true }).selectOption("letter");
  await page.getByLabel("Spots").fill("many");
  await page.locator("#field-spots-messages", { hasText: /^Spots many: / }).waitFor();
  await page.reload();
  assert.equal(await page.getByLabel("Spots").inputValue(), "many");
  await page.getByLabel("Spots").fill("4");
  await page.getByText("216 × 279 mm").waitFor();
  await page.getByText("More choices").click();
  await page.getByRole("radio", { name: "PNG" }).check();
  await page.getByLabel("Resolution").fill("72");
  assert.ok(await page.getByLabel("Copies").isHidden());
  await page.getByRole("radio", { name: "PDF" }).check();
  assert.ok(await page.getByLabel("Resolution").isHidden());
  await assertAccessible(page);
  const { name, bytes } = await saved(page);
  assert.equal(name, "sprouts-board.pdf");
  same(
    bytes,
    studio.command(..."board sprouts --spots 4 --grid 2x2 --paper letter -o -".split(" ")),
  );
});

test("a mistake is shown at its place and on the board, and can be mended", async (t) => {
  const page = await studio.visit(t, "#/print/art", PHONE);
  const record = page.getByLabel("The game");
  await record.fill(`${GAME}3. A F\n`);
  await page.getByText("Move 3, line 7, column 4").waitFor();
  await page.getByRole("img", { name: "The board where the record goes wrong" }).waitFor();
  await assertAccessible(page);
  await press(page, "Go to line 7").tap();
  await page.keyboard.type("G");
  await page.getByRole("radio", { name: "Daylight" }).check();
  await page.getByText("More choices").tap();
  await page.getByLabel("Picture size", { exact: true }).selectOption("Something else…");
  await page.keyboard.type("300");
  await page.getByAltText("A preview of the page").waitFor();
  const words = ["art", file("game", `${GAME}3. G F\n`), "--theme", "daylight", "--size", "300"];
  same((await saved(page)).bytes, studio.command(...words, "-o", "-"));
});

test("a dropped record is read however it was saved, and any page can be seen", async (t) => {
  const page = await studio.visit(t, "#/print/diagram");
  const bytes = Buffer.from(`\ufeff${GAME}`, "utf16le");
  await drop(page.locator("h1"), "club.txt", bytes);
  await page.getByText("More choices").click();
  await page.getByLabel("On each page", { exact: true }).selectOption("1x2");
  await press(page, "Next page").click();
  await page.locator("[aria-label='Next page']:disabled").waitFor();
  assert.equal(await page.getByLabel("Page", { exact: true }).inputValue(), "2");
  assert.equal(await page.getByLabel("The game").inputValue(), GAME);
  const expected = studio.command("diagram", file("club.txt", bytes), "--grid", "1x2", "-o", "-");
  same((await saved(page)).bytes, expected);
});

test("a scoresheet is tapped in, and an illegal move is not taken", async (t) => {
  const page = await studio.visit(t, "#/print/check", PHONE);
  await press(page, "Tap it in").tap();
  const dialog = page.getByRole("dialog");
  await dialog.locator("[name=game]").selectOption("sprouts");
  await dialog.getByLabel("Spots").fill("1");
  const tap = async (...keys) => {
    for (const key of keys) await press(dialog, key).tap();
  };
  await tap("1", "(2) new spot", "1", "Next move");
  await tap("1", "(3) new spot", "1", "Next move");
  await dialog.locator(".message.bad").waitFor();
  await assertAccessible(page);
  await tap("Rub out", "2", "Next move");
  await dialog.getByText("That is the whole game.").waitFor();
  await tap("Use this game");
  await page.locator(".output", { hasText: "legal. Second player won" }).waitFor();
  assert.match(await page.getByLabel("The game").inputValue(), /1\. 1\(2\)1\n2\. 1\(3\)2\n$/);
});

test("names corrected on the screen reach the sheets exactly", async (t) => {
  const page = await studio.visit(t, "#/print/handout");
  await page.getByRole("radio", { name: /^First games of Sprouts/ }).check();
  const list = "Surname,Forename\nOkafor,Ada\nYoung,Zoë\nGone,Al\n";
  await drop(page.getByLabel("Class list"), "7b.csv", Buffer.from(list, "latin1"));
  assert.equal(await page.getByLabel("Name 2", { exact: true }).inputValue(), "Zoë Young");
  await page.getByLabel("Name 1", { exact: true }).fill('Name, "Total" <i>');
  await press(page, "Remove name 3").click();
  await page.getByLabel("Class list").fill(`${list}Li,Ben\n`);
  await page.getByText("3 names").waitFor();
  await page.getByLabel("Level 2").selectOption("support");
  await page.reload();
  await settled(page);
  await assertAccessible(page);
  const copy = await download(press(page, "Download this one to edit"));
  same(copy.bytes, studio.command("copy", "sprouts-first-games", "-o", "-"));
  await page.getByText("More choices").click();
  assert.equal(await page.getByLabel("Anchors").isVisible(), false);

  const { name, bytes } = await saved(page);
  const names = 'Name, "Total" <i>\nZoë Young\tsupport\nBen Li';
  studio.command("handout", "sprouts-first-games", "--names", names, "-o", "made/");
  for (const part of ["teacher", "pupil", "answers", "marking"]) {
    const pdf = `sprouts-first-games-${part}.pdf`;
    const unpacked = execFileSync("unzip", ["-p", file(name, bytes), pdf], { maxBuffer: 1 << 26 });
    same(unpacked, readFileSync(join(studio.folder, "made", pdf)));
  }
  const pupils = join(studio.folder, "made/sprouts-first-games-pupil.pdf");
  assert.ok(String(execFileSync("pdftotext", [pupils, "-"])).includes('Name, "Total" <i>'));
});

test("long work shows its progress and can be cancelled", async (t) => {
  const page = await studio.visit(t, "#/print/selfplay");
  await page.getByLabel("How many games").fill("1000000");
  await page.getByText("This is only the start").waitFor();
  await press(page, "Download").click();
  await page.getByText(/\d+ games done/).waitFor();
  await press(page, "Cancel").click();
  await page.getByText("Stopped.").waitFor();
  await page.getByLabel("How many games").fill("2");
  same((await saved(page)).bytes, studio.command("selfplay", "lacuna", "--games", "2"));
});

test("every form opens without a complaint, and fits a phone", async (t) => {
  const page = await studio.visit(t, "#/print", PHONE);
  const { forms } = await studio.api("forms");
  const kinds = new Set();
  assert.ok(forms.length >= 12);
  for (const { name, title } of forms) {
    await page.goto(`#/print/${name}`);
    await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    await settled(page);
    assert.deepEqual(await page.locator(".message.bad").allTextContents(), [], name);
    await page.locator(".more").evaluate((details) => (details.open = true));
    // Forms share their controls, so axe, which is slow, sees only those that bring a new kind.
    const { fields } = await studio.api(`forms/${name}`);
    const known = kinds.size;
    for (const { control, choices } of fields) kinds.add(`${control} ${!!choices[0]?.picture}`);
    await (kinds.size > known ? assertAccessible : assertFits)(page);
  }
});
