// The list of lessons.

import { ICONS } from "../app/icons.js";
import { address } from "../app/router.js";
import { el, icon } from "../base/dom.js";
import { drawPegs } from "../player/pegs.js";
import { showSitting } from "./sitting.js";
import { drawMeter } from "./meter.js";
import { contentsOf } from "./tutor.js";

/** @import { ShowScreen } from "../app/types.js" */
/** @import { LessonRow } from "./types.js" */

const EMBLEM = { names: ["A", "B", "C"], position: [[5, 4], [3], [2, 1]], roles: null, marked: null };

/**
 * @param {LessonRow} lesson
 * @param {number} number
 */
function drawLesson({ id, title, minutes, is_optional, exercises, done, is_next, is_complete }, number) {
  const facts = [is_optional && "optional", minutes && `${minutes} min`].filter(Boolean).join(" · ");
  const mark = is_complete ? [icon(ICONS.right), el("span", { class: "visually-hidden" }, `${number}, done:`)] : [];
  const link = el(
    "a",
    { href: address(["lesson", id]), "aria-current": is_next && "step" },
    el("span", { class: `badge ${is_complete ? "is-done" : ""}` }, is_complete ? mark : String(number)),
    el("span", { class: "lesson-title" }, title),
    el("span", { class: "muted" }, done > 0 && !is_complete ? `${done} of ${exercises} done` : facts),
  );
  return el("li", {}, link);
}

/** @param {LessonRow[]} lessons */
function drawSections(lessons) {
  /** @type {HTMLElement[]} */
  const sections = [];
  let list = el("ol");
  for (const [index, lesson] of lessons.entries()) {
    if (index === 0 || lesson.section) {
      list = el("ol", { class: "lessons" });
      sections.push(el("section", { class: "stack-of" }, el("h2", {}, lesson.section ?? "Lessons"), list));
    }
    list.append(drawLesson(lesson, index + 1));
  }
  return sections;
}

/** @type {ShowScreen} */
export async function showContents(app) {
  const { lessons, is_begun } = await contentsOf(app, null);
  const next = lessons.find((lesson) => lesson.is_next);
  const label = next ? `${is_begun ? "Go on with" : "Start"} lesson ${lessons.indexOf(next) + 1}` : "Practise";
  const href = address(next ? ["lesson", next.id] : ["practice"]);
  const words = el(
    "div",
    { class: "stack-of" },
    el("h1", {}, "Learn recursion"),
    el("p", { class: "muted" }, "Start with the Tower of Hanoi. Watch every call, then write your own."),
    el("p", {}, el("a", { class: "button primary", href }, label, icon(ICONS.next))),
  );
  const emblem = el("div", { class: "emblem", "aria-hidden": "true" }, drawPegs(EMBLEM));
  const hero = el("div", { class: "hero" }, words, emblem);
  const element = el("div", { class: "screen" }, hero, is_begun && drawMeter(lessons), drawSections(lessons));
  element.append(el("p", {}, el("a", { href: address(["teach"]) }, "Open a lesson file from your teacher")));
  return { title: "The course", element };
}

/**
 * With no address, the course starts or goes on, as it does in the terminal.
 * @type {ShowScreen}
 */
export async function showStart(app, route, left) {
  const next = (await contentsOf(app, null)).lessons.find((lesson) => lesson.is_next);
  if (!next) return { ...(await showContents(app, route, left)), exactAddress: { path: ["course"] } };
  return showSitting(app, { path: ["lesson", next.id], query: new URLSearchParams() }, left);
}
