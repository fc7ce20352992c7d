// Strong and weak ideas, and what to do next.

import { ICONS } from "../app/icons.js";
import { address } from "../app/router.js";
import { el, icon } from "../base/dom.js";
import { drawSentence } from "../player/text.js";

/** @typedef {{name: string, evidence: string}} Idea */
/** @typedef {"resume" | "exam" | {review: {lesson: string, part: string}} | {practise: {topic: string | null}}} Activity */
/** @typedef {{summary: string, strong: Idea[], weak: Idea[], next: {activity: Activity, why: string}[]}} Report */

/** @param {Activity} activity */
function addressOf(activity) {
  if (activity === "resume") return address([]);
  if (activity === "exam") return address(["exam"]);
  if ("review" in activity) return address(["lesson", activity.review.lesson, activity.review.part]);
  return address(["round"], activity.practise.topic ? { topic: activity.practise.topic } : {});
}

/**
 * @param {string} title
 * @param {Idea[]} ideas
 * @param {string} ifNone
 */
function drawIdeas(title, ideas, ifNone) {
  const items = ideas.map(({ name, evidence }) =>
    el("li", {}, drawSentence(name), el("p", { class: "muted" }, drawSentence(evidence))),
  );
  const list = items.length > 0 ? el("ul", { class: "ideas" }, items) : el("p", { class: "muted" }, ifNone);
  return el("section", { class: "card stack-of" }, el("h2", {}, title), list);
}

/** @param {Report} report */
export function drawStanding({ summary, strong, weak, next }) {
  const steps = next.map(({ activity, why }) => {
    const words = el("span", { class: "lesson-title" }, drawSentence(why));
    return el("li", {}, el("a", { href: addressOf(activity) }, words, icon(ICONS.next)));
  });
  return [
    el("p", {}, summary),
    el("ol", { class: "lessons", "aria-label": "What to do next" }, steps),
    el(
      "div",
      { class: "offers" },
      drawIdeas("Weak ideas", weak, "None so far. An idea comes here when a wrong answer points to it."),
      drawIdeas("Strong ideas", strong, "None yet. An idea comes here when you get its questions right at the first try."),
    ),
  ];
}
