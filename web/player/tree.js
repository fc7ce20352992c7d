// Trees, drawn from the top down: of calls, and of a program's own objects.

import { el } from "../base/dom.js";
import { phaseClass } from "./text.js";

/** @import { TreeNode } from "./types.js" */

/** @type {Record<string, string>} What a screen reader says in place of a node's look. */
const NODE_STATES = {
  Future: "not yet called",
  Running: "running",
  Waiting: "waiting",
  Left: "just left the stack",
  Done: "over",
};

/**
 * Nests nodes, each of which comes just before those that hang from it.
 * @param {{level: number, item: HTMLElement}[]} nodes
 */
export function drawBranches(nodes) {
  const root = el("ul", { class: "branches" });
  const lists = [root];
  for (const { level, item } of nodes) {
    if (level >= lists.length) {
      const list = el("ul", {});
      lists[lists.length - 1].lastElementChild?.append(list);
      lists.push(list);
    }
    lists.length = Math.min(lists.length, level + 1);
    lists[lists.length - 1].append(item);
  }
  return root;
}

/**
 * @param {TreeNode[]} nodes
 * @param {(event: string) => void} goTo
 */
export function drawCallTree(nodes, goTo) {
  if (nodes.length === 0) return el("p", { class: "player-empty" }, "This program makes no call.");
  return drawBranches(nodes.map((node) => ({ level: node.level, item: drawCallNode(node, goTo) })));
}

/**
 * @param {TreeNode} node
 * @param {(event: string) => void} goTo
 */
function drawCallNode({ label, call, state, event, phase, result, repeat, hidden }, goTo) {
  const item = el("li", { class: `is-${state.toLowerCase()}` });
  if (event === null) {
    item.append(el("span", { class: "branches-node" }, label));
    return item;
  }
  const bracket = Math.max(0, label.indexOf("("));
  // Tab passes these by: there are many, and the other controls reach every one of their moments.
  const node = el(
    "button",
    { class: "branches-node", type: "button", tabindex: "-1", title: call ?? label, onclick: () => goTo(event) },
    el("span", { class: "branches-function" }, label.slice(0, bracket)),
    label.slice(bracket),
    repeat !== null && el("small", {}, ` ${repeat}`),
    el("span", { class: "visually-hidden" }, `, ${NODE_STATES[state]}`),
  );
  item.append(node);
  if (result !== null) item.append(el("span", { class: "branches-edge", title: result }, `\u2191 ${result}`));
  if (phase !== null) {
    const word = el("span", { class: "visually-hidden" }, "phase ");
    item.append(el("span", { class: `branches-phase ${phaseClass(phase)}` }, word, String(phase)));
  }
  if (hidden !== null) item.append(el("span", { class: "branches-note" }, hidden));
  return item;
}
