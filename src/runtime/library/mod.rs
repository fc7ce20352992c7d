//! The built-in functions, the methods of the built-in types, and the few modules.
//!
//! Each file has a table of names. To add a built-in, write its function and add a row.

mod attributes;
mod counters;
mod deques;
pub(super) mod dicts;
mod functions;
mod iterators;
mod lists;
mod math;
mod modules;
mod numbers;
mod random;
pub(super) mod sets;
mod text_case;
mod text_parts;
mod text_search;
mod types;

pub use attributes::Attribute;
pub use functions::MOVE_DISK;
pub use modules::module;
use types::OBJECT;

use super::Native;
use super::native::NOT_IMPLEMENTED;

/// The built-ins that call the program's own functions, written in Python.
pub const BUILTINS_IN_PYTHON: &str = include_str!("in_python.py");

/// The errors that `raise` can name.
pub const ERRORS: [&str; 18] = [
    "ArithmeticError",
    "AssertionError",
    "AttributeError",
    "EOFError",
    "Exception",
    "FileNotFoundError",
    "IndexError",
    "KeyError",
    "LookupError",
    "MemoryError",
    "NameError",
    "NotImplementedError",
    "OverflowError",
    "RecursionError",
    "RuntimeError",
    "TypeError",
    "ValueError",
    "ZeroDivisionError",
];

/// CPython's other built-in names. To call one a `NameError` would be untrue.
const NAMES_LEFT_OUT: &str = "aiter anext ascii breakpoint bytearray bytes compile complex copyright credits \
    delattr dir Ellipsis eval exec globals help issubclass license locals memoryview open slice super vars \
    BaseException KeyboardInterrupt StopIteration SystemExit Warning __builtins__ __debug__ __doc__ __file__ \
    __import__ __package__ __spec__ __annotations__ __class__";

/// Likewise, the attributes that CPython's types have and these lack.
const ATTRIBUTES_LEFT_OUT: [(&str, &str); 14] = [
    ("str", "encode format_map isidentifier isprintable"),
    ("int", "as_integer_ratio conjugate denominator from_bytes imag numerator real to_bytes"),
    (
        "bool",
        "as_integer_ratio bit_count bit_length conjugate denominator from_bytes imag numerator real to_bytes",
    ),
    ("float", "as_integer_ratio conjugate fromhex hex imag real"),
    ("frozenset", "copy difference intersection isdisjoint issubset issuperset symmetric_difference union"),
    ("range", "count index start step stop"),
    ("dict_keys", "isdisjoint mapping"),
    ("dict_values", "mapping"),
    ("dict_items", "isdisjoint mapping"),
    ("collections.deque", "clear copy count extendleft index insert maxlen remove reverse"),
    ("collections.defaultdict", "default_factory fromkeys"),
    ("generator", "close gi_code gi_frame gi_running send throw"),
    ("CacheInfo", "count index"),
    ("functools._lru_cache_wrapper", "cache_parameters"),
];

fn functions() -> impl Iterator<Item = &'static Native> {
    [functions::FUNCTIONS, iterators::FUNCTIONS, numbers::FUNCTIONS, types::TYPES].into_iter().flatten()
}

/// What a name means in a program that has not given it a meaning.
pub fn builtin(name: &str) -> Option<&'static Native> {
    functions().chain([&OBJECT, &NOT_IMPLEMENTED]).find(|native| native.name == name)
}

pub fn is_name_left_out(name: &str) -> bool {
    let mut known =
        [NAMES_LEFT_OUT, math::LEFT_OUT].into_iter().flat_map(|names| names.split(' ')).chain(ERRORS);
    known.any(|known| known == name) || name.ends_with("Error")
}

fn is_left_out(type_name: &str, attribute: &str) -> bool {
    let mut rows = ATTRIBUTES_LEFT_OUT.iter();
    rows.any(|(owner, names)| *owner == type_name && names.split(' ').any(|known| known == attribute))
}

fn methods_named(name: &str) -> Vec<&'static Native> {
    let tables = [
        lists::METHODS,
        deques::METHODS,
        // A counter's `update` comes before a dictionary's.
        counters::METHODS,
        dicts::METHODS,
        sets::METHODS,
        text_case::METHODS,
        text_parts::METHODS,
        text_search::METHODS,
        numbers::METHODS,
        modules::CACHE_METHODS,
    ];
    tables.into_iter().flatten().filter(|method| method.name == name).collect()
}
