//! A student's strong and weak ideas, and what to do next.

use std::cmp::Reverse;

use serde::Serialize;

use super::contents;
use crate::interact::{Topic, waiting_for_practice};
use crate::lesson::progress::{Place, Records, Standing, standings};
use crate::lesson::{Idea, Lesson, Library};
use crate::words::progress as words;

/// An exam on fewer would be a paper on one thing.
const LESSONS_BEFORE_AN_EXAM: usize = 5;

#[derive(Serialize)]
pub struct ProgressView {
    pub summary: String,
    pub lessons: usize,
    pub lessons_finished: usize,
    pub answers: Answers,
    /// The surest first.
    pub strong: Vec<IdeaView>,
    /// The weakest first.
    pub weak: Vec<IdeaView>,
    pub next: Vec<NextStep>,
}

/// Counts of exercises. One that was done before version 2 of the file may be neither found nor shown.
#[derive(Default, Serialize)]
pub struct Answers {
    pub done: usize,
    pub found: usize,
    pub only_shown: usize,
}

#[derive(Serialize)]
pub struct IdeaView {
    pub id: String,
    /// What is true.
    pub name: String,
    pub met: u64,
    pub is_overcome: bool,
    /// Why it is in its list.
    pub evidence: String,
}

#[derive(Serialize)]
pub struct NextStep {
    pub activity: Activity,
    pub why: String,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    /// The course, from where it stopped.
    Resume,
    Review(PartView),
    /// `topic` is an idea's id.
    Practise {
        topic: Option<String>,
    },
    Exam,
}

/// A part of a lesson. The numbers count from 1.
#[derive(Serialize)]
pub struct PartView {
    pub lesson: String,
    pub lesson_number: usize,
    pub title: String,
    pub part: String,
    pub part_number: usize,
}

impl ProgressView {
    /// `library` should have its bank.
    pub fn of(library: &Library, records: &Records) -> Self {
        let all = standings(&library.lessons, records);
        let weak: Vec<&Standing> = all.iter().filter(|standing| standing.is_weak()).collect();
        let mut strong: Vec<&Standing> = all.iter().filter(|standing| standing.is_strong()).collect();
        strong.sort_by_key(|standing| Reverse(standing.known));
        let rows = contents::rows(library.taught(), records);
        let lessons_finished = rows.iter().filter(|row| row.is_complete).count();
        let answers = Answers::of(&library.lessons, records);
        let gone_through = lessons_gone_through(library, records);
        let summary = [
            words::lessons_finished(lessons_finished, gone_through.saturating_sub(lessons_finished)),
            words::answers(answers.done, answers.found, answers.only_shown),
        ];
        Self {
            summary: summary.join(" "),
            lessons: rows.len(),
            lessons_finished,
            answers,
            strong: strong.into_iter().map(IdeaView::of).collect(),
            next: next_steps(weak.first().copied(), library, records),
            weak: weak.into_iter().map(IdeaView::of).collect(),
        }
    }
}

impl Answers {
    pub fn of(lessons: &[Lesson], records: &Records) -> Self {
        let mut answers = Self::default();
        for record in lessons.iter().flat_map(|lesson| records.tried(lesson)).filter(|record| record.done) {
            answers.done += 1;
            answers.found += usize::from(record.found);
            answers.only_shown += usize::from(record.is_only_shown());
        }
        answers
    }
}

impl IdeaView {
    fn of(standing: &Standing) -> Self {
        Self {
            id: standing.id.clone(),
            name: words::truth(&standing.id),
            met: standing.met,
            is_overcome: standing.is_overcome(),
            evidence: words::evidence(standing),
        }
    }
}

impl PartView {
    /// Where the lessons teach an idea. If they name no place, it is `met_at`.
    pub fn teaching(idea: &str, met_at: Place, library: &Library) -> Self {
        let Place { lesson, part } = library.place_of(idea).unwrap_or(met_at);
        Self {
            lesson: library.lessons[lesson].id().into(),
            lesson_number: lesson + 1,
            title: library.lessons[lesson].title().into(),
            part: library.lessons[lesson].part_ids().nth(part).unwrap_or_default().into(),
            part_number: part + 1,
        }
    }
}

fn next_steps(weakest: Option<&Standing>, library: &Library, records: &Records) -> Vec<NextStep> {
    let mut steps = Vec::new();
    if let Some(standing) = weakest {
        let part = PartView::teaching(&standing.id, standing.places[0], library);
        let why = words::review(part.lesson_number, &part.title);
        if library.taught().get(part.lesson_number - 1).is_some() {
            steps.push(NextStep { activity: Activity::Review(part), why });
        }
        if Idea::find(&standing.id).is_some_and(|idea| library.asks_about(idea)) {
            let activity = Activity::Practise { topic: Some(standing.id.clone()) };
            steps.push(NextStep { activity, why: words::PRACTISE_WEAKEST.into() });
        }
    }
    let waiting = waiting_for_practice(library, records, &Topic::Any);
    let to_resume = records.lesson_to_resume(library.taught());
    if waiting > 0 || to_resume.is_none() {
        steps.push(NextStep { activity: Activity::Practise { topic: None }, why: words::practise(waiting) });
    }
    if let Some(index) = to_resume {
        let lesson = &library.lessons[index];
        let why = words::resume(index + 1, lesson.title(), records.is_begun(lesson));
        steps.push(NextStep { activity: Activity::Resume, why });
    }
    if lessons_gone_through(library, records) >= LESSONS_BEFORE_AN_EXAM {
        steps.push(NextStep { activity: Activity::Exam, why: words::TRY_AN_EXAM.into() });
    }
    steps
}

fn lessons_gone_through(library: &Library, records: &Records) -> usize {
    library.taught().iter().filter(|lesson| records.is_finished(lesson)).count()
}
