// Verdicts, with the evidence for them: on a function's tests, on a Hanoi program, and on a run that failed.

import { ICONS } from "../app/icons.js";
import { address } from "../app/router.js";
import { el, icon } from "../base/dom.js";
import { drawSentence } from "../player/text.js";

/** @import { Child } from "../base/dom.js" */
/** @import { AssessmentView, BadCode, FaultView, Judgement, LessonLink, ProofRow } from "./types.js" */
/** @import { QuotedLine, ReportView } from "./types.js" */

export const LOOKS = {
  Right: { tone: "good", path: ICONS.right, word: "Right" },
  Wrong: { tone: "bad", path: ICONS.wrong, word: "Wrong" },
  Unknown: { tone: "hint", path: ICONS.nearly, word: "Cannot tell" },
};

/**
 * @param {AssessmentView} view
 * @param {LessonLink | null} lesson
 */
export function drawAssessment(view, lesson) {
  return drawVerdict(view.judgement, view.headline, [
    drawParagraph(view.wrong_call),
    view.proof.length > 0 && el("ol", { class: "own-proof" }, view.proof.map(drawProofRow)),
    view.mistake && drawMistake(view.mistake.name, view.mistake.explanation),
    drawQuoted(view.line),
    ...view.remarks.map(drawParagraph),
    drawLessonLink(lesson),
  ]);
}

/**
 * @param {ReportView} view
 * @param {LessonLink | null} lesson
 */
export function drawReport(view, lesson) {
  const suspects = view.suspects.map((slips) =>
    el("li", {}, ...slips.map((slip) => [drawMistake(slip.mistake, slip.explanation), drawQuoted(slip.line)])),
  );
  return drawVerdict(view.judgement, view.headline, [
    drawParagraph(view.about_the_suspects),
    suspects.length > 0 && el("ul", { class: "own-suspects" }, suspects),
    drawQuoted(view.illegal_line),
    ...view.remarks.map(drawParagraph),
    drawLessonLink(lesson),
  ]);
}

/**
 * @param {FaultView} fault
 * @param {Judgement} judgement
 */
export function drawFailedRun({ title, cause, place }, judgement) {
  return drawVerdict(judgement, title, [drawParagraph(cause), drawQuoted(place)]);
}

/** @param {BadCode} problem */
export function drawBadCode({ line, message, remedy }) {
  return drawVerdict("Unknown", `Line ${line}: ${message}.`, [drawParagraph(remedy)]);
}

/** @param {string} text */
export function drawNote(text) {
  return el("p", { class: "notice hint" }, drawSentence(text));
}

/**
 * @param {Judgement} judgement
 * @param {string} headline
 * @param {Child[]} details
 */
function drawVerdict(judgement, headline, details) {
  const { tone, path } = LOOKS[judgement];
  const first = el("p", { class: "own-headline" }, icon(path), drawSentence(headline));
  return el("div", { class: `notice ${tone} own-verdict` }, first, details);
}

/** @param {string | null} text */
function drawParagraph(text) {
  return text && el("p", {}, drawSentence(text));
}

/**
 * @param {string} name
 * @param {string} explanation
 */
function drawMistake(name, explanation) {
  return el("p", {}, el("b", {}, `${name}: `), drawSentence(explanation));
}

/** @param {QuotedLine | null} line */
function drawQuoted(line) {
  return line && el("p", { class: "own-quoted" }, el("span", { class: "muted" }, `${line.lead} `), el("code", {}, line.code));
}

/** @param {ProofRow} row */
function drawProofRow({ depth, line, text, mark }) {
  const verdict = mark && el("b", { class: `tag-${LOOKS[mark.judgement].tone}` }, ` (${mark.word})`);
  const fact = el("span", {}, drawSentence(text), verdict);
  fact.style.setProperty("--depth", String(depth));
  return el("li", {}, el("span", { class: "muted" }, line !== null && `line ${line}`), fact);
}

/** @param {LessonLink | null} lesson */
function drawLessonLink(lesson) {
  return lesson && el("p", {}, "This lesson helps: ", el("a", { href: address(["lesson", lesson.id]) }, lesson.title));
}
