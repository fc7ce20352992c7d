//! Finds, adds and removes the keys of sets and dictionaries.

use super::table::{Dict, Entry, Found, Missing, Table};
use super::{Heap, Id, Object, Outcome, Value};

impl Heap {
    /// The table of a set or a dictionary.
    #[inline(always)]
    pub(super) fn table(&self, id: Id) -> &Table {
        match &self[id] {
            Object::Set(table) | Object::FrozenSet(table) => table,
            _ => &self.dict(id).table,
        }
    }

    pub(super) fn dict(&self, id: Id) -> &Dict {
        match &self[id] {
            Object::Dict(dict) => dict,
            _ => unreachable!("the caller has seen that it is a dictionary"),
        }
    }

    /// Changes a set, and counts what that adds to its size.
    pub(super) fn change_set<T>(&mut self, id: Id, change: impl FnOnce(&mut Table) -> T) -> T {
        let (Object::Set(table) | Object::FrozenSet(table)) = &mut self[id] else {
            unreachable!("the caller has seen that it is a set")
        };
        let before = table.bytes();
        let result = change(table);
        let grown = table.bytes().saturating_sub(before);
        self.grow(grown);
        result
    }

    #[inline]
    pub(super) fn find(&mut self, id: Id, hash: u64, key: Value, depth: usize) -> Outcome<Found> {
        let mut probe = self.table(id).probe(hash);
        let mut vacated = None;
        loop {
            self.spend(3)?;
            let place = probe.next();
            let entry = self.table(id).entries[place];
            if !entry.was_used {
                return Ok(Found::Vacant(vacated.unwrap_or(place)));
            } else if entry.key == Value::Unset {
                vacated = Some(place);
            } else if entry.hash == hash && self.same_or_equal(entry.key, key, depth)? {
                return Ok(Found::At(place));
            }
        }
    }

    pub(super) fn has_key(&mut self, id: Id, key: Value) -> Outcome<bool> {
        let hash = self.hash(key)?;
        Ok(matches!(self.find(id, hash, key, 0)?, Found::At(_)))
    }

    pub fn new_dict(&mut self) -> Id {
        self.new_dict_with(Missing::Error)
    }

    pub(super) fn new_dict_with(&mut self, missing: Missing) -> Id {
        self.place(Object::Dict(Box::new(Dict::new(missing))))
    }

    pub(super) fn dict_get(&mut self, id: Id, key: Value, depth: usize) -> Outcome<Option<Value>> {
        let hash = self.hash(key)?;
        Ok(match self.find(id, hash, key, depth)? {
            Found::At(place) => Some(self.dict(id).value_at(place)),
            Found::Vacant(_) => None,
        })
    }

    pub fn dict_set(&mut self, id: Id, key: Value, value: Value) -> Outcome<()> {
        let hash = self.hash(key)?;
        let found = self.find(id, hash, key, 0)?;
        if let Object::Dict(dict) = &mut self[id] {
            let before = dict.bytes();
            dict.put(found, hash, key, value);
            let (after, grown) = (dict.bytes(), dict.bytes().saturating_sub(before));
            self.grow(grown);
            self.afford(after, 1)?;
        }
        Ok(())
    }

    pub(super) fn dict_remove(&mut self, id: Id, key: Value) -> Outcome<Option<Value>> {
        let hash = self.hash(key)?;
        Ok(match (self.find(id, hash, key, 0)?, &mut self[id]) {
            (Found::At(place), Object::Dict(dict)) => Some(dict.remove(place)),
            _ => None,
        })
    }

    /// `None` unless the value is a set, frozen or not.
    pub(super) fn set_id(&self, value: Value) -> Option<Id> {
        match (value, self.object(value)) {
            (Value::Ref(id), Object::Set(_) | Object::FrozenSet(_)) => Some(id),
            _ => None,
        }
    }

    /// The value itself if it is a set, or else a set of its items.
    pub(super) fn as_set(&mut self, value: Value) -> Outcome<Id> {
        if let Some(id) = self.set_id(value) {
            return Ok(id);
        }
        let set = self.new_set();
        self.set_update(set, value)?;
        Ok(set)
    }

    /// A set can be looked for in a set, as if it were frozen.
    pub(super) fn as_key(&mut self, value: Value) -> Value {
        match self.object(value) {
            Object::Set(table) => self.add(Object::FrozenSet(table.clone())),
            _ => value,
        }
    }

    pub(super) fn entries(&mut self, set: Id) -> Outcome<Vec<Entry>> {
        self.spend(self.table(set).capacity())?;
        Ok(self.table(set).entries().copied().collect())
    }
}
