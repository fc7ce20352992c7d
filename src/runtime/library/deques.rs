//! `collections.deque`.

use crate::runtime::items::place_of;
use crate::runtime::native::{Owner, method};
use crate::runtime::object::Deque;
use crate::runtime::{Arguments, Heap, Id, Native, Object, Outcome, Stop, Value};

pub static METHODS: &[Native] = &[
    method(Owner::Deque, "append", 1, 1, |heap, given| add(heap, given, Deque::push_back)).changing(),
    method(Owner::Deque, "appendleft", 1, 1, |heap, given| add(heap, given, Deque::push_front)).changing(),
    method(Owner::Deque, "pop", 0, 0, |heap, given| taken(changed(heap, given.own()).pop_back())).changing(),
    method(Owner::Deque, "popleft", 0, 0, |heap, given| taken(changed(heap, given.own()).pop_front()))
        .changing(),
    method(Owner::Deque, "extend", 1, 1, extend).changing(),
    method(Owner::Deque, "rotate", 0, 1, rotate).changing(),
];

pub fn deque(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if given.either(1, "maxlen").is_some() {
        return Err(Stop::unsupported("deque(maxlen=)"));
    }
    let items = given.either(0, "iterable").map_or(Ok(Vec::new()), |items| heap.items(items))?;
    Ok(heap.add(Object::Deque { items: items.into(), changes: 0 }))
}

/// The items of a deque that is about to change, which any loop over it will notice.
fn changed(heap: &mut Heap, id: Id) -> &mut Deque {
    let Object::Deque { items, changes } = &mut heap[id] else {
        unreachable!("the caller has seen that it is a deque")
    };
    *changes = changes.wrapping_add(1);
    items
}

fn add(heap: &mut Heap, given: Arguments, push: fn(&mut Deque, Value)) -> Outcome<Value> {
    push(changed(heap, given.own()), given[1]);
    heap.grow(size_of::<Value>());
    Ok(Value::None)
}

fn taken(item: Option<Value>) -> Outcome<Value> {
    match item {
        Some(item) => Ok(item),
        None => raise!(IndexError, "pop from an empty deque"),
    }
}

fn extend(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if given[1] == given[0] {
        return Err(Stop::unsupported("queue.extend(queue)"));
    }
    heap.delegate("extend", &[given[1], given[0]])
}

fn rotate(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let (steps, length) = (heap.int(given.get(1).unwrap_or(Value::Int(1)))?, heap.length(given[0])?);
    if let Some(length @ 2..) = length {
        let steps = steps.rem_euclid(length) as usize;
        heap.spend(steps.min(length as usize - steps) / 8)?;
        changed(heap, given.own()).rotate_right(steps);
    }
    Ok(Value::None)
}

impl Heap {
    pub(in crate::runtime) fn item_of_deque(&self, items: &Deque, index: Value) -> Outcome<Value> {
        if !self.is_whole(index) {
            raise!(TypeError, "sequence index must be integer, not '{}'", self.type_name(index));
        }
        match index.small_int().and_then(|index| place_of(index, items.len())) {
            Some(place) => Ok(items[place]),
            None => raise!(IndexError, "deque index out of range"),
        }
    }
}
