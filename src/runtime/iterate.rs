//! Going through the items of a value, one at a time or all at once.

use super::object::{Cursor, Part, Range};
use super::{Heap, Id, Object, Outcome, Stop, Value};

pub enum Next {
    Item(Value),
    /// A tuple of two, which is not made if it would be unpacked at once.
    Pair(Value, Value),
    /// It is a generator, whose frame must run to make the item.
    Resume,
    End,
}

impl Cursor {
    pub(super) fn each_value(&self, visit: &mut impl FnMut(Value)) {
        match *self {
            Self::Range(_) => {}
            Self::Forward { sequence: value, .. }
            | Self::Backward { sequence: value, .. }
            | Self::Letters { text: value, .. } => visit(value),
            Self::Set { set: id, .. }
            | Self::Deque { deque: id, .. }
            | Self::Dict { dict: id, .. }
            | Self::Enumerate { inner: id, .. } => visit(Value::Ref(id)),
            Self::Zip(ref inner) => inner.iter().copied().for_each(visit),
        }
    }

    pub(super) fn type_name(&self, heap: &Heap) -> &'static str {
        match *self {
            Self::Range(_) => "range_iterator",
            Self::Forward { sequence, .. } if heap.type_name(sequence) == "tuple" => "tuple_iterator",
            Self::Forward { .. } => "list_iterator",
            Self::Backward { sequence, .. } if heap.type_name(sequence) == "list" => "list_reverseiterator",
            Self::Backward { .. } => "reversed",
            Self::Letters { .. } => "str_ascii_iterator",
            Self::Set { .. } => "set_iterator",
            Self::Dict { part: Part::Keys, .. } => "dict_keyiterator",
            Self::Dict { part: Part::Values, .. } => "dict_valueiterator",
            Self::Dict { part: Part::Items, .. } => "dict_itemiterator",
            Self::Deque { .. } => "_collections._deque_iterator",
            Self::Enumerate { .. } => "enumerate",
            Self::Zip(_) => "zip",
        }
    }
}

impl Heap {
    #[inline(always)]
    fn cursor_for(&self, value: Value) -> Option<Cursor> {
        let Value::Ref(id) = value else { return None };
        let (dict, part) = match &self[id] {
            Object::Range(range) => return Some(Cursor::Range(*range)),
            Object::List(_) | Object::Tuple(_) => return Some(Cursor::Forward { sequence: value, at: 0 }),
            Object::Text(_) => return Some(Cursor::Letters { text: value, byte: 0 }),
            Object::Set(table) | Object::FrozenSet(table) => {
                return Some(Cursor::Set { set: id, at: 0, length: table.length });
            }
            &Object::Deque { changes, .. } => return Some(Cursor::Deque { deque: id, at: 0, changes }),
            Object::Dict(_) => (id, Part::Keys),
            Object::View(part, dict) => (*dict, *part),
            _ => return None,
        };
        Some(Cursor::Dict { dict, part, at: 0, length: self.table(dict).length as u32, given: 0 })
    }

    pub(super) fn is_iterator(&self, value: Value) -> bool {
        matches!(self.object(value), Object::Cursor(_) | Object::Generator(_))
    }

    /// Whether its items can be had again and again, with no code of the program's.
    pub(super) fn is_collection(&self, value: Value) -> bool {
        self.cursor_for(value).is_some()
    }

    pub fn is_iterable(&self, value: Value) -> bool {
        self.is_collection(value)
            || self.is_iterator(value)
            || self.special(value, "__iter__").or(self.special(value, "__getitem__")).is_some()
    }

    /// Python's `iter`.
    pub fn iterator(&mut self, value: Value) -> Outcome<Value> {
        if let Some(cursor) = self.cursor_for(value) {
            return Ok(self.add(Object::Cursor(cursor)));
        } else if self.is_iterator(value) {
            return Ok(value);
        }
        match self.ask_special("__iter__", &[value])? {
            Some(iterator) if self.is_iterator(iterator) => Ok(iterator),
            Some(other) => {
                raise!(TypeError, "iter() returned non-iterator of type '{}'", self.type_name(other))
            }
            None if self.is_iterable(value) => Err(Stop::unsupported("for … in, by __getitem__")),
            None if self.type_name(value) == "CacheInfo" => Err(Stop::unsupported("for … in cache_info()")),
            None => raise!(TypeError, "'{}' object is not iterable", self.type_name(value)),
        }
    }

    /// `iter(range(start, stop))`. The range is never made, but it uses up an identity as if it were.
    #[inline(never)]
    pub fn counting(&mut self, start: i64, stop: i64) -> Value {
        self.serials = self.serials.wrapping_add(1);
        self.add(Object::Cursor(Cursor::Range(Range { start, stop, step: 1 })))
    }

    /// The usual cases: a range or a list that has an item left.
    #[inline(always)]
    pub fn next_if_simple(&mut self, iterator: Value) -> Option<Value> {
        let Value::Ref(id) = iterator else { return None };
        let item = match self[id] {
            Object::Cursor(Cursor::Range(Range { start, stop, step })) => {
                Some(Value::Int(start)).filter(|_| if step > 0 { start < stop } else { start > stop })?
            }
            Object::Cursor(Cursor::Forward { sequence, at }) => *self.as_slice(sequence)?.get(at)?,
            _ => return None,
        };
        match &mut self[id] {
            // A step may pass the end of the range, and even the largest number.
            Object::Cursor(Cursor::Range(range)) => range.start = range.start.saturating_add(range.step),
            Object::Cursor(Cursor::Forward { at, .. }) => *at += 1,
            _ => {}
        }
        Some(item)
    }

    /// The same, with `enumerate`.
    #[inline(always)]
    pub fn next_if_numbered(&mut self, iterator: Value) -> Option<(Value, Value)> {
        let (Value::Ref(id), &Object::Cursor(Cursor::Enumerate { inner, count })) =
            (iterator, self.object(iterator))
        else {
            return None;
        };
        let item = self.next_if_simple(Value::Ref(inner))?;
        if let Object::Cursor(Cursor::Enumerate { count, .. }) = &mut self[id] {
            *count += 1;
        }
        Some((Value::Int(count), item))
    }

    pub fn next(&mut self, iterator: Id) -> Outcome<Next> {
        if let Some(item) = self.next_if_simple(Value::Ref(iterator)) {
            return Ok(Next::Item(item));
        }
        self.work += 2;
        let Object::Cursor(cursor) = &mut self[iterator] else { return Ok(Next::Resume) };
        let item = match cursor {
            Cursor::Range(_) => return Ok(Next::End),
            Cursor::Forward { .. } => Value::Unset,
            Cursor::Backward { sequence, left } => {
                *left = left.wrapping_sub(1);
                let (sequence, index) = (*sequence, *left);
                self.item_at(sequence, index)
            }
            Cursor::Enumerate { inner, count } => {
                *count += 1;
                let (inner, number) = (*inner, Value::Int(*count - 1));
                return Ok(self.next_item(inner)?.map_or(Next::End, |item| Next::Pair(number, item)));
            }
            Cursor::Zip(inner) => {
                return match inner[..] {
                    [Value::Ref(left), Value::Ref(right)] => self.next_of_two(left, right),
                    _ => self.next_of_many(iterator),
                };
            }
            other => {
                let mut cursor = other.clone();
                let next = self.advance(&mut cursor)?;
                self[iterator] = Object::Cursor(cursor);
                return Ok(next);
            }
        };
        if item != Value::Unset {
            return Ok(Next::Item(item));
        }
        // Once it has ended it stays so, even if the list grows.
        if let Object::Cursor(Cursor::Forward { at: place, .. } | Cursor::Backward { left: place, .. }) =
            &mut self[iterator]
        {
            *place = usize::MAX;
        }
        Ok(Next::End)
    }

    fn next_of_two(&mut self, left: Id, right: Id) -> Outcome<Next> {
        let Some(first) = self.next_item(left)? else { return Ok(Next::End) };
        Ok(self.next_item(right)?.map_or(Next::End, |second| Next::Pair(first, second)))
    }

    fn next_of_many(&mut self, zip: Id) -> Outcome<Next> {
        let Object::Cursor(Cursor::Zip(mut items)) = self[zip].clone() else { return Ok(Next::End) };
        for item in &mut items {
            let Value::Ref(inner) = *item else { continue };
            let Some(next) = self.next_item(inner)? else { return Ok(Next::End) };
            *item = next;
        }
        Ok(if items.is_empty() { Next::End } else { Next::Item(self.tuple(items)) })
    }

    /// Moves on a cursor over a text, a deque, a set or a dictionary.
    fn advance(&mut self, cursor: &mut Cursor) -> Outcome<Next> {
        self.work += 4;
        match cursor {
            Cursor::Letters { text, byte } => {
                let rest = &self.as_str(*text).unwrap_or_default()[*byte..];
                let Some(letter) = rest.chars().next() else { return Ok(Next::End) };
                *byte += letter.len_utf8();
                Ok(Next::Item(self.letter(letter)))
            }
            Cursor::Deque { deque, at, changes: before } => match &self[*deque] {
                Object::Deque { items, changes } if changes == before => {
                    *at += 1;
                    Ok(items.get(*at - 1).map_or(Next::End, |&item| Next::Item(item)))
                }
                _ => raise!(RuntimeError, "deque mutated during iteration"),
            },
            Cursor::Set { set, at, length } => {
                let table = self.table(*set);
                if table.length != *length {
                    raise!(RuntimeError, "Set changed size during iteration");
                }
                let found = table.key_from(*at);
                let next = found.map_or(table.capacity().max(*at), |(place, _)| place + 1);
                self.spend(next - std::mem::replace(at, next))?;
                Ok(found.map_or(Next::End, |(_, key)| Next::Item(key)))
            }
            Cursor::Dict { dict, part, at, length, given } => {
                if self.table(*dict).length != *length as usize {
                    raise!(RuntimeError, "dictionary changed size during iteration");
                }
                let Some((place, (key, value))) = self.dict(*dict).pair_from(*at) else {
                    return Ok(Next::End);
                };
                if given == length {
                    raise!(RuntimeError, "dictionary keys changed during iteration");
                }
                (*at, *given) = (place + 1, *given + 1);
                Ok(match part {
                    Part::Keys => Next::Item(key),
                    Part::Values => Next::Item(value),
                    Part::Items => Next::Pair(key, value),
                })
            }
            _ => Ok(Next::End),
        }
    }

    fn next_item(&mut self, cursor: Id) -> Outcome<Option<Value>> {
        Ok(match self.next(cursor)? {
            Next::Item(item) => Some(item),
            Next::Pair(first, second) => Some(self.tuple(vec![first, second])),
            Next::Resume | Next::End => None,
        })
    }

    /// All the items of anything that has items.
    pub fn items(&mut self, value: Value) -> Outcome<Vec<Value>> {
        if let Some(items) = self.as_slice(value) {
            let items = items.to_vec();
            self.spend(4 + items.len() / 2)?;
            return Ok(items);
        }
        let Some(cursor) = self.cursor_for(value) else {
            let list = self.delegate("list", &[value])?;
            return self.items(list);
        };
        let length = usize::try_from(self.length(value)?.unwrap_or(0)).unwrap_or(usize::MAX);
        let makes_objects = self.as_str(value).is_some_and(|text| !text.is_ascii());
        self.afford(length, size_of::<Value>() * if makes_objects { 8 } else { 1 })?;
        self.spend(length)?;
        let cursor = self.place(Object::Cursor(cursor));
        let mut items = Vec::with_capacity(length);
        while let Some(item) = self.next_item(cursor)? {
            items.push(item);
        }
        Ok(items)
    }

    /// The values for `a, b = …`. The target numbered `starred` takes a list of what is left over.
    pub fn unpack(&mut self, value: Value, targets: usize, starred: Option<usize>) -> Outcome<Vec<Value>> {
        if !self.is_iterable(value) {
            raise!(TypeError, "cannot unpack non-iterable {} object", self.type_name(value));
        }
        let Some(star) = starred else {
            let enough = if self.is_collection(value) {
                value
            } else {
                self.delegate("first", &[value, (targets + 1).into()])?
            };
            let items = self.items(enough)?;
            if items.len() < targets {
                raise!(ValueError, "not enough values to unpack (expected {targets}, got {})", items.len());
            } else if items.len() > targets {
                raise!(ValueError, "too many values to unpack (expected {targets})");
            }
            return Ok(items);
        };
        let mut items = self.items(value)?;
        let (fewest, given) = (targets - 1, items.len());
        if given < fewest {
            raise!(ValueError, "not enough values to unpack (expected at least {fewest}, got {given})");
        }
        let left_over = items.drain(star..star + given - fewest).collect();
        items.insert(star, self.list(left_over));
        Ok(items)
    }
}
