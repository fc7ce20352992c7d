//! The methods of dictionaries.

use crate::runtime::native::Owner::Dict;
use crate::runtime::native::{Role, function, method};
use crate::runtime::object::Part;
use crate::runtime::{Arguments, Heap, Id, Native, Object, Outcome, Value, table};

pub static METHODS: &[Native] = &[
    method(Dict, "get", 1, 2, get),
    method(Dict, "keys", 0, 0, |heap, given| Ok(heap.add(Object::View(Part::Keys, given.own())))),
    method(Dict, "values", 0, 0, |heap, given| Ok(heap.add(Object::View(Part::Values, given.own())))),
    method(Dict, "items", 0, 0, |heap, given| Ok(heap.add(Object::View(Part::Items, given.own())))),
    method(Dict, "copy", 0, 0, |heap, given| Ok(heap.add(heap[given.own()].clone()))),
    method(Dict, "setdefault", 1, 2, setdefault).changing(),
    method(Dict, "pop", 1, 2, pop).changing(),
    method(Dict, "popitem", 0, 0, popitem).changing(),
    method(Dict, "update", 0, 1, |heap, given| fill(heap, given.own(), given, 1)).any_keywords().changing(),
    method(Dict, "clear", 0, 0, clear).changing(),
    function("fromkeys", 1, 2, fromkeys).role(Role::Static(Dict)),
];

impl Heap {
    /// `{**source}`.
    pub fn merge(&mut self, dict: Id, source: Value) -> Outcome<()> {
        if !matches!(self.object(source), Object::Dict(_)) {
            raise!(TypeError, "'{}' object is not a mapping", self.type_name(source));
        }
        update(self, dict, source)
    }
}

pub fn dict(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let dict = heap.new_dict();
    fill(heap, dict, given, 0)?;
    Ok(Value::Ref(dict))
}

/// Adds the pairs of the argument at `index`, and then the named arguments.
pub fn fill(heap: &mut Heap, dict: Id, given: Arguments, index: usize) -> Outcome<Value> {
    if let Some(pairs) = given.get(index) {
        update(heap, dict, pairs)?;
    }
    for (name, &value) in given.names.iter().zip(given.named) {
        let key = heap.text(name);
        heap.dict_set(dict, key, value)?;
    }
    Ok(Value::None)
}

pub fn update(heap: &mut Heap, dict: Id, source: Value) -> Outcome<()> {
    let pairs = match heap.object(source) {
        Object::Dict(other) => other.pairs().collect(),
        _ => pairs_in(heap, source)?,
    };
    for (key, value) in pairs {
        heap.dict_set(dict, key, value)?;
    }
    Ok(())
}

fn pairs_in(heap: &mut Heap, source: Value) -> Outcome<Vec<(Value, Value)>> {
    let mut pairs = Vec::new();
    for (index, pair) in heap.items(source)?.into_iter().enumerate() {
        if !heap.is_iterable(pair) {
            raise!(TypeError, "cannot convert dictionary update sequence element #{index} to a sequence");
        }
        match heap.items(pair)?[..] {
            [key, value] => pairs.push((key, value)),
            ref other => raise!(
                ValueError,
                "dictionary update sequence element #{index} has length {}; 2 is required",
                other.len()
            ),
        }
    }
    Ok(pairs)
}

fn get(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    Ok(heap.dict_get(given.own(), given[1], 0)?.or(given.get(2)).unwrap_or(Value::None))
}

fn setdefault(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let value = get(heap, given)?;
    heap.dict_set(given.own(), given[1], value)?;
    Ok(value)
}

fn pop(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    // CPython does not so much as hash the key if the dictionary is empty.
    let removed =
        if heap.table(given.own()).length == 0 { None } else { heap.dict_remove(given.own(), given[1])? };
    match removed.or(given.get(2)) {
        Some(value) => Ok(value),
        None => raise!(KeyError, "{}", heap.repr(given[1])?),
    }
}

fn popitem(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let Some((key, value)) = heap.dict(given.own()).pairs().next_back() else {
        raise!(KeyError, "'popitem(): dictionary is empty'")
    };
    heap.dict_remove(given.own(), key)?;
    Ok(heap.tuple(vec![key, value]))
}

fn clear(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    heap[given.own()] = Object::Dict(Box::new(table::Dict::new(heap.dict(given.own()).missing)));
    heap.spend(20)?;
    Ok(Value::None)
}

fn fromkeys(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let dict = heap.new_dict();
    for key in heap.items(given[0])? {
        heap.dict_set(dict, key, given.get(1).unwrap_or(Value::None))?;
    }
    Ok(Value::Ref(dict))
}
