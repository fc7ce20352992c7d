//! What `hanoi check` says of a program: its verdict, and the slips that it may have.

use super::{fault, puzzle, reading};
use crate::check::{Endless, Finding, Hindrance, Place, Remark, Report, Role, Slip, Statement, Verdict};
use crate::english::{commas, count, list};
use crate::run::{Stop, Subject};

/// The verdict in a sentence or two.
pub fn headline(report: &Report) -> String {
    let (names, moves) = (&report.names, count(report.moves, "move"));
    let disks = count(report.disks.unwrap_or(0), "disk");
    match &report.finding {
        Finding::Solved { start, goal, fewest } => {
            let against = if report.moves == *fewest {
                ", the fewest possible".into()
            } else {
                format!("; the fewest is {}", commas(fewest))
            };
            format!("It takes {disks} from {} to {} in {moves}{against}.", &names[*start], &names[*goal])
        }
        Finding::Illegal { number, stated, why, .. } => {
            format!(
                "{} {}",
                fault::illegal_move((*number).into(), *stated, names),
                puzzle::illegal(*why, names)
            )
        }
        Finding::Unfinished { position, goal } | Finding::WrongPeg { position, goal } => {
            format!("After {moves} with {disks}, {}.", fault::left_undone(*position, *goal, names))
        }
        Finding::NeverStops(endless) => never_stops(endless),
        Finding::Crashed(said) => format!("It crashed: {said}"),
        Finding::Uncompiled(_) => "It does not compile.".into(),
        Finding::Unreadable(_) if report.remarks.iter().any(|it| matches!(it, Remark::LostResult(_))) => {
            "No moves of Hanoi can be read from it, but its run loses a result.".into()
        }
        Finding::Unreadable(why) => format!("Its moves cannot be read: {}.", reading::cause(why)),
        Finding::Hindered(hindrance) => format!("It cannot be judged: {}.", hindered(hindrance)),
    }
}

/// For a spreadsheet, which may not read the file as UTF-8.
pub fn headline_without_arrows(report: &Report) -> String {
    match &report.finding {
        Finding::Illegal { number, stated, why, .. } => {
            let names = &report.names;
            format!(
                "{} {}",
                fault::illegal_move_in_words((*number).into(), *stated, names),
                puzzle::illegal(*why, names)
            )
        }
        _ => headline(report),
    }
}

pub const AND_ALSO: &str = "and ";

pub fn about_the_suspects(report: &Report) -> Option<String> {
    let has_wrong_moves = matches!(report.verdict(), Verdict::Illegal | Verdict::Unfinished);
    match report.suspects.len() {
        0 if has_wrong_moves && report.illegal_line.is_none() => {
            Some("No single usual mistake makes these moves.".into())
        }
        several if report.has_rival_suspects() => {
            Some(format!("{several} mistakes would each make these very moves. Likeliest first:"))
        }
        _ => None,
    }
}

pub fn more_from_the_compiler(lines: usize) -> String {
    format!("… and {}. Mend the first error first.", count(lines, "more line"))
}

pub fn line(number: usize) -> String {
    format!("Line {number}:")
}

pub fn see_lesson(id: &str) -> String {
    format!("See `hanoi learn {id}`.")
}

/// For a row of a class's table.
pub fn in_brief(report: &Report) -> String {
    let what = match (&report.finding, report.disks) {
        (Finding::Illegal { number, .. }, _) => format!("illegal at move {}", commas(number)),
        (Finding::Solved { .. }, Some(disks)) => {
            format!("{}, {}", count(disks, "disk"), count(report.moves, "move"))
        }
        _ => report.verdict().name().into(),
    };
    let line = report.source_line().map(|line| format!(", line {line}")).unwrap_or_default();
    let others = if report.has_rival_suspects() { "; others fit" } else { "" };
    format!("{what}{line}{others}")
}

pub fn class_summary(right: usize, all: usize) -> String {
    format!("{right} of {all} right. Check one by itself for its full report.")
}

/// A full stack does not show that the calls would never have stopped.
fn never_stops(endless: &Endless) -> String {
    const IN_DOUBT: &str = "Its stack is full: its calls never stop, or they go too deep.";
    match endless {
        Endless::StackFull(None) => IN_DOUBT.into(),
        Endless::StackFull(Some(runaway)) => {
            let lead = if runaway.is_only_too_deep() {
                "It goes too deep: its stack is full."
            } else {
                "Its stack is full."
            };
            format!("{lead} {}", fault::runaway(&Subject::default(), Some(runaway)))
        }
        Endless::Repeats(Place { file, line }) => {
            format!("{IN_DOUBT} The call at {file}:{line} is made again and again.")
        }
        Endless::Loop { line } => {
            format!("It never stops: the loop at line {line} goes round, and gets no further.")
        }
    }
}

fn hindered(hindrance: &Hindrance) -> String {
    match hindrance {
        Hindrance::Stopped(Stop::NoInput) => {
            "it asks for more input than it was given. Give each line with --input, or call its function with --call".into()
        }
        Hindrance::Stopped(Stop::RecordingFull { events }) => format!(
            "it prints no moves, and a recording of its lists holds only {} events. Give a smaller --disks",
            commas(events)
        ),
        Hindrance::Stopped(Stop::Time { seconds }) => format!(
            "it was still running after {seconds} seconds, the tutor's limit. It may be slow, or never stop. \
             Give a smaller --disks, or save its output and check that"
        ),
        Hindrance::Stopped(Stop::Output { megabytes }) => {
            format!("it printed {megabytes} MB, the tutor's limit. Give a smaller --disks, or pipe it into `hanoi check`")
        }
        Hindrance::Stopped(stop @ (Stop::Limit(_) | Stop::LongResult { .. } | Stop::RanAwayUnrecorded)) => fault::stopped(*stop),
        Hindrance::Stopped(Stop::Lost) => "it ended without warning. Run it yourself, and pipe it into `hanoi check`".into(),
        Hindrance::MadeUpInput { disks, said } => format!(
            "it was given only the number {disks}, and it seems to want something else ({said}). \
             Give each line of input with --input, or call its function with --call"
        ),
        Hindrance::UnfitCall { call, is_guessed: false, said } => format!("the call `{call}` does not suit it ({said}). Mend --call"),
        Hindrance::UnfitCall { call, said, .. } => format!(
            "it never calls its function, and the tutor's guess, `{call}`, does not suit it ({said}). \
             Give the opening call with --call"
        ),
        Hindrance::Unsupported { what, line } => format!("at line {line}, {}", super::machine::unsupported(what)),
        Hindrance::Refused { refusal, line } => {
            let place = line.map_or("in --call".into(), |line| format!("at line {line}"));
            format!("{place}, {}: {}", super::code::message(refusal), super::code::remedy(refusal))
        }
        Hindrance::NeverCalled => "it never calls a function, and prints no moves. Give the opening call with --call".into(),
        Hindrance::NoSuchGoal { given, names } => {
            format!("it has no peg `{given}` for --to: use {}", list(names, "or"))
        }
        Hindrance::NotBuilt(_) => "it needs something that is not in this file or on this computer. \
            Build it yourself, and use `hanoi check -- COMMAND`".into(),
        Hindrance::Lacking(said) => format!("it needs something that is not here, such as a package, a window or a terminal ({said})"),
        Hindrance::SourceFile => {
            "it is a program, not its output. Run it with --run, or after `hanoi check --`".into()
        }
        Hindrance::ZipOrNotebook => "it is a zip or a notebook. Give it to `hanoi grade hanoi`".into(),
        Hindrance::CannotOpen(said) => said.clone(),
    }
}

pub fn slip(slip: Slip) -> String {
    const ORDER: &str = "The order must be: clear the way, move the disk, rebuild.";
    match slip {
        Slip::WrongPegs(statement, roles) => wrong_pegs(statement, roles),
        Slip::FixedPegs(statement) => format!(
            "{} names the same two pegs in every call. It must name that call's own source and target.",
            subject(statement)
        ),
        Slip::CallsExchanged => {
            format!("The two calls have changed places: each has the other's pegs. {ORDER}")
        }
        Slip::Missing(Statement::FirstCall) => {
            "The first call is missing: nothing clears the way for the largest disk.".into()
        }
        Slip::Missing(Statement::SecondCall) => {
            "The second call is missing: the smaller tower is never put back on top.".into()
        }
        Slip::Missing(_) => {
            "The move between the two calls is missing: a call never moves its own disk.".into()
        }
        Slip::MoveFirst => format!("The move comes before both calls. {ORDER}"),
        Slip::MoveLast => format!("The move comes after both calls. {ORDER}"),
        Slip::DiskNumber(number) => {
            format!("The move between the calls names disk `{number}`. The disk that it moves is disk `n`.")
        }
        Slip::StepOfTwo(statement) => {
            format!("{} asks for `n - 2` disks. It must ask for `n - 1`.", subject(statement))
        }
        Slip::BaseDoesNothing(1) => {
            "The base case does nothing for one disk, so the smallest disk is left out.".into()
        }
        Slip::BaseDoesNothing(disks) => {
            format!("The base case does nothing for {disks} disks, so they are left out.")
        }
        Slip::BaseMovesOne(0) => "The base case makes a move for no disks.".into(),
        Slip::BaseMovesOne(disks) => format!("The base case makes one move for {disks} disks."),
        Slip::BaseDoesNotReturn => {
            "The base case for one disk does not return, so its move is made twice.".into()
        }
        Slip::OpeningOffByOne(disks) => {
            format!("The opening call is off by one: it asks for {}.", count(disks, "disk"))
        }
        Slip::FixedCount(disks) => format!(
            "The moves are perfect for {}: the program may ignore the number that it is given.",
            count(disks, "disk")
        ),
        Slip::GoalAndSpare => {
            "The moves are legal, but the opening call gives the goal and the spare in each other's places."
                .into()
        }
        Slip::Runaway => {
            "Every chain of calls must reach a base case before the stack is full, and return from it.".into()
        }
        Slip::EndlessLoop => "Each round of a loop must bring it nearer to its end.".into(),
        Slip::Crash => "An error ends the program early.".into(),
    }
}

fn subject(statement: Statement) -> &'static str {
    match statement {
        Statement::FirstCall => "The first call",
        Statement::SecondCall => "The second call",
        Statement::BaseMove => "The base case",
        Statement::Move => "The move between the calls",
    }
}

fn wrong_pegs(statement: Statement, [from, to, _]: [Role; 3]) -> String {
    let what = format!(
        "{} takes {}",
        subject(statement),
        if statement.is_call() { "the smaller tower" } else { "its disk" }
    );
    let [right_from, right_to, _] = statement.right_roles();
    if (from, to) == (right_from, right_to) {
        return format!("{what} the right way, but does not give it the third peg as its spare.");
    }
    let way = |from: Role, to: Role| format!("from the {} to the {}", from.name(), to.name());
    format!("{what} {}. It must go {}.", way(from, to), way(right_from, right_to))
}
