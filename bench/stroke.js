// How closely the ink follows a hand, on a crowded board, with Chromium's CPU slowed fourfold.
// Run `node bench/stroke.js` after `scripts/packages browser` and a build.
import { setTimeout as sleep } from "node:timers/promises";
import { atPly, handOn, PHONE, placesOf, visitGame } from "../tests/browser/hands.js";
import { Studio } from "../tests/browser/harness.js";

const THROTTLE = 4;
const MOVES = 16;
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

async function measure(studio, [kind, label, options]) {
  const endings = [];
  const visit = { after: (ending) => endings.push(ending) };
  const { page, id, key } = await visitGame(studio, visit, { game: "lacuna" }, options);
  for (let ply = 0; ply < MOVES; ply++) {
    const { text } = await studio.api(`games/${id}/hint`, null, key);
    await studio.api(`games/${id}/moves`, { ply, move: text }, key);
  }
  await atPly(page, MOVES);
  await sleep(1500);
  const spiral = Array.from({ length: POINTS }, (_, i) =>
    [Math.cos(i / 16), Math.sin(i / 16)].map((wave) => 50 + wave * (8 + i / 11)),
  );
  const places = await placesOf(page, spiral);
  const hand = await handOn(page, kind);
  const client = await page.context().newCDPSession(page);
  await client.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await hand.begin(spiral.slice(0, 1));
  await page.evaluate(watch);
  const start = performance.now();
  await Promise.all(
    places.map(async (place, i) => {
      await sleep(start + i * POINT_MS - performance.now());
      await hand.send("move", [place]);
    }),
  );
  const ink = await page.locator(".overlay .ink").evaluate((path) => path.getTotalLength());
  if (ink < 400) throw new Error(`only ${ink} units of the spiral were drawn`);
  const { lags, frames } = await page.evaluate(() => window.seen);
  lags.sort((a, b) => a - b);
  const lag = (share) => lags[Math.floor(share * lags.length)].toFixed(0);
  const rate = (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
  console.log(
    `${label}: ${rate.toFixed(0)} frames a second; lag ${lag(0.5)} ms, ${lag(0.95)} ms at the 95th percentile`,
  );
  for (const ending of endings) await ending();
}

const studio = new Studio();
await Promise.all([studio.start(), studio.launch()]);
try {
  for (const hand of HANDS) await measure(studio, hand);
} finally {
  await studio.close();
}
