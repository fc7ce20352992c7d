//! Python's operators, on whole numbers and text.

use super::{EvalError, Value};

const MAX_TEXT_BYTES: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, Debug)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
}

pub fn too_large() -> EvalError {
    EvalError::Overflow("a number grew past 38 digits, the most that lesson code can hold".into())
}

fn too_long() -> EvalError {
    EvalError::Overflow(format!(
        "a text grew past {MAX_TEXT_BYTES} bytes, the most that lesson code can hold"
    ))
}

pub fn text(text: String) -> Result<Value, EvalError> {
    if text.len() > MAX_TEXT_BYTES { Err(too_long()) } else { Ok(text.into()) }
}

pub fn whole_number(value: &Value) -> Result<i128, EvalError> {
    value.as_int().ok_or_else(|| EvalError::Invalid(format!("{} is not a whole number", value.quoted())))
}

pub fn characters(value: &Value) -> Result<Vec<char>, EvalError> {
    let text = value.as_str().ok_or_else(|| EvalError::Invalid(format!("{value} is not text")))?;
    Ok(text.chars().collect())
}

impl Arithmetic {
    pub fn apply(self, left: &Value, right: &Value) -> Result<Value, EvalError> {
        if let (Some(a), Some(b)) = (left.as_int(), right.as_int()) {
            return self.on_numbers(a, b).map(Value::Int);
        }
        match (self, left, right) {
            (Self::Add, Value::Str(a), Value::Str(b)) => text(format!("{a}{b}")),
            (Self::Multiply, Value::Str(piece), times) | (Self::Multiply, times, Value::Str(piece)) => {
                let times = whole_number(times)?.clamp(0, MAX_TEXT_BYTES as i128 + 1) as usize;
                if piece.len() * times > MAX_TEXT_BYTES {
                    Err(too_long())
                } else {
                    Ok(piece.repeat(times).into())
                }
            }
            _ => {
                let symbol = ["+", "-", "*", "//", "%", "**"][self as usize];
                Err(EvalError::Invalid(format!(
                    "{} {symbol} {} cannot be worked out",
                    left.quoted(),
                    right.quoted()
                )))
            }
        }
    }

    fn on_numbers(self, a: i128, b: i128) -> Result<i128, EvalError> {
        // Python rounds a quotient down, where Rust rounds it towards zero.
        let rounded_up = || a.wrapping_rem(b) != 0 && (a < 0) != (b < 0);
        match self {
            Self::Divide | Self::Remainder if b == 0 => {
                return Err(EvalError::Invalid("it divides by zero".into()));
            }
            Self::Power if b < 0 => {
                return Err(EvalError::Invalid(format!("{a} ** {b} is not a whole number")));
            }
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b).map(|quotient| quotient - i128::from(rounded_up())),
            Self::Remainder => Some(a.wrapping_rem(b) + if rounded_up() { b } else { 0 }),
            // Only -1, 0 and 1 survive a large exponent, and for them its parity is enough.
            Self::Power => a.checked_pow(b.min(128 + b % 2) as u32),
        }
        .ok_or_else(too_large)
    }
}

impl Comparison {
    pub fn holds(self, left: &Value, right: &Value) -> Result<bool, EvalError> {
        let mismatch =
            || EvalError::Invalid(format!("{} cannot be compared with {}", left.quoted(), right.quoted()));
        let texts = left.as_str().zip(right.as_str());
        let order = || {
            let numbers = left.as_int().zip(right.as_int()).map(|(a, b)| a.cmp(&b));
            numbers.or(texts.map(|(a, b)| a.cmp(b))).ok_or_else(mismatch)
        };
        let inside = || texts.map(|(part, whole)| whole.contains(part)).ok_or_else(mismatch);
        Ok(match self {
            Self::Equal => left.equals(right),
            Self::NotEqual => !left.equals(right),
            Self::Less => order()?.is_lt(),
            Self::LessOrEqual => order()?.is_le(),
            Self::Greater => order()?.is_gt(),
            Self::GreaterOrEqual => order()?.is_ge(),
            Self::In => inside()?,
            Self::NotIn => !inside()?,
        })
    }
}

pub fn index(text: &Value, index: &Value) -> Result<Value, EvalError> {
    let (letters, index) = (characters(text)?, whole_number(index)?);
    let from_start = if index < 0 { index + letters.len() as i128 } else { index };
    let letter = usize::try_from(from_start).ok().and_then(|index| letters.get(index));
    letter
        .map(|letter| letter.to_string().into())
        .ok_or_else(|| EvalError::Invalid(format!("{} has no character at index {index}", text.quoted())))
}

pub fn slice(text: &Value, start: &Value, stop: &Value, step: &Value) -> Result<Value, EvalError> {
    let letters = characters(text)?;
    let length = letters.len() as i128;
    let step = if *step == Value::None { 1 } else { whole_number(step)?.clamp(-length - 1, length + 1) };
    if step == 0 {
        return Err(EvalError::Invalid("a slice cannot go in steps of zero".into()));
    }
    let (first, last) = if step > 0 { (0, length) } else { (length - 1, -1) };
    let bound = |value: &Value, default| match value {
        Value::None => Ok(default),
        _ => whole_number(value).map(|index| {
            (if index < 0 { index + length } else { index }).clamp(first.min(last), first.max(last))
        }),
    };
    let (mut at, stop) = (bound(start, first)?, bound(stop, last)?);
    let mut sliced = String::new();
    while (stop - at) * step > 0 {
        sliced.push(letters[at as usize]);
        at += step;
    }
    Ok(sliced.into())
}
