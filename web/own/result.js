// What a run and its tests came to.

import { el, icon } from "../base/dom.js";
import { LOOKS, drawAssessment, drawBadCode, drawFailedRun, drawNote, drawReport } from "./verdict.js";

/** @import { Ran, Tested } from "./types.js" */

/**
 * Empty for a run of which there is nothing to say.
 * @param {Ran} ran
 * @param {Tested} tested
 * @param {(call: string) => void} stepThrough
 * @returns {HTMLElement[]}
 */
export function drawResult(ran, tested, stepThrough) {
  if (ran.refused) return [drawBadCode(ran.refused)];
  const parts = [];
  if (tested.complaint) parts.push(drawNote(tested.complaint));
  if (tested.assessment) parts.push(drawAssessment(tested.assessment, tested.lesson));
  if (ran.report) parts.push(drawReport(ran.report, ran.lesson));
  // The verdict on a test has said all that its run can.
  const isTold = tested.assessment !== null && ran.call !== null;
  if (ran.fault && !isTold) parts.push(drawFailedRun(ran.fault, ran.is_own_fault ? "Wrong" : "Unknown"));
  parts.push(...ran.notes.map(drawNote));
  if (tested.tests.length > 0) parts.push(drawTests(tested, stepThrough));
  return parts;
}

/**
 * @param {Tested} tested
 * @param {(call: string) => void} stepThrough
 */
function drawTests({ tests }, stepThrough) {
  const rows = tests.map(({ call, judgement }) => {
    const { tone, path, word } = LOOKS[judgement];
    const step = { class: "button quiet", type: "button", "aria-label": `Step through ${call}` };
    return el(
      "li",
      {},
      el("span", { class: `tag-${tone}` }, icon(path), el("span", { class: "visually-hidden" }, `${word}: `)),
      el("code", {}, call),
      el("button", { ...step, onclick: () => stepThrough(call) }, "Step"),
    );
  });
  return el("ul", { class: "own-tests", "aria-label": "Each test" }, rows);
}
