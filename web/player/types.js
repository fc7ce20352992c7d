// The models of `src/view/`, as JSON. Counts are text, since with 64 disks they pass 2^53.

/** @typedef {string | {Phase: number} | {Disk: number}} Style */
/** @typedef {{text: string, style: Style}} Span */
/** @typedef {{name: string, value: string}} Variable */

/**
 * @typedef {object} PegsView
 * @property {string[]} names
 * @property {number[][]} position Each peg's disks, bottom first.
 * @property {string[] | null} roles
 * @property {number[] | null} marked
 */

/** @typedef {{call: string, standing: string, status: Span[], variables: Variable[]}} FrameView */
/** @typedef {{frames: FrameView[], left_out: number}} StackView */

/** @typedef {{number: number, text: string, phase: number | null, comment: Span | null}} CodeLine */
/** @typedef {{lines: CodeLine[], has_phases: boolean}} CodeView */

/** @typedef {{label: string, depth: number, link: string | null, is_current: boolean}} NodeView */
/** @typedef {{rows: string[][], current: number[] | null}} Grid */

/**
 * @typedef {object} DataItem
 * @property {string} name
 * @property {string} value
 * @property {{Grid?: Grid, Chain?: NodeView[], Tree?: NodeView[]} | null} picture
 * @property {string[] | null} cells
 * @property {number} holders
 * @property {boolean} may_have_more_holders
 */

/** @typedef {{items: DataItem[], changed: string[], output: string[] | null}} DataView */

/**
 * @typedef {object} TreeNode
 * @property {number} level
 * @property {string} label
 * @property {string | null} call
 * @property {string} state
 * @property {string | null} event
 * @property {number | null} phase
 * @property {string | null} result
 * @property {string | null} repeat
 * @property {string | null} hidden
 */

/**
 * @typedef {object} Outline
 * @property {string} title
 * @property {string[]} totals
 * @property {Span[][]} legend
 * @property {CodeView} code
 * @property {boolean} has_data
 * @property {string | null} fault
 * @property {string} landmark
 * @property {string} last_landmark
 * @property {number} last_position
 */

/**
 * @typedef {object} Moment
 * @property {string} address
 * @property {number} position
 * @property {string} landmark
 * @property {boolean} is_last
 * @property {string} place
 * @property {string} caption
 * @property {boolean} is_fault
 * @property {PegsView | null} pegs
 * @property {number[] | null} illegal_move
 * @property {StackView} stack
 * @property {Variable[]} variables
 * @property {number} line
 * @property {[number, string][]} waiting
 * @property {DataView | null} data
 * @property {TreeNode[]} tree
 */

/** @typedef {(code: string) => (Node | string)[]} Colouring Colours one line of code. */

/** @typedef {"over" | "back_over" | "out" | "back_out"} Jump */
/** @typedef {Jump | "next" | "back" | "next_move" | "previous_move" | "start" | "end"} Step */
/** @typedef {Step | {position: number} | {landmark: string} | {address: string}} Way */

/**
 * Where a player's moments come from: the page itself, or the engine.
 * @typedef {object} Source
 * @property {Outline} outline
 * @property {(way: Way) => Promise<Moment>} go From the moment that it gave last.
 */

export {};
