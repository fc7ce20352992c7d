//! `collections.defaultdict` and `Counter`: dictionaries that have a value for a missing key.

use super::dicts;
use crate::runtime::native::{Owner, method};
use crate::runtime::table::Missing;
use crate::runtime::{Arguments, Heap, Id, Native, Object, Operator, Outcome, Stop, Value};

pub static METHODS: &[Native] = &[
    method(Owner::Counter, "update", 0, 1, |heap, given| count(heap, given.own(), given, 1))
        .any_keywords()
        .changing(),
    method(Owner::Counter, "most_common", 0, 1, most_common).keywords(&["n"]),
];

pub fn defaultdict(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let factory = given.get(0).unwrap_or(Value::None);
    if factory != Value::None && !heap.is_callable(factory) {
        raise!(TypeError, "first argument must be callable or None");
    }
    let dict = heap.new_dict_with(Missing::Made(factory));
    dicts::fill(heap, dict, given, 1)?;
    Ok(Value::Ref(dict))
}

pub fn counter(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let counter = heap.new_dict_with(Missing::Zero);
    count(heap, counter, given, 0)?;
    Ok(Value::Ref(counter))
}

/// Counts the items of the argument at `index` or, if that is a dictionary, adds its counts.
fn count(heap: &mut Heap, counter: Id, given: Arguments, index: usize) -> Outcome<Value> {
    let source = given.get(index).unwrap_or(Value::None);
    if source == Value::None || matches!(heap.object(source), Object::Dict(_)) || !given.names.is_empty() {
        if heap.table(counter).length > 0 || (source != Value::None && !given.names.is_empty()) {
            return Err(Stop::unsupported("Counter.update(dict)"));
        }
        return dicts::fill(heap, counter, given, index + usize::from(source == Value::None));
    }
    for key in heap.items(source)? {
        // To start again after a question would count the earlier items twice.
        count_one(heap, counter, key).map_err(|stop| match *stop {
            Stop::Ask(_) => Stop::unsupported("Counter(__hash__)"),
            _ => stop,
        })?;
    }
    Ok(Value::None)
}

fn count_one(heap: &mut Heap, counter: Id, key: Value) -> Outcome<()> {
    let before = heap.item(Value::Ref(counter), key)?;
    let after = heap.operate(Operator::Add, before, Value::Int(1), false)?;
    heap.dict_set(counter, key, after)
}

fn most_common(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let wanted = match given.either(1, "n") {
        None | Some(Value::None) => i64::MAX,
        Some(wanted) => heap.int(wanted)?,
    };
    let mut pairs = Vec::new();
    for pair in heap.commonest_first(given.own())?.chunks(2) {
        if (pairs.len() as i64) < wanted {
            pairs.push(heap.tuple(pair.to_vec()));
        }
    }
    Ok(heap.list(pairs))
}

impl Heap {
    /// What `dict[key]` gives where there is no such key.
    pub(in crate::runtime) fn missing_item(&mut self, dict: Id, key: Value) -> Outcome<Value> {
        match self.dict(dict).missing {
            Missing::Error | Missing::Made(Value::None) => raise!(KeyError, "{}", self.repr(key)?),
            Missing::Zero => Ok(Value::Int(0)),
            Missing::Made(factory) => {
                let value = self.delegate("make", &[key, factory])?;
                self.dict_set(dict, key, value)?;
                Ok(value)
            }
        }
    }

    /// A counter's keys and counts in turn.
    pub(in crate::runtime) fn commonest_first(&mut self, counter: Id) -> Outcome<Vec<Value>> {
        let (mut places, mut counts, mut next) = (Vec::new(), Vec::new(), 0);
        while let Some((place, (_, count))) = self.dict(counter).pair_from(next) {
            if !self.is_number(count) {
                return Err(Stop::unsupported(format!("Counter({{…: {}}})", self.type_name(count))));
            }
            places.push(place.into());
            counts.push(count);
            next = place + 1;
        }
        let mut parts = Vec::new();
        for place in self.sorted(&places, &counts, true)? {
            let place = self.int(place)? as usize;
            if let Some((_, (key, count))) = self.dict(counter).pair_from(place) {
                parts.extend([key, count]);
            }
        }
        Ok(parts)
    }

    /// Refuses an operation that a type of `collections` may have in CPython, and lacks here.
    /// A `_` stands for the value.
    #[cold]
    pub(in crate::runtime) fn refuse_if_of_collections(&self, value: Value, operation: &str) -> Outcome<()> {
        match self.object(value) {
            Object::Dict(dict) if dict.missing == Missing::Error => Ok(()),
            Object::Dict(_) | Object::Deque { .. } => {
                Err(Stop::unsupported(operation.replace('_', self.type_name(value))))
            }
            _ => Ok(()),
        }
    }
}
