// CodeMirror, set up for Python.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentService, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { el } from "../base/dom.js";
import { pythonHighlighter } from "./highlight.js";

/** @typedef {import("@codemirror/view").DecorationSet} DecorationSet */

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMark = StateEffect.define();

/** A mark speaks of the code as it was, so an edit takes it away. */
const mark = StateField.define({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((effect) => effect.is(setMark))?.value ?? (change.docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

/** For other fields that take code: a phone must not correct or capitalise it. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

const ENDS_A_BLOCK = /^\s+(return|pass|break|continue|raise)\b/;

/**
 * After a line that ends its block, Enter goes one level out. A phone has no Shift+Tab.
 * @param {import("@codemirror/language").IndentContext} context
 * @param {number} at
 */
function indentAfterBlock(context, at) {
  const { text, from } = context.lineAt(at, -1);
  const isClosed = text.split(/[([{]/).length <= text.split(/[)\]}]/).length && !text.endsWith("\\");
  const isAtItsEnd = context.simulatedBreak === at && context.textAfterPos(at).trim() === "";
  if (!isAtItsEnd || !isClosed || !ENDS_A_BLOCK.test(text)) return undefined;
  return Math.max(0, context.lineIndent(from, -1) - context.unit);
}

let editorsMade = 0;

/**
 * @param {object} options
 * @param {string} options.code
 * @param {string} options.label What a screen reader calls it.
 * @param {(code: string) => void} [options.onChange]
 * @param {() => void} [options.onSubmit] Called at Ctrl+Enter.
 */
export function createEditor({ code, label, onChange, onSubmit }) {
  const keysId = `editor-keys-${++editorsMade}`;
  const lock = new Compartment();
  const view = new EditorView({
    doc: code,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      indentService.of(indentAfterBlock),
      EditorView.lineWrapping,
      bracketMatching(),
      syntaxHighlighting(pythonHighlighter),
      mark,
      lock.of([]),
      keymap.of([{ key: "Mod-Enter", run: submit }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": keysId, tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange?.(update.state.doc.toString())),
    ],
  });
  view.dispatch({ selection: { anchor: view.state.doc.length } });
  const keys = el("p", { class: "editor-keys", id: keysId }, "Tab indents. Esc, then Tab, leaves the editor.");
  if (onSubmit) keys.append(" Ctrl+Enter runs the code.");

  function submit() {
    onSubmit?.();
    return true;
  }

  /** @param {import("@codemirror/state").Range<Decoration>[]} ranges */
  function show(...ranges) {
    view.dispatch({ effects: setMark.of(Decoration.set(ranges)) });
  }

  return {
    element: el("div", { class: "editor" }, view.dom, keys),
    code: () => view.state.doc.toString(),
    focus: () => view.focus(),

    /** @param {string} text */
    setCode(text) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    },

    /** @param {number | null} number Counting from 1. */
    markLine(number) {
      if (number === null || number < 1 || number > view.state.doc.lines) show();
      else show(Decoration.line({ class: "marked-line" }).range(view.state.doc.line(number).from));
    },

    /**
     * Both count UTF-16 units, as JavaScript does.
     * @param {number} from
     * @param {number} to
     */
    markSpan(from, to) {
      const end = Math.min(to, view.state.doc.length);
      if (from < end) show(Decoration.mark({ class: "marked-span" }).range(from, end));
      else this.markLine(view.state.doc.lineAt(end).number);
    },

    /** The code can still be read and copied. */
    freeze() {
      view.dispatch({ effects: lock.reconfigure([EditorState.readOnly.of(true), EditorView.editable.of(false)]) });
      keys.hidden = true;
    },
  };
}
