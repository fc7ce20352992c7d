//! The hash table under sets and dictionaries.
//!
//! A set lists its items in the order of its table. This one places and grows as CPython's
//! does, so that a set of numbers prints in the same order.

use super::Value;

const SMALLEST: usize = 8;
/// So many neighbours are tried before a jump to another part of the table.
const NEIGHBOURS: usize = 9;
/// A table with more keys than this doubles when it grows. A smaller one grows fourfold.
const LARGE: usize = 50_000;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub hash: u64,
    /// [`Value::Unset`] where there is none.
    pub key: Value,
    /// In a dictionary, which pair it is.
    pair: u32,
    pub was_used: bool,
}

const EMPTY: Entry = Entry { hash: 0, key: Value::Unset, pair: 0, was_used: false };

#[derive(Clone, Debug)]
pub struct Table {
    pub entries: Vec<Entry>,
    pub length: usize,
    /// How many entries hold a key, or once did.
    filled: usize,
    /// Where `pop` looks next.
    finger: usize,
}

/// The places to try for one hash, in order.
pub struct Probe {
    start: usize,
    offset: usize,
    perturb: u64,
    mask: usize,
}

impl Probe {
    #[inline(always)]
    pub fn next(&mut self) -> usize {
        let neighbours = if self.start + NEIGHBOURS <= self.mask { NEIGHBOURS } else { 0 };
        if self.offset > neighbours {
            self.perturb >>= 5;
            self.start = (self.start * 5 + 1).wrapping_add(self.perturb as usize) & self.mask;
            self.offset = 0;
        }
        self.offset += 1;
        self.start + self.offset - 1
    }
}

/// Where a key is, or else where it would go.
#[derive(Clone, Copy)]
pub enum Found {
    At(usize),
    Vacant(usize),
}

impl Default for Table {
    fn default() -> Self {
        Self { entries: vec![EMPTY; SMALLEST], length: 0, filled: 0, finger: 0 }
    }
}

impl Table {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.key != Value::Unset)
    }

    pub fn keys(&self) -> impl Iterator<Item = Value> {
        self.entries().map(|entry| entry.key)
    }

    /// The first key at or after a place, with its own place.
    pub fn key_from(&self, start: usize) -> Option<(usize, Value)> {
        let mut places = self.entries.iter().enumerate().skip(start);
        places.find(|(_, entry)| entry.key != Value::Unset).map(|(place, entry)| (place, entry.key))
    }

    pub fn capacity(&self) -> usize {
        self.entries.len()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.entries)
    }

    pub fn probe(&self, hash: u64) -> Probe {
        let mask = self.entries.len() - 1;
        Probe { start: hash as usize & mask, offset: 0, perturb: hash, mask }
    }

    pub fn insert(&mut self, place: usize, hash: u64, key: Value, pair: usize) {
        let is_fresh = !self.entries[place].was_used;
        self.entries[place] = Entry { hash, key, pair: pair as u32, was_used: true };
        self.length += 1;
        self.filled += usize::from(is_fresh);
        if is_fresh && self.filled * 5 >= (self.entries.len() - 1) * 3 {
            self.rebuild(self.roomy_size());
        }
    }

    fn roomy_size(&self) -> usize {
        self.length * if self.length > LARGE { 2 } else { 4 }
    }

    pub fn remove(&mut self, place: usize) {
        self.entries[place].key = Value::Unset;
        self.length -= 1;
    }

    /// Takes a key out, and says how many places were searched for it.
    pub fn pop(&mut self) -> Option<(Value, usize)> {
        let start = self.finger & (self.entries.len() - 1);
        let (place, key) = self.key_from(start).or_else(|| self.key_from(0))?;
        self.remove(place);
        self.finger = place + 1;
        Some((key, place.wrapping_sub(start) & (self.entries.len() - 1)))
    }

    /// Grows once, ahead of so many new keys.
    pub fn reserve(&mut self, more: usize) {
        if (self.filled + more) * 5 >= (self.entries.len() - 1) * 3 {
            self.rebuild((self.length + more) * 2);
        }
    }

    /// Clears out the marks of removed keys, if they are many.
    pub fn tidy(&mut self) {
        if self.filled - self.length > (self.entries.len() - 1) / 4 {
            self.rebuild(self.roomy_size());
        }
    }

    /// Takes in the keys of another, if this one has never held any.
    pub fn fill_if_new(&mut self, other: &Self) -> bool {
        if self.filled > 0 {
            return false;
        }
        if self.entries.len() == other.entries.len() && other.filled == other.length {
            self.entries.copy_from_slice(&other.entries);
        } else {
            self.place_all(other.entries());
        }
        (self.length, self.filled) = (other.length, other.length);
        true
    }

    fn rebuild(&mut self, more_than: usize) {
        let size = (more_than + 1).next_power_of_two().max(SMALLEST);
        let old = std::mem::replace(&mut self.entries, vec![EMPTY; size]);
        self.place_all(old.iter().filter(|entry| entry.key != Value::Unset));
        self.filled = self.length;
    }

    fn place_all<'a>(&mut self, entries: impl Iterator<Item = &'a Entry>) {
        for entry in entries {
            let mut probe = self.probe(entry.hash);
            let mut place = probe.next();
            while self.entries[place].was_used {
                place = probe.next();
            }
            self.entries[place] = *entry;
        }
    }
}

/// What a dictionary gives for a key that it lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Missing {
    #[default]
    Error,
    /// It is a `defaultdict`, with this function to make the value.
    Made(Value),
    /// It is a `Counter`.
    Zero,
}

/// Pairs in the order in which their keys were added.
#[derive(Clone, Debug, Default)]
pub struct Dict {
    pub table: Table,
    pub missing: Missing,
    /// A removed pair leaves a gap, whose key is [`Value::Unset`].
    pairs: Vec<(Value, Value)>,
    /// All before this are gaps.
    first: usize,
}

impl Dict {
    pub fn new(missing: Missing) -> Self {
        Self { missing, ..Self::default() }
    }

    pub fn pairs(&self) -> impl DoubleEndedIterator<Item = (Value, Value)> {
        self.pairs[self.first..].iter().copied().filter(|(key, _)| *key != Value::Unset)
    }

    /// The first pair at or after a place, with its own place.
    pub fn pair_from(&self, start: usize) -> Option<(usize, (Value, Value))> {
        let mut places = self.pairs.iter().copied().enumerate().skip(start.max(self.first));
        places.find(|(_, (key, _))| *key != Value::Unset)
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + size_of_val(&*self.pairs)
    }

    pub fn value_at(&self, place: usize) -> Value {
        let (_, value) = self.pairs[self.table.entries[place].pair as usize];
        value
    }

    pub fn put(&mut self, found: Found, hash: u64, key: Value, value: Value) {
        match found {
            Found::At(place) => {
                let (_, old) = &mut self.pairs[self.table.entries[place].pair as usize];
                *old = value;
            }
            Found::Vacant(place) => {
                self.table.insert(place, hash, key, self.pairs.len());
                self.pairs.push((key, value));
            }
        }
    }

    pub fn remove(&mut self, place: usize) -> Value {
        let value = self.value_at(place);
        self.pairs[self.table.entries[place].pair as usize] = (Value::Unset, Value::Unset);
        self.table.remove(place);
        while self.pairs.pop_if(|(key, _)| *key == Value::Unset).is_some() {}
        self.first = self.pair_from(0).map_or(0, |(first, _)| first);
        if self.pairs.len() > 2 * self.table.length + SMALLEST {
            self.close_gaps();
        }
        value
    }

    fn close_gaps(&mut self) {
        self.table.rebuild(self.table.roomy_size());
        let mut entries: Vec<_> = self.table.entries.iter_mut().filter(|entry| entry.was_used).collect();
        entries.sort_by_key(|entry| entry.pair);
        for (pair, entry) in entries.into_iter().enumerate() {
            entry.pair = pair as u32;
        }
        self.pairs.retain(|(key, _)| *key != Value::Unset);
        self.first = 0;
    }
}
