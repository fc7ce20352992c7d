//! Floats written out. Each function takes a finite number that is not negative.

/// Below this power of ten, a float is written with an exponent.
const SMALLEST_PLAIN: i32 = -4;
/// And `repr` writes one from this power on.
const FIRST_WITH_EXPONENT: i32 = 16;

/// The fewest digits that read back as this number.
pub fn shortest(number: f64) -> String {
    let (mut digits, power) = split(&format!("{number:e}"));
    // Where two are equally near, Rust takes the higher and Python the even one.
    let rounded = format!("{number:.*e}", digits.len().saturating_sub(2));
    if rounded.parse() == Ok(number) {
        (digits, _) = split(&rounded);
    }
    if !(SMALLEST_PLAIN..FIRST_WITH_EXPONENT).contains(&power) {
        return with_exponent(&digits, power);
    }
    let digits = digits.replace('.', "");
    match usize::try_from(power + 1) {
        Ok(whole) if whole >= digits.len() => format!("{digits:0<whole$}.0"),
        Ok(whole @ 1..) => format!("{}.{}", &digits[..whole], &digits[whole..]),
        _ => format!("0.{}{digits}", "0".repeat(power.unsigned_abs() as usize - 1)),
    }
}

pub fn scientific(number: f64, decimals: usize) -> String {
    let (digits, power) = split(&format!("{number:.decimals$e}"));
    with_exponent(&digits, power)
}

/// So many significant digits, less any zeros at the end. With `keeps_point`, 3 is `3.0`.
pub fn general(number: f64, significant: usize, keeps_point: bool) -> String {
    let decimals = significant.max(1) - 1;
    let (digits, power) = split(&format!("{number:.decimals$e}"));
    if power < SMALLEST_PLAIN || power > decimals as i32 - i32::from(keeps_point) {
        return with_exponent(without_zeros(&digits), power);
    }
    let plain = format!("{number:.*}", (decimals as i32 - power) as usize);
    let plain = without_zeros(&plain);
    if keeps_point && !plain.contains('.') { format!("{plain}.0") } else { plain.to_owned() }
}

fn without_zeros(digits: &str) -> &str {
    if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }
}

fn split(scientific: &str) -> (String, i32) {
    let (digits, power) = scientific.split_once('e').unwrap_or((scientific, "0"));
    (digits.to_owned(), power.parse().unwrap_or(0))
}

fn with_exponent(digits: &str, power: i32) -> String {
    format!("{digits}e{power:+03}")
}
