// A player whose moments are asked of the engine, one at a time.

import { Interrupted } from "../app/engine.js";
import { highlighted } from "../app/highlight.js";
import { createPlayer } from "./player.js";

/** @import { Engine } from "../app/engine.js" */
/** @import { PlayerOptions } from "./player.js" */
/** @import { Outline, Way } from "./types.js" */
/** @typedef {{id: number, outline: Outline}} OpenRun */

/**
 * Closing the player closes the run.
 * @param {Engine} engine
 * @param {OpenRun} run
 * @param {PlayerOptions} [options]
 */
export function mountPlayer(engine, { id, outline }, options = {}) {
  /** @param {Way} way */
  async function go(way) {
    const moment = await engine.ask({ player: { go: { id, way } } });
    if (moment === null) throw new Error("Its run is closed.");
    return moment;
  }

  const player = createPlayer({ outline, go }, { colour: highlighted, ...options });

  function close() {
    player.close();
    engine.ask({ player: { close: { id } } }).catch((error) => {
      if (!(error instanceof Interrupted)) throw error;
    });
  }

  return { ...player, close };
}
