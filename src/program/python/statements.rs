//! Statements.

use ruff_python_ast::{self as ast, Expr as Py, Stmt};

use super::compiler::Compiler;
use super::search::{self, name_of};
use super::unit::Loop;
use super::{Compiled, holes, invalid, left_out, refuse, span};
use crate::program::{Action, Condition, Construct, DataOp, Dialect, Invalid, Kind, Name, Op, Refusal};
use crate::runtime::Value;
use crate::runtime::library::ERRORS;

impl Compiler<'_> {
    pub fn block(&mut self, block: &[Stmt]) -> Compiled {
        block.iter().try_for_each(|node| self.nested(node, |this| this.statement(node)))
    }

    fn statement(&mut self, node: &Stmt) -> Compiled {
        let action = match node {
            Stmt::If(branches) => return self.branches(branches),
            Stmt::While(repeat) => return self.while_loop(repeat),
            Stmt::For(repeat) if !repeat.is_async => return self.for_loop(repeat),
            Stmt::FunctionDef(def) => return self.def(def),
            Stmt::ClassDef(class) => return self.class(class),
            Stmt::Global(global) => return self.declaration("global", &global.names),
            Stmt::Nonlocal(outer) => return self.declaration("nonlocal", &outer.names),
            Stmt::Pass(_) => return self.note(span(node).start).map(drop),
            Stmt::Expr(_) if search::docstring(node).is_some() => {
                if self.dialect == Dialect::Lesson {
                    self.source.hide(node);
                }
                return Ok(());
            }
            Stmt::Expr(statement) if statement.value.is_ellipsis_literal_expr() => return Ok(()),
            Stmt::Import(_) | Stmt::ImportFrom(_) => Action::Define,
            Stmt::Break(_) | Stmt::Continue(_) | Stmt::Raise(_) => Action::Steer,
            Stmt::Return(_) if self.unit.function.kind == Kind::TopLevel || self.unit.names.is_in_class() => {
                return invalid(Invalid::ReturnOutsideFunction, node);
            }
            Stmt::Return(statement) => {
                Action::Return(statement.value.as_ref().map_or(Vec::new(), |it| self.working(it)))
            }
            _ => Action::Plain,
        };
        let note = self.note(span(node).start)?;
        self.begin_statement(action, note);
        self.simple_statement(node)?;
        self.end_statement();
        Ok(())
    }

    fn simple_statement(&mut self, node: &Stmt) -> Compiled {
        match node {
            Stmt::Expr(statement) => {
                self.expression(&statement.value)?;
                if !statement.value.is_yield_expr() {
                    self.emit(Op::Pop);
                }
            }
            Stmt::Return(statement) => {
                self.optional(statement.value.as_deref())?;
                self.emit(Op::Return);
            }
            Stmt::Assign(assign) => self.assign(&assign.targets, &assign.value)?,
            Stmt::AugAssign(assign) => self.assign_in_place(assign)?,
            Stmt::AnnAssign(assign) => self.assign_with_annotation(assign)?,
            Stmt::Delete(delete) => self.delete(delete)?,
            Stmt::Import(import) => self.import(import)?,
            Stmt::ImportFrom(import) => self.import_from(import)?,
            Stmt::Break(_) => self.leave_loop(node, "break")?,
            Stmt::Continue(_) => self.leave_loop(node, "continue")?,
            Stmt::Raise(raise) => self.raise(raise)?,
            Stmt::Assert(assert) => {
                let passed = self.jump_if(true, &assert.test)?;
                self.line = self.source.line_of(span(&*assert.test).start);
                self.raise_error("AssertionError", assert.msg.as_deref().map_or(&[], std::slice::from_ref))?;
                self.land(&passed);
            }
            other => {
                let keyword: String =
                    self.source.text_of(other).chars().take_while(char::is_ascii_alphabetic).collect();
                let start = ruff_text_size::Ranged::start(other);
                return left_out(
                    &keyword,
                    ruff_text_size::TextRange::at(start, (keyword.len() as u32).into()),
                );
            }
        }
        Ok(())
    }

    fn declaration(&mut self, keyword: &'static str, names: &[ast::Identifier]) -> Compiled {
        for name in names {
            if self.unit.names.is_in_class() {
                return left_out(keyword, name);
            }
            self.declare_outer(keyword, name, name)?;
        }
        Ok(())
    }

    fn branches(&mut self, node: &ast::StmtIf) -> Compiled {
        let later = node.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body[..]));
        let mut ends = Vec::new();
        for (test, block) in [(Some(&*node.test), &node.body[..])].into_iter().chain(later) {
            let Some(test) = test else {
                self.block(block)?;
                break;
            };
            self.line = self.source.line_of(span(test).start);
            let note = self.note(span(test).start)?;
            let statement = self.begin_statement(Action::Test(self.condition(test)), note);
            self.unit.has_chosen = true;
            let failed = self.jump_if(false, test)?;
            self.announce_test(true);
            self.end_statement();
            self.block(block)?;
            self.unit.statement = statement;
            ends.push(self.emit(Op::Jump(0)));
            self.land(&failed);
            self.announce_test(false);
        }
        self.land(&ends);
        Ok(())
    }

    fn announce_test(&mut self, holds: bool) {
        if self.unit.function.kind != Kind::Builtin {
            self.emit(Op::Tested(holds));
        }
    }

    fn condition(&self, test: &Py) -> Condition {
        let sides = match test {
            Py::Compare(compare) if compare.comparators.len() == 1 => {
                vec![&*compare.left, &compare.comparators[0]]
            }
            Py::UnaryOp(unary) if unary.op.is_not() && unary.operand.is_name_expr() => vec![&*unary.operand],
            Py::Name(_) => vec![test],
            _ => Vec::new(),
        };
        let sides: Option<Vec<_>> = sides.into_iter().map(|side| holes::lower(side, 0).ok()).collect();
        let names = search::inside(test).into_iter().filter_map(name_of).map(Name::from).collect();
        Condition {
            text: self.source.text_of(test).into(),
            names,
            sides: sides.unwrap_or_default(),
            clauses: self.clauses_of_condition(test).unwrap_or_default(),
        }
    }

    fn while_loop(&mut self, node: &ast::StmtWhile) -> Compiled {
        let note = self.note(span(node).start)?;
        self.begin_statement(Action::Steer, note);
        let start = self.here();
        let ended = self.jump_if(false, &node.test)?;
        self.loop_body(
            Loop { start, breaks: Vec::new(), has_iterator: false },
            &node.body,
            &ended,
            &node.orelse,
        )
    }

    fn for_loop(&mut self, node: &ast::StmtFor) -> Compiled {
        let note = self.note(span(node).start)?;
        self.begin_statement(Action::Steer, note);
        self.iterator(&node.iter)?;
        let start = self.emit(Op::Next(0));
        self.target(&node.target)?;
        self.mark_change(std::slice::from_ref(&node.target));
        self.loop_body(
            Loop { start, breaks: Vec::new(), has_iterator: true },
            &node.body,
            &[start],
            &node.orelse,
        )
    }

    /// `ended` are the jumps that are taken when the loop runs out.
    fn loop_body(&mut self, repeat: Loop, body: &[Stmt], ended: &[usize], otherwise: &[Stmt]) -> Compiled {
        let (start, statement) = (repeat.start, self.unit.statement);
        self.unit.has_chosen = true;
        self.end_statement();
        self.unit.loops.push(repeat);
        self.block(body)?;
        let breaks = self.unit.loops.pop().map_or_else(Vec::new, |repeat| repeat.breaks);
        self.unit.statement = statement;
        self.emit(Op::Jump(start));
        self.land(ended);
        self.block(otherwise)?;
        self.land(&breaks);
        Ok(())
    }

    fn leave_loop(&mut self, node: &Stmt, keyword: &'static str) -> Compiled {
        let Some(mut repeat) = self.unit.loops.pop() else {
            return invalid(Invalid::OutsideLoop(keyword), node);
        };
        if keyword == "continue" {
            self.emit(Op::Jump(repeat.start));
        } else {
            if repeat.has_iterator {
                self.emit(Op::Pop);
            }
            repeat.breaks.push(self.emit(Op::Jump(0)));
        }
        self.unit.loops.push(repeat);
        Ok(())
    }

    /// Nothing can catch an error, so it needs no value: `raise` ends the run.
    fn raise(&mut self, node: &ast::StmtRaise) -> Compiled {
        let (error, arguments) = match node.exc.as_deref() {
            Some(Py::Call(call)) if call.arguments.keywords.is_empty() => {
                (name_of(&call.func), &call.arguments.args[..])
            }
            other => (other.and_then(name_of), &[][..]),
        };
        match error
            .filter(|error| ERRORS.contains(error) && !self.defined.contains(*error) && node.cause.is_none())
        {
            Some(error) => self.raise_error(error, arguments),
            None => refuse(Refusal::LeftOut(Construct::OwnError), node),
        }
    }

    fn raise_error(&mut self, error: &str, arguments: &[Py]) -> Compiled {
        self.tuple(arguments)?;
        self.emit(DataOp::Raise(ERRORS.iter().position(|known| *known == error).unwrap_or(0) as u32));
        Ok(())
    }

    pub fn optional(&mut self, node: Option<&Py>) -> Compiled {
        match node {
            Some(node) => self.expression(node)?,
            None => self.constant(Value::None),
        }
        Ok(())
    }
}
