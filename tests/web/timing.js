// The page's part of `make bench`: from a press to its answer.

import { readFile, readdir } from "node:fs/promises";

import { ON_DESKTOP as PLACES } from "./places.js";
import { DESKTOP, Visit, launch, serve } from "./visit.js";

const [inputs, site, browser] = [process.env.INPUTS, await serve("dist/web"), await launch()];
const visit = await Visit.begin(browser, DESKTOP);
const { page } = visit;
const click = (control) => visit.click(...PLACES[control]);

async function time(feature, act) {
  const started = performance.now();
  await act();
  console.log(`timed ${((performance.now() - started) / 1000).toFixed(3)} ${feature}`);
}

// Counts the workers' jobs that are under way, by their kind.
await page.addInitScript(() => {
  window.running = {};
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const kind = message.request?.match(/\w+/)[0];
    window.running[kind] = (window.running[kind] ?? 0) + 1;
    const count = ({ data }) => {
      if (data.news) return;
      window.running[kind] -= 1;
      this.removeEventListener("message", count);
    };
    this.addEventListener("message", count);
    postMessage.call(this, message);
  };
});
async function job(kind, act) {
  await page.evaluate(() => (window.running = {}));
  await Promise.all([act(), page.waitForFunction((kind) => window.running[kind] === 0, kind)]);
}

async function openFile(name) {
  await visit.open(site);
  await click("savedGames");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), click("openFile")]);
  await picker.setFiles(`${inputs}/${name}`);
  await visit.frames(30);
}

async function store(name, file) {
  const put = ([path, text, time]) =>
    new Promise((resolve) => {
      indexedDB.open("ghostball").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction("files", "readwrite");
        transaction.objectStore("files").put({ bytes: new TextEncoder().encode(text), time }, path);
        transaction.oncomplete = () => resolve(database.close());
      };
    });
  await page.evaluate(put, [`data/games/${name}`, await readFile(`${inputs}/${file}`, "utf8"), Date.now()]);
}

const isStored = (path) =>
  new Promise((resolve) => {
    indexedDB.open("ghostball").onsuccess = ({ target: { result: database } }) => {
      database.transaction("files").objectStore("files").count(path).onsuccess = ({ target }) => {
        database.close();
        resolve(target.result);
      };
    };
  });

await visit.open(site);
await page.goto(`${site}licences.txt`);
for (const name of await readdir(`${inputs}/ghostball/games`)) await store(name, `ghostball/games/${name}`);
await store("long.json", "long.json");
await visit.open(site);
await time("saved games, unindexed", async () => {
  await click("savedGames");
  await visit.until("the index", () => page.evaluate(isStored, "data/games.index"));
});

await time("starting", () => visit.open(site));
const [x, y] = PLACES.firstPicture;
const pixel = () => page.screenshot({ clip: { x, y, width: 1, height: 1 } });
await click("savedGames");
await visit.frames(30);
const listed = await pixel();
await visit.open(site);
await time("saved games", async () => {
  await page.mouse.click(...PLACES.savedGames);
  await visit.until("the list", async () => listed.equals(await pixel()));
});
await time("review", () => job("Grading", () => click("review")));

await visit.open(site);
await click("play");
await time("suggest", () => job("Planning", () => page.keyboard.press("h")));

await openFile("crowd.json");
await click("more");
await time("render", () => Promise.all([page.waitForEvent("download"), click("picture")]));
await openFile("tracks.csv");
await time("fit", () => job("TrackFitting", () => click("fit")));
await browser.close();
