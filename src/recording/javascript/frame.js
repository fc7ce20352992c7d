// One call, or the file's top level. The rewritten program calls these methods.
"use strict";

const { brief, privateFields } = require("./values.js");
const { Variables } = require("./variables.js");

/** Alone, Node has room for fewer frames than this. The recorded program is given a larger stack. */
const MAX_FRAMES = 14_000;
const MAX_WORKING = 120;
const NO_PARAMETERS = { names: [], slot: 0, hoisted: 0 };

/** @typedef {import("./functions.js").FunctionSite} FunctionSite */

class Frame {
  /**
   * @param {import("./recorder.js").Recorder} recorder
   * @param {FunctionSite | undefined} site the top level has none
   * @param {Frame | undefined} outer the frame whose variables its function can see
   * @param {() => unknown[]} read gives its parameters
   */
  constructor(recorder, site, outer, read) {
    this.recorder = recorder;
    this.site = site;
    this.outer = outer;
    this.variables = new Variables({ declaration: site?.declaration ?? NO_PARAMETERS, read, values: read() });
    /** @type {import("./rewrite.js").StatementSite | undefined} */
    this.statement = undefined;
    this.line = 0;
    /** Its number in the log. */
    this.number = -1;
    this.isOver = false;
    this.isSuspended = false;
    /** How many frames were running when it last came onto the stack. */
    this.base = 0;
    /** @type {Frame | undefined} The frame that waits for it with `await`. */
    this.awaiter = undefined;
    /** @type {Frame | undefined} */
    this.lastCallee = undefined;
    /** @type {unknown} */
    this.value = undefined;
    /** @type {{thrown: unknown} | undefined} */
    this.failure = undefined;
    /** @type {{parts: string[], pieces: Map<number, string | undefined>} | undefined} The returned expression. */
    this.returned = undefined;
  }

  /** A function that is written inside this one starts. @param {number} site @param {() => unknown[]} read @returns {Frame} */
  enter(site, read) {
    const { recorder } = this;
    if (!recorder.log.isOpen) return this;
    if (recorder.depth >= MAX_FRAMES) throw new RangeError("Maximum call stack size exceeded");
    const frame = new Frame(recorder, recorder.sites.functions[site], this, read);
    recorder.safely(recorder.call, frame, undefined);
    return frame;
  }

  /** @param {number} site */
  at(site) {
    this.recorder.safely(this.recorder.startStatement, this, site);
  }

  /** The top level is over. A call that follows is on no line of the file. */
  ends() {
    this.recorder.safely(this.recorder.catchUp, this, undefined);
    this.statement = undefined;
    this.recorder.moveTo(this, 0);
  }

  /** @param {number} site @param {() => unknown[]} read */
  declare(site, read) {
    if (this.recorder.log.isOpen) this.variables.declare(this.recorder.sites.declarations[site], read);
  }

  /** @param {{prototype: object}} owner @param {import("./values.js").PrivateFields} fields */
  hasPrivate(owner, fields) {
    privateFields.set(owner.prototype, fields);
  }

  /** @param {number} site @param {boolean} holds */
  test(site, holds) {
    this.recorder.safely(this.recorder.test, this, this.recorder.sites.tests[site][holds ? 0 : 1]);
  }

  /** @template T @param {number} site @param {number} index @param {T} value */
  piece(site, index, value) {
    if (!this.recorder.log.isOpen) return value;
    this.returned ??= { parts: this.recorder.sites.workings[site], pieces: new Map() };
    this.returned.pieces.set(index, brief(value));
    return value;
  }

  /** @template T @param {T} [value] */
  result(value) {
    this.value = value;
    return value;
  }

  /** @param {unknown} thrown */
  raise(thrown) {
    this.failure = { thrown };
    return thrown;
  }

  leave() {
    this.recorder.safely(this.recorder.leave, this, undefined);
  }

  /** @template T @param {T} [value] */
  yields(value) {
    this.recorder.safely(this.recorder.yield, this, value);
    return value;
  }

  /** @template T @param {T} [value] @param {boolean} [isACall] */
  waits(value, isACall) {
    if (isACall && this.site && this.lastCallee?.isSuspended) this.lastCallee.awaiter = this;
    this.recorder.safely(this.recorder.suspend, this, undefined);
    return value;
  }

  /** @template T @param {T} [value] */
  back(value) {
    this.recorder.safely(this.recorder.wake, this, undefined);
    return value;
  }

  /** For `yield*`, which runs none of this frame's code as it hands each value on. @param {any} iterable */
  delegates(iterable) {
    if (!this.recorder.log.isOpen || typeof iterable?.[Symbol.iterator] !== "function") return iterable;
    const inner = iterable[Symbol.iterator]();
    /** @type {Record<string, (given: unknown) => unknown>} */
    const outer = {};
    for (const name of ["next", "throw", "return"].filter((name) => inner[name])) {
      outer[name] = (given) => {
        const step = inner[name](this.back(given));
        if (!step.done) this.yields(step.value);
        return step;
      };
    }
    return { [Symbol.iterator]: () => outer };
  }

  /** The returned expression with its values put in, such as `4 + 1`. */
  working() {
    if (!this.returned) return undefined;
    const { parts, pieces } = this.returned;
    if ([...pieces.values()].includes(undefined)) return undefined;
    let working = "";
    parts.forEach((source, index) => {
      const text = pieces.get(index);
      const isUnclear = text?.startsWith("-") && (/[-+*/%] *$/.test(working) || /^ *\*\*/.test(parts[index + 1]));
      working += isUnclear ? `(${text})` : (text ?? source);
    });
    return working.length <= MAX_WORKING && working !== brief(this.value) ? working : undefined;
  }
}

exports.Frame = Frame;
