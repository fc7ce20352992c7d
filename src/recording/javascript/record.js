// Runs a JavaScript file as Node would, and writes the log of what it does (docs/log.md).
"use strict";

const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");
const { Edits } = require("./edits.js");
const { Log } = require("./log.js");
const { Recorder } = require("./recorder.js");
const { Rewriter, TOP } = require("./rewrite.js");
const { isStackFull, ownLines } = require("./stack_trace.js");
const { Streams } = require("./streams.js");
const { nameOf, nodesIn } = require("./syntax.js");
const { describeError, ownValue } = require("./values.js");

/** The tutor puts it beside this file. */
const ACORN = "./acorn.js";
/** @type {typeof import("acorn")} */
const acorn = require(ACORN);

const ONLY_IN_A_BROWSER = /^(window|document|prompt|alert|confirm) is not defined$/;

/**
 * @typedef {import("acorn").Program} Program
 * @typedef {object} Request
 * @property {string} file
 * @property {string} source
 * @property {string} log
 * @property {string[]} arguments
 * @property {string[]} input
 * @property {string | null} call
 * @property {number} disks
 * @property {number} max_events
 * @property {number} max_seconds
 */

/** @param {Request} request @param {(url: string) => void} importModule */
function record(request, importModule) {
  const file = fs.realpathSync(request.file);
  const log = new Log(request.log, request.max_events, request.max_seconds);
  const start = { event: "start", version: 1, language: "javascript", source: request.source, nothing: "undefined" };
  process.argv = [process.argv[0], path.resolve(request.file), ...request.arguments];
  let program;
  try {
    program = parse(request.source, file);
  } catch (error) {
    log.always(start);
    return refuse(/** @type {any} */ (error), request.source, log);
  }
  const nodes = nodesIn(program);
  const names = new Set(nodes.flatMap((node) => nameOf(node) ?? []));
  const hasOtherFiles = nodes.some(loadsAnotherFile);
  log.always({ ...start, takes_arguments: names.has("argv"), has_other_files: hasOtherFiles });
  // The log does not show how long those run.
  if (hasOtherFiles) log.optimise();

  const edits = new Edits(request.source);
  const rewriter = new Rewriter(edits);
  const isModule = program.sourceType === "module";
  let code = request.call ? withCall(program, rewriter, request, names) : rewritten(program, rewriter);
  if (syntaxError(code, isModule)) {
    log.stop({ event: "unrecorded", why: "code" });
    code = request.source;
  }
  const recorder = new Recorder(log, rewriter.sites, file);
  const streams = new Streams(recorder, request.input);
  Object.defineProperty(globalThis, TOP, { value: recorder.top });
  if (request.call) log.always({ event: "opening", call: request.call });
  streams.watchOutput(names.has("group") || names.has("groupCollapsed") || hasOtherFiles);
  streams.watchInput(names.has("question"));
  hideEdits(code, edits);
  watchEnding(recorder, streams);
  if (isModule) runModule(code, file, importModule);
  else runScript(code);
}

/** @param {string} source @param {string} file @returns {Program} */
function parse(source, file) {
  if (isNamedAsModule(file)) return parseAs(source, true);
  try {
    return parseAs(source, false);
  } catch (asScript) {
    try {
      return parseAs(source, true);
    } catch (asModule) {
      // The reading that got further is the one that was meant.
      throw Object(asModule).pos > Object(asScript).pos ? asModule : asScript;
    }
  }
}

/** @param {string} source @param {boolean} isModule */
function parseAs(source, isModule) {
  const sourceType = isModule ? "module" : "commonjs";
  return acorn.parse(source, { ecmaVersion: "latest", sourceType, preserveParens: true });
}

/** @param {string} file */
function isNamedAsModule(file) {
  if (!/\.js$/i.test(file)) return /\.mjs$/i.test(file);
  for (let inner = file; inner !== path.dirname(inner); inner = path.dirname(inner)) {
    const settings = path.join(path.dirname(inner), "package.json");
    if (fs.existsSync(settings)) return /"type"\s*:\s*"module"/.test(fs.readFileSync(settings, "utf8"));
  }
  return false;
}

/** Undefined for code that has none. @param {string} code @param {boolean} isModule @returns {string | undefined} */
function syntaxError(code, isModule) {
  try {
    if (isModule) parseAs(code, true);
    else vm.compileFunction(code);
    return undefined;
  } catch (error) {
    return Object(error).message;
  }
}

/** For a file that acorn cannot read. @param {{message: string, pos?: number}} error @param {string} source @param {Log} log */
function refuse(error, source, log) {
  const nodeSaid = syntaxError(source, false);
  if (nodeSaid === undefined) {
    log.stop({ event: "unrecorded", why: "code" });
    return runScript(source);
  }
  const line = new Edits(source).lineAt(Math.min(error.pos ?? 0, source.trimEnd().length));
  // Node's own words are clearer, but it has read the file as a script.
  const message = /\b(import|export|await)\b/.test(source) ? error.message.replace(/ \(\d+:\d+\)$/, "") : nodeSaid;
  log.always({ event: "end", how: "invalid", error: "SyntaxError", message, line });
}

/** @param {import("acorn").AnyNode} node */
function loadsAnotherFile(node) {
  const isRequire = node.type === "CallExpression" && nameOf(node.callee) === "require";
  const name = isRequire ? node.arguments[0] : "source" in node ? node.source : undefined;
  return name?.type === "Literal" && /^[./]/.test(String(name.value));
}

/** @param {Program} program @param {Rewriter} rewriter */
function rewritten(program, rewriter, statements = program.body) {
  rewriter.program(program, statements);
  return `${rewriter.edits.apply()}\n;${TOP}.ends();`;
}

/** @param {Program} program @param {Rewriter} rewriter @param {Request} request @param {Set<string>} names */
function withCall(program, rewriter, request, names) {
  const { codeFor, unwanted } = require("./opening.js");
  const call = request.call ?? "";
  const leftOut = new Set(unwanted(program.body, call));
  for (const statement of leftOut) {
    rewriter.edits.insert(statement.start, ";if(false){");
    rewriter.edits.insert(statement.end, "}");
  }
  const kept = program.body.filter((statement) => !leftOut.has(statement));
  return `${rewritten(program, rewriter, kept)}${codeFor(call, request.disks, names)}`;
}

/** A function that is turned into text gives its own source. @param {string} code @param {Edits} edits */
function hideEdits(code, edits) {
  const { toString } = Function.prototype;
  Function.prototype.toString = function () {
    const text = toString.call(this);
    const start = text.includes(TOP) ? code.indexOf(text) : -1;
    return start < 0 ? text : edits.textOf({ start: edits.original(start), end: edits.original(start + text.length) });
  };
}

/** @param {Recorder} recorder @param {Streams} streams */
function watchEnding(recorder, streams) {
  const { log } = recorder;
  /** @type {object | undefined} */
  let failure;
  process.on("uncaughtExceptionMonitor", (thrown) => {
    if (process.listenerCount("uncaughtException") === 0) failure = endingOf(thrown, recorder);
  });
  const emit = process.emit.bind(process);
  // The program's own listeners may print as it exits, so the log ends after them all.
  /** @type {any} */ (process).emit = (/** @type {any} */ event, /** @type {any[]} */ ...given) => {
    const wasHeard = emit(event, ...given);
    if (event !== "exit") return wasHeard;
    if (recorder.isShown) recorder.safely(recorder.catchUp, recorder.current(), undefined);
    log.writePrinted();
    if (recorder.hasFailed) log.always({ event: "unrecorded", why: "code" });
    if (log.isOpen && streams.hasMissedOutput()) log.stop({ event: "unrecorded", why: "output" });
    const status = Number(process.exitCode ?? given[0]);
    const finished = { how: "finished", status, message: status === 0 ? "" : streams.lastComplaint };
    log.always({ event: "end", ...(failure ?? finished) });
    return wasHeard;
  };
}

/** The fields of the `end` entry. @param {unknown} thrown @param {Recorder} recorder */
function endingOf(thrown, recorder) {
  const { error, message } = describeError(thrown);
  recorder.safely(recorder.locate, recorder.top, thrown);
  const line = recorder.log.isOpen ? recorder.origin?.line : ownLines(recorder.file, thrown)[0];
  const lacksModule = error === "Error" && /MODULE_NOT_FOUND$/.test(String(ownValue(Object(thrown), "code")));
  let how = "error";
  if (isStackFull(thrown)) how = "stack-full";
  else if (lacksModule || ONLY_IN_A_BROWSER.test(message)) how = "lacking";
  else if (error === "ReferenceError") how = "invalid";
  return { how, error, message, line };
}

/** @param {string} code @param {string} file @param {(url: string) => void} importModule */
function runModule(code, file, importModule) {
  const url = pathToFileURL(file).href;
  Module.syncBuiltinESMExports();
  Module.register(pathToFileURL(path.join(__dirname, "hooks.mjs")), { data: { url, source: code } });
  importModule(url);
}

/** @param {string} code */
function runScript(code) {
  const modules = /** @type {any} */ (Module.prototype);
  const compile = modules._compile;
  modules._compile = function (/** @type {string} */ _, /** @type {string} */ name) {
    modules._compile = compile;
    return compile.call(this, code, name);
  };
  Module.runMain();
}

module.exports = { record };
