//! The numbers that a part can draw.

use std::num::ParseIntError;

use crate::lesson::flaw::FlawKind;
use crate::program::GIVEN;
use crate::puzzle::MAX_DISKS;

pub const MAX_DRAWS: usize = 64;

/// One choice of a part's numbers.
pub type Draw = Vec<(String, i128)>;

/// Each of `draws` with each listed value of one more number. The first of each list comes first.
pub fn combined(draws: &[Draw], name: &str, listed: &[String]) -> Result<Vec<Draw>, FlawKind> {
    let is_capitals = !name.is_empty() && name.chars().all(|letter| letter.is_ascii_uppercase());
    if !is_capitals || (name != "N" && GIVEN.contains(&name)) {
        return Err(FlawKind::NumberName(name.into()));
    }
    let mut values = Vec::new();
    for text in listed {
        let value = whole_number(text.trim()).map_err(|_| FlawKind::NotWhole(text.clone()))?;
        if name == "N" && !(1..=MAX_DISKS.into()).contains(&value) {
            return Err(FlawKind::DisksOutOfRange(value));
        }
        values.push(value);
    }
    if !(1..=MAX_DRAWS).contains(&(draws.len() * values.len())) {
        return Err(FlawKind::DrawCount);
    }
    let mut all = Vec::new();
    for value in values {
        for draw in draws {
            all.push([draw.as_slice(), &[(name.into(), value)]].concat());
        }
    }
    Ok(all)
}

/// YAML lets a number be written in another base, as in `0x10`.
fn whole_number(text: &str) -> Result<i128, ParseIntError> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    for (prefix, base) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(digits) = digits.strip_prefix(prefix) {
            return u64::from_str_radix(digits, base).map(|number| sign * i128::from(number));
        }
    }
    text.parse()
}
