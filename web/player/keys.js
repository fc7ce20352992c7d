// What each key does. The letters are those of `hanoi step`.

/** @import { Step } from "./types.js" */
/** @typedef {Step | "play" | "faster" | "slower" | "go_to"} Command */

/** @type {Map<string, Command>} A presenter's remote control sends PageDown and PageUp. */
const KEYS = new Map([
  ["ArrowRight", "next"],
  ["PageDown", "next"],
  ["ArrowLeft", "back"],
  ["PageUp", "back"],
  ["o", "over"],
  ["O", "back_over"],
  ["u", "out"],
  ["U", "back_out"],
  ["m", "next_move"],
  ["M", "previous_move"],
  ["Home", "start"],
  ["s", "start"],
  ["End", "end"],
  ["e", "end"],
  [" ", "play"],
  ["+", "faster"],
  ["=", "faster"],
  ["-", "slower"],
  ["g", "go_to"],
]);

/**
 * Nothing for a key that belongs to the browser, or to the control that has the focus.
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
export function commandOf(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return undefined;
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest("input:not([type=range]), select, textarea, [contenteditable]")) return undefined;
  if (event.key === " " && target.closest("button, summary, a")) return undefined;
  // One notch of the slider may be many events, so its arrows step too.
  if (target.matches("[type=range]") && event.key === "ArrowUp") return "next";
  if (target.matches("[type=range]") && event.key === "ArrowDown") return "back";
  return KEYS.get(event.key);
}
