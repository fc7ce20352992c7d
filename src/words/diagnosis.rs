//! A function's mistake, and the lines of trace that show it.

use super::shortfall::{falls_short, value};
use crate::english::{capitalised, count};
use crate::judging::{Cause, Diagnosis, Fact, Mistake, in_brief};
use crate::program::mends::Site;
use crate::run::Value;

pub const RIGHT: &str = "right";
pub const WRONG: &str = "wrong";

/// `None` if the test itself makes that call.
pub fn wrong_call(diagnosis: &Diagnosis) -> Option<String> {
    let wrong = diagnosis.wrong_call.as_ref().filter(|wrong| !wrong.is_opening_call)?;
    Some(format!(
        "It first goes wrong further in: {}",
        falls_short(&wrong.shown, wrong.wanted.as_ref(), &wrong.shortfall)
    ))
}

/// `None` if the run bears out no cause.
pub fn cause(diagnosis: &Diagnosis) -> Option<String> {
    let line = diagnosis.line.map_or("one line".into(), |line| format!("line {line}"));
    let said = match &diagnosis.cause {
        Cause::PrintsResult { call } => format!(
            "In `{call}`, {line} prints where it should return. Printing shows a value, but hands nothing back to the caller."
        ),
        Cause::ReturnsInPlaceOfPrinting => format!("This function is meant to print, but {line} returns a value, and nothing prints it."),
        Cause::DropsResult { smaller, result } => format!(
            "`{smaller}` gave {}, and {line} threw that away. A result is kept only if the caller returns it or uses it.",
            value(result)
        ),
        Cause::NoReturn { call } => format!("`{call}` ends at {line} without returning a value, so it gives `None`."),
        Cause::ReturnsNoneOfAMethod { call } => format!(
            "In `{call}`, what {line} returns is `None`. Methods such as `append` and `sort` change a list, and return nothing."
        ),
        Cause::NoBranch { call } => format!("No case fits `{call}`, so it returns `None`. It needs a case of its own."),
        Cause::NoBaseCase { function } => format!(
            "Every way through `{function}` leads to another call. It needs a case that answers the smallest problem directly, before any call."
        ),
        Cause::LacksCase { call } => format!("`{call}` can be answered at once, with no smaller call, but the function has no case for it."),
        Cause::PassesBaseCase { call } => format!("`{call}` can be answered at once, but the test for the base case does not catch it."),
        Cause::BaseCaseGoesOn { call, condition } => {
            format!("`{condition}` is true in `{call}`, but that call goes on and calls again. A base case must return.")
        }
        Cause::Repeats { call } => format!("`{call}` leads to the very same call, so the problem never gets smaller."),
        Cause::NeverReachesBaseCase => "Each call makes another, and none of them comes to a base case.".into(),
        Cause::TooDeep => "The problem does get smaller, but so slowly that the stack is full first. Take off more in each call.".into(),
        Cause::BaseValue { call, value: Value::None } => format!("`{call}` makes no smaller call, so it is a base case, and {line} gives no answer for it."),
        Cause::BaseValue { call, .. } => format!("`{call}` makes no smaller call, so it is a base case, and {line} gives the wrong answer for it."),
        Cause::BaseValueBelow { call, value: given } => format!(
            "Given right answers from its smaller calls, the function works. But the {} that {line} gives for `{call}` spoils the calls above it.",
            value(given)
        ),
        Cause::StopsEarly { call, .. } => format!("`{call}` returns at {line} with no smaller call, but it still has work to do."),
        Cause::WrongHelper { call } => format!("`{call}` is to put the smaller answers together, and it gets that wrong."),
        Cause::Combination { call, are_checked: true } => {
            format!("Every smaller call of `{call}` answered rightly. The mistake is in what {line} makes of that.")
        }
        Cause::Combination { call, are_checked: false } => {
            format!("`{call}` got its answers from the smaller calls. Look at what {line} makes of them.")
        }
        Cause::OwnStep { call } => {
            format!("Every smaller call of `{call}` did its job. The mistake is in this call's own step: look at what {line} does, and when.")
        }
        Cause::NeverCallsItself { function } => {
            format!("`{function}` never calls itself, so {line} has no answer to a smaller problem to build on.")
        }
        Cause::TooFewCalls { call } => format!("`{call}` answers before it has looked at all of its smaller problems."),
        Cause::SmallerProblem { call, smaller } => {
            format!("`{call}` asks for `{smaller}`, which is not the smaller problem that it needs.")
        }
        Cause::WrongArguments { function } => format!("At {line}, the call of `{function}` does not fit its parameters."),
        Cause::InTheStep => "The base case passes its test, so look at the rest: the smaller call, and what is made of its result.".into(),
        Cause::SharedDefault { parameter, value: held } => format!(
            "The default for `{parameter}` is made once, and all calls share it. It still held {} from an earlier call.",
            value(held)
        ),
        Cause::KeptGlobal { name, value: held } => format!(
            "`{name}` is outside the function, so all calls share it. It still held {} from an earlier test. Alone, this test passes.",
            value(held)
        ),
        Cause::SameListTwice(_) => {
            format!("The result holds one and the same list in several places, so a change to it shows in them all. At {line}, a copy is needed.")
        }
        Cause::NotUndone { call } => {
            format!("`{call}` adds to a list at {line}, and leaves it longer. All the calls share that list, so the next choice starts from this one's.")
        }
        Cause::ChangesCallersList { smaller, parameter } => {
            format!("`{smaller}` changes `{parameter}` at {line}. That is its caller's list too, not a copy.")
        }
        Cause::Mended { site, mistake } => mended(*site, *mistake, &line),
        Cause::Parameters => "The function's parameters do not fit the arguments that the test gives.".into(),
        Cause::StuckLoop => format!("The loop at {line} comes round again with nothing changed."),
        Cause::TooMuchWork => "Look for the same call being made twice, or for a way to take off more in each call.".into(),
        Cause::Crash(None) => format!("The error comes at {line}."),
        Cause::Crash(Some(slip)) => format!("The error comes at {line}. {}.", capitalised(&super::code::remedy_for_slip(slip))),
        Cause::Unassigned => format!(
            "A variable that a function assigns to is each call's own. At {line}, this call has not given it a value yet."
        ),
        Cause::Unknown => return None,
    };
    let is_worth_adding = diagnosis.is_line_proved
        && !matches!(diagnosis.cause, Cause::Mended { site: Site::Copy | Site::Undo, .. });
    Some(if is_worth_adding {
        format!("{said} A small change to {line} makes every test pass.")
    } else {
        said
    })
}

fn mended(site: Site, mistake: Mistake, line: &str) -> String {
    match (site, mistake) {
        (Site::Copy, _) => {
            format!("At {line} a list is shared, and not copied. With a copy there, every test passes.")
        }
        (Site::Undo, _) => {
            format!(
                "All the calls share what {line} adds to. If that is undone after the smaller call, every test passes."
            )
        }
        (Site::ReturnInLoop, _) => {
            format!("The `return` at {line} ends the loop too soon, so the later items are never looked at.")
        }
        (Site::BaseTest, Mistake::BaseCaseNotReached) => {
            "The test for the base case misses a call that should stop.".into()
        }
        (Site::BaseTest, _) => "The base case answers for the wrong calls.".into(),
        (_, Mistake::BaseCaseNotReached) => "The smaller calls never come to the base case.".into(),
        (Site::BaseValue, _) => {
            "The base case gives the wrong answer, and the other calls build on it.".into()
        }
        (Site::FirstCall, _) => "The recursion is started with a wrong value.".into(),
        (Site::SmallerProblem, _) => "The smaller call is given the wrong problem.".into(),
        (Site::Choice, _) => "The wrong one of the smaller calls is chosen.".into(),
        (Site::Combination, _) => "The answer is put together wrongly from its parts.".into(),
    }
}

/// A line of the proof, with code between backticks.
pub fn fact(fact: &Fact) -> String {
    match fact {
        Fact::Call(call) => format!("`{call}`"),
        Fact::Test { condition, holds } => format!("`{condition}` is {holds}"),
        Fact::Folded { call, result: Value::None, is_dropped: true, .. } => format!("`{call}`"),
        Fact::Folded { call, result, is_dropped: true, .. } => {
            format!("`{call}` gives {}, not kept", value(result))
        }
        Fact::Folded { call, result, .. } => format!("`{call}` gives {}", value(result)),
        Fact::Print(text) => format!("prints {}", Value::from(text.as_str()).shortened()),
        Fact::Return { working: Some(working), value: result, .. } if !is_just(working, result) => {
            format!("returns `{working}` = {}", value(result))
        }
        Fact::Return { value: result, .. } => format!("returns {}", value(result)),
        Fact::RunsOff { .. } => "comes to no `return`, so it gives `None`".into(),
        Fact::Error(error) => error.clone(),
        Fact::Gap(steps) => format!("… {}", count(steps, "more step")),
        Fact::FillsStack => "… and so on, until the stack is full".into(),
        Fact::GoesRound => "goes round and round".into(),
        Fact::KeepsList { call, is_again: false } => format!("`{call}` puts a list in the result"),
        Fact::KeepsList { call, is_again: true } => format!("`{call}` puts that same list in the result"),
        Fact::ChangesList { call } => format!("`{call}` changes the shared list"),
    }
}

/// Whether a working says no more than its result.
fn is_just(working: &str, result: &Value) -> bool {
    working.replace('\'', "\"") == in_brief(result).replace('\'', "\"") || working == result.shortened()
}
