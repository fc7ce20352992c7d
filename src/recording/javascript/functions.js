// What the log says of a function, and the variables that each call of it starts with.
"use strict";

const { CHOICES, boundNames, declaredNames, functionName, isFunction, nodesIn } = require("./syntax.js");

/**
 * @typedef {import("acorn").AnyNode} Node
 * @typedef {object} FunctionSite
 * @property {string} name
 * @property {string} fields the others of its `function` entry, as JSON
 * @property {import("./variables.js").Declaration} declaration
 * @property {boolean} givesNothing
 * @property {boolean} isAsync
 * @property {boolean} isGenerator
 * @property {number} [id] its number in the log, once it is there
 */

/** @param {Node} node */
function hasOwnVariables(node) {
  return isFunction(node) || node.type === "StaticBlock";
}

/** @param {Node} node */
function hasOwnThis(node) {
  return node.type === "ClassBody" || (isFunction(node) && node.type !== "ArrowFunctionExpression");
}

/** Whether a parameter is one name for one argument. @param {Node} parameter */
function isPlain(parameter) {
  return (parameter.type === "AssignmentPattern" ? parameter.left : parameter).type === "Identifier";
}

/** The `var`s of a function's body. @param {Node[]} body */
function hoistedNames(body) {
  const nodes = body.filter((node) => !hasOwnVariables(node)).flatMap((node) => nodesIn(node, hasOwnVariables));
  const declarations = nodes.filter((node) => node.type === "VariableDeclaration");
  return [...new Set(declarations.filter(({ kind }) => kind === "var").flatMap(declaredNames))];
}

/**
 * @param {import("acorn").Function & Node} node @param {Node} parent @param {import("./edits.js").Edits} edits
 * @returns {FunctionSite}
 */
function describeFunction(node, parent, edits) {
  const name = functionName(node, parent) ?? "anonymous";
  const own = nodesIn(node.body, hasOwnThis);
  const isMethod = parent.type === "MethodDefinition";
  const isClassConstructor = isMethod && parent.kind === "constructor";
  const usesThis = node.type !== "ArrowFunctionExpression" && own.some(({ type }) => type === "ThisExpression");
  // Until `super` has been called, there is no `this`.
  const mayLackThis = isClassConstructor && (!usesThis || own.some(({ type }) => type === "Super"));
  const receiver = isMethod ? !parent.static && !mayLackThis : usesThis;
  const constructor = receiver && (isClassConstructor || (!isMethod && /^\p{Lu}/u.test(name)));

  const parameters = [...(receiver ? ["this"] : []), ...node.params.flatMap(boundNames)];
  const hoisted = hoistedNames([node.body]).filter((variable) => !parameters.includes(variable));
  const choice = nodesIn(node.body, isFunction).find(({ type }) => CHOICES.test(type));
  const fields = JSON.stringify({
    line: edits.lineAt(node.start),
    last_line: edits.lineAt(node.end),
    first_choice: choice && edits.lineAt(choice.start),
    receiver,
    constructor,
    generator: node.generator,
    named: node.params.filter((parameter) => !isPlain(parameter)).flatMap(boundNames),
  });
  return {
    name,
    fields: fields.slice(1, -1),
    declaration: { names: [...parameters, ...hoisted], slot: 0, hoisted: hoisted.length },
    isAsync: node.async,
    givesNothing: isClassConstructor,
    isGenerator: node.generator,
  };
}

module.exports = { describeFunction, hoistedNames };
