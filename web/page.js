// Loads the game, and starts it.

import "./sound.js";
import * as files from "./files.js";
import init, { play } from "./ghostball.js";
import { fetchChineseFont } from "./host.js";
import { isChinese, words } from "./words.js";
import { useModule } from "./workers.js";

const MOST_DENSITY = 2;

const parts = ["game", "cover", "progress", "message", "reload", "upright"];
const [canvas, cover, progress, message, reload, upright] = parts.map((id) => document.getElementById(id));

function stop(text) {
  // The first cause is the one that counts.
  if (progress.hidden) return;
  [message.textContent, progress.hidden, cover.hidden] = [text, true, false];
  Object.assign(reload, { textContent: words.reload, hidden: false, onclick: () => location.reload() });
}

// It is gzipped by the build, since a host may not do that.
async function compile() {
  const response = await fetch(new URL("ghostball.wasm.gzipped", import.meta.url));
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  const length = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      if (length) progress.value = received / length;
      onward.enqueue(chunk);
    },
  });
  const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

// A phone's third pixel each way costs more than twice the drawing, and is not seen. The window
// library takes the canvas's size from the first of these if it can, and else from the second.
function capPixelDensity() {
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  const { get } = Object.getOwnPropertyDescriptor(window, "devicePixelRatio");
  Object.defineProperty(window, "devicePixelRatio", { get: () => Math.min(get.call(window), MOST_DENSITY) });
}

function keepControlsFromBrowser() {
  const keep = (event) => event.preventDefault();
  canvas.addEventListener("contextmenu", keep);
  canvas.addEventListener("wheel", keep, { passive: false });
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && !["F5", "F12"].includes(event.key)) keep(event);
  });
}

async function start() {
  [message.textContent, upright.textContent] = [words.loading, words.upright];
  if (!document.createElement("canvas").getContext("webgl2")) return stop(words.noWebGl);
  // Without the font a Chinese menu would open as empty boxes. The game reports a failure itself.
  const [module] = await Promise.all([useModule(compile()), files.load(), isChinese && fetchChineseFont().catch(() => {})]);
  message.textContent = words.starting;
  await init({ module_or_path: module });
  capPixelDensity();
  keepControlsFromBrowser();
  // An exception that has passed through the game ends it, whoever threw it.
  const isFatal = (error) => error instanceof WebAssembly.RuntimeError || /wasm-function/.test(error?.stack);
  addEventListener("error", ({ error }) => isFatal(error) && stop(words.stopped));
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && stop(words.stopped));
  addEventListener("gamestopped", ({ detail }) => stop(`${words.noGraphics} (${detail.slice(0, 200).trim()})`));
  canvas.addEventListener("webglcontextlost", () => stop(words.noGraphics));

  // A reload is to go on with the player's own game, so the shot leaves the address.
  const fragment = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.reload());
  play(fragment);
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  // Unless it has stopped meanwhile.
  if (!progress.hidden) cover.hidden = true;
  canvas.focus();
  // Last, so that its copy comes from the browser's cache. Without one the page still plays.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

start().catch((error) => stop(`${words.notLoaded} (${error.message})`));
