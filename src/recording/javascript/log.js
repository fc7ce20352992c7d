// Writes the entries of the log, and cuts it when it is full.
"use strict";

const { openSync, writeSync } = require("node:fs");

const ENTRIES_PER_EVENT = 10;
const MAX_BYTES = 100_000_000;
const MAX_UNSAVED = 1 << 15;
/** In a run with a shorter log, V8's optimiser costs more than the whole recording. */
const BYTES_OF_A_LONG_RUN = 1_000_000;

// The program may replace any of these.
const { stringify } = JSON;
const { now } = Date;
const later = setImmediate;

class Log {
  isOpen = true;
  unsaved = "";
  /** Text that was printed since the last entry. More may join it. */
  printed = "";
  willSave = false;
  isOptimised = false;
  bytesLeft = MAX_BYTES;

  /** @param {string} path @param {number} maxEvents @param {number} maxSeconds */
  constructor(path, maxEvents, maxSeconds) {
    this.file = openSync(path, "w");
    this.eventsLeft = maxEvents;
    this.entriesLeft = maxEvents * ENTRIES_PER_EVENT;
    this.deadline = now() + maxSeconds * 1000;
  }

  /** An entry that a trace has a row for. @param {string} json */
  event(json) {
    this.eventsLeft -= 1;
    this.entry(json);
  }

  /** @param {string} json */
  entry(json) {
    if (this.printed !== "") this.writePrinted();
    this.entriesLeft -= 1;
    if (this.eventsLeft < 0 || this.entriesLeft < 0) this.stop({ event: "cut" });
    if (!this.isOpen) return;
    this.unsaved += json + "\n";
    if (this.unsaved.length > MAX_UNSAVED) {
      this.save();
      if (this.bytesLeft < 0 || now() > this.deadline) this.stop({ event: "cut" });
    } else if (!this.willSave) {
      // The program may be about to wait until it is killed.
      this.willSave = true;
      later(() => {
        this.willSave = false;
        this.save();
      });
    }
  }

  writePrinted() {
    if (this.printed === "") return;
    const text = this.printed;
    this.printed = "";
    this.event(`{"event":"print","text":${quote(text)}}`);
  }

  /** Ends the recording, while the program goes on. @param {object} why */
  stop(why) {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.always(why);
    this.optimise();
  }

  /** Writes an entry even if the log is full. @param {object} fields */
  always(fields) {
    this.unsaved += stringify(fields, (_, value) => (typeof value === "string" ? whole(value) : value)) + "\n";
    this.save();
  }

  save() {
    this.bytesLeft -= writeSync(this.file, this.unsaved);
    this.unsaved = "";
    if (MAX_BYTES - this.bytesLeft > BYTES_OF_A_LONG_RUN) this.optimise();
  }

  optimise() {
    if (!this.isOptimised) require("node:v8").setFlagsFromString("--opt");
    this.isOptimised = true;
  }
}

/** UTF-8 cannot hold half of a surrogate pair. @param {string} text */
function whole(text) {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

/** A text as JSON. @param {string} text */
function quote(text) {
  const json = stringify(text);
  return json.includes("\\ud") ? stringify(whole(text)) : json;
}

exports.Log = Log;
exports.quote = quote;
