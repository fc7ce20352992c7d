// What Node's own stack and errors tell.
"use strict";

const { pathToFileURL } = require("node:url");
const { types } = require("node:util");
const { ownValue } = require("./values.js");

/**
 * The lines of this file that are in an error's stack trace, or else in the present stack. Innermost first.
 * @param {string} file @param {unknown} [error]
 */
function ownLines(file, error = new Error()) {
  const trace = types.isNativeError(error) ? error.stack : undefined;
  const names = [`${file}:`, `${pathToFileURL(file)}:`];
  const lines = [];
  for (const frame of typeof trace === "string" ? trace.split("\n") : []) {
    const place = /:(\d+):\d+\)?$/.exec(frame);
    if (place && names.some((name) => frame.includes(name))) lines.push(Number(place[1]));
  }
  return lines;
}

/** @param {unknown} thrown */
function isStackFull(thrown) {
  return types.isNativeError(thrown) && ownValue(thrown, "message") === "Maximum call stack size exceeded";
}

module.exports = { isStackFull, ownLines };
