//! Assignment, in all its forms, and `del`.

use ruff_python_ast::{self as ast, Expr as Py};

use super::compiler::Compiler;
use super::expressions::operator;
use super::{Compiled, invalid, refuse};
use crate::program::{ChangePoint, Construct, DataOp, Invalid, Kind, Op, Refusal};
use crate::runtime::Value;

/// The names that a target starts with: `grid` for `grid[row][column]`.
pub fn roots(target: &Py) -> Vec<&str> {
    match target {
        Py::Name(name) => vec![&name.id],
        Py::Subscript(ast::ExprSubscript { value, .. })
        | Py::Attribute(ast::ExprAttribute { value, .. })
        | Py::Starred(ast::ExprStarred { value, .. }) => roots(value),
        other => parts(other).unwrap_or_default().iter().flat_map(roots).collect(),
    }
}

fn parts(node: &Py) -> Option<&[Py]> {
    match node {
        Py::Tuple(ast::ExprTuple { elts, .. }) | Py::List(ast::ExprList { elts, .. }) => Some(elts),
        _ => None,
    }
}

/// The two parts of `a, b`.
fn pair(node: &Py) -> Option<[&Py; 2]> {
    match parts(node)? {
        [first, second] if !first.is_starred_expr() && !second.is_starred_expr() => Some([first, second]),
        _ => None,
    }
}

impl Compiler<'_> {
    pub fn assign(&mut self, targets: &[Py], value: &Py) -> Compiled {
        if let [target] = targets
            && let (Some(targets), Some(values)) = (pair(target), pair(value))
        {
            // A swap needs no tuple.
            values.into_iter().try_for_each(|value| self.expression(value))?;
            self.emit(DataOp::Swap(1));
            targets.into_iter().try_for_each(|target| self.target(target))?;
        } else {
            self.expression(value)?;
            for (index, target) in targets.iter().enumerate() {
                if index + 1 < targets.len() {
                    self.emit(DataOp::Copy(0));
                }
                self.target(target)?;
            }
        }
        self.mark_change(targets);
        Ok(())
    }

    /// Stores the value on top of the stack.
    pub fn target(&mut self, node: &Py) -> Compiled {
        self.nested(node, |this| match (node, parts(node)) {
            (_, Some(targets)) => this.unpack(targets),
            (Py::Starred(_), _) => invalid(Invalid::MisplacedStar, node),
            _ => {
                let access = this.access(node)?;
                this.finish_access(node, access.set);
                Ok(())
            }
        })
    }

    fn unpack(&mut self, targets: &[Py]) -> Compiled {
        match targets.iter().position(Py::is_starred_expr) {
            Some(star) => {
                self.emit(DataOp::UnpackStarred { targets: targets.len() as u16, star: star as u16 })
            }
            None => self.emit(DataOp::Unpack(targets.len() as u32)),
        };
        let mut has_star = false;
        for target in targets {
            match target {
                Py::Starred(starred) if !std::mem::replace(&mut has_star, true) => {
                    self.target(&starred.value)?
                }
                _ => self.target(target)?,
            }
        }
        Ok(())
    }

    /// Pushes what an item or an attribute is found by, and gives the operations that use that.
    pub fn access(&mut self, node: &Py) -> Compiled<Access> {
        let (operands, get, set, delete) = match node {
            Py::Name(_) => return Ok(Access::default()),
            Py::Attribute(attribute) => {
                self.expression(&attribute.value)?;
                self.line = self.source.line_of(super::span(&attribute.attr).start);
                let name = self.attribute(&attribute.attr);
                (1, DataOp::Attribute(name).into(), DataOp::SetAttribute(name), DataOp::DeleteAttribute(name))
            }
            Py::Subscript(subscript) => {
                self.expression(&subscript.value)?;
                if let Py::Slice(slice) = &*subscript.slice {
                    for bound in [&slice.lower, &slice.upper, &slice.step] {
                        self.optional(bound.as_deref())?;
                    }
                    (4, DataOp::Slice.into(), DataOp::SetSlice, DataOp::DeleteSlice)
                } else {
                    self.expression(&subscript.slice)?;
                    (2, Op::Item, DataOp::SetItem, DataOp::DeleteItem)
                }
            }
            _ => return refuse(Refusal::LeftOut(Construct::Other), node),
        };
        Ok(Access { operands, get: Some(get), set: Some(set), delete: Some(delete) })
    }

    /// A plain name has no operation of its own: it is stored.
    fn finish_access(&mut self, node: &Py, op: Option<DataOp>) {
        if let Some(op) = op {
            self.emit(op);
        } else if let Py::Name(name) = node {
            self.store(&name.id);
        }
    }

    /// `items[i] += 1` works out `items` and `i` once only.
    pub fn assign_in_place(&mut self, node: &ast::StmtAugAssign) -> Compiled {
        let access = self.access(&node.target)?;
        for _ in 0..access.operands {
            self.emit(DataOp::Copy(access.operands - 1));
        }
        if let Some(get) = access.get {
            self.emit(get);
        } else {
            self.expression(&node.target)?;
        }
        self.expression(&node.value)?;
        self.emit(Op::OperateInPlace(operator(node.op, node)?));
        // The new value sinks beneath the operands, where a plain assignment has it.
        for depth in (1..=access.operands).rev() {
            self.emit(DataOp::Swap(depth));
        }
        self.finish_access(&node.target, access.set);
        self.mark_change(std::slice::from_ref(&node.target));
        Ok(())
    }

    pub fn assign_with_annotation(&mut self, node: &ast::StmtAnnAssign) -> Compiled {
        if let Some(value) = &node.value {
            self.assign(std::slice::from_ref(&node.target), value)?;
        }
        // CPython never looks at the annotation of a function's own variable.
        if self.unit.function.kind == Kind::TopLevel || self.unit.names.is_in_class() {
            self.annotation(Some(&node.annotation))?;
        }
        Ok(())
    }

    pub fn delete(&mut self, node: &ast::StmtDelete) -> Compiled {
        for target in
            node.targets.iter().flat_map(|target| parts(target).unwrap_or(std::slice::from_ref(target)))
        {
            let access = self.access(target)?;
            if access.delete.is_none() {
                // To read it first is to get the right error if it has no value.
                self.expression(target)?;
                self.emit(Op::Pop);
                self.constant(Value::Unset);
            }
            self.finish_access(target, access.delete);
        }
        self.mark_change(&node.targets);
        Ok(())
    }

    /// Notes that the last operation finishes a change to these targets.
    pub fn mark_change(&mut self, targets: &[Py]) {
        if let Some(first) = targets.first() {
            self.mark(self.source.line_around(first), targets, false);
        }
    }

    pub fn mark(&mut self, code: &str, targets: &[Py], is_method: bool) {
        if self.unit.function.kind == Kind::Builtin || self.unit.names.is_in_class() {
            return;
        }
        let mut names: Vec<_> = targets.iter().flat_map(roots).collect();
        names.dedup();
        let variables = names.into_iter().map(|name| self.reference(name)).collect();
        let change = ChangePoint { op: self.here() - 1, code: code.into(), variables, is_method };
        self.unit.function.changes.push(change);
    }
}

/// How to read, set and delete an item, a slice or an attribute. A plain name has none of these.
#[derive(Default)]
pub struct Access {
    operands: u32,
    pub get: Option<Op>,
    set: Option<DataOp>,
    delete: Option<DataOp>,
}
