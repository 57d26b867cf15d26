// The boot guard: starts PyScript, shows progress until Python sets <html data-ready>, and says what went
// wrong if it never does. Until then <html data-boot> is "lobby", or "elsewhere" on any other address.
(() => {
  const PATIENCE_MS = 30_000;
  const DOWNLOAD_SHARE = 0.75; // of the bar; the rest is Python starting

  const root = document.documentElement;
  const { words } = LOOK;
  const boot = document.querySelector("#boot");
  const [bar, message, detail, retry] = ["progress", "p", "pre", "button"].map((tag) => boot.querySelector(tag));
  const booting = new AbortController();
  const { signal } = booting;
  let patience;

  function say(state, cause = "") {
    boot.dataset.state = state;
    message.textContent = words[state];
    detail.textContent = cause;
    detail.hidden = !cause;
    retry.hidden = !["slow", "download", "failed"].includes(state);
  }

  const stopped = () => signal.aborted || !["loading", "slow"].includes(boot.dataset.state);

  function fail(state, cause) {
    if (stopped()) return; // the first cause is the real one
    say(state, String(cause?.message ?? cause ?? "").trim().split("\n").at(-1).slice(0, 300));
  }

  function advance(fraction) {
    if (stopped()) return;
    if (fraction >= bar.value + 0.02) bar.value = fraction; // each change costs a repaint
    if (boot.dataset.state === "slow") say("loading");
    clearTimeout(patience);
    patience = setTimeout(() => stopped() || say("slow"), PATIENCE_MS);
  }

  function showAddress() {
    const elsewhere = LOOK.address().path !== "";
    root.dataset.boot = elsewhere ? "elsewhere" : "lobby";
    boot.setAttribute("role", elsewhere ? "main" : "region");
  }

  // Replaces a global until Python is ready.
  function borrow(name, value) {
    const real = Object.getOwnPropertyDescriptor(window, name);
    Object.defineProperty(window, name, { value, configurable: true, writable: true });
    signal.addEventListener("abort", () => (real ? Object.defineProperty(window, name, real) : delete window[name]));
  }

  // PyScript waits for its package cache in IndexedDB even when told not to use one, and waits for ever
  // where storage is blocked. We keep nothing there, so it gets a database that is always empty.
  function emptyDatabases() {
    const answer = (result) => {
      const request = { result };
      queueMicrotask(() => request.onsuccess?.({ target: request }));
      return request;
    };
    const store = { getAllKeys: () => answer([]), clear: () => answer() };
    return { open: () => answer({ transaction: () => ({ objectStore: () => store }), close() {} }) };
  }

  // Left alone, the loaders would ask for their files one after another. Ask for all at once, count the
  // bytes as they come, and hand each response over when its loader gets round to it.
  function downloadEverything() {
    const realFetch = fetch.bind(window);
    const total = Object.values(SITE.sizes).reduce((sum, size) => sum + size);
    const responses = new Map();
    let arrived = 0;

    async function count(response) {
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const reader = response.clone().body.getReader();
      for (let part; !(part = await reader.read()).done; ) {
        arrived += part.value.length;
        advance((DOWNLOAD_SHARE * arrived) / total);
      }
    }

    for (const href of SITE.scripts) {
      const onerror = () => fail("download", href);
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
    }
    for (const path of Object.keys(SITE.sizes)) {
      const response = realFetch(path);
      responses.set(new URL(path, location.href).href, response);
      response.then(count).catch((error) => fail("download", `${path}: ${error.message}`));
    }
    borrow("fetch", (resource, options) => {
      const { href } = new URL(resource.url ?? resource, location.href);
      const early = responses.get(href);
      responses.delete(href);
      return early ?? realFetch(resource, options);
    });
  }

  // PyScript reports an exception in main.py only by printing it.
  function watchPython({ io }) {
    const print = io.stderr;
    io.stderr = (output, ...more) => {
      if (output instanceof Error) fail("failed", output);
      print(output, ...more);
    };
    advance(0.95);
  }

  async function start() {
    addEventListener("error", (event) => fail("failed", event.error ?? event.message), { signal });
    addEventListener("unhandledrejection", (event) => fail("failed", event.reason), { signal });
    addEventListener("py:progress", (event) => event.detail === "Loaded interpreter" && advance(0.85), { signal });
    borrow("indexedDB", emptyDatabases());
    advance(0.02);
    downloadEverything();
    const pyscript = await import(SITE.pyscript).catch((error) =>
      fail(error instanceof TypeError ? "download" : "failed", error),
    );
    pyscript?.hooks.main.onReady.add(watchPython);
  }

  new MutationObserver((_changes, observer) => {
    observer.disconnect();
    booting.abort();
    boot.hidden = true;
    delete root.dataset.boot;
  }).observe(root, { attributeFilter: ["data-ready"] });

  const lobby = document.querySelector(`#lobby-${root.lang}`);
  if (lobby) document.querySelector("#app").replaceChildren(lobby.content);
  for (const template of document.querySelectorAll("template[id^=lobby-]")) template.remove();
  // The lobby's links work already. Its buttons will once Python has drawn it again.
  for (const button of document.querySelectorAll("#app button")) button.disabled = true;
  addEventListener("hashchange", showAddress, { signal });
  showAddress();

  retry.textContent = words.retry;
  retry.addEventListener("click", () => location.reload());
  say("loading");
  boot.hidden = false;

  if (location.protocol === "file:") fail("file");
  else if (typeof WebAssembly !== "object") fail("browser");
  else start().catch((error) => fail("failed", error));
})();
