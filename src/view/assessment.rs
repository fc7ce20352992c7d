//! What is shown of a function that has been judged by tests.

use serde::Serialize;

use super::fault::QuotedLine;
use super::report::{ClassView, Group};
use crate::check::Judgement;
use crate::judging::{Assessment, Diagnosis, Fact, Mistake, ProofLine, Verdict};
use crate::lesson::Lesson;
use crate::words::{diagnosis as diagnosis_words, judging as words, report};

/// In its sentences, code is between backticks.
#[derive(Serialize)]
pub struct AssessmentView {
    pub judgement: Judgement,
    pub verdict: &'static str,
    pub headline: String,
    pub score: Option<String>,
    pub wrong_call: Option<String>,
    pub proof: Vec<ProofRow>,
    pub mistake: Option<MistakeView>,
    pub line: Option<QuotedLine>,
    pub lesson: Option<LessonLink>,
    pub remarks: Vec<String>,
}

#[derive(Serialize)]
pub struct ProofRow {
    pub depth: usize,
    pub line: Option<usize>,
    pub text: String,
    /// There if the value in it has been checked.
    pub mark: Option<Mark>,
}

#[derive(Serialize)]
pub struct Mark {
    pub judgement: Judgement,
    pub word: &'static str,
}

#[derive(Serialize)]
pub struct MistakeView {
    pub name: &'static str,
    pub explanation: String,
}

#[derive(Serialize)]
pub struct LessonLink {
    pub id: String,
    /// How to get there from a terminal.
    pub advice: String,
}

impl AssessmentView {
    pub fn of(assessment: &Assessment, lessons: &[Lesson]) -> Self {
        let diagnosis = assessment.diagnosis.as_ref();
        Self {
            judgement: assessment.verdict.judgement(),
            verdict: assessment.verdict.name(),
            headline: words::headline(assessment),
            score: words::score(assessment),
            wrong_call: diagnosis.and_then(diagnosis_words::wrong_call),
            proof: diagnosis.iter().flat_map(|diagnosis| &diagnosis.proof).map(proof_row).collect(),
            mistake: diagnosis.and_then(mistake),
            line: QuotedLine::of(&assessment.code, assessment.source_line()),
            lesson: assessment.mistakes().first().and_then(|&mistake| lesson_for(mistake, lessons)),
            remarks: assessment.remarks.iter().map(words::remark).collect(),
        }
    }

    /// A lesson that expected the answer has its own words for the mistake.
    pub fn in_a_lesson(assessment: &Assessment, names_mistake: bool) -> Self {
        let view = Self::of(assessment, &[]);
        if names_mistake { view } else { Self { mistake: None, line: None, ..view } }
    }
}

fn proof_row(line: &ProofLine) -> ProofRow {
    let mark = match line.fact {
        Fact::Folded { is_right: true, .. } => {
            Some(Mark { judgement: Judgement::Right, word: diagnosis_words::RIGHT })
        }
        Fact::Return { is_wrong: true, .. } | Fact::RunsOff { is_wrong: true } => {
            Some(Mark { judgement: Judgement::Wrong, word: diagnosis_words::WRONG })
        }
        _ => None,
    };
    ProofRow { depth: line.depth, line: line.line, text: diagnosis_words::fact(&line.fact), mark }
}

fn mistake(diagnosis: &Diagnosis) -> Option<MistakeView> {
    Some(MistakeView {
        name: diagnosis.cause.mistakes().first()?.name(),
        explanation: diagnosis_words::cause(diagnosis)?,
    })
}

fn lesson_for(mistake: Mistake, lessons: &[Lesson]) -> Option<LessonLink> {
    let lesson = lessons.iter().find(|lesson| Some(lesson.id()) == mistake.lesson())?;
    Some(LessonLink { id: lesson.id().into(), advice: report::see_lesson(lesson.id()) })
}

/// One row for each file, grouped by mistake.
pub fn class(assessments: &[(String, Assessment)], lessons: &[Lesson]) -> ClassView {
    let mut sorted: Vec<_> = assessments.iter().collect();
    sorted.sort_by_key(|(_, assessment)| group_of(assessment));
    let mut groups = Vec::new();
    for alike in sorted.chunk_by(|(_, one), (_, other)| group_of(one) == group_of(other)) {
        let (verdict, mistake) = group_of(&alike[0].1);
        groups.push(Group {
            judgement: verdict.judgement(),
            name: mistake.map_or(verdict.name(), Mistake::name),
            lesson: mistake.and_then(|mistake| lesson_for(mistake, lessons)).map(|lesson| lesson.advice),
            rows: alike
                .iter()
                .map(|(name, assessment)| (name.clone(), words::in_a_row(assessment)))
                .collect(),
        });
    }
    let right = assessments.iter().filter(|(_, assessment)| assessment.verdict == Verdict::Right).count();
    ClassView { groups, summary: report::class_summary(right, assessments.len()) }
}

fn group_of(assessment: &Assessment) -> (Verdict, Option<Mistake>) {
    (assessment.verdict, assessment.mistakes().first().copied())
}
