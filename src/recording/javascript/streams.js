// Notices what the program prints and reads.
"use strict";

const fs = require("node:fs");
const { format } = require("node:util");

const { writeSync } = fs;
const STANDARD_INPUT = new Set([0, "/dev/stdin", "/dev/fd/0"]);

class Streams {
  bytesPrinted = 0;
  lastComplaint = "";

  /** @param {import("./recorder.js").Recorder} recorder @param {string[]} input */
  constructor(recorder, input) {
    this.recorder = recorder;
    this.unread = [...input];
  }

  /** @param {boolean} mayIndent whether it can call `console.group` */
  watchOutput(mayIndent) {
    // Node sets its stream up when it is first asked for.
    const getStream = Object.getOwnPropertyDescriptor(process, "stdout")?.get;
    /** @type {unknown} */
    let stream;
    Object.defineProperty(process, "stdout", { get: () => (stream ??= this.watched(getStream?.call(process))) });

    // Until then, `console.log` writes the same text by itself, in a fraction of the time.
    const usualLog = console.log;
    console.log = (...given) => {
      if (stream || mayIndent) return usualLog(...given);
      const text = format(...given) + "\n";
      this.notePrint(text, writeSync(1, text));
    };
    before(console, "error", ([first]) => {
      if (typeof first === "string") this.lastComplaint = first;
    });
  }

  /** @param {unknown} stream */
  watched(stream) {
    const decoder = new (require("node:string_decoder").StringDecoder)();
    before(stream, "write", ([chunk]) => {
      if (typeof chunk === "string") this.notePrint(chunk, Buffer.byteLength(chunk));
      else if (chunk instanceof Uint8Array) this.notePrint(decoder.write(chunk), chunk.length);
    });
    return stream;
  }

  /** @param {string} text @param {number} bytes */
  notePrint(text, bytes) {
    this.bytesPrinted += bytes;
    this.recorder.safely(this.recorder.print, this.recorder.current(), text);
  }

  /** @param {boolean} asksQuestions then it gets a line at a time, as on a terminal, or `readline` would lose some */
  watchInput(asksQuestions) {
    for (const name of ["readFileSync", "readFile", "readSync", "read"]) {
      before(fs, name, (given) => {
        if (!STANDARD_INPUT.has(given[0])) return;
        const isOneLine = asksQuestions && name === "read" && this.unread.length > 0 && typeof given[3] === "number";
        if (isOneLine) given[3] = Math.min(given[3], Buffer.byteLength(this.unread[0]) + 1);
        for (const line of this.unread.splice(0, isOneLine ? 1 : Infinity)) {
          this.recorder.safely(this.recorder.input, this.recorder.current(), line);
        }
      });
    }
  }

  /** Whether it printed in some other way, such as through a process of its own. */
  hasMissedOutput() {
    const output = fs.fstatSync(1);
    return output.isFile() && output.size !== this.bytesPrinted;
  }
}

/** Has `notice` see the arguments of each call of a method. @param {any} owner @param {string} name @param {(given: any[]) => void} notice */
function before(owner, name, notice) {
  const method = owner[name];
  /** @this {unknown} @param {unknown[]} given */
  function watched(...given) {
    notice(given);
    return Reflect.apply(method, this, given);
  }
  owner[name] = Object.defineProperties(watched, Object.getOwnPropertyDescriptors(method));
}

exports.Streams = Streams;
