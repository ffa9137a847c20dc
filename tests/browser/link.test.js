// Games by link, as a school would serve them: plain http:// under a name that is not localhost,
// behind nginx with the settings that docs/serving.md gives.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { atPly, handOn, PHONE, press, prompted, vertexAt } from "./hands.js";
import { assertAccessible, SCHOOL_HOST, SOURCE, Studio } from "./harness.js";

const studio = new Studio();
let nginx, baseURL;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function startNginx(port) {
  const manual = readFileSync(join(SOURCE, "docs/serving.md"), "utf8");
  const location = /location .*?\}/s.exec(manual)[0].replace("http://127.0.0.1:8417/", studio.url);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(studio.folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
     http { access_log access.log; ${spools.map((name) => `${name}_temp_path ${name};`).join(" ")}
            server { listen 127.0.0.1:${port}; ${location} } }`,
  );
  nginx = spawn("nginx", ["-p", studio.folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  await once(nginx, "spawn");
  while (!(await fetch(`http://127.0.0.1:${port}/leadlight/`).catch(() => null))) {
    assert.equal(nginx.exitCode, null, "nginx did not start");
    await pause(50);
  }
}

before(async () => {
  const port = await freePort();
  baseURL = `http://${SCHOOL_HOST}:${port}/leadlight/`;
  await Promise.all([studio.start("0", "--url", baseURL), studio.launch()]);
  await startNginx(port);
});
after(async () => {
  if (nginx?.kill()) await once(nginx, "exit");
  await studio.close();
});

const visit = (t, address, options) => studio.visit(t, address, { baseURL, ...options });
const plate = (page, words) => page.locator(".plate b", { hasText: words }).waitFor();
const offered = (page, words) => page.locator(".offer-strip", { hasText: words }).waitFor();

async function type(page, move) {
  await page.getByLabel("Type a move").fill(move);
  await page.keyboard.press("Enter");
}

/** Ada makes a game of Sprouts on two spots, and Ben joins it on a phone. */
async function meet(t) {
  const ada = await visit(t, "#/new/sprouts", { viewport: PHONE.viewport });
  assert.equal(await ada.evaluate(() => isSecureContext), false);
  await ada.getByRole("radio", { name: "2", exact: true }).check();
  await ada.getByRole("radio", { name: "Someone by link" }).check();
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Make the link");
  const link = await ada.getByLabel("The invitation's link").inputValue();
  assert.ok(link.startsWith(`${baseURL}#/game/`), link);
  await ada.getByRole("img", { name: "QR code" }).waitFor();
  const ben = await visit(t, link, PHONE);
  await ben.getByLabel("Your name").fill("Ben <i>");
  return { ada, ben, link };
}

test("two browsers play a whole game and begin a rematch, though one drops off the network", async (t) => {
  const { ada, ben, link } = await meet(t);
  await assertAccessible(ada);
  await press(ben, "Take the seat");
  await plate(ada, /Ben <i>\s*here/);
  const watcher = await visit(t, link);
  await prompted(watcher, "You are watching");

  const [from, to] = [await vertexAt(ada, "1"), await vertexAt(ada, "2")];
  const along = (share) => from.map((start, i) => start + share * (to[i] - start));
  await (await handOn(ada, "mouse")).draw([0, 0.3, 0.6, 1].map(along));
  await atPly(ben, 1);
  await press(ada, "Undo");
  await offered(ben, "Ada asks to take back a move");
  await assertAccessible(ben);
  await press(ben, "Allow it");
  await atPly(ada, 2);
  await type(ada, "1(3)2");
  await atPly(ben, 3);

  await ben.context().setOffline(true);
  await prompted(ben, "not answering");
  await type(ben, "1(4)2");
  await prompted(ada, "is away");
  await ben.context().setOffline(false);
  await atPly(ada, 4);
  await plate(ada, /Ben <i>\s*here/);

  await studio.stop();
  await studio.start(new URL(studio.url).port, "--url", baseURL);
  await ben.reload();
  await type(ada, "1(5)2");
  await atPly(ben, 5);
  await type(ben, "3(6)4");
  await watcher.locator(".ending", { hasText: "Ben <i>" }).waitFor();

  await press(ada, "Play again");
  await offered(ben, "play again");
  await press(ben, "Play again");
  await prompted(ben, "Draw a line");
  await prompted(ada, "Waiting for Ben");
  await prompted(watcher, "Ben <i> is to move. You are watching");

  const keys = await ada.evaluate(() => JSON.parse(localStorage.getItem("leadlight.keys")));
  const log = readFileSync(join(studio.folder, "access.log"), "utf8");
  assert.match(log, /\/events/);
  for (const secret of [...Object.values(keys), link.split("=")[1]])
    assert.ok(!log.includes(secret), "a secret is in the proxy's log");
});

test("a seat outlives a lost answer, and moves to another device", async (t) => {
  const { ada, ben } = await meet(t);
  await ben.route("**/join", async (route) => {
    await studio.api(/api\/(.*)/.exec(route.request().url())[1], route.request().postDataJSON());
    await route.abort();
  });
  await press(ben, "Take the seat");
  await ben.getByRole("alert").getByText("not answering").waitFor();
  await ben.reload();
  await plate(ben, /Ben <i>\s*you/);

  await press(ada, "More");
  await press(ada, "Move to another device");
  const tablet = await visit(t, await ada.getByRole("dialog").getByRole("textbox").inputValue());
  await press(tablet, "Play here");
  await prompted(ada, "You are watching");
  await type(tablet, "1(3)2");
  await atPly(ben, 1);
  assert.doesNotMatch(tablet.url(), /seat/);
  await press(ben, "More");
  await press(ben, "Resign");
  await press(ben, "Resign");
  await tablet.locator(".ending", { hasText: "Ada" }).waitFor();
});
