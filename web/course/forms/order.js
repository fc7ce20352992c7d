// Lines to put in order: by dragging, with their buttons, or with the arrow keys.

import { highlighted } from "../../app/highlight.js";
import { ICONS } from "../../app/icons.js";
import { el, icon } from "../../base/dom.js";
import { drag } from "./drag.js";

/** @type {Record<string, number | undefined>} */
const STEP_OF_KEY = { ArrowUp: -1, ArrowDown: 1 };

/**
 * @param {{fixed: string[], lines: string[]}} view
 * @param {(text: string) => void} announce
 * @returns {import("../types.js").Form}
 */
export function orderForm({ fixed, lines }, announce) {
  const items = lines.map(drawItem);
  const list = el("ol", { class: "order-lines" }, items);
  let isFrozen = false;

  function inOrder() {
    return /** @type {HTMLLIElement[]} */ ([...list.children]);
  }

  /**
   * Its neighbours move round it, since an element that moves loses the focus.
   * @param {HTMLLIElement} item
   * @param {number} place
   */
  function moveTo(item, place) {
    const others = inOrder().filter((other) => other !== item);
    if (place < 0 || place > others.length || place === inOrder().indexOf(item)) return;
    item.before(...others.slice(0, place));
    item.after(...others.slice(place));
    announce(`Now line ${place + 1} of ${items.length}.`);
  }

  /**
   * @param {HTMLLIElement} item
   * @param {PointerEvent} press
   */
  function follow(item, press) {
    const held = press.clientY - item.getBoundingClientRect().top;
    drag(press, {
      move({ clientY }) {
        item.classList.add("is-dragged");
        item.style.translate = "";
        const others = inOrder().filter((other) => other !== item);
        const boxes = others.map((other) => other.getBoundingClientRect());
        moveTo(item, boxes.filter((box) => box.top + box.height / 2 < clientY).length);
        item.style.translate = `0 ${clientY - held - item.getBoundingClientRect().top}px`;
      },
      drop() {
        item.classList.remove("is-dragged");
        item.style.translate = "";
      },
    });
  }

  /**
   * @param {string} line
   * @param {number} index
   */
  function drawItem(line, index) {
    /** @param {number} step */
    function shift(step) {
      moveTo(item, inOrder().indexOf(item) + step);
    }

    /** @param {"up" | "down"} way */
    function arrow(way) {
      const attributes = { class: "button quiet icon", type: "button", "aria-label": `Move ${way}: ${line.trim()}` };
      return el("button", { ...attributes, onclick: () => shift(way === "up" ? -1 : 1) }, icon(ICONS[way]));
    }

    // An answer that is shown names the lines by these numbers.
    const label = el("span", { class: "choice-number" }, String(index + 1));
    const grip = el("span", { class: "order-grip" }, icon(ICONS.grip), label);
    const item = el("li", {}, grip, el("code", {}, highlighted(line)), arrow("up"), arrow("down"));
    item.addEventListener("pointerdown", (press) => isFrozen || follow(item, press));
    item.addEventListener("keydown", (event) => {
      const step = STEP_OF_KEY[event.key];
      if (step === undefined) return;
      event.preventDefault();
      shift(step);
    });
    return item;
  }

  const start = fixed.map((line) => el("code", { class: "order-fixed" }, highlighted(line)));
  return {
    element: el("div", { class: "order-form" }, start, list),
    answer: () => ({ order: inOrder().map((item) => items.indexOf(item) + 1) }),
    freeze: () => void (isFrozen = true),
  };
}
