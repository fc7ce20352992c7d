//! Generator expressions: frames that leave the stack with each item, and come back for the next.

use super::frame::{Purpose, StackFrame};
use super::state::State;
use crate::program::Function;
use crate::runtime::{Generator, Object, Outcome, Progress, Stop, Value};

impl State {
    /// The generator that is the operand at a place.
    fn generator(&mut self, place: usize) -> &mut Generator {
        let Value::Ref(id) = self.values[place] else { unreachable!("a loop's iterator is in the heap") };
        match &mut self.heap[id] {
            Object::Generator(generator) => generator,
            _ => unreachable!("only a generator is resumed"),
        }
    }

    /// A new generator's frame becomes its own result.
    pub fn suspend(&mut self, code: &Function) -> Outcome<()> {
        let StackFrame { function, at, slots, .. } = *self.top();
        let (full_name, values) = (code.full_name.clone(), self.values[slots..].to_vec());
        let generator = Generator { function, full_name, at: at + 1, values, progress: Progress::Waiting };
        let generator = self.heap.add(Object::Generator(Box::new(generator)));
        self.push(generator);
        self.leave()
    }

    /// A loop in `caller` wants an item. It goes to `end` if there are no more.
    pub fn resume(&mut self, caller: &Function, end: usize) -> Outcome<()> {
        let base = self.values.len();
        let Generator { function, at, progress, .. } = *self.generator(base - 1);
        match progress {
            Progress::Running => {
                return Err(Stop::error("ValueError", format_args!("generator already executing")));
            }
            Progress::Finished => {
                self.discard(1);
                self.top_mut().at = end;
            }
            Progress::Waiting => {
                self.push_frame(caller, function, base, Purpose::NextItem)?;
                self.top_mut().at = at;
                let mut values = std::mem::take(&mut self.generator(base - 1).values);
                self.heap.work += values.len() as u64;
                self.values.append(&mut values);
                let generator = self.generator(base - 1);
                (generator.values, generator.progress) = (values, Progress::Running);
            }
        }
        Ok(())
    }

    pub fn give_item(&mut self) -> Outcome<()> {
        let item = self.pop();
        let StackFrame { base, at, .. } = *self.top();
        let mut values = std::mem::take(&mut self.generator(base - 1).values);
        values.extend_from_slice(&self.values[base..]);
        let generator = self.generator(base - 1);
        (generator.values, generator.at, generator.progress) = (values, at + 1, Progress::Waiting);
        self.pop_frame(base);
        self.receive(item);
        Ok(())
    }

    /// The loop beneath asks again, and finds it finished.
    pub fn end_generator(&mut self) -> Outcome<()> {
        let base = self.top().base;
        self.generator(base - 1).progress = Progress::Finished;
        self.pop_frame(base);
        Ok(())
    }
}
