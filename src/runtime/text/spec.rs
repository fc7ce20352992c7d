//! What follows the colon in `{price:>8.2f}`.

use num_traits::Signed;

use super::{Conversion, floats};
use crate::runtime::{Heap, Outcome, Stop, Value};

const USUAL_PRECISION: usize = 6;
/// No float has more decimals than this that are not zero.
const MAX_PRECISION: usize = 1100;

#[derive(Clone, Copy, Default)]
pub(super) struct Spec {
    pub fill: Option<char>,
    pub align: Option<char>,
    pub sign: Option<char>,
    /// `#`, which asks for `0x` and its kin.
    pub has_prefix: bool,
    pub pads_with_zeros: bool,
    pub width: usize,
    pub separator: Option<char>,
    pub precision: Option<usize>,
    pub kind: Option<char>,
}

/// Takes the first character off `rest` if it is one of `wanted`.
pub(super) fn take(rest: &mut &str, wanted: &str) -> Option<char> {
    let first = rest.chars().next().filter(|&first| wanted.contains(first))?;
    *rest = &rest[first.len_utf8()..];
    Some(first)
}

pub(super) fn take_number(rest: &mut &str) -> Option<usize> {
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    *rest = after;
    if digits.is_empty() { None } else { Some(digits.parse().unwrap_or(usize::MAX)) }
}

impl Spec {
    fn parse(text: &str, type_name: &str) -> Outcome<Self> {
        let mut spec = Self::default();
        let mut letters = text.chars();
        let mut rest = text;
        if let Some(fill) = letters.next()
            && letters.as_str().starts_with(['<', '>', '^', '='])
        {
            (spec.fill, rest) = (Some(fill), letters.as_str());
        }
        spec.align = take(&mut rest, "<>^=");
        spec.sign = take(&mut rest, "+- ");
        spec.has_prefix = take(&mut rest, "#").is_some();
        spec.pads_with_zeros = spec.fill.is_none() && take(&mut rest, "0").is_some();
        spec.width = take_number(&mut rest).unwrap_or(0);
        spec.separator = take(&mut rest, ",_");
        if take(&mut rest, ".").is_some() {
            spec.precision = take_number(&mut rest);
            if spec.precision.is_none() {
                raise!(ValueError, "Format specifier missing precision");
            }
        }
        if rest.starts_with('z') && rest.len() > 1 {
            return Err(Stop::unsupported(format!(":{text}")));
        } else if rest.chars().count() > 1 {
            raise!(ValueError, "Invalid format specifier '{text}' for object of type '{type_name}'");
        }
        spec.kind = rest.chars().next();
        let kind = spec.kind.unwrap_or(if type_name == "str" { 's' } else { 'd' });
        if let Some(separator) = spec.separator
            && !"deEfFgG%".contains(kind)
            && !(separator == '_' && "boxX".contains(kind))
        {
            raise!(ValueError, "Cannot specify '{separator}' with '{kind}'.");
        }
        Ok(spec)
    }

    pub fn pad(&self, start: &str, body: &str, usual: char) -> String {
        let missing = self.width.saturating_sub(start.len() + body.chars().count());
        let fill = self.fill.unwrap_or(if self.pads_with_zeros { '0' } else { ' ' }).to_string();
        let (before, between) = match self.align.unwrap_or(usual) {
            '<' => (0, 0),
            '^' => (missing / 2, 0),
            '=' => (0, missing),
            _ => (missing, 0),
        };
        [&fill.repeat(before), start, &fill.repeat(between), body, &fill.repeat(missing - before - between)]
            .concat()
    }

    pub fn pad_text(&self, text: &str) -> String {
        self.pad("", &text.chars().take(self.precision.unwrap_or(usize::MAX)).collect::<String>(), '<')
    }

    /// `whole` is the digits before any point, and `rest` all that follows them.
    fn pad_number(&self, is_negative: bool, prefix: &str, whole: &str, rest: &str) -> String {
        let sign = if is_negative { Some('-') } else { self.sign.filter(|&sign| sign != '-') };
        let start = String::from_iter(sign) + prefix;
        let usual = if self.pads_with_zeros { '=' } else { '>' };
        let Some(separator) = self.separator.filter(|_| !whole.is_empty()) else {
            return self.pad(&start, &[whole, rest].concat(), usual);
        };
        // Zeros that pad a number are grouped with its digits.
        let has_zeros =
            self.align.unwrap_or(usual) == '=' && (self.pads_with_zeros || self.fill == Some('0'));
        let least = if has_zeros { self.width.saturating_sub(start.len() + rest.len()) } else { 0 };
        let group = if self.kind.is_some_and(|kind| "boxX".contains(kind)) { 4 } else { 3 };
        let mut backwards = String::new();
        for (count, digit) in whole.chars().rev().chain(std::iter::repeat('0')).enumerate() {
            if count >= whole.len() && backwards.len() >= least {
                break;
            } else if count > 0 && count % group == 0 {
                backwards.push(separator);
            }
            backwards.push(digit);
        }
        self.pad(&start, &(backwards.chars().rev().collect::<String>() + rest), usual)
    }
}

impl Heap {
    /// What `{value!r:spec}` gives.
    pub fn format(&mut self, value: Value, conversion: Conversion, spec: &str) -> Outcome<String> {
        let text = match conversion {
            Conversion::Repr => self.repr(value)?,
            Conversion::None if !spec.is_empty() && self.as_str(value).is_none() => {
                return self.format_number(value, spec);
            }
            _ => self.str(value)?,
        };
        if spec.is_empty() {
            return Ok(text);
        }
        let spec = self.checked(Spec::parse(spec, "str")?)?;
        match spec {
            Spec { kind: Some(kind), .. } if kind != 's' => {
                raise!(ValueError, "Unknown format code '{kind}' for object of type 'str'")
            }
            Spec { sign: Some(' '), .. } => {
                raise!(ValueError, "Space not allowed in string format specifier")
            }
            Spec { sign: Some(_), .. } => raise!(ValueError, "Sign not allowed in string format specifier"),
            Spec { has_prefix: true, .. } => {
                raise!(ValueError, "Alternate form (#) not allowed in string format specifier")
            }
            Spec { align: Some('='), .. } => {
                raise!(ValueError, "'=' alignment not allowed in string format specifier")
            }
            _ => Ok(spec.pad_text(&text)),
        }
    }

    /// As [`Self::format`], with the spec and the result in the heap. `None` is no spec.
    pub fn format_to_text(&mut self, value: Value, conversion: Conversion, spec: Value) -> Outcome<Value> {
        let spec = self.as_str(spec).unwrap_or_default().to_owned();
        if spec.is_empty() && conversion != Conversion::Repr && self.is_plain(value) && !self.is_number(value)
        {
            return Ok(value);
        }
        let text = self.format(value, conversion, &spec)?;
        Ok(self.text(&text))
    }

    pub(super) fn checked(&mut self, spec: Spec) -> Outcome<Spec> {
        self.afford(spec.width, size_of::<char>())?;
        self.spend(60 + spec.width)?;
        Ok(spec)
    }

    fn format_number(&mut self, value: Value, text: &str) -> Outcome<String> {
        let type_name = self.type_name(value).to_owned();
        if !self.is_number(value) {
            raise!(TypeError, "unsupported format string passed to {type_name}.__format__");
        }
        let spec = self.checked(Spec::parse(text, &type_name)?)?;
        match spec.kind {
            Some('n' | 'c') if self.is_whole(value) => Err(Stop::unsupported(format!(":{text}"))),
            None | Some('d' | 'b' | 'o' | 'x' | 'X') if self.is_whole(value) => {
                if spec.precision.is_some() {
                    raise!(ValueError, "Precision not allowed in integer format specifier");
                }
                self.format_whole(value, spec)
            }
            None | Some('e' | 'E' | 'f' | 'F' | 'g' | 'G' | 'n' | '%') => {
                self.format_float(self.float(value)?, spec)
            }
            Some(kind) => raise!(ValueError, "Unknown format code '{kind}' for object of type '{type_name}'"),
        }
    }

    /// A precision, which only `%` allows here, is the fewest digits to write.
    pub(super) fn format_whole(&mut self, value: Value, spec: Spec) -> Outcome<String> {
        let number = self.big(value)?;
        self.afford(number.bits() as usize, 1)?;
        self.spend(number.bits() as usize)?;
        let size = number.magnitude();
        let (prefix, digits) = match spec.kind {
            Some('b') => ("0b", format!("{size:b}")),
            Some('o') => ("0o", format!("{size:o}")),
            Some('x') => ("0x", format!("{size:x}")),
            Some('X') => ("0X", format!("{size:X}")),
            _ => ("", self.decimal(&number.abs())?),
        };
        let zeros = spec.precision.unwrap_or(0).saturating_sub(digits.len());
        self.afford(zeros, 1)?;
        let prefix = if spec.has_prefix { prefix } else { "" };
        Ok(spec.pad_number(number.is_negative(), prefix, &("0".repeat(zeros) + &digits), ""))
    }

    pub(super) fn format_float(&mut self, number: f64, spec: Spec) -> Outcome<String> {
        let precision = spec.precision.unwrap_or(USUAL_PRECISION);
        if spec.has_prefix {
            return Err(Stop::unsupported("#f"));
        } else if precision > MAX_PRECISION {
            return Err(Stop::unsupported(format!(".{precision}f")));
        }
        let kind = spec.kind.map(|kind| kind.to_ascii_lowercase());
        let size = number.abs() * if kind == Some('%') { 100.0 } else { 1.0 };
        let mut text = match kind {
            _ if size.is_nan() => "nan".into(),
            _ if size.is_infinite() => "inf".into(),
            Some('f' | '%') => format!("{size:.precision$}"),
            Some('e') => floats::scientific(size, precision),
            Some(_) => floats::general(size, precision, false),
            None if spec.precision.is_some() => floats::general(size, precision, true),
            None => floats::shortest(size),
        };
        self.spend(100 + 10 * (text.len() + precision))?;
        if kind == Some('%') {
            text.push('%');
        } else if kind != spec.kind {
            text.make_ascii_uppercase();
        }
        let (whole, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Ok(spec.pad_number(number.is_sign_negative() && !number.is_nan(), "", whole, rest))
    }
}
