//! How a built-in gets the result of the program's own code.
//!
//! To print a list of objects, `print` needs each one's `__repr__`. Those calls must go on
//! the machine's stack, where they can be watched. So the built-in stops with a question. The
//! machine makes the call and starts the built-in again, which now finds the answer here.
//! A built-in therefore changes nothing until it has asked all that it needs.

use super::inquiry::{Answer, Question};
use super::native::NOT_IMPLEMENTED;
use super::{Class, Heap, Id, Object, Outcome, Stop, Unsupported, Value};

impl Heap {
    pub fn ask(&mut self, function: Value, arguments: &[Value]) -> Outcome<Value> {
        let Some(&answer) = self.inquiry.answers.get(self.inquiry.used) else {
            self.inquiry.answers.push(Answer { about: arguments[0], value: Value::Unset });
            return Err(Box::new(Stop::Ask(Question { function, arguments: arguments.to_vec() })));
        };
        if answer.about != arguments[0] {
            return Err(Unsupported::ChangeDuringBuiltin.into());
        }
        self.inquiry.used += 1;
        self.spend(2)?;
        Ok(answer.value)
    }

    /// Puts the present operation aside while its question is answered.
    pub fn await_answer(&mut self) {
        self.waiting.push(std::mem::take(&mut self.inquiry));
    }

    pub fn answer(&mut self, value: Value) {
        self.inquiry = self.waiting.pop().unwrap_or_default();
        self.inquiry.used = 0;
        self.inquiry.open.clear();
        if let Some(answer) = self.inquiry.answers.last_mut() {
            answer.value = value;
        }
    }

    /// Hands the job to one of the built-ins that are written in Python, in `in_python.py`.
    pub(super) fn delegate(&mut self, name: &str, arguments: &[Value]) -> Outcome<Value> {
        let found = self.constants().find(|(_, object)| match object {
            Object::Function(closure) => *closure.full_name == *name,
            _ => false,
        });
        match found {
            Some((id, _)) => self.ask(Value::Ref(id), arguments),
            None => Err(Stop::unsupported(name)),
        }
    }

    pub fn class(&self, id: Id) -> &Class {
        match &self[id] {
            Object::Class(class) => class,
            _ => unreachable!("an instance is made from a class"),
        }
    }

    /// A method such as `__eq__`, if the value is an object whose class has one.
    pub fn special(&self, value: Value, name: &str) -> Option<Value> {
        match self.object(value) {
            Object::Instance(instance) => self.class(instance.class).fields.get(name),
            _ => None,
        }
    }

    /// Calls that method of the first argument. `None` if it has none, or if that declines.
    pub(super) fn ask_special(&mut self, name: &str, arguments: &[Value]) -> Outcome<Option<Value>> {
        let Some(method) = self.special(arguments[0], name) else { return Ok(None) };
        let answer = self.ask(method, arguments)?;
        Ok(Some(answer).filter(|&answer| answer != Value::Native(&NOT_IMPLEMENTED)))
    }
}
