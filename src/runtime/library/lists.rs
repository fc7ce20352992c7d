//! The methods of lists and tuples.

use super::iterators::sorted;
use crate::runtime::items::place_of;
use crate::runtime::native::Owner::{List, Tuple};
use crate::runtime::native::method;
use crate::runtime::{Arguments, Heap, Native, Outcome, Value};

pub static METHODS: &[Native] = &[
    method(List, "append", 1, 1, append).changing(),
    method(List, "extend", 1, 1, |heap, given| heap.extend(given.own(), given[1]).map(|()| Value::None))
        .changing(),
    method(List, "insert", 2, 2, insert).changing(),
    method(List, "pop", 0, 1, pop).changing(),
    method(List, "remove", 1, 1, remove).changing(),
    method(List, "clear", 0, 0, |heap, given| refill(heap, given, Vec::new())).changing(),
    method(List, "reverse", 0, 0, reverse).changing(),
    method(List, "sort", 0, 0, |heap, given| {
        sorted(heap, given).and_then(|items| refill(heap, given, items))
    })
    .keywords(&["key", "reverse"])
    .changing(),
    method(List, "copy", 0, 0, |heap, given| heap.items(given[0]).map(|items| heap.list(items))),
    method(List, "index", 1, 3, index),
    method(List, "count", 1, 1, count),
    method(Tuple, "index", 1, 3, index),
    method(Tuple, "count", 1, 1, count),
];

fn append(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    heap.append(given.own(), given[1]);
    Ok(Value::None)
}

/// An index that may lie outside the list, as the nearest place in it.
fn nearest_place(heap: &Heap, sequence: Value, index: i64) -> usize {
    let length = heap.as_slice(sequence).map_or(0, <[Value]>::len) as i64;
    if index < 0 { index + length } else { index }.clamp(0, length) as usize
}

fn insert(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let index = heap.int(given[1])?;
    let place = nearest_place(heap, given[0], index);
    heap.shift_from(given.own(), place)?;
    heap.list_mut(given.own()).insert(place, given[2]);
    heap.grow(size_of::<Value>());
    Ok(Value::None)
}

fn pop(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let index = heap.int(given.get(1).unwrap_or(Value::Int(-1)))?;
    let length = heap.list_mut(given.own()).len();
    match place_of(index, length) {
        Some(place) => heap.remove_at(given.own(), place),
        None if length == 0 => raise!(IndexError, "pop from empty list"),
        None => raise!(IndexError, "pop index out of range"),
    }
}

fn remove(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let Some(place) = heap.position(given[0], given[1], 0..usize::MAX)? else {
        raise!(ValueError, "list.remove(x): x not in list")
    };
    heap.remove_at(given.own(), place)?;
    Ok(Value::None)
}

fn refill(heap: &mut Heap, given: Arguments, items: Vec<Value>) -> Outcome<Value> {
    *heap.list_mut(given.own()) = items;
    Ok(Value::None)
}

fn reverse(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let mut items = heap.items(given[0])?;
    items.reverse();
    refill(heap, given, items)
}

fn index(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let start = heap.int(given.get(2).unwrap_or(Value::Int(0)))?;
    let stop = heap.int(given.get(3).unwrap_or(Value::Int(i64::MAX)))?;
    let within = nearest_place(heap, given[0], start)..nearest_place(heap, given[0], stop);
    match heap.position(given[0], given[1], within)? {
        Some(place) => Ok(place.into()),
        None if heap.type_name(given[0]) == "tuple" => raise!(ValueError, "tuple.index(x): x not in tuple"),
        None => raise!(ValueError, "{} is not in list", heap.repr(given[1])?),
    }
}

fn count(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let (mut count, mut next) = (0, 0);
    while let Some(place) = heap.position(given[0], given[1], next..usize::MAX)? {
        (count, next) = (count + 1, place + 1);
    }
    Ok(Value::Int(count))
}
