//! What the tutor says around a lesson's own text. The sentences are Markdown.

use super::instruction::{Medium, how_to_answer};
use crate::interact::Guidance;

pub const NEARLY: &str = "Nearly. ";
pub const HINT: &str = "Hint: ";
/// In place of a file's name.
pub const TYPED_CODE: &str = "your code";

// Prompts.
pub const GO_ON: &str = "[Enter] ";
pub const MORE: &str = "[Enter] for more ";
pub const REVEAL: &str = "[Enter] shows the answer ";
pub const OPEN_STEPPER: &str = "[Enter] opens the stepper; q brings you back here ";
pub const MORE_TO_READ: &str = "There is more to read first: press Enter.";

pub const LESSON_IS_OVER: &str = "That is the end of this lesson.";
pub const WHAT_NEXT: &str = "`hanoi` goes on with the course. `hanoi practice` brings back what you missed.";
pub const COURSE_IS_OVER: &str = "You have been through every lesson. `hanoi practice` brings back what you \
    missed, and `hanoi learn 9` takes one lesson again.";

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

pub fn place_is_saved(command: &str) -> String {
    format!("Your place is saved. `{command}` goes on from here.")
}

pub fn still_to_practise(left: usize) -> String {
    if left == 0 {
        return "Nothing is waiting for practice. Exercises that you miss or skip come back here.".into();
    }
    format!("Still to practise: {left}. An exercise leaves the list when you get it right at the first try.")
}
