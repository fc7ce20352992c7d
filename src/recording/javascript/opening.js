// Prepares the file for an opening call that is not its own.
"use strict";

const { boundNames, isFunction, namesIn } = require("./syntax.js");

/** @typedef {import("acorn").AnyNode} Node */

const TALKS = ["console", "stdin", "stdout", "argv", "exit", "readFileSync", "createInterface", "prompt"];

/** The names that a statement defines as functions or classes. @param {Node} statement @returns {string[]} */
function defined(statement) {
  if (statement.type.startsWith("Export") && "declaration" in statement && statement.declaration) {
    return defined(statement.declaration);
  }
  if (statement.type === "FunctionDeclaration" || statement.type === "ClassDeclaration") {
    return boundNames(statement.id);
  }
  if (statement.type !== "VariableDeclaration") return [];
  return statement.declarations.filter(({ init }) => init && isFunction(init)).flatMap(boundNames);
}

/** The statements that would talk to the user, or make the file's own calls. @param {Node[]} statements @param {string} call */
function unwanted(statements, call) {
  const functions = statements.filter((statement) => statement.type !== "ClassDeclaration").flatMap(defined);
  const asked = functions.filter((name) => call.split(/[^\p{ID_Continue}$]+/u).includes(name));
  const avoided = new Set([...TALKS, ...asked]);
  for (let before = 0; before < avoided.size;) {
    before = avoided.size;
    for (const statement of statements.filter((statement) => mentions(statement, avoided))) {
      if (statement.type === "ClassDeclaration") continue;
      for (const name of [...defined(statement), ...boundNames(statement)]) avoided.add(name);
    }
  }
  return statements.filter(
    (statement) =>
      defined(statement).length === 0 && !/^(Import|Export)/.test(statement.type) && mentions(statement, avoided),
  );
}

/** @param {Node} statement @param {Set<string>} names */
function mentions(statement, names) {
  return namesIn(statement).some((name) => names.has(name));
}

/** Code that makes the call, and prints what it returns if that is a list, since it may be the moves.
 * @param {string} call @param {number} disks @param {Set<string>} taken the file's own names */
function codeFor(call, disks, taken) {
  const given = Object.entries({ N: disks, START: "A", GOAL: "C", SPARE: "B", A: "A", B: "B", C: "C" });
  const constants = given
    .filter(([name]) => !taken.has(name))
    .map(([name, value]) => `const ${name}=${JSON.stringify(value)};`);
  return `\n;{${constants.join("")}const $result=eval(${JSON.stringify(call)});
    if(Array.isArray($result)||$result?.next)for(const $item of $result)console.log($item);}`;
}

module.exports = { codeFor, unwanted };
