//! Python's statements and `#:` comments, as functions with flat bodies.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use ruff_python_ast::{self as ast, Expr as Py, Stmt};
use ruff_text_size::Ranged;

use super::{check_nesting, expressions, outside, span};
use crate::program::expr::{Kind, Operation};
use crate::program::names::EFFECTS;
use crate::program::{
    Action, Expr, Function, GIVEN, Note, Problem, Program, Signature, SourceLine, Statement, Template,
    Vocabulary,
};
use crate::puzzle::Rule;

struct Reader<'a> {
    source: &'a Rc<str>,
    line_starts: Vec<usize>,
    /// The `#:` comments that no statement has taken yet.
    comments: VecDeque<Range<usize>>,
    /// The parts of the source that a listing leaves out.
    hidden: Vec<Range<usize>>,
    signatures: Vec<Signature<'a>>,
    /// The variables of the function being read.
    locals: Vec<&'a str>,
    body: Vec<Statement>,
    in_function: bool,
    is_puzzle: bool,
}

pub fn program(
    source: &Rc<str>,
    module: &[Stmt],
    comments: impl Iterator<Item = Range<usize>>,
) -> Result<Program, Problem> {
    let stands_alone =
        |at: usize| source[..at].rsplit('\n').next().is_some_and(|before| before.trim().is_empty());
    let comments: VecDeque<_> = comments
        .filter(|comment| source[comment.clone()].starts_with("#:") && stands_alone(comment.start))
        .collect();
    let mut reader = Reader {
        source,
        line_starts: [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at + 1)).collect(),
        hidden: comments.iter().cloned().collect(),
        comments,
        signatures: signatures(module)?,
        locals: Vec::new(),
        body: Vec::new(),
        in_function: false,
        is_puzzle: false,
    };
    let legend = module.first().and_then(docstring);
    let (mut functions, mut rule) = (Vec::new(), Rule::Classic);
    for statement in module {
        match statement {
            Stmt::FunctionDef(def) if reader.body.is_empty() => {
                functions.push(Rc::new(reader.function(def)?))
            }
            Stmt::FunctionDef(def) => {
                let remedy = "move the opening call to the end of the file";
                return Err(Problem::new(
                    "this function is defined after the opening call",
                    span(&def.name),
                    remedy,
                ));
            }
            Stmt::Assign(assign) if assigned_name(&assign.targets) == Ok("RULE") => {
                rule = declared_rule(&assign.value)?
            }
            other => reader.statement(other, 0)?,
        }
    }
    let main =
        Rc::new(Function { body: reader.finish_body(reader.line_starts.len()), ..Function::default() });
    Ok(Program { legend, functions, main, rule, is_puzzle: reader.is_puzzle, listing: reader.listing() })
}

fn signatures(module: &[Stmt]) -> Result<Vec<Signature<'_>>, Problem> {
    let mut signatures: Vec<Signature> = Vec::new();
    for def in module.iter().filter_map(Stmt::as_function_def_stmt) {
        let name = def.name.as_str();
        if signatures.iter().chain(&EFFECTS).any(|known| known.name == name) || GIVEN.contains(&name) {
            let remedy = "remove this function, or give it another name";
            return Err(Problem::new(format!("`{name}` is defined already"), span(&def.name), remedy));
        }
        signatures.push(Signature::new(name, def.parameters.len(), def.parameters.len()));
    }
    Ok(signatures)
}

fn docstring(statement: &Stmt) -> Option<String> {
    Some(statement.as_expr_stmt()?.value.as_string_literal_expr()?.value.to_str().trim().to_owned())
}

fn declared_rule(value: &Py) -> Result<Rule, Problem> {
    match value.as_string_literal_expr().map(|text| text.value.to_str().to_lowercase()).as_deref() {
        Some("adjacent") => Ok(Rule::Adjacent),
        Some("cyclic") => Ok(Rule::Cyclic),
        _ => Err(Problem::new("there is no such rule", span(value), "use \"adjacent\" or \"cyclic\"")),
    }
}

fn assigned_name(targets: &[Py]) -> Result<&str, Problem> {
    match targets {
        [Py::Name(name)] => Ok(name.id.as_str()),
        _ => Err(outside("this kind of assignment", &targets[0], "assign to one plain name at a time")),
    }
}

impl<'a> Reader<'a> {
    fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    fn function(&mut self, def: &'a ast::StmtFunctionDef) -> Result<Function, Problem> {
        let plain = def.parameters.args.iter().filter(|parameter| parameter.default.is_none()).count();
        if plain != def.parameters.len() {
            let remedy = "list plain names, and pass a value for each";
            return Err(outside("a default or starred parameter", &*def.parameters, remedy));
        }
        if def.is_async || !def.decorator_list.is_empty() || def.type_params.is_some() {
            return Err(outside(
                "a decorated, generic or `async` function",
                &def.name,
                "write a plain `def`",
            ));
        }
        for parameter in &def.parameters.args {
            if self.locals.contains(&parameter.name().as_str()) {
                return Err(Problem::new("two parameters have this name", span(parameter), "rename one"));
            }
            self.declare(parameter.name().as_str(), parameter)?;
        }
        let parameters = self.locals.iter().map(|&name| name.into()).collect();
        let note = self.note(span(def).start)?;
        self.in_function = true;
        self.block(&def.body, 0)?;
        self.in_function = false;
        self.locals.clear();
        let (line, last_line) = (self.line_of(span(def).start), self.line_of(span(def).end));
        let body = self.finish_body(last_line);
        Ok(Function { name: def.name.as_str().into(), parameters, line, last_line, note, body })
    }

    fn finish_body(&mut self, line: usize) -> Vec<Statement> {
        self.body.push(Statement { line, note: None, action: Action::Return(None) });
        std::mem::take(&mut self.body)
    }

    fn declare(&mut self, name: &'a str, node: impl Ranged) -> Result<(), Problem> {
        if self.signatures.iter().chain(&EFFECTS).any(|known| known.name == name) {
            return Err(Problem::new(
                format!("`{name}` is a function"),
                span(node),
                "give the variable another name",
            ));
        }
        if !self.locals.contains(&name) {
            self.locals.push(name);
        }
        Ok(())
    }

    fn block(&mut self, block: &'a [Stmt], depth: usize) -> Result<(), Problem> {
        block.iter().try_for_each(|statement| self.statement(statement, depth + 1))
    }

    fn statement(&mut self, node: &'a Stmt, depth: usize) -> Result<(), Problem> {
        check_nesting(depth, node)?;
        let action = match node {
            Stmt::If(branches) => return self.branches(branches, depth),
            Stmt::Pass(_) => return self.note(span(node).start).map(drop),
            Stmt::Expr(_) if docstring(node).is_some() => {
                self.hidden.push(span(node));
                return Ok(());
            }
            Stmt::Expr(statement) => Action::Evaluate(self.expression(&statement.value)?),
            Stmt::Return(statement) if self.in_function => {
                Action::Return(statement.value.as_deref().map(|value| self.expression(value)).transpose()?)
            }
            Stmt::Assign(assign) if self.in_function => {
                let value = self.expression(&assign.value)?;
                self.assignment(&assign.targets, value)?
            }
            Stmt::AugAssign(assign) if self.in_function => {
                let operation = Operation::Arithmetic(expressions::arithmetic(assign.op, node)?);
                let kind = Kind::Apply(
                    operation,
                    vec![self.expression(&assign.target)?, self.expression(&assign.value)?],
                );
                let value = Expr { kind, span: span(node), source: self.source.clone() };
                self.assignment(std::slice::from_ref(&assign.target), value)?
            }
            other => return Err(refusal(other, self.source)),
        };
        self.push(span(node).start, action).map(drop)
    }

    fn assignment(&mut self, targets: &'a [Py], value: Expr) -> Result<Action, Problem> {
        let name = assigned_name(targets)?;
        if GIVEN.contains(&name) && !self.locals.contains(&name) {
            return Err(Problem::new(format!("`{name}` is given"), span(&targets[0]), "choose another name"));
        }
        self.declare(name, &targets[0])?;
        Ok(Action::Assign(name.into(), value))
    }

    fn branches(&mut self, node: &'a ast::StmtIf, depth: usize) -> Result<(), Problem> {
        let later = node.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body));
        let mut jumps = Vec::new();
        for (test, block) in [(Some(&*node.test), &node.body)].into_iter().chain(later) {
            let Some(test) = test else {
                self.block(block, depth)?;
                break;
            };
            let condition = self.expression(test)?;
            let test_at = self.push(span(test).start, Action::Test { condition, otherwise: 0 })?;
            self.block(block, depth)?;
            jumps.push(self.body.len());
            self.body.push(Statement { line: self.body[test_at].line, note: None, action: Action::Jump(0) });
            self.aim_here(test_at);
        }
        jumps.into_iter().for_each(|jump| self.aim_here(jump));
        Ok(())
    }

    /// Makes an earlier test or jump lead to the statement that comes next.
    fn aim_here(&mut self, index: usize) {
        let here = self.body.len();
        if let Action::Test { otherwise: target, .. } | Action::Jump(target) = &mut self.body[index].action {
            *target = here;
        }
    }

    fn push(&mut self, offset: usize, action: Action) -> Result<usize, Problem> {
        let note = self.note(offset)?;
        self.body.push(Statement { line: self.line_of(offset), note, action });
        Ok(self.body.len() - 1)
    }

    fn expression(&mut self, node: &Py) -> Result<Expr, Problem> {
        let expr = expressions::lower(self.source, node, 0)?;
        let mut vocabulary = Vocabulary::of_code(self.signatures.iter().copied());
        vocabulary.variables.splice(0..0, self.locals.iter().copied());
        vocabulary.check(&expr)?;
        self.is_puzzle |= expr.names().iter().any(|name| ["START", "GOAL", "move_disk"].contains(name));
        Ok(expr)
    }

    /// Takes the `#:` comments above `offset`. A leading `2. ` numbers a phase.
    fn note(&mut self, offset: usize) -> Result<Option<Note>, Problem> {
        let mut vocabulary = Vocabulary::of_holes();
        vocabulary.variables.splice(0..0, self.locals.iter().copied());
        let mut lines = Vec::new();
        while let Some(comment) = self.comments.pop_front_if(|comment| comment.start < offset) {
            let text = &self.source[comment.start + 2..comment.end];
            Template::parse(text, &vocabulary).map_err(|problem| problem.shifted(comment.start + 2))?;
            lines.push(text.trim());
        }
        if lines.is_empty() {
            return Ok(None);
        }
        let text = lines.join(" ");
        let numbered = text.split_once(char::is_whitespace).and_then(|(first, rest)| {
            Some((Some(first.strip_suffix('.')?.parse().ok()?), rest.trim_start()))
        });
        let (phase, text) = numbered.unwrap_or((None, &text));
        Ok(Some(Note { phase, text: Template::parse(text, &vocabulary)? }))
    }

    fn listing(&self) -> Vec<SourceLine> {
        let mut listing: Vec<SourceLine> = Vec::new();
        for ((number, text), start) in (1..).zip(self.source.lines()).zip(&self.line_starts) {
            let first_word = start + text.len() - text.trim_start().len();
            let spare_blank =
                text.trim().is_empty() && listing.last().is_none_or(|above| above.text.is_empty());
            if !spare_blank && !self.hidden.iter().any(|hidden| hidden.contains(&first_word)) {
                listing.push(SourceLine { number, text: text.trim_end().replace('\t', "    ") });
            }
        }
        listing.pop_if(|last| last.text.is_empty());
        listing
    }
}

fn refusal(node: &Stmt, source: &str) -> Problem {
    const PASS_IT: &str = "pass the value as an argument, and return the result";
    let (what, remedy) = match node {
        Stmt::For(_) => ("a `for` loop", "repeat by recursion"),
        Stmt::While(_) => ("a `while` loop", "repeat by recursion"),
        Stmt::Import(_) | Stmt::ImportFrom(_) => ("`import`", "leave it out"),
        Stmt::Global(_) | Stmt::Nonlocal(_) | Stmt::Assign(_) | Stmt::AugAssign(_) => {
            ("a global variable", PASS_IT)
        }
        Stmt::AnnAssign(_) => ("a variable with a type", "leave the type out"),
        Stmt::ClassDef(_) => ("a `class`", "use plain functions"),
        Stmt::FunctionDef(_) => ("a `def` inside other code", "define it at the left margin"),
        Stmt::Return(_) => ("`return` outside a function", "indent it under a `def`"),
        _ => {
            let keyword: String = source[span(node)].chars().take_while(char::is_ascii_alphabetic).collect();
            return outside(&format!("`{keyword}`"), node, "use def, if, return, assignments and calls");
        }
    };
    outside(what, node, remedy)
}
