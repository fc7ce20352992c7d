//! What `hanoi grade` shows of one student.

use serde::Serialize;

use super::assessment::AssessmentView;
use super::block::BlockView;
use super::report::ReportView;
use crate::check::Remark;
use crate::classroom::{Skip, Skipped, Standing, Student};
use crate::lesson::{Grade, Lesson};
use crate::marking::{Answer, Assignment, Evidence, Mark, Question, Verdict};
use crate::words::{classroom, grading, judging, marking as words, remark, report};

const MAX_SKIPPED_NAMED: usize = 5;

/// It is all plain data, so it can be made on any thread.
#[derive(Clone, Serialize)]
pub struct MarkView {
    pub student: String,
    pub id: Option<String>,
    pub files: Vec<String>,
    pub score: f64,
    pub max_score: f64,
    pub verdict: Verdict,
    pub mistakes: Vec<&'static str>,
    pub feedback: String,
    /// Such as `late`.
    pub flags: Vec<&'static str>,
    #[serde(skip)]
    pub is_unlisted: bool,
    pub exercises: Vec<AnswerView>,
    pub skipped: Vec<SkippedView>,
}

#[derive(Clone, Serialize)]
pub struct AnswerView {
    pub exercise: String,
    pub score: f64,
    pub max_score: f64,
    pub verdict: Verdict,
    pub mistakes: Vec<&'static str>,
    pub file: Option<String>,
    pub source_line: Option<usize>,
    pub message: String,
    /// How to get to the lesson on its first mistake.
    pub lesson: Option<String>,
    pub notes: Vec<String>,
}

#[derive(Clone, Serialize)]
pub struct SkippedView {
    pub file: String,
    pub reason: String,
    /// The name that the student gave it.
    #[serde(skip)]
    pub own_name: String,
    #[serde(skip)]
    pub why: Skip,
}

/// The whole diagnosis of one answer.
pub enum Diagnosis {
    Function(AssessmentView),
    Hanoi(ReportView),
    /// The answer's message comes before these.
    Blocks(Vec<BlockView>),
}

impl MarkView {
    /// With the diagnosis of each answer.
    pub fn of(
        student: &Student,
        mark: &Mark,
        assignment: &Assignment,
        lessons: &[Lesson],
    ) -> (Self, Vec<Diagnosis>) {
        let diagnoses: Vec<Diagnosis> =
            mark.answers.iter().map(|answer| Diagnosis::of(answer, lessons)).collect();
        let (mut exercises, mut mistakes) = (Vec::new(), Vec::new());
        for (question, answer) in assignment.questions.iter().zip(&mark.answers) {
            exercises.push(AnswerView::of(question, answer, lessons));
            for mistake in answer.mistakes() {
                if !mistakes.contains(&mistake) {
                    mistakes.push(mistake);
                }
            }
        }
        let mut flags = Vec::from_iter(words::standing(student.standing));
        if student.hand_in.is_late {
            flags.push(words::LATE);
        }
        for caveat in mark.answers.iter().flat_map(|answer| &answer.notes).filter_map(words::caveat) {
            if !flags.contains(&caveat) {
                flags.push(caveat);
            }
        }
        let mut view = Self {
            student: student.name.clone(),
            id: student.id.clone(),
            files: mark.used.clone(),
            score: total(exercises.iter().map(|answer| answer.score)),
            max_score: total(exercises.iter().map(|answer| answer.max_score)),
            verdict: mark.verdict(),
            mistakes,
            feedback: String::new(),
            flags,
            is_unlisted: student.standing == Standing::Unlisted,
            exercises,
            skipped: mark.skipped.iter().map(SkippedView::of).collect(),
        };
        view.feedback = view.said_of(view.exercises.iter().collect(), true);
        (view, diagnoses)
    }

    /// Some answers in one paragraph, with the files that may be why one needs review.
    pub fn said_of(&self, mut answers: Vec<&AnswerView>, with_advice: bool) -> String {
        let are_alike = answers.len() == self.exercises.len()
            && answers.iter().all(|answer| answer.message == answers[0].message);
        if are_alike {
            answers.truncate(1);
        }
        let mut sentences = Vec::new();
        for AnswerView { exercise, message, notes, lesson, .. } in answers {
            sentences.push(if are_alike { message.clone() } else { format!("{exercise}: {message}") });
            sentences.extend_from_slice(notes);
            if with_advice {
                sentences.extend(lesson.clone());
            }
        }
        if self.verdict == Verdict::NeedsReview {
            let may_matter = |skipped: &&SkippedView| {
                skipped.why.may_hide_work() || (self.files.is_empty() && !skipped.why.is_routine())
            };
            for skipped in self.skipped.iter().filter(may_matter).take(MAX_SKIPPED_NAMED) {
                sentences.push(words::skipped(&skipped.own_name, &skipped.reason));
            }
        }
        sentences.join(" ")
    }
}

/// So that 0.1 and 0.2 make 0.3.
fn total(points: impl Iterator<Item = f64>) -> f64 {
    const PRECISION: f64 = 1e6;
    (points.sum::<f64>() * PRECISION).round() / PRECISION
}

impl AnswerView {
    fn of(question: &Question, answer: &Answer, lessons: &[Lesson]) -> Self {
        Self {
            exercise: question.id.clone(),
            score: if answer.verdict == Verdict::Right { question.points } else { 0.0 },
            max_score: question.points,
            verdict: answer.verdict,
            mistakes: answer.mistakes(),
            file: answer.files.first().cloned(),
            source_line: answer.line(),
            message: message(answer),
            lesson: answer.lesson(lessons).map(|lesson| report::see_lesson(lesson.id())),
            notes: answer.notes.iter().map(words::note).collect(),
        }
    }
}

fn message(answer: &Answer) -> String {
    match &answer.evidence {
        Evidence::Function(assessment) => judging::message(assessment),
        Evidence::Hanoi(found) => {
            let mut sentences = vec![words::headline(found)];
            let slips = found.suspects.first().map_or(&[][..], |likeliest| &likeliest.slips);
            sentences.extend(slips.iter().map(|located| report::slip(located.slip)));
            if answer.verdict == Verdict::NotRecursive {
                sentences.push(remark::remark(&Remark::NoRecursion));
            }
            sentences.join(" ")
        }
        Evidence::Solver(grade) => match &**grade {
            Grade::Right(_) => words::PASSES.into(),
            Grade::Wrong(..) => words::FAILS.into(),
            Grade::Nearly(feedback) => grading::feedback(feedback),
            Grade::Unreadable(why) => words::rejection(why),
        },
        Evidence::Doubt(doubt) => words::doubt(doubt),
        Evidence::Passes => words::PASSES.into(),
        Evidence::LeftOut => words::LEFT_OUT.into(),
        Evidence::NothingHandedIn => words::NOTHING_HANDED_IN.into(),
    }
}

impl Diagnosis {
    fn of(answer: &Answer, lessons: &[Lesson]) -> Self {
        let verdict = answer.verdict.name();
        let judgement = answer.verdict.judgement();
        match &answer.evidence {
            Evidence::Function(found) => {
                Self::Function(AssessmentView { verdict, ..AssessmentView::of(found, lessons) })
            }
            Evidence::Hanoi(found)
                if answer.verdict != Verdict::NeedsReview || found.compiler_said().is_some() =>
            {
                Self::Hanoi(ReportView { verdict, judgement, ..ReportView::of(found, lessons) })
            }
            Evidence::Solver(grade) if let Grade::Wrong(_, reply) = &**grade => {
                Self::Blocks(BlockView::of_blocks(reply))
            }
            _ => Self::Blocks(Vec::new()),
        }
    }
}

impl SkippedView {
    pub fn of(Skipped { path, own_path, why }: &Skipped) -> Self {
        Self {
            file: path.clone(),
            reason: classroom::skip(why),
            own_name: own_path.clone(),
            why: why.clone(),
        }
    }
}
