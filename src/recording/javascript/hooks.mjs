// Hands Node the rewritten text of an ES module, in place of its file.

/** @type {{url: string, source: string}} */
let program;

/** @param {typeof program} given */
export function initialize(given) {
  program = given;
}

/** @type {import("node:module").LoadHook} */
export function load(url, context, next) {
  return url === program.url ? { format: "module", source: program.source, shortCircuit: true } : next(url, context);
}
