//! Shortcuts: a quicker form of a function's commonest operations.
//!
//! `if left[i] <= right[j]` takes eight operations. Nearly always its parts are lists and small
//! whole numbers, and then three shortcuts do it, which name their variables and use no stack.
//! A shortcut that meets anything else gives up, and the machine runs the operations instead.

mod expression;

use super::{Function, Global, Op, Role, Slot};
use crate::runtime::{Comparison, Operator};
use expression::Expression;

#[derive(Debug, Default)]
pub struct Shortcuts {
    pub all: Vec<Shortcut>,
    /// For each, the operation to run if it gives up.
    pub origins: Vec<usize>,
    /// For each operation, the shortcut that starts there.
    pub entries: Vec<Option<u32>>,
}

/// Unless it is a `number`, a `global` or a `target`, each field is a slot of the frame.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Shortcut {
    Int {
        to: u32,
        number: i64,
    },
    Copy {
        to: u32,
        from: u32,
    },
    Cell {
        to: u32,
        from: u32,
    },
    Global {
        to: u32,
        global: u32,
    },
    Add {
        to: u32,
        a: u32,
        b: u32,
    },
    Subtract {
        to: u32,
        a: u32,
        b: u32,
    },
    AddInt {
        to: u32,
        a: u32,
        number: i32,
    },
    Operate {
        operator: Operator,
        to: u32,
        a: u32,
        b: u32,
    },
    Compare {
        comparison: Comparison,
        to: u32,
        a: u32,
        b: u32,
    },
    Item {
        to: u32,
        list: u32,
        index: u32,
    },
    Len {
        to: u32,
        list: u32,
    },
    Abs {
        to: u32,
        a: u32,
    },
    /// Pushes the iterator of `for … in range(start, stop)`.
    Range {
        start: u32,
        stop: u32,
    },
    Append {
        list: u32,
        item: u32,
    },
    SetItem {
        list: u32,
        index: u32,
        item: u32,
    },

    Push(u32),
    PushInt(i64),
    PushConstant(u32),
    PushGlobal(u32),
    Store(u32),
    Pop,

    Jump {
        target: u32,
    },
    JumpIf {
        truth: bool,
        a: u32,
        target: u32,
    },
    JumpIfCompared {
        comparison: Comparison,
        a: u32,
        b: u32,
        target: u32,
    },
    JumpIfComparedWithLen {
        comparison: Comparison,
        a: u32,
        list: u32,
        target: u32,
    },
    PopAndJumpIf {
        truth: bool,
        target: u32,
    },
    Tested {
        holds: bool,
        statement: u32,
    },
    /// It goes on at the shortcut `body`.
    Next {
        to: u32,
        body: u32,
    },
    NextPair {
        first: u32,
        second: u32,
    },
    GiveUp,
}

/// Works out a function's shortcuts, and gives it the few slots that they work in.
pub fn add_to(function: &mut Function, globals: &[Global]) {
    let ops = &function.ops;
    let mut is_target = vec![false; ops.len()];
    for op in ops {
        if let Op::Jump(target) | Op::JumpIfFalse(target) | Op::JumpIfTrue(target) | Op::Next(target) = op {
            is_target[*target] = true;
        }
    }
    let mut made = Shortcuts { entries: vec![None; ops.len()], ..Shortcuts::default() };
    let (mut at, mut scratch) = (0, 0);
    while at < ops.len() {
        made.entries[at] = Some(made.all.len() as u32);
        let mut expression = Expression::new(function, globals);
        let straight = 1 + is_target[at + 1..]
            .iter()
            .take(expression::LONGEST)
            .take_while(|is_target| !**is_target)
            .count();
        let covered = expression.read(&ops[at..at + straight]).unwrap_or_else(|| {
            let (shortcut, covered) = single(function, at, &ops[at..at + straight]);
            expression.shortcuts = vec![shortcut];
            covered
        });
        scratch = scratch.max(expression.scratch);
        made.all.extend(expression.shortcuts);
        made.origins.resize(made.all.len(), at);
        at += covered;
    }
    made.link(ops);
    function.shortcuts = made;
    function.scratch = scratch;
    function.slots.extend((0..scratch).map(|_| Slot { name: "".into(), role: Role::Hidden, is_cell: false }));
}

/// The shortcut for the first of `ops`, and how many of them it covers.
fn single(function: &Function, at: usize, ops: &[Op]) -> (Shortcut, usize) {
    let shortcut = match *ops {
        [Op::Next(_), Op::Store(to), ..] => {
            return (Shortcut::Next { to: to as u32, body: at as u32 + 2 }, 2);
        }
        [Op::Next(_), Op::Data(super::DataOp::Unpack(2)), Op::Store(first), Op::Store(second), ..] => {
            return (Shortcut::NextPair { first: first as u32, second: second as u32 }, 4);
        }
        [Op::Load(slot), ..] => Shortcut::Push(slot as u32),
        [Op::Int(number), ..] => Shortcut::PushInt(number),
        [Op::Constant(index), ..] => Shortcut::PushConstant(index as u32),
        [Op::LoadGlobal(global), ..] => Shortcut::PushGlobal(global as u32),
        [Op::Store(slot), ..] => Shortcut::Store(slot as u32),
        [Op::Pop, ..] => Shortcut::Pop,
        [Op::Jump(target), ..] => Shortcut::Jump { target: target as u32 },
        [Op::JumpIfFalse(target), ..] => Shortcut::PopAndJumpIf { truth: false, target: target as u32 },
        [Op::JumpIfTrue(target), ..] => Shortcut::PopAndJumpIf { truth: true, target: target as u32 },
        [Op::Tested(holds), ..] => {
            Shortcut::Tested { holds, statement: function.origins[at].statement as u32 }
        }
        _ => Shortcut::GiveUp,
    };
    (shortcut, 1)
}

impl Shortcuts {
    /// Makes each jump lead to a shortcut, in place of an operation.
    fn link(&mut self, ops: &[Op]) {
        for shortcut in &mut self.all {
            // The end of a branch may be the end of a loop too.
            if let Shortcut::Jump { target } = shortcut
                && let Op::Jump(further) = ops[*target as usize]
            {
                *target = further as u32;
            }
            if let Shortcut::Jump { target }
            | Shortcut::JumpIf { target, .. }
            | Shortcut::JumpIfCompared { target, .. }
            | Shortcut::JumpIfComparedWithLen { target, .. }
            | Shortcut::Next { body: target, .. }
            | Shortcut::PopAndJumpIf { target, .. } = shortcut
            {
                *target = self.entries[*target as usize].expect("no shortcut covers the target of a jump");
            }
        }
        // The jump at the end of a loop can take the next item itself.
        for index in 0..self.all.len() {
            if let Shortcut::Jump { target } = self.all[index]
                && let next @ Shortcut::Next { .. } = self.all[target as usize]
            {
                (self.all[index], self.origins[index]) = (next, self.origins[target as usize]);
            }
        }
        for entry in &mut self.entries {
            entry.take_if(|first| matches!(self.all[*first as usize], Shortcut::GiveUp));
        }
    }
}
