// The built page, played in Chromium.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { after, test } from "node:test";
import { gzipSync, inflateSync } from "node:zlib";

import { ON_DESKTOP, ON_PHONE } from "./places.js";
import { DESKTOP, PHONE, Visit, launch, serve } from "./visit.js";

let isHosted = true;
const site = await serve("dist/web", (path) => isHosted || !path.includes(build));
const [build] = (await readdir("dist/web")).filter((name) => /^[0-9a-f]{12}$/.test(name));
const browser = await launch();
after(() => browser.close());

// Gives `play` a visitor who has just opened the page, and then checks the console and the hosts called.
async function visiting(device, play, address = site) {
  const visit = await Visit.begin(browser, device);
  try {
    await visit.open(address);
    await play(visit);
  } finally {
    await visit.context.close();
  }
  assert.deepEqual(visit.errors, []);
  assert.deepEqual(visit.requests.filter((url) => !url.replace("blob:", "").startsWith(site)), []);
}

const shotsBy = (player, game) => game?.turns.filter((turn) => turn.by === player && turn.action.shoot) ?? [];

function savedShot(visit, player) {
  return visit.until(`a shot by ${player}`, async () => shotsBy(player, (await visit.games())[0])[0]);
}

// Shoots wherever the cue points, until the AI has had a shot.
async function playUntilReply(visit, shoot) {
  await visit.until("the AI's shot", async () => {
    await shoot();
    return shotsBy("casual", (await visit.games())[0])[0];
  });
  assert.ok(visit.page.workers().length > 0);
}

const sceneIn = (link) => JSON.parse(inflateSync(Buffer.from(link.split("#shot=")[1], "base64url"))).scene;

test("a mouse plays a shot and the AI replies, after at most 10 MB", () =>
  visiting(DESKTOP, async (visit) => {
    await visit.click(...ON_DESKTOP.play);
    await visit.drag(...ON_DESKTOP.pull);
    await savedShot(visit, "human");
    await playUntilReply(visit, () => visit.click(...ON_DESKTOP.shoot));
    const names = new Set(visit.requests.filter((url) => url.startsWith(site)).map((url) => url.slice(site.length) || "index.html"));
    const files = await Promise.all([...names].map((name) => readFile(`dist/web/${name}`)));
    const bytes = files.reduce((sum, file) => sum + Math.min(file.length, gzipSync(file).length), 0);
    console.log(`${bytes} bytes gzipped`);
    assert.ok(bytes <= 10_000_000 && !names.has(`${build}/chinese.ttf`));
  }));

test("a finger aims finely and plays a shot, and the AI replies", () =>
  visiting(PHONE, async (visit) => {
    await visit.tap(...ON_PHONE.play);
    await visit.swipe(...ON_PHONE.roll);
    await visit.swipe(...ON_PHONE.pull);
    const { action, film } = await savedShot(visit, "human");
    const [cue, ...rack] = film.paths.map((path) => path.motions[0].position);
    const [apex] = rack.sort((a, b) => a[0] - b[0]);
    const turn = (Math.atan2(apex[1] - cue[1], apex[0] - cue[0]) * 180) / Math.PI - action.shoot.stroke.angle;
    assert.ok(turn > 0.2 && turn < 0.5, `${turn}`);
    await playUntilReply(visit, () => visit.tap(...ON_PHONE.shoot));
  }));

test("a changed constant and a game outlast a reload, and the game goes on", () =>
  visiting(DESKTOP, async (visit) => {
    await visit.click(...ON_DESKTOP.play);
    await visit.press("F2");
    await visit.click(...ON_DESKTOP.rollingFriction);
    await visit.press("F2");
    await visit.click(...ON_DESKTOP.shoot);
    const shot = await savedShot(visit, "human");
    const friction = shot.film.physics.rolling_friction;
    assert.ok(friction > 0.02);
    await visit.until("the settings", async () => (await visit.files())["data/settings.toml"]?.includes("rolling_friction"));

    await visit.open(site);
    const [{ turns: before }] = await visit.games();
    await visit.click(...ON_DESKTOP.play);
    const next = await visit.until("the next shot", async () => {
      await visit.click(...ON_DESKTOP.shoot);
      return (await visit.games())[0].turns.slice(before.length).find((turn) => turn.film);
    });
    const games = await visit.games();
    assert.deepEqual([games.length, games[0].turns[0], next.film.physics.rolling_friction], [1, shot, friction]);
  }));

test("a database of version 0.1.1 opens whole, and its game goes on", async (context) => {
  const visit = await Visit.begin(browser, DESKTOP);
  context.after(() => visit.context.close());
  const folder = "tests/data-0.1.1/games";
  const read = async (name) => [`data/games/${name}`, await readFile(`${folder}/${name}`, "utf8")];
  const stored = await Promise.all((await readdir(folder)).sort().map(read));
  await visit.page.goto(`${site}licences.txt`);
  await visit.page.evaluate(async (stored) => {
    const opening = indexedDB.open("ghostball", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("files");
      stored.forEach(([path, text], time) => store.put({ bytes: new TextEncoder().encode(text), time }, path));
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, stored.filter(([path]) => !path.includes("rated")));
  const [[firstPath, first], [, second]] = stored;
  const { seed, turns } = JSON.parse(second);

  await visit.open(site);
  await visit.click(...ON_DESKTOP.play);
  const longer = await visit.until("the next shot", async () => {
    await visit.click(...ON_DESKTOP.shoot);
    return (await visit.games()).find((game) => game.seed === seed && game.turns.length > turns.length);
  });
  assert.deepEqual(longer.turns.slice(0, turns.length).map((turn) => turn.action), turns.map((turn) => turn.action));
  assert.deepEqual([(await visit.files())[firstPath], (await visit.games()).length], [first, 2]);
});

test("a tournament outlasts a reload, and plays the games that are left", () =>
  visiting(DESKTOP, async (visit) => {
    for (const control of ["watch", "newTournament", "playTournament"]) await visit.click(...ON_DESKTOP[control]);
    await visit.until("a game", async () => (await visit.games())[0]);
    await visit.open(site);
    const before = await visit.games();
    for (const control of ["tournament", "resume"]) await visit.click(...ON_DESKTOP[control]);
    const games = await visit.until("the last game", () => visit.games().then((games) => games.length >= 60 && games));
    const places = games.map((game) => game.race.fixture).sort((a, b) => a - b);
    assert.ok(before.length < 60);
    assert.deepEqual(places, [...Array(60).keys()]);
    before.forEach((game) => assert.deepEqual(games.find(({ race }) => race.fixture === game.race.fixture), game));
  }));

test("a shared link plays its shot on another device, and lets the visitor try", async () => {
  let link;
  await visiting(DESKTOP, async (visit) => {
    await visit.click(...ON_DESKTOP.play);
    await visit.click(...ON_DESKTOP.shoot);
    const shot = await savedShot(visit, "human");
    await visit.click(...ON_DESKTOP.skip);
    await visit.press("r");
    await visit.click(...ON_DESKTOP.share);
    link = await visit.clipboard();
    assert.deepEqual([sceneIn(link).shot, sceneIn(link).physics], [shot.action.shoot.stroke, shot.film.physics]);
    await visit.page.evaluate(() => navigator.clipboard.writeText(""));
  });
  const tryIt = async (visit) => {
    const lastShot = () => visit.tap(...ON_PHONE.share).then(() => visit.clipboard());
    // Share gives the last shot that was played here.
    assert.equal(await visit.until("the shot", lastShot), link);
    for (const control of ["skip", "cloth", "shoot"]) await visit.tap(...ON_PHONE[control]);
    const own = await visit.until("the visitor's try", () => lastShot().then((last) => last !== link && sceneIn(last)));
    assert.deepEqual(own.balls, sceneIn(link).balls);
    assert.notEqual(own.shot.angle, sceneIn(link).shot.angle);
  };
  await visiting(PHONE, tryIt, link);
});

test("a desktop's record opens by the picker, and a saved game downloads", () =>
  visiting(DESKTOP, async (visit) => {
    await visit.click(...ON_DESKTOP.play);
    await visit.click(...ON_DESKTOP.shoot);
    await savedShot(visit, "human");
    await visit.open(site);
    for (const control of ["savedGames", "details"]) await visit.click(...ON_DESKTOP[control]);
    const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.click(...ON_DESKTOP.saveCopy)]);
    assert.deepEqual([JSON.parse(await readFile(await download.path()))], await visit.games());

    const file = "tests/version-1/3-cushion.json";
    const [picker] = await Promise.all([visit.page.waitForEvent("filechooser"), visit.click(...ON_DESKTOP.openFile)]);
    await picker.setFiles(file);
    await visit.frames(12);
    await visit.click(...ON_DESKTOP.shareWithNoTray);
    assert.equal(sceneIn(await visit.clipboard()).shot.angle, JSON.parse(await readFile(file)).turns[0].action.shoot.stroke.angle);
  }));

test("a full store keeps what it had, and takes the rest when there is room", () =>
  visiting(DESKTOP, async (visit) => {
    const limit = (quotaSize) => visit.devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize });
    const write = (path, length) =>
      visit.page.evaluate(async ([build, path, length]) => {
        const files = await import(`./${build}/files.js`);
        files.write(path, Uint8Array.from({ length }, () => 97 + 26 * Math.random()));
      }, [build, path, length]);
    await limit(500_000);
    await write("data/a", 10);
    const before = await visit.until("the first file", async () => (await visit.files())["data/a"]);
    await write("data/a", 2_000_000);
    await visit.frames(12);
    assert.equal((await visit.files())["data/a"], before);
    await limit(undefined);
    await write("data/b", 10);
    await visit.until("the refused file", async () => (await visit.files())["data/a"].length === 2_000_000);
  }));

// Playwright's own scripts count as gestures, so this one runs none.
test("the first touch starts the sound", async (context) => {
  const visit = await Visit.begin(browser, PHONE);
  context.after(() => visit.context.close());
  let state;
  const note = ({ context }) => (state = context.contextState);
  visit.devTools.on("WebAudio.contextCreated", note).on("WebAudio.contextChanged", note);
  await visit.devTools.send("WebAudio.enable");
  await visit.page.goto(site);
  const isOpen = () => visit.devTools.send("Runtime.evaluate", { expression: "cover.hidden" });
  await visit.until("the game", async () => (await isOpen()).result.value);
  assert.equal(state, "suspended");
  await visit.page.touchscreen.tap(...ON_PHONE.cloth);
  await visit.until("sound", () => state === "running");
});

test("a cancelled touch plays no shot, and nor does the drag after it", () =>
  visiting(PHONE, async (visit) => {
    await visit.tap(...ON_PHONE.play);
    await visit.swipe(...ON_PHONE.pull, "touchCancel");
    await visit.swipe(ON_PHONE.cloth, [200, 120]);
    assert.deepEqual(await visit.games(), []);
    await visit.tap(...ON_PHONE.shoot);
    await savedShot(visit, "human");
  }));

test("a game is still stored after the browser has closed the database, and is asked to last", () =>
  visiting(DESKTOP, async (visit) => {
    await visit.page.evaluate(() => (navigator.storage.persist = async () => (window.isAsked = true)));
    await visit.click(...ON_DESKTOP.play);
    await visit.devTools.send("Storage.clearDataForOrigin", { origin: new URL(site).origin, storageTypes: "indexeddb" });
    await visit.click(...ON_DESKTOP.shoot);
    await savedShot(visit, "human");
    assert.ok(await visit.page.evaluate(() => window.isAsked));
  }));

test("an open page plays on when its build has gone from the host", (context) =>
  visiting(DESKTOP, async (visit) => {
    context.after(() => (isHosted = true));
    isHosted = false;
    await visit.devTools.send("Network.clearBrowserCache");
    // A job that is no task ends its worker, so the AI has to think in a new one.
    const started = visit.page.workers();
    await visit.until("the first workers to end", async () => {
      await visit.page.evaluate(async (build) => new (await import(`./${build}/workers.js`)).Job("{}", () => {}).answer(), build);
      return !visit.page.workers().some((worker) => started.includes(worker));
    });
    await visit.click(...ON_DESKTOP.play);
    await playUntilReply(visit, () => visit.click(...ON_DESKTOP.shoot));
  }));

test("the page can be installed, and then opens and plays without a network", async (context) => {
  const visit = await Visit.begin(browser, { ...DESKTOP, serviceWorkers: "allow" });
  context.after(() => visit.context.close());
  let isReachable = true;
  const host = await serve("dist/web", () => isReachable);
  await visit.open(host);
  await visit.page.evaluate(() => navigator.serviceWorker.ready);
  const { installabilityErrors } = await visit.devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  isReachable = false;
  await visit.devTools.send("Network.clearBrowserCache");
  await visit.context.setOffline(true);
  await visit.open(host);
  await visit.click(...ON_DESKTOP.play);
  await playUntilReply(visit, () => visit.click(...ON_DESKTOP.shoot));
});

test("a name is typed through an input method, and a backup brings its layout to another browser", async () => {
  const layout = "data/layouts/球 a.json";
  let backup;
  await visiting(DESKTOP, async (visit) => {
    for (const control of ["practice", "freeTable", "layouts", "layoutName"]) await visit.click(...ON_DESKTOP[control]);
    await visit.page.locator("#text:focus").waitFor();
    await visit.devTools.send("Input.imeSetComposition", { text: "qiu", selectionStart: 3, selectionEnd: 3 });
    await visit.frames();
    await visit.devTools.send("Input.insertText", { text: "球" });
    await visit.page.keyboard.type(" a\n");
    await visit.until("the layout", async () => (await visit.files())[layout]);
    await visit.open(site);
    await visit.click(...ON_DESKTOP.settings);
    const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.click(...ON_DESKTOP.backUp)]);
    backup = { name: download.suggestedFilename(), mimeType: "application/json", buffer: await readFile(await download.path()) };
  });
  await visiting(DESKTOP, async (visit) => {
    await visit.click(...ON_DESKTOP.settings);
    // A picker that never answers does not stand in the way of the next.
    const pick = () => Promise.all([visit.page.waitForEvent("filechooser"), visit.click(...ON_DESKTOP.restore)]);
    const [picker] = await pick().then(pick);
    assert.ok(await picker.element().evaluate((input) => input.isConnected));
    await picker.setFiles(backup);
    await visit.until("the layout", async () => (await visit.files())[layout]);
  });
});

test("a phone scrolls to the backup, and downloads it", () =>
  visiting(PHONE, async (visit) => {
    const scroll = (x) => visit.swipe([x, 350], [x, 30]).then(() => visit.frames(30));
    await scroll(150);
    await visit.tap(...ON_PHONE.settings);
    for (let count = 0; count < 3; count++) await scroll(320);
    await Promise.all([visit.page.waitForEvent("download"), visit.tap(...ON_PHONE.backUp)]);
  }));

test("a phone shares a picture at one press, and downloads it if sharing is refused", () =>
  visiting(PHONE, async (visit) => {
    // Chromium has no share sheet on Linux. Like a real one, this stand-in opens only soon after a touch.
    await visit.page.evaluate(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        if (window.shared || !navigator.userActivation.isActive) throw new DOMException("refused", "NotAllowedError");
        window.shared = [file.type, await file.slice(1, 4).text()];
      };
    });
    const press = async () => {
      await visit.tap(...ON_PHONE.more);
      await visit.tap(...ON_PHONE.picture);
    };
    await visit.tap(...ON_PHONE.play);
    await press();
    assert.deepEqual(await visit.until("the sheet", () => visit.page.evaluate(() => window.shared)), ["image/png", "PNG"]);
    const [download] = await Promise.all([visit.page.waitForEvent("download"), press()]);
    assert.match(download.suggestedFilename(), /^ghostball-.*\.png$/);
  }));

test("leaving the full screen unticks its box", () =>
  visiting(DESKTOP, async (visit) => {
    const isStored = (value) => async () => (await visit.files())["data/settings.toml"]?.includes(`full_screen = ${value}`);
    await visit.click(...ON_DESKTOP.settings);
    await visit.click(...ON_DESKTOP.fullScreen);
    await visit.until("the full screen", isStored(true));
    await visit.page.evaluate(() => document.exitFullscreen());
    await visit.until("the box", isStored(false));
  }));

test("a dense screen is drawn at two pixels to a point, and touches land where they are", async (context) => {
  const dense = await launch("--force-device-scale-factor=3");
  context.after(() => dense.close());
  const visit = await Visit.begin(dense, { ...PHONE, deviceScaleFactor: 3 });
  await visit.open(site);
  assert.equal(await visit.page.evaluate(() => game.width), 2 * PHONE.viewport.width);
  for (const control of ["play", "shoot"]) await visit.tap(...ON_PHONE[control]);
  await savedShot(visit, "human");
});

test("the page stops drawing while it waits for a player", () =>
  visiting(PHONE, async (visit) => {
    await visit.tap(...ON_PHONE.play);
    await visit.page.evaluate(() => {
      const { fenceSync } = WebGL2RenderingContext.prototype;
      window.submitted = 0;
      WebGL2RenderingContext.prototype.fenceSync = function (...settings) {
        window.submitted++;
        return fenceSync.apply(this, settings);
      };
    });
    const submitted = () => visit.page.evaluate(() => window.submitted);
    await visit.until("a rest", async () => {
      const before = await submitted();
      await visit.frames(30);
      return (await submitted()) === before;
    });
    const atRest = await submitted();
    await visit.tap(...ON_PHONE.cloth);
    assert.ok((await submitted()) > atRest);
  }));

test("a graphics card that is slow at Fine gets Fast by itself", async (context) => {
  const visit = await Visit.begin(browser, DESKTOP);
  context.after(() => visit.context.close());
  // Only Fine draws with several samples to a pixel.
  await visit.page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { getParameter, renderbufferStorageMultisample, framebufferRenderbuffer } = gl;
    const sampled = new WeakSet();
    window.finePasses = 0;
    gl.getParameter = function (name) {
      const value = getParameter.call(this, name);
      return /SwiftShader/.test(value) ? "A graphics card" : value;
    };
    gl.renderbufferStorageMultisample = function (...settings) {
      sampled.add(this.getParameter(this.RENDERBUFFER_BINDING));
      renderbufferStorageMultisample.apply(this, settings);
    };
    gl.framebufferRenderbuffer = function (...settings) {
      framebufferRenderbuffer.apply(this, settings);
      if (!sampled.has(settings[3])) return;
      window.finePasses++;
      for (const end = performance.now() + 30; performance.now() < end; );
    };
  });
  await visit.open(site);
  await visit.click(...ON_DESKTOP.play);
  await visit.press("v");
  await visit.page.keyboard.down("ArrowLeft");
  const passes = () => visit.page.evaluate(() => window.finePasses);
  assert.ok((await passes()) > 0);
  await visit.until("Fast", async () => {
    const before = await passes();
    await visit.frames(10);
    return (await passes()) === before;
  });
  assert.deepEqual(visit.errors, []);
});

test("a graphics error is reported, with a way to reload", async (context) => {
  const visit = await Visit.begin(browser, DESKTOP);
  context.after(() => visit.context.close());
  await visit.open(site);
  await visit.page.evaluate(() => (WebGL2RenderingContext.prototype.createTexture = () => null));
  await visit.page.setViewportSize(PHONE.viewport);
  await visit.page.getByText("graphics have failed").waitFor();
  await visit.page.getByRole("button", { name: "Reload" }).click();
  await visit.page.locator("#cover").waitFor({ state: "hidden" });
});

test("a Chinese browser fetches the Chinese font", () =>
  visiting({ ...PHONE, locale: "zh-CN" }, (visit) => assert.ok(visit.requests.includes(`${site}${build}/chinese.ttf`))));

test("without WebGL2 the page says so, and downloads no game", async (context) => {
  const bare = await launch("--disable-webgl2");
  context.after(() => bare.close());
  const visit = await Visit.begin(bare, DESKTOP);
  await visit.page.goto(site);
  await visit.page.getByText("needs WebGL2").waitFor();
  assert.ok(!visit.requests.some((url) => url.includes(".wasm")));
});

test("the engine's pinned breaks come out the same to the bit", async () => {
  const folder = await serve(`${process.env.TARGET}/wasm32-unknown-unknown/web/bound`);
  const page = await browser.newPage();
  await page.goto(folder);
  const { pinned, found, microseconds } = await page.evaluate(async () => {
    const engine = await import("/pinned_breaks.js");
    await engine.default();
    return JSON.parse(engine.report());
  });
  console.log(`${microseconds} µs a break`);
  assert.equal(found, pinned);
});
