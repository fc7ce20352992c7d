// Light or dark: as the system is, until the reader chooses.

/** @param {import("./storage.js").Storage} storage */
export function restoreTheme(storage) {
  const chosen = storage.read("theme");
  if (chosen) document.documentElement.dataset.theme = chosen;
}

/** @param {import("./storage.js").Storage} storage */
export function switchTheme(storage) {
  const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
  storage.write("theme", isDark ? "light" : "dark");
  restoreTheme(storage);
}
