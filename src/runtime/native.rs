//! How a built-in is declared, and the checks on a call of one.

use std::fmt;
use std::ops::Index;

use super::table::Missing;
use super::{Arguments, Heap, Id, Name, Native, Object, Outcome, Run, Stop, Value};

/// Any name from `typing`, and anything built from types for an annotation.
pub static HINT: Native = marker("typing");
pub static NOT_IMPLEMENTED: Native = marker("NotImplemented");

/// For the most arguments of a function that takes any number.
pub const MANY: usize = usize::MAX / 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Function,
    Type,
    Method(Owner),
    /// A function that is found on a type, such as `dict.fromkeys`.
    Static(Owner),
    Effect(Effect),
    /// It is not for calling.
    Marker,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Text,
    List,
    Tuple,
    Dict,
    Counter,
    Deque,
    Set,
    Int,
    Float,
    Cache,
}

/// A function that reaches beyond the heap, so that the machine itself must run it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Print,
    Input,
    MoveDisk,
    SetRecursionLimit,
    GetRecursionLimit,
    Exit,
}

pub enum Keywords {
    Only(&'static [&'static str]),
    Any,
}

impl<'a> Arguments<'a> {
    /// The last of `values` are those that `names` name.
    pub fn new(values: &'a [Value], names: &'a [Name]) -> Self {
        let (positional, named) = values.split_at(values.len() - names.len());
        Self { positional, names, named }
    }

    pub fn get(&self, index: usize) -> Option<Value> {
        self.positional.get(index).copied()
    }

    pub fn keyword(&self, wanted: &str) -> Option<Value> {
        self.names.iter().position(|name| **name == *wanted).map(|index| self.named[index])
    }

    /// An argument that may come by position or by name.
    pub fn either(&self, index: usize, name: &str) -> Option<Value> {
        self.get(index).or_else(|| self.keyword(name))
    }

    /// The list, dictionary or set that a method is called on.
    pub fn own(&self) -> Id {
        match self[0] {
            Value::Ref(id) => id,
            _ => unreachable!("a method is called only on a value that it belongs to"),
        }
    }
}

impl Index<usize> for Arguments<'_> {
    type Output = Value;

    fn index(&self, index: usize) -> &Value {
        &self.positional[index]
    }
}

pub const fn function(name: &'static str, fewest: usize, most: usize, run: Run) -> Native {
    Native { name, role: Role::Function, fewest, most, keywords: Keywords::Only(&[]), changes: false, run }
}

pub const fn method(owner: Owner, name: &'static str, fewest: usize, most: usize, run: Run) -> Native {
    function(name, fewest, most, run).role(Role::Method(owner))
}

pub const fn effect(name: &'static str, fewest: usize, most: usize, effect: Effect) -> Native {
    function(name, fewest, most, |_, _| Ok(Value::None)).role(Role::Effect(effect))
}

pub const fn marker(name: &'static str) -> Native {
    function(name, 0, MANY, |_, _| Ok(Value::None)).role(Role::Marker)
}

impl Native {
    pub const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub const fn keywords(self, names: &'static [&'static str]) -> Self {
        Self { keywords: Keywords::Only(names), ..self }
    }

    pub const fn any_keywords(self) -> Self {
        Self { keywords: Keywords::Any, ..self }
    }

    pub const fn changing(self) -> Self {
        Self { changes: true, ..self }
    }

    pub fn effect(&self) -> Option<Effect> {
        match self.role {
            Role::Effect(effect) => Some(effect),
            _ => None,
        }
    }

    /// The fewest and the most arguments that it takes by position.
    pub fn arity(&self) -> (usize, usize) {
        (self.fewest, self.most)
    }

    pub fn is_type(&self) -> bool {
        self.role == Role::Type
    }

    pub(super) fn is_of_collections(&self) -> bool {
        self.is_type() && ["Counter", "defaultdict", "deque"].contains(&self.name)
    }

    pub(super) fn is_static(&self) -> bool {
        matches!(self.role, Role::Static(_))
    }

    /// Whether it can be followed by brackets in an annotation, as in `list[int]`.
    pub(super) fn takes_hints(&self) -> bool {
        *self == HINT
            || self.is_of_collections()
            || (self.is_type() && ["list", "tuple", "dict", "set", "frozenset", "type"].contains(&self.name))
    }

    pub(super) fn type_name(&self) -> &'static str {
        match self.role {
            Role::Type => "type",
            Role::Method(_) => "method_descriptor",
            Role::Marker => "object",
            _ => "builtin_function_or_method",
        }
    }

    pub(super) fn repr(&self) -> Outcome<String> {
        match self.role {
            Role::Type if self.is_of_collections() => Ok(format!("<class 'collections.{}'>", self.name)),
            Role::Type => Ok(format!("<class '{}'>", self.name)),
            Role::Method(_) => Ok(format!("<method '{}' of '{}' objects>", self.name, self.owner_name())),
            Role::Function | Role::Effect(_) => Ok(format!("<built-in function {}>", self.name)),
            Role::Static(_) | Role::Marker => Err(Stop::unsupported(format!("repr({})", self.name))),
        }
    }

    pub(super) fn owner_name(&self) -> &'static str {
        let (Role::Method(owner) | Role::Static(owner)) = self.role else { return "" };
        match owner {
            Owner::Text => "str",
            Owner::List => "list",
            Owner::Tuple => "tuple",
            Owner::Dict => "dict",
            Owner::Counter => "Counter",
            Owner::Deque => "deque",
            Owner::Set => "set",
            Owner::Int => "int",
            Owner::Float => "float",
            Owner::Cache => "cache",
        }
    }

    #[inline(always)]
    pub(super) fn belongs_to(&self, heap: &Heap, value: Value) -> bool {
        let (Role::Method(owner) | Role::Static(owner)) = self.role else { return false };
        match heap.object(value) {
            Object::List(_) => owner == Owner::List,
            Object::Text(_) => owner == Owner::Text,
            Object::Tuple(_) => owner == Owner::Tuple,
            Object::Dict(dict) if owner == Owner::Counter => dict.missing == Missing::Zero,
            Object::Dict(dict) => {
                owner == Owner::Dict && (dict.missing == Missing::Error || !self.is_static())
            }
            Object::Deque { .. } => owner == Owner::Deque,
            Object::Set(_) => owner == Owner::Set,
            Object::FrozenSet(_) => owner == Owner::Set && !self.changes,
            Object::Cache(_) => owner == Owner::Cache,
            _ if matches!(value, Value::Float(_)) => owner == Owner::Float,
            _ => owner == Owner::Int && heap.is_whole(value),
        }
    }

    #[inline(always)]
    pub fn call(&self, heap: &mut Heap, arguments: Arguments) -> Outcome<Value> {
        self.check(heap, arguments)?;
        heap.work += 2;
        let result = (self.run)(heap, arguments)?;
        if self.changes {
            heap.changed = Some(arguments.own());
        }
        Ok(result)
    }

    #[inline(always)]
    pub fn check(&self, heap: &Heap, arguments: Arguments) -> Outcome<()> {
        let mut given = arguments.positional.len();
        match self.role {
            Role::Method(_) if given > 0 && self.belongs_to(heap, arguments[0]) => given -= 1,
            Role::Method(_) | Role::Marker => return self.not_callable_so(heap, arguments),
            _ => {}
        }
        if !arguments.names.is_empty() {
            self.check_keywords(arguments.names, given)?;
        }
        if given < self.fewest || given > self.most {
            return self.wrong_count(given);
        }
        Ok(())
    }

    #[cold]
    fn not_callable_so(&self, heap: &Heap, arguments: Arguments) -> Outcome<()> {
        let (name, owner) = (self.name, self.owner_name());
        match arguments.get(0).map(|value| heap.type_name(value)) {
            _ if self.role == Role::Marker => Err(Stop::unsupported(format!("{name}()"))),
            Some(given) => {
                raise!(
                    TypeError,
                    "descriptor '{name}' for '{owner}' objects doesn't apply to a '{given}' object"
                )
            }
            None => raise!(TypeError, "unbound method {owner}.{name}() needs an argument"),
        }
    }

    fn full_name(&self) -> String {
        [self.owner_name(), self.name].join(".").trim_start_matches('.').to_owned()
    }

    fn check_keywords(&self, names: &[Name], positional: usize) -> Outcome<()> {
        let Keywords::Only(known) = self.keywords else { return Ok(()) };
        match names.iter().find(|name| !known.contains(&&***name)) {
            // It may be a first argument, which CPython sometimes takes by name.
            _ if positional < self.fewest && !known.is_empty() => {
                Err(Stop::unsupported(format!("{}({}=)", self.name, names[0])))
            }
            Some(_) if known.is_empty() => {
                raise!(TypeError, "{}() takes no keyword arguments", self.full_name())
            }
            Some(name) => raise!(TypeError, "'{name}' is an invalid keyword argument for {}()", self.name),
            None => Ok(()),
        }
    }

    #[cold]
    fn wrong_count(&self, given: usize) -> Outcome<()> {
        let (name, full_name) = (self.name, self.full_name());
        let wanted = given.clamp(self.fewest, self.most);
        let plural = if wanted == 1 { "" } else { "s" };
        match (self.fewest, self.most) {
            (0, 0) if name == "sort" => raise!(TypeError, "sort() takes no positional arguments"),
            (0, 0) => raise!(TypeError, "{full_name}() takes no arguments ({given} given)"),
            (1, 1) if name != "sorted" => {
                raise!(TypeError, "{full_name}() takes exactly one argument ({given} given)")
            }
            (fewest, most) if fewest == most => {
                raise!(TypeError, "{name} expected {wanted} argument{plural}, got {given}")
            }
            _ if given < wanted => {
                raise!(TypeError, "{name} expected at least {wanted} argument{plural}, got {given}")
            }
            _ => raise!(TypeError, "{name} expected at most {wanted} argument{plural}, got {given}"),
        }
    }
}

/// Each is in a `static` table, so its address tells it from the rest.
impl PartialEq for Native {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Native {}

impl fmt::Debug for Native {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
