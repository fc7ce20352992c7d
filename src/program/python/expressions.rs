//! Python's expressions, as ours.

use std::rc::Rc;

use ruff_python_ast::{self as ast, CmpOp, Expr as Py, Operator};
use ruff_text_size::Ranged;

use super::{check_nesting, outside, span};
use crate::program::expr::{Kind, Operation};
use crate::program::operators::{Arithmetic, Comparison};
use crate::program::{Expr, Problem, Value};

const USE_SIMPLE_VALUES: &str = "use whole numbers and text";

pub fn lower(source: &Rc<str>, node: &Py, depth: usize) -> Result<Expr, Problem> {
    check_nesting(depth, node)?;
    let inner = |node: &Py| lower(source, node, depth + 1);
    let made = |kind| Expr { kind, span: span(node), source: source.clone() };
    let constant = |value| made(Kind::Constant(value));
    let apply = |operation, operands: Vec<&Py>| {
        Ok::<_, Problem>(made(Kind::Apply(
            operation,
            operands.into_iter().map(inner).collect::<Result<_, _>>()?,
        )))
    };
    match node {
        Py::NoneLiteral(_) => Ok(constant(Value::None)),
        Py::BooleanLiteral(truth) => Ok(constant(Value::Bool(truth.value))),
        Py::StringLiteral(text) => Ok(constant(text.value.to_str().into())),
        Py::NumberLiteral(number) => whole_number(number).map(constant),
        Py::Name(name) => Ok(made(Kind::Variable(name.id.as_str().into()))),
        Py::BinOp(sum) => {
            apply(Operation::Arithmetic(arithmetic(sum.op, node)?), vec![&sum.left, &sum.right])
        }
        Py::UnaryOp(unary) => match unary.op {
            ast::UnaryOp::Not => apply(Operation::Not, vec![&unary.operand]),
            ast::UnaryOp::USub => apply(Operation::Negate, vec![&unary.operand]),
            other => Err(outside(&format!("`{other}` before a value"), node, "leave it out")),
        },
        Py::BoolOp(logic) => {
            let operation = if logic.op == ast::BoolOp::And { Operation::And } else { Operation::Or };
            apply(operation, logic.values.iter().collect())
        }
        Py::Compare(chain) => {
            let comparisons = chain.ops.iter().map(|&op| comparison(op, node)).collect::<Result<_, _>>()?;
            apply(
                Operation::Compare(comparisons),
                [&*chain.left].into_iter().chain(&chain.comparators).collect(),
            )
        }
        Py::If(choice) => apply(Operation::Choose, vec![&choice.body, &choice.test, &choice.orelse]),
        Py::Call(call) => apply(Operation::Call(callee(call)?.into()), call.arguments.args.iter().collect()),
        Py::Subscript(subscript) => match &*subscript.slice {
            Py::Slice(slice) => {
                let bounds = [&slice.lower, &slice.upper, &slice.step]
                    .map(|bound| bound.as_deref().map_or_else(|| Ok(constant(Value::None)), inner));
                let operands =
                    [inner(&subscript.value)].into_iter().chain(bounds).collect::<Result<_, _>>()?;
                Ok(made(Kind::Apply(Operation::Slice, operands)))
            }
            index => apply(Operation::Index, vec![&subscript.value, index]),
        },
        Py::FString(text) => {
            let mut pieces = Vec::new();
            for part in &text.value {
                match part {
                    ast::FStringPart::Literal(plain) => pieces.push(constant(plain.as_str().into())),
                    ast::FStringPart::FString(formatted) => {
                        for element in &formatted.elements {
                            pieces.push(match element {
                                ast::InterpolatedStringElement::Literal(plain) => {
                                    constant((*plain.value).into())
                                }
                                ast::InterpolatedStringElement::Interpolation(hole) => {
                                    inner(plain_hole(hole)?)?
                                }
                            });
                        }
                    }
                }
            }
            Ok(made(Kind::Apply(Operation::Join, pieces)))
        }
        other => Err(refusal(other)),
    }
}

pub fn arithmetic(operator: Operator, node: impl Ranged) -> Result<Arithmetic, Problem> {
    Ok(match operator {
        Operator::Add => Arithmetic::Add,
        Operator::Sub => Arithmetic::Subtract,
        Operator::Mult => Arithmetic::Multiply,
        Operator::FloorDiv => Arithmetic::Divide,
        Operator::Mod => Arithmetic::Remainder,
        Operator::Pow => Arithmetic::Power,
        Operator::Div => return Err(outside("`/`", node, "divide whole numbers with `//`")),
        other => return Err(outside(&format!("`{other}`"), node, "use +, -, *, //, % or ** (a power)")),
    })
}

fn comparison(operator: CmpOp, node: &Py) -> Result<Comparison, Problem> {
    Ok(match operator {
        CmpOp::Eq => Comparison::Equal,
        CmpOp::NotEq => Comparison::NotEqual,
        CmpOp::Lt => Comparison::Less,
        CmpOp::LtE => Comparison::LessOrEqual,
        CmpOp::Gt => Comparison::Greater,
        CmpOp::GtE => Comparison::GreaterOrEqual,
        CmpOp::In => Comparison::In,
        CmpOp::NotIn => Comparison::NotIn,
        CmpOp::Is | CmpOp::IsNot => return Err(outside("`is`", node, "compare with `==` or `!=`")),
    })
}

fn whole_number(literal: &ast::ExprNumberLiteral) -> Result<Value, Problem> {
    let ast::Number::Int(number) = &literal.value else {
        return Err(outside("a number with a fraction (a float)", literal, "use a whole number"));
    };
    let number = number.to_string().replace('_', "").parse();
    number
        .map(Value::Int)
        .map_err(|_| outside("a number this large", literal, "use at most 38 decimal digits"))
}

fn callee(call: &ast::ExprCall) -> Result<&str, Problem> {
    if let Some(keyword) = call.arguments.keywords.first() {
        return Err(outside("a keyword argument", keyword, "give the arguments in order, without names"));
    }
    match &*call.func {
        Py::Name(name) => Ok(name.id.as_str()),
        other => Err(refusal(other)),
    }
}

fn plain_hole(hole: &ast::InterpolatedElement) -> Result<&Py, Problem> {
    if hole.debug_text.is_some() || hole.format_spec.is_some() || hole.conversion != ast::ConversionFlag::None
    {
        return Err(outside("formatting in an f-string", hole, "write only the value between the braces"));
    }
    Ok(&hole.expression)
}

fn refusal(node: &Py) -> Problem {
    let (what, remedy) = match node {
        Py::List(_) => ("a list", USE_SIMPLE_VALUES),
        Py::Tuple(_) => ("a tuple", USE_SIMPLE_VALUES),
        Py::Dict(_) => ("a dictionary", USE_SIMPLE_VALUES),
        Py::Set(_) => ("a set", USE_SIMPLE_VALUES),
        Py::ListComp(_) | Py::SetComp(_) | Py::DictComp(_) | Py::Generator(_) => {
            ("a comprehension", "repeat by recursion")
        }
        Py::Lambda(_) => ("`lambda`", "define the function with `def`"),
        Py::Attribute(_) => ("a method or attribute", "use plain functions, slices and `len`"),
        Py::Yield(_) | Py::YieldFrom(_) => ("`yield`", "use `return` or `print`"),
        Py::Await(_) => ("`await`", "leave it out"),
        Py::Named(_) => ("`:=`", "assign on a line of its own"),
        Py::Starred(_) => ("`*` before an argument", "write out each argument"),
        Py::BytesLiteral(_) => ("a bytes value", USE_SIMPLE_VALUES),
        _ => ("this kind of expression", USE_SIMPLE_VALUES),
    };
    outside(what, node, remedy)
}
