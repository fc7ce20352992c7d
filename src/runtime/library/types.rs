//! The built-in types, which make a value when they are called.

use super::{counters, deques, dicts, iterators, numbers, sets};
use crate::runtime::native::{MANY, Role, function};
use crate::runtime::object::Range;
use crate::runtime::{Arguments, Heap, Native, Object, Outcome, Run, Stop, Unsupported, Value};

const fn class(name: &'static str, fewest: usize, most: usize, run: Run) -> Native {
    function(name, fewest, most, run).role(Role::Type)
}

pub static TYPES: &[Native] = &[
    class("int", 0, 2, numbers::int).keywords(&["base"]),
    class("float", 0, 1, numbers::float),
    class("bool", 0, 1, |heap, given| Ok(heap.is_true(given.get(0).unwrap_or(Value::False))?.into())),
    class("str", 0, 1, str),
    class("list", 0, 1, |heap, given| items(heap, given).map(|items| heap.list(items))),
    class("tuple", 0, 1, |heap, given| items(heap, given).map(|items| heap.tuple(items))),
    class("dict", 0, 1, dicts::dict).any_keywords(),
    class("set", 0, 1, |heap, given| sets::new(heap, given.get(0), false).map(Value::Ref)),
    class("frozenset", 0, 1, |heap, given| sets::new(heap, given.get(0), true).map(Value::Ref)),
    class("range", 1, 3, range),
    class("type", 1, 1, |heap, given| type_of(heap, given[0])),
    class("enumerate", 1, 2, iterators::enumerate).keywords(&["start"]),
    class("zip", 0, MANY, iterators::zip).keywords(&["strict"]),
    class("reversed", 1, 1, iterators::reversed),
    class("map", 2, MANY, iterators::map),
    class("filter", 2, 2, iterators::filter),
];

/// An array, as the table of modules would get its own copy of a slice, and a type is known by its address.
pub static COLLECTIONS: [Native; 3] = [
    class("Counter", 0, 1, counters::counter).any_keywords(),
    class("defaultdict", 0, 2, counters::defaultdict).any_keywords(),
    class("deque", 0, 2, deques::deque).keywords(&["iterable", "maxlen"]),
];

/// Those that `type` can give, though no name stands for them.
static NAMELESS: &[Native] = &[
    class("NoneType", 0, 0, |_, _| Ok(Value::None)),
    class("dict_keys", 0, MANY, |_, _| Err(Stop::unsupported("dict_keys()"))),
    class("dict_values", 0, MANY, |_, _| Err(Stop::unsupported("dict_values()"))),
    class("dict_items", 0, MANY, |_, _| Err(Stop::unsupported("dict_items()"))),
    class("generator", 0, MANY, |_, _| Err(Stop::unsupported("generator()"))),
    class("function", 0, MANY, |_, _| Err(Stop::unsupported("function()"))),
];

pub static OBJECT: Native = class("object", 0, 0, |_, _| Err(Stop::unsupported("object()")));

fn str(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let text = match given.get(0) {
        Some(value) if heap.as_str(value).is_some() => return Ok(value),
        Some(value) => heap.str(value)?,
        None => String::new(),
    };
    Ok(heap.text(&text))
}

fn items(heap: &mut Heap, given: Arguments) -> Outcome<Vec<Value>> {
    given.get(0).map_or(Ok(Vec::new()), |value| heap.items(value))
}

fn range(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let mut numbers = [0, 0, 1];
    let first = usize::from(given.positional.len() == 1);
    for (number, &value) in numbers[first..].iter_mut().zip(given.positional) {
        if matches!(heap.object(value), Object::Big(_)) {
            return Err(Unsupported::HugeRange.into());
        }
        *number = heap.int(value)?;
    }
    let [start, stop, step] = numbers;
    if step == 0 {
        raise!(ValueError, "range() arg 3 must not be zero");
    }
    Ok(heap.add(Object::Range(Range { start, stop, step })))
}

fn type_of(heap: &mut Heap, value: Value) -> Outcome<Value> {
    if let Object::Instance(instance) = heap.object(value) {
        return Ok(Value::Ref(instance.class));
    }
    heap.work += 6;
    let name = heap.type_name(value).trim_start_matches("collections.");
    match TYPES.iter().chain(NAMELESS).chain(&COLLECTIONS).find(|class| class.name == name) {
        Some(class) => Ok(Value::Native(class)),
        None => Err(Stop::unsupported(format!("type({name})"))),
    }
}

pub fn isinstance(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let mut classes = vec![given[1]];
    let own_class = match heap.object(given[0]) {
        Object::Instance(instance) => Some(instance.class),
        _ => None,
    };
    while let Some(class) = classes.pop() {
        heap.spend(8)?;
        let name = heap.type_name(given[0]).trim_start_matches("collections.");
        let fits = match (class, heap.object(class)) {
            (Value::Native(native), _) if *native == OBJECT => true,
            (Value::Native(native), _) if native.is_type() => {
                let is_a_kind_of_it =
                    matches!((name, native.name), ("bool", "int") | ("Counter" | "defaultdict", "dict"));
                own_class.is_none() && (native.name == name || is_a_kind_of_it)
            }
            (Value::Native(native), _) if native.takes_hints() => {
                return Err(Stop::unsupported("isinstance(…, A | B)"));
            }
            (Value::Ref(id), Object::Class(_)) => own_class == Some(id),
            (_, Object::Tuple(more)) => {
                classes.extend(more.iter().rev());
                false
            }
            _ => raise!(TypeError, "isinstance() arg 2 must be a type, a tuple of types, or a union"),
        };
        if fits {
            return Ok(Value::True);
        }
    }
    Ok(Value::False)
}
