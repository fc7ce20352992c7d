//! An exercise's function, judged as `hanoi check --test` judges any.

use super::demands::Demands;
use super::program_tests::{MAX_SHOWN_EVENTS, SIZES};
use crate::judging::{Assessment, BadTask, Depth, Outcome, Remark, Task, Verdict};
use crate::lesson::block::Block;
use crate::lesson::feedback::{Feedback, Untestable};
use crate::lesson::flaw::Unsolvable;
use crate::machine::{Allowance, Machine, Setup};
use crate::program::parts::TestOutline;
use crate::program::{GIVEN, Op, Program};
use crate::puzzle::Puzzle;
use crate::run::Run;

/// A student waits for the reply, so a loop that never ends is stopped early.
const MAX_WORK_OF_AN_ANSWER: u64 = 20_000_000;

pub struct FunctionTests {
    pub task: Task,
    puzzle: Puzzle,
    allowance: Allowance,
}

impl FunctionTests {
    /// Whether the solution's functions need nothing but their arguments, and the calls nothing but `N`.
    pub fn can_judge(solution: &Program, calls: &[String], puzzle: &Puzzle) -> bool {
        let code = &solution.code;
        let reads_given =
            |op: &Op| matches!(op, Op::LoadGlobal(place) if GIVEN.contains(&&*code.globals[*place].name));
        let top_level = &code.functions[code.top_level()];
        let is_definition =
            |at: usize| code.opening_line == 0 || top_level.origins[at].line < code.opening_line;
        let is_about_pegs =
            |name: &str| name != "N" && (GIVEN.contains(&name) || puzzle.names.find_exactly(name).is_some());
        let needs_no_pegs = |call: &String| {
            TestOutline::parse(call).is_ok_and(|test| !test.mentions.iter().any(|name| is_about_pegs(name)))
        };
        !solution.is_puzzle
            && !calls.is_empty()
            && calls.iter().all(needs_no_pegs)
            && !solution.functions().any(|function| function.ops.iter().any(reads_given))
            && !top_level.ops.iter().enumerate().any(|(at, op)| reads_given(op) && is_definition(at))
    }

    pub fn new(
        model: &str,
        puzzle: Puzzle,
        calls: &[String],
        on_several_sizes: bool,
        allowance: Allowance,
        demands: &Demands,
    ) -> Result<Self, Unsolvable> {
        let mut tests = Vec::new();
        for size in if on_several_sizes { SIZES } else { puzzle.disks..=puzzle.disks } {
            for call in calls {
                let test = TestOutline::with_value(call, "N", &size.to_string());
                if !tests.contains(&test) {
                    tests.push(test);
                }
            }
        }
        let task = Task::within(&allowance, &tests, Some(model), &demands.given).map_err(unsolvable)?;
        if !task.calls_the_reference() {
            return Err(Unsolvable::NeverCalled);
        }
        let task = task.needing_speed(demands.efficient).with_most_work(MAX_WORK_OF_AN_ANSWER);
        Ok(Self { task, puzzle, allowance })
    }

    pub fn try_out(&self, source: &str) -> Result<Assessment, Untestable> {
        let assessment = self.task.judge_to(Depth::Verdict, source);
        let unknown = assessment.tests.iter().find(|test| matches!(test.outcome, Outcome::Unknown(_)));
        match assessment.obstacle.clone() {
            Some(why) => Err(Untestable::Obstacle { why, test: unknown.map(|test| test.call.clone()) }),
            None => Ok(assessment),
        }
    }

    /// A recursive call that does none of the work is no answer to an exercise on recursion.
    pub fn lacks_recursion(&self, assessment: &Assessment) -> bool {
        let is_for_show =
            assessment.remarks.iter().any(|remark| matches!(remark, Remark::RecursionUnused { .. }));
        self.task.reference_recurses() && (assessment.verdict == Verdict::NotRecursive || is_for_show)
    }

    pub fn run_to_show(&self, assessment: &Assessment, program: &Program) -> Option<(Feedback, Machine)> {
        if let Some(call) = assessment.failing_call() {
            return self.run(program, call);
        }
        let small = assessment.tests.iter().filter(|test| test.calls <= MAX_SHOWN_EVENTS);
        let runs = small.filter_map(|test| self.run(program, &test.call));
        let short = runs.filter(|(_, run)| run.end().counts().events() <= MAX_SHOWN_EVENTS);
        short
            .max_by_key(|(_, run)| run.end().counts().events())
            .or_else(|| self.run(program, &assessment.tests.first()?.call))
    }

    pub fn evidence_against(&self, source: &str, names_mistake: bool) -> Block {
        let depth = if names_mistake { Depth::Mistake } else { Depth::Evidence };
        let assessment = self.task.judge_to(depth, source);
        // With no trace to show, the cause is all the evidence that there is.
        let lacks_trace = assessment.diagnosis.as_ref().is_some_and(|found| found.cause.is_left_over());
        Block::Diagnosis { assessment: assessment.into(), names_mistake: names_mistake || lacks_trace }
    }

    fn run(&self, program: &Program, call: &str) -> Option<(Feedback, Machine)> {
        let called = program.with_opening_call(call, &self.puzzle.names).ok()?;
        let run = Machine::run(Setup::new(called, self.puzzle.clone()).sharing(&self.allowance));
        Some((Feedback::OwnRun { call: call.into(), disks: None }, run))
    }
}

fn unsolvable(bad: BadTask) -> Unsolvable {
    Unsolvable::Untestable(match bad {
        BadTask::NoTests | BadTask::NoExpectedValue { .. } => return Unsolvable::NeverCalled,
        BadTask::TooManyTests => return Unsolvable::TooManyTests,
        BadTask::Test { test, refusal } => Untestable::CannotBeCalled { call: test, cause: refusal },
        BadTask::Reference(why) => Untestable::Obstacle { why, test: None },
        BadTask::ReferenceFails { call, outcome: Outcome::Unknown(why) } => {
            Untestable::Obstacle { why, test: Some(call) }
        }
        BadTask::ReferenceFails { call, .. } => return Unsolvable::FailsOn { call },
    })
}
