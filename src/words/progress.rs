//! The sentences of a report on progress, a student's or a class's. Only backticks mean anything in them.

use super::{classroom, yaml};
use crate::english::{capitalised, count, list};
use crate::lesson::Idea;
use crate::lesson::progress::{Note, ProgressError, Standing};

pub const STRONG: &str = "Strong ideas";
pub const WEAK: &str = "Weak ideas";
pub const NEXT: &str = "What to do next";
pub const NO_STRONG: &str =
    "None yet. An idea comes here when you get two questions on it right at the first try.";
pub const NO_WEAK: &str = "None so far. An idea comes here when a wrong answer points to it.";
pub const PRACTISE_WEAKEST: &str = "Practise the weakest idea";
pub const TRY_AN_EXAM: &str = "Try a paper with no hints";

pub const STUDENTS: &str = "Students";
pub const STUDENT_COLUMNS: [&str; 4] = ["name", "found", "shown", "lessons finished"];
pub const LESSONS: &str = "Lessons";
pub const LESSON_COLUMNS: [&str; 3] = ["finished", "begun", "lesson"];
pub const COMMONEST: &str = "Commonest mistaken ideas";
pub const NO_COMMON_IDEAS: &str = "No wrong answer in these files points to one.";
pub const FILES: &str = "Files to look at";
pub const NO_PROGRESS_FILES: &str =
    "no progress file was found: students make one with `hanoi progress export`";
pub const CSV_IS_FOR_A_CLASS: &str = "--format csv is for a class: name its folder or zip";

/// A longer list of ids helps nobody.
const MAX_IDS: usize = 5;

pub fn lessons_finished(finished: usize, with_exercises_left: usize) -> String {
    let finished = format!("{} finished", count(finished, "lesson"));
    match with_exercises_left {
        0 => format!("{finished}."),
        more => format!("{finished}, and {more} more gone through with exercises left to do."),
    }
}

pub fn answers(done: usize, found: usize, only_shown: usize) -> String {
    let mut text = format!("{} done.", count(done, "exercise"));
    if found > 0 {
        text += &format!(" You found {} yourself.", count(found, "answer"));
    }
    if only_shown > 0 {
        text += &format!(" You typed in {} that had been shown.", count(only_shown, "answer"));
    }
    let untold = done.saturating_sub(found + only_shown);
    if untold > 0 {
        text += &format!(" For {}, an older hanoi did not keep how it went.", count(untold, "answer"));
    }
    text
}

/// It completes "thinking that…".
pub fn belief(id: &str) -> &str {
    Idea::find(id).map_or(id, |idea| &idea.belief)
}

pub fn truth(id: &str) -> String {
    Idea::find(id).map_or_else(|| format!("It is not so that {id}"), |idea| idea.name.clone())
}

pub fn evidence(standing: &Standing) -> String {
    if standing.is_weak() {
        let verb = if standing.open == 1 { "suggests" } else { "suggest" };
        format!("{} {verb} you think that {}.", count(standing.open, "answer"), belief(&standing.id))
    } else if standing.is_overcome() {
        "overcome".into()
    } else {
        format!("{} of {} right", standing.known, standing.known + standing.waiting)
    }
}

pub fn and_more(more: usize) -> String {
    format!("… and {more} more")
}

pub fn review(number: usize, title: &str) -> String {
    format!("See the weakest idea again in lesson {number}, {title}")
}

pub fn practise(waiting: usize) -> String {
    match waiting {
        0 => "Keep it fresh with new questions".into(),
        _ => format!("Try again what was missed, skipped or shown ({})", count(waiting, "exercise")),
    }
}

pub fn resume(number: usize, title: &str, is_begun: bool) -> String {
    format!("{} lesson {number}, {title}", if is_begun { "Go on with" } else { "Start" })
}

pub fn sent_by(name: &str, sender: &str) -> String {
    format!("{name} (from {sender})")
}

/// `1-3, 5`.
pub fn ranges(numbers: &[usize]) -> String {
    let mut pieces = Vec::new();
    for run in numbers.chunk_by(|before, after| before + 1 == *after) {
        pieces.push(match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
    }
    if pieces.is_empty() { "none".into() } else { pieces.join(", ") }
}

pub fn common_idea(belief: &str) -> String {
    format!("\"{}\"", capitalised(belief))
}

pub fn held_by(met: usize, open: usize) -> String {
    format!("Met by {}, and not yet overcome by {open}.", count(met, "student"))
}

pub fn show_part(lesson: usize, title: &str, part: usize) -> String {
    format!("Show lesson {lesson} ({title}), part {part}")
}

pub fn more_ideas(more: usize) -> String {
    format!("`--format json` has {} too.", count(more, "rarer idea"))
}

/// It follows the file's path and a colon.
pub fn file_note(note: &Note) -> String {
    match note {
        Note::Unread(why) => format!("not counted: {}", classroom::skip(why)),
        Note::NotProgress(ProgressError::Newer(version)) => {
            format!("not counted: from a newer hanoi (format version {version})")
        }
        Note::NotProgress(ProgressError::Damaged(damage)) => {
            format!("not counted: damaged, or not a progress file ({})", yaml::damage(damage))
        }
        Note::Empty => "holds no file".into(),
        Note::NoName => "has no name in it, so it is listed by where it was found".into(),
        Note::JoinedWith(path) => format!("counted as one student with {path}"),
        Note::SameNameAs(path) => {
            format!("has the same name in it as {path}, but is counted as another student")
        }
    }
}

pub fn litter(files: usize) -> String {
    format!("Not counted: {} that a system or an editor left.", count(files, "file"))
}

pub fn other_lessons(ids: &[&str]) -> String {
    let mut named: Vec<String> = ids.iter().take(MAX_IDS).map(|&id| id.into()).collect();
    if ids.len() > MAX_IDS {
        named.push(format!("{} more", ids.len() - MAX_IDS));
    }
    format!(
        "There is also work on {}. `--lessons PATH` reports on a teacher's own lessons.",
        list(named, "and")
    )
}
