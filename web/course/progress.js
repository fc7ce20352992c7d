// What has been learnt so far, and the file that holds it.

import { ICONS } from "../app/icons.js";
import { el, icon } from "../base/dom.js";
import { drawCard } from "./cards.js";
import { createOutcome, download, drawOpener, readAll } from "./files.js";
import { drawMeter } from "./meter.js";
import { drawStanding } from "./report.js";
import { KEYS, ask, contentsOf, sync } from "./tutor.js";

/** @import { App } from "../app/types.js" */

/**
 * @param {App} app
 * @param {string} file
 * @param {string | null} name
 */
async function save(app, file, name) {
  await sync(app);
  download(file, (await ask(app, { save: { name } })).text);
  return `Look for ${file} among your downloads.`;
}

/**
 * @param {App} app
 * @param {import("./types.js").TextFile} file
 * @returns {Promise<string>}
 */
async function load(app, file) {
  await sync(app);
  const { text } = await ask(app, { load: file });
  await sync(app);
  return text;
}

/**
 * @param {App} app
 * @param {HTMLElement} screen
 * @param {() => Promise<void>} redraw
 */
function drawFileCard(app, screen, redraw) {
  const outcome = createOutcome();

  /** @param {File[]} files */
  async function loadAll(files) {
    const said = [];
    for (const file of await readAll(files)) {
      said.push(await load(app, file));
      await redraw();
    }
    return said.join(" ");
  }

  const saving = { class: "button", onclick: () => outcome.of(() => save(app, "progress.yaml", null)) };
  const damaged = app.storage.read(KEYS.damaged);
  const rescue = { class: "button quiet", onclick: () => download("progress.damaged.yaml", damaged ?? "") };
  const buttons = el(
    "div",
    { class: "row" },
    el("button", saving, icon(ICONS.save), "Save to a file"),
    drawOpener("Load a file", screen, (files) => outcome.of(() => loadAll(files))),
    damaged !== null && el("button", rescue, "Save the damaged copy"),
  );
  const about = "Progress is kept in this browser. A file takes it to another one, or to the terminal. Loading only adds.";
  return drawCard("Take it with you", about, buttons, outcome.element);
}

/** @param {App} app */
function drawHandInCard(app) {
  const outcome = createOutcome();
  const name = el("input", { class: "field", autocomplete: "name", required: true });
  const form = el(
    "form",
    { class: "row of-fields" },
    el("label", { class: "labelled" }, "Your name", name),
    el("button", { class: "button" }, icon(ICONS.save), "Save to hand in"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const words = name.value.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    outcome.of(() => save(app, `${[...words, "progress"].join("-")}.yaml`, name.value));
  });
  return drawCard("Hand it in", "The same file with your name in it, for your teacher.", form, outcome.element);
}

/**
 * @param {App} app
 * @param {() => Promise<void>} redraw
 */
function drawResetCard(app, redraw) {
  const outcome = createOutcome();
  const undo = el("button", { class: "button", onclick: () => outcome.of(bringBack) }, icon(ICONS.undo), "Undo the reset");
  undo.hidden = app.storage.read(KEYS.beforeReset) === null;

  async function reset() {
    const stored = app.storage.read(KEYS.progress);
    if (stored === null) return "There is no progress to reset.";
    app.storage.write(KEYS.beforeReset, stored);
    app.storage.write(KEYS.progress, null);
    app.storage.removeAll(KEYS.draft);
    undo.hidden = false;
    await redraw();
    return "Progress is reset.";
  }

  async function bringBack() {
    await load(app, { name: "the copy", text: app.storage.read(KEYS.beforeReset) ?? "" });
    await redraw();
    return "Your progress is back.";
  }

  const question = "Start every lesson again? The code that you wrote in lessons will be gone.";
  const resetting = { class: "button", onclick: () => confirm(question) && outcome.of(reset) };
  const buttons = el("div", { class: "row" }, el("button", resetting, "Reset progress"), undo);
  return drawCard("Start again", "On a shared computer, save your file first.", buttons, outcome.element);
}

/** @type {import("../app/types.js").ShowScreen} */
export async function showProgress(app) {
  const summary = el("div", { class: "flow" });

  async function redraw() {
    const { lessons } = await contentsOf(app, null);
    const { report } = await ask(app, "report");
    summary.replaceChildren(drawMeter(lessons), ...drawStanding(report));
  }

  await redraw();
  const element = el("div", { class: "screen" }, el("h1", {}, "Your progress"), summary);
  element.append(drawFileCard(app, element, redraw), drawHandInCard(app), drawResetCard(app, redraw));
  return { title: "Your progress", element };
}
