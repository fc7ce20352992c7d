// Draws the blocks of a lesson or a reply.

import { highlighted } from "../app/highlight.js";
import { ICONS } from "../app/icons.js";
import { drawProse } from "../app/prose.js";
import { el, icon } from "../base/dom.js";
import { drawAssessment } from "../own/verdict.js";
import { drawCode } from "../player/code.js";
import { drawPegs } from "../player/pegs.js";
import { drawStack } from "../player/stack.js";
import { drawSentence } from "../player/text.js";
import { drawTrace } from "./trace.js";

/** @import { OpenRun } from "../player/live.js" */
/** @import { Block, Fault, Problem } from "./types.js" */

/** @type {Record<string, {colour: string, mark: string, lead?: string}>} */
const NOTICES = {
  Right: { colour: "good", mark: ICONS.right },
  Wrong: { colour: "bad", mark: ICONS.wrong },
  Nearly: { colour: "hint", mark: ICONS.nearly, lead: "Nearly" },
  Hint: { colour: "hint", mark: ICONS.hint, lead: "Hint" },
};

/**
 * The engine's errors begin in lower case and have no full stop, as a compiler's do.
 * @param {string} message
 */
export function asSentence(message) {
  const startsWithAWord = /^[a-z]+ /.test(message);
  const begun = startsWithAWord ? message[0].toUpperCase() + message.slice(1) : message;
  return drawSentence(/[.?!]$/.test(begun) ? begun : `${begun}.`);
}

/**
 * @param {string} tone One of `NOTICES`.
 * @param {import("../base/dom.js").Child[]} children
 */
export function drawNotice(tone, ...children) {
  const { colour, mark, lead } = NOTICES[tone];
  const body = el("div", { class: "said-body" }, lead && el("b", {}, lead), children);
  return el("div", { class: `notice said ${colour}` }, icon(mark), body);
}

/** @param {Problem} problem */
export function drawProblem({ message, remedy, line, before, marked, after }, file = "") {
  const place = el("span", { class: "muted" }, `${file ? `${file}, line` : "Line"} ${line}`);
  const code = el("pre", {}, before, el("span", { class: "marked-span" }, marked || " "), after);
  const quoted = el("div", { class: "quoted" }, place, code);
  return drawNotice("Wrong", el("p", {}, asSentence(message)), quoted, remedy && el("p", {}, asSentence(remedy)));
}

/** @param {string} text */
function drawVerbatim(text) {
  return el("pre", { class: "figure verbatim", tabindex: 0 }, text);
}

/**
 * @param {string} line
 * @param {number} index
 */
function labelled(line, index) {
  return `${String(index + 1).padEnd(3)}${line}`;
}

/** @param {Fault} fault */
function drawFault({ title, cause, pegs, place }) {
  return el(
    "div",
    { class: "figure fault" },
    el("p", {}, el("b", {}, drawSentence(title))),
    el("p", {}, drawSentence(cause)),
    pegs && drawPegs(pegs),
    place && el("div", { class: "quoted" }, drawSentence(place.lead), el("pre", {}, highlighted(place.code))),
  );
}

/**
 * @param {Block} block
 * @param {(run: OpenRun, at: string) => HTMLElement} mountPlayer
 */
function drawBlock(block, mountPlayer) {
  switch (block.kind) {
    case "text":
      if (block.tone in NOTICES) return drawNotice(block.tone, drawProse(block.prose));
      if (block.tone === "Heading") return el("h2", { class: "tone-heading" }, drawProse(block.prose).textContent);
      return el("div", { class: `tone-${block.tone.toLowerCase()}` }, drawProse(block.prose));
    case "options":
      return el("ol", {}, ...block.options.map((option) => el("li", {}, drawProse(option))));
    case "shuffled": {
      const lines = [...block.fixed.map((line) => `   ${line}`), ...block.lines.map(labelled)];
      return drawVerbatim(lines.join("\n"));
    }
    case "verbatim":
      return drawVerbatim(block.text);
    case "code":
      return el("div", { class: "figure figure-code" }, drawCode(block.code, highlighted));
    case "pegs":
      return el("div", { class: "figure figure-pegs" }, drawPegs(block.pegs));
    case "trace":
      return el("div", { class: "figure" }, drawTrace(block));
    case "stack":
      return el("div", { class: "figure" }, el("p", { class: "figure-title" }, "Call stack"), drawStack(block.stack));
    case "diagnosis":
      return drawAssessment(block.assessment, null);
    case "fault":
      return drawFault(block.fault);
    case "problem":
      return drawProblem(block);
    case "player":
      return el("div", { class: "figure-player" }, mountPlayer(block.run, block.at));
  }
}

/**
 * @param {Block[]} blocks
 * @param {(run: OpenRun, at: string) => HTMLElement} [mountPlayer] For blocks that open the player.
 */
export function drawBlocks(blocks, mountPlayer = () => el("div")) {
  /** @type {HTMLElement[]} */
  const drawn = [];
  for (const [index, block] of blocks.entries()) {
    const before = blocks[index - 1];
    const followsAVerdict = before?.kind === "text" && ["Right", "Wrong"].includes(before.tone);
    const verdict = drawn.at(-1)?.querySelector(".said-body");
    // The lesson's own words about an answer belong with the verdict.
    if (verdict && followsAVerdict && block.kind === "text" && block.tone === "Prose") {
      verdict.append(drawProse(block.prose));
    } else {
      drawn.push(drawBlock(block, mountPlayer));
    }
  }
  return drawn;
}
