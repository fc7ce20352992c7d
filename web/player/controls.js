// The buttons, the slider and the speed.

import { el, icon } from "../base/dom.js";
import { createMore } from "./more.js";
import { withCommas } from "./text.js";

/** @import { Moment, Outline, Way } from "./types.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];
/** In characters. A longer count goes under the slider. */
const LONGEST_BESIDE_SLIDER = 24;
const CONTROL_ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  over: "M4 15a8 8 0 0 1 15-4M20 5v6h-6M12 18h.01",
  out: "M12 15V4M7 9l5-5 5 5M12 20h.01",
};

/**
 * @param {Outline} outline
 * @param {(way: Way) => void} go
 * @param {() => void} playOrPause
 */
export function createControls(outline, go, playOrPause) {
  const back = drawControl("back", "Back", "One step back (Left arrow)", () => go("back"));
  const play = drawControl("play", "Play", "Play or pause (Space)", playOrPause);
  const next = drawControl("next", "Next", "One step on (Right arrow)", () => go("next"));
  const over = drawControl("over", "Over", "Over a whole call (O)", () => go("over"));
  const out = drawControl("out", "Out", "On to the end of this call (U)", () => go("out"));
  next.classList.add("primary");
  for (const button of [over, out]) button.classList.add("quiet");

  const slider = el("input", { type: "range", max: String(outline.last_position), value: "0", autocomplete: "off" });
  slider.setAttribute("aria-label", "Moment");
  slider.addEventListener("input", () => go({ position: slider.valueAsNumber }));
  const place = el("span", { class: "player-place" });
  let longestPlace = `Event  of ${withCommas(outline.last_landmark).repeat(2)}`.length;
  const options = SPEEDS.map((speed) => el("option", { value: String(speed) }, `${speed}\u00d7`));
  const speeds = el("select", { class: "field", "aria-label": "Speed", title: "Speed (+ and -)" }, ...options);
  speeds.value = "1";
  const more = createMore(outline, go);
  const element = el(
    "div",
    { class: "player-controls" },
    el("div", { class: "player-buttons" }, back, play, next, over, out, more.element),
    el("div", { class: "player-scrubber" }, slider, place, speeds),
  );

  /**
   * @param {Moment} moment
   * @param {boolean} isLatest If not, the slider is ahead of it, and stays where the hand has put it.
   */
  function show(moment, isLatest) {
    if (isLatest) slider.value = String(moment.position);
    slider.setAttribute("aria-valuetext", moment.place);
    place.textContent = moment.place;
    longestPlace = Math.max(longestPlace, moment.place.length);
    element.classList.toggle("has-long-place", longestPlace > LONGEST_BESIDE_SLIDER);
    element.style.setProperty("--length", String(longestPlace));
    // They keep the focus, which `disabled` would take away.
    back.setAttribute("aria-disabled", String(moment.position === 0));
    for (const button of [next, over, out]) button.setAttribute("aria-disabled", String(moment.is_last));
  }

  /** @param {boolean} isPlaying */
  function showPlaying(isPlaying) {
    const label = el("span", {}, isPlaying ? "Pause" : "Play");
    play.replaceChildren(icon(CONTROL_ICONS[isPlaying ? "pause" : "play"]), label);
  }

  /** @param {number} notches */
  function changeSpeed(notches) {
    speeds.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, speeds.selectedIndex + notches));
  }

  return { element, more, show, showPlaying, changeSpeed, speed: () => Number(speeds.value) };
}

/**
 * @param {keyof typeof CONTROL_ICONS} name
 * @param {string} label
 * @param {string} title
 * @param {() => void} onclick
 */
function drawControl(name, label, title, onclick) {
  const attributes = { class: `button player-${name}`, type: "button", title, onclick };
  return el("button", attributes, icon(CONTROL_ICONS[name]), el("span", {}, label));
}
