// Looks at the program's values without running the program's code: no getter, no proxy and no `toString`.
"use strict";

const { types } = require("node:util");
const { quote } = require("./log.js");

const MAX_ITEMS = 1000;
const MAX_TEXT = 1000;
const MAX_BRIEF = 60;

const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const typedLength = getOwnPropertyDescriptor(getPrototypeOf(Uint8Array.prototype), "length")?.get;

/**
 * How to read one kind of data. `read` gives its keys, if it has any, and then its items.
 * @typedef {{length: number, parts: unknown[]}} Contents
 * @typedef {{kind: string, open: string, close: string, key?: (key: string) => string, read: (data: any) => Contents}} Shape
 * @typedef {Record<string, (object: object) => unknown>} PrivateFields
 */

/** Stands for a property that only its getter could tell. */
const GETTER = Symbol("getter");

/** @type {WeakMap<object, PrivateFields>} By the prototype of their class. */
const privateFields = new WeakMap();

/** @param {object} data @param {Set<string>} ownClasses @returns {Shape | undefined} */
function shapeOf(data, ownClasses) {
  if (types.isProxy(data) || types.isNativeError(data) || types.isModuleNamespaceObject(data)) return undefined;
  if (Array.isArray(data) || types.isTypedArray(data)) return { kind: "list", open: "[", close: "]", read: readArray };
  if (types.isMap(data)) return { kind: "map", open: "Map {", close: "}", read: readMap };
  if (types.isSet(data)) return { kind: "set", open: "Set {", close: "}", read: readSet };
  const prototype = getPrototypeOf(data);
  if (prototype === null || prototype === Object.prototype) {
    return { kind: "map", open: "{", close: "}", key: bareKey, read: readFields };
  }
  const open = className(data);
  return ownClasses.has(open) ? { kind: "object", open, close: "", read: readFields } : undefined;
}

/** @param {unknown[]} array @returns {Contents} */
function readArray(array) {
  const length = Array.isArray(array) ? array.length : typedLength?.call(array);
  const parts = [];
  for (let index = 0; index < length && index < MAX_ITEMS; index++) parts.push(array[index]);
  return { length, parts };
}

/** @param {Map<unknown, unknown>} map @returns {Contents} */
function readMap(map) {
  const parts = [...firstOf(Map.prototype.keys.call(map)), ...firstOf(Map.prototype.values.call(map))];
  return { length: Reflect.get(Map.prototype, "size", map), parts };
}

/** @param {Set<unknown>} set @returns {Contents} */
function readSet(set) {
  return { length: Reflect.get(Set.prototype, "size", set), parts: firstOf(Set.prototype.values.call(set)) };
}

/** @param {Iterable<unknown>} items */
function firstOf(items) {
  const first = [];
  for (const item of items) {
    if (first.push(item) === MAX_ITEMS) break;
  }
  return first;
}

/** @param {object} object @returns {Contents} */
function readFields(object) {
  const all = keys(object);
  const names = all.slice(0, MAX_ITEMS);
  const leftOut = all.length - names.length;
  const items = names.map((name) => ownValue(object, name));
  for (const prototype of prototypesOf(object)) {
    for (const [name, read] of Object.entries(privateFields.get(prototype) ?? {})) {
      try {
        items.push(read(object));
        names.push(name);
      } catch {
        // The object does not have this field yet.
      }
    }
  }
  return { length: names.length + leftOut, parts: [...names, ...items] };
}

/** @param {object} object */
function prototypesOf(object) {
  const all = [];
  for (let next = getPrototypeOf(object); next && !types.isProxy(next); next = getPrototypeOf(next)) all.push(next);
  return all;
}

/** @param {object} object @param {string} name @returns {unknown} */
function ownValue(object, name) {
  const property = getOwnPropertyDescriptor(object, name);
  return property && !("value" in property) ? GETTER : property?.value;
}

/** @param {object} object @returns {string} */
function className(object) {
  if (types.isProxy(object)) return "Proxy";
  if (types.isGeneratorObject(object)) return "Generator";
  for (const prototype of prototypesOf(object)) {
    const maker = ownValue(prototype, "constructor");
    if (typeof maker === "function") return functionName(maker);
  }
  return "Object";
}

/** @param {object} code */
function functionName(code) {
  const name = types.isProxy(code) ? "" : ownValue(code, "name");
  return typeof name === "string" && name !== "" ? name : "anonymous";
}

/** A key as an object literal has it. @param {string} key */
function bareKey(key) {
  return /^[\p{ID_Continue}$]+$/u.test(key) ? `{"shown":${quote(key)}}` : quote(key);
}

/** A value that has no parts, as the log writes it. @param {unknown} value @returns {string} */
function simple(value) {
  if (Number.isSafeInteger(value) && !Object.is(value, -0)) return `${value}`;
  if (typeof value === "string" && value.length <= MAX_TEXT) return quote(value);
  if (typeof value === "boolean") return `{"truth":${value},"shown":"${value}"}`;
  if (value === undefined || value === null) return `{"nothing":"${value}"}`;
  return `{"shown":${quote(shortened(label(value)))}}`;
}

/** @param {unknown} value @returns {string} */
function label(value) {
  if (value === GETTER) return "[Getter]";
  if (typeof value === "function") return functionName(value);
  if (typeof value === "object" && value !== null) return `<${className(value)}>`;
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object.is(value, -0) ? "-0" : String(value);
}

/** @param {string} text */
function shortened(text) {
  return text.length <= MAX_TEXT ? text : `${text.slice(0, MAX_TEXT)}… (${text.length} characters)`;
}

/** Its text, if it is plain and short enough to stand in an expression. @param {unknown} value */
function brief(value) {
  if (Object(value) === value || (typeof value === "string" && value.length > MAX_BRIEF)) return undefined;
  return label(value);
}

/** One that has come from another thread only inherits from `Error`. @param {unknown} value @returns {value is object} */
function isError(value) {
  if (typeof value !== "object" || value === null || types.isProxy(value)) return false;
  return types.isNativeError(value) || prototypesOf(value).includes(Error.prototype);
}

/** The `error` and `message` of an entry. Any value can be thrown. @param {unknown} thrown */
function describeError(thrown) {
  if (!isError(thrown)) return { error: "Uncaught", message: shortened(label(thrown)) };
  const message = ownValue(thrown, "message");
  const text = typeof message === "string" ? message.split("\nRequire stack:")[0] : "";
  // V8 quotes the code that failed, and there that is the tracer's.
  const own = text.replace(/\$hanoi\d*\.\w+(\(\.\.\.\))?( is not a function or its return value)?/g, "the value");
  return { error: className(thrown), message: shortened(own) };
}

module.exports = { brief, describeError, ownValue, privateFields, shapeOf, simple };
