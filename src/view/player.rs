//! What the player draws, in an exported page and in the browser edition alike.
//!
//! Counts are text here: with 64 disks they are too long for JavaScript's numbers.

use serde::Serialize;

use super::Span;
use super::code::{CodeView, RunningCode};
use super::data::DataView;
use super::moment::MAX_FRAMES;
use super::pegs::PegsView;
use super::stack::{StackView, VariableView};
use super::trace::legend;
use super::tree_window::{TreeNode, TreeWindow};
use crate::run::{Counter, Fault, Run};
use crate::words::{self, player};

const OUTPUT_LINES: usize = 40;

/// What stays the same from moment to moment.
#[derive(Serialize)]
pub struct Outline {
    pub title: String,
    pub totals: Vec<String>,
    pub legend: Vec<Vec<Span>>,
    pub code: CodeView,
    /// Whether there is ever more data to show than the output.
    pub has_data: bool,
    /// What ends the run before its time.
    pub fault: Option<String>,
    /// What "go to" counts, moves or events, and how many the run has.
    pub landmark: &'static str,
    pub last_landmark: String,
    /// Where the slider ends.
    pub last_position: usize,
}

#[derive(Serialize)]
pub struct PlayerMoment {
    /// The number of its event and, after a point, of the change since then: `12` or `12.1`.
    pub address: String,
    /// On the slider.
    pub position: usize,
    pub landmark: String,
    pub place: String,
    pub caption: String,
    pub is_fault: bool,
    pub pegs: Option<PegsView>,
    /// The pegs that an illegal move is from and to.
    pub illegal_move: Option<[usize; 2]>,
    pub stack: StackView,
    /// Those of the running frame.
    pub variables: Vec<VariableView>,
    pub line: usize,
    pub waiting: Vec<(usize, String)>,
    pub data: Option<DataView>,
    pub tree: Vec<TreeNode>,
}

fn landmarks(run: &dyn Run) -> Counter {
    if run.end().counts().moves() > 0 { Counter::Moves } else { Counter::Events }
}

impl Outline {
    pub fn of(run: &dyn Run, title: &str, last_position: usize) -> Self {
        let (subject, end) = (run.subject(), run.end());
        Self {
            title: title.into(),
            totals: words::frame::totals(run),
            legend: legend(subject),
            code: CodeView::of(subject),
            has_data: subject.annotations.get().is_some_and(|marks| marks.has_data),
            fault: end.fault().map(|fault| words::fault::heading(subject, end, &fault)),
            landmark: words::frame::noun(landmarks(run)),
            last_landmark: end.counts()[landmarks(run)].to_string(),
            last_position,
        }
    }
}

impl PlayerMoment {
    /// `changes` is how many have been stopped at since the last event.
    pub fn of(run: &dyn Run, tree: &mut TreeWindow, changes: usize, position: usize) -> Self {
        let (subject, now) = (run.subject(), run.moment());
        let (code, events) = (RunningCode::of(subject, now), now.counts().events());
        let illegal_move = match now.fault() {
            Some(Fault::Illegal(stated, _)) => Some([stated.from.index(), stated.to.index()]),
            _ => None,
        };
        Self {
            address: if changes == 0 { events.to_string() } else { format!("{events}.{changes}") },
            position,
            landmark: now.counts()[landmarks(run)].to_string(),
            place: player::place(run),
            caption: words::event::caption(run),
            is_fault: now.fault().is_some(),
            pegs: PegsView::of(subject, now),
            illegal_move,
            stack: StackView::of(subject, now, MAX_FRAMES),
            variables: code.variables.unwrap_or_default(),
            line: if events == 0 && changes == 0 { 0 } else { code.line },
            waiting: code.waiting,
            data: DataView::with_output(run, OUTPUT_LINES),
            tree: tree.nodes(run),
        }
    }
}
