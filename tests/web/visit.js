// Serves the built page on the loopback address, and visits it in Chromium as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";
import handler from "serve-handler";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

// Only a page that has hung takes this long.
const PATIENCE = 120_000;

// It serves only what `has` says that the host has.
export async function serve(folder, has = () => true) {
  const server = createServer((request, response) =>
    has(request.url) ? handler(request, response, { public: folder }) : response.writeHead(404).end(),
  );
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

export function launch(...flags) {
  const find = ["-c", 'command -v "${CHROMIUM:-chromium}"'];
  const executablePath = execFileSync("sh", find, { encoding: "utf8" }).trim();
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--autoplay-policy=document-user-activation-required", ...flags];
  return chromium.launch({ executablePath, args });
}

export class Visit {
  errors = [];
  requests = [];
  loads = 0;
  isSeeded = true;

  static async begin(browser, device) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ locale: "en-GB", permissions, serviceWorkers: "block", ...device });
    const visit = Object.assign(new Visit(), { context, page: await context.newPage() });
    visit.devTools = await context.newCDPSession(visit.page);
    visit.page.setDefaultTimeout(PATIENCE);
    visit.page.on("console", (message) => message.type() === "error" && visit.errors.push(message.text()));
    visit.page.on("pageerror", (error) => visit.errors.push(error.message));
    context.on("request", (request) => visit.requests.push(request.url()));
    return visit;
  }

  async open(address) {
    // These two seed the rack, so each run meets the same one. They also name the files, so each load has its own time.
    const seed = (load) => {
      Date.now = () => 1e12 + 1000 * load;
      crypto.getRandomValues = (numbers) => numbers.fill(1);
    };
    if (this.isSeeded) await this.page.addInitScript(seed, this.loads++);
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.frames(8);
  }

  // The game takes a few frames to answer, however long each is.
  frames(count = 6) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames(2);
    await this.page.mouse.click(x, y);
    await this.frames();
  }

  async drag([x, y], [toX, toY]) {
    const { mouse } = this.page;
    for (const step of [() => mouse.move(x, y), () => mouse.down(), () => mouse.move(toX, toY, { steps: 3 }), () => mouse.up()]) {
      await step();
      await this.frames(3);
    }
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.frames();
  }

  async swipe([x, y], [toX, toY], ending = "touchEnd") {
    const at = (share) => [{ x: x + share * (toX - x), y: y + share * (toY - y) }];
    for (const [type, touchPoints] of [["touchStart", at(0)], ["touchMove", at(0.5)], ["touchMove", at(1)], [ending, []]]) {
      await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.frames(3);
    }
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  // The text of each file that the browser has stored, by its path.
  files() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("ghostball"));
      const store = database.transaction("files").objectStore("files");
      const [paths, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
      database.close();
      return Object.fromEntries(paths.map((path, place) => [path, new TextDecoder().decode(files[place].bytes)]));
    });
  }

  async games() {
    const files = Object.entries(await this.files());
    return files.filter(([path]) => /^data\/games\/.*\.json$/.test(path)).map(([, text]) => JSON.parse(text));
  }

  async until(what, find) {
    for (const started = Date.now(); Date.now() - started < PATIENCE; await sleep(200)) {
      const found = await find();
      if (found) return found;
    }
    assert.fail(`gave up waiting for ${what}; errors: ${this.errors}`);
  }
}
