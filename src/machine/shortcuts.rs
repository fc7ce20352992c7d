//! Runs [`Shortcut`]s. The machine would do just the same without this file, only slower.

use super::state::State;
use crate::program::{Function, Shortcut};
use crate::runtime::{Object, Value};

/// How far a run of shortcuts has got.
struct Progress {
    at: usize,
    /// It is looked at only where a loop goes round.
    work_left: i64,
    /// How many more tests can go by unwatched.
    quiet_tests: u64,
}

impl State {
    /// Starts at a shortcut, and gives the operation that must be run next.
    #[inline(never)]
    pub fn take_shortcuts(&mut self, function: &Function, slots: usize, first: usize, work: u64) -> usize {
        let quiet_tests =
            self.first_watched.saturating_sub(self.counts.events() + 1).try_into().unwrap_or(u64::MAX);
        let mut progress = Progress { at: first, work_left: work as i64, quiet_tests };
        self.go_on(function, slots, &mut progress);
        self.counts.add_tests(quiet_tests - progress.quiet_tests);
        self.heap.work += (work as i64 - progress.work_left) as u64;
        function.shortcuts.origins[progress.at]
    }

    /// It ends only by giving up.
    #[inline(always)]
    fn go_on(&mut self, function: &Function, slots: usize, progress: &mut Progress) -> Option<()> {
        let (all, first_test) = (&function.shortcuts.all[..], self.top().tests);
        let place = |slot: u32| slots + slot as usize;
        loop {
            let mut next = progress.at + 1;
            match *all.get(progress.at)? {
                Shortcut::Int { to, number } => self.put(place(to), Value::Int(number))?,
                Shortcut::Copy { to, from } => self.put(place(to), set(self.get(place(from))?)?)?,
                Shortcut::Cell { to, from } => match *self.heap.object(self.get(place(from))?) {
                    Object::Cell(value) => self.put(place(to), set(value)?)?,
                    _ => return None,
                },
                Shortcut::Global { to, global } => {
                    let value = self.global(global)?;
                    self.put(place(to), value)?;
                }
                Shortcut::Add { to, a, b } => {
                    self.put_int(place(to), self.int(place(a))?.checked_add(self.int(place(b))?)?)?
                }
                Shortcut::Subtract { to, a, b } => {
                    self.put_int(place(to), self.int(place(a))?.checked_sub(self.int(place(b))?)?)?
                }
                Shortcut::AddInt { to, a, number } => {
                    self.put_int(place(to), self.int(place(a))?.checked_add(number.into())?)?
                }
                Shortcut::Operate { operator, to, a, b } => {
                    self.put_int(place(to), operator.on_small(self.int(place(a))?, self.int(place(b))?)?)?
                }
                Shortcut::Compare { comparison, to, a, b } => {
                    self.put(place(to), comparison.holds_of(self.int(place(a))?, self.int(place(b))?).into())?
                }
                Shortcut::Item { to, list, index } => self
                    .put(place(to), self.heap.small_item(self.get(place(list))?, self.int(place(index))?)?)?,
                Shortcut::Len { to, list } => self.put_int(place(to), self.length(place(list))?)?,
                Shortcut::Abs { to, a } => self.put_int(place(to), self.int(place(a))?.checked_abs()?)?,
                Shortcut::Append { list, item } => {
                    match (self.get(place(list))?, set(self.get(place(item))?)?) {
                        (Value::Ref(list), item) if matches!(self.heap[list], Object::List(_)) => {
                            self.heap.append(list, item)
                        }
                        _ => return None,
                    }
                }
                Shortcut::SetItem { list, index, item } => self.heap.set_small_item(
                    self.get(place(list))?,
                    self.int(place(index))?,
                    set(self.get(place(item))?)?,
                )?,

                Shortcut::Push(slot) => self.push(set(self.get(place(slot))?)?),
                Shortcut::PushInt(number) => self.push(Value::Int(number)),
                Shortcut::PushConstant(index) => self.push(*function.constants.get(index as usize)?),
                Shortcut::PushGlobal(global) => {
                    let value = self.global(global)?;
                    self.push(value);
                }
                Shortcut::Range { start, stop } => {
                    let iterator = self.heap.counting(self.int(place(start))?, self.int(place(stop))?);
                    self.push(iterator);
                }
                Shortcut::Store(slot) => {
                    let value = self.values.pop()?;
                    self.put(place(slot), value)?;
                }
                Shortcut::Pop => self.discard(1),

                Shortcut::Jump { target } => {
                    progress.has_work_left()?;
                    next = target as usize;
                }
                Shortcut::JumpIf { truth, a, target } => {
                    if self.heap.plain_truth(self.get(place(a))?)? == truth {
                        next = target as usize;
                    }
                }
                Shortcut::JumpIfCompared { comparison, a, b, target } => {
                    if comparison.holds_of(self.int(place(a))?, self.int(place(b))?) {
                        next = target as usize;
                    }
                }
                Shortcut::JumpIfComparedWithLen { comparison, a, list, target } => {
                    if comparison.holds_of(self.int(place(a))?, self.length(place(list))?) {
                        next = target as usize;
                    }
                }
                Shortcut::PopAndJumpIf { truth, target } => {
                    if self.heap.plain_truth(*self.values.last()?)? == truth {
                        next = target as usize;
                    }
                    self.discard(1);
                }
                Shortcut::Tested { holds, statement } => {
                    progress.quiet_tests = progress.quiet_tests.checked_sub(1)?;
                    self.keep_test(first_test, statement as usize, holds);
                }
                Shortcut::Next { to, body } => {
                    progress.has_work_left()?;
                    let item = self.heap.next_if_simple(*self.values.last()?)?;
                    self.put(place(to), item)?;
                    next = body as usize;
                }
                Shortcut::NextPair { first, second } => {
                    progress.has_work_left()?;
                    let (count, item) = self.heap.next_if_numbered(*self.values.last()?)?;
                    self.put(place(first), count)?;
                    self.put(place(second), item)?;
                }
                Shortcut::GiveUp => return None,
            }
            progress.at = next;
            progress.work_left -= 1;
        }
    }

    #[inline(always)]
    fn get(&self, place: usize) -> Option<Value> {
        self.values.get(place).copied()
    }

    #[inline(always)]
    fn int(&self, place: usize) -> Option<i64> {
        match self.values.get(place) {
            Some(&Value::Int(number)) => Some(number),
            _ => None,
        }
    }

    #[inline(always)]
    fn length(&self, place: usize) -> Option<i64> {
        Some(self.heap.as_slice(self.get(place)?)?.len() as i64)
    }

    #[inline(always)]
    fn put(&mut self, place: usize, value: Value) -> Option<()> {
        *self.values.get_mut(place)? = value;
        Some(())
    }

    #[inline(always)]
    fn put_int(&mut self, place: usize, number: i64) -> Option<()> {
        self.put(place, Value::Int(number))
    }

    #[inline(always)]
    fn global(&mut self, index: u32) -> Option<Value> {
        let value = set(*self.globals.get(index as usize)?)?;
        self.heap.impurities += u64::from(!self.heap.is_constant(value));
        Some(value)
    }
}

impl Progress {
    #[inline(always)]
    fn has_work_left(&self) -> Option<()> {
        if self.work_left > 0 { Some(()) } else { None }
    }
}

#[inline(always)]
fn set(value: Value) -> Option<Value> {
    if matches!(value, Value::Unset) { None } else { Some(value) }
}
