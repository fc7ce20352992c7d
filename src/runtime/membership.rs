//! `in`: whether, and where, a value is among the items of another.

use super::object::Part;
use super::{Heap, Object, Outcome, Value};

impl Heap {
    pub(super) fn contains(&mut self, whole: Value, part: Value) -> Outcome<bool> {
        match (whole, self.object(whole)) {
            (_, Object::Text(text)) => {
                let Some(wanted) = self.as_str(part) else {
                    raise!(
                        TypeError,
                        "'in <string>' requires string as left operand, not {}",
                        self.type_name(part)
                    )
                };
                let (found, work) = (text.text.contains(wanted), 6 + text.text.len() / 4);
                self.spend(work)?;
                Ok(found)
            }
            (_, Object::List(_) | Object::Tuple(_)) => {
                Ok(self.position(whole, part, 0..usize::MAX)?.is_some())
            }
            (_, &Object::View(Part::Keys, id)) | (Value::Ref(id), Object::Dict(_)) => self.has_key(id, part),
            (Value::Ref(id), Object::Set(_) | Object::FrozenSet(_)) => {
                let key = self.as_key(part);
                self.has_key(id, key)
            }
            (_, &Object::Range(range)) if let Some(number) = part.small_int() => {
                let (offset, step) = (i128::from(number) - i128::from(range.start), i128::from(range.step));
                Ok(offset % step == 0 && (0..range.length().into()).contains(&(offset / step)))
            }
            _ => match self.ask_special("__contains__", &[whole, part])? {
                Some(answer) => self.is_true(answer),
                None if self.is_iterable(whole) => {
                    Ok(self.delegate("contains", &[whole, part])? == Value::True)
                }
                None => raise!(TypeError, "argument of type '{}' is not iterable", self.type_name(whole)),
            },
        }
    }

    /// Where an item first is, in a part of a list or a tuple.
    pub(super) fn position(
        &mut self,
        sequence: Value,
        wanted: Value,
        within: std::ops::Range<usize>,
    ) -> Outcome<Option<usize>> {
        for index in within {
            let item = self.item_at(sequence, index);
            if item == Value::Unset {
                break;
            }
            self.spend(1)?;
            if self.same_or_equal(item, wanted, 1)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}
