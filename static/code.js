// Gets the page's code to Python: the packs that the wheel lacks, and the DOM patcher. It also starts the
// worker, and knows whether there is a snapshot to start from. The build defines SITE.
window.CODE = (() => {
  const packs = new Map();
  const asked = new Map();
  const pathOf = (name) => `${SITE.app}/packs/${name}.bin`;

  function download(name) {
    if (!asked.has(name)) {
      const arrival = fetch(pathOf(name)).then(async (response) => {
        if (!response.ok) throw new Error(`${pathOf(name)}: HTTP ${response.status}`);
        packs.set(name, new Uint8Array(await response.arrayBuffer()));
      });
      asked.set(name, arrival);
      arrival.catch(() => asked.delete(name));
    }
    return asked.get(name);
  }

  // An import cannot wait, so a pack that has not come yet is fetched with the page held.
  function pack(name) {
    if (packs.has(name)) return packs.get(name);
    const request = new XMLHttpRequest();
    request.open("GET", pathOf(name), false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`${pathOf(name)}: HTTP ${request.status}`);
    return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
  }

  function isKeptOffline() {
    try {
      return navigator.serviceWorker.controller.scriptURL === new URL("sw.js", document.baseURI).href;
    } catch {
      return false; // there is no service worker, or this is a sandboxed frame
    }
  }

  // What the present address needs: a game's table or tutorial, nothing more for the lobby, or anything.
  function needed() {
    // A request that holds the page goes past the service worker, and so would fail offline.
    if (isKeptOffline()) return SITE.packs;
    const { path, parameters } = LOOK.address();
    const own = (name) => (Object.hasOwn(SITE.needs, name) ? SITE.needs[name] : null);
    const parts = path ? path.split("/").map(own) : [];
    return [
      ...(parts.includes(null) ? SITE.packs : parts.flat()),
      ...((parameters.get("from") === "lobby" && own(`${path}-steps`)) || []),
      ...(own(document.documentElement.lang) ?? []),
    ];
  }

  // As prepare_snapshot has it, in py/parlour/browser/worker.py.
  const isInSnapshot = (name) => name !== "rest" && !Object.hasOwn(SITE.words, name);

  // Notes that are of use only to this release on this device. They stand apart from what the player stores.
  const noteKey = (name) => LOOK.prefix.replace("parlour:", "parlour-cache:") + name;

  function note(name) {
    try {
      return localStorage.getItem(noteKey(name));
    } catch {
      return null;
    }
  }

  function setNote(name, text) {
    try {
      localStorage.removeItem(noteKey(name));
      if (text) localStorage.setItem(noteKey(name), text);
    } catch {
      // Storage is full or blocked, and the next start is only slower.
    }
  }

  // With wasm-gc, iOS 18 hangs or crashes: see py/parlour/site/wasm_gc.py. An iPad calls itself a Mac, and only its
  // touch points give it away. A worker cannot see those, so it is told.
  const { userAgent, maxTouchPoints } = navigator;
  window.avoidWasmGc =
    /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  // A snapshot that was made with wasm-gc cannot be restored without it, nor the other way round.
  const snapshotName = avoidWasmGc ? `${SITE.release}-no-gc` : SITE.release;

  // What static/python.js needs, in the page or in the worker.
  const places = () => ({
    runtime: new URL(`${SITE.runtime}/pyodide/`, document.baseURI).href,
    app: new URL(`${SITE.app}/`, document.baseURI).href,
    wheel: SITE.wheel,
    packs: SITE.packs,
    cache: `${LOOK.prefix}${snapshotName}:snapshot`,
    avoidWasmGc,
  });

  const hasSnapshot = () => note("snapshot") === snapshotName;
  const noteSnapshot = () => setNote("snapshot", snapshotName);
  // A reader who tries an embed once would pay for a snapshot and never use it.
  const lacksSnapshot = () =>
    !hasSnapshot() && !navigator.connection?.saveData && self === top && "caches" in window;

  function startWorker() {
    const worker = new Worker(`${SITE.app}/static/worker.js`, { type: "module" });
    worker.addEventListener("message", ({ data }) => data.snapshot && noteSnapshot());
    worker.postMessage({
      places: places(),
      snapshot: hasSnapshot() ? "use" : lacksSnapshot() ? "make" : "none",
    });
    return worker;
  }

  return {
    places,
    hasSnapshot,
    noteSnapshot,
    lacksSnapshot,
    release: SITE.release,
    startWorker,
    pack,
    note,
    setNote,
    downloadNeeded: (restored) =>
      Promise.all(
        needed()
          .filter((name) => !(restored && isInSnapshot(name)))
          .map(download),
      ),
    downloadAll: () => Promise.allSettled(SITE.packs.map(download)),
  };
})();
