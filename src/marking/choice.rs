//! One verdict, where several files could each be the answer.

use super::answer::{Answer, Doubt, Note, Verdict};
use crate::classroom::HandedFile;

/// So that one student's files cannot hold up the class.
pub const MAX_FILES_JUDGED: usize = 8;

pub fn without_earlier_copies<'a>(files: &[&'a HandedFile]) -> Vec<&'a HandedFile> {
    if files.len() > MAX_FILES_JUDGED * MAX_FILES_JUDGED {
        return files.to_vec();
    }
    files.iter().copied().filter(|file| !files.iter().any(|other| other.replaces(file))).collect()
}

/// `files` is not empty.
pub fn judge_each(files: &[&HandedFile], judge: &dyn Fn(&HandedFile) -> Answer) -> Answer {
    let files = without_earlier_copies(files);
    let paths: Vec<String> = files.iter().map(|file| file.path.clone()).collect();
    if files.len() > MAX_FILES_JUDGED {
        return Answer { files: paths, ..Answer::in_doubt(Doubt::TooManyFiles { most: MAX_FILES_JUDGED }) };
    }
    let mut answers: Vec<Answer> = files.iter().map(|file| judge_one(file, judge)).collect();
    answers.sort_by_key(|answer| answer.verdict);
    let best = answers[0].verdict;
    let has = |verdict: Verdict| answers.iter().any(|answer| answer.verdict == verdict);
    // A loop beside the recursive answer, or a file that cannot be run, takes nothing from a right one.
    let is_agreed = if best == Verdict::Right {
        !has(Verdict::Wrong)
    } else {
        answers.iter().all(|it| it.verdict == best)
    };
    let mut chosen = if is_agreed {
        answers.swap_remove(0)
    } else {
        let verdicts = answers.iter().map(|answer| (answer.files[0].clone(), answer.verdict)).collect();
        Answer::in_doubt(Doubt::FilesDisagree(verdicts))
    };
    for path in paths {
        if !chosen.files.contains(&path) {
            chosen.files.push(path);
        }
    }
    chosen
}

fn judge_one(file: &HandedFile, judge: &dyn Fn(&HandedFile) -> Answer) -> Answer {
    let mut answer = judge(file);
    if answer.verdict == Verdict::Wrong && has_lost_letters(&file.text) {
        answer = Answer::in_doubt(Doubt::LostLetters);
    }
    if !file.cells.is_empty() && answer.verdict != Verdict::Right {
        answer.notes.push(Note::Notebook);
    }
    answer.files.insert(0, file.path.clone());
    answer
}

/// In a comment, they do no harm.
fn has_lost_letters(source: &str) -> bool {
    source.lines().any(|line| line.split('#').next().unwrap_or(line).contains(char::REPLACEMENT_CHARACTER))
}
