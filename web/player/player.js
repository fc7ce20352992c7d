// The player. It asks a source for moments, and draws them.

import { el } from "../base/dom.js";
import { createControls } from "./controls.js";
import { commandOf } from "./keys.js";
import { createPanels } from "./panels.js";
import { drawSentence, drawSpans } from "./text.js";

/** @import { Colouring, Moment, Outline, Source, Way } from "./types.js" */

/** At speed 1, in milliseconds. */
const EVENT_TIME = 700;
const MOVE_TIME = 1100;
const FLIGHT_TIME = 600;
/** A shorter stop is no rest: browsers refuse a page that rewrites its address too often. */
const REST_TIME = 250;

/**
 * @typedef {object} PlayerOptions
 * @property {string} [at] The address of the moment to open at.
 * @property {(address: string) => void} [onRest] Hears of each moment at which the player comes to rest.
 * @property {"h1" | "h2"} [heading] Without one, the run's title is not shown.
 * @property {boolean} [takesAllKeys] If not, keys work only while the focus is in the player.
 * @property {Colouring} [colour]
 */

/**
 * @param {Source} source
 * @param {PlayerOptions} [options]
 */
export function createPlayer(source, { at, onRest, heading, takesAllKeys, colour } = {}) {
  const panels = createPanels(source.outline, (address) => go({ address }), colour);
  const controls = createControls(source.outline, go, playOrPause);
  const caption = el("p", { class: "player-caption", "aria-live": "polite", "aria-atomic": "true" });
  const dock = el("div", { class: "player-dock" }, caption, controls.element);
  const head = drawHead(source.outline, heading, () => go("end"));
  const element = el("div", { class: "player", tabindex: "-1" }, head, panels.element, dock);

  /** @type {Way[]} The first is being answered. */
  const asked = [];
  /** @type {Moment | undefined} */
  let shown;
  let isPlaying = false;
  let timer = 0;
  const open = new AbortController();

  /** @param {Way} way */
  function go(way) {
    setPlaying(false);
    ask(way);
  }

  /** @param {Way} way */
  function ask(way) {
    // A place on the slider makes all that still waits pointless.
    if (typeof way === "object") asked.length = Math.min(asked.length, 1);
    asked.push(way);
    if (asked.length === 1) answerAll().catch(giveUp);
  }

  async function answerAll() {
    while (asked.length > 0) {
      const moment = await source.go(asked[0]);
      if (open.signal.aborted) return;
      asked.shift();
      const hasMoved = show(moment);
      if (moment.is_last) setPlaying(false);
      if (asked.length > 0) continue;
      const wait = (hasMoved ? MOVE_TIME : EVENT_TIME) / controls.speed();
      if (isPlaying) after(wait, () => ask("next"));
      else after(REST_TIME, noteRest);
      return;
    }
  }

  /** @param {unknown} error */
  function giveUp(error) {
    asked.length = 0;
    setPlaying(false);
    caption.textContent = `The player cannot go on. ${error instanceof Error ? error.message : ""}`;
  }

  /** @param {Moment} moment */
  function show(moment) {
    shown = moment;
    caption.replaceChildren(drawSentence(moment.caption));
    caption.classList.toggle("is-fault", moment.is_fault);
    controls.show(moment, asked.length === 0);
    return panels.show(moment, FLIGHT_TIME / controls.speed());
  }

  /** @param {boolean} plays */
  function setPlaying(plays) {
    clearTimeout(timer);
    if (plays === isPlaying) return;
    isPlaying = plays;
    controls.showPlaying(plays);
    // Speech could not keep up.
    caption.setAttribute("aria-live", plays ? "off" : "polite");
  }

  function playOrPause() {
    setPlaying(!isPlaying);
    if (isPlaying) ask(shown?.is_last ? "start" : "next");
    else after(REST_TIME, noteRest);
  }

  /**
   * It takes the place of whatever was to come.
   * @param {number} milliseconds
   * @param {() => void} action
   */
  function after(milliseconds, action) {
    clearTimeout(timer);
    timer = window.setTimeout(action, milliseconds);
  }

  function noteRest() {
    if (shown) onRest?.(shown.address);
  }

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    const isOurs = event.composedPath().includes(element) || (takesAllKeys && element.offsetParent !== null);
    const command = isOurs ? commandOf(event) : undefined;
    if (command === undefined) return;
    event.preventDefault();
    // A key that is held down must not run on after it is let go.
    if (event.repeat && asked.length > 0) return;
    if (command === "play") playOrPause();
    else if (command === "faster") controls.changeSpeed(1);
    else if (command === "slower") controls.changeSpeed(-1);
    else if (command === "go_to") controls.more.askForNumber();
    else go(command);
  }

  const resizing = new ResizeObserver(panels.follow);
  resizing.observe(element);
  // The player's own listener comes first, so that the screen round it sees that a key was taken.
  element.addEventListener("keydown", takeKey);
  if (takesAllKeys) document.addEventListener("keydown", takeKey, { signal: open.signal });
  document.addEventListener("pointerdown", controls.more.closeIfOutside, { signal: open.signal });
  ask(at === undefined ? "start" : { address: at });

  function close() {
    setPlaying(false);
    resizing.disconnect();
    open.abort();
  }

  return { element, go, close };
}

/**
 * @param {Outline} outline
 * @param {"h1" | "h2" | undefined} heading
 * @param {() => void} goToEnd
 */
function drawHead({ title, totals, legend, fault }, heading, goToEnd) {
  const faultButton = { class: "player-fault", type: "button", title: "Go there", onclick: goToEnd };
  return el(
    "div",
    { class: "player-head" },
    heading ? el(heading, {}, title) : "",
    el("span", { class: "player-totals" }, totals.join(", ")),
    fault === null ? "" : el("button", faultButton, fault),
    el("span", { class: "player-legend" }, ...legend.map(drawSpans)),
  );
}
