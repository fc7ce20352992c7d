//! Values with no parts and no identity, which mean the same outside any heap.

use std::rc::Rc;

use num_bigint::BigInt;

use super::{FloatBits, Heap, Object, Value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Plain {
    Unset,
    None,
    Bool(bool),
    Int(i64),
    Float(FloatBits),
    Big(Rc<BigInt>),
    Text(Rc<str>),
}

impl Plain {
    pub fn bytes(&self) -> usize {
        let contents = match self {
            Self::Big(number) => (number.bits() / 8) as usize,
            Self::Text(text) => text.len(),
            _ => 0,
        };
        size_of::<Self>() + contents
    }
}

impl Heap {
    pub fn is_plain(&self, value: Value) -> bool {
        match value {
            Value::Native(_) => false,
            Value::Ref(id) => matches!(self[id], Object::Big(_) | Object::Text(_)),
            _ => true,
        }
    }

    /// Whether a call that reads this value can rely on its never changing.
    #[inline(always)]
    pub fn is_constant(&self, value: Value) -> bool {
        match self.object(value) {
            Object::Function(closure) => closure.cells.is_empty(),
            other => matches!(other, Object::Free | Object::Big(_) | Object::Text(_) | Object::Module(_)),
        }
    }

    pub fn to_plain(&self, value: Value) -> Option<Plain> {
        Some(match value {
            Value::Unset => Plain::Unset,
            Value::None => Plain::None,
            Value::False => Plain::Bool(false),
            Value::True => Plain::Bool(true),
            Value::Int(number) => Plain::Int(number),
            Value::Float(bits) => Plain::Float(bits),
            _ => match self.object(value) {
                Object::Big(number) => Plain::Big(number.clone()),
                Object::Text(text) => Plain::Text(text.text.clone()),
                _ => return None,
            },
        })
    }

    pub fn add_plain(&mut self, plain: &Plain) -> Value {
        match plain {
            Plain::Unset => Value::Unset,
            Plain::None => Value::None,
            Plain::Bool(truth) => (*truth).into(),
            Plain::Int(number) => Value::Int(*number),
            Plain::Float(bits) => Value::Float(*bits),
            Plain::Big(number) => self.add(Object::Big(number.clone())),
            Plain::Text(text) => self.shared_text(text.clone()),
        }
    }
}
