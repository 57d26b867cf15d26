// An embed's poster: a picture and a button, and no Python until the button is pressed.
(() => {
  const { words } = LOOK;
  const link = document.querySelector("a");

  function show() {
    const { path, parameters } = LOOK.address();
    const game = parameters.get("game") ?? path.split("/")[0];
    const picture = SITE.pictures.find((name) => game.startsWith(name));
    const title = Object.hasOwn(words.titles, game) ? words.titles[game] : "Parlour";
    document.title = document.querySelector("h1").textContent = title;
    Object.assign(document.querySelector("img"), {
      src: picture ? `pictures/${picture}.svg` : "icons/icon.svg",
      hidden: false,
    });
    link.href = `index.html${location.hash}`;
  }

  link.textContent = words.play;
  document.querySelector("#poster-note").textContent = words.note;
  link.addEventListener("click", async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Some hosts redirect index.html to the folder without its slash. Others serve no page for a folder.
    const folder = await fetch("./", { method: "HEAD" }).catch(() => null);
    if (folder?.ok) link.href = `./${location.hash}`;
    location.replace(link.href); // the reader's Back button should leave the post, not bring the poster back
  });
  addEventListener("hashchange", show);
  show();
  delete document.documentElement.dataset.boot;
})();
