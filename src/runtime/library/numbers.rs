//! The built-in functions on numbers, and numbers read from text.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, Zero};

use crate::runtime::native::{Owner, function, method};
use crate::runtime::numbers::words;
use crate::runtime::text::{MAX_DIGITS, letters};
use crate::runtime::{Arguments, Conversion, Heap, Native, Operator, Outcome, Sign, Stop, Value};

/// Rounding a float to more places than this, either way, changes nothing or leaves nothing.
const MAX_PLACES: i64 = 330;

pub static FUNCTIONS: &[Native] = &[
    function("abs", 1, 1, abs),
    function("round", 1, 2, round).keywords(&["ndigits"]),
    function("pow", 2, 3, pow).keywords(&["mod"]),
    function("divmod", 2, 2, divmod),
    function("bin", 1, 1, |heap, given| in_base(heap, given[0], "#b")),
    function("oct", 1, 1, |heap, given| in_base(heap, given[0], "#o")),
    function("hex", 1, 1, |heap, given| in_base(heap, given[0], "#x")),
];

pub static METHODS: &[Native] = &[
    method(Owner::Int, "bit_length", 0, 0, |heap, given| Ok(Value::Int(heap.big(given[0])?.bits() as i64))),
    method(Owner::Int, "bit_count", 0, 0, |heap, given| {
        Ok(Value::Int(heap.big(given[0])?.magnitude().count_ones() as i64))
    }),
    method(Owner::Float, "is_integer", 0, 0, |heap, given| Ok((heap.float(given[0])?.fract() == 0.0).into())),
];

fn abs(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    match given[0] {
        Value::Int(number) if number != i64::MIN => Ok(Value::Int(number.abs())),
        Value::Float(bits) => Ok(bits.get().abs().into()),
        whole if heap.is_whole(whole) => {
            let is_negative = heap.order_of_numbers(whole, Value::Int(0)) == Some(Ordering::Less);
            heap.signed(if is_negative { Sign::Minus } else { Sign::Plus }, whole)
        }
        other => match heap.ask_special("__abs__", &[other])? {
            Some(size) => Ok(size),
            None => raise!(TypeError, "bad operand type for abs(): '{}'", heap.type_name(other)),
        },
    }
}

fn round(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if !heap.is_number(given[0]) {
        raise!(TypeError, "type {} doesn't define __round__ method", heap.type_name(given[0]));
    }
    let places = given.either(1, "ndigits").filter(|&places| places != Value::None);
    let places = places.map(|places| heap.int(places)).transpose()?;
    let Value::Float(bits) = given[0] else {
        let whole = heap.big(given[0])?;
        let rounded = round_whole(heap, whole, places.unwrap_or(0), false)?;
        return Ok(heap.whole(rounded));
    };
    let number = bits.get();
    let digits = match places {
        None => return heap.truncated(number.round_ties_even()),
        Some(places) if places > MAX_PLACES || !number.is_finite() => return Ok(given[0]),
        Some(places @ 0..) => format!("{number:.*}", places as usize),
        Some(places) => {
            let whole = BigInt::from_f64(number.abs()).unwrap_or_default();
            round_whole(heap, whole, places.max(-MAX_PLACES), number.fract() != 0.0)?.to_string()
        }
    };
    heap.spend(60 + 10 * digits.len())?;
    Ok(digits.parse().unwrap_or(number).copysign(number).into())
}

/// A half goes to the even side, unless the true number `is_a_little_more` than this one.
fn round_whole(heap: &mut Heap, number: BigInt, places: i64, is_a_little_more: bool) -> Outcome<BigInt> {
    if places >= 0 {
        return Ok(number);
    }
    let unit = heap.big_power(10.into(), &places.unsigned_abs().into())?;
    heap.spend(words(&number).saturating_mul(words(&unit)))?;
    let (units, rest) = number.div_mod_floor(&unit);
    let goes_up = match (rest * 2u8).cmp(&unit) {
        Ordering::Equal => is_a_little_more || units.is_odd(),
        order => order.is_gt(),
    };
    Ok((units + u8::from(goes_up)) * unit)
}

fn pow(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let Some(modulus) = given.either(2, "mod").filter(|&modulus| modulus != Value::None) else {
        return heap.operate(Operator::Power, given[0], given[1], false);
    };
    let all = [given[0], given[1], modulus];
    if !all.iter().any(|value| matches!(value, Value::Float(_)))
        && !all.iter().all(|&value| heap.is_whole(value))
    {
        let types = all.map(|value| heap.type_name(value)).join("', '");
        raise!(TypeError, "unsupported operand type(s) for ** or pow(): '{types}'");
    } else if !all.iter().all(|&value| heap.is_whole(value)) {
        raise!(TypeError, "pow() 3rd argument not allowed unless all arguments are integers");
    }
    let (mut base, exponent, modulus) = (heap.big(given[0])?, heap.big(given[1])?, heap.big(modulus)?);
    if modulus.is_zero() {
        raise!(ValueError, "pow() 3rd argument cannot be 0");
    }
    let steps = exponent.bits() as usize + words(&base) + 64;
    heap.spend(steps.saturating_mul(words(&modulus).saturating_pow(2).saturating_add(20)))?;
    if exponent.is_negative() {
        let Some(inverse) = base.modinv(&modulus) else {
            raise!(ValueError, "base is not invertible for the given modulus")
        };
        base = inverse;
    }
    Ok(heap.whole(base.modpow(&exponent.abs(), &modulus)))
}

fn divmod(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let (a, b) = (given[0], given[1]);
    if !heap.is_number(a) || !heap.is_number(b) {
        let (left, right) = (heap.type_name(a), heap.type_name(b));
        raise!(TypeError, "unsupported operand type(s) for divmod(): '{left}' and '{right}'");
    } else if !((heap.is_whole(a) && heap.is_whole(b)) || heap.is_true(b)?) {
        raise!(ZeroDivisionError, "float divmod()");
    }
    let quotient = heap.operate(Operator::FloorDivide, a, b, false)?;
    let remainder = heap.operate(Operator::Remainder, a, b, false)?;
    Ok(heap.tuple(vec![quotient, remainder]))
}

fn in_base(heap: &mut Heap, number: Value, spec: &str) -> Outcome<Value> {
    heap.big(number)?;
    let text = heap.format(number, Conversion::None, spec)?;
    Ok(heap.text(&text))
}

pub fn int(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let (value, base) = (given.get(0).unwrap_or(Value::Int(0)), given.either(1, "base"));
    match value {
        _ if heap.as_str(value).is_some() => {
            let base = base.map_or(Ok(10), |base| heap.int(base))?;
            read_whole(heap, value, base)
        }
        _ if base.is_some() => raise!(TypeError, "int() can't convert non-string with explicit base"),
        Value::Float(bits) => heap.truncated(bits.get()),
        _ if heap.is_whole(value) => heap.signed(Sign::Plus, value),
        _ => raise!(
            TypeError,
            "int() argument must be a string, a bytes-like object or a real number, not '{}'",
            heap.type_name(value)
        ),
    }
}

/// A number's text in small ASCII letters, with no space round it.
fn tidied(heap: &mut Heap, text: Value) -> Outcome<String> {
    let text = heap.str(text)?;
    heap.spend(20 + 4 * text.len())?;
    Ok(text
        .trim_matches(letters::is_space)
        .chars()
        .map(letters::plain_digit)
        .collect::<String>()
        .to_ascii_lowercase())
}

/// `None` unless each underscore stands between two digits.
fn without_underscores(text: &str, base: u32) -> Option<String> {
    let is_digit = |letter: char| letter.is_digit(base);
    let mut underscores = text.match_indices('_');
    let are_inside =
        underscores.all(|(at, _)| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit));
    are_inside.then(|| text.replace('_', ""))
}

fn read_whole(heap: &mut Heap, value: Value, base: i64) -> Outcome<Value> {
    let prefix = match base {
        0 => return Err(Stop::unsupported("int(…, 0)")),
        2 => Some("0b"),
        8 => Some("0o"),
        16 => Some("0x"),
        3..=36 => None,
        _ => raise!(ValueError, "int() base must be >= 2 and <= 36, or 0"),
    };
    let text = tidied(heap, value)?;
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let after_prefix = prefix.and_then(|prefix| unsigned.strip_prefix(prefix));
    let digits = after_prefix.map_or(unsigned, |rest| rest.strip_prefix('_').unwrap_or(rest));
    let digits = without_underscores(digits, base as u32).unwrap_or_default();
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(base as u32)) {
        let shown: String = heap.repr(value)?.chars().take(200).collect();
        raise!(ValueError, "invalid literal for int() with base {base}: {shown}");
    } else if digits.len() > MAX_DIGITS && base.count_ones() > 1 {
        raise!(
            ValueError,
            "Exceeds the limit ({MAX_DIGITS} digits) for integer string conversion: value has {} digits; \
             use sys.set_int_max_str_digits() to increase the limit",
            digits.len()
        );
    }
    let size = BigInt::parse_bytes(digits.as_bytes(), base as u32).unwrap_or_default();
    Ok(heap.whole(if text.starts_with('-') { -size } else { size }))
}

pub fn float(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let value = given.get(0).unwrap_or(Value::Int(0));
    if heap.is_number(value) {
        return Ok(heap.float(value)?.into());
    } else if heap.as_str(value).is_none() {
        raise!(
            TypeError,
            "float() argument must be a string or a real number, not '{}'",
            heap.type_name(value)
        );
    }
    match without_underscores(&tidied(heap, value)?, 10).and_then(|text| text.parse::<f64>().ok()) {
        Some(number) => Ok(number.into()),
        None => raise!(ValueError, "could not convert string to float: {}", heap.repr(value)?),
    }
}
