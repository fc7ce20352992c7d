//! Copies of values that need no heap, for views to show; and the way back from such a copy.

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::table::Missing;
use super::text::{MAX_DIGITS, float_repr};
use super::{Class, Fields, Heap, Id, Instance, Object, Outcome, Stop, Value};
use crate::run::{self, Data, DataKind};

/// A copy has at most so many items in one piece of data, and in all, and goes only so deep.
const MAX_ITEMS: usize = 1000;
/// Of data with more than that, only the start is ever shown.
const ITEMS_OF_A_START: usize = 128;
const MAX_IN_ALL: usize = 10_000;
const DEEPEST: usize = 64;
/// The same limits, for a copy that is to be compared.
const MAX_IN_A_WHOLE_COPY: usize = 1_000_000;
const DEEPEST_OF_A_WHOLE_COPY: usize = 400;

/// How copies of these open.
const DEQUE: &str = "deque([";
const DEFAULTDICT: &str = "defaultdict({";
const COUNTER: &str = "Counter({";

pub struct Snapshot {
    pub value: run::Value,
    /// The heap's clock at the latest change to any data in it.
    pub changed_at: u64,
}

struct Copier<'a> {
    heap: &'a Heap,
    /// The data that the present item is inside.
    open: Vec<Id>,
    room: usize,
    most_items: usize,
    deepest: usize,
    changed_at: u64,
}

impl Heap {
    pub fn snapshot(&self, value: Value) -> run::Value {
        self.dated_snapshot(value).value
    }

    pub fn dated_snapshot(&self, value: Value) -> Snapshot {
        let mut copier = self.copier();
        Snapshot { value: copier.copy(value), changed_at: copier.changed_at }
    }

    /// A copy with far wider limits than any view needs.
    pub fn whole_snapshot(&self, value: Value) -> run::Value {
        let (room, deepest) = (MAX_IN_A_WHOLE_COPY, DEEPEST_OF_A_WHOLE_COPY);
        Copier { room, most_items: room, deepest, ..self.copier() }.copy(value)
    }

    fn copier(&self) -> Copier<'_> {
        Copier {
            heap: self,
            open: Vec::new(),
            room: MAX_IN_ALL,
            most_items: MAX_ITEMS,
            deepest: DEEPEST,
            changed_at: 0,
        }
    }

    /// How a value with no parts to show is written.
    fn label(&self, value: Value) -> String {
        match (value, self.object(value)) {
            (Value::Float(bits), _) => float_repr(bits.get()),
            (Value::Native(native), _) => native.repr().unwrap_or_else(|_| native.name.into()),
            // Decimal digits would take too long to work out.
            (_, Object::Big(number)) if number.bits() as usize > 4 * MAX_DIGITS => {
                format!("{number:#x}", number = **number)
            }
            (_, Object::Big(number)) => number.to_string(),
            (_, Object::Range(range)) => range.to_string(),
            (_, Object::Class(class)) => format!("<class {}>", class.name),
            (_, Object::Function(closure)) => format!("<function {}>", closure.name()),
            (_, Object::Cache(cache)) => self.label(cache.function),
            (_, Object::Module(module)) => format!("<module {}>", module.name),
            _ => format!("<{}>", self.type_name(value)),
        }
    }

    /// A new value that is equal to a copy.
    pub fn restore(&mut self, value: &run::Value) -> Outcome<Value> {
        self.restore_with(value, &[])
    }

    /// As [`Self::restore`]. An object gets the class of its name, if that is one of `classes`.
    pub fn restore_with(&mut self, value: &run::Value, classes: &[Id]) -> Outcome<Value> {
        self.spend(1)?;
        Ok(match value {
            run::Value::None => Value::None,
            run::Value::Bool(truth) => (*truth).into(),
            run::Value::Int(number) => {
                number.to_i64().map_or_else(|| self.whole((*number).into()), Value::Int)
            }
            run::Value::Str(text) => self.shared_text(text.clone()),
            run::Value::Other(text) => match (text.parse::<BigInt>(), text.parse::<f64>()) {
                (Ok(whole), _) => self.whole(whole),
                (_, Ok(float)) => float.into(),
                _ => return Err(Stop::unsupported(&**text)),
            },
            run::Value::Data(data) if data.is_whole => self.restore_data(data, classes)?,
            run::Value::Data(_) | run::Value::Spelt(_) => return Err(super::Limit::Memory.into()),
        })
    }

    fn restore_data(&mut self, data: &Data, classes: &[Id]) -> Outcome<Value> {
        let items =
            data.items.iter().map(|item| self.restore_with(item, classes)).collect::<Outcome<Vec<_>>>()?;
        Ok(match data.kind {
            DataKind::List if *data.open == *DEQUE => {
                self.add(Object::Deque { items: items.into(), changes: 0 })
            }
            DataKind::List => self.list(items),
            DataKind::Tuple => self.tuple(items),
            DataKind::Set => {
                let set = self.new_set();
                items.into_iter().try_for_each(|item| self.set_add(set, item))?;
                Value::Ref(set)
            }
            // A copy does not hold the function that makes its missing values.
            DataKind::Map if *data.open == *DEFAULTDICT => return Err(Stop::unsupported("defaultdict")),
            DataKind::Map => {
                let dict =
                    self.new_dict_with(if *data.open == *COUNTER { Missing::Zero } else { Missing::Error });
                for (key, item) in data.keys.iter().zip(items) {
                    let key = self.restore(key)?;
                    self.dict_set(dict, key, item)?;
                }
                Value::Ref(dict)
            }
            DataKind::Object => {
                let (name, number) = data.open.split_once('#').unwrap_or((&data.open, "0"));
                let known = classes.iter().copied().find(|&class| *self.class(class).name == *name);
                let blank = Class::new(name.into(), name.into(), Fields::default());
                let class = known.unwrap_or_else(|| self.place(Object::Class(Box::new(blank))));
                let fields = Fields(data.keys.iter().map(|key| key.to_string().into()).zip(items).collect());
                self.add(Object::Instance(Instance { class, number: number.parse().unwrap_or(0), fields }))
            }
        })
    }
}

impl Copier<'_> {
    fn copy(&mut self, value: Value) -> run::Value {
        match (value, self.heap.object(value)) {
            (Value::Unset | Value::None, _) => run::Value::None,
            (Value::False | Value::True, _) => run::Value::Bool(value == Value::True),
            (Value::Int(number), _) => run::Value::Int(number.into()),
            (_, Object::Text(text)) => run::Value::Str(text.text.clone()),
            (_, Object::Big(number)) if let Some(number) = number.to_i128() => run::Value::Int(number),
            (_, &Object::Cell(inner)) => self.copy(inner),
            (Value::Ref(id), _) if let Some(data) = self.data(id) => run::Value::Data(Rc::new(data)),
            _ => {
                let label = self.heap.label(value);
                self.room = self.room.saturating_sub(label.len() / 16);
                run::Value::Other(label.into())
            }
        }
    }

    fn data(&mut self, id: Id) -> Option<Data> {
        let heap = self.heap;
        let (kind, open, close, length) = match &heap[id] {
            Object::List(items) => (DataKind::List, "[".into(), "]", items.len()),
            Object::Tuple(items) => (DataKind::Tuple, "(".into(), ")", items.len()),
            Object::Deque { items, .. } => (DataKind::List, DEQUE.into(), "])", items.len()),
            Object::Dict(dict) => match dict.missing {
                Missing::Error => (DataKind::Map, "{".into(), "}", dict.table.length),
                Missing::Made(_) => (DataKind::Map, DEFAULTDICT.into(), "})", dict.table.length),
                Missing::Zero => (DataKind::Map, COUNTER.into(), "})", dict.table.length),
            },
            Object::Set(set) if set.length == 0 => (DataKind::Set, "set(".into(), ")", 0),
            Object::Set(set) => (DataKind::Set, "{".into(), "}", set.length),
            Object::FrozenSet(set) if set.length == 0 => (DataKind::Set, "frozenset(".into(), ")", 0),
            Object::FrozenSet(set) => (DataKind::Set, "frozenset({".into(), "})", set.length),
            Object::Instance(Instance { class, number, fields }) => {
                (DataKind::Object, format!("{}#{number}", heap.class(*class).name).into(), "", fields.0.len())
            }
            _ => return None,
        };
        self.changed_at = self.changed_at.max(heap.changed_at(id));
        let (identity, close) = (heap.serial(id) as usize, close.into());
        let mut data = Data {
            identity,
            kind,
            open,
            close,
            quote: '\'',
            items: Vec::new(),
            keys: Vec::new(),
            is_whole: false,
            length,
        };
        if self.open.len() < self.deepest && !self.open.contains(&id) {
            self.open.push(id);
            self.fill(&mut data, &heap[id]);
            self.open.pop();
        }
        data.is_whole = data.items.len() == length;
        Some(data)
    }

    fn fill(&mut self, data: &mut Data, object: &Object) {
        // Its own items come first, so that one deep item cannot crowd out the rest.
        let count = self.room.min(if data.length > self.most_items { ITEMS_OF_A_START } else { data.length });
        self.room -= count;
        match object {
            Object::List(items) | Object::Tuple(items) => {
                data.items = items[..count].iter().map(|&item| self.copy(item)).collect();
            }
            Object::Deque { items, .. } => {
                for &item in items.iter().take(count) {
                    data.items.push(self.copy(item));
                }
            }
            Object::Set(set) | Object::FrozenSet(set) => {
                data.items = set.keys().take(count).map(|key| self.copy(key)).collect();
            }
            Object::Dict(dict) => {
                for (key, value) in dict.pairs().take(count) {
                    data.keys.push(self.copy(key));
                    data.items.push(self.copy(value));
                }
            }
            Object::Instance(instance) => {
                for (name, value) in &instance.fields.0[..count] {
                    data.keys.push(run::Value::Str(name.clone()));
                    data.items.push(self.copy(*value));
                }
            }
            _ => {}
        }
    }
}
