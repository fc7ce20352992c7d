// A question, with the form that takes its kind of answer.

import { drawProse } from "../app/prose.js";
import { el } from "../base/dom.js";
import { moveForm, optionsForm, pegForm } from "./forms/choices.js";
import { disksForm } from "./forms/disks.js";
import { orderForm } from "./forms/order.js";
import { fillForm, lineForm, repairForm, writeForm } from "./forms/typed.js";

/** @import { App } from "../app/types.js" */
/** @import { Action, Form, FormView, Question } from "./types.js" */

const CODE_FORMS = ["order", "fill", "repair", "write"];

/**
 * @param {App} app
 * @param {Question} question
 * @param {(action: Action) => void} act
 * @param {string | null} draftKey Where written code is stored, if it is.
 */
export function createQuestion(app, { ask, instruction, form: view }, act, draftKey) {
  const draft = {
    read: () => draftKey && app.storage.read(draftKey),
    write: (/** @type {string} */ code) => draftKey && app.storage.write(draftKey, code),
  };

  /**
   * @param {FormView} view
   * @returns {Form}
   */
  function createForm(view) {
    switch (view.kind) {
      case "options":
        return optionsForm(view.options, act);
      case "peg":
        return pegForm(view.names, act);
      case "move":
        return moveForm(view.names);
      case "line":
        return lineForm();
      case "disks":
        return disksForm(view, act, app.announce);
      case "order":
        return orderForm(view, app.announce);
      case "fill":
        return fillForm(view.lines);
      case "repair":
        return repairForm(view.lines);
      case "write":
        return writeForm(view.code, draft, () => element.requestSubmit());
    }
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const answer = controls.disabled ? undefined : form.answer?.();
    if (answer) act(answer);
  }

  const form = createForm(view);
  const asked = el("div", { class: "ask", id: "ask" }, drawProse(ask));
  const how = el("div", { class: "instruction", id: "instruction" }, drawProse(instruction));
  const controls = el("fieldset", { "aria-labelledby": "ask", "aria-describedby": "instruction" }, form.element);
  const element = el("form", { class: "question", id: "question", "data-form": view.kind, onsubmit: submit });
  element.classList.toggle("takes-code", CODE_FORMS.includes(view.kind));
  element.append(el("div", { class: "asking" }, asked, how), controls);
  return {
    element,
    needsChecking: form.answer !== undefined,
    focus: form.focus ?? (() => /** @type {HTMLElement | null} */ (controls.querySelector("input, button"))?.focus()),
    hear: form.hear,
    code: form.code,
    freeze() {
      controls.disabled = true;
      how.hidden = true;
      form.freeze?.();
    },
  };
}
