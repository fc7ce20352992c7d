// Answers that are typed: a line, the blanks of some code, one line of it, or a whole function.

import { AS_TYPED, createEditor } from "../../app/editor.js";
import { highlighted } from "../../app/highlight.js";
import { el } from "../../base/dom.js";
import { createSegments } from "./choices.js";

/** @import { Form } from "../types.js" */

const REPAIRS = ["Change", "Add above", "Add below"];
const [CHANGE, , ADD_BELOW] = REPAIRS.keys();

/**
 * @param {string} label
 * @param {string} [kind]
 */
function codeField(label, kind = "") {
  return el("input", { class: `field code-field ${kind}`, "aria-label": label, required: true, ...AS_TYPED });
}

/**
 * @param {number} number
 * @param {(Node | string)[]} pieces
 */
function codeLine(number, pieces) {
  return [el("span", { class: "code-line-number" }, number > 0 ? String(number) : "+"), el("code", {}, pieces)];
}

/** @returns {Form} */
export function lineForm() {
  const field = codeField("Your answer", "answer-line");
  return { element: field, answer: () => ({ line: field.value }) };
}

/**
 * @param {string[][]} lines Each is cut at its blanks.
 * @returns {Form}
 */
export function fillForm(lines) {
  /** @type {HTMLInputElement[]} */
  const blanks = [];

  /** @param {number} line */
  function addBlank(line) {
    const blank = codeField(`Blank ${blanks.length + 1}, in line ${line}`, "blank");
    blank.addEventListener("input", () => blank.style.setProperty("--letters", String(blank.value.length)));
    blanks.push(blank);
    return blank;
  }

  const rows = lines.map(([first, ...rest], index) => {
    const pieces = [...highlighted(first), ...rest.flatMap((text) => [addBlank(index + 1), ...highlighted(text)])];
    return el("div", { class: "code-line" }, codeLine(index + 1, pieces));
  });
  return {
    element: el("div", { class: "code-form" }, rows),
    answer: () => ({ fill: blanks.map((blank) => blank.value) }),
  };
}

/**
 * @param {string[]} lines
 * @returns {Form}
 */
export function repairForm(lines) {
  const listing = el("div", { class: "code-form" });
  const how = createSegments("What to do at that line", REPAIRS);
  const field = codeField("The new line", "new-line");
  const buttons = lines.map((line, index) => {
    const attributes = { class: "code-line", type: "button", onclick: () => choose(index) };
    return el("button", attributes, codeLine(index + 1, highlighted(line)));
  });
  let chosen = -1;

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    how.radios[CHANGE].checked = true;
    how.element.hidden = false;
    field.value = lines[index].trim();
    draw();
    field.focus();
  }

  function switchWay() {
    const old = lines[chosen].trim();
    if (field.value === old || field.value === "") field.value = how.chosen() === CHANGE ? old : "";
    draw();
  }

  function draw() {
    const isAdded = how.chosen() !== CHANGE;
    const at = chosen + Number(how.chosen() === ADD_BELOW);
    const model = lines[at]?.trim() ? lines[at] : lines[chosen];
    const indent = model.slice(0, model.length - model.trimStart().length);
    /** @type {HTMLElement[]} */
    const rows = [...buttons];
    const row = el("div", { class: "code-line is-new" }, codeLine(isAdded ? 0 : at + 1, [el("span", {}, indent), field]));
    rows.splice(at, isAdded ? 0 : 1, row);
    field.setAttribute("aria-label", `${isAdded ? "The line to add as" : "The new"} line ${at + 1}`);
    listing.replaceChildren(...rows);
  }

  listing.append(...buttons);
  how.element.hidden = true;
  how.element.addEventListener("change", switchWay);
  return {
    element: el("div", { class: "stack-of" }, listing, how.element),
    answer() {
      if (chosen < 0) return void buttons[0].focus();
      const line = chosen + 1 + Number(how.chosen() === ADD_BELOW);
      return { repair: { line, is_added: how.chosen() !== CHANGE, code: field.value } };
    },
  };
}

/**
 * @param {string} given
 * @param {{read(): string | null, write(code: string): void}} draft Keeps the code over a reload.
 * @param {() => void} check
 * @returns {Form}
 */
export function writeForm(given, draft, check) {
  const start = `${given}\n    `;
  const editor = createEditor({
    code: draft.read() || start,
    label: "Your code",
    onChange: draft.write,
    onSubmit: check,
  });
  const again = el("button", { class: "button quiet", type: "button" }, "Start again");
  again.addEventListener("click", () => {
    editor.setCode(start);
    editor.focus();
  });
  return {
    element: el("div", { class: "write-form" }, editor.element, again),
    answer: () => (editor.code().trim() === given.trim() ? void editor.focus() : { write: editor.code() }),
    focus: editor.focus,
    code: editor.code,
    hear({ blocks, code }) {
      if (code) editor.setCode(code);
      editor.markLine(blocks.find((block) => block.kind === "problem")?.line ?? null);
    },
    freeze() {
      editor.freeze();
      again.remove();
    },
  };
}
