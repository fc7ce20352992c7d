// The replies of `src/browser/`, as JSON.

/** @import { Prose } from "../app/prose.js" */
/** @import { CodeView, PegsView, Span, StackView } from "../player/types.js" */

/** @typedef {{level: number, label: Span[], move_number: string | null, explanation: string}} Row */
/** @typedef {{note: string | null, groups: Row[][], is_paced: boolean}} Trace */
/** @typedef {{message: string, remedy: string, line: number, before: string, marked: string, after: string}} Problem */
/** @typedef {{title: string, cause: string, pegs: PegsView | null, place: {lead: string, code: string} | null}} Fault */

/**
 * @typedef {{kind: "text", tone: string, prose: Prose}
 *   | {kind: "options", options: Prose[]}
 *   | {kind: "shuffled", fixed: string[], lines: string[]}
 *   | {kind: "verbatim", text: string}
 *   | {kind: "code", code: CodeView}
 *   | {kind: "pegs", pegs: PegsView}
 *   | {kind: "trace"} & Trace
 *   | {kind: "stack", stack: StackView}
 *   | {kind: "diagnosis", assessment: import("../own/types.js").AssessmentView}
 *   | {kind: "fault", fault: Fault}
 *   | {kind: "problem"} & Problem
 *   | {kind: "player", run: import("../player/live.js").OpenRun, at: string}} Block
 */

/**
 * @typedef {{kind: "options", options: Prose[]}
 *   | {kind: "peg" | "move", names: string[]}
 *   | {kind: "line"}
 *   | {kind: "disks", pegs: PegsView, goal: string}
 *   | {kind: "order", fixed: string[], lines: string[]}
 *   | {kind: "fill", lines: string[][]}
 *   | {kind: "repair", lines: string[]}
 *   | {kind: "write", code: string}} FormView
 */

/** @typedef {{ask: Prose, instruction: Prose, form: FormView}} Question */
/** @typedef {{id: string, is_exercise: boolean, is_done: boolean}} PartMark */

/**
 * @typedef {object} Place
 * @property {string} label Such as "Lesson 3".
 * @property {string} title
 * @property {string | null} lesson Its id. A round has none.
 * @property {number} at An index of `parts`.
 * @property {PartMark[]} parts
 */

/**
 * What the tutor says after an action.
 * @typedef {object} Turn
 * @property {Place | null} place Given when a new part begins.
 * @property {Block[]} blocks
 * @property {Question | null} question
 * @property {PegsView | null} pegs Where the disks of a puzzle now are.
 * @property {string | null} code The whole function, if the answer left out its first line.
 * @property {"answer" | "reveal" | "go_on" | "over"} waits_for
 * @property {boolean} can_run
 */

/** @typedef {string | Record<string, unknown>} Action */

/**
 * The controls that take one kind of answer.
 * @typedef {object} Form
 * @property {HTMLElement} element
 * @property {() => Action | undefined} [answer] For the Check button. Without an answer, it shows what is missing.
 * @property {(turn: Turn) => void} [hear] Hears the reply to its answer.
 * @property {() => void} [focus] Without it, its first control gets the focus.
 * @property {() => string} [code] What is in its editor.
 * @property {() => void} [freeze] For what disabling its controls does not stop.
 */

/**
 * @typedef {object} LessonRow
 * @property {string} id
 * @property {string} title
 * @property {string | null} section
 * @property {number | null} minutes
 * @property {boolean} is_optional
 * @property {number} exercises
 * @property {number} done
 * @property {boolean} is_next
 * @property {boolean} is_complete
 */

/** @typedef {{lessons: LessonRow[], is_begun: boolean, to_practise: number}} Contents */
/** @typedef {{name: string, text: string}} TextFile */
/** @typedef {{message: string} | {flaws: {file: string, problem: Problem}[]}} Refusal */

export {};
