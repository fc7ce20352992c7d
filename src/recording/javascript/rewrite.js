// Inserts calls of a `Frame` into the program, so that it tells what it does.
//
// `function f(n) { if (n) return 1; }` becomes, in short:
//   function f(n) { const frame = outer.enter(0, () => [n]); try {
//     frame.at(0); if (n) { frame.test(0, true); return frame.result(1); } else { frame.test(0, false); }
//   } catch (error) { throw frame.raise(error); } finally { frame.leave(); } }
// Each number is that of a site: a record of what the source says at that place.
"use strict";

const { describeFunction, hoistedNames } = require("./functions.js");
const syntax = require("./syntax.js");

const { bare, childrenOf, isFunction } = syntax;

/**
 * @typedef {import("acorn").AnyNode} Node
 * @typedef {import("./variables.js").Declaration} Declaration
 * @typedef {import("./functions.js").FunctionSite} FunctionSite
 * @typedef {object} StatementSite
 * @property {number} line
 * @property {number} lastLine that of its head, if it has other statements inside it
 * @property {number} slots how many declarations are in scope
 * @property {boolean} isLoop
 * @property {boolean} isReturn
 * @property {{name: string, isAwaited: boolean}} [loneCall]
 */

/** The global name of the top level's frame. That of a function's frame has its depth in the source after it. */
const TOP = "$hanoi";
const DOES_NOTHING = /^(FunctionDeclaration|ImportDeclaration|EmptyStatement|BlockStatement|Export.*)$/;

class Sites {
  /** @type {FunctionSite[]} */
  functions = [];
  /** @type {StatementSite[]} */
  statements = [];
  /** @type {Declaration[]} */
  declarations = [];
  /** @type {string[][]} The `test` entries of each `if`: for true, and for false. */
  tests = [];
  /** @type {string[][]} */
  workings = [];
  /** @type {Set<string>} The classes whose objects are shown with their fields. */
  classes = new Set();
}

class Rewriter {
  sites = new Sites();
  /** The function that is being rewritten. `slots` counts its declarations that are in scope. */
  inside = { frame: TOP, depth: 0, slots: 1, isAsync: false };
  /** @type {Map<Node, string>} How each piece of a returned expression is announced. */
  pieces = new Map();

  /** @param {import("./edits.js").Edits} edits */
  constructor(edits) {
    this.edits = edits;
  }

  /** @param {import("acorn").Program} program @param {Node[]} statements those that are to run */
  program(program, statements) {
    const first = statements.find((statement) => !("directive" in statement));
    const names = hoistedNames(statements);
    if (first) this.edits.insert(first.start, ";" + this.declaration({ names, slot: 0, hoisted: names.length }));
    this.statements(statements, program);
    const assigned = syntax.assignedNames(program);
    for (const declaration of [...this.sites.declarations, ...this.sites.functions.map((site) => site.declaration)]) {
      declaration.canChange =
        declaration.hoisted > 0 || !assigned || declaration.names.some((name) => assigned.has(name));
    }
  }

  /** @param {Node} node @param {Node} parent */
  visit(node, parent) {
    const piece = this.pieces.get(node);
    if (piece) this.edits.insert(node.start, piece);
    const { slots } = this.inside;
    this.rewrite(node, parent);
    this.inside.slots = slots;
    if (piece) this.edits.insert(node.end, "))");
  }

  /** @param {Node} node @param {Node} parent @returns {void} */
  rewrite(node, parent) {
    if (isFunction(node)) return this.function(node, parent);
    switch (node.type) {
      case "BlockStatement":
        return this.statements(node.body, node);
      case "SwitchStatement":
        this.visit(node.discriminant, node);
        return node.cases.forEach((branch) => this.statements(branch.consequent, branch));
      case "CatchClause":
        return this.body(node.body, node, this.declare(syntax.boundNames(node.param)));
      case "IfStatement":
        return this.choice(node);
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
        return this.loop(node);
      case "ReturnStatement":
        if (node.argument) return this.result(node.argument, node);
        return this.edits.insert(node.start, `${this.inside.frame}.result();`);
      case "AwaitExpression":
      case "YieldExpression":
        return this.departure(node);
      case "ClassBody":
        return this.classBody(node, parent);
      case "StaticBlock":
        return;
      case "NewExpression":
        this.noteClass(syntax.nameOf(node.callee));
    }
    for (const child of childrenOf(node)) this.visit(child, node);
  }

  /** @param {Node} node @param {Node} parent @param {string} before @param {string} after */
  surround(node, parent, before, after) {
    this.edits.insert(node.start, before);
    this.visit(node, parent);
    this.edits.insert(node.end, after);
  }

  /** @param {Node[]} statements @param {Node} parent */
  statements(statements, parent) {
    for (const statement of statements.filter((statement) => !("directive" in statement))) {
      const own = statement.type === "ExportNamedDeclaration" ? (statement.declaration ?? statement) : statement;
      if (!DOES_NOTHING.test(own.type)) this.edits.insert(statement.start, this.marker(own, false) + ";");
      this.visit(statement, parent);
      if (own.type === "VariableDeclaration" && own.kind !== "var") {
        this.edits.insert(statement.end, ";" + this.declare(syntax.declaredNames(own)));
      }
    }
  }

  /** A branch or a loop's body, which may lack its braces. @param {Node} body @param {Node} parent @param {string} first */
  body(body, parent, first, last = "") {
    this.edits.insert(body.start, `{${first}`);
    this.statements([body], parent);
    this.edits.insert(body.end, `${last}}`);
  }

  /** @param {Node} node @param {boolean} isLoop */
  marker(node, isLoop) {
    const site = this.sites.statements.push({
      line: this.edits.lineAt(node.start),
      lastLine: this.edits.lineAt(syntax.endOfHead(node)),
      slots: this.inside.slots,
      isLoop,
      isReturn: node.type === "ReturnStatement",
      loneCall: syntax.loneCall(node),
    });
    return `${this.inside.frame}.at(${site - 1})`;
  }

  /** @param {string[]} names */
  declare(names) {
    return names.length > 0 ? this.declaration({ names, slot: this.inside.slots++, hoisted: 0 }) : "";
  }

  /** @param {Declaration} declaration */
  declaration(declaration) {
    return `${this.inside.frame}.declare(${this.sites.declarations.push(declaration) - 1},()=>[${declaration.names}]);`;
  }

  /** @param {import("acorn").IfStatement} node */
  choice(node) {
    const entry = {
      event: "test",
      line: this.edits.lineAt(node.start),
      condition: syntax.onOneLine(this.edits.textOf(node.test)),
      names: [...new Set(syntax.variablesIn(node.test))],
      against: syntax.comparedNumber(node.test),
    };
    const site = this.sites.tests.push([true, false].map((holds) => JSON.stringify({ ...entry, holds }))) - 1;
    const { frame, depth } = this.inside;
    const [yes, no] = [true, false].map((holds) => (depth > 0 ? `${frame}.test(${site},${holds});` : ""));
    this.visit(node.test, node);
    this.body(node.consequent, node, yes);
    if (node.alternate) this.body(node.alternate, node, no);
    else this.edits.insert(node.end, `else{${no}}`);
  }

  /** @param {Extract<Node, {type: `${"While" | "DoWhile" | "For" | "ForIn" | "ForOf"}Statement`}>} node */
  loop(node) {
    const { frame } = this.inside;
    const start = "left" in node ? node.left : "init" in node ? node.init : undefined;
    if (start) this.visit(start, node);
    // Each round has variables of its own, so they are declared again.
    const own = start?.type === "VariableDeclaration" && start.kind !== "var" ? syntax.boundNames(start) : [];
    const declared = this.declare(own);
    if ("right" in node) {
      const waits = "await" in node && node.await;
      this.surround(node.right, node, waits ? ` ${frame}.waits((` : "", waits ? "))" : "");
      const next = `;${this.marker(node, true)};${waits ? `${frame}.waits();` : ""}`;
      return this.body(node.body, node, declared, next);
    }
    for (const part of [node.test, "update" in node ? node.update : undefined]) {
      if (part) this.surround(part, node, `(${this.marker(part, part === node.test)},`, ")");
    }
    this.body(node.body, node, (node.test ? "" : `${this.marker(node, true)};`) + declared);
  }

  /** @param {Node} returned @param {Node} parent */
  result(returned, parent) {
    this.planWorking(returned);
    this.surround(returned, parent, ` ${this.inside.frame}.result((`, "))");
  }

  /** @param {Node} returned */
  planWorking(returned) {
    const whole = bare(returned);
    if (whole.type === "ConditionalExpression") {
      this.planWorking(whole.consequent);
      this.planWorking(whole.alternate);
      return;
    }
    const pieces = syntax.piecesOf(whole);
    if (pieces[0] === whole) return;
    const parts = [];
    let start = whole.start;
    for (const piece of pieces) {
      parts.push(this.edits.textOf({ start, end: piece.start }), this.edits.textOf(piece));
      this.pieces.set(piece, ` ${this.inside.frame}.piece(${this.sites.workings.length},${parts.length - 1},(`);
      start = piece.end;
    }
    parts.push(this.edits.textOf({ start, end: whole.end }));
    this.sites.workings.push(parts.map(syntax.onOneLine));
  }

  /** @param {import("acorn").AwaitExpression | import("acorn").YieldExpression} node */
  departure(node) {
    const { frame, isAsync } = this.inside;
    const delegates = "delegate" in node && node.delegate;
    const method =
      node.type === "AwaitExpression" || (delegates && isAsync) ? "waits" : delegates ? "delegates" : "yields";
    this.edits.insert(node.start, ` ${frame}.back(`);
    if (node.argument) {
      this.surround(node.argument, node, ` ${frame}.${method}((`, `),${node.argument.type === "CallExpression"})`);
    } else {
      this.edits.insert(node.end, ` ${frame}.yields()`);
    }
    this.edits.insert(node.end, ")");
  }

  /** Only code inside a class can read its private fields. @param {import("acorn").ClassBody} node @param {Node} owner */
  classBody(node, owner) {
    if (owner.type === "ClassDeclaration" && owner.id) this.sites.classes.add(owner.id.name);
    const readers = [];
    for (const member of node.body) {
      if (member.type === "PropertyDefinition" && member.key.type === "PrivateIdentifier" && !member.static) {
        readers.push(`"#${member.key.name}":(object)=>object.#${member.key.name}`);
      }
    }
    if (readers.length > 0) this.edits.insert(node.start + 1, `static{${TOP}.hasPrivate(this,{${readers}})}`);
    for (const member of node.body) this.visit(member, node);
  }

  /** @param {string | undefined} name */
  noteClass(name) {
    if (name && !(name in globalThis)) this.sites.classes.add(name);
  }

  /** @param {import("acorn").Function & Node} node @param {Node} parent */
  function(node, parent) {
    const outer = this.inside;
    for (const parameter of node.params) this.visit(parameter, node);
    const site = describeFunction(node, parent, this.edits);
    const frame = `${TOP}${outer.depth + 1}`;
    const read = `()=>[${site.declaration.names}]`;
    const before = `const ${frame}=${outer.frame}.enter(${this.sites.functions.push(site) - 1},${read});try{`;
    const after = `}catch(${TOP}_){throw ${frame}.raise(${TOP}_)}finally{${frame}.leave()}`;
    this.inside = { frame, depth: outer.depth + 1, slots: 1, isAsync: node.async };
    const { body } = node;
    if (body.type === "BlockStatement") {
      const first = body.body.find((statement) => !("directive" in statement));
      this.edits.insert(first?.start ?? body.end - 1, `;${before}`);
      this.statements(body.body, node);
      this.edits.insert(body.end - 1, `;${frame}.result()${after}`);
    } else {
      this.edits.insert(body.start, `{${before}${this.marker(body, false)};return`);
      this.result(body, node);
      this.edits.insert(body.end, `${after}}`);
    }
    this.inside = outer;
  }
}

exports.Rewriter = Rewriter;
exports.Sites = Sites;
exports.TOP = TOP;
