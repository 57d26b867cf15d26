// Shows the lobby or a table before Python is ready: the player's own, or else one that the build has drawn. It
// also holds the first tap until Python can answer it. py/parlour/ui/screens/stills.py draws the player's own.
window.STILL = (() => {
  const root = document.documentElement;
  const app = document.querySelector("#app");
  const waiting = new AbortController();
  const TAGS =
    /^(div|span|p|b|i|a|bdi|strong|small|mark|h[1-3]|header|footer|main|nav|article|section|aside|[oud]l|li|d[td]|button|table|t(head|body|foot|[rhd])|svg|g|defs|symbol|use|path|rect|circle|ellipse|line|poly(line|gon)|text|tspan|(linear|radial)gradient|stop|pattern|clippath|mask|title)$/i;
  let lobby;
  let tableOnShow;
  let pending;

  function stored(key) {
    try {
      return localStorage.getItem(LOOK.prefix + key) ?? "";
    } catch {
      return "";
    }
  }

  // It changes with all that a picture is drawn from, except the other matches: Python calls `forget` for those.
  function stamp(picture) {
    let hash = 0;
    for (const letter of stored(`match:${picture.save}`) + stored(LOOK.settingsKey()))
      hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
    return `${SITE.release} ${root.lang} ${self === top} ${hash}`;
  }

  function keep(name, picture) {
    CODE.setNote(name, JSON.stringify({ stamp: stamp(picture), ...picture }));
  }

  function forget() {
    CODE.setNote("lobby", "");
    CODE.setNote("still", "");
  }

  function kept(name) {
    try {
      const picture = JSON.parse(CODE.note(name));
      return picture.stamp === stamp(picture) ? picture : null;
    } catch {
      return null; // there is none, or it is damaged
    }
  }

  // Anyone who can write to this origin's storage can write a picture, so only drawing is let through.
  function harmless(markup) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
    for (const element of content.querySelectorAll("*")) {
      const ourImage =
        element.localName === "img" && /^pictures\/[a-z-]+\.svg$/.test(element.getAttribute("src"));
      if (!(ourImage || TAGS.test(element.localName))) element.remove();
      for (const { name, value } of [...element.attributes]) {
        if (name === "src" && ourImage) continue;
        const leads = /href$/i.test(name) ? !value.startsWith("#") : /url\((?!#)|image|\\/i.test(value);
        if (leads || /^(on|form|ping|src|background)/i.test(name)) element.removeAttribute(name);
      }
    }
    return content;
  }

  // An address without what only changes the look, and with the rest in order.
  function plainly({ path, parameters }) {
    for (const name of ["lang", "theme"]) parameters.delete(name);
    parameters.sort();
    return `${path}?${parameters}`;
  }

  function isAskedFor({ save, game, addresses }) {
    const here = LOOK.address();
    if (here.parameters.has("match")) return here.path === game && here.parameters.get("match") === save;
    return (
      Array.isArray(addresses) &&
      addresses.some((known) => plainly(LOOK.address(String(known))) === plainly(here))
    );
  }

  function ownTable() {
    const picture = kept("still");
    if (!picture || !isAskedFor(picture)) return null;
    tableOnShow = picture.screen;
    return harmless(`${picture.screen}<svg id="still-sprites" aria-hidden="true">${picture.sprites}</svg>`);
  }

  function ownLobby() {
    const picture = kept("lobby");
    const now = new Date();
    const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    return picture && harmless(picture[today] ?? picture.screen);
  }

  function emptyTable(game) {
    if (!Object.hasOwn(SITE.titles[root.lang], game)) return null;
    const table = document.getElementById(`empty-${game}`).content.cloneNode(true);
    table.querySelector("h1").textContent = SITE.titles[root.lang][game];
    // The lobby's Play may lead to a small puzzle, and not to this table.
    if (LOOK.address().parameters.get("from") === "lobby") {
      table.querySelector("[data-first-steps]")?.replaceChildren();
    }
    const back = table.querySelector("a");
    back.title = back.ariaLabel = LOOK.words.back;
    return table;
  }

  // As Camera.fitting does, so that nothing moves when Python takes over.
  function fitBoard() {
    const board = app.querySelector("[data-pan]");
    if (!board) return;
    board.toggleAttribute("data-framed", true);
    const [left, top, right, bottom] = board.dataset.pan.split(" ").map((cells) => 64 * cells);
    const { clientWidth: width, clientHeight: height } = board;
    const scale = Math.min(width / (right - left), height / (bottom - top), 76 / 64);
    const [x, y] = [width - (left + right) * scale, height - (top + bottom) * scale];
    board.firstElementChild.style.transform = `translate(${(x / 2).toFixed(2)}px, ${(y / 2).toFixed(2)}px) scale(${scale.toFixed(5)})`;
  }

  // A step of a tutorial is on show. A tap that was held at an earlier step is dropped.
  function toured(markup) {
    tableOnShow = markup;
    pending = undefined;
    delete root.dataset.pending;
    root.dataset.painted = "";
    fitBoard();
  }

  // Returns what is on show: "lobby", "still", "empty", or "elsewhere" for nothing.
  function show() {
    const { path } = LOOK.address();
    if (root.dataset.screen) return root.dataset.boot; // Python has begun to draw
    lobby ??= app.innerHTML;
    // The lobby's pictures are slow to draw, and would be drawn even if they came after it has gone.
    if (path) for (const image of app.querySelectorAll("img")) image.removeAttribute("src");
    tableOnShow = pending = undefined;
    delete root.dataset.pending;
    if (TOUR.show(toured)) return root.dataset.boot;
    const own = path && ownTable();
    const table = own || (path && emptyTable(path));
    const picture = path ? table : ownLobby();
    if (picture) app.replaceChildren(picture);
    else if (app.innerHTML !== lobby) app.innerHTML = lobby;
    root.dataset.table = table ? path : "";
    root.dataset.boot = own ? "still" : table ? "empty" : path ? "elsewhere" : "lobby";
    fitBoard();
    if (table || !path) root.dataset.painted = "";
    return root.dataset.boot;
  }

  function hold(event) {
    const control = event.target.closest("#app [data-action]");
    if (!control) return;
    event.stopPropagation();
    if (event.detail > 1 || TOUR.answer(control.dataset.action) || pending) return;
    pending = control.dataset.action;
    root.dataset.pending = control.dataset.pending = "";
  }

  // Python is ready, and has drawn `screen`. False if a tap was held and that is not the table that was tapped.
  function release(screen) {
    waiting.abort();
    delete root.dataset.pending;
    root.dataset.painted = "";
    if (!pending) return true;
    const same = tableOnShow ? screen === tableOnShow : root.dataset.screen === "lobby";
    const control = same && app.querySelector(`[data-action="${CSS.escape(pending)}"]:not([inert] *)`);
    if (control) control.click();
    return Boolean(control);
  }

  addEventListener("click", hold, { capture: true, signal: waiting.signal });
  addEventListener("resize", fitBoard, { signal: waiting.signal });
  return { show, keep, forget, release };
})();
