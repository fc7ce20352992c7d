//! The answers to a lesson's `write` exercises.

use super::answer::{Answer, Doubt, Evidence, Note, Verdict};
use super::assignment::Question;
use super::choice::judge_each;
use super::outside::{CannotRun, Outside, neighbourhood};
use super::{python, text};
use crate::classroom::{HandIn, HandedFile};
use crate::judging::{self, Assessment, Obstacle, Remark, Task};
use crate::lesson::{self, Exercise, Feedback, Grade};
use crate::program::parts::{Outline, StatementKind};

pub fn answers(hand_in: &HandIn, questions: &[Question], outside: &dyn Outside) -> Vec<Answer> {
    let files: Vec<&HandedFile> = hand_in.files.iter().filter(|file| python::is_python(file)).collect();
    let found: Vec<Option<Answer>> =
        questions.iter().map(|question| answer(question, &files, hand_in, outside)).collect();
    let has_answers = found.iter().any(Option::is_some);
    let mut answers = Vec::new();
    for (question, answer) in questions.iter().zip(found) {
        answers.push(answer.unwrap_or_else(|| unanswered(question, questions, &files, hand_in, has_answers)));
    }
    answers
}

fn answer(
    question: &Question,
    files: &[&HandedFile],
    hand_in: &HandIn,
    outside: &dyn Outside,
) -> Option<Answer> {
    let defines_it =
        |file: &&HandedFile| question.functions.iter().any(|name| text::defines(&file.text, name));
    let mut candidates: Vec<&HandedFile> = files.iter().copied().filter(defines_it).collect();
    if candidates.iter().any(|file| python::has_pythons_ending(file)) {
        candidates.retain(|file| python::has_pythons_ending(file));
    }
    if candidates.is_empty() {
        return None;
    }
    let exercise = question.exercise.as_ref()?;
    let lesson::Task::Code(code) = &exercise.task else { return None };
    Some(judge_each(&candidates, &|file| {
        let Some(task) = code.function_task() else { return judge_solver(exercise, file) };
        let answer = judge_function(task, file, hand_in, outside);
        let may_loop = !code.specification.demands.recursive || !task.reference_recurses();
        if may_loop && answer.verdict == Verdict::NotRecursive {
            return Answer { verdict: Verdict::Right, evidence: Evidence::Passes, ..answer };
        }
        answer
    }))
}

fn judge_function(task: &Task, file: &HandedFile, hand_in: &HandIn, outside: &dyn Outside) -> Answer {
    let own = python::source_of(file, &task.functions());
    let joined = python::join_imports(&own, file, hand_in);
    let mut assessment = task.judge(&joined.source);
    let mut notes: Vec<Note> = joined.paths.iter().map(|path| Note::Joined { path: path.clone() }).collect();
    if assessment.obstacle.as_ref().is_some_and(is_the_machines)
        && let Ok(script) = task.script(&joined.source)
    {
        if !outside.may_run() {
            notes.push(Note::TryRun);
        } else {
            match outside.test(&neighbourhood(file, &joined.source, hand_in), &script) {
                Ok(tested) => {
                    assessment = task.judge_results(&joined.source, &tested.results, tested.stopped)
                }
                Err(CannotRun(cause)) => return Answer::in_doubt(Doubt::CannotRun(cause)),
            }
            notes.push(Note::RunOutside);
        }
    }
    if assessment.remarks.iter().any(|remark| matches!(remark, Remark::RecursionUnused { .. })) {
        notes.push(Note::RecursionUnused);
    }
    Answer {
        notes,
        files: joined.paths,
        ..Answer::new(verdict_of(&assessment), Evidence::Function(Box::new(assessment)))
    }
}

/// Whether real Python could get further.
fn is_the_machines(obstacle: &Obstacle) -> bool {
    matches!(obstacle, Obstacle::Refused { .. } | Obstacle::Unsupported { .. } | Obstacle::NotDefined { .. })
}

fn verdict_of(assessment: &Assessment) -> Verdict {
    match assessment.verdict {
        judging::Verdict::Right => Verdict::Right,
        judging::Verdict::NotRecursive => Verdict::NotRecursive,
        judging::Verdict::Wrong => Verdict::Wrong,
        judging::Verdict::Unreadable => Verdict::NeedsReview,
    }
}

/// A solver is given `move_disk`, so it runs only on the tutor's own machine.
fn judge_solver(exercise: &Exercise, file: &HandedFile) -> Answer {
    let source = python::source_of(file, &[]);
    let grade = exercise.grade(&python::definitions_of(&source).unwrap_or(source));
    let verdict = match &grade {
        Grade::Right(_) => Verdict::Right,
        Grade::Nearly(Feedback::RightWithoutRecursion) => Verdict::NotRecursive,
        Grade::Wrong(..) => Verdict::Wrong,
        Grade::Nearly(_) | Grade::Unreadable(_) => Verdict::NeedsReview,
    };
    Answer::new(verdict, Evidence::Solver(Box::new(grade)))
}

/// It is left out only if nothing that was handed in could be the answer under another name.
fn unanswered(
    question: &Question,
    all: &[Question],
    files: &[&HandedFile],
    hand_in: &HandIn,
    has_answers: bool,
) -> Answer {
    if files.is_empty() {
        return Answer::in_doubt(Doubt::NoPython);
    }
    let is_asked_for = |name: &String| all.iter().any(|question| question.functions.contains(name));
    let (mut others, mut is_all_read) =
        (Vec::new(), !hand_in.skipped.iter().any(|it| it.why.may_hide_work()));
    for file in files {
        match unused_functions(&python::source_of(file, &question.functions)) {
            Some(names) => others.extend(names.into_iter().filter(|name| !is_asked_for(name))),
            None => is_all_read = false,
        }
    }
    if has_answers && is_all_read && others.is_empty() {
        return Answer::new(Verdict::Wrong, Evidence::LeftOut);
    }
    let doubt = Doubt::NoSuchFunction { name: question.functions[0].clone(), others };
    Answer { files: files.iter().map(|file| file.path.clone()).collect(), ..Answer::in_doubt(doubt) }
}

/// Those that are no helpers of another function, but for `main` and tests. `None` if it is not Python.
fn unused_functions(source: &str) -> Option<Vec<String>> {
    let outlines = Outline::of_each_statement(source).ok()?;
    let is_a_driver =
        |function: &Outline| &*function.binds[0] == "main" || function.binds[0].starts_with("test");
    let functions: Vec<&Outline> = outlines
        .iter()
        .filter(|outline| outline.kind == StatementKind::Function && !is_a_driver(outline))
        .collect();
    let mut unused = Vec::new();
    for function in &functions {
        let name = &function.binds[0];
        if !functions.iter().any(|other| other.binds[0] != *name && other.mentions.contains(name)) {
            unused.push(name.to_string());
        }
    }
    Some(unused)
}
