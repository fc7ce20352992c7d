// The pegs. A disk that has changed pegs since the last picture is seen to travel.

import { el } from "../base/dom.js";

/** @import { PegsView } from "./types.js" */

const DISK_COLOURS = 8;
const MAX_NUMBERED_DISKS = 12;

/** @param {PegsView} view */
export function drawPegs(view) {
  const pegs = createPegs();
  pegs.show(view);
  return pegs.element;
}

export function createPegs() {
  const board = el("div", { class: "pegs-board" });
  const labels = el("div", { class: "pegs-labels" });
  const element = el("div", { class: "pegs", role: "img" }, board, labels);
  const refused = el("div", { class: "pegs-disk pegs-refused" });
  /** @type {HTMLElement[]} Disk 1 comes first. */
  let disks = [];
  /** @type {number[]} The peg of each. */
  let places = [];

  /** @param {number} count */
  function build(count) {
    disks = Array.from({ length: count }, (_, index) => drawDisk(index + 1, count));
    places = [];
    board.style.setProperty("--disks", String(count));
    board.replaceChildren(...[0, 1, 2].map(drawRod), ...disks, refused);
  }

  /**
   * @param {PegsView} view
   * @param {number} [milliseconds] How long a disk takes to travel.
   * @param {number[] | null} [illegalMove] The pegs that it is from and to.
   * @returns {boolean} Whether one disk has moved.
   */
  function show(view, milliseconds = 0, illegalMove = null) {
    const count = view.position.flat().length;
    if (count !== disks.length || !board.firstChild) build(count);
    const before = places;
    places = disks.map((_, index) => view.position.findIndex((pile) => pile.includes(index + 1)));
    const moved = disks.filter((_, index) => index < before.length && before[index] !== places[index]);
    const start = moved.length === 1 ? moved[0].getBoundingClientRect() : null;
    if (moved.length > 0) for (const flight of board.getAnimations({ subtree: true })) flight.finish();

    for (const [column, pile] of view.position.entries()) {
      for (const [height, number] of pile.entries()) {
        const disk = disks[number - 1];
        disk.style.setProperty("--column", String(column));
        disk.style.setProperty("--height", String(height));
        disk.classList.toggle("is-idle", view.marked !== null && !view.marked.includes(number));
      }
    }
    showRefused(refused, view, illegalMove);
    labels.replaceChildren(...view.names.map((name, peg) => drawPegLabel(name, view.roles?.[peg])));
    element.setAttribute("aria-label", describePegs(view));
    if (start && milliseconds > 0) fly(moved[0], start, board, milliseconds);
    return start !== null;
  }

  return { element, show };
}

/** @param {number} column */
function drawRod(column) {
  const rod = el("div", { class: "pegs-rod" });
  rod.style.setProperty("--column", String(column));
  return rod;
}

/**
 * @param {number} number
 * @param {number} count
 */
function drawDisk(number, count) {
  const disk = el("div", { class: "pegs-disk" }, count <= MAX_NUMBERED_DISKS ? String(number) : "");
  disk.style.setProperty("--size", String(number));
  disk.style.setProperty("--fill", `var(--disk-${((number - 1) % DISK_COLOURS) + 1})`);
  return disk;
}

/**
 * @param {string} name
 * @param {string | undefined} role
 */
function drawPegLabel(name, role) {
  return el("div", {}, el("b", {}, name), role === undefined ? "" : el("span", {}, role));
}

/**
 * The outline of the disk, over the peg that may not take it.
 * @param {HTMLElement} outline
 * @param {PegsView} view
 * @param {number[] | null} move
 */
function showRefused(outline, view, move) {
  outline.hidden = move === null;
  if (move === null) return;
  const [from, to] = move;
  outline.textContent = "\u2717";
  outline.style.setProperty("--size", String(view.position[from].at(-1) ?? 1));
  outline.style.setProperty("--column", String(to));
  outline.style.setProperty("--height", String(view.position[to].length + 0.2));
}

/** @param {PegsView} view */
function describePegs({ names, position, roles }) {
  const told = position.map((pile, peg) => {
    const name = roles?.[peg] ? `${names[peg]} (${roles[peg]})` : names[peg];
    if (pile.length === 0) return `Peg ${name} is empty.`;
    return `Peg ${name} holds ${pile.length === 1 ? "disk" : "disks"} ${pile.join(", ")}.`;
  });
  return told.join(" ");
}

/**
 * Up, across and down, to where it already stands.
 * @param {HTMLElement} disk
 * @param {DOMRect} start
 * @param {HTMLElement} board
 * @param {number} duration
 */
function fly(disk, start, board, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const end = disk.getBoundingClientRect();
  const [across, lift] = [start.left - end.left, board.getBoundingClientRect().top - end.top];
  const path = [
    [across, start.top - end.top],
    [across, lift],
    [0, lift],
    [0, 0],
  ];
  disk.animate(
    path.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, zIndex: 1 })),
    { duration, easing: "ease-in-out" },
  );
}
