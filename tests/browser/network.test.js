// What a game costs to load, and how it keeps up to date on a poor network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { atPly, prompted, visitGame } from "./hands.js";
import { useStudio } from "./harness.js";

const studio = useStudio();
const GAME = { game: "sprouts", spots: 3 };
const MOST_BYTES = 200_000;

test("setting up a game and reaching its board takes under 200 kB, fonts included", async (t) => {
  const page = await studio.visit(t, "icon.svg");
  const client = await page.context().newCDPSession(page);
  await client.send("Network.enable");
  await client.send("Network.clearBrowserCache");
  const fetched = [];
  let bytes = 0;
  client.on("Network.responseReceived", ({ type }) => fetched.push(type));
  client.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await page.goto("#/new/lacuna");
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
    window.EventSource = class extends EventSource {
      constructor(address) {
        super(address);
        streams.push(this);
      }
    };
  });
  await page.reload();
  await atPly(page, 0);
  const open = () =>
    page.evaluate(
      () => window.streams.filter((each) => each.readyState !== EventSource.CLOSED).length,
    );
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
