//! Compiles each statement of the top level, and each test, as a function of its own.

use std::rc::Rc;

use ruff_python_ast::{self as ast, CmpOp, Expr as Py, Stmt};

use super::compiler::Compiler;
use super::search::{self, Bound, called_name};
use super::source::Source;
use super::top_level::{Declared, parse_module};
use super::unit::Unit;
use super::{Compiled, span};
use crate::program::parts::{
    ARGUMENTS, CALLEE, Callee, CompiledTest, Outline, Part, Parts, StatementKind, TestOutline,
};
use crate::program::{Action, Code, Dialect, Name, Op, Problem, Program, Refusal};
use crate::puzzle::Rule;

impl Outline {
    pub fn of_each_statement(text: &str) -> Result<Vec<Self>, Problem> {
        let source = Source::new(text, 1);
        Ok(parse_module(text)?.syntax().body.iter().map(|statement| outline(statement, &source)).collect())
    }
}

impl TestOutline {
    pub fn parse(test: &str) -> Result<Self, Problem> {
        let test = test.trim();
        let parsed = parse_module(test)?;
        let body = &parsed.syntax().body;
        let not_a_call = Problem::new(Refusal::NotACall, 0..test.len());
        let (last, judged) = match body.last() {
            Some(last @ Stmt::Expr(statement)) => (last, &*statement.value),
            Some(last @ Stmt::Assert(assert)) => (last, &*assert.test),
            _ => return Err(not_a_call),
        };
        let (mut call, mut expected) = (judged, None);
        if let Py::Compare(compare) = judged
            && let ([CmpOp::Eq], [right]) = (&*compare.ops, &*compare.comparators)
        {
            let is_backwards = count_calls(&compare.left) == 0 && count_calls(right) > 0 && body.len() == 1;
            (call, expected) =
                if is_backwards { (right, Some(&*compare.left)) } else { (&*compare.left, Some(right)) };
        }
        let is_negation = call.as_unary_op_expr().is_some_and(|unary| unary.op == ast::UnaryOp::Not);
        let is_claim =
            last.is_assert_stmt() || is_negation || call.is_compare_expr() || call.is_bool_op_expr();

        let mut inside = search::inside(call);
        inside.extend(body[..body.len() - 1].iter().rev().flat_map(search::inside_statement));
        let mut callees = Vec::new();
        for node in inside {
            if let Some(name) = called_name(node) {
                callees.push(Callee { name: name.into(), wraps_a_call: count_calls(node) > 1 });
            }
        }
        if callees.is_empty() {
            return Err(not_a_call);
        }
        let everything = body.iter().flat_map(search::inside_statement);
        let outline = Self {
            call: format!("{}{}", &test[..span(last).start], &test[span(call)]),
            expected: expected.map(|expected| format!("({})", &test[span(expected)])),
            is_condition: is_claim && expected.is_none(),
            is_one_call: called_name(call).is_some(),
            mentions: everything.filter_map(search::name_of).map(Name::from).collect(),
            callees,
        };
        // So that a test which the machine cannot run is never taken for a fault of some file's.
        Parts::compile("", "", std::slice::from_ref(&outline))?;
        Ok(outline)
    }

    /// A test with a value written in place of each use of a variable.
    pub fn with_value(test: &str, variable: &str, value: &str) -> String {
        let mut text = test.trim().to_owned();
        let Ok(parsed) = parse_module(&text) else { return text };
        for token in
            parsed.tokens().iter().rev().filter(|token| token.kind() == ast::token::TokenKind::Name).map(span)
        {
            if text[token.clone()] == *variable {
                text.replace_range(token, value);
            }
        }
        text
    }
}

impl Parts {
    /// Where `given` and `text` have a function of one name, tests mean the first and `text` means its own.
    pub fn compile(given: &str, text: &str, tests: &[TestOutline]) -> Result<Self, Problem> {
        let (given_module, own_module) = (parse_module(given)?, parse_module(text)?);
        let (given_body, own_body) = (&given_module.syntax().body, &own_module.syntax().body);
        let caller = format!("{CALLEE}(*{ARGUMENTS})");
        let mut compiler = Compiler::new(Source::new(given, 1), Dialect::Whole);
        compiler.add_builtins();
        compiler.declare(given_body);
        compiler.declare(own_body);
        let mut statements = compiler.each_statement(given_body, true);

        let mut compiled = Vec::new();
        for test in tests {
            let call = compiler.valued(&test.call)?;
            let expected = test.expected.as_deref().map(|expected| compiler.valued(expected)).transpose()?;
            compiled.push(CompiledTest { call, expected });
        }
        let caller = compiler.valued(&caller)?;

        // The file's own function of a given name gets a global of its own.
        let own_names = Bound::in_block(own_body).names;
        for def in given_body.iter().filter_map(Stmt::as_function_def_stmt) {
            if own_names.contains(&def.name.as_str()) {
                compiler.global_places.remove(def.name.as_str());
            }
        }
        compiler.declare(own_body);
        compiler.source = Source::new(text, 1);
        let first_own_function = compiler.functions.len();
        statements.extend(compiler.each_statement(own_body, false));
        compiler.end_function(0);

        let listing = compiler.source.listing();
        let Compiler { functions, globals, mut heap, .. } = compiler;
        heap.keep_as_constants();
        let (dialect, source) = (Dialect::Whole, text.into());
        let code =
            Code { dialect, functions, globals, heap, given_lines: Vec::new(), source, opening_line: 0 };
        let program =
            Program { code: Rc::new(code), rule: Rule::Classic, is_puzzle: false, legend: None, listing };
        Ok(Self { program, statements, tests: compiled, caller, first_own_function })
    }
}

fn outline(statement: &Stmt, source: &Source) -> Outline {
    let alone = std::slice::from_ref(statement);
    let inside = search::inside_statement(statement);
    Outline {
        kind: match statement {
            Stmt::FunctionDef(_) => StatementKind::Function,
            Stmt::ClassDef(_) => StatementKind::Class,
            Stmt::Import(_) | Stmt::ImportFrom(_) => StatementKind::Import,
            _ => StatementKind::Other,
        },
        line: source.line_of(span(statement).start),
        span: span(statement),
        // `import os.path` gives a value to `os`.
        binds: Bound::in_block(alone)
            .names
            .iter()
            .filter_map(|name| name.split('.').next())
            .map(Name::from)
            .collect(),
        defines: Declared::in_block(alone).functions.into_iter().collect(),
        mentions: inside.iter().filter_map(|node| search::name_of(node)).map(Name::from).collect(),
        calls: inside.iter().filter_map(|node| called_name(node)).map(Name::from).collect(),
    }
}

fn count_calls(node: &Py) -> usize {
    search::inside(node).into_iter().filter(|inner| inner.is_call_expr()).count()
}

/// `import math, turtle` becomes two statements, so that the machine can run the first.
fn with_one_name_to_an_import(block: &[Stmt]) -> Vec<Stmt> {
    let mut split = Vec::new();
    for statement in block {
        match statement {
            Stmt::Import(import) => split.extend(import.names.iter().map(|alias| {
                Stmt::Import(ast::StmtImport {
                    names: [alias.clone()].into_iter().collect(),
                    ..import.clone()
                })
            })),
            Stmt::ImportFrom(import) => split.extend(import.names.iter().map(|alias| {
                Stmt::ImportFrom(ast::StmtImportFrom {
                    names: [alias.clone()].into_iter().collect(),
                    ..import.clone()
                })
            })),
            other => split.push(other.clone()),
        }
    }
    split
}

impl<'a> Compiler<'a> {
    fn each_statement(&mut self, block: &[Stmt], is_given: bool) -> Vec<Part> {
        let mut parts = Vec::new();
        for statement in &with_one_name_to_an_import(block) {
            let outline = outline(statement, &self.source);
            let globals = outline.binds.iter().map(|name| self.global(name)).collect();
            let compiled =
                self.block(std::slice::from_ref(statement)).and_then(|()| self.check_uses(&[], false));
            if compiled.is_err() {
                self.abandon_statement();
            }
            let function = compiled.map(|()| self.end_function(outline.line));
            parts.push(Part { outline, is_given, globals, function });
        }
        parts
    }

    fn abandon_statement(&mut self) {
        self.outer.clear();
        self.uses.clear();
        self.unit = Unit::default();
        self.depth = 0;
    }

    /// A function that runs some statements, and returns the value of the last.
    fn valued(&mut self, text: &'a str) -> Compiled<usize> {
        let parsed = parse_module(text)?;
        let Some((Stmt::Expr(last), first)) = parsed.syntax().body.split_last() else {
            return Err(Problem::new(Refusal::NotACall, 0..text.len()));
        };
        self.source = Source::new(text, 1);
        self.declare(first);
        self.block(first)?;
        self.begin_statement(Action::Plain, None);
        self.expression(&last.value)?;
        self.emit(Op::Return);
        self.end_statement();
        self.check_uses(&[], false)?;
        Ok(self.end_function(1))
    }
}
