//! The heap: where lists, texts and objects live, and where their cost is counted.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::object::{Part, Text};
use super::table::Missing;
use super::twister::Twister;
use super::{Id, Inquiry, Limit, Object, Outcome, Value};

/// The most that a program's data may take.
pub const MAX_BYTES: usize = 64 << 20;
/// How deep built-ins go into data inside data. They recurse, so this bounds Rust's own stack.
pub const MAX_NESTING: usize = 1000;
/// Garbage is collected when there may be as much of it as of live data, within these bounds.
const LEAST_GARBAGE: usize = 128 << 10;
const MAX_GARBAGE: usize = MAX_BYTES / 2;
/// Work is counted in the machine's simplest operations. These are what other things cost.
const WORK_OF_AN_OBJECT: u64 = 12;
const BYTES_FOR_ONE_WORK: usize = 16;

#[derive(Clone, Debug)]
struct Place {
    object: Object,
    serial: u64,
    changed_at: u64,
}

#[derive(Clone, Debug)]
pub struct Heap {
    places: Vec<Place>,
    free: Vec<Id>,
    /// So many places, from the first, hold the program's constants and are never freed.
    constants: usize,
    /// The texts of one ASCII character, each made when first needed.
    letters: Vec<Value>,
    /// What was live at the last collection, and all that has been made since.
    bytes: usize,
    collect_at: usize,
    /// How many objects with an identity have been made. Places are reused, and these numbers are not.
    pub serials: u64,
    /// Goes up at each call. A change to an object is dated by it.
    pub clock: u64,
    pub work: u64,
    pub most_work: u64,
    /// Counts each use of something that could differ between two calls with the same arguments.
    pub impurities: u64,
    /// How many more frames Python's recursion limit allows.
    pub room: usize,
    /// The data that a method changed last.
    pub changed: Option<Id>,
    /// `sys.argv`.
    pub command_line: Value,
    /// The source of `random`'s numbers.
    pub twister: Twister,
    pub inquiry: Inquiry,
    /// Those of the operations that wait, further down the stack, for an answer.
    pub waiting: Vec<Inquiry>,
}

impl Heap {
    pub fn new(most_work: u64) -> Self {
        Self {
            places: Vec::new(),
            free: Vec::new(),
            constants: 0,
            letters: Vec::new(),
            bytes: 0,
            collect_at: LEAST_GARBAGE,
            serials: 0,
            clock: 0,
            work: 0,
            most_work,
            impurities: 0,
            room: MAX_NESTING,
            changed: None,
            command_line: Value::None,
            twister: Twister::default(),
            inquiry: Inquiry::default(),
            waiting: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn add(&mut self, object: Object) -> Value {
        Value::Ref(self.place(object))
    }

    #[inline(always)]
    pub fn place(&mut self, object: Object) -> Id {
        self.work += WORK_OF_AN_OBJECT;
        self.grow(object.bytes());
        if !matches!(object, Object::Text(_) | Object::Big(_)) {
            self.serials = self.serials.wrapping_add(1);
        }
        let place = Place { object, serial: self.serials, changed_at: 0 };
        if let Some(id) = self.free.pop() {
            // It holds `Object::Free`, which has nothing to drop.
            std::mem::forget(std::mem::replace(&mut self.places[id.0], place));
            return id;
        }
        self.places.push(place);
        Id(self.places.len() - 1)
    }

    /// Keeps all that has been added so far for ever.
    pub fn keep_as_constants(&mut self) {
        self.constants = self.places.len();
    }

    pub(super) fn constants(&self) -> impl Iterator<Item = (Id, &Object)> {
        self.places[..self.constants].iter().enumerate().map(|(index, place)| (Id(index), &place.object))
    }

    /// The object that a value points to. Any other value gives [`Object::Free`].
    pub fn object(&self, value: Value) -> &Object {
        match value {
            Value::Ref(id) => &self[id],
            _ => &Object::Free,
        }
    }

    /// An object's identity, which is the same however the run got to this moment.
    pub fn serial(&self, id: Id) -> u64 {
        self.places[id.0].serial
    }

    pub(super) fn changed_at(&self, id: Id) -> u64 {
        self.places[id.0].changed_at
    }

    /// Stands for CPython's address of an object.
    pub(super) fn address(&mut self, id: Id) -> u64 {
        self.impurities += 1;
        0x7f00_0000_0000 + self.serial(id) % (1 << 32) * 16
    }

    pub fn text(&mut self, text: &str) -> Value {
        let &[letter] = text.as_bytes() else { return self.shared_text(text.into()) };
        self.letters.resize(128, Value::Unset);
        if self.letters[usize::from(letter)] == Value::Unset {
            self.letters[usize::from(letter)] = self.shared_text(text.into());
        }
        self.letters[usize::from(letter)]
    }

    pub fn shared_text(&mut self, text: Rc<str>) -> Value {
        let letters = if text.is_ascii() { text.len() } else { text.chars().count() };
        self.add(Object::Text(Text { text, letters }))
    }

    pub fn letter(&mut self, letter: char) -> Value {
        self.text(letter.encode_utf8(&mut [0; 4]))
    }

    pub fn whole(&mut self, number: BigInt) -> Value {
        match number.to_i64() {
            Some(small) => Value::Int(small),
            None => self.add(Object::Big(Rc::new(number))),
        }
    }

    #[inline]
    pub fn list(&mut self, items: Vec<Value>) -> Value {
        self.add(Object::List(items))
    }

    pub fn tuple(&mut self, items: Vec<Value>) -> Value {
        self.add(Object::Tuple(items))
    }

    pub fn as_str(&self, value: Value) -> Option<&str> {
        match self.object(value) {
            Object::Text(text) => Some(&text.text),
            _ => None,
        }
    }

    /// The items of a list or a tuple.
    pub fn as_slice(&self, value: Value) -> Option<&[Value]> {
        match self.object(value) {
            Object::List(items) | Object::Tuple(items) => Some(items),
            _ => None,
        }
    }

    pub fn type_name(&self, value: Value) -> &str {
        let id = match value {
            Value::Unset | Value::None => return "NoneType",
            Value::False | Value::True => return "bool",
            Value::Int(_) => return "int",
            Value::Float(_) => return "float",
            Value::Native(native) => return native.type_name(),
            Value::Ref(id) => id,
        };
        match &self[id] {
            Object::Big(_) => "int",
            Object::Text(_) => "str",
            Object::List(_) => "list",
            Object::Tuple(_) => "tuple",
            Object::Dict(dict) => match dict.missing {
                Missing::Error => "dict",
                Missing::Made(_) => "collections.defaultdict",
                Missing::Zero => "Counter",
            },
            Object::Deque { .. } => "collections.deque",
            Object::Set(_) => "set",
            Object::FrozenSet(_) => "frozenset",
            Object::Range(_) => "range",
            Object::View(Part::Keys, _) => "dict_keys",
            Object::View(Part::Values, _) => "dict_values",
            Object::View(Part::Items, _) => "dict_items",
            Object::Cursor(cursor) => cursor.type_name(self),
            Object::Generator(generator) if generator.full_name.ends_with("<genexpr>") => "generator",
            Object::Generator(generator) => &generator.full_name,
            Object::Function(_) => "function",
            Object::Method(Value::Native(_), _) => "builtin_function_or_method",
            Object::Method(..) => "method",
            Object::Class(_) => "type",
            Object::Instance(instance) => &self.class(instance.class).name,
            Object::Cache(_) => "functools._lru_cache_wrapper",
            Object::CacheInfo(_) => "CacheInfo",
            Object::Module(_) => "module",
            Object::Free | Object::Cell(_) | Object::Decorated(..) => "object",
        }
    }

    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Outcome<()> {
        self.work = self.work.saturating_add(work as u64);
        if self.work > self.most_work { Err(Limit::Work.into()) } else { Ok(()) }
    }

    /// To be asked before making something of `count` parts, each of `size` bytes.
    pub fn afford(&self, count: usize, size: usize) -> Outcome<()> {
        if count.saturating_mul(size) > MAX_BYTES { Err(Limit::Memory.into()) } else { Ok(()) }
    }

    /// Notes that memory has been filled.
    pub fn grow(&mut self, bytes: usize) {
        self.bytes += bytes;
        self.work += (bytes / BYTES_FOR_ONE_WORK) as u64;
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn should_collect(&self) -> bool {
        self.bytes > self.collect_at
    }

    /// Frees every object that cannot be reached from `roots`.
    pub fn collect(&mut self, roots: &[&[Value]]) {
        let live = self.reachable(roots);
        self.places.truncate(live.iter().rposition(|&is_live| is_live).map_or(0, |last| last + 1));
        self.free.clear();
        self.bytes = roots.iter().map(|values| size_of_val(*values)).sum();
        for (index, place) in self.places.iter_mut().enumerate().rev() {
            if live[index] {
                self.bytes += place.object.bytes();
            } else {
                place.object = Object::Free;
                self.free.push(Id(index));
            }
        }
        // Free places are swept each time too, so many of them put the next collection off.
        let swept = self.bytes + self.free.len() * size_of::<Place>() / 2;
        self.collect_at = self.bytes + swept.clamp(LEAST_GARBAGE, MAX_GARBAGE);
    }

    /// What a copy of the heap takes.
    pub fn bytes_of_a_copy(&self) -> usize {
        self.bytes + self.free.len() * size_of::<Place>()
    }

    fn reachable(&self, roots: &[&[Value]]) -> Vec<bool> {
        let mut search = Search { live: vec![false; self.places.len()], unvisited: Vec::new() };
        search.live[..self.constants].fill(true);
        for &value in roots.iter().copied().flatten().chain(&self.letters).chain([&self.command_line]) {
            search.reach(value);
        }
        for inquiry in self.waiting.iter().chain([&self.inquiry]) {
            inquiry.each_value(&mut |value| search.reach(value));
        }
        while let Some(id) = search.unvisited.pop() {
            self[id].each_value(&mut |value| search.reach(value));
        }
        search.live
    }
}

struct Search {
    live: Vec<bool>,
    unvisited: Vec<Id>,
}

impl Search {
    #[inline]
    fn reach(&mut self, value: Value) {
        if let Value::Ref(id) = value
            && !self.live[id.0]
        {
            self.live[id.0] = true;
            self.unvisited.push(id);
        }
    }
}

impl Index<Id> for Heap {
    type Output = Object;

    fn index(&self, id: Id) -> &Object {
        &self.places[id.0].object
    }
}

impl IndexMut<Id> for Heap {
    fn index_mut(&mut self, id: Id) -> &mut Object {
        let place = &mut self.places[id.0];
        place.changed_at = self.clock;
        &mut place.object
    }
}
