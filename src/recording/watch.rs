//! Writes the log of a run that is at hand, so that a program on the tutor's own machine is judged as a recorded one is.

use rustc_hash::FxHashMap;

use super::MAX_EVENTS;
use super::log::{Bindings, Contents, End, Entry, Function, How, Logged, LoggedTest, Opening, Start};
use crate::run::{
    CallKind, Counter, Data, DataKind, Event, Fault, Frame, Limit, Moment, Run, Stop, Value, Variable,
};

/// The log is cut when its values have had this many parts in all.
const MAX_PARTS: usize = 3_000_000;
const PARTS_OF_A_STEP: usize = 4;

/// What a run does not tell of itself.
pub struct Circumstances {
    pub source: String,
    pub takes_arguments: bool,
    /// The lines that it read, and the line of code that first asks for one.
    pub input: Vec<String>,
    pub input_line: usize,
    pub opening: Option<Opening>,
    /// Whether its error, if it ends with one, is one that no input would mend.
    pub is_invalid: bool,
}

#[derive(Default)]
struct LogWriter {
    entries: Vec<Entry>,
    /// For each of the run's functions, its id in the log and the entry that describes it.
    functions: FxHashMap<usize, (usize, usize)>,
    /// What was last written of each piece of data.
    written: FxHashMap<usize, Contents>,
    /// The line that each frame was last said to be at, from the top level up.
    lines: Vec<usize>,
    parts: usize,
}

/// The entries, and why the run was stopped, if it was.
pub fn watch(run: &mut dyn Run, given: Circumstances) -> (Vec<Entry>, Option<Stop>) {
    let mut writer = LogWriter { lines: vec![0], ..LogWriter::default() };
    let start = Start {
        source: given.source,
        takes_arguments: given.takes_arguments,
        quote: Some('\''),
        ..Start::default()
    };
    writer.entries.push(Entry::Start(start));
    writer.reach(0, given.input_line);
    writer.entries.extend(given.input.into_iter().map(|line| Entry::Input { text: Some(line) }));
    writer.entries.extend(given.opening.clone().map(Entry::Opening));

    run.restart();
    // Of a run that never ends, the changes could be millions, and its events tell enough.
    let is_endless = matches!(run.end().fault(), Some(Fault::Stopped(Stop::Limit(_)))) && !run.is_brief();
    while if is_endless { run.step() } else { run.step_to_change() } {
        writer.parts += PARTS_OF_A_STEP;
        writer.take(run.moment());
        if run.moment().counts().events() > MAX_EVENTS as u128 || writer.parts > MAX_PARTS {
            writer.entries.push(Entry::Cut);
            break;
        }
    }
    // A list that a given call returns may be its moves.
    if let (Some(_), Event::Return(Value::Data(list))) = (&given.opening, run.end().event())
        && list.kind == DataKind::List
    {
        if !list.is_whole {
            return (writer.entries, Some(Stop::LongResult { items: list.length }));
        }
        writer.entries.extend(list.items.iter().map(|item| Entry::Print { text: format!("{item}\n") }));
    }

    let line = if given.opening.is_some() && run.end().depth() == 0 { 0 } else { run.end().top().line };
    let (how, message) = match run.end().fault() {
        None => (How::Finished, String::new()),
        Some(Fault::Runaway | Fault::Stopped(Stop::Limit(Limit::Frames))) => (How::StackFull, String::new()),
        Some(Fault::Stopped(Stop::NoInput)) => (How::NoInput, String::new()),
        Some(Fault::Error(said)) => (if given.is_invalid { How::Invalid } else { How::Error }, said),
        Some(Fault::Stopped(stop)) => return (writer.entries, Some(stop)),
        Some(_) => return (writer.entries, Some(Stop::Lost)),
    };
    writer.entries.push(Entry::End(Box::new(End { how, message, line, ..End::default() })));
    (writer.entries, None)
}

/// All that a run prints, unless that is more than so many lines.
pub fn output(run: &mut dyn Run, most_prints: u128) -> Option<String> {
    let prints = run.end().counts()[Counter::Prints];
    let mut text = String::new();
    run.restart();
    for number in 1..=Some(prints).filter(|&prints| prints <= most_prints)? {
        run.seek(crate::run::Mark { counter: Counter::Prints, number });
        if let Event::Print(printed) = run.moment().event() {
            text += &printed.text;
            text += if printed.ends_line { "\n" } else { "" };
        }
    }
    Some(text)
}

impl LogWriter {
    fn take(&mut self, moment: &dyn Moment) {
        let (depth, event) = (moment.actor_depth(), moment.event());
        let frame = moment.frame(depth);
        self.parts += 1 + frame.variables().iter().map(|variable| variable.value.parts()).sum::<usize>();
        if event == Event::Call {
            self.reach(depth - 1, moment.frame(depth - 1).line);
        } else {
            self.reach(depth, frame.line);
        }
        let entry = match event {
            Event::Call => {
                self.lines.push(0);
                let (function, arguments) = (self.function(&frame), self.bindings(&frame.arguments));
                Entry::Call { function, arguments, alone: frame.kind == CallKind::Lone, thread: false }
            }
            Event::Test(holds) => {
                let Some(test) = frame.tests.last() else { return };
                self.note_choice(&frame, test.line);
                let (condition, names) = (test.condition.clone(), test.names.clone());
                Entry::Test(Box::new(LoggedTest { line: test.line, condition, holds, names, against: None }))
            }
            Event::Print(printed) => {
                Entry::Print { text: printed.text + if printed.ends_line { "\n" } else { "" } }
            }
            Event::Change(change) => {
                let is_global =
                    depth == 0 || change.variables.iter().any(|held| frame.variable(&held.name).is_none());
                Entry::Set {
                    variables: self.bindings(&change.variables),
                    global: is_global,
                    call: None,
                    gone: Vec::new(),
                }
            }
            Event::Return(result) => {
                let value = self.value(&result);
                self.entries.push(Entry::Return { value, working: frame.working });
                self.lines.pop();
                // A line with no event of its own would otherwise be missing from what the caller goes on to.
                let next_line = moment.top().outlook.and_then(|outlook| outlook.next_line);
                if let Some(line) = next_line.filter(|_| frame.kind == CallKind::Lone && depth > 1) {
                    self.reach(depth - 1, line);
                }
                return;
            }
            _ => return,
        };
        self.entries.push(entry);
    }

    fn reach(&mut self, depth: usize, line: usize) {
        if let Some(known) = self.lines.get_mut(depth).filter(|known| **known != line) {
            *known = line;
            self.entries.push(Entry::Line { line });
        }
    }

    fn function(&mut self, frame: &Frame) -> usize {
        if let Some(&(id, _)) = self.functions.get(&frame.function) {
            return id;
        }
        let id = self.functions.len();
        self.functions.insert(frame.function, (id, self.entries.len()));
        self.entries.push(Entry::Function(Function {
            id,
            name: frame.name.clone(),
            line: frame.defined_at,
            receiver: frame.arguments.first().is_some_and(|first| first.is_implied),
            constructor: frame.kind == CallKind::Constructor,
            ..Function::default()
        }));
        id
    }

    fn note_choice(&mut self, frame: &Frame, line: usize) {
        if frame.tests.len() > 1 || frame.name.is_empty() {
            return;
        }
        if let Some(&(_, entry)) = self.functions.get(&frame.function)
            && let Entry::Function(function) = &mut self.entries[entry]
        {
            function.first_choice.get_or_insert(line);
        }
    }

    fn bindings(&mut self, variables: &[Variable]) -> Bindings {
        variables.iter().map(|variable| (variable.name.clone(), self.value(&variable.value))).collect()
    }

    fn value(&mut self, value: &Value) -> Logged {
        self.parts += 1;
        match value {
            Value::None => Logged::Nothing { nothing: value.to_string().into() },
            Value::Bool(truth) => Logged::Truth { truth: *truth, shown: None },
            Value::Spelt(spelt) => Logged::Other { shown: spelt.text.clone() },
            Value::Int(number) if let Ok(number) = i64::try_from(*number) => Logged::Number(number),
            Value::Str(text) => Logged::Text(text.clone()),
            Value::Int(_) | Value::Other(_) => Logged::Other { shown: value.to_string().into() },
            Value::Data(data) => {
                self.data(data);
                Logged::Data { data: data.identity }
            }
        }
    }

    fn data(&mut self, data: &Data) {
        // Data inside itself has no items there.
        if data.items.is_empty() && !data.is_whole && self.written.contains_key(&data.identity) {
            return;
        }
        let contents = Contents {
            id: data.identity,
            kind: data.kind,
            open: data.class().into(),
            close: data.close.clone(),
            items: data.items.iter().map(|item| self.value(item)).collect(),
            keys: data.keys.iter().map(|key| self.value(key)).collect(),
            length: Some(data.length),
            followed: None,
        };
        if self.written.get(&data.identity) != Some(&contents) {
            self.entries.push(Entry::Data(Box::new(contents.clone())));
            self.written.insert(data.identity, contents);
        }
    }
}
