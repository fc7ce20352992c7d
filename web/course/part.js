// One part of a lesson: what it shows, its question, the replies, and the buttons under them.

import { ICONS } from "../app/icons.js";
import { el, icon } from "../base/dom.js";
import { mountPlayer } from "../player/live.js";
import { drawBlocks } from "./blocks.js";
import { createQuestion } from "./question.js";

/** @import { App } from "../app/types.js" */
/** @import { Action, Block, Turn } from "./types.js" */

/**
 * @typedef {object} PartOptions
 * @property {(action: Action, unchecked?: string) => void} act
 * @property {string | null} draftKey
 * @property {boolean} hasHelp An exam has none.
 * @property {boolean} wasDone Its exercise was done before.
 */

/**
 * @param {App} app
 * @param {Turn} opening
 * @param {PartOptions} options
 */
export function createPart(app, opening, { act, draftKey, hasHelp, wasDone }) {
  /** @type {{close(): void}[]} */
  const players = [];
  const question = opening.question && createQuestion(app, opening.question, act, draftKey);
  const hints = el("div", { class: "flow hints" });
  const reply = el("div", { class: "flow reply", tabindex: -1 });
  const run = el("div", { class: "flow run", tabindex: -1 });
  const shown = el("div", { class: "flow" }, draw(opening.blocks));
  const body = el("div", { class: "part" }, shown, question?.element, hints, reply, run);
  const hasOwnPlayer = players.length > 0;
  const tools = {
    hint: drawTool("hint", "Hint"),
    trace: drawTool("trace", "Trace"),
    step: drawTool("step", "Step"),
    skip: el("button", { class: "button quiet", onclick: () => act(wasDone ? "pass" : "skip") }),
  };
  tools.skip.append(wasDone ? "Next" : "Skip");
  const check = el("button", { class: "button primary", form: "question" }, hasHelp ? "Check" : "Answer");
  const goOn = el("button", { class: "button primary", onclick: () => act("go_on") });
  const buttons = [tools.hint, tools.trace, tools.step, el("span"), tools.skip, check, goOn];
  /** A new one is made whenever the tutor comes to wait for something else. */
  let state = { waitsFor: opening.waits_for };

  /** @param {Block[]} blocks */
  function draw(blocks) {
    return drawBlocks(blocks, (opened, at) => {
      const player = mountPlayer(app.engine, opened, { at, takesAllKeys: players.length === 0 });
      players.push(player);
      return player.element;
    });
  }

  /**
   * @param {"hint" | "trace" | "step"} action
   * @param {string} label
   */
  function drawTool(action, label) {
    const attributes = { class: "button quiet tool", onclick: () => act(action, question?.code?.()) };
    return el("button", attributes, icon(ICONS[action]), el("span", {}, label));
  }

  /** @param {Turn} turn */
  function offer({ waits_for, can_run }) {
    if (state.waitsFor !== waits_for) state = { waitsFor: waits_for };
    const isAsking = waits_for === "answer" || waits_for === "reveal";
    tools.hint.hidden = !isAsking || !hasHelp;
    tools.trace.hidden = !can_run || !hasHelp;
    tools.step.hidden = !can_run || !hasHelp || hasOwnPlayer;
    tools.skip.hidden = !isAsking;
    check.hidden = !isAsking || !question?.needsChecking;
    check.classList.toggle("primary", waits_for === "answer");
    goOn.hidden = waits_for === "answer";
    goOn.replaceChildren(...(isAsking ? ["Show the answer"] : ["Continue", icon(ICONS.next)]));
    if (!isAsking) question?.freeze();
  }

  function closeRun() {
    for (const player of players.splice(Number(hasOwnPlayer))) player.close();
    run.replaceChildren();
  }

  /**
   * @param {Action} action
   * @param {Turn} turn
   */
  function hear(action, turn) {
    const isRun = action === "trace" || action === "step";
    const place = isRun ? run : action === "hint" && opening.question?.form.kind !== "disks" ? hints : reply;
    if (action !== "hint") closeRun();
    const drawn = draw(turn.blocks);
    if (place === hints) {
      // Asked for again, the answer is not shown twice.
      for (const aside of hints.querySelectorAll(".tone-aside")) aside.remove();
      const given = [...hints.children].map((hint) => hint.textContent);
      hints.append(...drawn.filter((hint) => !given.includes(hint.textContent)));
    } else {
      place.replaceChildren(...drawn);
    }
    if (!isRun && action !== "hint") question?.hear?.(turn);
    offer(turn);
    const isDone = place === reply && turn.waits_for === "go_on";
    if (isDone) hints.replaceChildren();
    reveal(drawn[0]?.isConnected ? drawn[0] : place, place);
    if (isRun) /** @type {HTMLElement} */ (run.querySelector(".player") ?? run).focus({ preventScroll: true });
    else app.announce(drawn.map((block) => (block.matches("[class*=figure]") ? "" : block.innerText)).join(" "));
    if (isDone) goOn.focus({ preventScroll: true });
  }

  /**
   * What Enter, a digit and a presenter's clicker do, while no control wants the key.
   * @param {KeyboardEvent} event
   */
  function takeKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("input, select, textarea, .editor")) return;
    const isEnter = event.key === "Enter" && !target.closest("a, button, summary");
    const isClicker = event.key === "PageDown" && document.documentElement.dataset.place === "present";
    /** @type {HTMLElement | null} */
    let pressed = null;
    if (isEnter || isClicker) pressed = body.querySelector(".trace-more") ?? (goOn.hidden ? null : goOn);
    else if (/^\d$/.test(event.key)) pressed = body.querySelector(`[data-key="${event.key}"]`);
    if (pressed) {
      event.preventDefault();
      pressed.click();
    } else if (isEnter) {
      event.preventDefault();
      question?.focus();
    } else if (/^\S$/.test(event.key) && opening.question?.form.kind === "line" && players.length === 0) {
      // The letter lands in the field.
      question?.focus();
    }
  }

  offer(opening);
  document.addEventListener("keydown", takeKey);
  return {
    elements: [body, el("div", { class: "actions" }, buttons)],
    hear,
    state: () => state,
    close() {
      document.removeEventListener("keydown", takeKey);
      for (const player of players) player.close();
    },
  };
}

/**
 * Scrolls no further than it must to show all of `whole`, and never past the start of `first`.
 * @param {HTMLElement} first
 * @param {HTMLElement} whole
 */
function reveal(first, whole) {
  const style = getComputedStyle(document.documentElement);
  const top = first.getBoundingClientRect().top - parseFloat(style.scrollPaddingTop);
  const below = whole.getBoundingClientRect().bottom + parseFloat(style.scrollPaddingBottom) - innerHeight;
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  scrollBy({ top: Math.min(top, Math.max(below, 0)), behavior });
}
