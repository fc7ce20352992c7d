//! The things that live in the heap. They point to each other only by [`Value`], so
//! copying or dropping one never goes deeper than itself.

use std::collections::VecDeque;
use std::rc::Rc;

use num_bigint::BigInt;

use super::table::{Dict, Missing, Table};
use super::{Id, Module, Name, Value};

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Object {
    /// A place that garbage has left.
    Free,
    /// A whole number that does not fit in [`Value::Int`].
    Big(Rc<BigInt>),
    Text(Text),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    Dict(Box<Dict>),
    Set(Box<Table>),
    FrozenSet(Box<Table>),
    Deque {
        items: Deque,
        changes: u32,
    },
    Range(Range),
    /// What `keys()`, `values()` or `items()` gives.
    View(Part, Id),
    Cursor(Cursor),
    Generator(Box<Generator>),
    /// A variable that an inner function shares with an outer one.
    Cell(Value),
    Function(Box<Closure>),
    /// A function, and the first argument that it will be given.
    Method(Value, Value),
    Class(Box<Class>),
    Instance(Instance),
    Decorated(Decorator, Value),
    Cache(Box<Cache>),
    CacheInfo(Fields),
    Module(&'static Module),
}

pub type Deque = VecDeque<Value>;

#[derive(Clone, Debug)]
pub struct Text {
    pub text: Rc<str>,
    /// Python counts characters, and Rust bytes.
    pub letters: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub start: i64,
    pub stop: i64,
    pub step: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Keys,
    Values,
    Items,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decorator {
    StaticMethod,
    ClassMethod,
    Property,
}

/// A function as a value: its code, and what it was given when its `def` ran.
#[derive(Clone, Debug, Default)]
pub struct Closure {
    /// Which of the program's functions it is.
    pub function: usize,
    /// With the names of what it is inside, such as `Stack.push`.
    pub full_name: Name,
    pub docstring: Option<Name>,
    /// One for each parameter, or none at all.
    pub defaults: Vec<Value>,
    pub cells: Vec<Value>,
    pub fields: Fields,
}

/// A frame that is off the stack between one item and the next.
#[derive(Clone, Debug)]
pub struct Generator {
    pub function: usize,
    pub full_name: Name,
    pub at: usize,
    pub values: Vec<Value>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Waiting,
    Running,
    Finished,
}

#[derive(Clone, Debug)]
pub struct Class {
    pub name: Name,
    pub full_name: Name,
    pub fields: Fields,
    /// How many objects have been made from it.
    pub made: usize,
}

#[derive(Clone, Debug)]
pub struct Instance {
    pub class: Id,
    /// Which object of its class it is, from 1.
    pub number: usize,
    pub fields: Fields,
}

#[derive(Clone, Debug)]
pub struct Cache {
    pub function: Value,
    /// A dictionary, with the result that was used longest ago first.
    pub(super) results: Id,
    pub(super) most: Option<usize>,
    pub(super) hits: usize,
    pub(super) misses: usize,
}

/// An iterator that runs none of the program's code.
#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Cursor {
    Range(Range),
    Forward {
        sequence: Value,
        at: usize,
    },
    Backward {
        sequence: Value,
        left: usize,
    },
    Letters {
        text: Value,
        byte: usize,
    },
    Set {
        set: Id,
        at: usize,
        length: usize,
    },
    Dict {
        dict: Id,
        part: Part,
        at: usize,
        length: u32,
        given: u32,
    },
    Deque {
        deque: Id,
        at: usize,
        changes: u32,
    },
    /// These two hold only cursors of the kinds above.
    Enumerate {
        inner: Id,
        count: i64,
    },
    Zip(Vec<Value>),
}

/// Attributes, in the order in which they were first set.
#[derive(Clone, Debug, Default)]
pub struct Fields(pub Vec<(Name, Value)>);

impl Fields {
    pub fn get(&self, wanted: &str) -> Option<Value> {
        self.0.iter().find(|(name, _)| **name == *wanted).map(|(_, value)| *value)
    }

    pub fn set(&mut self, wanted: &Name, value: Value) {
        match self.0.iter_mut().find(|(name, _)| name == wanted) {
            Some((_, old)) => *old = value,
            None => self.0.push((wanted.clone(), value)),
        }
    }

    fn values(&self) -> impl Iterator<Item = Value> {
        self.0.iter().map(|(_, value)| *value)
    }

    fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<(Name, Value)>()
    }
}

impl Closure {
    pub fn name(&self) -> &str {
        self.full_name.rsplit('.').next().unwrap_or_default()
    }
}

impl Class {
    pub fn new(name: Name, full_name: Name, fields: Fields) -> Self {
        Self { name, full_name, fields, made: 0 }
    }
}

impl std::fmt::Display for Range {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { start, stop, step } = self;
        if *step == 1 {
            write!(f, "range({start}, {stop})")
        } else {
            write!(f, "range({start}, {stop}, {step})")
        }
    }
}

impl Range {
    pub fn length(self) -> i64 {
        let (span, step) = (i128::from(self.stop) - i128::from(self.start), i128::from(self.step));
        ((span + step - step.signum()) / step).clamp(0, i64::MAX.into()) as i64
    }

    pub fn nth(self, index: i64) -> i64 {
        self.start.wrapping_add(index.wrapping_mul(self.step))
    }
}

impl Object {
    /// Tells `visit` of each value that this holds.
    #[inline]
    pub(super) fn each_value(&self, visit: &mut impl FnMut(Value)) {
        match self {
            Self::Free | Self::Big(_) | Self::Text(_) | Self::Range(_) | Self::Module(_) => {}
            Self::List(items) | Self::Tuple(items) => {
                for &item in items {
                    visit(item);
                }
            }
            Self::Dict(dict) => {
                if let Missing::Made(factory) = dict.missing {
                    visit(factory);
                }
                dict.pairs().flat_map(|(key, value)| [key, value]).for_each(visit);
            }
            Self::Deque { items, .. } => items.iter().copied().for_each(visit),
            Self::Set(table) | Self::FrozenSet(table) => table.keys().for_each(visit),
            Self::View(_, dict) => visit(Value::Ref(*dict)),
            Self::Cursor(cursor) => cursor.each_value(visit),
            Self::Generator(generator) => generator.values.iter().copied().for_each(visit),
            Self::Cell(value) | Self::Decorated(_, value) => visit(*value),
            Self::Function(closure) => {
                let given = closure.defaults.iter().chain(&closure.cells).copied();
                given.chain(closure.fields.values()).for_each(visit);
            }
            Self::Method(function, receiver) => {
                visit(*function);
                visit(*receiver);
            }
            Self::Class(class) => class.fields.values().for_each(visit),
            Self::Instance(instance) => {
                visit(Value::Ref(instance.class));
                instance.fields.values().for_each(visit);
            }
            Self::Cache(cache) => {
                visit(cache.function);
                visit(Value::Ref(cache.results));
            }
            Self::CacheInfo(fields) => fields.values().for_each(visit),
        }
    }

    /// About how much memory it takes.
    #[inline(always)]
    pub(super) fn bytes(&self) -> usize {
        /// Its place in the heap, and the allocator's own bookkeeping.
        const OVERHEAD: usize = 80;
        const VALUE: usize = size_of::<Value>();
        let contents = match self {
            Self::Big(number) => size_of::<BigInt>() + (number.bits() / 8) as usize,
            Self::Text(text) => text.text.len(),
            Self::List(items) | Self::Tuple(items) | Self::Cursor(Cursor::Zip(items)) => items.len() * VALUE,
            Self::Deque { items, .. } => items.len() * VALUE,
            Self::Dict(dict) => dict.bytes(),
            Self::Set(table) | Self::FrozenSet(table) => table.bytes(),
            Self::Generator(generator) => size_of::<Generator>() + generator.values.len() * VALUE,
            Self::Function(closure) => {
                let given = closure.defaults.len() + closure.cells.len();
                size_of::<Closure>() + given * VALUE + closure.fields.bytes()
            }
            Self::Class(class) => size_of::<Class>() + class.fields.bytes(),
            Self::Instance(Instance { fields, .. }) | Self::CacheInfo(fields) => fields.bytes(),
            _ => 0,
        };
        OVERHEAD + contents
    }
}
