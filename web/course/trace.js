// A trace: one row for each event, indented as the calls are.

import { el } from "../base/dom.js";
import { drawSentence, drawSpans, withCommas } from "../player/text.js";

/** @import { Row, Trace } from "./types.js" */

/** The deepest row is indented by no more steps than this, however deep it is. */
const MAX_INDENTS = 8;

/** @param {Row} row */
function drawRow(row) {
  const depth = el("span", { class: "visually-hidden" }, `Depth ${row.level}: `);
  const element = el(
    "li",
    { class: "trace-row" },
    el("span", { class: "trace-label" }, depth, drawSpans(row.label)),
    el("span", { class: "trace-why" }, drawSentence(row.explanation)),
    row.move_number && el("span", { class: "trace-move" }, `move ${withCommas(row.move_number)}`),
  );
  element.style.setProperty("--level", String(row.level));
  return element;
}

/** @param {Trace} trace */
export function drawTrace({ note, groups, is_paced }) {
  const waiting = groups.map((rows) => rows.map(drawRow));
  const deepest = groups.flat().reduce((most, row) => Math.max(most, row.level), 1);
  const rows = el("ol", { class: "trace-rows", "aria-live": is_paced && "polite" });
  rows.style.setProperty("--squeeze", String(Math.min(1, MAX_INDENTS / deepest)));
  rows.append(...waiting.splice(0, is_paced ? 1 : waiting.length).flat());
  const more = el("button", { class: "button trace-more", type: "button", onclick: showMore }, "Show the next step");

  function showMore() {
    rows.append(...(waiting.shift() ?? []));
    more.scrollIntoView({ block: "nearest" });
    if (waiting.length > 0) return;
    if (document.activeElement === more) element.focus({ preventScroll: true });
    more.remove();
  }

  const heading = note && el("p", { class: "muted" }, note);
  const element = el("div", { class: "trace", tabindex: -1 }, heading, rows, waiting.length > 0 && more);
  return element;
}
