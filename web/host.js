// What the game asks of its page.

import { hold } from "./files.js";
import { words } from "./words.js";

const id = crypto.getRandomValues(new Uint32Array(1))[0];
let font;

export const copyId = () => id;

export const cores = () => navigator.hardwareConcurrency;

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

export function fetchChineseFont() {
  return (font ??= fetch(new URL("chinese.ttf", import.meta.url)).then(async (response) => {
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  }));
}

export const pageAddress = () => new URL(".", location).href;

// So that a reload comes back to the same table.
export const showLink = (link) => history.replaceState(null, "", location.pathname + location.search + new URL(link, location).hash);

export async function share(fragment) {
  const link = new URL(fragment, location).href;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    prompt(words.copy, link);
  }
}

// The path that the chosen file can be read at, if one is chosen.
export async function pickFile(accept) {
  // More than the game reads, so that it is the one to name its limit.
  const MOST_BYTES = 2 ** 30 + 1;
  // iOS may tell nothing to an input that is not in the document.
  const input = Object.assign(document.getElementById("picker"), { accept, value: "" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const [file] = input.files;
  const buffer = await file?.slice(0, MOST_BYTES).arrayBuffer().catch(() => {});
  return buffer && hold(file.name, new Uint8Array(buffer));
}

export const reportStop = (cause) => dispatchEvent(new CustomEvent("gamestopped", { detail: cause }));
