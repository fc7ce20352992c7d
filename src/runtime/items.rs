//! Square brackets: reading, setting and deleting items and slices.

use num_traits::Signed;

use super::object::Range;
use super::table::Missing;
use super::{HINT, Heap, Id, Object, Outcome, Stop, Unsupported, Value};

/// The place that an index names. A negative one counts from the end.
#[inline(always)]
pub(super) fn place_of(index: i64, length: usize) -> Option<usize> {
    wide_place_of(index, length as u64).map(|place| place as usize)
}

/// In a browser, a range can be longer than a `usize` can count.
#[inline(always)]
fn wide_place_of(index: i64, length: u64) -> Option<u64> {
    let from_start = if index < 0 { index + length as i64 } else { index };
    // One that is still negative becomes huge.
    Some(from_start as u64).filter(|&place| place < length)
}

impl Heap {
    /// An item of a list or a tuple, or [`Value::Unset`] past its end.
    #[inline(always)]
    pub(super) fn item_at(&self, sequence: Value, index: usize) -> Value {
        self.as_slice(sequence).and_then(|items| items.get(index)).copied().unwrap_or(Value::Unset)
    }

    #[inline(always)]
    pub fn item(&mut self, whole: Value, index: Value) -> Outcome<Value> {
        match index {
            Value::Int(index) if let Some(item) = self.small_item(whole, index) => Ok(item),
            _ => self.other_item(whole, index),
        }
    }

    /// The usual case: a list or a tuple, and no error.
    #[inline(always)]
    pub fn small_item(&self, whole: Value, index: i64) -> Option<Value> {
        let items = self.as_slice(whole)?;
        Some(items[place_of(index, items.len())?])
    }

    #[inline(always)]
    pub fn set_small_item(&mut self, list: Value, index: i64, item: Value) -> Option<()> {
        let Value::Ref(id) = list else { return None };
        let Object::List(items) = &mut self[id] else { return None };
        let place = place_of(index, items.len())?;
        items[place] = item;
        Some(())
    }

    fn other_item(&mut self, whole: Value, index: Value) -> Outcome<Value> {
        match (whole, self.object(whole)) {
            (Value::Ref(id), Object::Dict(_)) => match self.dict_get(id, index, 0)? {
                Some(value) => Ok(value),
                None => self.missing_item(id, index),
            },
            (_, Object::Deque { items, .. }) => self.item_of_deque(items, index),
            (_, Object::List(items) | Object::Tuple(items)) => {
                match place_of(self.index(whole, index)?, items.len()) {
                    Some(place) => Ok(items[place]),
                    None => raise!(IndexError, "{} index out of range", self.type_name(whole)),
                }
            }
            (_, Object::Text(text)) => {
                let Some(place) = place_of(self.index(whole, index)?, text.letters) else {
                    raise!(IndexError, "string index out of range")
                };
                if text.letters == text.text.len() {
                    return Ok(self.letter(text.text.as_bytes()[place].into()));
                }
                let letter = text.text.chars().nth(place).unwrap_or_default();
                self.spend(place / 8)?;
                Ok(self.letter(letter))
            }
            (_, Object::Range(range)) => {
                match wide_place_of(self.index(whole, index)?, range.length() as u64) {
                    Some(place) => Ok(Value::Int(range.nth(place as i64))),
                    None => raise!(IndexError, "range object index out of range"),
                }
            }
            (Value::Native(native), _) if native.takes_hints() => Ok(Value::Native(&HINT)),
            (_, Object::CacheInfo(_)) => Err(Stop::unsupported("cache_info()[]")),
            _ => {
                self.ask_special("__getitem__", &[whole, index])?.ok_or_else(|| self.not_subscriptable(whole))
            }
        }
    }

    fn not_subscriptable(&self, value: Value) -> Box<Stop> {
        let what = match (value, self.object(value)) {
            (Value::Native(native), _) if native.is_type() => format!("type '{}'", native.name),
            (_, Object::Class(class)) => format!("type '{}'", class.name),
            _ => format!("'{}' object", self.type_name(value)),
        };
        Stop::error("TypeError", format_args!("{what} is not subscriptable"))
    }

    fn index(&self, whole: Value, index: Value) -> Outcome<i64> {
        match (index.small_int(), self.type_name(whole), self.type_name(index)) {
            (Some(index), ..) => Ok(index),
            (_, _, "int") => raise!(IndexError, "cannot fit 'int' into an index-sized integer"),
            (_, "str", given) => raise!(TypeError, "string indices must be integers, not '{given}'"),
            (_, kind, given) => raise!(TypeError, "{kind} indices must be integers or slices, not {given}"),
        }
    }

    fn place_to_change(&self, list: Value, index: Value) -> Outcome<usize> {
        match place_of(self.index(list, index)?, self.as_slice(list).map_or(0, <[Value]>::len)) {
            Some(place) => Ok(place),
            None => raise!(IndexError, "list assignment index out of range"),
        }
    }

    #[inline(always)]
    pub(super) fn list_mut(&mut self, id: Id) -> &mut Vec<Value> {
        match &mut self[id] {
            Object::List(items) => items,
            _ => unreachable!("the caller has seen that it is a list"),
        }
    }

    pub fn set_item(&mut self, whole: Value, index: Value, value: Value) -> Outcome<()> {
        match (whole, self.object(whole)) {
            (Value::Ref(id), Object::List(_)) => {
                let place = self.place_to_change(whole, index)?;
                self.list_mut(id)[place] = value;
            }
            (Value::Ref(id), Object::Dict(_)) => self.dict_set(id, index, value)?,
            _ if let Some(method) = self.special(whole, "__setitem__") => {
                self.ask(method, &[whole, index, value])?;
            }
            (_, Object::Deque { .. }) => return Err(Stop::unsupported("deque[…] =")),
            _ => raise!(TypeError, "'{}' object does not support item assignment", self.type_name(whole)),
        }
        Ok(())
    }

    pub fn delete_item(&mut self, whole: Value, index: Value) -> Outcome<()> {
        match (whole, self.object(whole)) {
            (Value::Ref(id), Object::List(_)) => {
                let place = self.place_to_change(whole, index)?;
                self.remove_at(id, place)?;
            }
            (Value::Ref(id), Object::Dict(_)) => {
                if self.dict_remove(id, index)?.is_none() && self.dict(id).missing != Missing::Zero {
                    raise!(KeyError, "{}", self.repr(index)?);
                }
            }
            _ if let Some(method) = self.special(whole, "__delitem__") => {
                self.ask(method, &[whole, index])?;
            }
            (_, Object::Deque { .. }) => return Err(Stop::unsupported("del deque[…]")),
            // CPython words it in two ways.
            (_, Object::Text(_) | Object::Tuple(_) | Object::Range(_) | Object::Set(_))
                if self.is_whole(index) =>
            {
                raise!(TypeError, "'{}' object doesn't support item deletion", self.type_name(whole))
            }
            _ => raise!(TypeError, "'{}' object does not support item deletion", self.type_name(whole)),
        }
        Ok(())
    }

    /// Counts the work of shifting the items of a list that come after a place.
    pub(super) fn shift_from(&mut self, list: Id, place: usize) -> Outcome<()> {
        let shifted = self.list_mut(list).len() - place;
        self.spend(shifted / 8)
    }

    pub(super) fn remove_at(&mut self, list: Id, place: usize) -> Outcome<Value> {
        self.shift_from(list, place)?;
        Ok(self.list_mut(list).remove(place))
    }

    #[inline(always)]
    pub fn append(&mut self, list: Id, item: Value) {
        self.list_mut(list).push(item);
        self.grow(size_of::<Value>());
    }

    pub fn extend(&mut self, list: Id, more: Value) -> Outcome<()> {
        // A generator may look at the list as it grows.
        if !self.is_collection(more) {
            return self.delegate("extend", &[more, Value::Ref(list)]).map(drop);
        }
        let more = self.items(more)?;
        self.grow(size_of_val(&*more));
        self.list_mut(list).extend(more);
        Ok(())
    }

    /// One bound of a slice. A huge one does as well as any other past the end.
    pub(super) fn bound(&self, bound: Value) -> Outcome<Option<i64>> {
        match (bound, self.object(bound)) {
            (Value::None, _) => Ok(None),
            (_, Object::Big(number)) => Ok(Some(if number.is_negative() { -i64::MAX } else { i64::MAX })),
            _ if bound.small_int().is_some() => Ok(bound.small_int()),
            _ => raise!(TypeError, "slice indices must be integers or None or have an __index__ method"),
        }
    }

    /// The places that `[start:stop:step]` names in something of this length.
    fn places(&self, [start, stop, step]: [Value; 3], length: i64) -> Outcome<Range> {
        let step = self.bound(step)?.unwrap_or(1);
        if step == 0 {
            raise!(ValueError, "slice step cannot be zero");
        }
        let (lowest, highest) = if step > 0 { (0, length) } else { (-1, length - 1) };
        let mut ends = if step > 0 { [lowest, highest] } else { [highest, lowest] };
        for (end, given) in ends.iter_mut().zip([start, stop]) {
            if let Some(index) = self.bound(given)? {
                *end = if index < 0 { index + length } else { index }.clamp(lowest, highest);
            }
        }
        let [start, stop] = ends;
        Ok(Range { start, stop, step })
    }

    pub fn slice(&mut self, whole: Value, bounds: [Value; 3]) -> Outcome<Value> {
        match self.object(whole) {
            Object::List(items) | Object::Tuple(items) => {
                let picked = pick(items, self.places(bounds, items.len() as i64)?);
                Ok(self.like(whole, picked))
            }
            Object::Text(text) => {
                let places = self.places(bounds, text.letters as i64)?;
                let source = text.text.clone();
                if places.step == 1 && text.letters == source.len() {
                    return Ok(
                        self.text(&source[places.start as usize..places.stop.max(places.start) as usize])
                    );
                }
                self.spend(source.len())?;
                let letters: Vec<char> = source.chars().collect();
                Ok(self.text(&String::from_iter(pick(&letters, places))))
            }
            &Object::Range(range) => {
                let places = self.places(bounds, range.length())?;
                let step = range.step.checked_mul(places.step).ok_or(Unsupported::HugeRange)?;
                let (start, stop) = (range.nth(places.start), range.nth(places.stop));
                Ok(self.add(Object::Range(Range { start, stop, step })))
            }
            Object::Dict(_) => raise!(TypeError, "unhashable type: 'slice'"),
            Object::Deque { .. } => raise!(TypeError, "sequence index must be integer, not 'slice'"),
            _ if self.special(whole, "__getitem__").is_some() => Err(Stop::unsupported("__getitem__(slice)")),
            _ => Err(self.not_subscriptable(whole)),
        }
    }

    /// Puts the items of `new` in place of a slice or, with none, deletes it.
    pub fn set_slice(&mut self, whole: Value, bounds: [Value; 3], new: Option<Value>) -> Outcome<()> {
        let (id, length) = match (whole, self.object(whole), self.type_name(whole)) {
            (Value::Ref(id), Object::List(items), _) => (id, items.len()),
            (_, Object::Dict(_), _) => raise!(TypeError, "unhashable type: 'slice'"),
            (_, Object::Deque { .. }, _) => raise!(TypeError, "sequence index must be integer, not 'slice'"),
            (_, Object::Instance(_), _) => return Err(Stop::unsupported("__setitem__(slice)")),
            (.., kind) if new.is_some() => {
                raise!(TypeError, "'{kind}' object does not support item assignment")
            }
            (.., kind) => raise!(TypeError, "'{kind}' object does not support item deletion"),
        };
        let places = self.places(bounds, length as i64)?;
        let items = match new {
            Some(new) if self.is_iterable(new) => self.items(new)?,
            Some(_) if places.step == 1 => raise!(TypeError, "can only assign an iterable"),
            Some(_) => raise!(TypeError, "must assign iterable to extended slice"),
            None => Vec::new(),
        };
        let (given, wanted) = (items.len(), places.length() as usize);
        self.grow(size_of_val(&*items));
        if places.step == 1 {
            self.shift_from(id, places.start as usize)?;
            self.list_mut(id).splice(places.start as usize..places.start as usize + wanted, items);
            return Ok(());
        } else if new.is_some() && given != wanted {
            raise!(
                ValueError,
                "attempt to assign sequence of size {given} to extended slice of size {wanted}"
            );
        }
        self.spend(length)?;
        let list = self.list_mut(id);
        for index in 0..wanted {
            list[places.nth(index as i64) as usize] = items.get(index).copied().unwrap_or(Value::Unset);
        }
        list.retain(|&item| item != Value::Unset);
        Ok(())
    }
}

fn pick<T: Copy>(items: &[T], places: Range) -> Vec<T> {
    if places.step == 1 {
        return items[places.start as usize..places.stop.max(places.start) as usize].to_vec();
    }
    (0..places.length()).map(|index| items[places.nth(index) as usize]).collect()
}
