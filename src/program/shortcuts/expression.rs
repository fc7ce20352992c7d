//! Turns the operations of one simple expression into shortcuts, by playing them on a stack of places.
//!
//! Only the last of them may change anything that matters, since any of them may give up.

use super::Shortcut;
use crate::program::{DataOp, Function, Global, Op};
use crate::runtime::{Comparison, Operator, Sign, Value};

pub const LONGEST: usize = 24;
const DEEPEST: usize = 5;

/// Where an operand would be.
#[derive(Clone, Copy)]
enum Operand {
    Slot(u32),
    Int(i64),
    Global(u32),
    /// The method `append`, with its list above it.
    Append,
}

pub struct Expression<'a> {
    function: &'a Function,
    globals: &'a [Global],
    stack: Vec<Operand>,
    pub shortcuts: Vec<Shortcut>,
    /// How many slots it needs, after the function's own, for the parts that it has worked out.
    pub scratch: usize,
}

impl<'a> Expression<'a> {
    pub fn new(function: &'a Function, globals: &'a [Global]) -> Self {
        Self { function, globals, stack: Vec::new(), shortcuts: Vec::new(), scratch: 0 }
    }

    /// Gives how many of the operations it has covered. `None` if they start no such expression.
    pub fn read(&mut self, ops: &[Op]) -> Option<usize> {
        let mut whole = None;
        for (index, &op) in ops.iter().enumerate() {
            if let Some(covered) = self.finish(&ops[index..]) {
                return Some(index + covered);
            } else if self.stack.len() >= DEEPEST || self.play(op).is_none() {
                break;
            } else if let ([Operand::Slot(slot)], 1..) = (&self.stack[..], self.shortcuts.len()) {
                whole = Some((index + 1, *slot, self.shortcuts.len()));
            }
        }
        let Some((covered, slot, length)) = whole else {
            self.scratch = 0;
            return None;
        };
        self.shortcuts.truncate(length);
        self.shortcuts.push(Shortcut::Push(slot));
        Some(covered)
    }

    /// Covers the operations that use up the whole stack, if these are they.
    fn finish(&mut self, ops: &[Op]) -> Option<usize> {
        let (last, covered) = match (ops, &self.stack[..]) {
            (&[Op::Store(to), ..], [_]) => (self.store(to as u32)?, 1),
            (&[Op::JumpIfFalse(target), ..], [_]) => (self.jump_if(false, target as u32)?, 1),
            (&[Op::JumpIfTrue(target), ..], [_]) => (self.jump_if(true, target as u32)?, 1),
            ([Op::CallMethod(1), Op::Pop, ..], [Operand::Append, _, _]) => {
                (Shortcut::Append { item: self.take()?, list: self.take()? }, 2)
            }
            ([Op::Data(DataOp::SetItem), ..], [_, _, _]) => {
                (Shortcut::SetItem { index: self.take()?, list: self.take()?, item: self.take()? }, 1)
            }
            (
                &[Op::Call(count @ (1 | 2)), Op::Data(DataOp::Iterator), ..],
                &[Operand::Global(global), ref given @ ..],
            ) if given.len() == count && self.is_builtin(global, "range") => {
                let stop = self.take()?;
                if count == 1 {
                    self.stack[0] = Operand::Int(0);
                }
                (Shortcut::Range { start: self.take()?, stop }, 2)
            }
            _ => return None,
        };
        self.shortcuts.push(last);
        Some(covered)
    }

    fn store(&mut self, slot: u32) -> Option<Shortcut> {
        let from = self.take()?;
        let mut last = self.shortcuts.pop();
        match &mut last {
            Some(
                Shortcut::Int { to, .. }
                | Shortcut::Add { to, .. }
                | Shortcut::Subtract { to, .. }
                | Shortcut::AddInt { to, .. }
                | Shortcut::Operate { to, .. }
                | Shortcut::Item { to, .. }
                | Shortcut::Len { to, .. },
            ) if *to == from => {
                *to = slot;
                last
            }
            _ => {
                self.shortcuts.extend(last);
                Some(Shortcut::Copy { to: slot, from })
            }
        }
    }

    fn jump_if(&mut self, truth: bool, target: u32) -> Option<Shortcut> {
        let condition = self.take()?;
        match self.shortcuts.last() {
            Some(&Shortcut::Compare { comparison, to, a, b }) if to == condition => {
                self.shortcuts.pop();
                let comparison = if truth { comparison } else { comparison.opposite_for_numbers() };
                match self.shortcuts.last() {
                    Some(&Shortcut::Len { to, list }) if to == b && to != a => {
                        self.shortcuts.pop();
                        Some(Shortcut::JumpIfComparedWithLen { comparison, a, list, target })
                    }
                    _ => Some(Shortcut::JumpIfCompared { comparison, a, b, target }),
                }
            }
            _ => Some(Shortcut::JumpIf { truth, a: condition, target }),
        }
    }

    fn play(&mut self, op: Op) -> Option<()> {
        let operand = match op {
            Op::Int(number) => Operand::Int(number),
            Op::Load(slot) => Operand::Slot(slot as u32),
            Op::LoadGlobal(global) => Operand::Global(global as u32),
            Op::Method(name)
                if &*self.function.attributes[name].name == "append" && self.stack.len() == 1 =>
            {
                let list = self.take()?;
                self.stack.push(Operand::Append);
                // Whatever is worked out next lies two places up, so it leaves the list's slot alone.
                Operand::Slot(list)
            }
            Op::Remember(to) => {
                let from = self.take()?;
                self.shortcuts.push(Shortcut::Copy { to: to as u32, from });
                Operand::Slot(to as u32)
            }
            _ => {
                let shortcut = self.work_out(op)?;
                self.shortcuts.push(shortcut);
                Operand::Slot(self.free_slot())
            }
        };
        self.stack.push(operand);
        Some(())
    }

    fn work_out(&mut self, op: Op) -> Option<Shortcut> {
        Some(match (op, &self.stack[..]) {
            (Op::LoadCell(from), _) => Shortcut::Cell { to: self.free_slot(), from: from as u32 },
            (Op::Operate(operator) | Op::OperateInPlace(operator), _) => self.operate(operator)?,
            (Op::Data(DataOp::Sign(Sign::Minus)), [.., _]) if self.stack.len() + 1 < DEEPEST => {
                self.stack.push(Operand::Int(-1));
                self.operate(Operator::Multiply)?
            }
            (Op::Compare(Comparison::In | Comparison::NotIn), _) => return None,
            (Op::Compare(comparison), _) => {
                Shortcut::Compare { comparison, b: self.take()?, a: self.take()?, to: self.free_slot() }
            }
            (Op::Item, _) => Shortcut::Item { index: self.take()?, list: self.take()?, to: self.free_slot() },
            (Op::Call(1), &[.., Operand::Global(global), _]) => {
                let argument = self.take()?;
                self.stack.pop();
                let to = self.free_slot();
                if self.is_builtin(global, "len") {
                    Shortcut::Len { to, list: argument }
                } else if self.is_builtin(global, "abs") {
                    Shortcut::Abs { to, a: argument }
                } else {
                    return None;
                }
            }
            _ => return None,
        })
    }

    fn is_builtin(&self, global: u32, name: &str) -> bool {
        let global = &self.globals[global as usize];
        !global.may_be_assigned && matches!(global.initial, Value::Native(native) if native.name == name)
    }

    fn operate(&mut self, operator: Operator) -> Option<Shortcut> {
        let step = match (operator, *self.stack.last()?) {
            (Operator::Divide, _) => return None,
            (Operator::Add, Operand::Int(number)) => i32::try_from(number).ok(),
            (Operator::Subtract, Operand::Int(number)) => {
                i32::try_from(number).ok().and_then(i32::checked_neg)
            }
            _ => None,
        };
        if let Some(number) = step {
            self.stack.pop();
            return Some(Shortcut::AddInt { number, a: self.take()?, to: self.free_slot() });
        }
        let (b, a, to) = (self.take()?, self.take()?, self.free_slot());
        Some(match operator {
            Operator::Add => Shortcut::Add { to, a, b },
            Operator::Subtract => Shortcut::Subtract { to, a, b },
            _ => Shortcut::Operate { operator, to, a, b },
        })
    }

    /// Pops an operand, and gives the slot that it is in, or has now been put in.
    fn take(&mut self) -> Option<u32> {
        let shortcut = match self.stack.pop()? {
            Operand::Slot(slot) => return Some(slot),
            Operand::Int(number) => Shortcut::Int { to: self.free_slot(), number },
            Operand::Global(global) => Shortcut::Global { to: self.free_slot(), global },
            Operand::Append => return None,
        };
        self.shortcuts.push(shortcut);
        Some(self.free_slot())
    }

    /// The slot for the next place on the stack.
    fn free_slot(&mut self) -> u32 {
        self.scratch = self.scratch.max(self.stack.len() + 1);
        (self.function.slots.len() + self.stack.len()) as u32
    }
}
