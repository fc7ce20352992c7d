// Starts the page, and shows the screen that the address names.

import { el } from "../base/dom.js";
import { showOwnCode, showWatch } from "../own/screen.js";
import { Engine, Interrupted } from "./engine.js";
import { messageScreen } from "./message.js";
import { Router } from "./router.js";
import { createShell } from "./shell.js";
import { Storage } from "./storage.js";
import { restoreTheme, switchTheme } from "./theme.js";

/** @type {Map<string, import("./types.js").ShowScreen>} */
const SCREENS = new Map([
  ["code", showOwnCode],
  ["watch", showWatch],
]);

const NO_STORAGE =
  "This browser will not keep your work. It lasts until you close this tab. " +
  "To keep your progress, save it to a file under Progress.";

const shell = createShell(() => switchTheme(app.storage));

/** @type {import("./types.js").App} */
const app = {
  engine: new Engine(),
  router: new Router(show),
  storage: new Storage(() => shell.warn(NO_STORAGE)),
  announce: shell.announce,
  warn: shell.warn,
};

/** @type {import("./types.js").Screen | undefined} */
let screen;
/** Counts the addresses asked for, so that a slow screen does not cover a later one. */
let latest = 0;

/** @param {import("./types.js").Route} route */
async function show(route) {
  const turn = ++latest;
  if (route.path[0] === document.documentElement.dataset.place && screen?.update?.(route)) return;
  screen?.close?.();
  screen = undefined;
  const next = await (SCREENS.get(route.path[0] ?? "") ?? showNothing)(app, route);
  if (turn !== latest) {
    next.close?.();
    return;
  }
  screen = next;
  shell.show(next, app.router.route().path[0] ?? "");
}

function showNothing() {
  return messageScreen("There is nothing at this address", el("p", {}, "The link may have been cut short."));
}

/** @param {unknown} error */
function showFailure(error) {
  if (error instanceof Interrupted) return;
  screen?.close?.();
  screen = messageScreen(
    "The tutor has stopped",
    el("p", {}, "That is not your mistake. Your progress and your code are kept."),
    el("p", { class: "muted" }, String(error)),
    el("p", {}, el("button", { class: "button", onclick: () => show(app.router.route()) }, "Try again")),
  );
  shell.show(screen, "");
}

addEventListener("unhandledrejection", (event) => showFailure(event.reason));
restoreTheme(app.storage);
show(app.router.route());
