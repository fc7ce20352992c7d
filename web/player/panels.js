// The boxes that show a moment, all in step.

import { el } from "../base/dom.js";
import { createListing } from "./code.js";
import { drawData } from "./data.js";
import { createPanel, keepInView } from "./panel.js";
import { createPegs } from "./pegs.js";
import { drawStack } from "./stack.js";
import { drawCallTree } from "./tree.js";

/** @import { Colouring, Moment, Outline } from "./types.js" */

/**
 * @param {Outline} outline
 * @param {(event: string) => void} goToCall
 * @param {Colouring} [colour]
 */
export function createPanels(outline, goToCall, colour) {
  const [towers, listing] = [createPegs(), createListing(outline.code, colour)];
  const pegs = createPanel("pegs", "Pegs", towers.element);
  const code = createPanel("code", "Code", listing.element);
  const stack = createPanel("stack", "Call stack");
  const data = createPanel("data", "Data");
  const output = createPanel("output", "Output");
  const tree = createPanel("tree", "Call tree");
  const program = el("div", { class: "player-program" }, code.element, output.element);
  const element = el("div", { class: "player-panels" }, pegs.element, stack.element, data.element, program, tree.element);
  // It never scrolls, so the keyboard has no business there.
  pegs.body.removeAttribute("tabindex");
  /** @type {Element | undefined} */
  let runningLine;

  /** @param {Moment} moment */
  function showData({ data: view }) {
    data.element.hidden = view === null || !outline.has_data;
    element.classList.toggle("has-data", !data.element.hidden);
    output.element.hidden = !view?.output;
    if (view === null) return;
    data.body.replaceChildren(drawData(view));
    const printed = view.output ?? [];
    const nothing = el("p", { class: "player-empty" }, "Nothing is printed yet.");
    output.body.replaceChildren(printed.length > 0 ? el("pre", {}, printed.join("\n")) : nothing);
  }

  /** Brings the place where things happen into view, in each box. */
  function follow() {
    keepInView(code.body, runningLine);
    keepInView(stack.body, stack.body.querySelector(".frame:last-child"));
    keepInView(data.body, data.body.querySelector("[aria-current]"));
    output.body.scrollTop = output.body.scrollHeight;
    // It stays so, or a tree that just fits would change its look at every step.
    if (tree.body.scrollWidth > tree.body.clientWidth) tree.body.classList.add("is-tight");
    const onTheStack = tree.body.querySelectorAll(":is(.is-waiting, .is-running, .is-left) > .branches-node");
    keepInView(tree.body, onTheStack[onTheStack.length - 1] ?? tree.body.querySelector(".branches-node"));
  }

  /**
   * @param {Moment} moment
   * @param {number} flightTime In milliseconds.
   * @returns {boolean} Whether a disk has moved.
   */
  function show(moment, flightTime) {
    pegs.element.hidden = moment.pegs === null;
    element.classList.toggle("has-pegs", moment.pegs !== null);
    element.classList.toggle("is-fault", moment.is_fault);
    runningLine = listing.mark(moment.line, moment.waiting);
    stack.body.replaceChildren(drawStack(moment.stack, moment.variables, moment.data?.changed));
    showData(moment);
    // A call that was clicked is about to be replaced, and the focus must not be lost with it.
    if (tree.body.contains(document.activeElement)) tree.body.focus({ preventScroll: true });
    tree.body.replaceChildren(drawCallTree(moment.tree, goToCall));
    follow();
    return moment.pegs !== null && towers.show(moment.pegs, flightTime, moment.illegal_move);
  }

  return { element, show, follow };
}
