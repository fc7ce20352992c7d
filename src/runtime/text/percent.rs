//! `"%d apples" % count`.

use super::spec::{Spec, take, take_number};
use crate::runtime::{Heap, Object, Outcome, Stop, Value};

impl Heap {
    pub(in crate::runtime) fn percent_format(&mut self, template: Value, given: Value) -> Outcome<Value> {
        let template = self.str(template)?;
        let mut values = match self.object(given) {
            Object::Tuple(items) => items.clone(),
            _ => vec![given],
        };
        values.reverse();
        let is_mapping = matches!(self.object(given), Object::Dict(_) | Object::List(_) | Object::Range(_));
        let (mut out, mut rest) = (String::new(), template.as_str());
        while let Some((before, after)) = rest.split_once('%') {
            out.push_str(before);
            rest = after;
            if take(&mut rest, "%").is_some() {
                out.push('%');
                continue;
            }
            if let Some((key, after)) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
                if !is_mapping {
                    raise!(TypeError, "format requires a mapping");
                }
                let key = self.text(key);
                (values, rest) = (vec![self.item(given, key)?], after);
            }
            let spec = self.read_spec(&mut rest, &mut values)?;
            let index = template.len() - rest.len() - 1;
            out += &self.convert(next_value(&mut values)?, spec, &template, index)?;
            self.afford(out.len(), 1)?;
        }
        if !values.is_empty() && !is_mapping {
            raise!(TypeError, "not all arguments converted during string formatting");
        }
        Ok(self.text(&(out + rest)))
    }

    fn read_spec(&mut self, rest: &mut &str, values: &mut Vec<Value>) -> Outcome<Spec> {
        let mut spec = Spec::default();
        while let Some(flag) = take(rest, "-+ #0") {
            match flag {
                '-' => spec.align = Some('<'),
                '#' => spec.has_prefix = true,
                '0' => spec.pads_with_zeros = true,
                _ => spec.sign = spec.sign.max(Some(flag)),
            }
        }
        let width = read_size(rest, values)?;
        if width < 0 {
            spec.align = Some('<');
        }
        spec.width = width.unsigned_abs().try_into().unwrap_or(usize::MAX);
        spec.pads_with_zeros &= spec.align.is_none();
        if take(rest, ".").is_some() {
            spec.precision = Some(read_size(rest, values)?.max(0).try_into().unwrap_or(usize::MAX));
        }
        take(rest, "hlL");
        let mut letters = rest.chars();
        spec.kind = letters.next();
        if spec.kind.is_none() {
            raise!(ValueError, "incomplete format");
        }
        *rest = letters.as_str();
        self.checked(spec)
    }

    /// `index` is where the letter of the spec is in the template, in bytes.
    fn convert(&mut self, value: Value, spec: Spec, template: &str, index: usize) -> Outcome<String> {
        let for_text = Spec { align: spec.align.or(Some('>')), pads_with_zeros: false, ..spec };
        match (spec.kind.unwrap_or('%'), value) {
            ('s', _) => Ok(for_text.pad_text(&self.str(value)?)),
            ('r', _) => Ok(for_text.pad_text(&self.repr(value)?)),
            ('d' | 'i' | 'u', Value::Float(bits)) => {
                let whole = self.truncated(bits.get())?;
                self.format_whole(whole, spec)
            }
            ('d' | 'i' | 'u' | 'o' | 'x' | 'X', _) if self.is_whole(value) => self.format_whole(value, spec),
            (kind @ ('d' | 'i' | 'u'), _) => {
                raise!(TypeError, "%{kind} format: a real number is required, not {}", self.type_name(value))
            }
            (kind @ ('o' | 'x' | 'X'), _) => {
                raise!(TypeError, "%{kind} format: an integer is required, not {}", self.type_name(value))
            }
            ('e' | 'E' | 'f' | 'F' | 'g' | 'G', _) => self.format_float(self.float(value)?, spec),
            ('c', _) if self.as_str(value).is_some_and(|text| text.chars().count() == 1) => {
                Ok(for_text.pad("", &self.str(value)?, '>'))
            }
            (kind @ ('c' | 'a'), _) => Err(Stop::unsupported(format!("%{kind}"))),
            (kind, _) => {
                let index = template.char_indices().take_while(|(byte, _)| *byte <= index).count() - 1;
                let shown = if (' '..='~').contains(&kind) { kind } else { '?' };
                raise!(
                    ValueError,
                    "unsupported format character '{shown}' ({:#x}) at index {index}",
                    u32::from(kind)
                )
            }
        }
    }
}

fn next_value(values: &mut Vec<Value>) -> Outcome<Value> {
    match values.pop() {
        Some(value) => Ok(value),
        None => raise!(TypeError, "not enough arguments for format string"),
    }
}

/// A width or a precision: its digits, or `*` for the next value.
fn read_size(rest: &mut &str, values: &mut Vec<Value>) -> Outcome<i64> {
    if take(rest, "*").is_none() {
        return Ok(take_number(rest).unwrap_or(0).try_into().unwrap_or(i64::MAX));
    }
    match next_value(values)?.small_int() {
        Some(size) => Ok(size),
        None => raise!(TypeError, "* wants int"),
    }
}
