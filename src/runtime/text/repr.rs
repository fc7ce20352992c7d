//! Python's `repr` and `str`.

use std::fmt::Write;

use num_bigint::BigInt;

use super::{floats, letters};
use crate::runtime::numbers::words;
use crate::runtime::table::Missing;
use crate::runtime::{Heap, Id, Object, Outcome, Stop, Value};

/// CPython's own limit on a whole number that is turned into text, or read from it.
pub const MAX_DIGITS: usize = 4300;

/// The `!s` or `!r` in a pair of braces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    None,
    Str,
    Repr,
}

impl Heap {
    pub fn repr(&mut self, value: Value) -> Outcome<String> {
        let mut out = String::new();
        self.write_repr(&mut out, value, 0)?;
        Ok(out)
    }

    pub fn str(&mut self, value: Value) -> Outcome<String> {
        let mut out = String::new();
        self.write_str(&mut out, value)?;
        Ok(out)
    }

    pub fn write_str(&mut self, out: &mut String, value: Value) -> Outcome<()> {
        let text = match self.ask_special("__str__", &[value])? {
            Some(answer) => self.returned_text("__str__", answer)?,
            None if self.special(value, "__repr__").is_some() => {
                let answer = self.ask_special("__repr__", &[value])?.unwrap_or(Value::None);
                self.returned_text("__str__", answer)?
            }
            None => match self.as_str(value) {
                Some(text) => text,
                None => return self.write_repr(out, value, 0),
            },
        };
        let added = text.len();
        out.push_str(text);
        self.afford(out.len(), 1)?;
        self.spend(4 + added / 8)
    }

    /// The pieces of an f-string, put together.
    pub fn join(&mut self, pieces: &[Value]) -> Outcome<Value> {
        let mut out = String::new();
        pieces.iter().try_for_each(|&piece| self.write_str(&mut out, piece))?;
        Ok(self.text(&out))
    }

    fn returned_text(&self, method: &str, answer: Value) -> Outcome<&str> {
        match self.as_str(answer) {
            Some(text) => Ok(text),
            None => raise!(TypeError, "{method} returned non-string (type {})", self.type_name(answer)),
        }
    }

    fn write_repr(&mut self, out: &mut String, value: Value, depth: usize) -> Outcome<()> {
        let (id, [open, close, again]) = match (value, self.object(value)) {
            (Value::Ref(id), Object::List(_)) => (id, ["[", "]", "[...]"]),
            (Value::Ref(id), Object::Tuple(items)) if items.len() == 1 => (id, ["(", ",)", "(...)"]),
            (Value::Ref(id), Object::Tuple(_)) => (id, ["(", ")", "(...)"]),
            (Value::Ref(id), Object::Deque { .. }) => (id, ["deque([", "])", "[...]"]),
            (Value::Ref(id), Object::Dict(dict)) => match dict.missing {
                Missing::Error => (id, ["{", "}", "{...}"]),
                Missing::Zero if dict.table.length == 0 => return self.write_without_parts(out, value),
                Missing::Zero => (id, ["Counter({", "})", ""]),
                Missing::Made(factory) => {
                    out.push_str("defaultdict(");
                    self.write_without_parts(out, factory)?;
                    (id, [", {", "})", ", {...})"])
                }
            },
            (Value::Ref(id), Object::Set(set)) if set.length > 0 => (id, ["{", "}", "set(...)"]),
            (Value::Ref(id), Object::FrozenSet(set)) if set.length > 0 => {
                (id, ["frozenset({", "})", "frozenset(...)"])
            }
            (Value::Ref(id), Object::View(..)) => (id, ["([", "])", "..."]),
            _ => return self.write_without_parts(out, value),
        };
        if self.is_being_written(id)? {
            out.push_str(again);
            return Ok(());
        }
        self.descend(depth, "while getting the repr of an object")?;
        let is_dict = matches!(self[id], Object::Dict(_));
        let parts = self.parts_to_write(out, id)?;
        self.inquiry.open.push(id);
        out.push_str(open);
        for (index, &part) in parts.iter().enumerate() {
            if index > 0 {
                out.push_str(if is_dict && index % 2 == 1 { ": " } else { ", " });
            }
            self.write_repr(out, part, depth + 1)?;
        }
        out.push_str(close);
        self.inquiry.open.pop();
        Ok(())
    }

    /// Whether this data holds itself, perhaps by way of an object's `__repr__`.
    #[inline(never)]
    fn is_being_written(&mut self, id: Id) -> Outcome<bool> {
        let (mut searched, mut found) = (0, false);
        for inquiry in self.waiting.iter().chain([&self.inquiry]) {
            searched += 1 + inquiry.open.len() / 4;
            found |= inquiry.open.contains(&id);
        }
        self.spend(searched)?;
        Ok(found)
    }

    /// Its items, or keys and values in turn. A view's name is written here too.
    #[inline(never)]
    fn parts_to_write(&mut self, out: &mut String, id: Id) -> Outcome<Vec<Value>> {
        let parts = match &self[id] {
            Object::Dict(dict) if dict.missing == Missing::Zero => self.commonest_first(id)?,
            Object::Dict(dict) => dict.pairs().flat_map(|(key, value)| [key, value]).collect(),
            Object::View(..) => {
                out.push_str(self.type_name(Value::Ref(id)));
                self.items(Value::Ref(id))?
            }
            _ => self.items(Value::Ref(id))?,
        };
        self.spend(4 * parts.len())?;
        Ok(parts)
    }

    #[inline(never)]
    fn write_without_parts(&mut self, out: &mut String, value: Value) -> Outcome<()> {
        let before = out.len();
        match value {
            Value::Unset | Value::None => out.push_str("None"),
            Value::False => out.push_str("False"),
            Value::True => out.push_str("True"),
            Value::Int(number) => out.push_str(itoa::Buffer::new().format(number)),
            Value::Float(bits) => {
                self.spend(120)?;
                out.push_str(&float_repr(bits.get()));
            }
            Value::Native(native) => out.push_str(&native.repr()?),
            Value::Ref(id) => match &self[id] {
                Object::Text(text) => write_quoted(out, &text.text),
                _ => out.push_str(&self.repr_of_other(id)?),
            },
        }
        self.afford(out.len(), 1)?;
        self.spend(2 + out.len() - before)
    }

    fn repr_of_other(&mut self, id: Id) -> Outcome<String> {
        let value = Value::Ref(id);
        if let Some(answer) = self.ask_special("__repr__", &[value])? {
            return Ok(self.returned_text("__repr__", answer)?.to_owned());
        }
        self.spend(20)?;
        let what = match &self[id] {
            Object::Big(number) => return self.decimal(&number.clone()),
            Object::Set(_) | Object::FrozenSet(_) | Object::Dict(_) => {
                return Ok(format!("{}()", self.type_name(value)));
            }
            Object::Range(range) => return Ok(range.to_string()),
            Object::Class(class) => return Ok(format!("<class '__main__.{}'>", class.full_name)),
            Object::CacheInfo(fields) => {
                let mut shown = Vec::new();
                for (name, count) in fields.0.clone() {
                    shown.push(format!("{name}={}", self.repr(count)?));
                }
                return Ok(format!("CacheInfo({})", shown.join(", ")));
            }
            &Object::Method(function, receiver) => return self.repr_of_method(function, receiver),
            Object::Function(closure) => format!("function {}", closure.full_name),
            Object::Instance(instance) => format!("__main__.{} object", self.class(instance.class).full_name),
            Object::Generator(generator) if self.type_name(value) == "generator" => {
                format!("generator object {}", generator.full_name)
            }
            Object::Module(module) => return Err(Stop::unsupported(format!("repr({})", module.name))),
            _ => format!("{} object", self.type_name(value)),
        };
        Ok(format!("<{what} at {:#x}>", self.address(id)))
    }

    fn repr_of_method(&mut self, function: Value, receiver: Value) -> Outcome<String> {
        match (function, self.object(function), receiver, self.object(receiver)) {
            (Value::Native(native), _, Value::Ref(id), _) => {
                let address = self.address(id);
                Ok(format!(
                    "<built-in method {} of {} object at {address:#x}>",
                    native.name,
                    self.type_name(receiver)
                ))
            }
            (_, Object::Function(closure), _, Object::Instance(_) | Object::Class(_)) => {
                let name = closure.full_name.clone();
                Ok(format!("<bound method {name} of {}>", self.repr(receiver)?))
            }
            _ => Err(Stop::unsupported("repr(method)")),
        }
    }

    pub(super) fn decimal(&mut self, number: &BigInt) -> Outcome<String> {
        /// A decimal digit stands for fewer bits than this.
        const BITS_OF_A_DIGIT: usize = 4;
        if number.bits() as usize <= MAX_DIGITS * BITS_OF_A_DIGIT {
            self.spend(words(number) * (words(number) + 20))?;
            let digits = number.to_string();
            if digits.trim_start_matches('-').len() <= MAX_DIGITS {
                return Ok(digits);
            }
        }
        raise!(
            ValueError,
            "Exceeds the limit ({MAX_DIGITS} digits) for integer string conversion; \
             use sys.set_int_max_str_digits() to increase the limit"
        )
    }
}

pub fn float_repr(number: f64) -> String {
    let sign = if number.is_sign_negative() { "-" } else { "" };
    if number.is_nan() {
        "nan".into()
    } else if number.is_infinite() {
        format!("{sign}inf")
    } else {
        format!("{sign}{}", floats::shortest(number.abs()))
    }
}

fn write_quoted(out: &mut String, text: &str) {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    out.push(quote);
    for letter in text.chars() {
        // Writing to a `String` cannot fail.
        let _ = match letter {
            '\\' | '\n' | '\r' | '\t' => write!(out, "{}", letter.escape_default()),
            _ if letter == quote => write!(out, "\\{quote}"),
            _ if letters::is_printable(letter) => out.write_char(letter),
            ..='\u{ff}' => write!(out, "\\x{:02x}", u32::from(letter)),
            ..='\u{ffff}' => write!(out, "\\u{:04x}", u32::from(letter)),
            _ => write!(out, "\\U{:08x}", u32::from(letter)),
        };
    }
    out.push(quote);
}
