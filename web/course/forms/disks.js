// Disks to move by hand. Any move can be tried: the engine says whether it is allowed.

import { ICONS } from "../../app/icons.js";
import { el, icon } from "../../base/dom.js";
import { createPegs } from "../../player/pegs.js";
import { drag } from "./drag.js";

/** @import { Action, Form } from "../types.js" */

const FLIGHT_MS = 260;

/**
 * @param {{pegs: import("../../player/types.js").PegsView, goal: string}} view
 * @param {(action: Action) => void} act
 * @param {(text: string) => void} announce
 * @returns {Form}
 */
export function disksForm({ pegs: opening, goal }, act, announce) {
  const picture = createPegs();
  const roles = opening.names.map((name) => (name === goal ? "goal" : ""));
  const buttons = opening.names.map(drawPegButton);
  let position = opening.position;
  /** @type {number | null} The peg whose top disk is in the air. */
  let lifted = null;
  let wasDragged = false;

  /** @param {number} peg */
  function topDisk(peg) {
    const disks = picture.element.querySelectorAll(".pegs-disk");
    return /** @type {HTMLElement | undefined} */ (disks[(position[peg].at(-1) ?? 0) - 1]);
  }

  /** @param {number | null} peg */
  function lift(peg) {
    if (lifted !== null) topDisk(lifted)?.classList.remove("is-lifted");
    lifted = peg;
    if (peg !== null) topDisk(peg)?.classList.add("is-lifted");
    for (const [index, button] of buttons.entries()) {
      const disks = position[index].length > 0 ? `disks ${position[index].join(", ")}` : "empty";
      button.setAttribute("aria-label", `Peg ${opening.names[index]}: ${disks}`);
      button.setAttribute("aria-pressed", String(index === peg));
    }
  }

  /** @param {number} peg */
  function tap(peg) {
    if (lifted === null && position[peg].length > 0) {
      lift(peg);
      announce(`Disk ${position[peg].at(-1)} is in the air. Choose the peg to put it on.`);
      return;
    }
    if (lifted !== null && lifted !== peg) act({ move: { from: lifted, to: peg } });
    lift(null);
  }

  /**
   * @param {number} from
   * @param {PointerEvent} press
   */
  function carry(from, press) {
    const disk = topDisk(from);
    wasDragged = false;
    if (!disk || buttons[from].matches(":disabled")) return;
    drag(press, {
      move({ clientX, clientY }) {
        lift(null);
        disk.classList.add("is-carried");
        disk.style.transform = `translate(${clientX - press.clientX}px, ${clientY - press.clientY}px)`;
      },
      drop(event) {
        wasDragged = true;
        disk.classList.remove("is-carried");
        disk.style.transform = "";
        const boxes = buttons.map((button) => button.getBoundingClientRect());
        const to = boxes.findIndex((box) => event && box.left <= event.clientX && event.clientX <= box.right);
        if (to >= 0 && to !== from) act({ move: { from, to } });
      },
    });
  }

  /**
   * @param {string} _name
   * @param {number} peg
   */
  function drawPegButton(_name, peg) {
    return el("button", {
      type: "button",
      "data-key": peg + 1,
      onpointerdown: (press) => carry(peg, press),
      // A drag that ends where it began is followed by a click. A key's click has no count.
      onclick: (click) => (wasDragged && click.detail > 0) || tap(peg),
    });
  }

  /**
   * @param {"undo" | "redo"} action
   * @param {string} label
   */
  function drawTool(action, label) {
    const attributes = { class: "button quiet", type: "button", onclick: () => act(action) };
    return el("button", attributes, icon(ICONS[action]), label);
  }

  /** @param {import("../../player/types.js").PegsView} pegs */
  function show(pegs) {
    const stillLifted = lifted;
    lift(null);
    position = pegs.position;
    picture.show({ ...pegs, roles }, wasDragged ? 0 : FLIGHT_MS);
    lift(stillLifted);
  }

  show(opening);
  const table = el("div", { class: "figure disks-table" }, picture.element, el("div", { class: "disks-pegs" }, buttons));
  const tools = el("div", { class: "row" }, drawTool("undo", "Undo"), drawTool("redo", "Redo"));
  return {
    element: el("div", { class: "stack-of" }, table, tools),
    hear: ({ pegs }) => pegs && show(pegs),
    freeze: () => tools.remove(),
  };
}
