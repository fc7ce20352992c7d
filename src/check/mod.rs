//! Judges the moves that a program printed, and names the mistake that makes them.

mod diagnosis;
mod ending;
mod judge;
mod mistake;
mod read;
mod remark;
mod report;
mod stack_trace;
mod submission;
mod tally;

pub use diagnosis::{Example, Role, SeenPhase, Slip, Statement, Suspect, Witness};
pub use ending::{Crash, Ending, Endless, Failure, Hindrance};
pub use judge::{Expected, judge};
pub use mistake::Mistake;
pub use read::{BadPattern, Known, Pattern, Quote, Reading, Unreadable, read};
pub use remark::{Remark, Unrecorded};
pub use report::{Finding, Judgement, Report, Verdict};
pub use stack_trace::Place;
pub use submission::{has_ending, is_python, is_source_code};
