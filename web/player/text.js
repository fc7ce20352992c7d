// Text that the tutor has tagged by its meaning.

import { el } from "../base/dom.js";

/** @import { Span } from "./types.js" */

const PHASE_COLOURS = 3;

/** @param {number} phase */
export function phaseClass(phase) {
  return `tag-phase-${((phase - 1) % PHASE_COLOURS) + 1}`;
}

/**
 * Neighbours of one style become one element, which a style sheet can keep together.
 * @param {Span[]} spans
 */
export function drawSpans(spans) {
  const whole = el("span");
  for (const drawn of spans.map(drawSpan)) {
    if (whole.lastElementChild?.className === drawn.className) whole.lastElementChild.append(...drawn.childNodes);
    else whole.append(drawn);
  }
  return whole;
}

/** @param {Span} span */
function drawSpan({ text, style }) {
  if (typeof style === "string") return el("span", { class: `tag-${style.toLowerCase()}` }, text);
  return el("span", { class: "Phase" in style ? phaseClass(style.Phase) : "tag-strong" }, text);
}

/**
 * A sentence in which code stands between backticks.
 * @param {string} sentence
 */
export function drawSentence(sentence) {
  const pieces = sentence.split("`");
  // An odd backtick is a program's own, and marks nothing.
  if (pieces.length % 2 === 0) return el("span", {}, sentence);
  return el("span", {}, ...pieces.map((piece, index) => (index % 2 === 0 ? piece : el("code", {}, piece))));
}

/** @param {string | number} count */
export function withCommas(count) {
  return BigInt(count).toLocaleString("en");
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${withCommas(number)} ${noun}${number === 1 ? "" : "s"}`;
}
