//! Goes through a function, and says for each small change what part of the recursion it is in.

use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use ruff_python_ast::{self as ast, Expr as Py, Stmt};
use ruff_text_size::Ranged;

use super::rewrites::{base_tests, base_values, other_operators, rewrites};
use super::search::{self, Bound, called_name, name_of};
use super::source::Source;
use super::span;
use super::top_level::parse_module;
use crate::program::Name;
use crate::program::mends::{Mend, Site};

/// Each statement of a block, at any depth.
#[derive(Default)]
struct Statements<'a>(Vec<&'a Stmt>);

impl<'a> StatementVisitor<'a> for Statements<'a> {
    fn visit_stmt(&mut self, node: &'a Stmt) {
        self.0.push(node);
        statement_visitor::walk_stmt(self, node);
    }
}

fn statements(block: &[Stmt]) -> Vec<&Stmt> {
    let mut found = Statements::default();
    found.visit_body(block);
    found.0
}

fn mentions(node: &Py, name: &str) -> bool {
    search::inside(node).into_iter().any(|inner| name_of(inner) == Some(name))
}

impl Mend {
    /// The changes to the functions that `ran`, of which some are `recursive`.
    pub fn all(text: &str, ran: &[Name], recursive: &[Name]) -> Vec<Self> {
        let Ok(parsed) = parse_module(text) else { return Vec::new() };
        let source = Source::new(text, 1);
        let mut all = Vec::new();
        for def in statements(&parsed.syntax().body).into_iter().filter_map(Stmt::as_function_def_stmt) {
            if ran.iter().any(|name| **name == *def.name) {
                let mut mender = Mender::new(def, &source, recursive);
                mender.block(&def.body, false);
                all.append(&mut mender.mends);
            }
        }
        all
    }
}

struct Mender<'a> {
    def: &'a ast::StmtFunctionDef,
    source: &'a Source<'a>,
    recursive: &'a [Name],
    parameters: Vec<&'a str>,
    variables: Vec<&'a str>,
    mends: Vec<Mend>,
}

impl<'a> Mender<'a> {
    fn new(def: &'a ast::StmtFunctionDef, source: &'a Source<'a>, recursive: &'a [Name]) -> Self {
        let parameters: Vec<&str> =
            def.parameters.iter().map(|parameter| parameter.name().as_str()).collect();
        let mut variables = parameters.clone();
        for name in Bound::in_block(&def.body).names {
            if !variables.contains(&name) && !recursive.iter().any(|function| **function == *name) {
                variables.push(name);
            }
        }
        Self { def, source, recursive, parameters, variables, mends: Vec::new() }
    }

    fn is_recursive(&self, name: &str) -> bool {
        self.recursive.iter().any(|function| **function == *name)
    }

    fn recursive_calls<'b>(&self, block: &'b [Stmt]) -> Vec<&'b ast::ExprCall> {
        let inside =
            block.iter().filter(|node| !node.is_function_def_stmt()).flat_map(search::inside_statement);
        let calls = inside.filter(|node| called_name(node).is_some_and(|name| self.is_recursive(name)));
        calls.filter_map(Py::as_call_expr).collect()
    }

    fn recurses(&self, block: &[Stmt]) -> bool {
        !self.recursive_calls(block).is_empty()
    }

    fn add(&mut self, node: impl Ranged, site: Site, texts: impl IntoIterator<Item = String>) {
        let span = span(node);
        let line = self.source.line_of(span.start);
        for text in texts {
            self.mends.push(Mend { line, site, span: span.clone(), text });
        }
    }

    /// With `has_recursed`, a recursive call may have been made before the block.
    fn block(&mut self, block: &'a [Stmt], mut has_recursed: bool) {
        for (index, statement) in block.iter().enumerate() {
            let alone = std::slice::from_ref(statement);
            match statement {
                Stmt::If(choice) => self.choice(choice, has_recursed),
                Stmt::For(repeat) => {
                    self.expression(&repeat.iter, Site::Combination);
                    self.returns_in_loop(&repeat.body);
                    self.block(&repeat.body, has_recursed || self.recurses(alone));
                }
                Stmt::While(repeat) => {
                    self.expression(&repeat.test, Site::Combination);
                    self.block(&repeat.body, has_recursed || self.recurses(alone));
                }
                Stmt::Return(ast::StmtReturn { value: Some(value), .. }) => self.result(value, has_recursed),
                Stmt::Assign(assign) => {
                    let site = self.site_of_assignment(&assign.targets[0], block, has_recursed);
                    self.expression(&assign.value, site);
                }
                Stmt::AugAssign(assign) => {
                    let site = self.site_of_assignment(&assign.target, block, has_recursed);
                    let (target, value) =
                        (self.source.text_of(&*assign.target), self.source.text_of(&*assign.value));
                    let others =
                        other_operators(assign.op).iter().map(|sign| format!("{target} {sign}= {value}"));
                    self.add(statement, site, others);
                    self.add(
                        statement,
                        Site::Copy,
                        [format!("{target} = {target} {} ({value})", assign.op.as_str())],
                    );
                    self.expression(&assign.value, site);
                }
                Stmt::Expr(lone) => {
                    self.expression(&lone.value, Site::Combination);
                    self.undo(&lone.value, &block[index + 1..]);
                }
                _ => {}
            }
            has_recursed |= self.recurses(alone) && !self.returns_whenever_it_recurses(statement);
        }
    }

    /// A search may leave its loop on finding something, and a check on finding a fault.
    fn returns_in_loop(&mut self, body: &[Stmt]) {
        for result in statements(body).into_iter().filter_map(Stmt::as_return_stmt) {
            let Some(value) = result.value.as_deref().map(|value| self.source.text_of(value)) else {
                continue;
            };
            let texts = ["", "not "].map(|not| format!("if {not}({value}): return {value}"));
            self.add(result, Site::ReturnInLoop, texts);
        }
    }

    fn returns_whenever_it_recurses(&self, statement: &Stmt) -> bool {
        let alone = std::slice::from_ref(statement);
        let returns = statements(alone).into_iter().filter(|inner| inner.is_return_stmt());
        let in_returns: usize =
            returns.map(|inner| self.recursive_calls(std::slice::from_ref(inner)).len()).sum();
        statement.is_if_stmt() && in_returns == self.recursive_calls(alone).len()
    }

    fn choice(&mut self, choice: &'a ast::StmtIf, has_recursed: bool) {
        let later = choice.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body[..]));
        for (test, body) in [(Some(&*choice.test), &choice.body[..])].into_iter().chain(later) {
            if let Some(test) = test {
                let site = self.site_of_test(body, has_recursed);
                self.expression(test, site);
                if site == Site::BaseTest {
                    self.add(test, site, base_tests(&self.parameters));
                }
            }
            let is_test_recursive = test.is_some_and(|test| self.holds_recursive_call(test));
            self.block(body, has_recursed || is_test_recursive);
        }
    }

    fn holds_recursive_call(&self, node: &Py) -> bool {
        search::inside(node).into_iter().filter_map(called_name).any(|name| self.is_recursive(name))
    }

    fn site_of_test(&self, body: &[Stmt], has_recursed: bool) -> Site {
        let all = self.recursive_calls(&self.def.body);
        let first = all.first().map(|call| self.source.text_of(*call));
        let are_alike = all.iter().all(|call| Some(self.source.text_of(*call)) == first);
        let is_base_case = !self.recurses(body) && body.last().is_some_and(Stmt::is_return_stmt);
        if has_recursed || !self.is_recursive(&self.def.name) {
            Site::Combination
        } else if is_base_case || self.recursive_calls(body).len() == all.len() {
            Site::BaseTest
        } else if self.recurses(body) && !are_alike {
            Site::Choice
        } else {
            Site::Combination
        }
    }

    fn site_of_assignment(&self, target: &Py, block: &[Stmt], has_recursed: bool) -> Site {
        let Some(name) = name_of(target) else { return Site::Combination };
        let calls = self.recursive_calls(&self.def.body);
        let is_passed =
            calls.iter().flat_map(|call| &call.arguments.args).any(|argument| mentions(argument, name));
        if !self.is_recursive(&self.def.name) {
            Site::FirstCall
        } else if is_passed && !has_recursed && !self.is_accumulator(name) {
            Site::SmallerProblem
        } else if has_recursed || self.recurses(block) {
            Site::Combination
        } else {
            Site::BaseValue
        }
    }

    fn result(&mut self, value: &'a Py, has_recursed: bool) {
        if let Py::If(choice) = value
            && self.holds_recursive_call(&choice.body) != self.holds_recursive_call(&choice.orelse)
        {
            self.expression(&choice.test, Site::BaseTest);
            self.result(&choice.body, has_recursed);
            return self.result(&choice.orelse, has_recursed);
        }
        if has_recursed || self.holds_recursive_call(value) {
            return self.expression(value, Site::Combination);
        }
        let site = if self.is_recursive(&self.def.name) || self.recurses(&self.def.body) {
            Site::BaseValue
        } else {
            Site::Combination
        };
        self.add(value, site, base_values(&self.parameters));
        self.expression(value, site);
    }

    /// A parameter that gathers the answer: it is not the first, it is returned as it is, and no test looks at it.
    fn is_accumulator(&self, name: &str) -> bool {
        let (mut is_returned, mut is_tested) = (false, false);
        for statement in statements(&self.def.body) {
            match statement {
                Stmt::Return(result) => {
                    is_returned |= result.value.as_deref().and_then(name_of) == Some(name)
                }
                Stmt::If(choice) => is_tested |= mentions(&choice.test, name),
                _ => {}
            }
        }
        is_returned && !is_tested && self.parameters.iter().skip(1).any(|parameter| *parameter == name)
    }

    fn expression(&mut self, whole: &'a Py, site: Site) {
        let mut arguments: Vec<(&Py, Site)> = Vec::new();
        for node in search::inside(whole) {
            let is_in = |(argument, _): &&(&Py, Site)| argument.range().contains_range(node.range());
            let own_site = arguments.iter().rfind(is_in).map_or(site, |(_, site)| *site);
            self.add(node, own_site, rewrites(node, self.source, &self.variables));
            let (Some(call), Some(name)) = (node.as_call_expr(), called_name(node)) else { continue };
            let is_recursive = self.is_recursive(name);
            for (index, argument) in call.arguments.args.iter().enumerate() {
                if argument.is_name_expr() && (is_recursive || name == "append") {
                    self.add(argument, Site::Copy, [format!("{}.copy()", self.source.text_of(argument))]);
                }
                if is_recursive {
                    arguments.push((argument, self.site_of_argument(index)));
                }
            }
            for pair in call.arguments.args.windows(2).filter(|_| is_recursive) {
                let exchanged =
                    format!("{}, {}", self.source.text_of(&pair[1]), self.source.text_of(&pair[0]));
                self.add(pair[0].range().cover(pair[1].range()), self.site_of_argument(0), [exchanged]);
            }
        }
    }

    fn site_of_argument(&self, index: usize) -> Site {
        if !self.is_recursive(&self.def.name) {
            Site::FirstCall
        } else if self.parameters.get(index).is_some_and(|name| self.is_accumulator(name)) {
            Site::Combination
        } else {
            Site::SmallerProblem
        }
    }

    /// Where `change` adds to a list or a set, takes that out again after the next recursive call.
    fn undo(&mut self, change: &Py, later: &[Stmt]) {
        let Some(call) = change.as_call_expr() else { return };
        let (Some(method), [added]) = (call.func.as_attribute_expr(), &*call.arguments.args) else { return };
        let owner = self.source.text_of(&*method.value);
        let undo = match method.attr.as_str() {
            "append" => format!("{owner}.pop()"),
            "add" => format!("{owner}.remove({})", self.source.text_of(added)),
            _ => return,
        };
        let Some(next) = later.iter().find(|next| self.recurses(std::slice::from_ref(next))) else { return };
        let before = &self.source.text[..span(next).start];
        let indent = before.rsplit('\n').next().unwrap_or_default();
        self.mends.push(Mend {
            line: self.source.line_of(span(change).start),
            site: Site::Undo,
            span: span(next).end..span(next).end,
            text: format!("\n{indent}{undo}"),
        });
    }
}
