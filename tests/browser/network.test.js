// What a game costs to load, and how it keeps up to date on a poor network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { atPly, handOn, press, prompted, vertexAt, visitGame } from "./hands.js";
import { download, SCHOOL_HOST, useStudio } from "./harness.js";

const studio = useStudio();
const GAME = { game: "sprouts", spots: 3 };
const MOST_BYTES = 200_000;

test("the first page, setting up a game and its board take under 200 kB, fonts included", async (t) => {
  const page = await studio.visit(t, "icon.svg");
  const client = await page.context().newCDPSession(page);
  await client.send("Network.enable");
  await client.send("Network.clearBrowserCache");
  const fetched = [];
  let bytes = 0;
  client.on("Network.responseReceived", ({ type }) => fetched.push(type));
  client.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await page.goto("#/");
  await page.locator(".window img.shining").nth(2).waitFor();
  await page.getByRole("link", { name: "Play Lacuna" }).click();
  await page.getByRole("button", { name: "Start the game" }).click();
  await atPly(page, 0);
  await page.evaluate(() => document.fonts.ready);
  t.diagnostic(`${bytes} bytes in ${fetched.length} answers`);
  assert.ok(fetched.includes("Font") && fetched.includes("Document"));
  assert.ok(bytes < MOST_BYTES, `${bytes} bytes`);
});

test("a hidden tab holds no stream, and catches up when it is shown", async (t) => {
  const { page, id, key } = await visitGame(studio, t, GAME);
  await page.addInitScript(() => {
    const streams = (window.streams = []);
    const { fetch } = window;
    window.fetch = (address, options) => {
      if (address.endsWith("/events")) streams.push(options.signal);
      return fetch(address, options);
    };
  });
  await page.reload();
  await atPly(page, 0);
  const open = () => page.evaluate(() => window.streams.filter((each) => !each.aborted).length);
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  assert.equal(await open(), 1);
  await hide(true);
  assert.equal(await open(), 0);
  await studio.api(`games/${id}/moves`, { ply: 0, move: "1(4)2" }, key);
  await hide(false);
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await atPly(page, 1);
  assert.equal(await open(), 1);
  await page.goto("#/play");
  await page.locator(".games-on-offer").waitFor();
  assert.equal(await open(), 0);
});

test("a stream that is held back gives way to asking", async (t) => {
  const { page, id, key } = await visitGame(studio, t, GAME);
  await page.route("**/events", () => {});
  await page.reload();
  await atPly(page, 0);
  await studio.api(`games/${id}/moves`, { ply: 0, move: "1(4)2" }, key);
  await atPly(page, 1);
});

test("a game waits for a studio that has stopped, and then goes on", async (t) => {
  const { page } = await visitGame(studio, t, GAME);
  await studio.stop();
  await prompted(page, "not answering");
  await studio.start(new URL(studio.url).port);
  await prompted(page, "Draw a line");
  await page.getByLabel("Type a move").fill("1(4)2");
  await page.keyboard.press("Enter");
  await atPly(page, 1);
});

test("a plain http:// name with a path plays and prints, and a mouse places its spot", async (t) => {
  const { port } = new URL(studio.url);
  const baseURL = `http://${SCHOOL_HOST}:${port}/club/`;
  await studio.stop();
  await studio.start(port, "--url", baseURL);
  const page = await studio.visit(t, "#/new/sprouts", { baseURL });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.getByRole("radio", { name: "Someone here" }).check();
  await press(page, "Start the game");
  await atPly(page, 0);
  await page.getByLabel("Let me place each new spot").check();
  const mouse = await handOn(page, "mouse");
  const [from, to] = [await vertexAt(page, "1"), await vertexAt(page, "2")];
  const along = (share) => from.map((start, i) => start + share * (to[i] - start));
  await mouse.draw([0, 0.3, 0.6, 1].map(along));
  await prompted(page, "Slide the new spot");
  await mouse.draw([0.5, 0.4, 0.3].map(along));
  await prompted(page, "Slide the new spot");
  await press(page, "Play it");
  await atPly(page, 1);
  const [x, y] = await vertexAt(page, "4");
  assert.ok(Math.hypot(x - along(0.3)[0], y - along(0.3)[1]) < 1, `the spot is at ${x}, ${y}`);

  await page.goto("#/print/tokens");
  const { bytes } = await download(page.getByRole("button", { name: "Download" }));
  assert.ok(bytes.equals(studio.command("tokens", "-o", "-")));
});
