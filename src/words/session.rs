//! What the tutor says around a lesson's own text. The sentences are Markdown.

use super::instruction::{Medium, how_to_answer};
use crate::interact::Guidance;

pub const NEARLY: &str = "Nearly. ";
pub const HINT: &str = "Hint: ";
/// In place of a file's name.
pub const TYPED_CODE: &str = "your code";

const HELP: &str = "\
At any prompt you can type:

- `hint` (or `why?`) for a little help. The last hint is the answer.
- `trace` or `step` to run the question's code, or your last try. If the run shows the answer, \
  the exercise comes back in `hanoi practice`.
- `skip` to go on. A skipped exercise comes back too.
- `back` to see the part before this one.
- `undo` or `redo`, while you are moving disks.
- `edit` to use your editor, where you write a whole function.
- `quit` to stop for now.";

pub fn guidance(guidance: &Guidance) -> String {
    match guidance {
        Guidance::LessonHeading { number, title, part, parts } => {
            format!("Lesson {number}: {title} ({part}/{parts})")
        }
        Guidance::PracticeHeading { number, total, title } => {
            format!("Practice {number} of {total}: {title}")
        }
        Guidance::Instruction(instruction) => how_to_answer(instruction, Medium::Keyboard),
        Guidance::Right => "Right.".into(),
        Guidance::TryAgain => {
            "Try again, or type `hint`, `trace` or `skip`. Enter shows the question again.".into()
        }
        Guidance::NextHintIsAnswer => "One more `hint` shows the answer.".into(),
        Guidance::TypeItIn => "Type it in to go on.".into(),
        Guidance::RunShowsAnswer => "The answer can be seen in this run. Type it in to go on.".into(),
        Guidance::NothingToAnswer => "There is nothing to answer here.".into(),
        Guidance::Help => HELP.into(),
    }
}
