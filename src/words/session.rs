//! What the tutor says around a lesson's own text. The sentences are Markdown.

use super::instruction::{Medium, how_to_answer};
use super::practice;
use crate::interact::Guidance;

pub const NEARLY: &str = "Nearly. ";
pub const HINT: &str = "Hint: ";
/// In place of a file's name.
pub const TYPED_CODE: &str = "your code";

// Prompts.
pub const GO_ON: &str = "[Enter] ";
pub const MORE: &str = "[Enter] for more ";
pub const BACK_TO_CODE: &str = "[Enter] brings back your code ";
pub const REVEAL: &str = "[Enter] shows the answer ";
pub const OPEN_STEPPER: &str = "[Enter] opens the stepper; q brings you back here ";
pub const MORE_TO_READ: &str = "There is more to read first: press Enter.";

pub const LESSON_IS_OVER: &str = "That is the end of this lesson.";
pub const WHAT_NEXT: &str = "`hanoi` goes on with the course. `hanoi practice` asks fresh questions.";
pub const COURSE_IS_OVER: &str = "You have been through every lesson from where you started. \
    `hanoi practice` asks fresh questions, `hanoi practice --exam` sets a paper, and `hanoi learn 9` takes one lesson again.";

pub const PART_OF_WHICH_LESSON: &str = "--part needs one lesson: name its file, and not the folder";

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
        Guidance::RunShowsAnswer => "The answer can be seen in that run, so it counts as shown.".into(),
        Guidance::NothingToAnswer => "There is nothing to answer here.".into(),
        Guidance::Help => HELP.into(),
        Guidance::ExamRules { questions } => practice::exam_rules(*questions),
        Guidance::ExamHeading { number, total } => practice::question(*number, *total),
        Guidance::ExamHelp => practice::EXAM_HELP.into(),
        Guidance::NoHelpInExam => practice::NO_HELP_IN_EXAM.into(),
        Guidance::YourAnswer => "You answered:".into(),
        Guidance::AnswerCanChange => "A new answer takes its place. `skip` keeps it.".into(),
        Guidance::MarksHeading { right, questions } => practice::score(*right, *questions),
        Guidance::Marks(marks) => practice::marks(marks),
        Guidance::ReviewHeading { number, title } => format!("Question {number}: {title}"),
    }
}

pub fn no_such_part(name: &str, parts: usize) -> String {
    format!("the lesson has no part `{name}`: give a number from 1 to {parts}")
}

pub fn place_is_saved(command: &str) -> String {
    format!("Your place is saved. `{command}` goes on from here.")
}
