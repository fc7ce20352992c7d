//! Finds what a condition looks up, so that a trace can say what it found there.

use ruff_python_ast::Expr as Py;
use ruff_text_size::Ranged;

use super::compiler::Compiler;
use super::{holes, search};
use crate::program::Clause;

fn is_lookup(node: &Py) -> bool {
    match node {
        Py::Subscript(item) => !item.slice.is_slice_expr(),
        _ => node.is_attribute_expr() || search::callee_of(node) == Some("len"),
    }
}

/// Any other call may change what was looked up, and a choice inside a clause may leave a lookup out.
fn can_be_repeated(node: &Py) -> bool {
    !node.is_bool_op_expr() && !node.is_if_expr() && (!node.is_call_expr() || is_lookup(node))
}

impl Compiler<'_> {
    pub fn clauses_of_condition(&self, test: &Py) -> Option<Vec<Clause>> {
        let (parts, ends_test_if) = match test {
            Py::BoolOp(logic) => (&logic.values[..], logic.op.is_or()),
            _ => (std::slice::from_ref(test), true),
        };
        search::inside(test).into_iter().find(|node| is_lookup(node))?;
        let mut clauses = Vec::new();
        for part in parts {
            let (mut lookups, mut covered) = (Vec::new(), part.start());
            for node in search::inside(part) {
                if !can_be_repeated(node) {
                    return None;
                } else if is_lookup(node) && node.start() >= covered {
                    covered = node.end();
                    lookups.push((self.source.text_of(node).into(), holes::lower(node, 0).ok()?));
                }
            }
            clauses.push(Clause { whole: holes::lower(part, 0).ok()?, ends_test_if, lookups });
        }
        Some(clauses)
    }
}
