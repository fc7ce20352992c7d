// A program's data: lists, grids, linked lists and trees.

import { el } from "../base/dom.js";
import { drawBranches } from "./tree.js";

/** @import { DataItem, DataView, Grid, NodeView } from "./types.js" */

/** @param {DataView} data */
export function drawData({ items, changed }) {
  if (items.length === 0) return el("p", { class: "player-empty" }, "Nothing is global or shared just now.");
  return el("div", { class: "data" }, ...items.map((item) => drawDatum(item, changed.includes(item.name))));
}

/**
 * @param {DataItem} item
 * @param {boolean} hasChanged
 */
function drawDatum(item, hasChanged) {
  const frames = `${item.holders}${item.may_have_more_holders ? " or more" : ""} frames`;
  const name = el(
    "div",
    { class: "datum-name" },
    el("b", {}, item.name),
    item.holders > 1 ? el("span", { class: "datum-tag" }, `shared by ${frames}`) : "",
    hasChanged ? el("span", { class: "datum-tag is-changed" }, "changed") : "",
  );
  return el("div", { class: "datum" }, name, drawValue(item));
}

/** @param {DataItem} item */
function drawValue({ picture, cells, value }) {
  if (picture?.Grid) return drawGrid(picture.Grid);
  if (picture?.Chain) return el("ol", { class: "datum-chain" }, ...picture.Chain.map(drawObject));
  if (picture?.Tree) return drawBranches(picture.Tree.map(drawObjectInTree));
  if (cells?.length) return el("ol", { class: "datum-cells" }, ...cells.map((cell) => el("li", {}, el("span", {}, cell))));
  return el("div", { class: "datum-text" }, value);
}

/** @param {Grid} grid */
function drawGrid({ rows, current }) {
  const drawn = rows.map((cells, row) => {
    const marked = current?.[0] === row ? current[1] : -1;
    return el("tr", {}, ...cells.map((cell, column) => el("td", { "aria-current": column === marked && "true" }, cell)));
  });
  return el("table", { class: "datum-grid" }, el("tbody", {}, ...drawn));
}

/** @param {NodeView} node */
function drawObject({ label, is_current }) {
  const box = el("span", { class: "branches-node", "aria-current": is_current && "true" }, label);
  return el("li", { class: is_current ? "is-running" : null }, box);
}

/** @param {NodeView} node */
function drawObjectInTree(node) {
  const item = drawObject(node);
  if (node.link !== null) item.append(el("span", { class: "branches-edge datum-link" }, node.link));
  return { level: node.depth, item };
}
