//! Judges any function by tests, and finds the call, the line and the mistake behind a failure.
//!
//! A [`Task`] holds the tests and what each should give. [`load`] runs a file's definitions,
//! [`attempt`] runs the tests on them, and [`diagnosis`] explains one that failed.

mod assessment;
mod attempt;
mod borrowing;
mod cause;
mod compare;
mod diagnosis;
mod judge;
mod load;
mod outcome;
mod outside;
mod remarks;
mod runs;
mod spelling;
mod task;
mod traps;

pub use assessment::{Assessment, Diagnosis, Fact, ProofLine, Remark, TestResult, Verdict};
pub use cause::{Cause, Mistake};
pub use diagnosis::Depth;
pub use outcome::{Obstacle, Outcome, Shortfall};
pub use outside::Script;
pub use spelling::in_brief;
pub use task::{BadTask, MAX_TESTS, Task};
pub use traps::{Trap, traps_in};
