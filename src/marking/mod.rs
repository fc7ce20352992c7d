//! Marks one student's files against an assignment. The verdicts come from `judging` and `recording`.

mod answer;
mod assignment;
mod choice;
mod function;
mod hanoi;
mod mark;
mod outside;
mod python;
mod sizes;
mod text;

pub use answer::{Answer, Doubt, Evidence, Note, Verdict};
pub use assignment::{Assignment, Question};
pub use mark::Mark;
pub use outside::{CannotRun, Language, Outside, OutsideFile, PYTHON_TESTER, Tested};
