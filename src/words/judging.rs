//! The verdict on a function, and why no verdict can be given.

use std::path::Path;

use super::shortfall::{falls_short, value};
use super::{code, diagnosis, fault, machine};
use crate::english::{capitalised, commas, count, list};
use crate::judging::{Assessment, BadTask, MAX_TESTS, Obstacle, Outcome, Remark, Trap, Verdict};
use crate::program::Refusal;
use crate::run::{Limit, Stop};

pub const TEST_NEEDS_FILE: &str =
    "--test needs a Python file: hanoi check mine.py --test 'total([1, 2]) == 3'";
pub const TEST_RUNS_ON_THE_MACHINE: &str =
    "--test runs a file on the tutor's own machine: name the file without --python or --run";

pub fn not_python(path: &Path) -> String {
    format!("--test judges only Python, and {} is not a .py file", path.display())
}

/// All of it in one paragraph, for JSON and for a table.
pub fn message(assessment: &Assessment) -> String {
    let mut sentences = vec![headline(assessment)];
    if let Some(found) = &assessment.diagnosis {
        sentences.extend(diagnosis::wrong_call(found));
        sentences.extend(diagnosis::cause(found));
    }
    sentences.join(" ")
}

pub fn headline(assessment: &Assessment) -> String {
    let passes = match assessment.tests.len() {
        1 => "It passes the test".into(),
        2 => "It passes both tests".into(),
        all => format!("It passes all {all} tests"),
    };
    match (assessment.verdict, &assessment.diagnosis, &assessment.obstacle) {
        (_, Some(found), _) => {
            let test = &assessment.tests[found.test];
            let how = test.shortfall().map(|how| falls_short(&test.call, test.wanted.as_ref(), how));
            how.unwrap_or_default()
        }
        (_, _, Some(why)) => {
            let test = assessment.tests.iter().find(|test| matches!(test.outcome, Outcome::Unknown(_)));
            capitalised(&obstacle(why, test.map(|test| test.call.as_str()))) + "."
        }
        (Verdict::NotRecursive, ..) => format!("{passes}, but with no recursion: no function called itself."),
        _ => format!("{passes}, by recursion."),
    }
}

/// `None` where the headline says it.
pub fn score(assessment: &Assessment) -> Option<String> {
    let (passed, all) = (assessment.passed(), assessment.tests.len());
    (all > 1 && passed < all && (passed > 0 || assessment.verdict == Verdict::Wrong))
        .then(|| format!("It passes {passed} of {all} tests."))
}

fn at(line: Option<usize>) -> String {
    line.map(|line| format!(" (line {line})")).unwrap_or_default()
}

/// `test` is the one that met it, if any was run.
pub fn obstacle(why: &Obstacle, test: Option<&str>) -> String {
    let test = test.map_or("a test".into(), |test| format!("`{test}`"));
    match why {
        Obstacle::CannotOpen(cause) => cause.clone(),
        Obstacle::Refused { refusal: refusal @ Refusal::LeftOut(_), line } => {
            format!(
                "{}{}, so it cannot tell whether the function is right",
                code::message(refusal),
                at(Some(*line))
            )
        }
        Obstacle::Refused { refusal, line } => {
            format!("at line {line}, {}. {}", code::message(refusal), capitalised(&code::remedy(refusal)))
        }
        Obstacle::Unsupported { what, line } => {
            format!(
                "{}{}, so it cannot tell whether the function is right",
                machine::not_run(what),
                at(*line)
            )
        }
        Obstacle::NoFunction { name, near: Some(near) } => {
            format!(
                "the tests call `{name}`, and the file has no such function. It has `{near}`: rename that, or change the tests"
            )
        }
        Obstacle::NoFunction { name, near: None } => {
            format!("the tests call `{name}`, and the file has no such function")
        }
        Obstacle::NotDefined { name, line, error: Some(error) } => {
            format!("{test} needs `{name}`, but line {line}, which defines it, ends in {error}")
        }
        Obstacle::NotDefined { name, line, error: None } => {
            format!(
                "{test} needs `{name}`, but line {line}, which defines it, was not run to its end: it may ask for input, or be past a limit"
            )
        }
        Obstacle::TestFails(error) => format!("the test {test} itself ends in {error}"),
        Obstacle::AsksForInput { line } => {
            format!("the function asks for input{}, and a test gives it only its arguments", at(*line))
        }
        Obstacle::Stopped { stop: Stop::Limit(Limit::Work), .. } => format!(
            "{test} was still running at the tutor's limit. It may be right and slow, or have a loop that never ends: try a smaller test"
        ),
        Obstacle::Stopped { stop, .. } => format!("{test} was stopped: {}", fault::stopped(*stop)),
        Obstacle::CannotCompare => format!(
            "what {test} gives cannot be compared: it is too large, an iterator, or an object with other fields. \
             Test something plainer, such as its `list` or its `len`"
        ),
    }
}

pub fn bad_task(bad: &BadTask) -> String {
    match bad {
        BadTask::NoTests => "there are no tests: give one, such as 'total([1, 2]) == 3'".into(),
        BadTask::TooManyTests => format!("there are over {} tests: give fewer", commas(MAX_TESTS)),
        BadTask::Test { test, refusal: Refusal::NotACall } => {
            format!("the test `{test}` is no call: write one like 'total([1, 2]) == 3'")
        }
        BadTask::Test { test, refusal } => {
            format!("in the test `{test}`, {}: {}", code::message(refusal), code::remedy(refusal))
        }
        BadTask::NoExpectedValue { test } => {
            format!(
                "nothing says what `{test}` should give: add `== VALUE`, or name a right solution with --against"
            )
        }
        BadTask::Reference(why) => format!("the reference cannot be used: {}", obstacle(why, None)),
        BadTask::ReferenceFails { call, outcome } => match outcome {
            Outcome::Failed(how) => {
                format!("the reference fails a test: {}", falls_short(call, None, how).trim_end_matches('.'))
            }
            Outcome::Unknown(why) => format!("the reference cannot be used: {}", obstacle(why, Some(call))),
            Outcome::Passed => String::new(),
        },
    }
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::ChangesArgument { call, parameter, left } => format!(
            "`{call}` changes its argument: afterwards `{parameter}` is {}. The caller sees that change too.",
            value(left)
        ),
        Remark::OtherType { call, wanted, found } => format!(
            "`{call}` returns {} in place of {}. Python takes them as equal, but prints them differently.",
            value(found),
            value(wanted)
        ),
        Remark::RecursionUnused { line } => {
            format!("The recursive call at line {line} does none of the work: its result is thrown away.")
        }
        Remark::NeverGetsToRecursion { function } => {
            format!("`{function}` has a call of itself, but no test came to that line.")
        }
        Remark::ManyMoreCalls { call, enough, found } => {
            format!("It is slow: `{call}` makes {} where {} will do.", count(found, "call"), commas(enough))
        }
        Remark::Trap(found) => trap(found),
        Remark::Borrowed(names) => {
            format!(
                "The tests use the reference's {}.",
                list(names.iter().map(|name| format!("`{name}`")), "and")
            )
        }
    }
}

fn trap(trap: &Trap) -> String {
    match trap {
        Trap::BareValueAfterOr { left, first, second } => format!(
            "Python reads `{left} == {first} or {second}` as `({left} == {first}) or {second}`, so it never \
             compares `{left}` with `{second}`. Write `{left} == {first} or {left} == {second}`."
        ),
        Trap::LineAfterReturn { line, code } => {
            format!("Line {line}, `{code}`, can never run: it comes after a `return`, with the same indent.")
        }
    }
}

/// For a row of a class's table.
pub fn in_a_row(assessment: &Assessment) -> String {
    let tests = format!("{} of {}", assessment.passed(), count(assessment.tests.len(), "test"));
    match (&assessment.obstacle, assessment.source_line()) {
        (Some(_), _) => headline(assessment).replace('`', ""),
        (None, Some(line)) => format!("{tests}, line {line}"),
        (None, None) => tests,
    }
}
