//! `+`, `*` and the other operators, on values of any type.

use super::table::Missing;
use super::{HINT, Heap, Object, Operator, Outcome, Value, library};

impl Operator {
    /// How it is written, and the middle of the name of its special method.
    fn spelling(self) -> (&'static str, &'static str) {
        match self {
            Self::Add => ("+", "add"),
            Self::Subtract => ("-", "sub"),
            Self::Multiply => ("*", "mul"),
            Self::Divide => ("/", "truediv"),
            Self::FloorDivide => ("//", "floordiv"),
            Self::Remainder => ("%", "mod"),
            Self::Power => ("**", "pow"),
            Self::And => ("&", "and"),
            Self::Or => ("|", "or"),
            Self::Xor => ("^", "xor"),
            Self::ShiftLeft => ("<<", "lshift"),
            Self::ShiftRight => (">>", "rshift"),
        }
    }
}

impl Heap {
    /// `a + b`, or with `in_place` the value that `a += b` assigns.
    pub fn operate(&mut self, operator: Operator, a: Value, b: Value, in_place: bool) -> Outcome<Value> {
        if let Some(number) = self.arithmetic(operator, a, b)? {
            return Ok(number);
        }
        if operator == Operator::Remainder && self.as_str(a).is_some() {
            return self.percent_format(a, b);
        }
        if in_place && self.change_in_place(operator, a, b)? {
            return Ok(a);
        }
        if let Some(result) = self.on_objects(operator, a, b, in_place)? {
            return Ok(result);
        }
        if let Some(result) = self.on_collections(operator, a, b)? {
            return Ok(result);
        }
        let (symbol, _) = operator.spelling();
        self.refuse_if_of_collections(a, &format!("_ {symbol} …"))?;
        self.refuse_if_of_collections(b, &format!("… {symbol} _"))?;
        let ending = match (in_place, operator) {
            (true, _) => "=",
            (false, Operator::Power) => " or pow()",
            (false, _) => "",
        };
        let (left, right) = (self.type_name(a), self.type_name(b));
        raise!(TypeError, "unsupported operand type(s) for {symbol}{ending}: '{left}' and '{right}'")
    }

    fn on_objects(
        &mut self,
        operator: Operator,
        a: Value,
        b: Value,
        in_place: bool,
    ) -> Outcome<Option<Value>> {
        if !matches!((self.object(a), self.object(b)), (Object::Instance(_), _) | (_, Object::Instance(_))) {
            return Ok(None);
        }
        self.spend(40)?;
        let (_, name) = operator.spelling();
        if in_place && let Some(result) = self.ask_special(&format!("__i{name}__"), &[a, b])? {
            return Ok(Some(result));
        }
        match self.ask_special(&format!("__{name}__"), &[a, b])? {
            None if self.type_name(a) != self.type_name(b) => {
                self.ask_special(&format!("__r{name}__"), &[b, a])
            }
            result => Ok(result),
        }
    }

    /// Whether `a` is a list, set or dictionary that the operator has changed.
    fn change_in_place(&mut self, operator: Operator, a: Value, b: Value) -> Outcome<bool> {
        let Value::Ref(id) = a else { return Ok(false) };
        match (&self[id], operator, self.object(b)) {
            (Object::List(_), Operator::Add, _) => self.extend(id, b)?,
            (Object::List(_), Operator::Multiply, _) => {
                let repeated = self.repeat(a, b)?;
                self[id] = self.object(repeated).clone();
            }
            (Object::Dict(dict), Operator::Or, _) if dict.missing != Missing::Zero => {
                library::dicts::update(self, id, b)?
            }
            (Object::Set(_), _, Object::Set(_) | Object::FrozenSet(_)) => {
                return library::sets::change(self, operator, id, b);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn on_collections(&mut self, operator: Operator, a: Value, b: Value) -> Outcome<Option<Value>> {
        use Object::{Dict, FrozenSet, List, Set, Text, Tuple, View};
        Ok(Some(match (operator, self.object(a), self.object(b)) {
            (Operator::Add, Text(left), Text(right)) => {
                self.afford(left.text.len() + right.text.len(), 1)?;
                self.text(&[&*left.text, &*right.text].concat())
            }
            (Operator::Add, List(left), List(right)) => self.list(self.joined(left, right)?),
            (Operator::Add, Tuple(left), Tuple(right)) => self.tuple(self.joined(left, right)?),
            (Operator::Add, Text(_) | List(_) | Tuple(_), _) => {
                let (left, right) = (self.type_name(a), self.type_name(b));
                raise!(TypeError, "can only concatenate {left} (not \"{right}\") to {left}")
            }
            (Operator::Multiply, Text(_) | List(_) | Tuple(_), _) => self.repeat(a, b)?,
            (Operator::Multiply, _, Text(_) | List(_) | Tuple(_)) => self.repeat(b, a)?,
            (Operator::Or, Dict(dict), Dict(other))
                if [dict.missing, other.missing] == [Missing::Error; 2] =>
            {
                let merged = self.place(Dict(dict.clone()));
                library::dicts::update(self, merged, b)?;
                Value::Ref(merged)
            }
            (_, Set(_) | FrozenSet(_), Set(_) | FrozenSet(_)) | (_, View(..), _) | (_, _, View(..)) => {
                return library::sets::combine(self, operator, a, b);
            }
            (Operator::Or, ..)
                if (a, b) != (Value::None, Value::None) && self.is_hint(a) && self.is_hint(b) =>
            {
                Value::Native(&HINT)
            }
            _ => return Ok(None),
        }))
    }

    /// Whether it can stand in an annotation such as `int | None`.
    fn is_hint(&self, value: Value) -> bool {
        match value {
            Value::Native(native) => native.is_type() || *native == HINT,
            _ => value == Value::None || matches!(self.object(value), Object::Class(_)),
        }
    }

    fn joined(&self, left: &[Value], right: &[Value]) -> Outcome<Vec<Value>> {
        self.afford(left.len() + right.len(), size_of::<Value>())?;
        Ok([left, right].concat())
    }

    fn repeat(&mut self, sequence: Value, times: Value) -> Outcome<Value> {
        let times = match times.small_int() {
            Some(times) => usize::try_from(times.max(0)).unwrap_or(usize::MAX),
            None if self.is_whole(times) => {
                raise!(OverflowError, "cannot fit 'int' into an index-sized integer")
            }
            None => {
                raise!(TypeError, "can't multiply sequence by non-int of type '{}'", self.type_name(times))
            }
        };
        if let Some(text) = self.as_str(sequence) {
            self.afford(times, text.len())?;
            return Ok(self.text(&text.repeat(times)));
        }
        let items = self.as_slice(sequence).unwrap_or_default();
        self.afford(times, size_of_val(items))?;
        Ok(self.like(sequence, items.repeat(times)))
    }

    /// A tuple if `example` is one, or else a list.
    pub(super) fn like(&mut self, example: Value, items: Vec<Value>) -> Value {
        if matches!(self.object(example), Object::Tuple(_)) { self.tuple(items) } else { self.list(items) }
    }
}
