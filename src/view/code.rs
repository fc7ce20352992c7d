//! Code, with what is known of each line.

use std::collections::BTreeMap;

use serde::Serialize;

use super::stack::VariableView;
use super::{Span, Style};
use crate::run::{Event, Moment, SourceLine, Subject};
use crate::words::frame as words;

#[derive(Serialize)]
pub struct CodeView {
    pub lines: Vec<CodeLine>,
    /// Explanations speak of phases where there are some, and otherwise of line numbers.
    pub has_phases: bool,
}

#[derive(Serialize)]
pub struct CodeLine {
    pub number: usize,
    pub text: String,
    pub phase: Option<u8>,
    /// Its phase or, for an opening call, the values that it is given.
    pub comment: Option<Span>,
}

/// The code at one moment.
#[derive(Serialize)]
pub struct RunningCode {
    pub code: CodeView,
    /// The line that the event happened on, and the line that its function starts on.
    pub line: usize,
    pub function_line: usize,
    /// `None` at the top level.
    pub variables: Option<Vec<VariableView>>,
    /// Each line at which frames wait, and who they are.
    pub waiting: Vec<(usize, String)>,
}

impl CodeView {
    pub fn of(subject: &Subject) -> Self {
        let mut view = Self::of_lines(&subject.listing);
        view.has_phases = !subject.phases.is_empty();
        for line in &mut view.lines {
            line.phase = subject.phase_at(line.number);
            let filled = subject.filled_lines.iter().find(|(at, _)| *at == line.number);
            line.comment = match (line.phase, filled) {
                (Some(phase), _) => Some(Style::Phase(phase).on(format!("# {}", words::phase(phase)))),
                (None, Some((_, filled))) => Some(Style::Faint.on(format!("# {filled}"))),
                (None, None) => None,
            };
        }
        view
    }

    pub fn of_lines(listing: &[SourceLine]) -> Self {
        let plain = |line: &SourceLine| CodeLine {
            number: line.number,
            text: line.text.clone(),
            phase: None,
            comment: None,
        };
        Self { lines: listing.iter().map(plain).collect(), has_phases: false }
    }
}

impl RunningCode {
    pub fn of(subject: &Subject, moment: &dyn Moment) -> Self {
        let (frame, depth) = (moment.actor(), moment.actor_depth());
        let mut callers: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for caller in 1..depth {
            callers.entry(moment.line(caller)).or_default().push(caller);
        }
        let mut waiting = Vec::new();
        for (line, depths) in callers {
            waiting.push((line, words::waiting_here(subject, moment, &depths)));
        }
        let variables = frame.variables().into_iter().map(|held| VariableView::of(subject, held));
        Self {
            code: CodeView::of(subject),
            line: if moment.event() == Event::Call { frame.defined_at } else { frame.line },
            function_line: frame.defined_at,
            variables: (depth > 0).then(|| variables.collect()),
            waiting,
        }
    }
}
