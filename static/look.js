// Chooses the language and the theme before the first paint, as Python will: the address first, then the
// saved settings, then the browser. The build defines SITE just above this script.
const LOOK = (() => {
  const root = document.documentElement;
  const prefix = `parlour:${new URL(".", location.href).pathname}:`;

  function address() {
    const [, path, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
    return { path, parameters: new URLSearchParams(query) };
  }

  function savedSettings() {
    try {
      return JSON.parse(localStorage.getItem(`${prefix}settings`)) ?? {};
    } catch {
      return {}; // storage is blocked, or the settings are damaged
    }
  }

  const { parameters } = address();
  const saved = savedSettings();
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const languages = Object.keys(SITE.words);
  root.lang = [parameters.get("lang"), saved.language, ...spoken, "en"].find((code) => languages.includes(code));
  const theme = [parameters.get("theme"), saved.theme].find((name) => name === "light" || name === "dark");
  if (theme) root.dataset.theme = theme;
  root.dataset.boot = "unread"; // hides the English that the page arrives in

  return { prefix, address, words: SITE.words[root.lang] };
})();
