//! What the tutor says of an answer in a lesson. The sentences are Markdown.

use crate::lesson::Note;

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

pub fn note(note: &Note) -> String {
    match note {
        Note::RightWithoutRecursion => "Your values are right. But in all the tests, no function called \
             itself. Now solve it by recursion: let a smaller call do most of the work."
            .into(),
        Note::PrintsItsMoves { are_right } => format!(
            "{} Call `move_disk(disk, from_peg, to_peg)` in place of `print`.",
            if *are_right {
                "The moves that you print are right, but printing moves no disk."
            } else {
                "Your code prints, but printing moves no disk, so I cannot judge it yet."
            }
        ),
        Note::RightLineWithoutValues => "That is the right line. Now put in the value of each name.".into(),
        Note::RightArgumentsUnknownFunction => {
            "The arguments are right, but this code has no function of that name.".into()
        }
        Note::RightFormula => {
            "That formula gives the right number here. Now work it out, and type the number.".into()
        }
        Note::RightFramesNewestFirst => {
            "Those are the right frames, in the other order. Type the oldest call first.".into()
        }
        Note::RightPegsUncheckedDisk => {
            "That may be right, but I cannot check the disk's number here. Type it again with no disk.".into()
        }
        Note::RightIfAdded { line, code } => format!(
            "That line is right if you add it and keep the old line {line}. To add it, type `` add {line} {code} ``"
        ),
        Note::FormulaForNumber => "I need a number here. Put a value in place of the letter.".into(),
        Note::RoleForPeg => "Which peg is that? Each call has its own roles, so type the peg's name.".into(),
        Note::PerhapsOption(number) => {
            format!("Do you mean option {number}? Type the number of your choice.")
        }
        Note::PegLetterInCode { is_in_function } => format!(
            "A peg's letter is not a name in this code. Use {}.",
            if *is_in_function { "the function's parameters" } else { "START, GOAL and SPARE" }
        ),
        Note::PrintsInPlaceOfReturning => "That call prints its result. `print` only shows a value, and the \
             caller gets `None`. Write `return` to hand the value back."
            .into(),
        Note::ReturnsInPlaceOfPrinting => {
            "That call returns a value, but `return` shows nothing. Here you need `print`.".into()
        }
        Note::BareValueAfterOr { left, first, second } => format!(
            "Python reads `{left} == {first} or {second}` as `({left} == {first}) or {second}`, so it never \
             compares `{left}` with `{second}`. Write `{left} == {first} or {left} == {second}`."
        ),
        Note::TraceStopsBeforeAnswer => "(The trace stops here, before the answer.)".into(),
        Note::TakenAsLine { line, is_added: true } => format!("I added your line as line {line}."),
        Note::TakenAsLine { line, is_added: false } => format!("I put your line in place of line {line}."),
        Note::LessonAnswersOtherwise => {
            "The lesson does it in another way. What follows is about this code:".into()
        }
        Note::OwnRun { call, disks: None } => format!("This is what your code does for `{call}`:"),
        Note::OwnRun { disks: Some(disks), .. } => {
            format!("This is what your code does when `N` is {disks}:")
        }
        Note::Help => HELP.into(),
        Note::NothingToRun => "There is no code to run here.".into(),
        Note::NoAttemptToRun => {
            "This code cannot run yet. Type an answer first, and then I can run it.".into()
        }
        Note::RunShowsAnswer => "The answer can be seen in this run. Type it in to go on.".into(),
    }
}
