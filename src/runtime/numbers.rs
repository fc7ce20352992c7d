//! Arithmetic on whole numbers of any size, and on floats.

use std::borrow::Cow;
use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Pow, Signed, ToPrimitive, Zero};

use super::{Heap, Limit, Object, Outcome, Unsupported, Value};

/// Up to this size, a float holds every whole number exactly.
const EXACT_IN_A_FLOAT: u64 = 1 << 53;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

/// An operator that stands before its one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Minus,
    Plus,
    Invert,
}

impl Operator {
    /// The usual case: small whole numbers, a small result and no error.
    #[inline(always)]
    pub fn on_small(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::FloorDivide if b > 0 => Some(a.div_euclid(b)),
            Self::Remainder if b > 0 => Some(a.rem_euclid(b)),
            Self::Power => a.checked_pow(b.try_into().ok()?),
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
            Self::ShiftLeft if (0..63).contains(&b) => a.checked_mul(1 << b),
            Self::ShiftRight if b >= 0 => Some(a >> b.min(63)),
            _ => None,
        }
    }

    fn is_bitwise(self) -> bool {
        matches!(self, Self::And | Self::Or | Self::Xor | Self::ShiftLeft | Self::ShiftRight)
    }

    fn on_floats(self, a: f64, b: f64) -> Outcome<f64> {
        Ok(match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide if b == 0.0 => raise!(ZeroDivisionError, "float division by zero"),
            Self::Divide => a / b,
            Self::FloorDivide if b == 0.0 => raise!(ZeroDivisionError, "float floor division by zero"),
            Self::FloorDivide => floored_quotient(a, b),
            Self::Remainder if b == 0.0 => raise!(ZeroDivisionError, "float modulo"),
            Self::Remainder if a % b == 0.0 => 0f64.copysign(b),
            Self::Remainder if (a % b < 0.0) != (b < 0.0) => a % b + b,
            Self::Remainder => a % b,
            _ => float_power(a, b)?,
        })
    }
}

fn floored_quotient(a: f64, b: f64) -> f64 {
    let remainder = a % b;
    let mut quotient = (a - remainder) / b;
    if remainder != 0.0 && (remainder < 0.0) != (b < 0.0) {
        quotient -= 1.0;
    }
    if quotient == 0.0 {
        return 0f64.copysign(a / b);
    }
    if quotient - quotient.floor() > 0.5 { quotient.floor() + 1.0 } else { quotient.floor() }
}

fn float_power(base: f64, exponent: f64) -> Outcome<f64> {
    let power = base.powf(exponent);
    if !base.is_finite() || !exponent.is_finite() {
        return Ok(power);
    } else if base == 0.0 && exponent < 0.0 {
        raise!(ZeroDivisionError, "0.0 cannot be raised to a negative power");
    } else if power.is_nan() {
        return Err(Unsupported::ComplexNumber.into());
    } else if power.is_infinite() {
        raise!(OverflowError, "(34, 'Numerical result out of range')");
    }
    Ok(power)
}

/// `a / b`, rounded once only.
fn exact_quotient(a: &BigInt, b: &BigInt) -> Outcome<f64> {
    /// Enough that a last bit, set for any remainder, settles the rounding.
    const BITS: i64 = 60;
    let shift = BITS + b.bits() as i64 - a.bits() as i64;
    let (top, bottom) = (a.magnitude() << shift.max(0), b.magnitude() << (-shift).max(0));
    let (quotient, remainder) = top.div_rem(&bottom);
    let scaled = (quotient.to_u64().unwrap_or(0) | u64::from(!remainder.is_zero())) as f64;
    let half = (shift / 2).clamp(-1000, 1000) as i32;
    let rest = (shift - i64::from(half)).clamp(-1000, 1000) as i32;
    let size = scaled * 2f64.powi(-half) * 2f64.powi(-rest);
    if size.is_infinite() {
        raise!(OverflowError, "integer division result too large for a float");
    }
    Ok(if a.is_negative() == b.is_negative() { size } else { -size })
}

/// How many machine words a number takes.
pub(super) fn words(number: &BigInt) -> usize {
    (number.bits() / 64 + 1) as usize
}

/// The work of multiplying or dividing numbers of so many words.
pub(super) fn work_of_product(a: usize, b: usize) -> usize {
    /// From about this size on, halving the numbers beats long multiplication.
    const LONG: usize = 64;
    let (small, large) = (a.min(b), a.max(b));
    large.saturating_mul(small.min((small.saturating_mul(LONG)).isqrt())) / 2
}

impl Heap {
    pub fn is_whole(&self, value: Value) -> bool {
        value.small_int().is_some() || matches!(self.object(value), Object::Big(_))
    }

    pub(super) fn is_number(&self, value: Value) -> bool {
        matches!(value, Value::Float(_)) || self.is_whole(value)
    }

    pub fn as_big(&self, value: Value) -> Option<Cow<'_, BigInt>> {
        match self.object(value) {
            Object::Big(number) => Some(Cow::Borrowed(number)),
            _ => value.small_int().map(|small| Cow::Owned(small.into())),
        }
    }

    /// An argument that must be a whole number.
    pub(super) fn big(&mut self, value: Value) -> Outcome<BigInt> {
        let Some(number) = self.as_big(value).map(Cow::into_owned) else {
            raise!(TypeError, "'{}' object cannot be interpreted as an integer", self.type_name(value))
        };
        self.spend(words(&number))?;
        Ok(number)
    }

    /// An argument that must be a whole number of modest size.
    #[inline]
    pub fn int(&mut self, value: Value) -> Outcome<i64> {
        if let Some(small) = value.small_int() {
            return Ok(small);
        }
        self.big(value)?;
        raise!(OverflowError, "Python int too large to convert to C ssize_t")
    }

    /// An argument that may be any number.
    pub(super) fn float(&self, value: Value) -> Outcome<f64> {
        match (value, value.small_int(), self.object(value)) {
            (Value::Float(bits), ..) => Ok(bits.get()),
            (_, Some(small), _) => Ok(small as f64),
            (.., Object::Big(number)) => match number.to_f64().filter(|float| float.is_finite()) {
                Some(float) => Ok(float),
                None => raise!(OverflowError, "int too large to convert to float"),
            },
            _ => raise!(TypeError, "must be real number, not {}", self.type_name(value)),
        }
    }

    /// A float without its fraction, as a whole number.
    pub(super) fn truncated(&mut self, number: f64) -> Outcome<Value> {
        if number.abs() < EXACT_IN_A_FLOAT as f64 {
            return Ok(Value::Int(number as i64));
        }
        match BigInt::from_f64(number) {
            Some(whole) => Ok(self.whole(whole)),
            None if number.is_nan() => raise!(ValueError, "cannot convert float NaN to integer"),
            None => raise!(OverflowError, "cannot convert float infinity to integer"),
        }
    }

    /// `None` if these are not numbers that the operator takes.
    pub(super) fn arithmetic(&mut self, operator: Operator, a: Value, b: Value) -> Outcome<Option<Value>> {
        if let (Some(x), Some(y)) = (a.small_int(), b.small_int()) {
            let are_truths = !matches!(a, Value::Int(_)) && !matches!(b, Value::Int(_));
            let is_logic = are_truths && matches!(operator, Operator::And | Operator::Or | Operator::Xor);
            let is_exact = x.unsigned_abs().max(y.unsigned_abs()) <= EXACT_IN_A_FLOAT;
            match operator.on_small(x, y) {
                Some(result) if is_logic => return Ok(Some((result == 1).into())),
                Some(result) => return Ok(Some(Value::Int(result))),
                None if operator == Operator::Divide && y != 0 && is_exact => {
                    return Ok(Some((x as f64 / y as f64).into()));
                }
                None => {}
            }
        }
        if self.is_whole(a) && self.is_whole(b) {
            self.on_big(operator, a, b).map(Some)
        } else if self.is_number(a) && self.is_number(b) && !operator.is_bitwise() {
            self.spend(2)?;
            Ok(Some(operator.on_floats(self.float(a)?, self.float(b)?)?.into()))
        } else {
            Ok(None)
        }
    }

    fn on_big(&mut self, operator: Operator, left: Value, right: Value) -> Outcome<Value> {
        /// For making room for the numbers, however short they are.
        const LEAST_WORK: usize = 30;
        let (a, b) = (self.big(left)?, self.big(right)?);
        self.spend(LEAST_WORK)?;
        let result = match operator {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::And => a & b,
            Operator::Or => a | b,
            Operator::Xor => a ^ b,
            Operator::Multiply => {
                self.spend(work_of_product(words(&a), words(&b)))?;
                a * b
            }
            Operator::Divide if b.is_zero() => raise!(ZeroDivisionError, "division by zero"),
            Operator::Divide => return Ok(exact_quotient(&a, &b)?.into()),
            Operator::FloorDivide if b.is_zero() => {
                raise!(ZeroDivisionError, "integer division or modulo by zero")
            }
            Operator::Remainder if b.is_zero() => raise!(ZeroDivisionError, "integer modulo by zero"),
            Operator::FloorDivide | Operator::Remainder => {
                self.spend((words(&b) + 2).saturating_mul(words(&a).saturating_sub(words(&b)) + 1))?;
                if operator == Operator::Remainder { a.mod_floor(&b) } else { a.div_floor(&b) }
            }
            Operator::Power if b.is_negative() => {
                return Ok(float_power(self.float(left)?, self.float(right)?)?.into());
            }
            Operator::Power => self.big_power(a, &b)?,
            _ if b.is_negative() => raise!(ValueError, "negative shift count"),
            Operator::ShiftRight => a >> b.to_u32().unwrap_or(u32::MAX),
            Operator::ShiftLeft if a.is_zero() => a,
            Operator::ShiftLeft => {
                let bits = b.to_usize().ok_or(Limit::Memory)?;
                self.afford(bits / 8, 1)?;
                a << bits
            }
        };
        Ok(self.whole(result))
    }

    pub(super) fn big_power(&mut self, base: BigInt, exponent: &BigInt) -> Outcome<BigInt> {
        if base.bits() <= 1 {
            // For -1, 0 and 1, all that matters is whether the exponent is zero, odd or even.
            return Ok(base.pow(if exponent.is_zero() { 0 } else { 2 - u32::from(exponent.is_odd()) }));
        }
        let exponent = exponent.to_usize().ok_or(Limit::Memory)?;
        let words = (base.bits() as usize).saturating_mul(exponent) / 64;
        self.afford(words, 8)?;
        self.spend(work_of_product(words / 2, words / 2))?;
        Ok(Pow::pow(base, exponent))
    }

    pub fn signed(&mut self, sign: Sign, value: Value) -> Outcome<Value> {
        let (symbol, method) = match sign {
            Sign::Minus => ('-', "__neg__"),
            Sign::Plus => ('+', "__pos__"),
            Sign::Invert => ('~', "__invert__"),
        };
        let result = match (sign, value) {
            (Sign::Minus, Value::Float(bits)) => Some((-bits.get()).into()),
            (Sign::Plus, Value::Float(_)) => Some(value),
            _ if !self.is_whole(value) => self.ask_special(method, &[value])?,
            (Sign::Minus, _) => self.arithmetic(Operator::Subtract, Value::Int(0), value)?,
            (Sign::Plus, _) => self.arithmetic(Operator::Add, Value::Int(0), value)?,
            (Sign::Invert, _) => self.arithmetic(Operator::Subtract, Value::Int(-1), value)?,
        };
        match result {
            Some(result) => Ok(result),
            None => {
                self.refuse_if_of_collections(value, &format!("{symbol}_"))?;
                raise!(TypeError, "bad operand type for unary {symbol}: '{}'", self.type_name(value))
            }
        }
    }

    /// The exact order of two numbers. `None` if one is NaN.
    pub(super) fn order_of_numbers(&self, a: Value, b: Value) -> Option<Ordering> {
        match (a, b) {
            (Value::Float(x), Value::Float(y)) => x.get().partial_cmp(&y.get()),
            (Value::Float(_), _) => self.order_of_numbers(b, a).map(Ordering::reverse),
            (Value::Int(x), Value::Float(y)) if x.unsigned_abs() <= EXACT_IN_A_FLOAT => {
                (x as f64).partial_cmp(&y.get())
            }
            (_, Value::Float(y)) => match BigInt::from_f64(y.get()) {
                Some(whole) => Some((*self.as_big(a)?).cmp(&whole).then(0f64.partial_cmp(&y.get().fract())?)),
                None => 0f64.partial_cmp(&y.get()),
            },
            _ => match (a.small_int(), b.small_int()) {
                (Some(x), Some(y)) => Some(x.cmp(&y)),
                _ => Some(self.as_big(a)?.cmp(&self.as_big(b)?)),
            },
        }
    }
}
