// A source text, and what is inserted into it. No insertion has a line end, so every line keeps its number.
"use strict";

/** @typedef {{start: number, end: number}} Range */

class Edits {
  /** @type {{at: number, text: string}[]} */
  insertions = [];

  /** @param {string} source */
  constructor(source) {
    this.source = source;
    this.lineEnds = [...source.matchAll(/\n/g)].map((found) => found.index);
  }

  /** Texts at one place keep the order in which they were given. @param {number} at @param {string} text */
  insert(at, text) {
    this.insertions.push({ at, text });
  }

  /** @param {Range} range */
  textOf({ start, end }) {
    return this.source.slice(start, end);
  }

  /** @param {number} offset */
  lineAt(offset) {
    let [low, high] = [0, this.lineEnds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.lineEnds[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }

  apply() {
    this.insertions.sort((one, other) => one.at - other.at);
    let [edited, done] = ["", 0];
    for (const { at, text } of this.insertions) {
      edited += this.source.slice(done, at) + text;
      done = at;
    }
    return edited + this.source.slice(done);
  }

  /** Where a place in the edited text was in the source. @param {number} offset */
  original(offset) {
    let added = 0;
    for (const { at, text } of this.insertions) {
      if (offset <= at + added + text.length) return Math.min(at, offset - added);
      added += text.length;
    }
    return offset - added;
  }
}

exports.Edits = Edits;
