// Runs the engine away from the page. The first message is the engine, and each later one a request.

import { unpacked } from "./packed.js";

/** @typedef {{memory: WebAssembly.Memory, buffer(length: number): number, answer(): number}} Exports */

/** @param {string} packed */
async function load(packed) {
  const { instance } = await WebAssembly.instantiate(await unpacked(packed).arrayBuffer());
  return /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
}

/**
 * @param {Exports} engine
 * @param {number} length
 */
function buffer(engine, length) {
  // The memory may grow in this call, so it is looked up afterwards.
  const start = engine.buffer(length) >>> 0;
  return new Uint8Array(engine.memory.buffer, start, length);
}

/** @type {Promise<Exports> | undefined} */
let loading;

self.onmessage = async ({ data }) => {
  if (!loading) {
    loading = load(data);
    return;
  }
  try {
    const engine = await loading;
    const request = new TextEncoder().encode(data);
    buffer(engine, request.length).set(request);
    self.postMessage(JSON.parse(new TextDecoder().decode(buffer(engine, engine.answer()))));
  } catch (error) {
    self.postMessage({ crash: String(error) });
  }
};
