// The game's files. It reads and writes them in memory, and IndexedDB follows. Saved games may be
// thousands, so their bytes are loaded only when they are wanted.

const FOLDER = "data";
const STORE = "files";

// From a path to { bytes, time }, with no bytes for a game that has not been loaded.
const files = new Map();
// The paths at which the database differs. They go in one transaction, so a game that moves to
// a new file never loses the old one alone.
const unstored = new Set();
let connection, otherTabs, failure, picked, retry, persistence;
let hasFailed = false;
// What could not be read must not be written over.
let isLoaded = false;

const RETRY_MILLISECONDS = 5000;

// For as long as this, a batch of games stays in memory.
const BATCH_MILLISECONDS = 2000;

const isGame = (path) => path.startsWith(`${FOLDER}/games/`) && path.endsWith(".json");
const isKept = (path) => path.startsWith(`${FOLDER}/`);

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const opening = indexedDB.open("ghostball", 2);
  opening.onupgradeneeded = ({ oldVersion }) => {
    const store = oldVersion ? opening.transaction.objectStore(STORE) : opening.result.createObjectStore(STORE);
    store.createIndex("time", "time");
  };
  const database = await answerTo(opening);
  database.onversionchange = () => database.close();
  return database;
}

// A browser may close the connection at any time, and Safari does to a tab in the background. Only
// the next use tells, so whatever fails is tried once more on a new one.
async function withDatabase(use) {
  const used = (connection ??= connect());
  try {
    return await use(await used);
  } catch (error) {
    if (error?.name === "QuotaExceededError") throw error;
    used.then((database) => database.close(), () => {});
    if (connection === used) connection = connect();
    return use(await connection);
  }
}

export async function load() {
  // Before the reading, so that no change falls between the two.
  otherTabs = new BroadcastChannel("ghostball");
  const reading = withDatabase(async (database) => {
    const store = database.transaction(STORE).objectStore(STORE);
    const found = new Map();
    const cursor = store.index("time").openKeyCursor();
    for (let place; (place = await answerTo(cursor)); place.continue()) found.set(place.primaryKey, { time: place.key });
    const small = [...found.keys()].filter((path) => !isGame(path));
    await Promise.all(small.map(async (path) => found.set(path, await answerTo(store.get(path)))));
    return found;
  }).then((found) => {
    found.forEach((file, path) => files.set(path, file));
    isLoaded = true;
  }, fail);
  otherTabs.onmessage = async ({ data: changes }) => {
    await reading;
    for (const [path, file] of changes.filter(([path]) => !unstored.has(path))) {
      file ? files.set(path, file) : files.delete(path);
    }
  };
  await reading;
}

// One game stays in memory, since it is about to be played on. A failure leaves them unreadable.
export async function loadGames(paths) {
  const lacks = (path) => files.has(path) && !files.get(path).bytes;
  const wanted = paths.filter(lacks);
  const held = paths.filter((path) => files.get(path)?.bytes).map((path) => [path, files.get(path)]);
  const read = (database) => {
    const store = database.transaction(STORE).objectStore(STORE);
    return Promise.all(wanted.map((path) => answerTo(store.get(path))));
  };
  const found = wanted.length ? await withDatabase(read).catch(() => []) : [];
  const batch = Symbol();
  for (const [path, file] of [...held, ...found.map((file, place) => [wanted[place], file])]) {
    if (file && lacks(path)) files.set(path, { ...file, batch });
    if (files.get(path)?.batch) files.get(path).batch = paths.length > 1 && batch;
  }
  setTimeout(() => {
    const isSpare = (path) => files.get(path)?.batch === batch && !unstored.has(path);
    paths.filter(isSpare).forEach((path) => files.set(path, { time: files.get(path).time }));
  }, BATCH_MILLISECONDS);
}

// One notice for a run of failures.
function fail(error) {
  if (!hasFailed) failure = error?.name ?? "AbortError";
  hasFailed = true;
  clearTimeout(retry);
  if (isLoaded) retry = setTimeout(store, RETRY_MILLISECONDS);
}

async function commit(paths) {
  if (!isLoaded) throw new DOMException("The stored files could not be read", "NotReadableError");
  let changes;
  await withDatabase((database) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      changes = paths.map((path) => [path, files.get(path)]);
      changes.forEach(([path, file]) => (file ? store.put(file, path) : store.delete(path)));
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    }),
  );
  changes.filter(([path, file]) => files.get(path) === file).forEach(([path]) => unstored.delete(path));
  otherTabs.postMessage(changes);
}

let isDue = false;

function store(...paths) {
  paths.forEach((path) => unstored.add(path));
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    if (unstored.size) commit([...unstored]).then(() => (hasFailed = false), fail);
  });
}

// A phone sends a picture on by its own sheet. Where that is refused, and not just closed, it is downloaded.
async function download(name, bytes) {
  const type = { png: "image/png", gif: "image/gif", svg: "image/svg+xml" }[name.split(".").pop()];
  const shared = { files: [new File([bytes], name, { type })] };
  if (type && matchMedia("(pointer: coarse)").matches && navigator.canShare?.(shared)) {
    if (await navigator.share(shared).then(() => true, (error) => error.name === "AbortError")) return;
  }
  const href = URL.createObjectURL(shared.files[0]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Keeps the latest file that the player has picked, and gives its path.
export function hold(name, bytes) {
  files.delete(picked);
  // The game takes `-` for standard input.
  picked = name === "-" ? "./-" : name;
  files.set(picked, { bytes, time: Date.now() });
  return picked;
}

export const dataFolder = () => FOLDER;
export const paths = () => [...files.keys()];
export const written = (path) => files.get(path)?.time;
export const read = (path) => files.get(path)?.bytes;

export function write(path, view) {
  // The view is of the game's memory, which moves on.
  const bytes = view.slice();
  if (!isKept(path)) return void download(path, bytes);
  files.set(path, { bytes, time: Date.now() });
  store(path);
  // Firefox asks the player, so not before there is something of their own to keep.
  if (!path.endsWith("/settings.toml")) persistence ??= navigator.storage?.persist?.().catch(() => {});
}

export function setWritten(path, time) {
  files.set(path, { bytes: read(path), time });
  store(path);
}

export function rename(from, to) {
  const file = files.get(from);
  if (!file?.bytes) return false;
  files.delete(from);
  files.set(to, { bytes: file.bytes, time: file.time });
  store(from, to);
  return true;
}

// By itself, since it is what makes room in a full store.
export function remove(path) {
  if (!files.delete(path)) return false;
  unstored.add(path);
  commit([path]).then(() => store(), fail);
  return true;
}

export function takeFailure() {
  const taken = failure;
  failure = undefined;
  return taken;
}
