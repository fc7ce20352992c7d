//! A whole file, with the built-ins that are written in Python ahead of it.

use std::rc::Rc;

use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use ruff_python_ast::{Expr as Py, ModModule, Stmt};
use ruff_python_parser::Parsed;
use rustc_hash::FxHashSet;

use super::compiler::Compiler;
use super::search::{self, Bound};
use super::source::Source;
use super::{Compiled, layout, lesson, parse_expression, span, syntax_problem};
use crate::program::{
    Action, Code, Dialect, Function, GIVEN, Kind, Name, Op, Problem, Program, Refusal, SourceLine,
};
use crate::puzzle::{PegNames, Rule};
use crate::runtime::library::BUILTINS_IN_PYTHON;
use crate::runtime::{Closure, Object};

/// A call that takes the place of all that a program does but define things.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub call: &'a str,
    pub pegs: &'a PegNames,
}

thread_local! {
    static BUILTINS: Vec<Rc<Function>> = builtins().expect("the built-ins are fixed, and every test compiles them");
}

fn builtins() -> Compiled<Vec<Rc<Function>>> {
    let parsed = ruff_python_parser::parse_module(BUILTINS_IN_PYTHON)
        .map_err(|error| syntax_problem(error, BUILTINS_IN_PYTHON))?;
    let mut compiler = Compiler::new(Source::new(BUILTINS_IN_PYTHON, 1), Dialect::Whole);
    for statement in &parsed.syntax().body {
        let Stmt::FunctionDef(def) = statement else { continue };
        compiler.begin_function(&def.name, Kind::Builtin);
        compiler.parameters(&def.parameters)?;
        compiler.declare_locals(Bound::in_block(&def.body));
        if search::inside_statement(statement).into_iter().any(Py::is_yield_expr) {
            compiler.emit(Op::Suspend);
        }
        compiler.block(&def.body)?;
        compiler.end_function(0);
    }
    Ok(compiler.functions)
}

pub fn parse_module(text: &str) -> Compiled<Parsed<ModModule>> {
    layout::check_size(text)?;
    let parsed = ruff_python_parser::parse_module(text).map_err(|error| syntax_problem(error, text))?;
    if text.contains('\t') {
        layout::check_tabs(text, parsed.tokens())?;
    }
    Ok(parsed)
}

pub fn program(text: &str, dialect: Dialect, opening: Option<Opening>) -> Compiled<Program> {
    let parsed = parse_module(text)?;
    let module = &parsed.syntax().body[..];
    let mut compiler = Compiler::new(Source::new(text, 1), dialect);
    compiler.add_builtins();
    compiler.declare(module);
    if dialect == Dialect::Lesson {
        compiler.source.find_notes(parsed.tokens());
    }

    let (mut rule, mut given_lines, mut opening_line) = (Rule::Classic, Vec::new(), 0);
    let mut last_kept = 0;
    for statement in module {
        if dialect == Dialect::Lesson {
            rule = lesson::declared_rule(statement)?.unwrap_or(rule);
        }
        let only_defines = compiler.only_defines(statement);
        if !only_defines && opening_line == 0 {
            opening_line = compiler.source.line_of(span(statement).start);
        }
        if only_defines || opening.is_none() {
            compiler.block(std::slice::from_ref(statement))?;
            compiler.find_given_lines(statement, &mut given_lines);
            last_kept = compiler.source.line_of(span(statement).end);
        } else {
            compiler.source.drop_notes_before(span(statement).end);
        }
    }
    let is_puzzle = compiler.is_puzzle();
    if dialect == Dialect::Lesson {
        compiler.check_definitions(module)?;
    }
    compiler.check_uses(module, dialect == Dialect::Lesson && opening.is_none())?;
    let mut listing = compiler.source.listing();
    let mut last_line = compiler.source.line_of(text.len());
    if let Some(opening) = opening {
        last_line = listing.last().map_or(0, |line| line.number) + 2;
        opening_line = last_line;
        listing.retain(|line| line.number <= last_kept);
        listing.push(SourceLine { number: last_line - 1, text: String::new() });
        listing.push(SourceLine { number: last_line, text: opening.call.trim().into() });
        compiler.opening_call(opening, last_line, &mut given_lines)?;
        compiler.check_uses(module, true)?;
    }
    compiler.end_function(last_line);

    let Compiler { functions, globals, mut heap, .. } = compiler;
    heap.keep_as_constants();
    let code = Code { dialect, functions, globals, heap, given_lines, source: text.into(), opening_line };
    let legend = module
        .first()
        .and_then(search::docstring)
        .filter(|_| dialect == Dialect::Lesson)
        .map(|text| text.trim().into());
    Ok(Program { code: Rc::new(code), rule, is_puzzle, legend, listing })
}

/// The names after `def` and after `global`, at any depth.
#[derive(Default)]
pub struct Declared {
    pub functions: FxHashSet<Name>,
    globals: Vec<Name>,
}

impl Declared {
    pub fn in_block(block: &[Stmt]) -> Self {
        let mut declared = Self::default();
        declared.visit_body(block);
        declared
    }
}

impl StatementVisitor<'_> for Declared {
    fn visit_stmt(&mut self, node: &Stmt) {
        match node {
            Stmt::FunctionDef(def) => {
                self.functions.insert(def.name.as_str().into());
            }
            Stmt::Global(global) => self.globals.extend(global.names.iter().map(|name| name.as_str().into())),
            _ => {}
        }
        statement_visitor::walk_stmt(self, node);
    }
}

impl<'a> Compiler<'a> {
    /// Notes the functions and the globals of a top level, before any of it is compiled.
    pub fn declare(&mut self, module: &[Stmt]) {
        let declared = Declared::in_block(module);
        self.defined.extend(declared.functions);
        for name in declared.globals {
            let place = self.global(&name);
            self.globals[place].may_be_assigned = true;
        }
        for name in Bound::in_block(module).names {
            let place = self.global(name);
            (self.globals[place].is_assigned, self.globals[place].may_be_assigned) = (true, true);
        }
    }

    pub fn add_builtins(&mut self) {
        self.functions = BUILTINS.with(Vec::clone);
        for (function, builtin) in self.functions.iter().enumerate() {
            let closure = Closure { function, full_name: builtin.name.clone(), ..Closure::default() };
            self.heap.add(Object::Function(Box::new(closure)));
        }
    }

    /// Whether a statement of the top level only makes things ready, as `memo = {}` does.
    fn only_defines(&self, statement: &Stmt) -> bool {
        let is_run =
            |name: &str| self.defined.contains(name) || ["print", "input", "move_disk"].contains(&name);
        match statement {
            Stmt::FunctionDef(_)
            | Stmt::ClassDef(_)
            | Stmt::Import(_)
            | Stmt::ImportFrom(_)
            | Stmt::Pass(_) => true,
            Stmt::Assign(_) | Stmt::AnnAssign(_) => {
                !search::inside_statement(statement).into_iter().filter_map(search::callee_of).any(is_run)
            }
            _ => {
                search::docstring(statement).is_some()
                    || self.source.text_of(statement).contains("setrecursionlimit(")
            }
        }
    }

    fn opening_call(
        &mut self,
        opening: Opening<'a>,
        line: usize,
        given_lines: &mut Vec<(usize, Vec<String>)>,
    ) -> Compiled {
        let parsed = parse_expression(opening.call)?;
        if !search::inside(parsed.expr()).into_iter().any(Py::is_call_expr) {
            return Err(Problem::new(Refusal::NotACall, 0..opening.call.len()));
        }
        (self.source, self.pegs, self.line) = (Source::new(opening.call, line), Some(opening.pegs), line);
        self.begin_statement(Action::Plain, None);
        self.expression(parsed.expr())?;
        self.emit(Op::Pop);
        self.end_statement();
        given_lines.extend(self.cut_at_given_names(parsed.expr()));
        Ok(())
    }

    fn find_given_lines(&self, statement: &Stmt, lines: &mut Vec<(usize, Vec<String>)>) {
        match statement {
            Stmt::Expr(statement) => lines.extend(self.cut_at_given_names(&statement.value)),
            Stmt::If(branches) => {
                for inner in branches
                    .body
                    .iter()
                    .chain(branches.elif_else_clauses.iter().flat_map(|clause| &clause.body))
                {
                    self.find_given_lines(inner, lines);
                }
            }
            _ => {}
        }
    }

    fn cut_at_given_names(&self, node: &Py) -> Option<(usize, Vec<String>)> {
        let is_given = |name: &str| {
            GIVEN.contains(&name) && !self.globals.iter().any(|it| it.is_assigned && *it.name == *name)
        };
        let mut places: Vec<_> = search::inside(node)
            .into_iter()
            .filter(|inner| search::name_of(inner).is_some_and(is_given))
            .map(span)
            .collect();
        if places.is_empty() || self.dialect != Dialect::Lesson {
            return None;
        }
        places.sort_by_key(|place| place.start);
        let (mut pieces, mut copied) = (Vec::new(), span(node).start);
        for place in places {
            pieces.push(self.source.text[copied..place.start].to_owned());
            copied = place.end;
            pieces.push(self.source.text[place].to_owned());
        }
        pieces.push(self.source.text[copied..span(node).end].to_owned());
        Some((self.source.line_of(span(node).start), pieces))
    }
}
