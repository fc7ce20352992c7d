//! What is said of a class's marks, and of one student's.

use std::path::Path;

use super::{code, fault, grading, machine, report};
use crate::check::{Finding, Hindrance, Report};
use crate::classroom::{BadRoster, BadSheet, Standing};
use crate::english::{capitalised, count, list};
use crate::lesson::feedback::Rejection;
use crate::marking::{Doubt, Note, Verdict};
use crate::run::{Limit, Stop};

/// A template for indicatif.
pub const GRADING_BAR: &str = "{bar:30} {pos} of {len} students";
pub const HANOI_TITLE: &str = "Tower of Hanoi";
pub const NOTHING_HANDED_IN: &str = "Nothing was handed in.";
pub const LEFT_OUT: &str = "No answer to this was found.";
pub const PASSES: &str = "It does all that is asked.";
pub const FAILS: &str = "It does not do what is asked.";
pub const SKIPPED: &str = "skipped";
pub const LATE: &str = "late";
pub const NOT_YET_MARKED: &str = "This is not a final mark: your teacher will look at what needs review.";
const MAX_NAMES_LISTED: usize = 5;

pub fn no_written_exercise(name: &str) -> String {
    format!("{name} has no exercise of `kind: write`, so there is nothing to grade: add one")
}

pub fn assignment_is_no_file(name: &str) -> String {
    format!("{name} is not a lesson file: give the assignment first, or `hanoi`, and then the submissions")
}

pub fn no_submissions(path: &Path) -> String {
    format!("{} holds no student's work: give the folder or the zip of submissions", path.display())
}

pub fn gradescope_is_for_one(path: &Path, students: usize) -> String {
    let students = count(students, "student");
    format!(
        "--format gradescope is for one student, and {} holds {students}: use --format csv",
        path.display()
    )
}

pub fn feedback_among_submissions(folder: &Path) -> String {
    format!("{} holds submissions: give --feedback a folder of its own", folder.display())
}

pub fn cannot_write_feedback(path: &Path) -> String {
    format!("cannot write {} (close it in other programs, or change --feedback)", path.display())
}

pub fn wrote_feedback(files: usize, folder: &Path) -> String {
    format!("Wrote feedback for {} in {}", count(files, "student"), folder.display())
}

pub fn bad_roster(path: &Path, why: &BadRoster) -> String {
    let path = path.display();
    match why {
        BadRoster::Empty => format!("{path} lists no students: give a CSV file, or a name on each line"),
        BadRoster::NoNames(headings) => format!(
            "{path} has no column of names (it starts with {}): head one `Name`, or `First name` and `Last name`",
            some_of(headings)
        ),
        BadRoster::OpenQuote { row } => {
            format!("a name in row {row} of {path} runs over its line: close its quotation mark")
        }
    }
}

pub fn roster_is_not_text(path: &Path) -> String {
    format!("{} is not a text file: save it as \"CSV UTF-8\", and give that", path.display())
}

pub fn bad_sheet(path: &Path, why: &BadSheet) -> String {
    let path = path.display();
    match why {
        BadSheet::NoGradeColumn => {
            format!("{path} has no column for the grade: download the worksheet again")
        }
        BadSheet::BadMaximum(cell) => {
            format!("{path} has \"{cell}\" for the assignment's maximum: put a number there")
        }
        BadSheet::UsesAScale => {
            format!("{path} is for a scale of words: set the assignment to points, and download it again")
        }
    }
}

pub fn sheet_filled(heading: &str, is_new: bool, maximum: f64) -> String {
    if !is_new {
        return format!("The grades are in the column \"{heading}\", out of {maximum}.");
    }
    format!(
        "The grades are in a new column \"{heading}\", out of {maximum}. To fill an empty column that the \
         sheet has, delete those of the other assignments, or give the lesson that column's title."
    )
}

pub fn left_off_the_sheet(students: usize) -> String {
    format!("No grade is entered for {}:", count(students, "student"))
}

pub fn standing(standing: Standing) -> Option<&'static str> {
    match standing {
        Standing::NoRoster | Standing::Listed(_) => None,
        Standing::Namesake => Some("the roster has this name twice"),
        Standing::Unlisted => Some("not on the roster"),
    }
}

pub fn score(score: f64, max_score: f64, verdict: Verdict) -> String {
    let points = if max_score == 1.0 { "1 point".into() } else { format!("{max_score} points") };
    match verdict {
        Verdict::NeedsReview if score == 0.0 => format!("{points}, not marked yet"),
        Verdict::NeedsReview => format!("{score} of {points} so far"),
        _ => format!("{score} of {points}"),
    }
}

pub fn line(number: usize) -> String {
    format!("line {number}")
}

pub fn litter(names: &[&str], files: usize) -> String {
    format!("{} left by a system or an editor: {}", count(files, "item"), some_of(names))
}

pub fn receipts(files: usize) -> String {
    format!("{} from Blackboard", count(files, "receipt"))
}

pub fn skipped(path: &str, reason: &str) -> String {
    format!("Skipped {path}: {reason}.")
}

pub fn summary(title: &str, students: usize, tally: &[(&str, usize)]) -> String {
    let parts =
        tally.iter().filter(|(_, number)| *number > 0).map(|(name, number)| format!("{number} {name}"));
    format!("{title}, {}: {}.", count(students, "student"), list(parts, "and"))
}

pub fn commonest(mistakes: &[(&str, usize)]) -> String {
    let parts = mistakes.iter().map(|(name, students)| format!("{name} ({students})"));
    format!("Commonest: {}.", list(parts, "and"))
}

pub fn unlisted(students: usize) -> String {
    format!(
        "Not on the roster: {}. Look for them among the missing, under another name.",
        count(students, "student")
    )
}

fn some_of(names: &[impl ToString]) -> String {
    let mut shown: Vec<String> = names.iter().take(MAX_NAMES_LISTED).map(ToString::to_string).collect();
    if names.len() > MAX_NAMES_LISTED {
        shown.push(format!("{} more", names.len() - MAX_NAMES_LISTED));
    }
    list(shown, "and")
}

pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Empty => "What was handed in is empty.".into(),
        Doubt::NoCode => "No program was found in what was handed in.".into(),
        Doubt::NoPython => "No Python was found in what was handed in.".into(),
        Doubt::NoSuchFunction { name, others } if others.is_empty() => {
            format!("No function `{name}` was found.")
        }
        Doubt::NoSuchFunction { name, others } => {
            let others: Vec<String> = others.iter().map(|other| format!("`{other}`")).collect();
            format!("No function `{name}` was found. It may have another name: {}.", some_of(&others))
        }
        Doubt::FilesDisagree(files) => {
            let each = files.iter().map(|(path, verdict)| format!("{path} ({})", verdict.name()));
            format!("Several files could be the answer: {}.", list(each, "and"))
        }
        Doubt::TooManyFiles { most } => format!("More than {most} files could be the answer."),
        Doubt::MayBeElsewhere => {
            "What could be read is not right, but the answer may be in a file that could not.".into()
        }
        Doubt::LostLetters => "It is not saved as UTF-8, so some letters in its code cannot be read.".into(),
        Doubt::NeedsRun { language } => format!("It is in {language}, which is run only with --run."),
        Doubt::UnknownLanguage => "It is in a language that the tutor cannot run.".into(),
        Doubt::CannotRun(cause) => format!("It cannot be run: {cause}."),
        Doubt::TooFewDisks(disks) => {
            format!("It solves {}, but the tutor found no way to give it more.", count(disks, "disk"))
        }
        Doubt::NoMovesFor(disks) => {
            format!("It solves one tower, but prints no moves when its number is changed to {disks}.")
        }
        Doubt::RecursionUnseen => {
            "Its moves are right, but no function in its text is seen to call itself.".into()
        }
    }
}

pub fn rejection(why: &Rejection) -> String {
    match why {
        Rejection::Problem(problem, _) => format!("It cannot be run: {}.", code::message(&problem.refusal)),
        Rejection::Feedback(feedback) => grading::feedback(feedback),
    }
}

/// As `hanoi check` says it, but with no advice about flags that only that command has.
pub fn headline(found: &Report) -> String {
    const TRY_CHECK: &str = "Try it with `hanoi check`, which takes --input and --call.";
    let Finding::Hindered(hindrance) = &found.finding else { return report::headline_without_arrows(found) };
    match hindrance {
        Hindrance::Refused { refusal, line } => {
            format!("At line {}, {}.", line.unwrap_or(1), code::message(refusal))
        }
        Hindrance::Unsupported { what, line } => format!("At line {line}, {}.", machine::not_run(what)),
        Hindrance::Stopped(Stop::NoInput) | Hindrance::MadeUpInput { .. } => {
            format!("It wants other input than a number of disks. {TRY_CHECK}")
        }
        Hindrance::UnfitCall { .. } | Hindrance::NeverCalled => {
            format!("It has no opening call, and the tutor could not guess one. {TRY_CHECK}")
        }
        Hindrance::Stopped(Stop::Time { .. } | Stop::Output { .. } | Stop::Limit(Limit::Work)) => {
            "It was still running at the tutor's limit. It may be slow, or never stop.".into()
        }
        Hindrance::Stopped(stop) => format!("It was stopped: {}.", fault::stopped(*stop)),
        Hindrance::CannotOpen(cause) => format!("{}.", capitalised(cause)),
        _ => report::headline(found),
    }
}

/// What a teacher should know of a verdict, in a few words.
pub fn caveat(note: &Note) -> Option<&'static str> {
    match note {
        Note::OneSize(_) => Some("tried with one size only"),
        Note::JudgedAlone(whole) if !matches!(whole.finding, Finding::Hindered(_)) => {
            Some("the code around its function fails")
        }
        Note::RecursionUnused => Some("a recursive call does no work"),
        _ => None,
    }
}

pub fn note(note: &Note) -> String {
    match note {
        Note::SolvedSizes(sizes) => match sizes[..] {
            [only] => format!("It is right for {}.", count(only, "disk")),
            _ => format!("It is right for {} disks.", list(sizes, "and")),
        },
        Note::OneSize(disks) => format!("It could be tried only with its own {}.", count(disks, "disk")),
        Note::ChangedNumber { line } => {
            format!("To try other sizes, the tutor changed the number in line {line}.")
        }
        Note::JudgedAlone(whole) => {
            format!("Only its function was judged, because of what the whole file does. {}", headline(whole))
        }
        Note::RecursionReadFromText => "Its recursion was read from its text, and not seen in a run.".into(),
        Note::Joined { path } => format!("It imports {path}, which was put after its last line."),
        Note::Notebook => "Lines are counted through all the code cells of the notebook.".into(),
        Note::RunOutside => "It was run in real Python.".into(),
        Note::RecursionUnused => "A recursive call in it does none of the work.".into(),
        Note::TryRun => "With --run, it is tried in real Python.".into(),
    }
}
