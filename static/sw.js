// The service worker: one release, whole, in a cache of its own. The build defines RELEASE and FILES
// (each path with its hash) above this line.

// Other sites on this origin have caches too, and so may another copy of Parlour.
const HOME = new URL(".", location.href);
const PREFIX = `parlour:${HOME.pathname}:`;
const CACHE = PREFIX + RELEASE;

async function download(path, integrity) {
  // A folder named by its hash never changes, so any copy will do. Anything else may be an old release's.
  const hashed = /^(app|runtime)-/.test(path);
  const kept = hashed && (await caches.match(path));
  if (kept) return kept;
  const response = await fetch(path, { integrity, cache: hashed ? "force-cache" : "reload" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  if (path === "index.html" && !(await response.clone().text()).includes(RELEASE)) {
    throw new Error("index.html is of another release");
  }
  // Some hosts redirect page.html to page, and a browser will not open a redirected response from a worker.
  return response.redirected ? new Response(response.body, response) : response;
}

// If any file fails, so does the installation: the browser keeps the old worker and tries again later.
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(FILES).map(async ([path, hash]) => cache.put(path, await download(path, hash))));
  if (!(await caches.has(CACHE))) throw new Error("the cache was deleted meanwhile");
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage({ release: RELEASE });
}

// A careless worker of another site on this origin may delete our cache. Then we fill it again.
let refilling;

async function answer(path, event) {
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  refilling ??= install()
    .catch(() => {}) // offline, or the host has moved on to another release
    .finally(() => (refilling = undefined));
  event.waitUntil(refilling);
  return fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data === "take over" && skipWaiting());
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(HOME.href)) return;
  const name = pathname.slice(HOME.pathname.length) || "index.html";
  const path = [name, `${name}.html`].find((known) => Object.hasOwn(FILES, known));
  if (path) event.respondWith(answer(path, event));
});
