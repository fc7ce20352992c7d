//! How a frame runs: one operation after another, until it needs another frame.
//!
//! An operation leaves its operands on the stack until it has succeeded. So if a built-in
//! stops to ask for a call, the operation can be tried again when the answer has come.

use super::frame::Tested;
use super::state::{Happened, State};
use super::{Setup, unset};
use crate::program::{DataOp, Function, Op};
use crate::runtime::{Arguments, Next, Object, Outcome, Value};

impl State {
    /// Runs the frame on top until the stack changes, an event happens, or so much work is done.
    pub fn run_top_frame(&mut self, setup: &Setup, until: u64) -> Outcome<()> {
        let frame = self.top();
        let (function, slots, mut at) =
            (&*setup.program.code.functions[frame.function], frame.slots, frame.at);
        let stopped_by = self.run_alone(setup, function, slots, &mut at, until);
        self.top_mut().at = at;
        match stopped_by? {
            Some(Op::Call(arguments)) => self.call(setup, self.values.len() - arguments - 1, false, &[]),
            Some(Op::CallMethod(arguments)) => self.call(setup, self.values.len() - arguments - 2, true, &[]),
            Some(Op::CallNamed(index)) => {
                let named = &function.named_calls[index];
                self.call(setup, self.values.len() - named.arguments - 2, true, &named.names)
            }
            Some(Op::CallSpread) => self.call_spread(setup),
            Some(Op::Return) => self.give_result(setup, function),
            Some(Op::Suspend) => self.suspend(function),
            Some(Op::Next(end)) => self.resume(function, end),
            Some(Op::Yield) => self.give_item(),
            _ => Ok(()),
        }
    }

    /// Runs the operations that need only this frame, and stops at the first that needs more.
    #[inline(always)]
    fn run_alone(
        &mut self,
        setup: &Setup,
        function: &Function,
        slots: usize,
        at: &mut usize,
        until: u64,
    ) -> Outcome<Option<Op>> {
        let ops = &function.ops[..];
        while self.heap.work < until {
            self.heap.work += 1;
            // One who asks for a single operation is watching, and must not miss any.
            if let Some(first) = function.shortcuts.entries[*at].filter(|_| self.heap.work < until) {
                *at = self.take_shortcuts(function, slots, first as usize, until - self.heap.work);
            }
            let mut next = *at + 1;
            match ops[*at] {
                Op::Int(number) => self.push(Value::Int(number)),
                Op::Constant(index) => self.push(function.constants[index]),
                Op::Load(slot) => match self.values[slots + slot] {
                    Value::Unset => return Err(unset::local(function, slot, *at)),
                    value => self.push(value),
                },
                Op::Store(slot) => self.values[slots + slot] = self.pop(),
                Op::Remember(slot) => self.values[slots + slot] = self.peek(0),
                Op::LoadCell(slot) => match *self.heap.object(self.values[slots + slot]) {
                    Object::Cell(value) if value != Value::Unset => self.push(value),
                    _ => return Err(unset::local(function, slot, *at)),
                },
                Op::StoreCell(slot) => {
                    if let Value::Ref(cell) = self.values[slots + slot] {
                        self.heap[cell] = Object::Cell(self.pop());
                    }
                }
                Op::LoadGlobal(index) => match self.globals[index] {
                    Value::Unset => return Err(unset::global(&setup.program.code.globals[index].name)),
                    value => {
                        self.heap.impurities += u64::from(!self.heap.is_constant(value));
                        self.push(value);
                    }
                },
                Op::StoreGlobal(index) => {
                    self.globals[index] = self.pop();
                    self.heap.impurities += 1;
                    self.epoch += u64::from(setup.program.code.globals[index].is_read_in_function);
                }
                Op::Pop => self.discard(1),

                op @ (Op::Operate(operator) | Op::OperateInPlace(operator)) => {
                    let result = match (self.peek(1), self.peek(0)) {
                        (Value::Int(a), Value::Int(b)) if let Some(small) = operator.on_small(a, b) => {
                            Value::Int(small)
                        }
                        (a, b) => self.heap.operate(operator, a, b, matches!(op, Op::OperateInPlace(_)))?,
                    };
                    self.replace(2, result);
                }
                Op::Compare(comparison) => {
                    let result = match (self.peek(1), self.peek(0)) {
                        (Value::Int(a), Value::Int(b)) if let Some(holds) = comparison.on_small(a, b) => {
                            holds.into()
                        }
                        (a, b) => self.heap.compare(comparison, a, b)?,
                    };
                    self.replace(2, result);
                }
                Op::Item => {
                    let item = self.heap.item(self.peek(1), self.peek(0))?;
                    self.replace(2, item);
                }
                Op::Method(index) => {
                    let (method, receiver) = self.heap.method(self.peek(0), &function.attributes[index])?;
                    self.replace(1, method);
                    self.push(receiver);
                }
                Op::Data(op) => self.work_on_data(setup, function, op)?,

                Op::Jump(target) => next = target,
                Op::JumpIfFalse(target) => {
                    if !self.pop_truth()? {
                        next = target;
                    }
                }
                Op::JumpIfTrue(target) => {
                    if self.pop_truth()? {
                        next = target;
                    }
                }
                Op::Tested(holds) => {
                    self.keep_test(self.top().tests, function.origins[*at].statement, holds);
                    self.counts.add_tests(1);
                    self.heap.work += super::WORK_OF_A_TEST;
                    if self.counts.events() >= self.first_watched {
                        self.happened = Happened::Test(holds);
                        *at = next;
                        return Ok(None);
                    }
                }
                op @ Op::Next(end) => match self.next_of_top()? {
                    Next::Item(item) => self.push(item),
                    Next::Pair(first, second) if ops[next] == Op::Data(DataOp::Unpack(2)) => {
                        self.values.extend([second, first]);
                        next += 1;
                    }
                    Next::Pair(first, second) => {
                        let pair = self.heap.tuple(vec![first, second]);
                        self.push(pair);
                    }
                    Next::End => {
                        self.discard(1);
                        next = end;
                    }
                    Next::Resume => return Ok(Some(op)),
                },

                // A built-in such as `len` needs no frame.
                Op::Call(arguments) if self.call_builtin(arguments)? => {}
                Op::CallMethod(arguments)
                    if self.peek(arguments) != Value::Unset && self.call_builtin(arguments + 1)? => {}
                op => return Ok(Some(op)),
            }
            *at = next;
        }
        Ok(None)
    }

    #[inline(always)]
    fn pop_truth(&mut self) -> Outcome<bool> {
        let truth = self.heap.is_true(self.peek(0))?;
        self.discard(1);
        Ok(truth)
    }

    #[inline(always)]
    fn next_of_top(&mut self) -> Outcome<Next> {
        match self.peek(0) {
            Value::Ref(iterator) => self.heap.next(iterator),
            _ => Ok(Next::End),
        }
    }

    /// False if what lies under the arguments is anything else.
    #[inline(always)]
    fn call_builtin(&mut self, arguments: usize) -> Outcome<bool> {
        match self.peek(arguments) {
            Value::Native(native) if native.effect().is_none() => {
                let given = Arguments::new(&self.values[self.values.len() - arguments..], &[]);
                let result = native.call(&mut self.heap, given)?;
                self.replace(arguments + 1, result);
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Keeps a test as the latest of the frame whose own start at `first`.
    #[inline(always)]
    pub fn keep_test(&mut self, first: usize, statement: usize, holds: bool) {
        let has_any = self.tests.len() > first;
        match self.tests.last_mut() {
            Some(latest) if has_any && latest.statement == statement => latest.holds = holds,
            _ => self.keep_other_test(first, Tested { statement, holds }),
        }
    }

    #[inline(never)]
    fn keep_other_test(&mut self, first: usize, test: Tested) {
        self.heap.work += (self.tests.len() - first) as u64 / 2;
        if let Some(earlier) = self.tests[first..].iter().position(|known| known.statement == test.statement)
        {
            self.tests.remove(first + earlier);
        }
        self.tests.push(test);
    }
}
