// Colours Python, in the editor and out of it.

import { pythonLanguage } from "@codemirror/lang-python";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { el } from "../base/dom.js";

export const pythonHighlighter = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "code-keyword" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.number, class: "code-number" },
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "code-name" },
]);

/** @param {string} code */
export function highlighted(code) {
  /** @type {(Node | string)[]} */
  const pieces = [];
  highlightCode(
    code,
    pythonLanguage.parser.parse(code),
    pythonHighlighter,
    (text, names) => pieces.push(names ? el("span", { class: names }, text) : text),
    () => pieces.push("\n"),
  );
  return pieces;
}
