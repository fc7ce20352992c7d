// What the source says about its functions, conditions and calls, before it runs.
"use strict";

/** @typedef {import("acorn").AnyNode} Node */

const FUNCTIONS = new Set(["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"]);
const CHOICES = /^(If|Switch|Try|While|DoWhile|For|ForIn|ForOf)Statement$|^(Conditional|Logical|Chain)Expression$/;
const TEXT_OR_COMMENT = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\/\/.*|\/\*[^]*?\*\//g;

/** @param {Node} node @returns {node is import("acorn").Function & Node} */
function isFunction(node) {
  return FUNCTIONS.has(node.type);
}

/** @param {Node} node @returns {Node[]} */
function childrenOf(node) {
  const children = [];
  for (const field of Object.values(node)) {
    if (Array.isArray(field)) {
      for (const item of field) if (item) children.push(item);
    } else if (typeof field?.type === "string") {
      children.push(field);
    }
  }
  return children;
}

/** A node and all inside it, in order. @param {Node} node @param {(inner: Node) => boolean} [skips] */
function nodesIn(node, skips, found = /** @type {Node[]} */ ([])) {
  found.push(node);
  for (const child of childrenOf(node)) {
    if (!skips?.(child)) nodesIn(child, skips, found);
  }
  return found;
}

/** @param {Node} node @returns {Node} */
function bare(node) {
  return node.type === "ParenthesizedExpression" ? bare(node.expression) : node;
}

/** The `f` of `f` or of `thing.f`. @param {Node | null | undefined} node @returns {string | undefined} */
function nameOf(node) {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "PrivateIdentifier") return `#${node.name}`;
  return node?.type === "MemberExpression" && !node.computed ? nameOf(node.property) : undefined;
}

/** @param {Node} node */
function namesIn(node) {
  return nodesIn(node).flatMap((inner) => (inner.type === "MemberExpression" ? [] : (nameOf(inner) ?? [])));
}

/** The variables that a parameter or a declaration makes. @param {Node | null | undefined} node @returns {string[]} */
function boundNames(node) {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclarator":
      return boundNames(node.id);
    case "AssignmentPattern":
      return boundNames(node.left);
    case "Property":
      return boundNames(node.value);
    case "VariableDeclaration":
    case "ArrayPattern":
    case "ObjectPattern":
    case "RestElement":
      return childrenOf(node).flatMap(boundNames);
    default:
      return [];
  }
}

/** Its variables, without those that only name a module. @param {import("acorn").VariableDeclaration} declaration */
function declaredNames({ declarations }) {
  return declarations
    .filter(({ init }) => !(init?.type === "CallExpression" && nameOf(init.callee) === "require"))
    .flatMap(boundNames);
}

/** The variables that any code assigns to. Undefined if there is no telling. @param {Node} program */
function assignedNames(program) {
  const names = new Set();
  for (const node of nodesIn(program)) {
    if (node.type === "Identifier" && (node.name === "eval" || node.name === "arguments")) return undefined;
    const assigns = /^(AssignmentExpression|ForInStatement|ForOfStatement)$/.test(node.type) && "left" in node;
    const target = assigns ? node.left : node.type === "UpdateExpression" ? node.argument : undefined;
    const redeclared = node.type === "VariableDeclaration" && node.kind === "var" ? boundNames(node) : [];
    for (const name of target ? boundNames(bare(target)) : redeclared) names.add(name);
  }
  return names;
}

/** The name that a function is known by. @param {import("acorn").Function} code @param {Node} parent */
function functionName(code, parent) {
  if (code.id) return code.id.name;
  if (parent.type === "VariableDeclarator") return nameOf(parent.id);
  if (parent.type === "AssignmentExpression" || parent.type === "AssignmentPattern") return nameOf(parent.left);
  return "key" in parent && "computed" in parent && !parent.computed ? nameOf(parent.key) : undefined;
}

/** A call that is a whole statement, unless its name is used there twice. @param {Node} statement */
function loneCall(statement) {
  if (statement.type !== "ExpressionStatement") return undefined;
  const { expression } = statement;
  const call = expression.type === "AwaitExpression" ? expression.argument : expression;
  const name = call.type === "CallExpression" ? nameOf(call.callee) : undefined;
  if (!name || namesIn(statement).filter((other) => other === name).length > 1) return undefined;
  return { name, isAwaited: call !== expression };
}

/** Where the part of a statement ends that runs before any statement inside it. @param {Node} node */
function endOfHead(node) {
  const inner = childrenOf(node).filter((child) => /Statement$|^SwitchCase$/.test(child.type));
  return Math.min(node.end, ...inner.map((child) => child.start));
}

/** The variables in a condition. @param {Node} node @returns {string[]} */
function variablesIn(node) {
  if (node.type === "Identifier") return node.name === "undefined" ? [] : [node.name];
  if (node.type === "MemberExpression" && !node.computed) return variablesIn(node.object);
  if (node.type === "CallExpression" && node.callee.type === "Identifier") return node.arguments.flatMap(variablesIn);
  return isFunction(node) ? [] : childrenOf(node).flatMap(variablesIn);
}

/** The 1 of `n <= 1`. @param {Node} test */
function comparedNumber(test) {
  if (test.type !== "BinaryExpression" || !/^([!=]==?|[<>]=?)$/.test(test.operator)) return undefined;
  if (test.left.type === "Identifier") return wholeNumber(test.right);
  return test.right.type === "Identifier" ? wholeNumber(test.left) : undefined;
}

/** @param {Node} node @returns {number | undefined} */
function wholeNumber(node) {
  if (node.type === "UnaryExpression" && node.operator === "-") {
    const number = wholeNumber(node.argument);
    return number && -number;
  }
  return node.type === "Literal" && Number.isSafeInteger(node.value) ? Number(node.value) : undefined;
}

/** The parts of a returned expression that its working shows as values. @param {Node} node @returns {Node[]} */
function piecesOf(node) {
  if (node.type === "Literal" || node.type === "PrivateIdentifier") return [];
  const isOperation =
    /^(Binary|Logical|Parenthesized)Expression$/.test(node.type) ||
    (node.type === "UnaryExpression" && "-+!~".includes(node.operator));
  if (isOperation) return childrenOf(node).flatMap(piecesOf);
  const isExtreme =
    node.type === "CallExpression" &&
    /^Math,(max|min)$/.test(namesIn(node.callee).join()) &&
    node.arguments.every((argument) => argument.type !== "SpreadElement");
  return isExtreme ? node.arguments.flatMap(piecesOf) : [node];
}

/** @param {string} code */
function onOneLine(code) {
  return code.includes("\n") ? code.replace(TEXT_OR_COMMENT, "$1").replace(/\s*\n\s*/g, " ") : code;
}

module.exports = {
  CHOICES,
  assignedNames,
  bare,
  boundNames,
  childrenOf,
  comparedNumber,
  declaredNames,
  endOfHead,
  functionName,
  isFunction,
  loneCall,
  nameOf,
  namesIn,
  nodesIn,
  onOneLine,
  piecesOf,
  variablesIn,
};
