//! The call stack: each frame, where it waits and what it has left to do.

use serde::Serialize;

use super::{Span, Style};
use crate::run::{Event, Frame, Moment, Subject, Variable};
use crate::words::frame as words;

#[derive(Serialize)]
pub struct StackView {
    /// Outermost first. A frame that has just left comes last.
    pub frames: Vec<FrameView>,
    /// How many are left out after the first.
    pub left_out: usize,
}

#[derive(Serialize)]
pub struct FrameView {
    pub call: String,
    pub standing: Standing,
    pub status: Vec<Span>,
    /// The same in fewer words.
    pub brief_status: Vec<Span>,
    pub variables: Vec<VariableView>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Standing {
    Waiting,
    Running,
    Left,
}

#[derive(Serialize)]
pub struct VariableView {
    pub name: String,
    pub value: String,
}

impl VariableView {
    pub fn of(subject: &Subject, variable: &Variable) -> Self {
        Self { name: variable.name.to_string(), value: subject.show_variable(variable) }
    }
}

impl StackView {
    /// The first frame, and the last `most`.
    pub fn of(subject: &Subject, moment: &dyn Moment, most: usize) -> Self {
        let left_out = moment.depth().saturating_sub(most + 1);
        let depths = (1..=moment.actor_depth()).filter(|&depth| depth == 1 || depth > left_out + 1);
        Self { frames: depths.map(|depth| frame(subject, moment, depth)).collect(), left_out }
    }
}

fn frame(subject: &Subject, moment: &dyn Moment, depth: usize) -> FrameView {
    let frame = moment.call(depth);
    let mut variables: Vec<_> = frame.assigned.iter().map(|held| VariableView::of(subject, held)).collect();
    let standing = if depth > moment.depth() {
        variables.clear();
        Standing::Left
    } else if depth == moment.actor_depth() {
        Standing::Running
    } else {
        Standing::Waiting
    };
    let said = match (standing, moment.event()) {
        (Standing::Left, event) => Some(Style::Plain.on(words::departure(subject, &event))),
        (Standing::Running, Event::Call) => Some(Style::Plain.on(words::JUST_CALLED)),
        (Standing::Running, Event::Fault(_)) => Some(Style::Bad.on(words::WENT_WRONG)),
        (Standing::Running, Event::Test(holds)) => Some(Style::Plain.on(words::test(holds))),
        _ if subject.repeat(&frame).is_some_and(|repeat| repeat.is_remembered) => {
            Some(Style::Plain.on(words::REMEMBERED))
        }
        _ if frame.phase.is_none() && moment.is_base_case(depth) => Some(Style::Plain.on(words::BASE_CASE)),
        _ => None,
    };
    let [status, brief_status] = match said {
        Some(said) => [vec![said.clone()], vec![said]],
        None => progress(&frame),
    };
    FrameView { call: subject.show_call(&frame), standing, status, brief_status, variables }
}

/// `in phase 1; then 2 and 3`, in full and in brief.
fn progress(frame: &Frame) -> [Vec<Span>; 2] {
    if let (None, Some(working)) = (frame.phase, &frame.working) {
        let said = Style::Plain.on(words::will_return(working));
        return [vec![said.clone()], vec![said]];
    }
    let place = |is_brief| Style::of_phase(frame.phase).on(words::place(frame, is_brief));
    match &frame.outlook {
        Some(outlook) => {
            let follows = Style::Plain.on(words::what_follows(outlook));
            [vec![place(false), follows.clone()], vec![place(true), follows]]
        }
        None => [vec![place(false)], vec![place(true)]],
    }
}
