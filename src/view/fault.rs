//! The report on a run that went wrong.

use serde::Serialize;

use super::pegs::PegsView;
use crate::run::{Fault, Moment, SourceLine, Stop, Subject};
use crate::words::{fault as words, report};

#[derive(Serialize)]
pub struct FaultView {
    pub title: String,
    pub cause: String,
    pub pegs: Option<PegsView>,
    pub place: Option<QuotedLine>,
}

/// A line of someone's code, and the words that lead up to it.
#[derive(Serialize)]
pub struct QuotedLine {
    pub lead: String,
    pub code: String,
}

impl QuotedLine {
    /// `None` if the code has no such line.
    pub fn of(code: &[SourceLine], number: Option<usize>) -> Option<Self> {
        let line = code.iter().find(|line| Some(line.number) == number)?;
        Some(Self { lead: report::line(line.number), code: line.text.trim().into() })
    }
}

impl FaultView {
    /// `None` if the moment is no fault.
    pub fn of(subject: &Subject, moment: &dyn Moment) -> Option<Self> {
        let (fault, frame) = (moment.fault()?, moment.top());
        let is_about_pegs = matches!(fault, Fault::Illegal(..) | Fault::Unfinished);
        let puzzle = subject.puzzle.as_ref().filter(|_| is_about_pegs);
        let code = subject.line(frame.line);
        let has_a_place = !matches!(
            fault,
            Fault::Unfinished | Fault::Stopped(Stop::RecordingFull { .. } | Stop::RanAwayUnrecorded)
        );
        let call = (moment.depth() > 0 && fault != Fault::Runaway).then(|| subject.show_call(&frame));
        let place = QuotedLine { lead: words::place(call, frame.line), code: code.trim().into() };
        Some(Self {
            title: words::heading(subject, moment, &fault),
            cause: words::cause(subject, moment, &fault),
            pegs: puzzle.map(|puzzle| PegsView::new(moment.position(), &puzzle.names)),
            place: (has_a_place && !code.is_empty()).then_some(place),
        })
    }
}
