// The replies of `src/browser/own/`, and the views in them.

/** @typedef {"Right" | "Wrong" | "Unknown"} Judgement */
/** @typedef {{lead: string, code: string}} QuotedLine */
/** @typedef {{id: string, title: string}} LessonLink */
/** @typedef {{message: string, remedy: string, line: number, from: number, to: number}} BadCode */
/** @typedef {{title: string, cause: string, place: QuotedLine | null}} FaultView */
/** @typedef {{mistake: string, explanation: string, line: QuotedLine | null}} SlipView */

/**
 * @typedef {object} ReportView
 * @property {Judgement} judgement
 * @property {string} headline
 * @property {string | null} about_the_suspects
 * @property {SlipView[][]} suspects
 * @property {QuotedLine | null} illegal_line
 * @property {string[]} remarks
 */

/**
 * @typedef {object} Ran
 * @property {BadCode | null} refused
 * @property {import("../player/live.js").OpenRun | null} run
 * @property {string | null} call
 * @property {ReportView | null} report
 * @property {LessonLink | null} lesson
 * @property {FaultView | null} fault
 * @property {boolean} is_own_fault
 * @property {number | null} line
 * @property {string[]} notes
 */

/** @typedef {{depth: number, line: number | null, text: string, mark: {judgement: Judgement, word: string} | null}} ProofRow */

/**
 * @typedef {object} AssessmentView
 * @property {Judgement} judgement
 * @property {string} headline
 * @property {string | null} score
 * @property {string | null} wrong_call
 * @property {ProofRow[]} proof
 * @property {{name: string, explanation: string} | null} mistake
 * @property {QuotedLine | null} line
 * @property {string[]} remarks
 */

/**
 * @typedef {object} Tested
 * @property {string | null} complaint
 * @property {AssessmentView | null} assessment
 * @property {{call: string, judgement: Judgement}[]} tests
 * @property {LessonLink | null} lesson
 * @property {number | null} line
 * @property {string | null} failing_call
 * @property {string | null} first_call
 */

export {};
