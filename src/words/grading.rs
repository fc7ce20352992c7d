//! What the tutor says of an answer in a lesson. The sentences are Markdown.

use super::instruction::{Medium, how_to_answer, how_to_fit};
use crate::check::Mistake;
use crate::english::{capitalised, commas, count, list};
use crate::judging::Obstacle;
use crate::lesson::feedback::{
    Difference, Feedback, Found, Listed, Measure, Shortfall, StrayDisk, Untestable,
};

/// More lines than this are counted, not quoted.
const MAX_QUOTED_LINES: usize = 20;

pub fn feedback(feedback: &Feedback) -> String {
    match feedback {
        Feedback::RightWithoutRecursion => "Your values are right. But in all the tests, no function called \
             itself. Now solve it by recursion: let a smaller call do most of the work."
            .into(),
        Feedback::PrintsItsMoves { are_right } => format!(
            "{} Call `move_disk(disk, from_peg, to_peg)` in place of `print`.",
            if *are_right {
                "The moves that you print are right, but printing moves no disk."
            } else {
                "Your code prints, but printing moves no disk, so I cannot judge it yet."
            }
        ),
        Feedback::RightLineWithoutValues => {
            "That is the right line. Now put in the value of each name.".into()
        }
        Feedback::RightArgumentsUnknownFunction => {
            "The arguments are right, but this code has no function of that name.".into()
        }
        Feedback::RightFormula => {
            "That formula gives the right number here. Now work it out, and type the number.".into()
        }
        Feedback::RightFramesNewestFirst => {
            "Those are the right frames, in the other order. Type the oldest call first.".into()
        }
        Feedback::RightPegsUncheckedDisk => {
            "That may be right, but I cannot check the disk's number here. Type it again with no disk.".into()
        }
        Feedback::RightIfAdded { line, code } => format!(
            "That line is right if you add it and keep the old line {line}. To add it, type `` add {line} {code} ``"
        ),
        Feedback::CannotRead(instruction) => {
            format!("I cannot read that. {}", how_to_answer(instruction, Medium::Keyboard))
        }
        Feedback::DoesNotFit(instruction) => format!("I cannot read that. {}", how_to_fit(instruction)),
        Feedback::OrderCannotRun => "Python cannot run that order. Lines that are indented further must \
             come right under their `if`."
            .into(),
        Feedback::Untestable(why) => untestable(why),
        Feedback::FormulaForNumber => "I need a number here. Put a value in place of the letter.".into(),
        Feedback::RoleForPeg => {
            "Which peg is that? Each call has its own roles, so type the peg's name.".into()
        }
        Feedback::PerhapsOption(number) => {
            format!("Do you mean option {number}? Type the number of your choice.")
        }
        Feedback::PegLetterInCode { is_in_function } => format!(
            "A peg's letter is not a name in this code. Use {}.",
            if *is_in_function { "the function's parameters" } else { "START, GOAL and SPARE" }
        ),
        Feedback::Wrong { idea: None } => "Not quite.".into(),
        Feedback::Wrong { idea: Some(idea) } => {
            format!("Not quite. You may be thinking that {}. That is not so.", idea.trim_end_matches('.'))
        }
        Feedback::Differs(how) => format!("Not quite. {}", difference(how)),
        Feedback::FallsShort { call: None, shortfall } => what_it_should_do(shortfall),
        Feedback::FallsShort { call: Some(call), shortfall } => {
            format!("`{call}` does not do its job. {}", what_it_should_do(shortfall))
        }
        Feedback::SolverMistake(mistake, None) => solver_mistake(*mistake).into(),
        Feedback::SolverMistake(mistake, Some(line)) => {
            let is_missing = matches!(mistake, Mistake::MissingCall | Mistake::MissingMove);
            let place = if is_missing { "beside" } else { "at" };
            format!(
                "{} Look {place} line {}: `` {} ``",
                solver_mistake(*mistake),
                line.number,
                line.text.trim()
            )
        }
        Feedback::TraceStopsBeforeAnswer => "(The trace stops here, before the answer.)".into(),
        Feedback::TakenAsLine { line, is_added: true } => format!("I added your line as line {line}."),
        Feedback::TakenAsLine { line, is_added: false } => {
            format!("I put your line in place of line {line}.")
        }
        Feedback::LessonAnswersOtherwise => {
            "The lesson does it in another way. What follows is about this code:".into()
        }
        Feedback::OwnRun { call, disks: None } => format!("This is what your code does for `{call}`:"),
        Feedback::OwnRun { disks: Some(disks), .. } => {
            format!("This is what your code does when `N` is {disks}:")
        }
        Feedback::AnswerIs(answer) => format!("The answer is: `` {answer} ``"),
        Feedback::AnswerFollows => "One answer is:".into(),
        Feedback::Controls => {
            "Press Enter to go on. At any prompt you can also type `hint`, `skip`, `back`, \
             `help` or `quit`. If you know the basics, `hanoi lessons` says where to start."
                .into()
        }
        Feedback::NothingToRun => "There is no code to run here.".into(),
        Feedback::NoAttemptToRun => {
            "This code cannot run yet. Type an answer first, and then I can run it.".into()
        }
    }
}

pub fn untestable(why: &Untestable) -> String {
    match why {
        Untestable::CannotBeCalled { call, cause } => {
            format!("The code must answer the call `{call}`, but {}.", super::code::message(cause))
        }
        Untestable::TooMuchWork => "That code does too much work to be run.".into(),
        Untestable::Obstacle { why: Obstacle::Stopped { .. }, test: Some(test) } => {
            format!("That code does too much work for `{test}`. Look for a loop that never ends.")
        }
        Untestable::Obstacle { why: Obstacle::NoFunction { name, .. }, .. } => {
            format!("The tests call `{name}`, so your function must have that name.")
        }
        Untestable::Obstacle { why, test } => {
            capitalised(&super::judging::obstacle(why, test.as_deref())) + "."
        }
    }
}

/// It says where to look, and leaves the mending to the student.
fn solver_mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::WrongPegsInCall => "Moves like these come of a call that is given the wrong pegs.",
        Mistake::GoalAndSpareSwapped => "Moves like these come of mixing up the goal and the spare.",
        Mistake::MissingCall => "Moves like these come of a missing call.",
        Mistake::MissingMove => "Moves like these come of a missing move.",
        Mistake::MoveOutOfOrder => "Moves like these come of the three steps in the wrong order.",
        Mistake::BaseCaseOffByOne => "Moves like these come of a base case that is off by one.",
        Mistake::WrongDiskNumbers => "Moves like these come of a wrong number of disks in a move or a call.",
        Mistake::FixedDiskCount => "Moves like these come of using a fixed number of disks.",
        Mistake::NeverStops => "Every chain of calls must reach a base case, and return from it.",
        Mistake::Crashes => "An error ends the run early.",
    }
}

fn difference(difference: &Difference) -> String {
    match difference {
        Difference::Number { given, asked, found } => {
            format!("{} {}", wrong_number(*given, found.as_ref()), how_to_find(*asked))
        }
        Difference::Peg(given) => format!("It is not {given}."),
        Difference::Disk { disk, are_pegs_right: true } => {
            format!("The pegs are right, but it is not disk {disk} that moves.")
        }
        Difference::Disk { disk, are_pegs_right: false } => format!("It is not disk {disk} that moves."),
        Difference::Target { from: None, to } => format!("That disk does move, but not to {to}."),
        Difference::Target { from: Some(from), to } => {
            format!("The disk does leave {from}, but not for {to}.")
        }
        Difference::Source(from) => format!("The disk does not come from {from}."),
        Difference::Value { are_items_right: true } => {
            "The items are right, but the brackets are not.".into()
        }
        Difference::Value { are_items_right: false } => {
            "Start at the base case, and work out what each call hands back.".into()
        }
        Difference::FunctionName => "The arguments are right, but check the name of the function.".into(),
        Difference::Empty => "Something is printed.".into(),
        Difference::TooShort => "That is right as far as it goes, but there is more.".into(),
        Difference::TooLong => "That starts right, but goes on for too long.".into(),
        Difference::WrongAfter { agreed, of } => {
            let noun = match of {
                Listed::Arguments => "argument",
                Listed::Frames => "frame",
                Listed::Items => "item",
            };
            match agreed {
                0 => format!("The first {noun} is already wrong."),
                1 => format!("The first {noun} is right, but the next is not."),
                _ => format!("The first {agreed} {noun}s are right, but the next is not."),
            }
        }
    }
}

fn wrong_number(given: i128, found: Option<&Found>) -> String {
    let given = commas(given);
    match found {
        Some(Found::Total(Measure::Moves)) => format!("{given} is the number of moves in the whole run."),
        Some(Found::Total(Measure::Calls)) => format!("{given} is the number of calls in the whole run."),
        Some(Found::Total(_)) => format!("{given} is the most frames on the stack at once."),
        Some(Found::ResultOf(call)) => {
            format!("{given} is what `{call}` returns, and that is not what is asked for.")
        }
        None => format!("It is not {given}."),
    }
}

fn how_to_find(asked: Option<Measure>) -> &'static str {
    match asked {
        Some(Measure::Calls) => "Count the first call and every call under it, the base cases too.",
        Some(Measure::Moves) => "A call's moves are its own, and all those of the calls that it makes.",
        Some(Measure::Frames) => "A frame is there only from its call until its return.",
        Some(Measure::Result) => "Start at the base case, and work out what each call hands back.",
        Some(Measure::Variable) => "Each frame has its own variables. Find which frame is running then.",
        Some(Measure::Disk) => "Each call moves just one disk itself. Find which call makes that move.",
        None => "Work it through on paper, one call at a time.",
    }
}

fn what_it_should_do(shortfall: &Shortfall) -> String {
    match shortfall {
        Shortfall::Returns { wanted, found } => {
            format!("It should return `{wanted}`, but it returns `{found}`.")
        }
        Shortfall::Prints { wanted, found } if output(wanted) == output(found) => {
            format!("It should print {} as {}.", output(wanted), count(wanted.len(), "line"))
        }
        Shortfall::Prints { wanted, found } => {
            format!("It should print {}, but it prints {}.", output(wanted), output(found))
        }
        Shortfall::Leaves(astray) => {
            let places = astray
                .iter()
                .map(|StrayDisk { disk, wanted, found }| format!("disk {disk} on {wanted} (not on {found})"));
            format!("It should leave {}.", list(places, "and"))
        }
    }
}

fn output(lines: &[String]) -> String {
    match lines.len() {
        0 => "nothing".into(),
        1..=MAX_QUOTED_LINES => format!("`{}`", lines.join(" ")),
        many => count(many, "line"),
    }
}
