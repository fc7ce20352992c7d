//! The modules that can be imported.

use std::f64::consts::{E, PI, TAU};

use super::{math, random, types};
use crate::runtime::native::{Effect, Owner, effect, function, method};
use crate::runtime::{Arguments, HINT, Heap, Module, Native, Object, Outcome, Stop, Value};

const USUAL_CACHE_SIZE: i64 = 128;

static MODULES: &[Module] = &[
    Module { name: "math", functions: math::FUNCTIONS, constants: "pi e tau inf nan" },
    Module { name: "collections", functions: &types::COLLECTIONS, constants: "" },
    Module { name: "functools", functions: FUNCTOOLS, constants: "" },
    Module { name: "random", functions: random::FUNCTIONS, constants: "" },
    Module { name: "sys", functions: SYS, constants: "argv maxsize" },
    Module { name: "time", functions: TIME, constants: "" },
    Module {
        name: "string",
        functions: &[],
        constants: "ascii_lowercase ascii_uppercase ascii_letters digits hexdigits punctuation whitespace",
    },
    Module {
        name: "typing",
        functions: &[],
        constants: "Any Callable Dict FrozenSet Iterable Iterator List Literal Mapping NoReturn Optional Self \
            Sequence Set Tuple Type Union Final Hashable DefaultDict Deque",
    },
];

static FUNCTOOLS: &[Native] = &[
    function("cache", 1, 1, |heap, given| cached(heap, Value::None, given[0])),
    function("lru_cache", 0, 1, lru_cache).keywords(&["maxsize", "typed"]),
    function("reduce", 2, 3, reduce),
];

static SYS: &[Native] = &[
    effect("setrecursionlimit", 1, 1, Effect::SetRecursionLimit),
    effect("getrecursionlimit", 0, 0, Effect::GetRecursionLimit),
    effect("exit", 0, 1, Effect::Exit),
];

static TIME: &[Native] = &[function("sleep", 1, 1, sleep)];

pub static CACHE_METHODS: &[Native] = &[
    method(Owner::Cache, "cache_info", 0, 0, |heap, given| Ok(heap.cache_info(given.own()))),
    method(Owner::Cache, "cache_clear", 0, 0, |heap, given| {
        heap.clear_cache(given.own());
        Ok(Value::None)
    }),
];

/// What `lru_cache(size)` gives, with the size as its first argument.
static CACHE_OF_SIZE: Native = function("lru_cache", 2, 2, |heap, given| cached(heap, given[0], given[1]));

pub fn module(name: &str) -> Option<&'static Module> {
    MODULES.iter().find(|module| module.name == name)
}

impl Module {
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.functions.iter().map(|function| function.name).chain(self.constants.split_whitespace())
    }

    pub(in crate::runtime) fn member(&self, heap: &mut Heap, name: &str) -> Outcome<Value> {
        const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
        heap.work += 8;
        if let Some(function) = self.functions.iter().find(|function| function.name == name) {
            return Ok(Value::Native(function));
        }
        Ok(match (self.name, name) {
            ("math", "pi") => PI.into(),
            ("math", "e") => E.into(),
            ("math", "tau") => TAU.into(),
            ("math", "inf") => f64::INFINITY.into(),
            ("math", "nan") => f64::NAN.into(),
            ("math", _)
                if !name.starts_with('_') && !math::LEFT_OUT.split(' ').any(|known| known == name) =>
            {
                raise!(AttributeError, "module 'math' has no attribute '{name}'")
            }
            ("sys", "maxsize") => Value::Int(i64::MAX),
            ("sys", "argv") => {
                heap.impurities += 1;
                heap.command_line
            }
            ("string", "ascii_lowercase") => heap.text(LOWER),
            ("string", "ascii_uppercase") => heap.text(&LOWER.to_uppercase()),
            ("string", "ascii_letters") => heap.text(&[LOWER, &LOWER.to_uppercase()].concat()),
            ("string", "digits") => heap.text("0123456789"),
            ("string", "hexdigits") => heap.text("0123456789abcdefABCDEF"),
            ("string", "punctuation") => {
                heap.text(&String::from_iter(('!'..='~').filter(char::is_ascii_punctuation)))
            }
            ("string", "whitespace") => heap.text(" \t\n\r\x0b\x0c"),
            ("typing", _) if self.names().any(|known| known == name) => Value::Native(&HINT),
            (module, _) => return Err(Stop::unsupported(format!("{module}.{name}"))),
        })
    }

    /// Whether `from … import *` can be run: whatever else it would bring in is refused when it is used.
    pub fn can_give_all(&self) -> bool {
        self.name == "math" || self.name == "typing"
    }
}

fn cached(heap: &mut Heap, size: Value, function: Value) -> Outcome<Value> {
    if !matches!(heap.object(function), Object::Function(_)) {
        return Err(Stop::unsupported(format!("cache({})", heap.type_name(function))));
    }
    let most = size.small_int().map(|size| size.max(0).try_into().unwrap_or(usize::MAX));
    Ok(heap.new_cache(function, most))
}

fn lru_cache(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let usual = Value::Int(USUAL_CACHE_SIZE);
    match given.either(0, "maxsize").unwrap_or(usual) {
        _ if given.keyword("typed").is_some() => Err(Stop::unsupported("lru_cache(typed=)")),
        size @ (Value::None | Value::Int(_)) => {
            Ok(heap.add(Object::Method(Value::Native(&CACHE_OF_SIZE), size)))
        }
        function if heap.is_callable(function) => cached(heap, usual, function),
        _ => raise!(TypeError, "Expected first argument to be an integer, a callable, or None"),
    }
}

fn reduce(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if !heap.is_iterable(given[1]) {
        raise!(TypeError, "reduce() arg 2 must support iteration");
    }
    let start = heap.list(given.positional[2..].to_vec());
    let result = heap.delegate("reduce", &[given[0], given[1], start])?;
    match heap.items(result)?.pop() {
        Some(result) => Ok(result),
        None => raise!(TypeError, "reduce() of empty iterable with no initial value"),
    }
}

/// The machine has no clock, so no time passes.
fn sleep(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if !heap.is_number(given[0]) {
        heap.int(given[0])?;
    } else if heap.float(given[0])? < 0.0 {
        raise!(ValueError, "sleep length must be non-negative");
    }
    Ok(Value::None)
}
