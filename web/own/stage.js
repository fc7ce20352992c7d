// Holds a screen's player, and tells when it has come to rest.

import { el } from "../base/dom.js";
import { mountPlayer } from "../player/live.js";

/** Browsers refuse a page that rewrites its address too often. In milliseconds. */
const REST = 250;

/**
 * @param {import("../app/engine.js").Engine} engine
 * @param {(address: string) => void} onRest
 */
export function createStage(engine, onRest) {
  const element = el("div", { class: "own-stage" });
  /** @type {ReturnType<typeof mountPlayer> | undefined} */
  let player;
  let timer = 0;

  /** @param {string} address */
  function rest(address) {
    clearTimeout(timer);
    timer = window.setTimeout(() => onRest(address), REST);
  }

  function clear() {
    clearTimeout(timer);
    player?.close();
    player = undefined;
    element.replaceChildren();
  }

  /**
   * @param {import("../player/live.js").OpenRun} run
   * @param {import("../player/player.js").PlayerOptions} options
   */
  function show(run, options) {
    clear();
    player = mountPlayer(engine, run, { onRest: rest, ...options });
    element.append(player.element);
  }

  function enter() {
    player?.element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "start" });
  }

  return { element, show, clear, enter };
}
