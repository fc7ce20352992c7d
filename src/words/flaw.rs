//! What the author of a lesson is told about a flaw in it.

use std::fmt;

use super::code::{self, Remark};
use super::flags::unknown_solver;
use super::frame::noun;
use super::grading;
use super::instruction::{Medium, how_to_answer, how_to_fit};
use super::puzzle::{bad_peg_names, bad_position};
use super::yaml::{self, Complaint, complain};
use crate::check::Mistake;
use crate::english::{commas, count, list, suggestion};
use crate::judging::BadTask;
use crate::lesson::feedback::Rejection;
use crate::lesson::flaw::{CannotOpen, FlawKind, ShowError, Unsolvable};
use crate::lesson::{
    BLANK, Feedback, Flaw, Idea, Level, MAX_DRAWS, MAX_ID_LENGTH, MAX_LISTED, MAX_MINUTES, MAX_MOVES_BY_HAND,
    MAX_PARTS, MAX_POINTS, QueryError, VERSION,
};
use crate::machine::MAX_WORK;
use crate::puzzle::MAX_DISKS;
use crate::run::Fault;
use crate::runtime::MAX_BYTES;

const TELL_APART: &str = "change it or the numbers, so that each answer can get its own reply";

pub fn problem(flaw: &Flaw) -> Remark {
    let Complaint { mut message, remedy } = complaint(&flaw.kind);
    if !flaw.numbers.is_empty() {
        let numbers: Vec<_> =
            flaw.numbers.iter().map(|(name, number)| format!("{name} = {number}")).collect();
        message += &format!(" (with {})", numbers.join(", "));
    }
    Remark { message, span: flaw.span.clone(), remedy }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let problem = problem(self);
        write!(f, "{}: {}", problem.message, problem.remedy)
    }
}

impl std::error::Error for Flaw {}

fn complaint(kind: &FlawKind) -> Complaint {
    use FlawKind::*;
    match kind {
        Yaml(flaw) => yaml::complaint(flaw),
        Code(problem) => complain(code::message(&problem.refusal), code::remedy(&problem.refusal)),

        NoVersion => complain(
            "this file does not give a lesson format version",
            format!("start it with `version: {VERSION}`"),
        ),
        NewerVersion(newer) => complain(
            format!("this lesson is in format version {newer}, and this hanoi reads version {VERSION}"),
            "install a newer hanoi",
        ),
        PartCount => {
            complain(format!("a lesson has 1 to {MAX_PARTS} parts"), "add a part, or split the lesson")
        }
        EmptyTitle => complain("the title is empty", "give the lesson a title"),
        MalformedId => complain(
            format!("an id is one word of up to {MAX_ID_LENGTH} characters"),
            "write it like first-move",
        ),
        RepeatedPartId(id) => complain(
            format!("the id `{id}` is repeated"),
            "give each part its own id: progress is kept under it",
        ),
        RepeatedLessonId(id) => complain(
            format!("the id `{id}` is repeated: another lesson here has it"),
            "give each lesson its own id: progress is kept under it",
        ),
        UnknownMistake(name) => complain(
            format!("there is no mistake `{name}`"),
            suggestion(name, Mistake::ALL.map(Mistake::name)),
        ),
        NotATruth => complain("this is neither true nor false", "write `true` or `false`"),
        Minutes => complain(
            "this is not a number of minutes",
            format!("write a whole number from 1 to {MAX_MINUTES}"),
        ),
        PegNames(why) => complain("these names will not do", bad_peg_names(why)),
        SolverFile(CannotOpen(cause)) => complain(cause, "keep the solver beside the lesson"),
        UnknownSolver(why) => complain(
            unknown_solver(why),
            "give one of `hanoi solvers`, a file that ends in .py, or the code itself after `solver: |`",
        ),

        NumberName(name) => {
            complain(format!("`{name}` cannot name a number"), "use capital letters, such as N or K")
        }
        DisksOutOfRange(n) => {
            complain(format!("N cannot be {n}"), format!("use 1 to {MAX_DISKS}, or another name such as K"))
        }
        NotWhole(text) => {
            complain(format!("`{text}` is not a whole number"), "write a number or a list, such as [4, 5]")
        }
        DrawCount => {
            complain(format!("a part has 1 to {MAX_DRAWS} combinations of numbers"), "change the lists")
        }

        EmptyPart => complain("this part is empty", "add `text:`"),
        KeyWithoutKind { key, kinds } => complain(
            format!("`{key}` belongs to an exercise, and this part has no kind"),
            format!("add `kind:` with {}", list(kinds, "or")),
        ),
        UnknownKind { name, kinds } => {
            complain(format!("there is no kind `{name}`"), suggestion(name, kinds.clone()))
        }
        MissingKey(key) => complain(format!("this kind of exercise needs `{key}`"), format!("add `{key}:`")),
        NeedlessKey { kind, key } => {
            complain(format!("an exercise of kind `{kind}` has no `{key}`"), "remove it")
        }
        SolverBesideCode => complain("this exercise runs its own `code`", "remove `solver`"),
        UnknownLevel(name) => {
            complain(format!("there is no level `{name}`"), suggestion(name, Level::ALL.map(Level::name)))
        }
        UnknownIdea(id) => {
            let known: Vec<&str> = Idea::all().iter().map(|idea| idea.id.as_str()).collect();
            complain(format!("there is no idea `{id}`"), suggestion(id, known))
        }
        Points => complain(
            "this is not a number of points",
            format!("write a number from 0 to {MAX_POINTS}, such as 5 or 2.5"),
        ),

        Goal { middle, right } => complain("this cannot be the goal", format!("use {middle} or {right}")),
        NoCall => complain("this code never calls a function", "end it with a call, or add `call:`"),
        TooMuchWork => complain(too_much_work(), "change the numbers"),
        SolverFails { disks, fault, moves_made } => complain(
            format!("this solver goes wrong with N = {disks}: {}", failure(fault, *moves_made)),
            "mend it or, if it is wrong on purpose, make it a part's own `solver`",
        ),
        CannotCompute(why) => complain(
            format!("this cannot be computed: {}", query(why)),
            "change the expression or the numbers",
        ),
        CannotShow(why) => complain(
            show(why),
            "write it like `code`, `pegs at move 3` or `trace from call 2 to move 4 depth 2`",
        ),

        RepeatedOption => complain("this option is repeated", "make each option different"),
        OptionIsOtherNumber(text) => complain(
            format!("a student who types {text} chooses option {text}, not this one"),
            "use `kind: number`, or write it in words",
        ),
        NeitherTrueNorFalse => {
            complain("this is neither true nor false", "write `true`, or a condition such as `moves() == 7`")
        }
        RightOptions { right, options } => complain(
            format!("{right} of the {} are right", count(options, "option")),
            "give two or more options, and `right: true` to exactly one",
        ),
        FixedAnswer => complain(
            "this answer stays the same when the numbers change",
            "compute it, as `moves()` or `GOAL` does, or list one number only",
        ),
        Position(why) => complain("this is no position", bad_position(why)),
        SolvedPuzzle => complain("this puzzle is solved already", "put a disk on another peg"),
        LongPuzzle => {
            complain(format!("this puzzle takes over {MAX_MOVES_BY_HAND} moves"), "use fewer disks")
        }
        TooFewLinesToOrder => {
            complain("this code does not suit its kind", "give a function with two or more lines to shuffle")
        }
        NoBlank => complain("this code does not suit its kind", format!("mark each blank with {BLANK}")),
        AnswerDoesNotFit(instruction) => {
            complain("this answer does not fit the code", how_to_fit(instruction))
        }
        AnswerCannotRun(problem) => complain(
            format!("with this answer the code cannot run: {}", code::message(&problem.refusal)),
            code::remedy(&problem.refusal),
        ),
        Unsolvable(why) => complain(
            format!("this exercise cannot be solved: {}", unsolvable(why)),
            "correct the code, its answer or its tests",
        ),
        SolvedCode => complain("this exercise is solved already", "make the code fail until it is answered"),

        NotAnAnswer { answer, why } => {
            complain(format!("`{answer}` is not an answer to this kind of exercise"), rejection(why))
        }
        LineNeverRun(line) => complain(
            format!("no test runs the line `{line}`, so anything there would pass"),
            "add a test that runs it, or list the line under `harmless:`",
        ),
        WrongChangePasses { after, call } => complain(
            format!("a wrong answer passes: `{after}`"),
            format!("add the test `{call}`, or list the line under `harmless:`"),
        ),
        ChangesNotTried => complain(
            "these tests take too long to try wrong answers on, so the search stops here",
            "use smaller tests",
        ),
        AnswerFails => {
            complain("the answer does not pass", "to see why, give it as your answer in `hanoi learn FILE`")
        }
        MistakeIsRight => complain("this mistake cannot be told from the right answer", TELL_APART),
        MistakeIsLike(index) => {
            complain(format!("this mistake cannot be told from mistake {}", index + 1), TELL_APART)
        }
    }
}

fn too_much_work() -> String {
    format!(
        "this is too much work: a whole lesson may take {} million operations, and one run {} MB",
        MAX_WORK / 1_000_000,
        MAX_BYTES >> 20
    )
}

fn failure(fault: &Fault, moves_made: u128) -> String {
    match fault {
        Fault::Illegal(..) => format!("move {} is illegal", commas(moves_made + 1)),
        Fault::Unfinished => "it leaves the tower unfinished".into(),
        Fault::Runaway => "it never stops".into(),
        Fault::Error(cause) => cause.clone(),
        Fault::BadMove(bad) => super::machine::bad_move(bad),
        Fault::Unsupported(what) => super::machine::unsupported(what),
        Fault::Stopped(_) => "it is stopped".into(),
    }
}

fn rejection(why: &Rejection) -> String {
    match why {
        Rejection::Problem(problem, _) => code::message(&problem.refusal),
        Rejection::Feedback(Feedback::CannotRead(instruction)) => {
            format!("a student is told: {}", how_to_answer(instruction, Medium::Keyboard))
        }
        Rejection::Feedback(Feedback::DoesNotFit(instruction)) => {
            format!("a student is told: {}", how_to_fit(instruction))
        }
        Rejection::Feedback(told @ (Feedback::OrderCannotRun | Feedback::Untestable(_))) => {
            grading::feedback(told)
        }
        Rejection::Feedback(_) => "write it as a student would type it".into(),
    }
}

fn unsolvable(why: &Unsolvable) -> String {
    match why {
        Unsolvable::Untestable(why) => grading::untestable(why),
        Unsolvable::TooManyTests => super::judging::bad_task(&BadTask::TooManyTests),
        Unsolvable::NeverCalled => "nothing calls the function (add `call:` or `tests:`)".into(),
        Unsolvable::FailsOn { call } => format!("its own answer fails on {call}"),
        Unsolvable::Query(why) => query(why),
    }
}

fn show(why: &ShowError) -> String {
    match why {
        ShowError::UnknownThing { thing, known } => {
            format!("`{thing}` is nothing that can be shown: {}", suggestion(thing, known.to_vec()))
        }
        ShowError::UnknownSetting { thing, setting } => format!("`{thing}` takes no `{setting}`"),
        ShowError::NothingGiven => "this part has no `given` code".into(),
        ShowError::NotADepth(value) => format!("`{value}` is not a depth"),
        ShowError::TraceLongerThan(events) => {
            format!("this trace has over {events} events: shorten it with `depth`, `from` or `to`")
        }
        ShowError::Query(why) => query(why),
    }
}

fn query(why: &QueryError) -> String {
    match why {
        QueryError::Eval(error) => code::eval_error(error),
        QueryError::NeedsNumber { function } => format!("`{function}` needs a whole number here"),
        QueryError::NotAMoment(text) => {
            format!(
                "`{text}` is not a moment such as start, end, move 3, call 2, return 1, print 1 or event 5"
            )
        }
        QueryError::PastTheEnd { asked, total } => {
            format!("this run has only {}, not {}", count(total, noun(asked.counter)), asked.number)
        }
        QueryError::CountsFromOne(counter) => format!("{}s count from 1", noun(*counter)),
        QueryError::NeverReturns => "the first call never returns".into(),
        QueryError::NoVariable(name) => format!("the top frame has no `{name}` at that moment"),
        QueryError::NoSuchDisk => "there is no such disk".into(),
        QueryError::DisksOutOfRange => format!("N is from 1 to {MAX_DISKS}"),
        QueryError::CallDoesNotFit => "at that size, the part's `call` is not a call".into(),
        QueryError::TooManyNumbers => format!("over {} numbers are too many to list", commas(MAX_LISTED)),
        QueryError::TooManyMovesOrLines => {
            format!("over {} moves or lines are too many to list", commas(MAX_LISTED))
        }
        QueryError::TooMuchWork => too_much_work(),
    }
}
