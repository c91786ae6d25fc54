// The service worker. It keeps one build, so that the page opens without a network.

// The build fills these in.
const CACHE = "ghostball BUILD " + registration.scope;
const FILES = "LISTED".split(" ");
// After this long, the copy of the page stands in for the host's.
const PATIENCE_MILLISECONDS = 1000;

oninstall = (event) => {
  // The page is the one file of a build that a browser's own cache may have an older one of.
  const requests = [new Request(".", { cache: "no-cache" }), ...FILES];
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
};

onactivate = (event) => {
  const isOlder = (name) => name !== CACHE && name.startsWith("ghostball ") && name.endsWith(` ${registration.scope}`);
  const clear = caches.keys().then((names) => Promise.all(names.filter(isOlder).map((name) => caches.delete(name))));
  event.waitUntil(clear.then(() => clients.claim()));
};

onfetch = (event) => {
  const path = event.request.url.replace(/[?#].*/, "").replace(registration.scope, "");
  if (["", "index.html"].includes(path)) event.respondWith(newestPage(event.request));
  else if (FILES.includes(path) || path.startsWith("BUILD/")) event.respondWith(kept(event.request));
};

async function newestPage(request) {
  const copy = await caches.match(".", { cacheName: CACHE });
  if (!copy) return fetch(request);
  const fresh = fetch(request).then((response) => (response.status < 400 ? response : copy), () => copy);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, copy))]);
}

// The Chinese font is kept only once it has been wanted.
async function kept(request) {
  const cache = await caches.open(CACHE);
  const copy = await cache.match(request);
  if (copy) return copy;
  const response = await fetch(request);
  if (response.ok) cache.put(request, response.clone()).catch(() => {});
  return response;
}
