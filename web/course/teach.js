// For a teacher: open lesson files, and present any lesson at a projector.

import { ICONS } from "../app/icons.js";
import { address } from "../app/router.js";
import { el, icon } from "../base/dom.js";
import { counted } from "../player/text.js";
import { drawCard, drawLessonOptions } from "./cards.js";
import { createOutcome, drawOpener, readAll } from "./files.js";
import { KEYS, contentsOf, storedFiles } from "./tutor.js";

/** @import { LessonRow, TextFile } from "./types.js" */

const FROM_FILE = { from: "file" };

/** @param {LessonRow} lesson */
function drawOwnLesson({ id, title, done, exercises }) {
  const take = { class: "button", href: address(["lesson", id], FROM_FILE), "aria-label": `Take ${title}` };
  const present = { class: "button", href: address(["present", id], FROM_FILE), "aria-label": `Present ${title}` };
  return el(
    "li",
    {},
    el("div", { dir: "auto" }, el("b", {}, title), el("p", { class: "muted" }, `${done} of ${exercises} done`)),
    el("div", { class: "row" }, el("a", take, "Take"), el("a", present, icon(ICONS.present), "Present")),
  );
}

function drawRounds() {
  const practise = el("a", { href: address(["round"], FROM_FILE) }, "Practise these");
  return el("li", {}, practise, el("a", { href: address(["exam"], FROM_FILE) }, "Take an exam on these"));
}

/** @type {import("../app/types.js").ShowScreen} */
export async function showTeach(app) {
  const { lessons } = await contentsOf(app, null);
  const element = el("div", { class: "screen" });
  const opened = el("ol", { class: "own-lessons" });
  const outcome = createOutcome();

  /** @param {TextFile[]} files */
  async function open(files) {
    const own = (await contentsOf(app, files)).lessons;
    app.storage.write(KEYS.lessonFiles, JSON.stringify(files));
    opened.replaceChildren(...own.map(drawOwnLesson), drawRounds());
    return `${counted(own.length, "lesson")} checked, with no faults.`;
  }

  const opener = drawOpener("Open lesson files", element, (files) => outcome.of(async () => open(await readAll(files))));
  const chosen = el("select", { class: "field" }, drawLessonOptions(lessons));
  const present = { class: "button primary", onclick: () => app.router.go(["present", chosen.value]) };
  element.append(
    el("h1", {}, "Teach"),
    drawCard(
      "Present a lesson",
      "The text is large. Enter or a clicker shows each answer, and no progress is kept.",
      el(
        "div",
        { class: "row of-fields" },
        el("label", { class: "labelled" }, "Lesson", chosen),
        el("button", present, icon(ICONS.present), "Present"),
      ),
    ),
    drawCard(
      "A teacher's own lessons",
      "Choose or drop .yaml lessons, with any .py files that they name. They stay on this device.",
      el("div", {}, opener),
      outcome.element,
      opened,
    ),
  );
  const files = storedFiles(app);
  if (files) await outcome.of(() => open(files));
  return { title: "Teach", element };
}
