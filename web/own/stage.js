// Holds a screen's player, one run at a time.

import { el } from "../base/dom.js";
import { mountPlayer } from "../player/live.js";

/**
 * @param {import("../app/engine.js").Engine} engine
 * @param {(address: string) => void} onRest
 */
export function createStage(engine, onRest) {
  const element = el("div", { class: "own-stage" });
  /** @type {ReturnType<typeof mountPlayer> | undefined} */
  let player;

  function clear() {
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
    player = mountPlayer(engine, run, { onRest, ...options });
    element.append(player.element);
  }

  function enter() {
    player?.element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "start" });
  }

  return { element, show, clear, enter };
}
