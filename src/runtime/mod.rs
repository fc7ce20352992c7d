//! Python's values, and all that can be done with them short of calling a function.
//!
//! CPython 3.11 is the reference, down to the words of its errors. Nothing here knows of
//! frames or events: when a built-in needs the program's own code, it [asks](ask) for it.
//!
//! This file has the few types that all the rest lean on.

#[macro_use]
mod stop;

mod ask;
mod cache;
mod compare;
mod hash;
mod heap;
mod inquiry;
mod items;
mod iterate;
pub mod library;
mod lookup;
mod membership;
mod native;
mod numbers;
mod object;
mod operators;
mod plain;
mod snapshot;
mod sort;
mod table;
mod text;
mod truth;
mod twister;

use std::rc::Rc;

pub use compare::Comparison;
pub use heap::{Heap, MAX_BYTES, MAX_NESTING};
pub use inquiry::{Inquiry, Question};
pub use iterate::Next;
pub use library::Attribute;
pub use native::{Effect, HINT};
use native::{Keywords, Role};
pub use numbers::{Operator, Sign};
pub use object::{Class, Closure, Fields, Generator, Instance, Object, Progress};
pub use plain::Plain;
pub use stop::{Limit, Outcome, Stop, Unsupported};
pub use text::Conversion;

pub type Name = Rc<str>;

/// What a variable holds. Anything large is in the heap, and the value points to it.
///
/// Each case holds one whole word or nothing, which lets a value travel in two registers.
/// That is why a truth value has two cases, and a float is kept as its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// In a variable that has not been given a value.
    Unset,
    None,
    False,
    True,
    Int(i64),
    Float(FloatBits),
    Native(&'static Native),
    Ref(Id),
}

/// A place in the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FloatBits(u64);

impl FloatBits {
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl Value {
    /// As in Python, `True` and `False` count as 1 and 0.
    pub fn small_int(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            Self::False => Some(0),
            Self::True => Some(1),
            _ => None,
        }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        if truth { Self::True } else { Self::False }
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Int(count as i64)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Float(FloatBits(number.to_bits()))
    }
}

/// A function that is written in Rust.
pub struct Native {
    pub name: &'static str,
    role: Role,
    /// How many arguments it takes by position, not counting a method's own value.
    fewest: usize,
    most: usize,
    keywords: Keywords,
    /// Whether it is a method that changes its value.
    changes: bool,
    run: Run,
}

type Run = fn(&mut Heap, Arguments) -> Outcome<Value>;

#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    /// A method's own value comes first.
    pub positional: &'a [Value],
    pub names: &'a [Name],
    pub named: &'a [Value],
}

#[derive(Debug)]
pub struct Module {
    pub name: &'static str,
    functions: &'static [Native],
    /// The names of its other members.
    constants: &'static str,
}
