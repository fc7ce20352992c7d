// The call stack: a card for each frame, which says what it has left to do.

import { el } from "../base/dom.js";
import { counted, drawSpans } from "./text.js";

/** @import { FrameView, StackView, Variable } from "./types.js" */

/**
 * @param {StackView} stack
 * @param {Variable[]} [running] All the variables of the running frame.
 * @param {string[]} [changed] The names of those that have just changed.
 */
export function drawStack(stack, running, changed = []) {
  if (stack.frames.length === 0) return el("p", { class: "player-empty" }, "No call is under way.");
  const cards = stack.frames.map((frame) => {
    const isRunning = frame.standing === "Running";
    return drawFrame(frame, isRunning && running ? running : frame.variables, isRunning ? changed : []);
  });
  if (stack.left_out > 0) cards.splice(1, 0, el("li", { class: "frame-gap" }, counted(stack.left_out, "more frame")));
  return el("ol", { class: "frames" }, ...cards);
}

/**
 * @param {FrameView} frame
 * @param {Variable[]} variables
 * @param {string[]} changed
 */
function drawFrame(frame, variables, changed) {
  const held = variables.map(({ name, value }) =>
    el("span", { class: changed.includes(name) ? "is-changed" : null }, el("i", {}, `${name} = `), value),
  );
  return el(
    "li",
    { class: `frame is-${frame.standing.toLowerCase()}`, "aria-current": frame.standing === "Running" && "step" },
    el("span", { class: "frame-call" }, frame.call),
    el("span", { class: "frame-status" }, drawSpans(frame.status)),
    held.length > 0 ? el("span", { class: "frame-variables" }, ...held) : "",
  );
}
