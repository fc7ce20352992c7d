// Where a round of practice or an exam is chosen.

import { el } from "../base/dom.js";
import { counted } from "../player/text.js";
import { drawLessonOptions } from "./cards.js";
import { contentsOf } from "./tutor.js";

/** @type {import("../app/types.js").ShowScreen} */
export async function showPractice(app) {
  const { lessons, to_practise } = await contentsOf(app, null);
  const topic = el("select", { class: "field" }, el("option", { value: "" }, "Any topic"), drawLessonOptions(lessons));

  /**
   * @param {string} place
   * @param {string} title
   * @param {string} about
   * @param {string} label
   */
  function drawOffer(place, title, about, label) {
    const start = el("button", { class: `button ${place === "round" ? "primary" : ""}` }, label);
    start.addEventListener("click", () => app.router.go([place], topic.value ? { topic: topic.value } : {}));
    return el("section", { class: "card offer" }, el("h2", {}, title), el("p", { class: "muted" }, about), start);
  }

  const waiting = `You have ${counted(to_practise, "exercise")} to try again.`;
  const element = el(
    "div",
    { class: "screen" },
    el("h1", {}, "Practice"),
    to_practise > 0 && el("p", { class: "notice" }, waiting),
    el("label", { class: "labelled" }, "Topic", topic),
    el(
      "div",
      { class: "offers" },
      drawOffer("round", "A short round", "What you missed comes first, then fresh questions. You can ask for hints.", "Practise"),
      drawOffer("exam", "An exam", "A mixed paper with no hints. It is marked and explained at the end.", "Take an exam"),
    ),
  );
  return { title: "Practice", element };
}
