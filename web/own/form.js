// Where the reader writes: the code, its tests, and the rarer things.

import { AS_TYPED, createEditor } from "../app/editor.js";
import { el } from "../base/dom.js";

/** @import { Draft } from "./draft.js" */

/**
 * @param {() => void} onEdit
 * @param {() => void} onRun
 */
export function createForm(onEdit, onRun) {
  let isBeingFilled = false;
  const editor = createEditor({ code: "", label: "Your code", onChange: edited, onSubmit: onRun });
  const tests = drawArea("own-tests", "Tests", "One on each line, like total([1, 2]) == 3. You may leave this empty.");
  const reference = drawArea("own-reference", "A right solution", "With one, a test can be just a call, like total([1, 2]).");
  const input = drawArea("own-input", "Input", "The lines that input() reads.");
  const assignments = el("input", { type: "checkbox" });
  const more = el(
    "details",
    { class: "own-more" },
    el("summary", {}, "More options"),
    el(
      "div",
      { class: "stack-of" },
      el("label", { class: "row" }, assignments, "Stop at each assignment too"),
      input.element,
      reference.element,
    ),
  );
  for (const { area } of [tests, reference, input]) {
    area.addEventListener("input", edited);
    area.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && onRun());
  }

  function edited() {
    if (!isBeingFilled) onEdit();
  }

  /** @returns {Draft} */
  function read() {
    return { code: editor.code(), tests: tests.area.value, reference: reference.area.value, input: input.area.value };
  }

  /** @param {Draft} draft */
  function fill(draft) {
    isBeingFilled = true;
    if (editor.code() !== draft.code) editor.setCode(draft.code);
    isBeingFilled = false;
    tests.area.value = draft.tests;
    reference.area.value = draft.reference;
    input.area.value = draft.input;
    more.open ||= draft.reference !== "" || draft.input !== "";
  }

  return { editor, tests: tests.element, more, assignments, read, fill };
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} hint
 */
function drawArea(id, label, hint) {
  const area = el("textarea", { id, class: "field", rows: 3, wrap: "off", "aria-describedby": `${id}-hint`, ...AS_TYPED });
  const said = el("p", { id: `${id}-hint`, class: "muted" }, hint);
  return { area, element: el("div", { class: "own-area" }, el("label", { for: id }, label), area, said) };
}
