// Draws the trees that `src/browser/prose.rs` makes of Markdown.

import { el } from "../base/dom.js";

/** @typedef {string | {tag: keyof HTMLElementTagNameMap, start?: number, children: Prose}} ProseNode */
/** @typedef {ProseNode[]} Prose */

/**
 * @param {ProseNode} node
 * @returns {Node | string}
 */
function drawNode(node) {
  if (typeof node === "string") return node;
  // What may scroll sideways must be within reach of the keyboard.
  const tabindex = (node.tag === "pre" || node.tag === "table") && "0";
  return el(node.tag, { start: node.start, tabindex }, node.children.map(drawNode));
}

/** @param {Prose} prose */
export function drawProse(prose) {
  return el("div", { class: "prose", dir: "auto" }, prose.map(drawNode));
}
