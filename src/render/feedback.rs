//! One student's marks and feedback, as a text file or for an autograder.

use serde_json::{Value as Json, json};

use crate::layout::{Line, Page, marks};
use crate::marking::Verdict;
use crate::view::marks::{Diagnosis, MarkView};

pub struct Feedback {
    opening: String,
    /// These two have an item for each answer, but there are no headings where nothing was handed in.
    headings: Vec<String>,
    answers: Vec<String>,
}

impl Feedback {
    pub fn of(title: &str, mark: &MarkView, diagnoses: &[Diagnosis], page: Page) -> Self {
        let answers = mark.exercises.iter().zip(diagnoses);
        Self {
            opening: text(marks::opening(title, mark, page), page),
            headings: mark
                .exercises
                .iter()
                .filter(|answer| answer.verdict != Verdict::Missing)
                .map(|answer| text(marks::heading(answer, page), page))
                .collect(),
            answers: answers
                .map(|(answer, diagnosis)| text(marks::answer(answer, diagnosis, page), page))
                .collect(),
        }
    }

    pub fn whole(&self) -> String {
        let mut whole = self.opening.clone();
        for (heading, answer) in self.headings.iter().zip(&self.answers) {
            whole += &format!("\n{heading}\n{answer}");
        }
        whole
    }
}

fn text(lines: Vec<Line>, page: Page) -> String {
    lines.into_iter().map(|line| line.spelled(page).trimmed().text() + "\n").collect()
}

/// Gradescope's `results.json`.
pub fn gradescope(mark: &MarkView, feedback: &Feedback) -> Json {
    let mut tests = Vec::new();
    for (answer, output) in mark.exercises.iter().zip(&feedback.answers) {
        tests.push(json!({
            "name": answer.exercise,
            "score": answer.score,
            "max_score": answer.max_score,
            "status": if answer.verdict == Verdict::Right { "passed" } else { "failed" },
            "output": output,
            "output_format": "text",
        }));
    }
    json!({
        "score": mark.score,
        "output": feedback.opening,
        "output_format": "text",
        "extra_data": {"verdict": mark.verdict, "mistakes": mark.mistakes},
        "tests": tests,
    })
}
