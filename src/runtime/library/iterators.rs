//! The built-in functions that go through items.
//!
//! Where that may run the program's own code, they hand the job to `in_python.py`.

use crate::runtime::native::{MANY, function};
use crate::runtime::object::{Cursor, Range};
use crate::runtime::{
    Arguments, Comparison, Heap, Id, Native, Object, Operator, Outcome, Stop, Unsupported, Value,
};

/// Each answer starts a built-in again, so more objects than this are sorted in Python.
const MAX_OBJECTS_SORTED_HERE: usize = 63;

pub static FUNCTIONS: &[Native] = &[
    function("sum", 1, 2, sum).keywords(&["start"]),
    function("min", 1, MANY, |heap, given| extreme(heap, given, "min")).keywords(&["key", "default"]),
    function("max", 1, MANY, |heap, given| extreme(heap, given, "max")).keywords(&["key", "default"]),
    function("sorted", 1, 1, |heap, given| sorted(heap, given).map(|items| heap.list(items)))
        .keywords(&["key", "reverse"]),
    function("any", 1, 1, |heap, given| heap.delegate("any", given.positional)),
    function("all", 1, 1, |heap, given| heap.delegate("all", given.positional)),
    function("iter", 1, 1, |heap, given| heap.iterator(given[0])),
    function("next", 1, 2, next),
];

fn sum(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let mut total = given.either(1, "start").unwrap_or(Value::Int(0));
    if heap.as_str(total).is_some() {
        raise!(TypeError, "sum() can't sum strings [use ''.join(seq) instead]");
    }
    let is_small = |value: &Value| !matches!(value, Value::Ref(_));
    if !is_small(&total) || !heap.as_slice(given[0]).is_some_and(|items| items.iter().all(is_small)) {
        return heap.delegate("sum", &[given[0], total]);
    }
    for item in heap.items(given[0])? {
        heap.spend(2)?;
        total = heap.operate(Operator::Add, total, item, false)?;
    }
    Ok(total)
}

fn extreme(heap: &mut Heap, given: Arguments, name: &str) -> Outcome<Value> {
    let (key, default) = (given.keyword("key").unwrap_or(Value::None), given.keyword("default"));
    let comparison = if name == "max" { Comparison::Greater } else { Comparison::Less };
    let best = match *given.positional {
        [_, _, ..] if default.is_some() => {
            raise!(TypeError, "Cannot specify a default for {name}() with multiple positional arguments")
        }
        [_, _, ..] if key == Value::None => best_of(heap, given.positional, comparison)?,
        [items]
            if key == Value::None && heap.as_slice(items).is_some() && !starts_with_object(heap, items) =>
        {
            let items = heap.items(items)?;
            best_of(heap, &items, comparison)?
        }
        _ => {
            let items =
                if let [items] = *given.positional { items } else { heap.tuple(given.positional.to_vec()) };
            let best = heap.delegate("extreme", &[key, items, (name == "max").into()])?;
            heap.items(best)?.pop()
        }
    };
    match best.or(default) {
        Some(best) => Ok(best),
        None => raise!(ValueError, "{name}() arg is an empty sequence"),
    }
}

fn starts_with_object(heap: &Heap, items: Value) -> bool {
    matches!(heap.object(heap.item_at(items, 0)), Object::Instance(_))
}

fn best_of(heap: &mut Heap, items: &[Value], comparison: Comparison) -> Outcome<Option<Value>> {
    let [mut best, ref rest @ ..] = *items else { return Ok(None) };
    heap.spend(items.len())?;
    for &item in rest {
        let is_better = match (item, best) {
            (Value::Int(a), Value::Int(b)) => comparison.on_small(a, b) == Some(true),
            _ => heap.holds(comparison, item, best)?,
        };
        if is_better {
            best = item;
        }
    }
    Ok(Some(best))
}

/// The items of the first argument, in the order that `key` and `reverse` ask for.
pub fn sorted(heap: &mut Heap, given: Arguments) -> Outcome<Vec<Value>> {
    let items = heap.items(given[0])?;
    let reverse = heap.int(given.keyword("reverse").unwrap_or(Value::False))? != 0;
    let mut keys = heap.list(items.clone());
    if let Some(key) = given.keyword("key").filter(|&key| key != Value::None) {
        keys = heap.delegate("keys", &[key, keys])?;
    }
    let key_list = heap.items(keys)?;
    if key_list.len() != items.len() {
        return Err(Unsupported::ChangeDuringBuiltin.into());
    } else if items.len() <= MAX_OBJECTS_SORTED_HERE || !starts_with_object(heap, keys) {
        return heap.sorted(&items, &key_list, reverse);
    }
    let order = heap.delegate("order", &[reverse.into(), keys])?;
    let places = heap.items(order)?.into_iter().filter_map(Value::small_int);
    Ok(places.filter_map(|place| items.get(place as usize).copied()).collect())
}

fn next(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if !heap.is_iterator(given[0]) {
        raise!(TypeError, "'{}' object is not an iterator", heap.type_name(given[0]));
    }
    let taken = heap.delegate("first", &[given[0], Value::Int(1)])?;
    match heap.items(taken)?.pop().or(given.get(1)) {
        Some(item) => Ok(item),
        None => raise!(StopIteration, ""),
    }
}

/// The cursor, if `iterator` is one that wraps no other.
fn simple_cursor(heap: &Heap, iterator: Value) -> Option<Id> {
    match (iterator, heap.object(iterator)) {
        (_, Object::Cursor(Cursor::Enumerate { .. } | Cursor::Zip(_))) => None,
        (Value::Ref(id), Object::Cursor(_)) => Some(id),
        _ => None,
    }
}

pub fn enumerate(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let start = given.either(1, "start").unwrap_or(Value::Int(0));
    let count = if heap.is_whole(start) { start.small_int() } else { Some(heap.int(start)?) };
    let iterator = heap.iterator(given[0])?;
    match (simple_cursor(heap, iterator), count) {
        (Some(inner), Some(count)) if count < i64::MAX / 2 => {
            Ok(heap.add(Object::Cursor(Cursor::Enumerate { inner, count })))
        }
        _ => heap.delegate("enumerate", &[start, iterator]),
    }
}

pub fn zip(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if given.keyword("strict").is_some() {
        return Err(Stop::unsupported("zip(strict=)"));
    }
    let mut iterators = Vec::new();
    for &items in given.positional {
        iterators.push(heap.iterator(items)?);
    }
    if iterators.iter().all(|&iterator| simple_cursor(heap, iterator).is_some()) {
        return Ok(heap.add(Object::Cursor(Cursor::Zip(iterators))));
    }
    let iterators = heap.tuple(iterators);
    heap.delegate("zip", &[Value::None, iterators])
}

pub fn map(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let spreads = given.positional.len() > 2;
    let items = if spreads {
        zip(heap, Arguments::new(&given.positional[1..], &[]))?
    } else {
        heap.iterator(given[1])?
    };
    heap.delegate("map", &[given[0], items, spreads.into()])
}

pub fn filter(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let items = heap.iterator(given[1])?;
    heap.delegate("filter", &[given[0], items])
}

pub fn reversed(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let sequence = match heap.object(given[0]) {
        Object::List(_) | Object::Tuple(_) => given[0],
        Object::Range(range) => {
            let (start, stop) = (range.nth(range.length() - 1), range.start.checked_sub(range.step));
            let (stop, step) = stop.zip(range.step.checked_neg()).ok_or(Unsupported::HugeRange)?;
            return Ok(heap.add(Object::Cursor(Cursor::Range(Range { start, stop, step }))));
        }
        Object::Deque { .. } => return Err(Stop::unsupported("reversed(deque)")),
        Object::Text(_) | Object::Dict(_) | Object::View(..) => {
            heap.items(given[0]).map(|items| heap.tuple(items))?
        }
        _ if heap.special(given[0], "__getitem__").is_some() => {
            return Err(Stop::unsupported("reversed(object)"));
        }
        _ => raise!(TypeError, "'{}' object is not reversible", heap.type_name(given[0])),
    };
    let left = heap.as_slice(sequence).map_or(0, <[Value]>::len);
    Ok(heap.add(Object::Cursor(Cursor::Backward { sequence, left })))
}
