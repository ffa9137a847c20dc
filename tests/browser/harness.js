// A real studio and a real Chromium for one file of tests. LEADLIGHT names the program, and
// CHROMIUM the browser when it is not on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const SOURCE = fileURLToPath(new URL("../..", import.meta.url));
/** The browser finds this name on loopback, but does not trust it as it does localhost. */
export const SCHOOL_HOST = "school.test";
const PROGRAM = resolve(process.env.LEADLIGHT ?? join(SOURCE, "build/leadlight"));

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  assert.ok(path, "Chromium was not found: run scripts/packages browser, or set CHROMIUM");
  return path;
}

export class Studio {
  folder = mkdtempSync(join(tmpdir(), "leadlight-browser-"));
  url = "";

  async start(port = "0", ...more) {
    const options = ["--no-browser", "--port", port, "--data", join(this.folder, "data")];
    this.server = spawn(PROGRAM, ["studio", ...options, ...more], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(this.server.stdout)) {
      this.url = /^Leadlight studio at (\S+)$/.exec(line)?.[1];
      if (this.url) return;
    }
    assert.fail("the studio did not start");
  }

  async stop() {
    if (this.server?.kill()) await once(this.server, "exit");
  }

  /** On the same port, with the same games. */
  async restart() {
    await this.stop();
    await this.start(new URL(this.url).port);
  }

  async launch() {
    const args = [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`,
      "--no-proxy-server",
    ];
    this.browser = await chromium.launch({ executablePath: findChromium(), args });
  }

  async close() {
    await Promise.all([this.browser?.close(), this.stop()]);
    rmSync(this.folder, { recursive: true });
  }

  /** Runs the command in `folder`, and gives its standard output as bytes. */
  command(...words) {
    return execFileSync(PROGRAM, words, { cwd: this.folder, maxBuffer: 1 << 28, stdio: "pipe" });
  }

  /** A JSON request from outside the browser, which must succeed. */
  async api(path, body, key) {
    const headers = { "Content-Type": "application/json" };
    if (key) headers.Authorization = `Bearer ${key}`;
    const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(`${this.url}api/${path}`, { headers, ...options });
    const answer = await response.json();
    assert.ok(response.ok, JSON.stringify(answer));
    return answer;
  }

  /**
   * A new visitor's page, closed when test `t` ends. The test then fails if the page threw, broke
   * its content security policy or asked another host for anything. `options` are Playwright's for
   * a context, such as viewport, hasTouch and colorScheme.
   */
  async visit(t, hash, options = {}) {
    const viewport = { width: 1280, height: 900 };
    const context = await this.browser.newContext({ viewport, baseURL: this.url, ...options });
    context.setDefaultTimeout(30_000);
    const page = await context.newPage();
    const faults = [];
    const origin = new URL(options.baseURL ?? this.url).origin;
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
    page.on("request", (sent) => new URL(sent.url()).origin !== origin && faults.push(sent.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(hash);
    return page;
  }
}

/** Call once, at the top of a file of tests. */
export function useStudio() {
  const studio = new Studio();
  before(() => Promise.all([studio.start(), studio.launch()]));
  after(() => studio.close());
  return studio;
}

/** Clicks, and gives the name and bytes of the file that the browser saves. */
export async function download(locator) {
  const [file] = await Promise.all([locator.page().waitForEvent("download"), locator.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Fails on anything that axe calls serious or critical, or a page that scrolls sideways. */
export async function assertAccessible(page) {
  if (!(await page.evaluate("Boolean(window.axe)"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  await assertFits(page);
}

/** Fails on a page that scrolls sideways. A phone would widen its window to suit one. */
export async function assertFits(page) {
  const spill =
    (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;
  assert.ok(spill <= 0, `the page is ${spill} pixels too wide`);
}
