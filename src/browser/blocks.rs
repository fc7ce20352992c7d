//! The tutor's blocks, in the form that the page draws.

use serde::Serialize;

use super::player::OpenRun;
use super::prose::{Prose, prose};
use crate::view::Span;
use crate::view::assessment::AssessmentView;
use crate::view::block::{BlockView, Tone, TraceView};
use crate::view::code::CodeView;
use crate::view::fault::FaultView;
use crate::view::pegs::PegsView;
use crate::view::stack::StackView;
use crate::view::trace::{Shape, TraceRow};
use crate::words::trace::PARTWAY;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PageBlock {
    Text {
        tone: Tone,
        prose: Prose,
    },
    Options {
        options: Vec<Prose>,
    },
    Shuffled {
        fixed: Vec<String>,
        lines: Vec<String>,
    },
    Verbatim {
        text: String,
    },
    Code {
        code: CodeView,
    },
    Pegs {
        pegs: PegsView,
    },
    Trace {
        note: Option<&'static str>,
        groups: Vec<Vec<Row>>,
        is_paced: bool,
    },
    Stack {
        stack: StackView,
    },
    Diagnosis {
        assessment: Box<AssessmentView>,
    },
    Fault {
        fault: Box<FaultView>,
    },
    Problem(Problem),
    /// A run that has been opened for the player, and the address of the moment to start at.
    Player {
        run: OpenRun,
        at: String,
    },
}

#[derive(Serialize)]
pub struct Row {
    level: usize,
    shape: Shape,
    label: Vec<Span>,
    /// As text, since JavaScript rounds a number past 2^53.
    move_number: Option<String>,
    explanation: String,
}

/// Something wrong in someone's text, with its line cut in three around the place.
#[derive(Serialize)]
pub struct Problem {
    message: String,
    remedy: String,
    line: usize,
    before: String,
    marked: String,
    after: String,
}

impl PageBlock {
    pub fn text(tone: Tone, markdown: &str) -> Self {
        Self::Text { tone, prose: prose(markdown) }
    }

    /// `None` if there is nothing to draw.
    pub fn of(block: BlockView) -> Option<Self> {
        Some(match block {
            BlockView::Text(tone, markdown) => Self::text(tone, &markdown),
            BlockView::Options(options) => {
                Self::Options { options: options.iter().map(|option| prose(option)).collect() }
            }
            BlockView::Shuffled { fixed, lines } => Self::Shuffled { fixed, lines },
            BlockView::Verbatim(lines) => Self::Verbatim { text: lines.join("\n") },
            BlockView::Code(code) => Self::Code { code },
            BlockView::Pegs(pegs) => Self::Pegs { pegs },
            BlockView::Trace(trace) => Self::trace(trace),
            BlockView::Stack(stack) => Self::Stack { stack },
            BlockView::Moment(moment) => Self::Stack { stack: moment.stack },
            BlockView::Diagnosis(assessment) => Self::Diagnosis { assessment },
            BlockView::Fault(fault) => Self::Fault { fault: fault? },
            BlockView::Problem { message, remedy, span, source } => {
                Self::Problem(Problem::new(message, remedy, span, &source))
            }
        })
    }

    fn trace(TraceView { groups, is_paced, starts_partway, .. }: TraceView) -> Self {
        let groups = groups.into_iter().map(|rows| rows.into_iter().map(Row::of).collect()).collect();
        Self::Trace { note: starts_partway.then_some(PARTWAY), groups, is_paced }
    }
}

impl Row {
    fn of(TraceRow { level, shape, label, move_number, explanation }: TraceRow) -> Self {
        Self { level, shape, label, move_number: move_number.map(|number| number.to_string()), explanation }
    }
}

impl Problem {
    pub fn new(message: String, remedy: String, span: std::ops::Range<usize>, source: &str) -> Self {
        let start = source.floor_char_boundary(span.start.min(source.trim_end().len()));
        let line_start = source[..start].rfind('\n').map_or(0, |line_break| line_break + 1);
        let line_end = source[start..].find('\n').map_or(source.len(), |length| start + length);
        let end = source.floor_char_boundary(span.end.clamp(start, line_end));
        Self {
            message,
            remedy,
            line: source[..start].matches('\n').count() + 1,
            before: source[line_start..start].into(),
            marked: source[start..end].into(),
            after: source[end..line_end].into(),
        }
    }
}
