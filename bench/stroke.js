// How closely the ink follows a hand, on a crowded board, with Chromium's CPU slowed fourfold and not.
// Run `node bench/stroke.js` after `scripts/packages browser` and a build.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { atPly, handOn, PHONE, placesOf, visitGame } from "../tests/browser/hands.js";
import { SOURCE, Studio } from "../tests/browser/harness.js";

const POINTS = 360;
const POINT_MS = 1000 / 120;
const HANDS = [
  ["touch", "360 px phone, finger and loupe", { ...PHONE, deviceScaleFactor: 2 }],
  ["mouse", "1440 px laptop, mouse", { viewport: { width: 1440, height: 900 } }],
];

/** In the page: the time from each pointer event to the end of the frame that draws it. */
function watch() {
  const seen = (window.seen = { lags: [], frames: [] });
  document.addEventListener("pointermove", ({ timeStamp }) =>
    requestAnimationFrame((frame) => {
      if (seen.frames.at(-1) !== frame) seen.frames.push(frame);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => seen.lags.push(performance.now() - timeStamp);
      port2.postMessage(null);
    }),
  );
}

async function measure(studio, moves, [kind, label, options], throttle) {
  const endings = [];
  const visit = { after: (ending) => endings.push(ending) };
  const settings = { game: "lacuna", tokens: "any" };
  const { page, id, key } = await visitGame(studio, visit, settings, options);
  for (const [ply, { node, strands }] of moves.entries()) {
    await studio.api(`games/${id}/moves`, { ply, move: { node, strands } }, key);
  }
  await atPly(page, moves.length);
  await sleep(1500);
  const spiral = Array.from({ length: POINTS }, (_, i) =>
    [Math.cos(i / 16), Math.sin(i / 16)].map((wave) => 50 + wave * (8 + i / 11)),
  );
  const places = await placesOf(page, spiral);
  const hand = await handOn(page, kind);
  const client = await page.context().newCDPSession(page);
  await client.send("Emulation.setCPUThrottlingRate", { rate: throttle });
  await client.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () =>
    1000 *
    (await client.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    ).value;
  await hand.begin(spiral.slice(0, 1));
  await page.evaluate(watch);
  const before = await busyMs();
  const start = performance.now();
  await Promise.all(
    places.map(async (place, i) => {
      await sleep(start + i * POINT_MS - performance.now());
      await hand.send("move", [place]);
    }),
  );
  const busy = (await busyMs()) - before;
  const ink = await page.locator(".overlay .ink").evaluate((path) => path.getTotalLength());
  if (ink < 400) throw new Error(`only ${ink} units of the spiral were drawn`);
  const { lags, frames } = await page.evaluate(() => window.seen);
  lags.sort((a, b) => a - b);
  const lag = (share) => lags[Math.floor(share * lags.length)].toFixed(0);
  const rate = (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
  console.log(
    `${label}, slowed ${throttle}x: ${rate.toFixed(0)} frames a second; lag ${lag(0.5)} ms, ${lag(0.95)} ms at the 95th percentile; ` +
      `${(busy / frames.length).toFixed(1)} ms of the page's CPU a frame`,
  );
  for (const ending of endings) await ending();
}

const studio = new Studio();
await Promise.all([studio.start(), studio.launch()]);
try {
  const example = join(SOURCE, "examples/lacuna.txt");
  const { moves } = JSON.parse(studio.command("convert", example, "--to", "json"));
  for (const hand of HANDS) {
    for (const throttle of [1, 4]) await measure(studio, moves, hand, throttle);
  }
} finally {
  await studio.close();
}
