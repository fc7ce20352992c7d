//! A log, checked and indexed: which call each entry belongs to, and what each call went on to do.

use std::ops::Range;

use super::heap::Heap;
use super::log::{Bindings, End, Entry, Function, How, Logged, Opening, Start};
use crate::check::Unrecorded;
use crate::run::{SourceLine, Stop, Value};

#[derive(Default)]
pub struct History {
    pub start: Start,
    pub functions: Vec<Function>,
    pub entries: Vec<Entry>,
    /// Where each entry happened.
    pub places: Vec<Place>,
    /// In the order of calling.
    pub calls: Vec<Call>,
    pub heap: Heap,
    /// For each function, whether it was ever called while it was already running.
    pub recursive: Vec<bool>,
    pub opening: Option<Opening>,
    /// Whether the program went on past the last entry.
    pub is_cut: bool,
    gave_up: Option<Unrecorded>,
    pub end: Option<End>,
    /// Why the program was killed, if it was.
    pub stopped: Option<Stop>,
}

#[derive(Clone, Copy, Default)]
pub struct Place {
    /// `None` at the top level.
    pub call: Option<usize>,
    pub line: usize,
}

pub struct Call {
    pub function: usize,
    /// From its own entry to the one that ends it, or else to the last.
    pub entries: Range<usize>,
    pub is_over: bool,
    /// False also where an error ended it.
    pub has_returned: bool,
    pub caller: Place,
    /// The calls that it makes.
    pub inner: Vec<usize>,
}

impl History {
    /// Keeps the entries up to the first that makes no sense, since the program can write to its own log.
    pub fn new(entries: Vec<Entry>, stopped: Option<Stop>) -> Self {
        let mut builder = Builder { history: Self { stopped, ..Self::default() }, ..Builder::default() };
        for entry in entries {
            if builder.history.end.is_some() || builder.take(entry).is_none() {
                break;
            }
        }
        let mut history = builder.history;
        for call in history.calls.iter_mut().filter(|call| !call.is_over) {
            call.entries.end = history.entries.len();
        }
        history
    }

    /// Why the log is no account of a program that did run.
    pub fn unrecorded(&self) -> Option<Unrecorded> {
        let was_started = self.end.as_ref().is_none_or(|end| !matches!(end.how, How::Invalid | How::Lacking));
        let is_all_elsewhere = self.start.has_other_files && self.calls.is_empty() && was_started;
        self.gave_up.or(is_all_elsewhere.then_some(Unrecorded::OtherFiles))
    }

    /// What the language called it, if a full stack ended the program.
    pub fn full_stack_error(&self) -> Option<&str> {
        self.end.as_ref().filter(|end| end.how == How::StackFull).map(|end| end.error.as_str())
    }

    /// Whether the log shows that no function calls itself.
    pub fn has_no_recursion(&self) -> bool {
        !self.is_cut && !self.start.has_other_files && !self.recursive.contains(&true)
    }

    /// What a call hands back. The language's way to say "no value" is [`Value::None`].
    pub fn result(&self, logged: &Logged, entry: usize) -> Value {
        match logged {
            Logged::Nothing { nothing } if self.start.nothing.as_ref() == Some(nothing) => Value::None,
            _ => self.value(logged, entry),
        }
    }

    pub fn arguments(&self, call: usize) -> &[(crate::run::Name, Logged)] {
        match &self.entries[self.calls[call].entries.start] {
            Entry::Call { arguments, .. } => arguments,
            _ => &[],
        }
    }

    /// The value as it was at an entry.
    pub fn value(&self, logged: &Logged, entry: usize) -> Value {
        self.heap.value(logged, entry, self.start.quote.unwrap_or('"'))
    }

    pub fn listing(&self) -> Vec<SourceLine> {
        let lines = (1..).zip(self.start.source.lines());
        lines.map(|(number, text)| SourceLine::tidied(number, text)).collect()
    }

    /// A line of the source, counting from 1. Empty if there is none.
    pub fn source_line(&self, number: usize) -> &str {
        number.checked_sub(1).and_then(|index| self.start.source.lines().nth(index)).unwrap_or_default()
    }

    /// The lines of input that the program read, each with its entry.
    pub fn inputs(&self) -> impl Iterator<Item = (usize, &str)> {
        self.entries.iter().enumerate().filter_map(|(index, entry)| match entry {
            Entry::Input { text } => Some((index, text.as_deref()?)),
            _ => None,
        })
    }

    /// The variables that an entry gives values to.
    pub fn bindings(&self, entry: usize) -> Option<&Bindings> {
        match &self.entries[entry] {
            Entry::Set { variables: bindings, .. } | Entry::Call { arguments: bindings, .. } => {
                Some(bindings)
            }
            _ => None,
        }
    }

    /// An assignment, or new contents for data that is known already.
    pub fn is_a_change(&self, entry: usize) -> bool {
        match &self.entries[entry] {
            Entry::Set { variables, .. } => !variables.is_empty(),
            Entry::Data(contents) => contents.is_known() && self.heap.versions[&contents.id][0].entry < entry,
            _ => false,
        }
    }

    /// The first change among these entries, with those that its line made at the same time.
    pub fn next_change(&self, entries: Range<usize>) -> Option<Range<usize>> {
        let start = entries.clone().find(|&entry| self.is_a_change(entry))?;
        let goes_with_it = |&entry: &usize| matches!(self.entries[entry], Entry::Set { .. } | Entry::Data(_));
        Some(start..start + (start..entries.end).take_while(goes_with_it).count())
    }

    pub fn is_base_case(&self, call: usize) -> bool {
        let is_recursive = |call: usize| self.recursive[self.calls[call].function];
        let asks_a_cache = |entry: usize| matches!(self.entries[entry], Entry::Cached { .. });
        let Call { entries, is_over, inner, .. } = &self.calls[call];
        *is_over
            && is_recursive(call)
            && !inner.iter().any(|&inner| is_recursive(inner))
            && !entries.clone().any(asks_a_cache)
    }
}

#[derive(Default)]
struct Builder {
    history: History,
    stack: Vec<usize>,
    /// The line that the top level is at, and then the line of each call.
    top_line: usize,
    lines: Vec<usize>,
    is_paused: Vec<bool>,
    /// How many frames each function has on the stack.
    open: Vec<usize>,
}

impl Builder {
    fn place(&self) -> Place {
        let call = self.stack.last().copied();
        Place { call, line: call.map_or(self.top_line, |call| self.lines[call]) }
    }

    /// `None` for an entry that cannot follow those before it.
    fn take(&mut self, entry: Entry) -> Option<()> {
        let (index, mut place) = (self.history.entries.len(), self.place());
        let history = &mut self.history;
        match &entry {
            Entry::Start(start) if index == 0 => history.start = start.clone(),
            Entry::Function(function) if function.id == history.functions.len() => {
                history.functions.push(function.clone());
                history.recursive.push(false);
                self.open.push(0);
            }
            Entry::Start(_) | Entry::Function(_) => return None,
            Entry::Line { line } => {
                place.line = *line;
                *place.call.map_or(&mut self.top_line, |call| &mut self.lines[call]) = *line;
            }
            Entry::Data(contents) => history.heap.add(index, contents),
            Entry::Call { function, .. } => self.call(*function, index, place)?,
            Entry::Cached { function, .. } => history.functions.get(*function).map(|_| ())?,
            Entry::Resume { call } if self.is_paused.get(*call) == Some(&true) => self.push(*call),
            Entry::Resume { .. } => return None,
            Entry::Return { .. } | Entry::Raise { .. } => {
                let call = self.pop()?;
                self.history.calls[call].entries.end = index + 1;
                self.history.calls[call].is_over = true;
                self.history.calls[call].has_returned = matches!(entry, Entry::Return { .. });
            }
            Entry::Yield { .. } | Entry::Pause => {
                let call = self.pop()?;
                self.is_paused[call] = true;
            }
            Entry::Opening(opening) => history.opening = Some(opening.clone()),
            Entry::Unrecorded { why } => history.gave_up = Some(*why),
            Entry::Cut => history.is_cut = true,
            Entry::End(end) => history.end = Some(End::clone(end)),
            Entry::Set { .. } | Entry::Test(_) | Entry::Print { .. } | Entry::Input { .. } => {}
        }
        self.history.entries.push(entry);
        self.history.places.push(place);
        Some(())
    }

    fn call(&mut self, function: usize, entry: usize, caller: Place) -> Option<()> {
        let (call, history) = (self.history.calls.len(), &mut self.history);
        self.lines.push(history.functions.get(function)?.line);
        self.is_paused.push(false);
        history.recursive[function] |= self.open[function] > 0;
        history.calls.push(Call {
            function,
            entries: entry..entry,
            is_over: false,
            has_returned: false,
            caller,
            inner: Vec::new(),
        });
        if let Some(caller) = caller.call {
            history.calls[caller].inner.push(call);
        }
        self.push(call);
        Some(())
    }

    fn push(&mut self, call: usize) {
        self.is_paused[call] = false;
        self.open[self.history.calls[call].function] += 1;
        self.stack.push(call);
    }

    fn pop(&mut self) -> Option<usize> {
        let call = self.stack.pop()?;
        self.open[self.history.calls[call].function] -= 1;
        Some(call)
    }
}
