// The screen for the reader's own code. After a run, its address holds the code, the tests and the moment.

import { ICONS } from "../app/icons.js";
import { el, icon } from "../base/dom.js";
import { createDrafts, draftIn, queryOf } from "./draft.js";
import { EXAMPLES } from "./examples.js";
import { createForm } from "./form.js";
import { drawResult } from "./result.js";
import { createStage } from "./stage.js";
import { createWork } from "./work.js";

/** @import { Engine } from "../app/engine.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Ran, Tested } from "./types.js" */

const PATH = ["code"];
const EARLIER = "earlier";

/** @type {import("../app/types.js").ShowScreen} */
export function showOwnCode({ engine, router, storage }, route) {
  const drafts = createDrafts(storage);
  const form = createForm(noteEdit, () => start());
  const work = createWork(engine);
  const stage = createStage(engine, noteMoment);
  const result = el("div", { class: "own-result", role: "group", "aria-label": "Result", tabindex: "-1" });
  const stale = el("p", { class: "muted", hidden: true }, "You have made changes since this ran.");
  const examples = el("select", { class: "field", "aria-label": "Start from an example", onchange: takeExample });
  const toPlayer = el("button", { class: "button", type: "button", onclick: stage.enter }, "Step through it");
  /** @type {URLSearchParams | null} What is shown as having run, unless there has been an edit since. */
  let ranWith = null;

  function noteEdit() {
    drafts.saveEdit(form.read());
    stale.hidden = !result.firstChild && !stage.element.firstChild;
    ranWith = null;
    // A reload must bring back the edit, and not the code of the last run.
    router.push(PATH);
  }

  /** @param {string} at */
  function noteMoment(at) {
    ranWith?.set("at", at);
    if (ranWith) router.replace(PATH, ranWith);
  }

  function takeExample() {
    const earlier = examples.value === EARLIER ? drafts.earlier() : null;
    drafts.replace(earlier ?? example(Number(examples.value) || 0), earlier !== null);
    router.push(PATH);
    open(new URLSearchParams());
  }

  /** @param {string} [call] */
  function start(call = "") {
    const query = queryOf(form.read(), { call, assignments: form.assignments.checked ? "yes" : "" });
    router.push(PATH, query);
    run(query, call !== "");
  }

  /** @param {URLSearchParams} query */
  function open(query) {
    if (query.has("code")) drafts.replace(draftIn(query), false);
    form.fill(query.has("code") ? draftIn(query) : (drafts.present() ?? example(0)));
    form.assignments.checked = query.has("assignments");
    examples.replaceChildren(...drawExamples(drafts.earlier() !== null));
    clear();
    if (query.has("code")) run(query, (query.get("at") ?? "0") !== "0");
  }

  function clear() {
    ranWith = null;
    stage.clear();
    work.cancel();
    result.replaceChildren();
    stale.hidden = true;
    form.editor.markLine(null);
  }

  /**
   * @param {URLSearchParams} query
   * @param {boolean} goesToPlayer Even if there is a verdict to read.
   */
  async function run(query, goesToPlayer) {
    clear();
    ranWith = query;
    const outcome = await work.run(() => testAndRun(engine, query));
    if (!outcome) return;
    const { ran, tested } = outcome;
    result.replaceChildren(...drawResult(ran, tested, start));
    if (ranWith === null) stale.hidden = false;
    else if (ran.refused) form.editor.markSpan(ran.refused.from, ran.refused.to);
    else form.editor.markLine(tested.line ?? ran.line);
    if (ran.run) stage.show(ran.run, { at: query.get("at") ?? undefined, heading: "h2" });
    if (ran.run && result.firstChild && tested.tests.length === 0) result.append(el("p", {}, toPlayer));
    // Whoever has gone on typing keeps the focus.
    if (ranWith === null) return;
    if (ran.run && (goesToPlayer || !result.firstChild)) stage.enter();
    else result.focus();
  }

  const runButton = el("button", { class: "button primary", type: "button", onclick: () => start() }, icon(ICONS.step), "Run");
  const actions = el("div", { class: "own-actions" }, runButton, form.more);
  const desk = el(
    "div",
    { class: "own-desk" },
    el("div", { class: "own-head" }, el("h1", {}, "Your code"), examples),
    el("div", { class: "stack-of own-writing" }, form.editor.element, form.tests, actions),
    el("div", { class: "stack-of own-reading" }, work.element, stale, result, drawInvitation()),
  );
  open(route.query);
  return {
    title: "Your code",
    element: el("div", { class: "own" }, desk, stage.element),
    update({ query }) {
      open(query);
      return true;
    },
    close: clear,
  };
}

/**
 * The player shows the call that was asked for, or else a failing test, the code's own calls, or the first test.
 * @param {Engine} engine
 * @param {URLSearchParams} query
 */
async function testAndRun(engine, query) {
  const { code, tests, reference, input } = draftIn(query);
  /** @type {Tested} */
  const tested = await engine.ask({ test_own: { code, tests, reference } });
  const calls = { call: query.get("call") ?? tested.failing_call, spare_call: tested.first_call };
  /** @type {Ran} */
  const ran = await engine.ask({ run_own: { code, input, ...calls, stops_at_assignments: query.has("assignments") } });
  return { tested, ran };
}

/**
 * @param {number} index
 * @returns {Draft}
 */
function example(index) {
  const { code, tests = "" } = EXAMPLES[index];
  return { code, tests, reference: "", input: "" };
}

/** @param {boolean} hasEarlier */
function drawExamples(hasEarlier) {
  const options = EXAMPLES.map(({ name }, index) => el("option", { value: index }, name));
  if (hasEarlier) options.unshift(el("option", { value: EARLIER }, "Your earlier code"));
  return [el("option", { value: "", selected: true, disabled: true }, "Examples…"), ...options];
}

function drawInvitation() {
  return el(
    "div",
    { class: "own-invitation muted" },
    el("p", {}, "Paste a Python function, and press Run to step through its calls."),
    el("p", {}, "If a test fails, the tutor looks for the call and the line that went wrong."),
    el("p", {}, "Nothing leaves this page. After a run, its address holds your code, to keep or to send."),
  );
}
