// A screen that only says something, and leads on.

import { el } from "../base/dom.js";
import { address } from "./router.js";

/**
 * @param {string} title
 * @param {import("../base/dom.js").Child[]} children
 * @returns {import("./types.js").Screen}
 */
export function messageScreen(title, ...children) {
  const back = el("a", { class: "button primary", href: address(["course"]) }, "See the course");
  return { title, element: el("div", { class: "screen" }, el("h1", {}, title), children, el("p", {}, back)) };
}
