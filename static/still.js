// Shows a table before Python is ready: the player's own as they left it, or else the game's empty one. It also
// holds the first tap until Python can answer it. py/parlour/browser/stills.py says what may be kept.
window.STILL = (() => {
  const root = document.documentElement;
  const app = document.querySelector("#app");
  const waiting = new AbortController();
  const TAGS =
    /^(div|span|p|b|i|a|bdi|strong|small|mark|h[1-3]|header|main|section|aside|[oud]l|li|d[td]|button|table|t(head|body|foot|[rhd])|svg|g|defs|symbol|use|path|rect|circle|ellipse|line|poly(line|gon)|text|tspan|(linear|radial)gradient|stop|pattern|clippath|mask|title)$/i;
  let lobby;
  let position = "";
  let pending;

  function stored(key) {
    try {
      return localStorage.getItem(LOOK.prefix + key) ?? "";
    } catch {
      return "";
    }
  }

  // It changes with the release, the language, the settings and the save.
  function stamp(id) {
    let hash = 0;
    for (const letter of stored(`match:${id}`) + stored("settings"))
      hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
    return `${SITE.release} ${root.lang} ${hash}`;
  }

  // The save must be in storage with just these moves, or the picture would be of another position.
  function keep(id, moves, address, screen, sprites) {
    const save = screen && JSON.parse(stored(`match:${id}`) || "null");
    const still = { stamp: stamp(id), id, address, over: save?.over, screen, sprites };
    CODE.setNote("still", save?.record?.moves?.length === moves ? JSON.stringify(still) : "");
  }

  // Anyone who can write to this origin's storage can write a picture, so only drawing is let through.
  function harmless(markup) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
    for (const element of content.querySelectorAll("*")) {
      if (!TAGS.test(element.localName)) element.remove();
      for (const { name, value } of [...element.attributes]) {
        const leads = /href$/i.test(name) ? !value.startsWith("#") : /url\((?!#)|image|\\/i.test(value);
        if (leads || /^(on|form|ping|src|background)/i.test(name)) element.removeAttribute(name);
      }
    }
    return content;
  }

  // The address must name this save, or its deal, or only its game.
  function isAskedFor(still) {
    const [here, there] = [LOOK.address(), LOOK.address(still.address)];
    const asked = ({ parameters }) => {
      for (const name of ["lang", "theme", "match"]) parameters.delete(name);
      parameters.sort();
      return String(parameters);
    };
    if (here.path !== there.path) return false;
    if (here.parameters.has("match")) return here.parameters.get("match") === still.id;
    return !still.over && ["", asked(there)].includes(asked(here));
  }

  function ownTable() {
    try {
      const still = JSON.parse(CODE.note("still"));
      if (still.stamp !== stamp(still.id) || !isAskedFor(still)) return null;
      const table = harmless(
        `${still.screen}<svg id="still-sprites" aria-hidden="true">${still.sprites}</svg>`,
      );
      position = `${still.id} ${table.querySelector("[data-moves]").dataset.moves}`;
      return table;
    } catch {
      return null; // there is none, or it is damaged
    }
  }

  function emptyTable(game) {
    if (!Object.hasOwn(SITE.titles[root.lang], game)) return null;
    const table = document.getElementById(`empty-${game}`).content.cloneNode(true);
    table.querySelector("h1").textContent = SITE.titles[root.lang][game];
    const back = table.querySelector("a");
    back.title = back.ariaLabel = LOOK.words.back;
    return table;
  }

  // As Camera.fitting does, so that nothing moves when Python takes over.
  function fitBoard() {
    const board = app.querySelector("[data-pan]");
    if (!board) return;
    const [left, top, right, bottom] = board.dataset.pan.split(" ").map((cells) => 64 * cells);
    const { clientWidth: width, clientHeight: height } = board;
    const scale = Math.min(width / (right - left), height / (bottom - top), 76 / 64);
    const [x, y] = [width - (left + right) * scale, height - (top + bottom) * scale];
    board.firstElementChild.style.transform = `translate(${x / 2}px, ${y / 2}px) scale(${scale})`;
  }

  // Returns what is on show: "lobby", "still", "empty", or "elsewhere" for nothing.
  function show() {
    const { path } = LOOK.address();
    if (root.dataset.screen) return root.dataset.boot; // Python has begun to draw
    lobby ??= [...app.childNodes];
    position = "";
    pending = undefined;
    delete root.dataset.pending;
    const own = path && ownTable();
    const table = own || (path && emptyTable(path));
    app.replaceChildren(...(table ? [table] : lobby));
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
    if (pending) return;
    pending = control.dataset.action;
    root.dataset.pending = control.dataset.pending = "";
  }

  // Python is ready. False if a tap was held and the position is no longer the one that was tapped.
  function release() {
    waiting.abort();
    delete root.dataset.pending;
    root.dataset.painted = "";
    if (!pending) return true;
    const moves = app.querySelector("[data-moves]")?.dataset.moves;
    const now = moves ? `${LOOK.address().parameters.get("match")} ${moves}` : "";
    const control = app.querySelector(`[data-action="${CSS.escape(pending)}"]:not([inert] *)`);
    if (now === position) control?.click();
    return now === position && control !== null;
  }

  addEventListener("click", hold, { capture: true, signal: waiting.signal });
  addEventListener("resize", fitBoard, { signal: waiting.signal });
  return { show, keep, release };
})();
