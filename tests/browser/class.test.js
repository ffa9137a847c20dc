// A lesson from the teacher's and the pupils' own browsers, on a school's plain http:// address.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { atPly, handOn, PHONE, press } from "./hands.js";
import { assertAccessible, download, SCHOOL_HOST, Studio } from "./harness.js";

const studio = new Studio();
const HOST_KEY = (process.env.LEADLIGHT_HOST_KEY = "0123456789abcdef0123456789abcdef");
let baseURL;

before(async () => {
  await Promise.all([studio.start(), studio.launch()]);
  const { port } = new URL(studio.url);
  baseURL = `http://${SCHOOL_HOST}:${port}/`;
  await studio.stop();
  await studio.start(port, "--url", baseURL);
});
after(() => studio.close());

const sees = (page, words) => page.getByText(words).first().waitFor();

async function atTheDoor(t, code) {
  const page = await studio.visit(t, "#/class", { ...PHONE, baseURL, reducedMotion: "reduce" });
  await page.getByLabel("The code on your teacher’s screen").fill(code.toLowerCase());
  await press(page, "Join");
  await page.getByLabel("Your first name").waitFor();
  return page;
}

async function join(t, code, name) {
  const page = await atTheDoor(t, code);
  await page.getByLabel("Your first name").fill(name);
  await press(page, "Join");
  return page;
}

/** @param {string} stroke points such as "50,50 50,15" */
async function move(page, ply, stroke) {
  await page.locator(`.stage[data-ply="${ply}"][data-ready]`).waitFor();
  const hand = await handOn(page, "mouse");
  await hand.draw(stroke.split(" ").map((point) => point.split(",").map(Number)));
  await atPly(page, ply + 1);
}

test("a teacher runs a round, and downloads it", async (t) => {
  const teacher = await studio.visit(t, "#/", { baseURL, reducedMotion: "reduce" });
  const addresses = [];
  teacher.on("request", (sent) => addresses.push(sent.url()));
  await teacher.getByRole("link", { name: "Open a class" }).click();
  await teacher.getByLabel("Sprouts", { exact: true }).check();
  await press(teacher, "Open the class");
  const code = await teacher.locator(".wall-code").textContent();
  await teacher.locator(".wall-qr img").waitFor();
  const kept = await teacher.evaluate(() => localStorage["leadlight.teaching"]);
  const [[id, key]] = Object.entries(JSON.parse(kept));
  await studio.api(
    `rooms/${id}/orders`,
    { do: "board", settings: { game: "sprouts", spots: 1 } },
    key,
  );
  await sees(teacher, "First: Sprouts, 1 starting spot.");

  const ada = await join(t, code, "<i>Ada</i>");
  await sees(ada, "You are in, <i>Ada</i>");
  const lost = await join(t, code, "Ben");
  await teacher.locator('.class-register [data-condition=""]').nth(1).waitFor();
  await press(teacher, "Start round 1");
  await move(ada, 0, "50,50 35,40 35,20 50,15 65,20 65,40 50,50");
  await teacher.locator('.wall-tile[data-ply="1"]', { hasText: "<i>Ada</i>" }).click();
  await teacher.locator(".wall-large", { hasText: "1 move" }).waitFor();

  const ben = await join(t, code, "ben");
  await press(ben, "Yes, I lost my place");
  await sees(teacher, await ben.locator(".class-number").textContent());
  await assertAccessible(teacher);
  await press(teacher, "Let in");
  await sees(lost, "You are no longer in this class");
  await atPly(ben, 1);
  await ben.reload();
  await move(ben, 1, "50,50 50,35 50,15");
  await sees(teacher, "1 of 1 game finished");
  await press(teacher, "End round 1");
  await ben.getByRole("heading", { name: "You beat <i>Ada</i>" }).waitFor();
  await ada.getByRole("heading", { name: "You lost to Ben" }).waitFor();
  await assertAccessible(ada);

  const tablet = await atTheDoor(t, code);
  await press(tablet, "I am the teacher, on another device");
  const number = await tablet.locator(".class-number").textContent();
  await press(teacher, "Another device");
  await teacher.getByLabel("The number that it shows").fill(number);
  await press(teacher, "Add the device");
  await press(tablet, "Findings");
  await press(teacher, "Show the rule");
  await sees(tablet, "from 2n = 2 up to 3n − 1 = 2");

  // Documents are made at the lowest priority, so on a busy machine this one waits for everything.
  teacher.setDefaultTimeout(240_000);
  await press(teacher, "Download");
  const { bytes } = await download(
    teacher.getByRole("dialog").getByRole("button", { name: "Download" }),
  );
  teacher.setDefaultTimeout(30_000);
  for (const name of [
    /scoresheet\.pdf/,
    /standings\.pdf/,
    /standings\.csv/,
    /windows\/001-.*-Ben-art\.jpg/,
    /records\/001-/,
  ])
    assert.match(bytes.toString("latin1"), name);

  assert.ok(![await teacher.content(), teacher.url(), ...addresses].join().includes(key));
  await teacher.evaluate(() => localStorage.clear());
  await teacher.reload();
  await sees(teacher, "This class is not open here");
  await teacher.goto(`./?#host=${HOST_KEY}`);
  await teacher.getByRole("link", { name: "Class", exact: true }).click();
  await teacher.getByRole("link", { name: "2 pupils, round 1" }).click();
  await press(teacher, "Delete now");
  await press(teacher, "Delete");
  await sees(ada, "This class is over");
});
