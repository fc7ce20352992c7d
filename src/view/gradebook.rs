//! What `hanoi grade` shows of a class: each student once, grouped by mistake.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::marks::{AnswerView, MarkView, SkippedView};
use super::report::Group;
use crate::classroom::Skip;
use crate::marking::Verdict;
use crate::words::marking as words;

const MAX_MISTAKES_SUMMED_UP: usize = 3;
const VERDICTS: [Verdict; 5] =
    [Verdict::Right, Verdict::NotRecursive, Verdict::Wrong, Verdict::NeedsReview, Verdict::Missing];

#[derive(Serialize)]
pub struct GradebookView {
    pub groups: Vec<Group<StudentRow>>,
    /// All but litter and receipts, which `routine` sums up.
    pub skipped: Vec<SkippedView>,
    pub routine: Vec<String>,
    pub summary: Vec<String>,
}

#[derive(Serialize)]
pub struct StudentRow {
    pub student: String,
    pub score: String,
    pub detail: String,
}

impl GradebookView {
    /// `nobodys` are the skipped files that belong to no student.
    pub fn of(title: &str, marks: &[MarkView], nobodys: &[SkippedView]) -> Self {
        let mut by_name: BTreeMap<(Verdict, &'static str), Vec<&MarkView>> = BTreeMap::new();
        for mark in marks {
            by_name.entry((mark.verdict, group_name(mark))).or_default().push(mark);
        }
        let mut sorted: Vec<_> = by_name.into_iter().collect();
        sorted.sort_by_key(|((verdict, _), members)| (*verdict, Reverse(members.len())));
        let mut groups = Vec::new();
        for ((verdict, name), members) in sorted {
            let lesson = first_wrong(members[0]).and_then(|answer| answer.lesson.clone());
            groups.push(Group {
                judgement: verdict.judgement(),
                name,
                lesson,
                rows: members.into_iter().map(row).collect(),
            });
        }
        let all_skipped = marks.iter().flat_map(|mark| &mark.skipped).chain(nobodys).cloned();
        let (routine, skipped): (Vec<_>, Vec<_>) = all_skipped.partition(|skipped| skipped.why.is_routine());
        Self { groups, skipped, routine: sum_up(&routine), summary: summary(title, marks) }
    }
}

/// The answer that a wrong student is grouped by: the first with a named mistake, or else the first that is wrong.
fn first_wrong(mark: &MarkView) -> Option<&AnswerView> {
    if mark.verdict != Verdict::Wrong {
        return None;
    }
    let wrong = mark.exercises.iter().filter(|answer| answer.verdict == Verdict::Wrong);
    wrong.min_by_key(|answer| answer.mistakes.is_empty())
}

fn name_of(answer: &AnswerView) -> &'static str {
    answer.mistakes.first().copied().unwrap_or(answer.verdict.name())
}

fn group_name(mark: &MarkView) -> &'static str {
    first_wrong(mark).map_or(mark.verdict.name(), name_of)
}

fn row(mark: &MarkView) -> StudentRow {
    let mut parts: Vec<String> = mark.flags.iter().map(|flag| flag.to_string()).collect();
    for answer in &mark.exercises {
        if !matches!(answer.verdict, Verdict::Wrong | Verdict::NotRecursive) {
            continue;
        }
        let mut facts = Vec::new();
        if mark.exercises.len() > 1 {
            facts.push(answer.exercise.clone());
        }
        if name_of(answer) != group_name(mark) {
            facts.push(name_of(answer).into());
        }
        facts.extend(answer.source_line.map(words::line));
        parts.push(facts.join(", "));
    }
    let in_doubt = mark.exercises.iter().filter(|answer| answer.verdict == Verdict::NeedsReview);
    parts.push(mark.said_of(in_doubt.collect(), false));
    parts.retain(|part| !part.is_empty());
    let score = if mark.verdict == Verdict::NeedsReview { "?".into() } else { mark.score.to_string() };
    StudentRow {
        student: mark.student.clone(),
        score: format!("{score}/{}", mark.max_score),
        detail: parts.join("; "),
    }
}

fn sum_up(routine: &[SkippedView]) -> Vec<String> {
    let (litter, receipts): (Vec<_>, Vec<_>) =
        routine.iter().partition(|skipped| skipped.why == Skip::Litter);
    let mut names: Vec<&str> = litter.iter().filter_map(|skipped| skipped.file.rsplit('/').next()).collect();
    names.sort_unstable_by_key(|name| (name.len(), *name));
    names.dedup();
    let mut sentences = Vec::new();
    if !litter.is_empty() {
        sentences.push(words::litter(&names, litter.len()));
    }
    if !receipts.is_empty() {
        sentences.push(words::receipts(receipts.len()));
    }
    sentences
}

fn summary(title: &str, marks: &[MarkView]) -> Vec<String> {
    let tally =
        VERDICTS.map(|verdict| (verdict.name(), marks.iter().filter(|mark| mark.verdict == verdict).count()));
    let mut sentences = vec![words::summary(title, marks.len(), &tally)];
    let mut students: BTreeMap<&str, usize> = BTreeMap::new();
    for mark in marks {
        let mut likeliest: Vec<&str> =
            mark.exercises.iter().filter_map(|answer| answer.mistakes.first().copied()).collect();
        likeliest.sort_unstable();
        likeliest.dedup();
        for mistake in likeliest {
            *students.entry(mistake).or_default() += 1;
        }
    }
    let mut shared: Vec<(&str, usize)> = students.into_iter().filter(|(_, students)| *students > 1).collect();
    shared.sort_by_key(|(_, students)| Reverse(*students));
    shared.truncate(MAX_MISTAKES_SUMMED_UP);
    if !shared.is_empty() {
        sentences.push(words::commonest(&shared));
    }
    let unlisted = marks.iter().filter(|mark| mark.is_unlisted).count();
    if unlisted > 0 && marks.iter().any(|mark| mark.verdict == Verdict::Missing) {
        sentences.push(words::unlisted(unlisted));
    }
    sentences
}
