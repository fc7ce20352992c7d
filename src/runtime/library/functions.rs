//! The built-in functions that take any value.

use crate::runtime::native::{Effect, MANY, effect, function};
use crate::runtime::object::Decorator;
use crate::runtime::{Arguments, Attribute, Conversion, Heap, Native, Object, Outcome, Stop, Value};

pub static MOVE_DISK: Native = effect("move_disk", 3, 3, Effect::MoveDisk);

pub static FUNCTIONS: &[Native] = &[
    effect("print", 0, MANY, Effect::Print).keywords(&["sep", "end", "flush", "file"]),
    effect("input", 0, 1, Effect::Input),
    effect("exit", 0, 1, Effect::Exit),
    effect("quit", 0, 1, Effect::Exit),
    function("len", 1, 1, len),
    function("repr", 1, 1, repr),
    function("format", 1, 2, format),
    function("ord", 1, 1, ord),
    function("chr", 1, 1, chr),
    function("hash", 1, 1, |heap, given| Ok(Value::Int(heap.hash(given[0])? as i64))),
    function("id", 1, 1, id),
    function("callable", 1, 1, |heap, given| Ok(heap.is_callable(given[0]).into())),
    function("isinstance", 2, 2, super::types::isinstance),
    function("hasattr", 2, 2, |heap, given| Ok(attribute_if_any(heap, given)?.is_some().into())),
    function("getattr", 2, 3, getattr),
    function("setattr", 3, 3, setattr),
    function("staticmethod", 1, 1, |heap, given| decorate(heap, Decorator::StaticMethod, given)),
    function("classmethod", 1, 1, |heap, given| decorate(heap, Decorator::ClassMethod, given)),
    function("property", 1, 1, |heap, given| decorate(heap, Decorator::Property, given)),
];

impl Heap {
    pub(super) fn is_callable(&self, value: Value) -> bool {
        let object = self.object(value);
        matches!(value, Value::Native(_))
            || matches!(
                object,
                Object::Function(_) | Object::Method(..) | Object::Class(_) | Object::Cache(_)
            )
    }
}

fn len(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if let Some(items) = heap.as_slice(given[0]) {
        return Ok(items.len().into());
    }
    match heap.length(given[0])? {
        Some(length) => Ok(Value::Int(length)),
        None => raise!(TypeError, "object of type '{}' has no len()", heap.type_name(given[0])),
    }
}

fn repr(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let text = heap.repr(given[0])?;
    Ok(heap.text(&text))
}

fn format(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let spec = match given.get(1) {
        Some(spec) => heap.text_argument(spec, "format() argument 2 ")?,
        None => "".into(),
    };
    let text = heap.format(given[0], Conversion::None, &spec)?;
    Ok(heap.text(&text))
}

fn ord(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let Object::Text(text) = heap.object(given[0]) else {
        raise!(TypeError, "ord() expected string of length 1, but {} found", heap.type_name(given[0]))
    };
    match text.text.chars().next() {
        Some(letter) if text.letters == 1 => Ok(Value::Int(u32::from(letter).into())),
        _ => raise!(TypeError, "ord() expected a character, but string of length {} found", text.letters),
    }
}

fn chr(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let Ok(code) = i32::try_from(heap.int(given[0])?) else {
        raise!(OverflowError, "Python int too large to convert to C int")
    };
    match char::from_u32(code as u32) {
        Some(letter) => Ok(heap.letter(letter)),
        None if (0..=char::MAX as i32).contains(&code) => Err(Stop::unsupported(format!("chr({code})"))),
        None => raise!(ValueError, "chr() arg not in range(0x110000)"),
    }
}

fn id(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    /// Keeps the ids of numbers and texts apart from those of objects.
    const BELOW_ADDRESSES: u64 = 1 << 40;
    let address = match given[0] {
        Value::Ref(id) if !heap.is_plain(given[0]) => heap.address(id),
        plain => BELOW_ADDRESSES + heap.hash(plain)? % BELOW_ADDRESSES * 32,
    };
    Ok(Value::Int(address as i64))
}

fn named_attribute(heap: &mut Heap, name: Value) -> Outcome<Attribute> {
    heap.spend(200)?;
    match heap.as_str(name) {
        Some(name) => Ok(Attribute::new(name)),
        None => raise!(TypeError, "attribute name must be string, not '{}'", heap.type_name(name)),
    }
}

fn attribute_if_any(heap: &mut Heap, given: Arguments) -> Outcome<Option<Value>> {
    let attribute = named_attribute(heap, given[1])?;
    match heap.attribute(given[0], &attribute) {
        Err(stop) if matches!(*stop, Stop::Error(_)) => Ok(None),
        outcome => outcome.map(Some),
    }
}

fn getattr(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if let Some(default) = given.get(2) {
        return Ok(attribute_if_any(heap, given)?.unwrap_or(default));
    }
    let attribute = named_attribute(heap, given[1])?;
    heap.attribute(given[0], &attribute)
}

fn setattr(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let attribute = named_attribute(heap, given[1])?;
    heap.set_attribute(given[0], &attribute, given[2])?;
    Ok(Value::None)
}

fn decorate(heap: &mut Heap, decorator: Decorator, given: Arguments) -> Outcome<Value> {
    Ok(heap.add(Object::Decorated(decorator, given[0])))
}
