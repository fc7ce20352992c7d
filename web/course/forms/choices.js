// Answers that are chosen: an option, a peg, or the two pegs of a move.

import { ICONS } from "../../app/icons.js";
import { drawProse } from "../../app/prose.js";
import { el, icon } from "../../base/dom.js";

/** @import { Action, Form } from "../types.js" */

/**
 * Buttons of which each gives an answer at once, and then shows how that answer fared.
 * @param {string} layout
 * @param {{label: Node[], key: string, answer: Action}[]} choices
 * @param {(action: Action) => void} act
 * @returns {Form}
 */
function buttonsForm(layout, choices, act) {
  /** @type {HTMLElement | undefined} */
  let chosen;
  const buttons = choices.map(({ label, key, answer }) => {
    const button = el("button", { class: "choice", type: "button", "data-key": key }, label);
    button.addEventListener("click", () => {
      chosen = button;
      act(answer);
    });
    return button;
  });
  return {
    element: el("div", { class: layout }, buttons),
    hear({ blocks: [first] }) {
      const tone = first?.kind === "text" ? first.tone : "";
      if (!chosen || chosen.dataset.verdict || (tone !== "Right" && tone !== "Wrong")) return;
      chosen.dataset.verdict = tone;
      chosen.append(icon(tone === "Right" ? ICONS.right : ICONS.wrong), el("span", { class: "visually-hidden" }, tone));
    },
  };
}

/**
 * @param {import("../../app/prose.js").Prose[]} options
 * @param {(action: Action) => void} act
 */
export function optionsForm(options, act) {
  const choices = options.map((option, index) => ({
    label: [el("span", { class: "choice-number" }, String(index + 1)), drawProse(option)],
    key: String(index + 1),
    answer: { choose: index + 1 },
  }));
  return buttonsForm("options", choices, act);
}

/**
 * @param {string[]} names
 * @param {(action: Action) => void} act
 */
export function pegForm(names, act) {
  const choices = names.map((name, index) => ({
    label: [el("b", {}, name)],
    key: String(index + 1),
    answer: { pegs: [name] },
  }));
  return buttonsForm("peg-choices", choices, act);
}

/**
 * Radio buttons that look like one control.
 * @param {string} legend
 * @param {string[]} labels
 */
export function createSegments(legend, labels) {
  const radios = labels.map(() => el("input", { type: "radio", name: legend }));
  const segments = labels.map((label, index) => el("label", {}, radios[index], el("span", {}, label)));
  return {
    element: el("fieldset", { class: "segments" }, el("legend", {}, legend), el("div", {}, segments)),
    radios,
    chosen: () => radios.findIndex((radio) => radio.checked),
  };
}

/**
 * @param {string[]} names
 * @returns {Form}
 */
export function moveForm(names) {
  const ends = [createSegments("From", names), createSegments("To", names)];
  for (const end of ends) end.radios[0].required = true;
  return {
    element: el("div", { class: "move-choices" }, ...ends.map((end) => end.element)),
    answer: () => ({ pegs: ends.map((end) => names[end.chosen()]) }),
  };
}
