//! Whether a value counts as true, which for a collection goes by its length.

use super::{Heap, Object, Outcome, Value};

impl Heap {
    #[inline(always)]
    pub fn is_true(&mut self, value: Value) -> Outcome<bool> {
        self.plain_truth(value).map_or_else(|| self.truth_of_other(value), Ok)
    }

    /// The truth of the commonest kinds of value.
    #[inline(always)]
    pub fn plain_truth(&self, value: Value) -> Option<bool> {
        match value {
            Value::True => Some(true),
            Value::False | Value::None => Some(false),
            Value::Int(number) => Some(number != 0),
            _ => self.as_slice(value).map(|items| !items.is_empty()),
        }
    }

    fn truth_of_other(&mut self, value: Value) -> Outcome<bool> {
        Ok(match value {
            Value::Unset | Value::None | Value::False => false,
            Value::True | Value::Native(_) => true,
            Value::Int(number) => number != 0,
            Value::Float(bits) => bits.get() != 0.0,
            Value::Ref(_) => match self.ask_special("__bool__", &[value])? {
                Some(truth @ (Value::True | Value::False)) => truth == Value::True,
                Some(other) => {
                    raise!(TypeError, "__bool__ should return bool, returned {}", self.type_name(other))
                }
                None => self.length(value)? != Some(0),
            },
        })
    }

    /// `None` for a value that has no length.
    pub(super) fn length(&mut self, value: Value) -> Outcome<Option<i64>> {
        let length = match self.object(value) {
            Object::Text(text) => text.letters,
            Object::List(items) | Object::Tuple(items) => items.len(),
            Object::Deque { items, .. } => items.len(),
            Object::Dict(dict) => dict.table.length,
            Object::Set(table) | Object::FrozenSet(table) => table.length,
            Object::View(_, dict) => self.table(*dict).length,
            Object::Range(range) => return Ok(Some(range.length())),
            _ => {
                let Some(answer) = self.ask_special("__len__", &[value])? else { return Ok(None) };
                if self.int(answer)? < 0 {
                    raise!(ValueError, "__len__() should return >= 0");
                }
                return Ok(answer.small_int());
            }
        };
        Ok(Some(length as i64))
    }
}
