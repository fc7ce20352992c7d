//! The rows of a trace.

use serde::Serialize;

use super::{Span, Style};
use crate::run::{
    Departure, Event, Excerpt, Fault, Frame, Item, Limit, Moment, Run, Stop, Subject, Value, Walk,
};
use crate::words::event;
use crate::words::fault::move_label;
use crate::words::trace as words;

/// One event's place in the tree.
#[derive(Serialize)]
pub struct TraceRow {
    pub level: usize,
    pub shape: Shape,
    pub label: Vec<Span>,
    pub move_number: Option<u128>,
    pub explanation: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Shape {
    /// A call, with its events beneath it.
    Opens,
    Leaf,
    /// The last event of a call.
    Closes,
    /// The same, for a return with no value.
    ClosesEmpty,
}

impl TraceRow {
    /// `None` for an event that has no row, such as a test.
    pub fn of(run: &dyn Run, item: &Item) -> Option<Self> {
        let mut row = Self::unexplained(run, item)?;
        row.explanation = match item {
            Item::Open(depth) => event::call(run.subject(), run.moment(), *depth),
            Item::Fold(call, _) => event::fold(run.subject(), call, run.moment()),
            Item::Event => event::explanation(run),
        };
        Some(row)
    }

    pub fn unexplained(run: &dyn Run, item: &Item) -> Option<Self> {
        let (subject, moment) = (run.subject(), run.moment());
        let (depth, shape, call) = match (item, moment.event()) {
            (Item::Open(depth), _) => (*depth, Shape::Opens, subject.show_call(&moment.call(*depth))),
            (Item::Fold(frame, depth), _) => (*depth, Shape::Leaf, subject.show_call(frame) + " …"),
            (_, Event::Call) => (moment.depth(), Shape::Opens, subject.show_call(&moment.top())),
            (_, Event::Resume) => {
                (moment.depth(), Shape::Opens, words::resumes(&subject.show_call(&moment.top())))
            }
            (_, event) => {
                let (shape, label) = label(subject, &event, moment)?;
                let move_number = matches!(event, Event::Move(_)).then(|| moment.counts().moves());
                return Some(Self {
                    level: moment.actor_depth(),
                    shape,
                    label,
                    move_number,
                    explanation: String::new(),
                });
            }
        };
        let mut label = in_phase(&moment.frame(depth - 1), call);
        if subject.annotations.get().is_some_and(|marks| !marks.repeats.is_empty()) {
            let frame =
                if let Item::Fold(frame, _) = item { Frame::clone(frame) } else { moment.frame(depth) };
            label.extend(subject.repeat(&frame).map(|repeat| Style::Faint.on(words::repeat(repeat))));
        }
        Some(Self { level: depth - 1, shape, label, move_number: None, explanation: String::new() })
    }
}

/// The rows of a short excerpt.
pub fn rows(run: &mut dyn Run, excerpt: Excerpt) -> Vec<TraceRow> {
    let (mut walk, mut rows) = (Walk::new(run, excerpt), Vec::new());
    while let Some(item) = walk.next() {
        rows.extend(TraceRow::of(walk.run(), &item));
    }
    rows
}

/// For an event that happens inside a frame, or ends one.
fn label(subject: &Subject, event: &Event, moment: &dyn Moment) -> Option<(Shape, Vec<Span>)> {
    let names = subject.puzzle.as_ref().map(|puzzle| &puzzle.names);
    let with_value = |word: &str, value: &Value| {
        vec![Style::Faint.on(format!("{word} ")), Style::Strong.on(subject.show(value))]
    };
    Some(match event {
        Event::Cached(cached) => {
            let asked = Style::Plain.on(subject.show_call_of(&cached.name, &cached.arguments));
            (Shape::Leaf, [vec![asked], with_value(" =", &cached.result)].concat())
        }
        Event::Change(change) => (Shape::Leaf, vec![Style::Code.on(&*change.code)]),
        Event::Move(moved) => (Shape::Leaf, in_phase(&moment.top(), move_label((*moved).into(), names?))),
        Event::Print(printed) => (Shape::Leaf, in_phase(&moment.top(), words::print(&printed.text))),
        Event::Return(Value::None) => (Shape::ClosesEmpty, vec![Style::Faint.on(words::RETURN)]),
        Event::Return(value) => (Shape::Closes, with_value(words::RETURN, value)),
        Event::Leave(Departure::Yield(value)) => (Shape::Closes, with_value(words::YIELD, value)),
        Event::Leave(Departure::Pause) => (Shape::Closes, vec![Style::Faint.on(words::PAUSE)]),
        Event::Leave(Departure::Raise(error)) => crossed(error),
        Event::Fault(Fault::Illegal(stated, _)) => crossed(&move_label(*stated, names?)),
        Event::Fault(Fault::Unfinished | Fault::Runaway | Fault::Stopped(Stop::Limit(Limit::Frames))) => {
            return None;
        }
        Event::Fault(_) => crossed(words::STOPPED),
        _ => return None,
    })
}

fn crossed(text: &str) -> (Shape, Vec<Span>) {
    (Shape::Closes, vec![Style::Bad.on(format!("✗ {text}"))])
}

/// `text`, numbered as the phase that `frame` is in.
fn in_phase(frame: &Frame, text: String) -> Vec<Span> {
    let number = frame.phase.map(|phase| format!("{phase}. ")).unwrap_or_default();
    vec![Style::of_phase(frame.phase).on(number + &text)]
}

/// Each line of the docstring, with each numbered phase tagged.
pub fn legend(subject: &Subject) -> Vec<Vec<Span>> {
    let mut lines = Vec::new();
    for text in subject.legend.iter().flat_map(|legend| legend.lines()) {
        let (mut phase, mut line) = (None, Vec::new());
        for word in text.trim().split_inclusive(' ') {
            phase = word.strip_suffix(". ").and_then(|number| number.parse().ok()).or(phase);
            line.push(Style::of_phase(phase).on(word));
        }
        lines.push(line);
    }
    lines
}

/// The greatest depth at which the excerpt has at most `max_rows`, and at least 1.
pub fn depth_that_fits(run: &mut dyn Run, excerpt: Excerpt, max_rows: usize) -> usize {
    if fits(run, excerpt, max_rows) {
        return excerpt.depth;
    }
    let mut depth = 1;
    while depth + 1 < excerpt.depth && fits(run, Excerpt { depth: depth + 1, ..excerpt }, max_rows) {
        depth += 1;
    }
    depth
}

fn fits(run: &mut dyn Run, excerpt: Excerpt, max_rows: usize) -> bool {
    let (mut walk, mut rows) = (Walk::new(run, excerpt), 0);
    while rows <= max_rows
        && let Some(item) = walk.next()
    {
        let is_a_test = matches!((item, walk.run().moment().event()), (Item::Event, Event::Test(_)));
        rows += usize::from(!is_a_test);
    }
    rows <= max_rows
}
