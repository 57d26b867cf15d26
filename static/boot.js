// The boot guard: starts Python, shows progress until Python sets <html data-ready>, and says what went
// wrong if it never does. Until then <html data-boot> says what static/still.js has put on show.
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
    retry.hidden = !["slow", "download", "failed", "memory", "host"].includes(state);
  }

  const stopped = () => signal.aborted || !["loading", "slow"].includes(boot.dataset.state);

  function fail(state, cause) {
    if (stopped()) return; // the first cause is the real one
    if (/out of memory|allocat\w+ (failed|memory)|MemoryError|\bOOM\b/i.test(cause?.message ?? cause)) state = "memory";
    say(state, String(cause?.message ?? cause ?? "").trim().split("\n").at(-1).slice(0, 300));
  }

  function advance(fraction) {
    if (stopped()) return;
    if (fraction >= bar.value + 0.02) bar.value = fraction; // each change costs a repaint
    if (boot.dataset.state === "slow") say("loading");
    clearTimeout(patience);
    patience = setTimeout(() => stopped() || say("slow"), PATIENCE_MS);
  }

  // A language or a theme in the address lasts for the visit, and the drawn pages' links do not name it.
  const looks = [...LOOK.address().parameters].filter(([name]) => ["lang", "theme"].includes(name));

  function showAddress() {
    const lost = String(new URLSearchParams(looks.filter(([name]) => !LOOK.address().parameters.has(name))));
    if (lost) {
      const hash = `${location.hash || "#/"}${location.hash.includes("?") ? "&" : "?"}${lost}`;
      return location.replace(new URL(hash, location.href));
    }
    const elsewhere = STILL.show() === "elsewhere";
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

  // Browsers compile WebAssembly only if it comes as application/wasm, which some hosts do not know.
  function asWasm(response, path) {
    const type = response.headers.get("content-type");
    if (!response.ok || type === "application/wasm") return response;
    const cause = `${path}: ${type} ≠ application/wasm`;
    if (type?.startsWith("text/html")) fail("host", cause);
    else console.warn(`The host sends the wrong Content-Type, which slows the start. ${cause}`);
    return new Response(response.body, { headers: { "content-type": "application/wasm" } });
  }

  // A script that does not load gives no reason, so ask for it again.
  async function explainScript(href) {
    const response = await fetch(href).catch(() => null);
    const type = response?.headers.get("content-type");
    if (response?.ok && !/script/.test(type)) fail("host", `${href}: ${type} ≠ text/javascript`);
    else fail("download", href);
  }

  // If the interpreter cannot be compiled or given its memory, Pyodide only logs a warning and waits for ever.
  function watchWebAssembly() {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const real = WebAssembly[name];
      signal.addEventListener("abort", () => (WebAssembly[name] = real));
      WebAssembly[name] = (...given) =>
        real(...given).catch((error) => {
          if (name === "instantiateStreaming" || error instanceof RangeError) {
            fail(error instanceof TypeError || error.name === "AbortError" ? "download" : "failed", error);
          }
          throw error;
        });
    }
  }

  // What came with the oldest browsers that will do: :has() with Firefox 121, and the vector type of
  // WebAssembly, here in a module of one function type, with Safari 16.4.
  const SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  const recentEnough = () =>
    typeof WebAssembly === "object" &&
    "inert" in HTMLElement.prototype &&
    CSS.supports("container-type: size") &&
    CSS.supports("selector(:has(a))") &&
    WebAssembly.validate(SIMD);

  // Left alone, the loaders would ask for their files one after another. Ask for all at once, count the
  // bytes as they come, and hand each response over when its loader gets round to it. What the page shows
  // meanwhile goes first, and the loaders' long tasks wait until only the interpreter is still to come.
  function downloadEverything() {
    const realFetch = fetch.bind(window);
    const total = Object.values(SITE.sizes).reduce((sum, size) => sum + size);
    const responses = new Map();
    const smaller = [];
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
      const onerror = () => explainScript(href);
      const fetchPriority = href.startsWith(SITE.runtime) ? "low" : "high";
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", fetchPriority, href, onerror }));
    }
    for (const path of Object.keys(SITE.sizes)) {
      const isWasm = path.endsWith(".wasm");
      const response = realFetch(path, { priority: "low" }).then((answer) => (isWasm ? asWasm(answer, path) : answer));
      responses.set(new URL(path, document.baseURI).href, response);
      const arrival = response.then(count).catch((error) => fail("download", `${path}: ${error.message}`));
      if (!isWasm) smaller.push(arrival);
    }
    borrow("fetch", (resource, options) => {
      const { href } = new URL(resource.url ?? resource, document.baseURI);
      const early = responses.get(href);
      responses.delete(href);
      return early ?? realFetch(resource, options);
    });
    return Promise.all(smaller);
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

  // The code that Python will ask for, at the address as it is by then.
  async function prepareCode(restored) {
    const patcher = `./${SITE.app}/static/patch.js`;
    CODE.patch = (await import(patcher).catch(() => explainScript(patcher)))?.patch;
    await CODE.downloadNeeded(restored).catch((error) => fail("download", error));
  }

  // A snapshot that is missing, damaged or stale costs only time. The note is put back only once Python runs, or
  // the page is closed in good time, so a snapshot that hangs is not tried twice.
  async function startFromSnapshot() {
    const { app } = SITE;
    const keep = CODE.noteSnapshot;
    const trying = new AbortController();
    CODE.setNote("snapshot", "");
    addEventListener("pagehide", () => performance.now() < PATIENCE_MS / 3 && keep(), { signal: trying.signal });
    let pyodide, main;
    try {
      const python = await import(`./${app}/static/python.js`);
      [pyodide, main] = await Promise.all([python.restore(CODE.places()), python.bytes(`${app}/py/main.py`), prepareCode(true)]);
      await prepareCode(true);
    } catch {
      return false;
    } finally {
      trying.abort();
    }
    advance(0.95);
    try {
      CODE.pyodide = pyodide;
      pyodide.runPython(new TextDecoder().decode(main));
      keep();
    } catch {
      location.reload(); // Python may have got far enough to listen to the page
    }
    return true;
  }

  async function start() {
    advance(0.02);
    if (CODE.hasSnapshot() && (await startFromSnapshot())) return;
    addEventListener("error", (event) => fail("failed", event.error ?? event.message), { signal });
    addEventListener("unhandledrejection", (event) => fail("failed", event.reason), { signal });
    addEventListener("py:progress", (event) => event.detail === "Loaded interpreter" && advance(0.85), { signal });
    borrow("indexedDB", emptyDatabases());
    watchWebAssembly();
    await downloadEverything();
    const pyscript = await import(SITE.pyscript).catch((error) =>
      error instanceof TypeError ? explainScript(SITE.pyscript) : fail("failed", error),
    );
    pyscript?.hooks.main.onReady.add(watchPython);
    pyscript?.hooks.main.onReady.add(() => prepareCode(false));
  }

  new MutationObserver((_changes, observer) => {
    observer.disconnect();
    booting.abort();
    setTimeout(CODE.downloadAll);
    boot.hidden = true;
    delete root.dataset.boot;
  }).observe(root, { attributeFilter: ["data-ready"] });

  const lobby = document.querySelector(`#lobby-${root.lang}`);
  if (lobby) document.querySelector("#app").replaceChildren(lobby.content);
  for (const template of document.querySelectorAll("template[id^=lobby-]")) template.remove();
  addEventListener("hashchange", showAddress, { signal });
  showAddress();

  retry.textContent = words.retry;
  retry.addEventListener("click", () => location.reload());
  say("loading");
  boot.hidden = false;

  if (location.protocol === "file:") fail("file");
  else if (!recentEnough()) fail("browser");
  else start().catch((error) => fail("failed", error));
})();
