// Keeps the log's picture of the data true, with a bounded amount of work.
//
// At each step, all the data that a variable leads to is compared with what the log last said of it.
"use strict";

const { quote } = require("./log.js");
const { shapeOf, simple } = require("./values.js");

// Work is counted in looks at one item. Data has a cost of its own, and writing costs more than looking.
const DATA_COST = 30;
const WRITING_COST = 25;
// How much is looked at in one step: much at first, and little once the run has cost AMPLE_WORK.
const MAX_FOLLOWED = 10_000;
const MAX_FOLLOWED_LATER = 800;
const AMPLE_WORK = 20_000_000;
// Data that keeps changing would fill the log. It is dropped once this many items of it were written.
const MAX_WRITTEN = 200_000;

class Data {
  /** @type {import("./values.js").Contents | undefined} What the log says that it holds. */
  contents;
  isDropped = false;
  written = 0;
  lastStep = 0;

  /** @param {number} id @param {object} value @param {import("./values.js").Shape} shape */
  constructor(id, value, shape) {
    this.id = id;
    this.value = value;
    this.shape = shape;
  }
}

class Memory {
  /** @type {WeakMap<object, Data>} */
  known = new WeakMap();
  /** @type {Data[]} */
  followed = [];
  count = 0;
  step = 0;
  work = 0;
  room = 0;

  /** @param {import("./log.js").Log} log @param {Set<string>} ownClasses */
  constructor(log, ownClasses) {
    this.log = log;
    this.ownClasses = ownClasses;
  }

  /** A value as JSON. `update` must be given it before its entry is written. @param {unknown} value */
  json(value) {
    if (typeof value !== "object" || value === null) return simple(value);
    let data = this.known.get(value);
    if (data === undefined) {
      const shape = shapeOf(value, this.ownClasses);
      if (shape === undefined) return simple(value);
      data = new Data(this.count++, value, shape);
      this.known.set(value, data);
    }
    return `{"data":${data.id}}`;
  }

  /**
   * Writes what is new or changed.
   * @param {unknown[]} inUse what the code that is running holds
   * @param {{variables: {values: unknown[]}}[]} waiting the frames on the stack
   */
  update(inUse, waiting) {
    let unreached = this.followed;
    this.followed = [];
    this.step += 1;
    this.room = this.work < AMPLE_WORK ? MAX_FOLLOWED : MAX_FOLLOWED_LATER;
    this.follow(inUse);
    let depth = waiting.length;
    let next = 0;
    for (; depth > 0 && this.room > 0; depth--) {
      while (next < unreached.length && unreached[next].lastStep === this.step) next++;
      if (next === unreached.length) return;
      this.spend(1);
      this.follow(waiting[depth - 1].variables.values);
    }
    // What no frame leads to is not shown, so nothing need be said of it.
    unreached = depth === 0 ? [] : unreached.filter((data) => data.lastStep !== this.step);
    for (const data of unreached) this.drop(data);
  }

  /** @param {unknown[]} values */
  follow(values) {
    const lists = [values];
    for (const list of lists) {
      for (const value of list) {
        const data = typeof value === "object" && value !== null ? this.known.get(value) : undefined;
        if (data === undefined || data.lastStep === this.step) continue;
        data.lastStep = this.step;
        this.compare(data);
        if (data.contents) lists.push(data.contents.parts);
      }
    }
  }

  /** @param {Data} data */
  compare(data) {
    const isGivenUp = data.written > MAX_WRITTEN || (data.isDropped && this.work > AMPLE_WORK);
    if (isGivenUp || this.room <= 0) return this.drop(data);
    const now = data.shape.read(data.value);
    if (now.parts.length > this.room) return this.drop(data);
    this.spend(DATA_COST + now.parts.length);
    this.followed.push(data);
    const before = data.contents;
    if (before?.length === now.length && now.parts.every((part, index) => Object.is(part, before.parts[index]))) return;

    data.contents = now;
    data.isDropped = false;
    data.written += now.parts.length;
    this.work += (DATA_COST + now.parts.length) * WRITING_COST;
    const { kind, key } = data.shape;
    const keyCount = kind === "map" || kind === "object" ? now.parts.length / 2 : 0;
    const keys = now.parts.slice(0, keyCount).map((name) => (key ? key(String(name)) : this.json(name)));
    const items = now.parts.slice(keyCount).map((item) => this.json(item));
    this.write(data, `"keys":[${keys}],"items":[${items}],"length":${now.length}`);
  }

  /** @param {Data} data */
  drop(data) {
    if (data.isDropped) return;
    data.isDropped = true;
    data.contents = undefined;
    this.work += DATA_COST * WRITING_COST;
    this.write(data, `"items":[],"followed":false`);
  }

  /** @param {number} cost */
  spend(cost) {
    this.room -= cost;
    this.work += cost;
  }

  /** @param {Data} data @param {string} fields */
  write({ id, shape }, fields) {
    const brackets = `"open":${quote(shape.open)},"close":"${shape.close}"`;
    this.log.entry(`{"event":"data","id":${id},"kind":"${shape.kind}",${brackets},${fields}}`);
  }
}

exports.Memory = Memory;
