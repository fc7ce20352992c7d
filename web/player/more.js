// The menu with the rarer ways to move, which also tells their keys.

import { el, icon } from "../base/dom.js";
import { withCommas } from "./text.js";

/** @import { Outline, Step, Way } from "./types.js" */

const MORE_ICON = "M5 12h.01M12 12h.01M19 12h.01";

/** @type {[Step, string, string][]} */
const RARER_STEPS = [
  ["start", "To the start", "Home"],
  ["end", "To the end", "End"],
  ["back_over", "Back over a call", "Shift O"],
  ["back_out", "Back to this call's start", "Shift U"],
  ["next_move", "Next move", "M"],
  ["previous_move", "Previous move", "Shift M"],
];

/**
 * @param {Outline} outline
 * @param {(way: Way) => void} go
 */
export function createMore(outline, go) {
  const steps = RARER_STEPS.filter(([step]) => outline.landmark === "move" || !step.endsWith("_move"));
  const buttons = steps.map(([step, label, key]) =>
    el("button", { type: "button", onclick: () => go(step) }, label, el("kbd", {}, key)),
  );
  const field = el("input", { class: "field", type: "text", inputmode: "numeric", autocomplete: "off" });
  const complaint = el("p", { class: "player-complaint", role: "alert" });
  const form = el(
    "form",
    { onsubmit: submit },
    el("label", {}, `Go to ${outline.landmark}`, field),
    el("button", { class: "button", type: "submit" }, "Go"),
  );
  const keys = el("p", { class: "muted" }, "Arrows step. Space plays. O is over, U is out, and G goes to a number.");
  const summary = el("summary", { class: "button quiet" }, icon(MORE_ICON), el("span", {}, "More"));
  const menu = el("div", { class: "player-menu" }, ...buttons, form, complaint, keys);
  const element = el("details", { class: "player-more", onkeydown: closeAtEscape }, summary, menu);

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const digits = field.value.replace(/[\s,_]/g, "");
    const exists = /^\d+$/.test(digits) && BigInt(digits) <= BigInt(outline.last_landmark);
    complaint.textContent = exists ? "" : `Give a number from 0 to ${withCommas(outline.last_landmark)}.`;
    if (!exists) return;
    go({ landmark: digits });
    close();
  }

  /** @param {KeyboardEvent} event */
  function closeAtEscape(event) {
    if (event.key !== "Escape" || !element.open) return;
    event.preventDefault();
    close();
  }

  function close() {
    element.open = false;
    summary.focus();
  }

  function askForNumber() {
    element.open = true;
    field.focus();
    field.select();
  }

  /** @param {Event} event */
  function closeIfOutside(event) {
    if (!event.composedPath().includes(element)) element.open = false;
  }

  return { element, askForNumber, closeIfOutside };
}
