//! Expressions. Each leaves one value on the stack.

use num_bigint::BigInt;
use ruff_python_ast::{self as ast, CmpOp, Expr as Py, InterpolatedStringElement as Element};
use ruff_text_size::Ranged;

use super::compiler::Compiler;
use super::{Compiled, invalid, left_out, refuse};
use crate::program::{Construct, DataOp, Invalid, Kind, Op, Refusal};
use crate::runtime::{Comparison, Conversion, HINT, Heap, Operator, Sign, Value};

impl Compiler<'_> {
    pub fn expression(&mut self, node: &Py) -> Compiled {
        self.nested(node, |this| this.value_of(node))?;
        if let Some(slot) = self.unit.remembered.remove(&node.range()) {
            self.emit(Op::Remember(slot));
        }
        Ok(())
    }

    fn value_of(&mut self, node: &Py) -> Compiled {
        self.check_for_slip(node)?;
        if let Some(value) = literal(&mut self.heap, node) {
            self.constant(value);
            return Ok(());
        }
        match node {
            Py::Name(name) => self.load(&name.id, name, None),
            Py::BinOp(sum) => {
                self.expression(&sum.left)?;
                self.expression(&sum.right)?;
                self.emit(Op::Operate(operator(sum.op, node)?));
            }
            Py::UnaryOp(unary) => {
                self.expression(&unary.operand)?;
                self.emit(sign(unary.op).map_or(DataOp::Not, DataOp::Sign));
            }
            Py::BoolOp(logic) => self.logic(logic)?,
            Py::Compare(chain) => self.chain(chain)?,
            Py::If(choice) => {
                self.unit.has_chosen = true;
                let failed = self.jump_if(false, &choice.test)?;
                self.expression(&choice.body)?;
                let end = self.emit(Op::Jump(0));
                self.land(&failed);
                self.expression(&choice.orelse)?;
                self.land(&[end]);
            }
            Py::Named(named) => {
                self.expression(&named.value)?;
                self.emit(DataOp::Copy(0));
                self.target(&named.target)?;
                self.mark_change(std::slice::from_ref(&named.target));
            }
            Py::Attribute(_) | Py::Subscript(_) => {
                if let Some(get) = self.access(node)?.get {
                    self.emit(get);
                }
            }
            Py::Call(call) => self.call(call)?,
            Py::Lambda(lambda) => self.lambda(lambda)?,
            Py::FString(text) => self.f_string(text)?,
            Py::EllipsisLiteral(_) => self.constant(Value::Native(&HINT)),
            Py::Yield(given) if self.unit.function.kind == Kind::Builtin => {
                self.optional(given.value.as_deref())?;
                self.emit(Op::Yield);
            }
            Py::Yield(_) | Py::YieldFrom(_) => return left_out("yield", node),
            Py::Await(_) => return left_out("await", node),
            Py::Starred(_) => return invalid(Invalid::MisplacedStar, node),
            Py::BytesLiteral(_) => return refuse(Refusal::LeftOut(Construct::Bytes), node),
            Py::NumberLiteral(_) => return refuse(Refusal::LeftOut(Construct::ComplexNumber), node),
            _ => self.collection(node)?,
        }
        Ok(())
    }

    /// Gives the jumps that are taken if the truth of `node` is `truth`. Nothing stays on the stack.
    pub fn jump_if(&mut self, truth: bool, node: &Py) -> Compiled<Vec<usize>> {
        let mut jumps = Vec::new();
        self.nested(node, |this| {
            match node {
                Py::UnaryOp(unary) if unary.op.is_not() => jumps = this.jump_if(!truth, &unary.operand)?,
                Py::BoolOp(ast::ExprBoolOp { op, values, .. }) => {
                    let (decides, mut decided) = (op.is_or(), Vec::new());
                    for (index, value) in values.iter().enumerate() {
                        if decides == truth || index + 1 == values.len() {
                            jumps.extend(this.jump_if(truth, value)?);
                        } else {
                            decided.extend(this.jump_if(decides, value)?);
                        }
                    }
                    this.land(&decided);
                }
                _ => {
                    this.expression(node)?;
                    jumps.push(this.emit(if truth { Op::JumpIfTrue(0) } else { Op::JumpIfFalse(0) }));
                }
            }
            Ok(())
        })?;
        Ok(jumps)
    }

    /// `a or b` is `a` itself if that is true.
    fn logic(&mut self, logic: &ast::ExprBoolOp) -> Compiled {
        self.unit.has_chosen = true;
        let mut decided = Vec::new();
        for (index, value) in logic.values.iter().enumerate() {
            if index > 0 {
                self.emit(DataOp::Copy(0));
                decided.push(self.emit(if logic.op.is_or() {
                    Op::JumpIfTrue(0)
                } else {
                    Op::JumpIfFalse(0)
                }));
                self.emit(Op::Pop);
            }
            self.expression(value)?;
        }
        self.land(&decided);
        Ok(())
    }

    /// In `a < b < c`, a copy of `b` is kept for the second comparison.
    fn chain(&mut self, chain: &ast::ExprCompare) -> Compiled {
        self.expression(&chain.left)?;
        let mut failed = Vec::new();
        for (index, (&op, right)) in chain.ops.iter().zip(&chain.comparators).enumerate() {
            self.expression(right)?;
            if index + 1 == chain.ops.len() {
                self.emit(Op::Compare(comparison(op)));
                break;
            }
            self.emit(DataOp::Swap(1));
            self.emit(DataOp::Copy(1));
            self.emit(Op::Compare(comparison(op)));
            self.emit(DataOp::Copy(0));
            failed.push(self.emit(Op::JumpIfFalse(0)));
            self.emit(Op::Pop);
        }
        if !failed.is_empty() {
            let end = self.emit(Op::Jump(0));
            self.land(&failed);
            self.emit(DataOp::Swap(1));
            self.emit(Op::Pop);
            self.land(&[end]);
        }
        Ok(())
    }

    fn f_string(&mut self, text: &ast::ExprFString) -> Compiled {
        let mut pieces = 0;
        for part in &text.value {
            match part {
                ast::FStringPart::Literal(plain) => {
                    self.text(plain.as_str());
                    pieces += 1;
                }
                ast::FStringPart::FString(formatted) => pieces += self.elements(&formatted.elements)?,
            }
        }
        self.emit(DataOp::Join(pieces));
        Ok(())
    }

    /// Gives how many texts it has pushed.
    fn elements(&mut self, elements: &[Element]) -> Compiled<u32> {
        let mut pieces = elements.len() as u32;
        for element in elements {
            let hole = match element {
                Element::Interpolation(hole) => hole,
                Element::Literal(plain) => {
                    self.text(&plain.value);
                    continue;
                }
            };
            if let Some(debug) = &hole.debug_text {
                self.text(debug.as_str());
                pieces += 1;
            }
            self.expression(&hole.expression)?;
            match &hole.format_spec {
                Some(spec) => self.nested(&**spec, |this| {
                    let pieces = this.elements(&spec.elements)?;
                    this.emit(DataOp::Join(pieces));
                    Ok(())
                })?,
                None => self.constant(Value::None),
            }
            self.emit(DataOp::Format(conversion(hole)?));
        }
        Ok(pieces)
    }
}

/// The value of a number, a text, `None`, `True` or `False`.
pub fn literal(heap: &mut Heap, node: &Py) -> Option<Value> {
    Some(match node {
        Py::NoneLiteral(_) => Value::None,
        Py::BooleanLiteral(truth) => truth.value.into(),
        Py::StringLiteral(text) => heap.shared_text(text.value.to_str().into()),
        Py::NumberLiteral(number) => match &number.value {
            ast::Number::Int(whole) => {
                whole.as_i64().map_or_else(|| heap.whole(big(&whole.to_string())), Value::Int)
            }
            ast::Number::Float(float) => (*float).into(),
            ast::Number::Complex { .. } => return None,
        },
        Py::UnaryOp(unary) if unary.op.is_u_sub() && unary.operand.is_number_literal_expr() => {
            let size = literal(heap, &unary.operand)?;
            heap.signed(Sign::Minus, size).ok()?
        }
        _ => return None,
    })
}

/// The parser keeps a large number as it was written.
fn big(written: &str) -> BigInt {
    let digits = written.replace('_', "").to_ascii_lowercase();
    let (base, start) = match digits.get(..2) {
        Some("0x") => (16, 2),
        Some("0o") => (8, 2),
        Some("0b") => (2, 2),
        _ => (10, 0),
    };
    BigInt::parse_bytes(&digits.as_bytes()[start..], base).unwrap_or_default()
}

pub fn conversion(hole: &ast::InterpolatedElement) -> Compiled<Conversion> {
    Ok(match hole.conversion {
        ast::ConversionFlag::None if hole.debug_text.is_some() && hole.format_spec.is_none() => {
            Conversion::Repr
        }
        ast::ConversionFlag::None => Conversion::None,
        ast::ConversionFlag::Str => Conversion::Str,
        ast::ConversionFlag::Repr => Conversion::Repr,
        ast::ConversionFlag::Ascii => return left_out("!a", hole),
    })
}

/// `None` for `not`.
pub fn sign(op: ast::UnaryOp) -> Option<Sign> {
    match op {
        ast::UnaryOp::Not => None,
        ast::UnaryOp::USub => Some(Sign::Minus),
        ast::UnaryOp::UAdd => Some(Sign::Plus),
        ast::UnaryOp::Invert => Some(Sign::Invert),
    }
}

pub fn operator(op: ast::Operator, node: impl Ranged) -> Compiled<Operator> {
    Ok(match op {
        ast::Operator::Add => Operator::Add,
        ast::Operator::Sub => Operator::Subtract,
        ast::Operator::Mult => Operator::Multiply,
        ast::Operator::Div => Operator::Divide,
        ast::Operator::FloorDiv => Operator::FloorDivide,
        ast::Operator::Mod => Operator::Remainder,
        ast::Operator::Pow => Operator::Power,
        ast::Operator::BitAnd => Operator::And,
        ast::Operator::BitOr => Operator::Or,
        ast::Operator::BitXor => Operator::Xor,
        ast::Operator::LShift => Operator::ShiftLeft,
        ast::Operator::RShift => Operator::ShiftRight,
        ast::Operator::MatMult => return left_out("@", node),
    })
}

pub fn comparison(op: CmpOp) -> Comparison {
    match op {
        CmpOp::Eq => Comparison::Equal,
        CmpOp::NotEq => Comparison::NotEqual,
        CmpOp::Lt => Comparison::Less,
        CmpOp::LtE => Comparison::LessOrEqual,
        CmpOp::Gt => Comparison::Greater,
        CmpOp::GtE => Comparison::GreaterOrEqual,
        CmpOp::In => Comparison::In,
        CmpOp::NotIn => Comparison::NotIn,
        CmpOp::Is => Comparison::Is,
        CmpOp::IsNot => Comparison::IsNot,
    }
}
