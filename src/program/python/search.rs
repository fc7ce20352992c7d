//! Questions about a piece of the syntax tree.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr as Py, Stmt};

/// Each expression in a statement or another expression, outermost first.
#[derive(Default)]
struct Inside<'a>(Vec<&'a Py>);

impl<'a> Visitor<'a> for Inside<'a> {
    fn visit_expr(&mut self, node: &'a Py) {
        self.0.push(node);
        visitor::walk_expr(self, node);
    }
}

pub fn inside(node: &Py) -> Vec<&Py> {
    let mut found = Inside::default();
    found.visit_expr(node);
    found.0
}

pub fn inside_statement(node: &Stmt) -> Vec<&Py> {
    let mut found = Inside::default();
    found.visit_stmt(node);
    found.0
}

pub fn name_of(node: &Py) -> Option<&str> {
    node.as_name_expr().map(|name| name.id.as_str())
}

/// The name of the function, if this is a call of a plain name.
pub fn callee_of(node: &Py) -> Option<&str> {
    name_of(&node.as_call_expr()?.func)
}

/// The name of the function or the method, if this is a call.
pub fn called_name(node: &Py) -> Option<&str> {
    match &*node.as_call_expr()?.func {
        Py::Attribute(method) => Some(method.attr.as_str()),
        other => name_of(other),
    }
}

pub fn docstring(statement: &Stmt) -> Option<&str> {
    Some(statement.as_expr_stmt()?.value.as_string_literal_expr()?.value.to_str())
}

/// The names that a block gives values to, in order, leaving out those of the functions inside it.
#[derive(Default)]
pub struct Bound<'a> {
    pub names: Vec<&'a str>,
    pub globals: Vec<&'a str>,
    pub nonlocals: Vec<&'a str>,
}

impl<'a> Bound<'a> {
    pub fn in_block(block: &'a [Stmt]) -> Self {
        let mut bound = Self::default();
        bound.visit_body(block);
        bound
    }

    pub fn in_expression(node: &'a Py) -> Self {
        let mut bound = Self::default();
        bound.visit_expr(node);
        bound
    }
}

impl<'a> Visitor<'a> for Bound<'a> {
    fn visit_stmt(&mut self, node: &'a Stmt) {
        match node {
            Stmt::FunctionDef(def) => self.names.push(&def.name),
            Stmt::ClassDef(class) => self.names.push(&class.name),
            Stmt::Global(global) => self.globals.extend(global.names.iter().map(ast::Identifier::as_str)),
            Stmt::Nonlocal(outer) => self.nonlocals.extend(outer.names.iter().map(ast::Identifier::as_str)),
            _ => visitor::walk_stmt(self, node),
        }
    }

    fn visit_alias(&mut self, alias: &'a ast::Alias) {
        self.names.push(alias.asname.as_ref().unwrap_or(&alias.name));
    }

    fn visit_comprehension(&mut self, clause: &'a ast::Comprehension) {
        // Its target is the comprehension's own.
        clause.ifs.iter().for_each(|condition| self.visit_expr(condition));
    }

    fn visit_expr(&mut self, node: &'a Py) {
        match node {
            Py::Name(name) if !name.ctx.is_load() => self.names.push(&name.id),
            Py::Lambda(_) => {}
            _ => visitor::walk_expr(self, node),
        }
    }
}
