// Installs the service worker, sets <html data-offline="ready"> once it holds the whole site, and moves to
// a new release when no tab is in a match.
(() => {
  const root = document.documentElement;
  const BUSY = `${LOOK.prefix}busy`;
  const inLobby = () => root.dataset.screen === "lobby";
  let workers, registration, leave;
  let outdated = false;

  try {
    workers = navigator.serviceWorker;
  } catch {
    return; // a sandboxed frame
  }
  if (!workers || !navigator.locks || location.protocol === "file:") return;

  // Every tab shares one lock while it is starting or away from the lobby. The browser frees it if the tab dies.
  function holdLock() {
    if (inLobby()) {
      leave?.();
      leave = undefined;
    } else if (!leave) {
      const left = new Promise((resolve) => (leave = resolve));
      navigator.locks.request(BUSY, { mode: "shared" }, () => left).then(update, () => {});
    }
  }

  // A request that comes just as the old worker stops starts it again, and Chromium then puts off the change.
  function lobbyPictures() {
    const images = [...document.querySelectorAll(".lobby img")];
    return Promise.allSettled(images.map((image) => Object.assign(image, { loading: "eager" }).decode()));
  }

  async function update() {
    if (registration?.waiting && !outdated) await lobbyPictures();
    if (!inLobby() || document.querySelector("dialog[open]")) return;
    if (outdated) location.reload();
    else if (registration?.waiting && registration.active) {
      navigator.locks.request(BUSY, { ifAvailable: true }, (free) => free && registration.waiting?.postMessage("take over"));
    }
  }

  async function register() {
    registration = await workers.register("sw.js", { updateViaCache: "none" });
    const watch = () => registration.installing?.addEventListener("statechange", update);
    registration.addEventListener("updatefound", watch);
    watch();
    // An installed app may stay open for weeks without loading a page.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      update();
      registration.update().catch(() => {}); // offline
    });
    update();
    await workers.ready;
    root.dataset.offline = "ready";
  }

  // A worker announces its release as it takes over.
  workers.addEventListener("message", ({ data }) => {
    if (data.fault) {
      console.warn(`This release cannot be kept for offline play: the host has changed or lost ${data.fault}`);
      if (registration?.active) return; // the release before it still works
      root.dataset.offlineFault = data.fault;
      dispatchEvent(new Event("parlour:offline-fault"));
      return;
    }
    outdated = data.release !== SITE.release;
    update();
  });

  new MutationObserver(holdLock).observe(root, { attributeFilter: ["data-screen"] });
  holdLock();

  // Only after Python is ready: the worker then finds the large files in the browser's cache, and does not
  // compete with the page for them. Where storage is blocked it is refused, and play goes on.
  const registerQuietly = () => register().catch(() => {});
  if (workers.controller) registerQuietly();
  else new MutationObserver(registerQuietly).observe(root, { attributeFilter: ["data-ready"] });

  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: `manifest-${root.lang}.webmanifest` }),
  );
})();
