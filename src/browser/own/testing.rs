//! Judges pasted code by the reader's tests, as `hanoi check --test` would.

use serde::{Deserialize, Serialize};

use super::LessonLink;
use crate::check::Judgement;
use crate::english::capitalised;
use crate::judging::{Assessment, BadTask, Outcome, Task, TestResult};
use crate::lesson::Library;
use crate::view::assessment::AssessmentView;
use crate::words::{judging as words, own};

#[derive(Deserialize)]
pub struct Request {
    code: String,
    /// One on each line.
    tests: String,
    reference: String,
}

#[derive(Default, Serialize)]
pub struct Tested {
    /// What is wrong with the tests or the reference.
    complaint: Option<String>,
    assessment: Option<AssessmentView>,
    tests: Vec<TestRow>,
    lesson: Option<LessonLink>,
    /// The line to point at.
    line: Option<usize>,
    failing_call: Option<String>,
    first_call: Option<String>,
}

#[derive(Serialize)]
struct TestRow {
    call: String,
    judgement: Judgement,
}

pub fn test(request: &Request) -> Tested {
    let lines = request.tests.lines().map(str::trim);
    let tests: Vec<String> =
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect();
    let reference = Some(request.reference.as_str()).filter(|code| !code.trim().is_empty());
    match Task::new(&tests, reference) {
        Ok(task) => tested(&task.judge(&request.code)),
        Err(BadTask::NoTests) => Tested::default(),
        // There is no verdict, but it can be stepped through.
        Err(BadTask::NoExpectedValue { test }) => Tested {
            complaint: Some(own::no_expected_value(&test)),
            first_call: Some(test),
            ..Tested::default()
        },
        Err(bad) => {
            Tested { complaint: Some(capitalised(&words::bad_task(&bad)) + "."), ..Tested::default() }
        }
    }
}

fn tested(assessment: &Assessment) -> Tested {
    let course = Library::course().map(|library| library.lessons).unwrap_or_default();
    let view = AssessmentView::of(assessment, &course);
    let lesson = course.iter().find(|lesson| view.lesson.as_ref().is_some_and(|link| link.id == lesson.id()));
    Tested {
        complaint: None,
        lesson: lesson.map(LessonLink::to),
        assessment: Some(view),
        tests: assessment.tests.iter().map(row).collect(),
        line: assessment.source_line(),
        failing_call: assessment.failing_call().map(String::from),
        first_call: assessment.tests.first().map(|test| test.call.clone()),
    }
}

fn row(test: &TestResult) -> TestRow {
    let judgement = match test.outcome {
        Outcome::Passed => Judgement::Right,
        Outcome::Failed(_) => Judgement::Wrong,
        Outcome::Unknown(_) => Judgement::Unknown,
    };
    TestRow { call: test.call.clone(), judgement }
}
