// Runs the engine's long jobs one at a time, with a way to stop them.

import { Interrupted } from "../app/engine.js";
import { el } from "../base/dom.js";

/** A quicker job shows no sign of waiting. In milliseconds. */
const PATIENCE = 400;

/** @param {import("../app/engine.js").Engine} engine */
export function createWork(engine) {
  const element = el("div", { class: "own-work", role: "status" });
  /** @type {symbol | null} */
  let present = null;
  let timer = 0;

  /** @param {(Node | string)[]} content */
  function say(...content) {
    clearTimeout(timer);
    const hadFocus = element.contains(document.activeElement);
    const notice = el("div", { class: "notice", tabindex: "-1" }, ...content);
    element.replaceChildren(...(content.length > 0 ? [notice] : []));
    if (hadFocus) notice.focus();
  }

  function cancel() {
    if (present) engine.restart();
    present = null;
    say();
  }

  function showWaiting() {
    say(el("span", {}, "Still running…"), el("button", { class: "button", type: "button", onclick: stop }, "Stop"));
  }

  function stop() {
    engine.restart();
    present = null;
    say("Stopped. If it was only slow, try a smaller problem.");
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   * @returns {Promise<T | undefined>} Nothing if it was stopped, or the engine failed.
   */
  async function run(job) {
    cancel();
    const mine = (present = Symbol());
    timer = window.setTimeout(showWaiting, PATIENCE);
    try {
      const result = await job();
      say();
      return result;
    } catch (error) {
      if (!(error instanceof Interrupted)) say(`The tutor could not run this. Try a smaller problem. (${error})`);
      return undefined;
    } finally {
      if (present === mine) present = null;
    }
  }

  return { element, run, cancel };
}
