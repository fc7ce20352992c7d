// Starts the page, and shows the screen that the address names.

import { el } from "../base/dom.js";
import { showContents, showStart } from "../course/contents.js";
import { showFinished } from "../course/ending.js";
import { drawRefusal } from "../course/files.js";
import { showPractice } from "../course/practice.js";
import { showProgress } from "../course/progress.js";
import { showSitting } from "../course/sitting.js";
import { showTeach } from "../course/teach.js";
import { KEYS, Refused, sync } from "../course/tutor.js";
import { showOwnCode } from "../own/screen.js";
import { showWatch } from "../own/watch.js";
import { showAbout } from "./about.js";
import { Engine, Interrupted } from "./engine.js";
import { messageScreen } from "./message.js";
import { Router } from "./router.js";
import { createShell } from "./shell.js";
import { Storage } from "./storage.js";
import { restoreTheme, switchTheme } from "./theme.js";

/** @type {Map<string, import("./types.js").ShowScreen>} */
const SCREENS = new Map([
  ["", showStart],
  ["course", showContents],
  ["lesson", showSitting],
  ["finished", showFinished],
  ["practice", showPractice],
  ["round", showSitting],
  ["exam", showSitting],
  ["progress", showProgress],
  ["teach", showTeach],
  ["present", showSitting],
  ["about", showAbout],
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
/** Aborted at each new address, so that a slow screen does not cover a later one. */
let visit = new AbortController();

/** @param {import("./types.js").Route} route */
async function show(route) {
  visit.abort(new Interrupted());
  visit = new AbortController();
  const left = visit.signal;
  if (route.path[0] === document.documentElement.dataset.place && screen?.update?.(route)) return;
  screen?.close?.();
  screen = undefined;
  const next = await (SCREENS.get(route.path[0] ?? "") ?? showNothing)(app, route, left);
  if (left.aborted) {
    next.close?.();
    return;
  }
  screen = next;
  if (next.exactAddress) app.router.replace(next.exactAddress.path, next.exactAddress.query);
  shell.show(next, app.router.route().path[0] ?? "");
}

function showNothing() {
  return messageScreen("There is nothing at this address", el("p", {}, "The link may have been cut short."));
}

/** @param {unknown} error */
function failureScreen(error) {
  if (error instanceof Refused) return messageScreen("That cannot be opened", ...drawRefusal(error.refusal));
  return messageScreen(
    "The tutor has stopped",
    el("p", {}, "That is not your mistake. Your progress and your code are kept."),
    el("p", { class: "muted" }, String(error)),
    el("p", {}, el("button", { class: "button", onclick: () => show(app.router.route()) }, "Try again")),
  );
}

/** @param {unknown} error */
function showFailure(error) {
  if (error instanceof Interrupted) return;
  screen?.close?.();
  screen = failureScreen(error);
  shell.show(screen, "");
}

addEventListener("unhandledrejection", (event) => {
  // Any other is a fault of the page's own, and belongs in the console too.
  if (event.reason instanceof Refused || event.reason instanceof Interrupted) event.preventDefault();
  showFailure(event.reason);
});
app.storage.watch(KEYS.progress, () => sync(app));
restoreTheme(app.storage);
show(app.router.route());
