//! The expressions that a hole can hold.

use ruff_python_ast::{self as ast, Expr as Py, InterpolatedStringElement as Element};
use ruff_text_size::Ranged;

use super::expressions::{comparison, conversion, literal, operator, sign};
use super::{Compiled, MAX_NESTING, refuse, span};
use crate::program::expr::{Kind, Operation};
use crate::program::{Expr, Refusal, Value};
use crate::runtime::Heap;

fn constant(value: Value, node: impl Ranged) -> Expr {
    Expr { kind: Kind::Constant(value), span: span(node) }
}

fn applied(operation: Operation, operands: Vec<Expr>, node: impl Ranged) -> Expr {
    Expr { kind: Kind::Apply(operation, operands), span: span(node) }
}

pub fn lower(node: &Py, depth: usize) -> Compiled<Expr> {
    let mut heap = Heap::new(u64::MAX);
    if depth > MAX_NESTING {
        return refuse(Refusal::TooDeep, node);
    } else if let Some(value) = literal(&mut heap, node) {
        return Ok(constant(heap.snapshot(value), node));
    }
    let (operation, operands): (_, Vec<&Py>) = match node {
        Py::Name(name) => {
            return Ok(Expr { kind: Kind::Variable(name.id.as_str().into()), span: span(node) });
        }
        Py::FString(text) => return f_string(text, depth),
        Py::Subscript(subscript) => match &*subscript.slice {
            Py::Slice(slice) => return sliced(subscript, slice, depth),
            index => (Operation::Index, vec![&subscript.value, index]),
        },
        Py::BinOp(sum) => (Operation::Arithmetic(operator(sum.op, node)?), vec![&sum.left, &sum.right]),
        Py::UnaryOp(unary) => (sign(unary.op).map_or(Operation::Not, Operation::Sign), vec![&unary.operand]),
        Py::BoolOp(logic) => {
            (if logic.op.is_or() { Operation::Or } else { Operation::And }, logic.values.iter().collect())
        }
        Py::Compare(chain) => (
            Operation::Compare(chain.ops.iter().copied().map(comparison).collect()),
            [&*chain.left].into_iter().chain(&chain.comparators).collect(),
        ),
        Py::If(choice) => (Operation::Choose, vec![&choice.body, &choice.test, &choice.orelse]),
        Py::List(list) => (Operation::List, list.elts.iter().collect()),
        Py::Tuple(tuple) => (Operation::Tuple, tuple.elts.iter().collect()),
        Py::Attribute(field) => (Operation::Field(field.attr.as_str().into()), vec![&field.value]),
        Py::Call(call) if call.arguments.keywords.is_empty() => match &*call.func {
            Py::Name(name) => {
                (Operation::Call(name.id.as_str().into()), call.arguments.args.iter().collect())
            }
            Py::Attribute(method) => (
                Operation::Method(method.attr.as_str().into()),
                [&*method.value].into_iter().chain(&call.arguments.args).collect(),
            ),
            other => return refuse(Refusal::NotInHole, other),
        },
        _ => return refuse(Refusal::NotInHole, node),
    };
    let operands = operands.into_iter().map(|operand| lower(operand, depth + 1)).collect::<Compiled<_>>()?;
    Ok(applied(operation, operands, node))
}

fn sliced(node: &ast::ExprSubscript, slice: &ast::ExprSlice, depth: usize) -> Compiled<Expr> {
    let mut operands = vec![lower(&node.value, depth + 1)?];
    for bound in [&slice.lower, &slice.upper, &slice.step] {
        operands.push(match bound {
            Some(bound) => lower(bound, depth + 1)?,
            None => constant(Value::None, node),
        });
    }
    Ok(applied(Operation::Slice, operands, node))
}

fn f_string(text: &ast::ExprFString, depth: usize) -> Compiled<Expr> {
    let mut pieces = Vec::new();
    for part in &text.value {
        pieces.push(match part {
            ast::FStringPart::Literal(plain) => constant(plain.as_str().into(), plain),
            ast::FStringPart::FString(formatted) => joined(&formatted.elements, formatted, depth)?,
        });
    }
    Ok(applied(Operation::Join, pieces, text))
}

fn joined(elements: &[Element], node: impl Ranged, depth: usize) -> Compiled<Expr> {
    let mut pieces = Vec::new();
    for element in elements {
        pieces.push(match element {
            Element::Literal(plain) => constant((*plain.value).into(), plain),
            Element::Interpolation(hole) if hole.debug_text.is_some() => {
                return refuse(Refusal::NotInHole, hole);
            }
            Element::Interpolation(hole) => {
                let value = lower(&hole.expression, depth + 1)?;
                let spec =
                    joined(hole.format_spec.as_ref().map_or(&[], |spec| &spec.elements), hole, depth + 1)?;
                applied(Operation::Format(conversion(hole)?), vec![value, spec], hole)
            }
        });
    }
    Ok(applied(Operation::Join, pieces, node))
}
