// The code, with the line that is running and the lines at which frames wait.

import { el } from "../base/dom.js";
import { drawSpans, phaseClass } from "./text.js";

/** @import { CodeLine, CodeView, Colouring } from "./types.js" */

/**
 * @param {CodeView} code
 * @param {Colouring} [colour]
 */
export function drawCode(code, colour) {
  return createListing(code, colour).element;
}

/**
 * @param {CodeView} code
 * @param {Colouring} [colour]
 */
export function createListing(code, colour = (text) => [text]) {
  const rows = code.lines.map((line) => drawCodeLine(line, code.has_phases, colour));
  const element = el("div", { class: "listing" }, ...rows.map((row) => row.element));

  /**
   * @param {number} running
   * @param {[number, string][]} waiting
   * @returns {HTMLElement | undefined} The running line.
   */
  function mark(running, waiting) {
    const waits = new Map(waiting);
    for (const { line, element, note } of rows) {
      const who = waits.get(line.number);
      if (line.number === running) element.setAttribute("aria-current", "step");
      else element.removeAttribute("aria-current");
      element.classList.toggle("is-waited-at", who !== undefined);
      note.replaceChildren(who ?? lineComment(line));
    }
    return rows.find((row) => row.line.number === running)?.element;
  }

  return { element, mark };
}

/**
 * @param {CodeLine} line
 * @param {boolean} hasPhases
 * @param {Colouring} colour
 */
function drawCodeLine(line, hasPhases, colour) {
  const code = line.text.trimStart();
  const indent = line.text.slice(0, line.text.length - code.length).replaceAll("\t", "    ");
  const text = el("span", { class: "listing-text" }, indent, colour(code));
  // A line that wraps goes on under its own start.
  text.style.setProperty("--indent", `${indent.length + 2}ch`);
  const note = el("span", { class: "listing-note" }, lineComment(line));
  // Explanations speak of phases where there are some, and otherwise of line numbers.
  const margin = hasPhases ? drawPhase(line.phase) : el("span", { class: "listing-number" }, String(line.number));
  const element = el("div", { class: "listing-line" }, margin, text, note);
  return { line, element, note };
}

/** @param {number | null} phase */
function drawPhase(phase) {
  if (phase === null) return el("span", { class: "listing-phase" });
  const word = el("span", { class: "visually-hidden" }, "phase ");
  return el("span", { class: `listing-phase ${phaseClass(phase)}` }, word, String(phase));
}

/**
 * A phase is in the margin already.
 * @param {CodeLine} line
 */
function lineComment(line) {
  return line.comment && line.phase === null ? drawSpans([line.comment]) : "";
}
