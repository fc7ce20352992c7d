//! Calls of anything but a plain function: a method, a class, a cache or a built-in.

use super::calls::Call;
use super::frame::{Purpose, StackFrame, bit_of};
use super::state::{Happened, State};
use super::{Setup, WORK_OF_A_CALL};
use crate::program::Name;
use crate::runtime::{Arguments, Closure, Fields, Id, Instance, Native, Object, Outcome, Stop, Value};

impl State {
    pub fn closure(&self, id: Id) -> &Closure {
        match &self.heap[id] {
            Object::Function(closure) => closure,
            _ => unreachable!("only a function is entered"),
        }
    }

    pub fn call_other(&mut self, setup: &Setup, callee: Value, call: Call) -> Outcome<()> {
        match (callee, self.heap.object(callee)) {
            (Value::Native(native), _) => self.call_native(setup, native, call),
            (Value::Ref(id), Object::Function(_)) => self.enter(setup, id, call, Purpose::Result),
            (Value::Ref(id), Object::Class(_)) => self.construct(setup, id, call),
            (Value::Ref(id), Object::Cache(cache)) if let Value::Ref(closure) = cache.function => {
                self.call_cached(setup, id, closure, call)
            }
            (_, &Object::Method(function, receiver))
                if !matches!(self.heap.object(function), Object::Method(..)) =>
            {
                self.values.insert(call.first, receiver);
                let outcome = self.call_other(setup, function, call);
                if outcome.is_err() {
                    self.values.remove(call.first);
                }
                outcome
            }
            _ => Err(Stop::error(
                "TypeError",
                format_args!("'{}' object is not callable", self.heap.type_name(callee)),
            )),
        }
    }

    fn call_native(&mut self, setup: &Setup, native: &Native, call: Call) -> Outcome<()> {
        let arguments = Arguments::new(&self.values[call.first..], call.names);
        if let Some(effect) = native.effect() {
            native.check(&self.heap, arguments)?;
            return self.call_effect(setup, effect, call);
        }
        let result = native.call(&mut self.heap, arguments)?;
        self.complete(call, result);
        Ok(())
    }

    /// Ends a call that needed no frame.
    pub fn complete(&mut self, call: Call, result: Value) {
        self.values.truncate(call.base);
        self.receive(result);
    }

    /// `f(*items, **named)`.
    pub fn call_spread(&mut self, setup: &Setup) -> Outcome<()> {
        let (items, named) = (self.peek(1), self.peek(0));
        if !self.heap.is_iterable(items) {
            let given = self.heap.type_name(items);
            return Err(Stop::error(
                "TypeError",
                format_args!("argument after * must be an iterable, not {given}"),
            ));
        }
        let mut arguments = self.heap.items(items)?;
        let mut names: Vec<Name> = Vec::new();
        for key in self.heap.items(named)? {
            let name = self
                .heap
                .as_str(key)
                .ok_or_else(|| Stop::error("TypeError", format_args!("keywords must be strings")));
            names.push(name?.into());
            arguments.push(self.heap.item(named, key)?);
        }
        self.heap.grow(size_of_val(&*arguments));
        self.discard(2);
        let base = self.values.len() - 2;
        self.values.extend(arguments);
        let outcome = self.call(setup, base, true, &names);
        if outcome.is_err() {
            self.values.truncate(base + 2);
            self.values.extend([items, named]);
        }
        outcome
    }

    fn construct(&mut self, setup: &Setup, id: Id, call: Call) -> Outcome<()> {
        let Object::Class(class) = &mut self.heap[id] else { return Ok(()) };
        class.made += 1;
        let (number, initialiser) = (class.made, class.fields.get("__init__"));
        let instance =
            self.heap.add(Object::Instance(Instance { class: id, number, fields: Fields::default() }));
        match initialiser {
            Some(Value::Ref(closure)) if matches!(self.heap[closure], Object::Function(_)) => {
                self.values[call.base] = instance;
                self.values.insert(call.first, instance);
                self.enter(setup, closure, call, Purpose::Construct)
            }
            Some(_) => Err(Stop::unsupported("__init__ = …")),
            None if self.values.len() > call.first => Err(Stop::error(
                "TypeError",
                format_args!("{}() takes no arguments", self.heap.type_name(instance)),
            )),
            None => {
                self.complete(call, instance);
                Ok(())
            }
        }
    }

    fn call_cached(&mut self, setup: &Setup, cache: Id, closure: Id, call: Call) -> Outcome<()> {
        let key = self.heap.cache_key(Arguments::new(&self.values[call.first..], call.names));
        let Some(result) = self.heap.recall(cache, key)? else {
            // The cache and the key wait beneath the arguments for the result.
            self.values[call.base] = Value::Ref(cache);
            self.values.insert(call.base + 1, key);
            return self.enter(setup, closure, Call { first: call.first + 1, ..call }, Purpose::Remember);
        };
        let function = self.closure(closure).function;
        self.match_arguments(&setup.program.code.functions[function], closure, call)?;
        self.recalled.clear();
        self.recalled.extend_from_slice(&self.values[call.first..]);
        self.note_call(self.frames.len() - 1, bit_of(function));
        self.complete(call, result);
        self.heap.work += WORK_OF_A_CALL;
        self.record(Happened::Cached(function));
        Ok(())
    }

    /// The return of `__init__`, or of a call that a cache is waiting for.
    pub fn leave_wrapped(&mut self) -> Outcome<()> {
        let StackFrame { base, purpose, .. } = *self.top();
        let (waiting, key, mut result) = (self.values[base], self.values[base + 1], self.peek(0));
        self.pop_frame(base);
        match waiting {
            Value::Ref(cache) if purpose == Purpose::Remember => self.heap.remember(cache, key, result)?,
            _ if result == Value::None => result = waiting,
            _ => {
                let given = self.heap.type_name(result);
                return Err(Stop::error(
                    "TypeError",
                    format_args!("__init__() should return None, not '{given}'"),
                ));
            }
        }
        self.receive(result);
        Ok(())
    }
}
