//! The operations that build data, take it apart and change it.

use super::Setup;
use super::state::State;
use crate::program::{DataOp, Function};
use crate::runtime::library::ERRORS;
use crate::runtime::{Class, Closure, Fields, Id, Object, Outcome, Stop, Value};

impl State {
    #[inline(never)]
    pub fn work_on_data(&mut self, setup: &Setup, function: &Function, op: DataOp) -> Outcome<()> {
        let top = self.values.len().wrapping_sub(1);
        self.heap.work += 1;
        match op {
            DataOp::Copy(depth) => self.push(self.peek(depth as usize)),
            DataOp::Swap(depth) => self.values.swap(top, top - depth as usize),
            DataOp::Forget(slot) => self.set_slot(slot, Value::Unset),
            DataOp::NewCell(slot) => {
                let cell = self.heap.add(Object::Cell(Value::Unset));
                self.set_slot(slot, cell);
            }
            DataOp::Unpack(targets) => self.unpack(targets as usize, None)?,
            DataOp::UnpackStarred { targets, star } => self.unpack(targets.into(), Some(star.into()))?,
            DataOp::Raise(error) => return Err(self.raised(ERRORS[error as usize])?),
            _ => match self.change_data(function, op)? {
                Some(operands) => self.discard(operands),
                None => {
                    let (operands, result) = self.make_data(setup, function, op)?;
                    self.discard(operands);
                    self.push(result);
                }
            },
        }
        Ok(())
    }

    /// Gives how many operands it has used, or `None` if it is not an operation that changes data.
    #[inline(always)]
    fn change_data(&mut self, function: &Function, op: DataOp) -> Outcome<Option<usize>> {
        match op {
            DataOp::Append(depth) => self.heap.append(self.collection(depth + 1), self.peek(0)),
            DataOp::Extend if !self.heap.is_iterable(self.peek(0)) => {
                let given = self.heap.type_name(self.peek(0));
                return Err(Stop::error(
                    "TypeError",
                    format_args!("Value after * must be an iterable, not {given}"),
                ));
            }
            DataOp::Extend => self.heap.extend(self.collection(1), self.peek(0))?,
            DataOp::AddToSet(depth) => self.heap.set_add(self.collection(depth + 1), self.peek(0))?,
            DataOp::UpdateSet => self.heap.set_update(self.collection(1), self.peek(0))?,
            DataOp::UpdateDict => self.heap.merge(self.collection(1), self.peek(0))?,
            DataOp::DeleteAttribute(name) => {
                self.heap.delete_attribute(self.peek(0), &function.attributes[name as usize])?
            }
            DataOp::AddToDict(depth) => {
                self.heap.dict_set(self.collection(depth + 2), self.peek(1), self.peek(0))?
            }
            DataOp::DeleteItem => self.heap.delete_item(self.peek(1), self.peek(0))?,
            DataOp::SetAttribute(name) => {
                self.heap.set_attribute(self.peek(0), &function.attributes[name as usize], self.peek(1))?
            }
            DataOp::SetItem => self.heap.set_item(self.peek(1), self.peek(0), self.peek(2))?,
            DataOp::DeleteSlice => self.heap.set_slice(self.peek(3), self.bounds(), None)?,
            DataOp::SetSlice => self.heap.set_slice(self.peek(3), self.bounds(), Some(self.peek(4)))?,
            _ => return Ok(None),
        }
        Ok(Some(match op {
            DataOp::AddToDict(_) | DataOp::DeleteItem | DataOp::SetAttribute(_) => 2,
            DataOp::SetItem => 3,
            DataOp::DeleteSlice => 4,
            DataOp::SetSlice => 5,
            _ => 1,
        }))
    }

    /// Gives how many operands it has used, and its result.
    #[inline(always)]
    fn make_data(&mut self, setup: &Setup, function: &Function, op: DataOp) -> Outcome<(usize, Value)> {
        let length = self.values.len();
        Ok(match op {
            DataOp::Sign(sign) => (1, self.heap.signed(sign, self.peek(0))?),
            DataOp::Not => (1, (!self.heap.is_true(self.peek(0))?).into()),
            DataOp::Iterator => (1, self.heap.iterator(self.peek(0))?),
            DataOp::List(count) => {
                (count as usize, self.heap.list(self.values[length - count as usize..].to_vec()))
            }
            DataOp::Tuple(count) => {
                (count as usize, self.heap.tuple(self.values[length - count as usize..].to_vec()))
            }
            DataOp::ListToTuple => (1, self.heap.items(self.peek(0)).map(|items| self.heap.tuple(items))?),
            DataOp::NewSet => (0, Value::Ref(self.heap.new_set())),
            DataOp::NewDict => (0, Value::Ref(self.heap.new_dict())),
            DataOp::SetOfConstants => (1, self.heap.set_of_constants(self.peek(0))?),
            DataOp::Slice => (4, self.heap.slice(self.peek(3), self.bounds())?),
            DataOp::Attribute(name) => {
                (1, self.heap.attribute(self.peek(0), &function.attributes[name as usize])?)
            }
            DataOp::Format(conversion) => {
                (2, self.heap.format_to_text(self.peek(1), conversion, self.peek(0))?)
            }
            DataOp::Join(count) => (count as usize, self.heap.join(&self.values[length - count as usize..])?),
            DataOp::Function(index) => {
                self.make_function(&setup.program.code.functions[index as usize], index as usize)
            }
            DataOp::Class(index) => (0, self.make_class(function, index as usize)),
            _ => unreachable!("the others make nothing"),
        })
    }

    fn set_slot(&mut self, slot: u32, value: Value) {
        let slots = self.top().slots;
        self.values[slots + slot as usize] = value;
    }

    /// The list, set or dictionary that is being built, so far under the top.
    fn collection(&self, depth: u32) -> Id {
        match self.peek(depth as usize) {
            Value::Ref(id) => id,
            _ => unreachable!("the compiler has put a collection there"),
        }
    }

    fn bounds(&self) -> [Value; 3] {
        [self.peek(2), self.peek(1), self.peek(0)]
    }

    /// Leaves the first target's value on top.
    fn unpack(&mut self, targets: usize, star: Option<usize>) -> Outcome<()> {
        let whole = self.peek(0);
        if let Some(items) =
            self.heap.as_slice(whole).filter(|items| items.len() == targets && star.is_none())
        {
            self.values.pop();
            self.values.extend(items.iter().rev());
        } else {
            let items = self.heap.unpack(whole, targets, star)?;
            self.values.pop();
            self.values.extend(items.iter().rev());
        }
        Ok(())
    }

    fn make_function(&mut self, code: &Function, function: usize) -> (usize, Value) {
        let (slots, operands) =
            (self.top().slots, if code.parameters.has_defaults { code.parameters.count } else { 0 });
        let closure = Closure {
            function,
            full_name: code.full_name.clone(),
            docstring: code.docstring.clone(),
            defaults: self.values[self.values.len() - operands..].to_vec(),
            cells: code.captures.iter().map(|capture| self.values[slots + capture.outer_slot]).collect(),
            fields: Fields::default(),
        };
        (operands, self.heap.add(Object::Function(Box::new(closure))))
    }

    fn make_class(&mut self, function: &Function, index: usize) -> Value {
        let (body, slots) = (&function.classes[index], self.top().slots);
        let mut fields = Fields::default();
        for &slot in &body.slots {
            match std::mem::replace(&mut self.values[slots + slot], Value::Unset) {
                Value::Unset => {}
                value => fields.0.push((function.slots[slot].name.clone(), value)),
            }
        }
        self.heap.add(Object::Class(Box::new(Class::new(body.name.clone(), body.full_name.clone(), fields))))
    }

    /// The error for `raise`, whose arguments are in a tuple on top.
    fn raised(&mut self, name: &'static str) -> Outcome<Box<Stop>> {
        let message = match *self.heap.as_slice(self.peek(0)).unwrap_or_default() {
            [] => String::new(),
            [key] if name == "KeyError" => self.heap.repr(key)?,
            [only] => self.heap.str(only)?,
            _ => self.heap.repr(self.peek(0))?,
        };
        Ok(Stop::error(name, format_args!("{message}")))
    }
}
