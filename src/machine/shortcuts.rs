//! Runs [`Shortcut`]s. The machine would do just the same without this file, only slower.

use super::frame::Tested;
use super::state::State;
use crate::program::{Function, Shortcut};
use crate::runtime::{Heap, Object, Value};

/// How far a run of shortcuts has got.
struct Progress {
    at: usize,
    /// It is looked at only where a loop goes round.
    work_left: i64,
    /// How many more tests can go by unwatched.
    quiet_tests: u64,
}

/// What the shortcuts that leave the stack alone can reach.
struct Window<'a> {
    /// The frame's variables, and then its operands.
    values: &'a mut [Value],
    globals: &'a [Value],
    heap: &'a mut Heap,
    latest_test: Option<&'a mut Tested>,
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
        loop {
            let mut next = progress.at + 1;
            match *all.get(progress.at)? {
                Shortcut::Push(slot) => self.push(set(*self.values.get(slots + slot as usize)?)?),
                Shortcut::PushInt(number) => self.push(Value::Int(number)),
                Shortcut::PushConstant(index) => self.push(*function.constants.get(index as usize)?),
                Shortcut::PushGlobal(index) => {
                    let value = global(&self.globals, &mut self.heap, index)?;
                    self.push(value);
                }
                Shortcut::Store(slot) => self.values[slots + slot as usize] = self.pop(),
                Shortcut::Pop => self.discard(1),
                Shortcut::PopAndJumpIf { truth, target } => {
                    if self.heap.plain_truth(*self.values.last()?)? == truth {
                        next = target as usize;
                    }
                    self.discard(1);
                }
                Shortcut::Range { start, stop, global } => {
                    is_builtin(&self.globals, global, "range")?;
                    let [Value::Int(start), Value::Int(stop)] =
                        [start, stop].map(|slot| self.values[slots + slot as usize])
                    else {
                        return None;
                    };
                    let iterator = self.heap.counting(start, stop);
                    self.push(iterator);
                }
                Shortcut::Tested { holds, statement } => {
                    progress.quiet_tests = progress.quiet_tests.checked_sub(1)?;
                    self.keep_test(statement as usize, holds);
                }
                Shortcut::GiveUp => return None,
                _ => {
                    let (values, latest_test) =
                        (self.values.get_mut(slots..)?, self.tests.get_mut(first_test..)?.last_mut());
                    Window { values, globals: &self.globals, heap: &mut self.heap, latest_test }
                        .go_on(all, progress)?;
                    continue;
                }
            }
            progress.at = next;
            progress.work_left -= 1;
        }
    }
}

impl Window<'_> {
    /// Stops at the first shortcut that needs more than this window, or else gives up.
    #[inline(always)]
    fn go_on(&mut self, all: &[Shortcut], progress: &mut Progress) -> Option<()> {
        loop {
            progress.work_left -= 1;
            match *all.get(progress.at)? {
                Shortcut::Int { to, number } => self.put(to, Value::Int(number))?,
                Shortcut::Copy { to, from } => self.put(to, set(self.get(from)?)?)?,
                Shortcut::Cell { to, from } => match *self.heap.object(self.get(from)?) {
                    Object::Cell(value) => self.put(to, set(value)?)?,
                    _ => return None,
                },
                Shortcut::Global { to, global: index } => {
                    let value = global(self.globals, self.heap, index)?;
                    self.put(to, value)?;
                }
                Shortcut::Add { to, a, b } => {
                    self.put(to, Value::Int(self.int(a)?.checked_add(self.int(b)?)?))?
                }
                Shortcut::Subtract { to, a, b } => {
                    self.put(to, Value::Int(self.int(a)?.checked_sub(self.int(b)?)?))?
                }
                Shortcut::AddInt { to, a, number } => {
                    self.put(to, Value::Int(self.int(a)?.checked_add(number.into())?))?
                }
                Shortcut::Operate { operator, to, a, b } => {
                    self.put(to, Value::Int(operator.on_small(self.int(a)?, self.int(b)?)?))?
                }
                Shortcut::Compare { comparison, to, a, b } => {
                    self.put(to, comparison.holds_of(self.int(a)?, self.int(b)?).into())?
                }
                Shortcut::Item { to, list, index } => {
                    self.put(to, self.heap.small_item(self.get(list)?, self.int(index)?)?)?
                }
                Shortcut::Len { to, list, global } => {
                    is_builtin(self.globals, global, "len")?;
                    self.put(to, self.heap.as_slice(self.get(list)?)?.len().into())?;
                }
                Shortcut::Abs { to, a, global } => {
                    is_builtin(self.globals, global, "abs")?;
                    self.put(to, Value::Int(self.int(a)?.checked_abs()?))?;
                }
                Shortcut::Append { list, item } => match (self.get(list)?, set(self.get(item)?)?) {
                    (Value::Ref(list), item) if matches!(self.heap[list], Object::List(_)) => {
                        self.heap.append(list, item)
                    }
                    _ => return None,
                },
                Shortcut::SetItem { list, index, item } => {
                    self.heap.set_small_item(self.get(list)?, self.int(index)?, set(self.get(item)?)?)?
                }
                Shortcut::Tested { holds, statement } => match &mut self.latest_test {
                    Some(latest) if latest.statement == statement as usize => {
                        progress.quiet_tests = progress.quiet_tests.checked_sub(1)?;
                        latest.holds = holds;
                    }
                    _ => return Some(()),
                },

                Shortcut::Jump { .. } | Shortcut::Next { .. } | Shortcut::NextPair { .. }
                    if progress.work_left < 0 =>
                {
                    return None;
                }
                Shortcut::Jump { target } => {
                    progress.at = target as usize;
                    continue;
                }
                Shortcut::JumpIf { truth, a, target } => {
                    if self.heap.plain_truth(self.get(a)?)? == truth {
                        progress.at = target as usize;
                        continue;
                    }
                }
                Shortcut::JumpIfCompared { comparison, a, b, target } => {
                    if comparison.holds_of(self.int(a)?, self.int(b)?) {
                        progress.at = target as usize;
                        continue;
                    }
                }
                Shortcut::Next { to } => {
                    let item = self.heap.next_if_simple(*self.values.last()?)?;
                    self.put(to, item)?;
                }
                Shortcut::NextPair { first, second } => {
                    let (count, item) = self.heap.next_if_numbered(*self.values.last()?)?;
                    self.put(first, count)?;
                    self.put(second, item)?;
                }
                _ => return Some(()),
            }
            progress.at += 1;
        }
    }

    #[inline(always)]
    fn get(&self, slot: u32) -> Option<Value> {
        self.values.get(slot as usize).copied()
    }

    #[inline(always)]
    fn int(&self, slot: u32) -> Option<i64> {
        match self.values.get(slot as usize) {
            Some(&Value::Int(number)) => Some(number),
            _ => None,
        }
    }

    #[inline(always)]
    fn put(&mut self, slot: u32, value: Value) -> Option<()> {
        *self.values.get_mut(slot as usize)? = value;
        Some(())
    }
}

#[inline(always)]
fn set(value: Value) -> Option<Value> {
    if matches!(value, Value::Unset) { None } else { Some(value) }
}

#[inline(always)]
fn global(globals: &[Value], heap: &mut Heap, index: u32) -> Option<Value> {
    let value = set(*globals.get(index as usize)?)?;
    heap.impurities += u64::from(!heap.is_constant(value));
    Some(value)
}

#[inline(always)]
fn is_builtin(globals: &[Value], index: u32, name: &str) -> Option<()> {
    match globals.get(index as usize) {
        Some(Value::Native(native)) if native.name == name => Some(()),
        _ => None,
    }
}
