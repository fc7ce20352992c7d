// One of the player's boxes: a name, and something that scrolls.

import { el } from "../base/dom.js";

/** Room to keep round what is followed, in pixels. */
const SCROLL_MARGIN = 32;

/**
 * @param {string} kind
 * @param {string} name
 * @param {Node[]} content
 */
export function createPanel(kind, name, ...content) {
  const body = el("div", { class: "player-panel-body", role: "group", "aria-label": name, tabindex: "0" }, ...content);
  const label = el("div", { class: "player-panel-name", "aria-hidden": "true" }, name);
  return { element: el("div", { class: `player-panel player-${kind}` }, label, body), body };
}

/**
 * Scrolls the box as little as it takes. `scrollIntoView` would move the page as well.
 * @param {Element} box
 * @param {Element | null | undefined} followed
 */
export function keepInView(box, followed) {
  if (!followed) return;
  const [outer, inner] = [box.getBoundingClientRect(), followed.getBoundingClientRect()];
  box.scrollBy({
    left: distanceOutside(inner.left - outer.left, inner.width, box.clientWidth),
    top: distanceOutside(inner.top - outer.top, inner.height, box.clientHeight),
  });
}

/**
 * @param {number} start
 * @param {number} length
 * @param {number} room
 */
function distanceOutside(start, length, room) {
  const margin = Math.min(SCROLL_MARGIN, Math.max(0, room - length) / 2);
  return Math.min(start - margin, Math.max(0, start + length + margin - room));
}
