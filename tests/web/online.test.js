// Two browsers and a real server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, PHONE, Visit, launch } from "./visit.js";

const ON_DESKTOP = { friend: [120, 281], invite: [370, 596], copy: [260, 132], more: [32, 30], giveUp: [290, 150], forGood: [80, 208] };
const ON_PHONE = { sit: [220, 215] };

const folder = await mkdtemp(`${tmpdir()}/ghostball-`);
const browsers = [await launch(), await launch()];
const servers = [];
after(async () => {
  servers.forEach((server) => server.kill());
  await Promise.all(browsers.map((browser) => browser.close()));
  await rm(folder, { recursive: true, maxRetries: 3 });
});

async function serve(page) {
  const options = ["--port", 0, "--page", page, "--database", `sqlite:${folder}/${servers.length}`, "--rooms-per-address", 100_000];
  const server = spawn(`${process.env.TARGET}/release/ghostball`, ["serve", "--json", ...options], { stdio: [0, "pipe", 2] });
  servers.push(server);
  return JSON.parse((await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) }))[0]).url;
}

// What the player's seat says of the room.
async function card(visit) {
  const [, seat] = Object.entries(await visit.files()).find(([path]) => path.startsWith("data/seats/")) ?? [];
  return seat && JSON.parse(seat).card;
}

test("two browsers play by a link, through a reload and a minute's sleep, and both keep the game", async () => {
  const site = await serve("dist/web");
  const both = [await Visit.begin(browsers[0], DESKTOP), await Visit.begin(browsers[1], PHONE)];
  const [host, guest] = both.map((visit) => Object.assign(visit, { isSeeded: false }));
  await host.open(site);
  for (const control of ["friend", "invite"]) await host.click(...ON_DESKTOP[control]);
  const link = await host.until("the link", () => host.click(...ON_DESKTOP.copy).then(() => host.clipboard()));

  const opened = Date.now();
  await guest.open(link);
  await guest.until("the seat", () => guest.tap(...ON_PHONE.sit).then(() => guest.page.url().includes("#watch=")));
  console.log(`${Date.now() - opened} ms from the link to the table`);

  // Space shoots or skips, and 1 answers a choice.
  const playTurn = async (visit) => {
    const { touched } = await card(visit);
    await visit.until("a turn", async () => {
      for (const key of ["Space", "1"]) await visit.press(key);
      return (await card(visit)).touched > touched;
    });
  };
  const playUntilTurnOf = async (side) => {
    while ((await card(both[1 - side])).stage["turn-of"] === 1 - side) await playTurn(both[1 - side]);
    await both[side].until("the turn", async () => (await card(both[side])).stage["turn-of"] !== 1 - side);
  };
  await host.until("the guest", async () => (await card(host)).stage !== "inviting");
  await playUntilTurnOf(1);
  await guest.open(guest.page.url());
  await playUntilTurnOf(0);

  await guest.devTools.send("Page.setWebLifecycleState", { state: "frozen" });
  if ((await card(host)).stage["turn-of"] === 0) await playTurn(host);
  await sleep(60_000);
  await guest.devTools.send("Page.setWebLifecycleState", { state: "active" });
  await guest.until("what it missed", async () => (await card(guest)).touched === (await card(host)).touched);

  for (const control of ["more", "giveUp", "forGood"]) await host.click(...ON_DESKTOP[control]);
  const games = await Promise.all(both.map((visit) => visit.until("the game", async () => (await visit.games())[0])));
  assert.deepEqual(games.map((game) => game.players), [["human", "remote"], ["remote", "human"]]);
  assert.deepEqual(...games.map((game) => game.turns.map(({ by, ...turn }) => turn)));
  assert.deepEqual(both.flatMap((visit) => visit.errors), []);
  await Promise.all(both.map((visit) => visit.context.close()));
});

test("clients in WebAssembly agree with a native server over rough lines", async () => {
  const built = `${process.env.TARGET}/wasm32-unknown-unknown/web/bound`;
  await writeFile(`${built}/index.html`, "");
  const site = await serve(built);
  const [page, wanted] = [await browsers[0].newPage(), Number(process.env.SHOTS ?? 5000)];
  await page.goto(site);
  const { shots, faults } = await page.evaluate(async (wanted) => {
    const { default: init, Trial } = await import("/rough_line.js");
    await init();
    const trial = Trial.start(location.origin, 1);
    while (trial.step(Date.now(), wanted)) await new Promise((resolve) => setTimeout(resolve));
    return { shots: trial.shots, faults: trial.faults };
  }, wanted);
  console.log(`${shots} shots, ${faults} disagreements`);
  assert.ok(shots >= wanted && faults === 0);
});
