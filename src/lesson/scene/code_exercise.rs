//! Builds an exercise that is answered with code.

use super::exercises::{anticipated, exercise};
use super::part_run::PartRun;
use crate::lesson::flaw::{Flaw, FlawKind};
use crate::lesson::grade::code_task::CodeTask;
use crate::lesson::grade::coding::{Coding, CodingKind};
use crate::lesson::grade::exercise::{Exercise, Task};
use crate::lesson::grade::specification::Specification;
use crate::program::Program;

pub struct CodeExercise<'a> {
    pub exercise: Exercise,
    /// The runs before and after the answer differ where code is repaired.
    pub before: PartRun<'a>,
    pub after: PartRun<'a>,
}

pub fn build<'a>(kind: CodingKind, bare: &PartRun<'a>) -> Result<CodeExercise<'a>, Flaw> {
    let part = bare.part();
    let code = part.code.as_deref().unwrap_or_default().trim_end();
    let mut coding = Coding::new(kind, code).map_err(|flaw| bare.flaw("code", flaw))?;
    let (key, model) = match &part.answer {
        Some(answer) => ("answer", coding.assemble(answer).ok_or_else(|| misfit(bare, "answer", &coding))?),
        None => ("code", code.to_owned()),
    };
    let demands = bare.demands();
    let solution = demands.compile(&model).map_err(|problem| {
        if let Err(problem) = Program::parse_whole(&demands.given) {
            bare.flaw_within("given", &demands.given, problem)
        } else if model == code {
            bare.flaw_within("code", code, problem)
        } else {
            bare.flaw(key, FlawKind::AnswerCannotRun(problem))
        }
    })?;

    let mut calls = bare.fill_each("tests", part.tests.as_deref().unwrap_or_default())?;
    let mut after = solution.clone();
    for (index, call) in calls.iter().enumerate() {
        let called = solution.with_opening_call(call, bare.lesson.names());
        let called = called.map_err(|problem| bare.flaw_within(&format!("tests.{index}"), call, problem))?;
        if part.call.is_none() && !solution.has_opening_call() {
            after = called;
        }
    }
    let on_several_sizes = calls.is_empty();
    if let Some(call) = bare.opening_call()?.or_else(|| own_call(code, &model, &solution))
        && on_several_sizes
    {
        calls.push(call);
    }
    let specification = Specification::new(
        &model,
        solution,
        bare.puzzle(),
        calls,
        on_several_sizes,
        bare.lesson.allowance.clone(),
        demands,
    )
    .map_err(|why| bare.flaw(key, FlawKind::Unsolvable(why)))?;
    let after = bare.running(after)?;
    let before = if kind == CodingKind::Repair {
        let given =
            specification.demands.compile(code).map_err(|problem| bare.flaw_within("code", code, problem))?;
        bare.running(given).unwrap_or(after.clone())
    } else {
        after.clone()
    };

    if !coding.make_unsolved(&part.id, |source| specification.is_met_by_source(source)) {
        return Err(bare.flaw("code", FlawKind::SolvedCode));
    }
    let answer = match &part.answer {
        Some(answer) => as_typed(bare, "answer", answer, &coding)?,
        None => coding.right_order(),
    };
    let mistakes = anticipated(&before, |key, answer| as_typed(bare, key, answer, &coding))?;
    let task = Task::Code(Box::new(CodeTask { coding, specification, model }));
    Ok(CodeExercise { exercise: exercise(&before, task, answer, mistakes)?, before, after })
}

/// The call that plain code ends with, unless the answer changes it. As a test, it lets wrong code be diagnosed.
fn own_call(code: &str, model: &str, solution: &Program) -> Option<String> {
    let last = model.lines().last()?;
    let is_all_the_opening = solution.code.opening_line == model.lines().count();
    let is_a_call = solution.functions().any(|function| last.starts_with(&format!("{}(", function.name)));
    let is_test = !solution.is_puzzle && is_all_the_opening && is_a_call && code.lines().last() == Some(last);
    is_test.then(|| last.into())
}

fn as_typed(run: &PartRun, key: &str, answer: &str, coding: &Coding) -> Result<String, Flaw> {
    coding.as_typed(answer).ok_or_else(|| misfit(run, key, coding))
}

fn misfit(run: &PartRun, key: &str, coding: &Coding) -> Flaw {
    run.flaw(key, FlawKind::AnswerDoesNotFit(coding.instruction()))
}
