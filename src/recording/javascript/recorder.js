// Writes calls and what changes between them.
"use strict";

const { Frame } = require("./frame.js");
const { quote } = require("./log.js");
const { Memory } = require("./memory.js");
const { isStackFull, ownLines } = require("./stack_trace.js");
const { describeError } = require("./values.js");

class Recorder {
  /** @type {Frame[]} The calls that are running, each above those that wait for it. */
  running = [];
  /** @type {Frame[]} The stack as the log has it. A frame leaves that only when other work is seen to run. */
  shown = [];
  isShown = true;
  hasFailed = false;
  /** The frames that take room on the real stack. One that waits with `await` does not. */
  depth = 0;
  calls = 0;
  functions = 0;
  unnamed = 0;
  /** @type {{thrown: unknown, line: number} | undefined} The last error, and where it began. */
  origin;

  /** @param {import("./log.js").Log} log @param {import("./rewrite.js").Sites} sites @param {string} file */
  constructor(log, sites, file) {
    this.log = log;
    this.sites = sites;
    this.file = file;
    this.memory = new Memory(log, sites.classes);
    this.top = new Frame(this, undefined, undefined, () => []);
  }

  /**
   * A fault of the tracer's ends the recording, and never reaches the program.
   * @template T @param {(frame: Frame, detail: T) => void} handle @param {Frame} frame @param {T} detail
   */
  safely(handle, frame, detail) {
    if (!this.log.isOpen) return;
    try {
      handle.call(this, frame, detail);
    } catch {
      this.log.isOpen = false;
      this.hasFailed = true;
    }
  }

  current() {
    return this.running[this.running.length - 1] ?? this.top;
  }

  /** @param {Frame} frame */
  call(frame) {
    const caller = this.current();
    const site = /** @type {import("./functions.js").FunctionSite} */ (frame.site);
    this.catchUp(caller);
    if (caller.statement && caller.statement.lastLine > caller.statement.line) {
      this.moveWithinStatement(caller, ownLines(this.file)[1]);
    }
    if (site.id === undefined) {
      site.id = this.functions++;
      // Calls of two functions must not look alike.
      const number = site.name === "anonymous" && ++this.unnamed > 1 ? `#${this.unnamed}` : "";
      this.log.entry(`{"event":"function","id":${site.id},"name":"${site.name}${number}",${site.fields}}`);
    }
    const pairs = this.pairs(frame.variables);
    if (this.memory.count > 0) this.updateData(caller, frame.variables.values);
    const lone = caller.statement?.loneCall;
    // `await` uses the promise that a plain function returns.
    const isDropped = lone?.name === site.name && (site.isAsync || !lone.isAwaited);
    const alone = site.givesNothing || isDropped ? `,"alone":true` : "";
    this.log.event(`{"event":"call","function":${site.id},"arguments":${pairs}${alone}}`);
    frame.number = this.calls++;
    frame.base = this.running.length;
    caller.lastCallee = frame;
    this.running.push(frame);
    this.shown.push(frame);
    this.depth += 1;
  }

  /** @param {Frame} frame @param {number} site */
  startStatement(frame, site) {
    const statement = this.sites.statements[site];
    this.catchUp(frame);
    frame.statement = statement;
    frame.variables.keep(statement.slots);
    if (statement.isReturn) frame.returned = undefined;
    if (statement.line !== frame.line || statement.isLoop) this.moveTo(frame, statement.line);
  }

  /** @param {Frame} frame @param {string} entry */
  test(frame, entry) {
    this.catchUp(frame);
    this.log.event(entry);
  }

  /** @param {Frame} frame */
  leave(frame) {
    // A generator that is closed while it is paused has nothing to show.
    if (frame.isSuspended && frame.site?.isGenerator && !frame.failure) return;
    this.catchUp(frame);
    if (frame.failure) {
      const { thrown } = frame.failure;
      this.locate(frame, thrown);
      const { error, message } = describeError(thrown);
      // A full stack must not fill the log as it empties.
      if (isStackFull(thrown)) this.log.eventsLeft += 1;
      this.log.event(`{"event":"raise","error":${quote(error)},"message":${quote(message)}}`);
    } else {
      const working = frame.working();
      const detail = working === undefined ? "" : `,"working":${quote(working)}`;
      this.log.event(`{"event":"return","value":${this.handedOver(frame, frame.value)}${detail}}`);
    }
    frame.isOver = true;
    frame.lastCallee = undefined;
    this.shown.pop();
    this.takeOff(frame);
  }

  /** @param {Frame} frame @param {unknown} value */
  yield(frame, value) {
    this.catchUp(frame);
    this.log.event(`{"event":"yield","value":${this.handedOver(frame, value)}}`);
    this.shown.pop();
    frame.isSuspended = true;
    this.takeOff(frame);
  }

  /** @param {Frame} frame */
  suspend(frame) {
    if (frame === this.top || frame.isSuspended) return;
    // What it has changed is written now, unless the log is still inside the call that it waits for.
    if (frame.lastCallee?.awaiter !== frame || frame.lastCallee.isOver) this.catchUp(frame);
    frame.isSuspended = true;
    this.takeOff(frame);
  }

  /** @param {Frame} frame */
  takeOff(frame) {
    while (this.running.length > frame.base) this.running.pop();
    this.depth -= 1;
    if (this.shown.length !== frame.base) this.isShown = false;
  }

  /** @param {Frame} frame */
  wake(frame) {
    if (!frame.isSuspended) return;
    const chain = [frame];
    for (let waiting = frame.awaiter; waiting?.isSuspended && !waiting.isOver; waiting = waiting.awaiter) {
      chain.push(waiting);
    }
    frame.isSuspended = false;
    frame.base = this.running.length;
    this.running = this.running.concat(chain.reverse());
    this.depth += 1;
    this.isShown = false;
  }

  showStack() {
    let same = 0;
    while (same < this.shown.length && this.shown[same] === this.running[same]) same++;
    for (let count = this.shown.length; count > same; count--) this.log.event(`{"event":"pause"}`);
    for (const frame of this.running.slice(same)) this.log.event(`{"event":"resume","call":${frame.number}}`);
    this.shown = [...this.running];
    this.isShown = true;
  }

  /** Writes what has changed since the last entry. @param {Frame} frame the one that is running */
  catchUp(frame) {
    if (frame.isSuspended) this.wake(frame);
    if (!this.isShown) this.showStack();
    /** @type {string[] | undefined} */
    let entries;
    for (let owner = /** @type {Frame | undefined} */ (frame); owner; owner = owner.outer) {
      const entry = owner.variables.mayHaveChanged && this.changedVariables(owner, frame);
      if (entry) (entries ??= []).push(entry);
    }
    if (this.memory.count > 0) this.updateData(frame, []);
    entries?.forEach((entry) => this.log.entry(entry));
  }

  /** @param {Frame} owner @param {Frame} running */
  changedVariables(owner, running) {
    const changes = owner.variables.takeChanges();
    if (!changes) return undefined;
    const isTop = owner === this.top;
    // The top level's functions are its code, and not its data.
    const isShown = changes.values.map((value) => !isTop || typeof value !== "function");
    const names = changes.names.filter((_, index) => isShown[index]);
    const pairs = this.pairs({ names, values: changes.values.filter((_, index) => isShown[index]) });
    if (owner.isOver || names.length + changes.gone.length === 0) return undefined;
    const whose = isTop ? `,"global":true` : owner === running ? "" : `,"call":${owner.number}`;
    return `{"event":"set","variables":${pairs},"gone":[${changes.gone.map(quote)}]${whose}}`;
  }

  /** @param {Frame} frame @param {unknown[]} more values that are in no variable of the frame */
  updateData(frame, more) {
    let inUse = more;
    for (let owner = /** @type {Frame | undefined} */ (frame); owner; owner = owner.outer) {
      inUse = inUse.concat(owner.variables.values);
    }
    this.memory.update(inUse, this.running);
  }

  /** @param {Frame} frame @param {unknown} value */
  handedOver(frame, value) {
    const json = this.memory.json(value);
    if (typeof value === "object") this.updateData(frame, [value]);
    return json;
  }

  /** @param {{names: string[], values: unknown[]}} variables */
  pairs({ names, values }) {
    let json = "";
    for (let index = 0; index < names.length; index++) {
      json += `${index > 0 ? "," : ""}["${names[index]}",${this.memory.json(values[index])}]`;
    }
    return `[${json}]`;
  }

  /** Notes where an error began, if this is the first frame that it ends. @param {Frame} frame @param {unknown} thrown */
  locate(frame, thrown) {
    if (this.origin && Object.is(this.origin.thrown, thrown)) return;
    this.moveWithinStatement(frame, ownLines(this.file, thrown)[0]);
    this.origin = { thrown, line: frame.line };
  }

  /** @param {Frame} frame @param {number | undefined} line */
  moveWithinStatement(frame, line) {
    const { statement } = frame;
    if (statement && line && line !== frame.line && line >= statement.line && line <= statement.lastLine) {
      this.moveTo(frame, line);
    }
  }

  /** @param {Frame} frame @param {number} line */
  moveTo(frame, line) {
    frame.line = line;
    this.log.entry(`{"event":"line","line":${line}}`);
  }

  /** @param {Frame} frame @param {string} text */
  print(frame, text) {
    if (this.log.printed === "" || !this.isShown) this.catchUp(frame);
    this.log.printed += text.includes("\r") ? text.replaceAll("\r\n", "\n") : text;
  }

  /** @param {Frame} frame @param {string} text */
  input(frame, text) {
    if (frame !== this.top) this.catchUp(frame);
    this.log.entry(`{"event":"input","text":${quote(text)}}`);
  }
}

exports.Recorder = Recorder;
