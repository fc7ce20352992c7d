// How much of a course is done.

import { el } from "../base/dom.js";
import { counted } from "../player/text.js";

/** @param {import("./types.js").LessonRow[]} lessons */
export function drawMeter(lessons) {
  const done = lessons.reduce((sum, lesson) => sum + lesson.done, 0);
  const total = lessons.reduce((sum, lesson) => sum + lesson.exercises, 0);
  const bar = el("span");
  bar.style.width = `${(100 * done) / Math.max(total, 1)}%`;
  const words = el("p", { class: "muted" }, `${done} of ${counted(total, "exercise")} done in all`);
  return el("div", { class: "meter" }, el("div", {}, bar), words);
}
