//! One moment of a run, whole.

use serde::Serialize;

use super::code::RunningCode;
use super::data::DataView;
use super::pegs::PegsView;
use super::stack::StackView;
use crate::run::Run;
use crate::words;

/// Every frame of the tallest tower fits.
pub const MAX_FRAMES: usize = 140;

#[derive(Serialize)]
pub struct MomentView {
    pub heading: String,
    pub pegs: Option<PegsView>,
    pub stack: StackView,
    pub code: RunningCode,
    pub data: Option<DataView>,
    /// What has just happened.
    pub caption: String,
    pub is_fault: bool,
}

impl MomentView {
    pub fn of(run: &dyn Run) -> Self {
        Self::with_frames(run, MAX_FRAMES)
    }

    /// For a screen that has room for only so many.
    pub fn with_frames(run: &dyn Run, most: usize) -> Self {
        let (subject, moment) = (run.subject(), run.moment());
        Self {
            heading: words::frame::after(run),
            pegs: PegsView::of(subject, moment),
            stack: StackView::of(subject, moment, most),
            code: RunningCode::of(subject, moment),
            data: DataView::of(run),
            caption: words::event::caption(run),
            is_fault: moment.fault().is_some(),
        }
    }
}
