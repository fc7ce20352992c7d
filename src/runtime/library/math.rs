//! The module `math`.

use std::f64::consts::{LN_2, LOG10_2, PI};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

use crate::runtime::native::{MANY, function};
use crate::runtime::numbers::{words, work_of_product};
use crate::runtime::{Arguments, Heap, Native, Outcome, Value};

pub const LEFT_OUT: &str = "acosh asinh atanh cbrt erf erfc exp2 expm1 frexp fsum gamma ldexp lgamma log1p \
    modf nextafter remainder ulp";

pub static FUNCTIONS: &[Native] = &[
    function("sqrt", 1, 1, |heap, given| real(heap, given, f64::sqrt)),
    function("exp", 1, 1, |heap, given| real(heap, given, f64::exp)),
    function("fabs", 1, 1, |heap, given| real(heap, given, f64::abs)),
    function("sin", 1, 1, |heap, given| real(heap, given, f64::sin)),
    function("cos", 1, 1, |heap, given| real(heap, given, f64::cos)),
    function("tan", 1, 1, |heap, given| real(heap, given, f64::tan)),
    function("asin", 1, 1, |heap, given| real(heap, given, f64::asin)),
    function("acos", 1, 1, |heap, given| real(heap, given, f64::acos)),
    function("atan", 1, 1, |heap, given| real(heap, given, f64::atan)),
    function("sinh", 1, 1, |heap, given| real(heap, given, f64::sinh)),
    function("cosh", 1, 1, |heap, given| real(heap, given, f64::cosh)),
    function("tanh", 1, 1, |heap, given| real(heap, given, f64::tanh)),
    function("degrees", 1, 1, |heap, given| Ok((heap.float(given[0])? * (180.0 / PI)).into())),
    function("radians", 1, 1, |heap, given| Ok((heap.float(given[0])? * (PI / 180.0)).into())),
    function("atan2", 2, 2, |heap, given| real_of_two(heap, given, f64::atan2)),
    function("copysign", 2, 2, |heap, given| real_of_two(heap, given, f64::copysign)),
    function("fmod", 2, 2, |heap, given| real_of_two(heap, given, |a, b| a % b)),
    function("pow", 2, 2, |heap, given| real_of_two(heap, given, f64::powf)),
    function("hypot", 0, MANY, hypot),
    function("dist", 2, 2, dist),
    function("log", 1, 2, log),
    function("log2", 1, 1, |heap, given| Ok(logarithm(heap, given[0], f64::log2, 1.0)?.into())),
    function("log10", 1, 1, |heap, given| Ok(logarithm(heap, given[0], f64::log10, LOG10_2)?.into())),
    function("floor", 1, 1, |heap, given| to_whole(heap, given[0], f64::floor)),
    function("ceil", 1, 1, |heap, given| to_whole(heap, given[0], f64::ceil)),
    function("trunc", 1, 1, |heap, given| to_whole(heap, given[0], f64::trunc)),
    function("isnan", 1, 1, |heap, given| Ok(heap.float(given[0])?.is_nan().into())),
    function("isinf", 1, 1, |heap, given| Ok(heap.float(given[0])?.is_infinite().into())),
    function("isfinite", 1, 1, |heap, given| Ok(heap.float(given[0])?.is_finite().into())),
    function("isclose", 2, 2, isclose).keywords(&["rel_tol", "abs_tol"]),
    function("gcd", 0, MANY, |heap, given| fold(heap, given, 0, BigInt::gcd)),
    function("lcm", 0, MANY, |heap, given| fold(heap, given, 1, BigInt::lcm)),
    function("isqrt", 1, 1, isqrt),
    function("factorial", 1, 1, factorial),
    function("comb", 2, 2, |heap, given| selections(heap, given, false)),
    function("perm", 1, 2, |heap, given| selections(heap, given, true)),
    function("prod", 1, 1, |heap, given| {
        heap.delegate("prod", &[given[0], given.keyword("start").unwrap_or(Value::Int(1))])
    })
    .keywords(&["start"]),
];

fn checked(heap: &mut Heap, result: f64, inputs: [f64; 2]) -> Outcome<Value> {
    heap.spend(6)?;
    let [first, _] = inputs;
    let came_from_finite = result.is_infinite() && inputs.iter().all(|input| input.is_finite());
    if (result.is_nan() && !inputs.iter().any(|input| input.is_nan())) || (came_from_finite && first == 0.0) {
        raise!(ValueError, "math domain error");
    } else if came_from_finite {
        raise!(OverflowError, "math range error");
    }
    Ok(result.into())
}

fn real(heap: &mut Heap, given: Arguments, function: fn(f64) -> f64) -> Outcome<Value> {
    let number = heap.float(given[0])?;
    checked(heap, function(number), [number, number])
}

fn real_of_two(heap: &mut Heap, given: Arguments, function: fn(f64, f64) -> f64) -> Outcome<Value> {
    let (a, b) = (heap.float(given[0])?, heap.float(given[1])?);
    checked(heap, function(a, b), [a, b])
}

fn floats(heap: &mut Heap, values: &[Value]) -> Outcome<Vec<f64>> {
    heap.spend(20 * values.len())?;
    values.iter().map(|&value| heap.float(value)).collect()
}

fn hypot(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    Ok(norm(&floats(heap, given.positional)?).into())
}

fn dist(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let (from, to) = (heap.items(given[0])?, heap.items(given[1])?);
    if from.len() != to.len() {
        raise!(ValueError, "both points must have the same number of dimensions");
    }
    let (from, to) = (floats(heap, &from)?, floats(heap, &to)?);
    Ok(norm(&from.iter().zip(to).map(|(a, b)| a - b).collect::<Vec<_>>()).into())
}

/// The length of a vector. Like CPython's, it keeps what each step rounds off, to get the last digit right.
fn norm(sides: &[f64]) -> f64 {
    let (mut sum, mut lost) = (0f64, 0f64);
    for side in sides {
        let square = side * side;
        let next = sum + square;
        lost += side.mul_add(*side, -square) + ((sum.max(square) - next) + sum.min(square));
        sum = next;
    }
    if !sum.is_normal() {
        return sides.iter().fold(0.0, |length, side| side.hypot(length));
    }
    let root = sum.sqrt();
    root + (root.mul_add(-root, sum) + lost) / (2.0 * root)
}

/// `of_two` is the same logarithm of 2, for a whole number too large for a float.
fn logarithm(heap: &mut Heap, value: Value, function: fn(f64) -> f64, of_two: f64) -> Outcome<f64> {
    const BITS_KEPT: u64 = 64;
    heap.spend(8)?;
    let (number, doublings) = match heap.float(value) {
        Err(_) if heap.is_whole(value) => {
            let whole = heap.big(value)?;
            let top = (&whole >> (whole.bits() - BITS_KEPT)).to_f64().unwrap_or(0.0);
            (top / 2f64.powi(BITS_KEPT as i32), whole.bits())
        }
        number => (number?, 0),
    };
    if number <= 0.0 {
        raise!(ValueError, "math domain error");
    }
    Ok(function(number) + of_two * doublings as f64)
}

fn log(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let natural = logarithm(heap, given[0], f64::ln, LN_2)?;
    let of_base = given.get(1).map_or(Ok(1.0), |base| logarithm(heap, base, f64::ln, LN_2))?;
    if of_base == 0.0 {
        raise!(ZeroDivisionError, "float division by zero");
    }
    Ok((natural / of_base).into())
}

fn to_whole(heap: &mut Heap, value: Value, function: fn(f64) -> f64) -> Outcome<Value> {
    if heap.is_whole(value) {
        return Ok(value.small_int().map_or(value, Value::Int));
    }
    heap.truncated(function(heap.float(value)?))
}

fn isclose(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let (a, b) = (heap.float(given[0])?, heap.float(given[1])?);
    let relative = heap.float(given.keyword("rel_tol").unwrap_or(1e-9.into()))?;
    let absolute = heap.float(given.keyword("abs_tol").unwrap_or(0.0.into()))?;
    if relative < 0.0 || absolute < 0.0 {
        raise!(ValueError, "tolerances must be non-negative");
    }
    let tolerance = (relative * a.abs().max(b.abs())).max(absolute);
    Ok((a == b || (a.is_finite() && b.is_finite() && (a - b).abs() <= tolerance)).into())
}

fn fold(
    heap: &mut Heap,
    given: Arguments,
    start: u8,
    function: fn(&BigInt, &BigInt) -> BigInt,
) -> Outcome<Value> {
    let mut result = BigInt::from(start);
    for &value in given.positional {
        let number = heap.big(value)?;
        let bits = number.bits().max(result.bits()) as usize;
        heap.spend(bits.saturating_mul(bits / 64 + 8))?;
        result = function(&result, &number);
    }
    Ok(heap.whole(result))
}

fn isqrt(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let number = heap.big(given[0])?;
    if number.is_negative() {
        raise!(ValueError, "isqrt() argument must be nonnegative");
    }
    heap.spend(words(&number).saturating_pow(2).saturating_mul(8))?;
    Ok(heap.whole(number.sqrt()))
}

/// `top * (top - 1) * …`, with `count` factors. With `divides`, over the factorial of `count`.
fn falling(heap: &mut Heap, top: i64, count: i64, divides: bool) -> Outcome<Value> {
    let mut product = BigInt::from(1);
    for done in 0..count {
        heap.spend(4 + work_of_product(words(&product), if divides { 8 } else { 1 }))?;
        product *= top - done;
        if divides {
            product /= done + 1;
        }
    }
    Ok(heap.whole(product))
}

fn factorial(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let number = heap.int(given[0])?;
    if number < 0 {
        raise!(ValueError, "factorial() not defined for negative values");
    }
    falling(heap, number, number, false)
}

fn selections(heap: &mut Heap, given: Arguments, is_ordered: bool) -> Outcome<Value> {
    let Some(chosen) = given.get(1).filter(|&chosen| !is_ordered || chosen != Value::None) else {
        return factorial(heap, given);
    };
    match (heap.int(given[0])?, heap.int(chosen)?) {
        (..0, _) => raise!(ValueError, "n must be a non-negative integer"),
        (_, ..0) => raise!(ValueError, "k must be a non-negative integer"),
        (all, chosen) if chosen > all => Ok(Value::Int(0)),
        (all, chosen) if is_ordered => falling(heap, all, chosen, false),
        (all, chosen) => falling(heap, all, chosen.min(all - chosen), true),
    }
}
