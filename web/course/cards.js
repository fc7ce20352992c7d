// What the screens around the lessons are made of.

import { el } from "../base/dom.js";

/**
 * @param {string} title
 * @param {string} about
 * @param {import("../base/dom.js").Child[]} children
 */
export function drawCard(title, about, ...children) {
  return el("section", { class: "card stack-of" }, el("h2", {}, title), el("p", { class: "muted" }, about), children);
}

/** @param {import("./types.js").LessonRow[]} lessons */
export function drawLessonOptions(lessons) {
  return lessons.map(({ id, title }, index) => el("option", { value: id }, `${index + 1}. ${title}`));
}
