// The page's end of the worker that runs the tutor.

import { embedded } from "../base/dom.js";

/** What a request is rejected with when its worker was ended on purpose. */
export class Interrupted extends Error {}

export class Engine {
  #script = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
  /** @type {Worker | null} */
  #worker = null;
  /**
   * Oldest first, which is the order of the replies.
   * @type {{resolve(answer: unknown): void, reject(error: Error): void}[]}
   */
  #waiting = [];

  /**
   * @param {unknown} request One of those in `src/browser/mod.rs`.
   * @returns {Promise<any>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start();
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(JSON.stringify(request, wellFormed));
    });
  }

  /**
   * Ends whatever the engine is doing. It forgets its lesson and its runs.
   * @param {Error} [why]
   */
  restart(why = new Interrupted()) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }

  #start() {
    const worker = new Worker(this.#script);
    worker.onerror = (event) => this.restart(new Error(event.message ?? "the worker could not start"));
    worker.onmessage = ({ data }) => {
      if ("crash" in data) this.restart(new Error(data.crash));
      else if ("error" in data) this.#waiting.shift()?.reject(new Error(data.error));
      else this.#waiting.shift()?.resolve(data.answer);
    };
    worker.postMessage(embedded("engine"));
    return worker;
  }
}

/**
 * Rust refuses text with half of a surrogate pair in it.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
