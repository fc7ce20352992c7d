//! Judges the moves that a program printed, and names the mistake that makes them.

mod diagnosis;
mod mistake;
mod read;
mod report;
mod tally;

pub use diagnosis::{Place, ROLES, Suspect};
pub use mistake::Mistake;
pub use read::{Known, Pattern, Quote, Reading, Remark, Unreadable, read};
pub use report::{Ending, Expected, Finding, Report, Verdict};
