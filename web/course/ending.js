// What follows the last part of a lesson, a round or an exam.

import { ICONS } from "../app/icons.js";
import { address } from "../app/router.js";
import { el, icon } from "../base/dom.js";
import { counted } from "../player/text.js";
import { drawBlocks } from "./blocks.js";
import { drawMeter } from "./meter.js";
import { Refused, contentsOf, lessonsOf } from "./tutor.js";

/** @import { App, Route } from "../app/types.js" */

/** @type {import("../app/types.js").ShowScreen} */
export async function showFinished(app, route) {
  const { files, query } = lessonsOf(app, route);
  const { lessons, to_practise } = await contentsOf(app, files);
  const lesson = lessons.find(({ id }) => id === route.path[1]);
  if (!lesson) throw new Refused({ message: "there is no such lesson" });
  const next = lessons[lessons.indexOf(lesson) + 1];
  const left = lesson.exercises - lesson.done;
  const onward = next && { class: "button primary", href: address(["lesson", next.id], query) };
  const element = el(
    "div",
    { class: "screen ending" },
    el("div", { class: `badge ${left === 0 ? "is-done" : ""}` }, icon(left === 0 ? ICONS.right : ICONS.next)),
    el("h1", { dir: "auto" }, el("small", {}, `The end of lesson ${lessons.indexOf(lesson) + 1} `), lesson.title),
    lesson.exercises > 0 && el("p", {}, `You have done ${lesson.done} of its ${counted(lesson.exercises, "exercise")}.`),
    drawMeter(lessons),
    el(
      "div",
      { class: "row" },
      onward && el("a", onward, `Next: ${next.title}`, icon(ICONS.next)),
      (to_practise > 0 || !next) && el("a", { class: "button", href: address(["round"], query) }, "Practise"),
      el("a", { class: "button quiet", href: address([files ? "teach" : "course"]) }, "All lessons"),
    ),
  );

  /** @param {KeyboardEvent} event */
  function takeEnter(event) {
    if (event.key === "Enter" && !event.repeat && event.target === element.querySelector("h1") && next) {
      app.router.go(["lesson", next.id], query);
    }
  }

  element.addEventListener("keydown", takeEnter);
  return { title: `The end of ${lesson.title}`, element };
}

/**
 * @param {App} app
 * @param {Route} route
 * @param {import("./types.js").Block[]} marks An exam's, with its review.
 */
export function drawRoundEnd(app, route, marks) {
  const isExam = route.path[0] === "exam";
  const again = { class: "button primary", onclick: () => app.router.go(route.path, route.query) };
  const onward = el(
    "div",
    { class: "row" },
    el("button", again, isExam ? "Take another exam" : "Another round"),
    el("a", { class: "button", href: address(["progress"]) }, "See your progress"),
  );
  const heading = el("h1", { tabindex: -1 }, isExam ? "The exam is over" : "The round is over");
  if (marks.length > 0) return el("div", { class: "flow review" }, heading, drawBlocks(marks), onward);
  const note = isExam ? "You answered no question." : "What you missed or skipped will come back, with new numbers.";
  const badge = el("div", { class: "badge" }, icon(ICONS.right));
  return el("div", { class: "screen ending" }, badge, heading, el("p", {}, note), onward);
}
