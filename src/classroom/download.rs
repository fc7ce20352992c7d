//! Sorts the files of a folder or a zip into students. Each file ends up in exactly one place.

use std::collections::HashMap;

use super::entry::{Contents, Entry, Skip, is_litter};
use super::folders::{Shape, without_full_folders};
use super::hand_in::{HandIn, Skipped};
use super::names;
use super::platform::{Label, Platform, student_in_receipt};

#[derive(Debug, Default)]
pub struct Download {
    pub hand_ins: Vec<HandIn>,
    /// What belongs to no student.
    pub skipped: Vec<Skipped>,
}

/// An entry with a platform's label on it, or on a folder above it.
struct Labelled {
    entry: Entry,
    label: Label,
    own_path: String,
}

impl Download {
    /// `name` is that of the folder or the zip.
    pub fn of_class(name: &str, entries: Vec<Entry>) -> Self {
        let entries = without_full_folders(entries);
        let shape = Shape::of(names::stem(name), &entries);
        let (mut accounts, mut places) = (Vec::<Vec<Labelled>>::new(), HashMap::new());
        let mut unlabelled = Vec::new();
        for entry in entries {
            let Some((label, inside)) = label_of(&entry.path, &shape) else {
                unlabelled.push(entry);
                continue;
            };
            let place =
                *places.entry((label.name.to_lowercase(), label.id.clone())).or_insert(accounts.len());
            if place == accounts.len() {
                accounts.push(Vec::new());
            }
            let own_path = format!("{}/{inside}", label.own_name).trim_matches('/').to_owned();
            accounts[place].push(Labelled { entry, label, own_path });
        }
        let title = shared_title(&accounts);
        let hand_ins = accounts.into_iter().map(|files| hand_in_of(files, &title)).collect();
        let mut download = Self { hand_ins, skipped: Vec::new() };
        download.add_unlabelled(unlabelled, &shape);
        download
    }

    /// For a folder that is all one student's, as an autograder's is.
    pub fn of_one(name: &str, entries: Vec<Entry>) -> Self {
        let mut hand_in = HandIn { name: names::stem(name).into(), ..HandIn::default() };
        for entry in entries {
            let own_path = entry.path.clone();
            hand_in.add(entry, own_path, 0);
        }
        Self { hand_ins: vec![hand_in], skipped: Vec::new() }
    }

    /// Among a platform's files, such a one is work that came late by mail, and the teacher put it there.
    fn add_unlabelled(&mut self, entries: Vec<Entry>, shape: &Shape) {
        let mut on_platform: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, hand_in) in self.hand_ins.iter().enumerate() {
            on_platform.entry(names::words(&hand_in.name).concat()).or_default().push(place);
        }
        let mut places = HashMap::new();
        for entry in entries {
            let Some((name, own_path)) = shape.owner(&entry) else {
                self.skipped.extend(nobodys(entry));
                continue;
            };
            let namesakes = names::spellings(name).iter().find_map(|spelling| on_platform.get(spelling));
            let place = match namesakes.map(Vec::as_slice) {
                Some(&[only]) => only,
                _ => *places.entry(name.to_lowercase()).or_insert(self.hand_ins.len()),
            };
            if place == self.hand_ins.len() {
                self.hand_ins.push(HandIn { name: name.into(), ..HandIn::default() });
            }
            let own_path = own_path.to_owned();
            self.hand_ins[place].add(entry, own_path, 0);
        }
    }
}

fn nobodys(entry: Entry) -> Option<Skipped> {
    let why = match entry.contents {
        Contents::Folder => return None,
        Contents::Unread(why @ (Skip::Litter | Skip::PathLeadsOut)) => why,
        _ => Skip::NobodysFile,
    };
    Some(Skipped { own_path: entry.path.clone(), path: entry.path, why })
}

/// The label, and the rest of the path after it.
fn label_of(path: &str, shape: &Shape) -> Option<(Label, String)> {
    let parts: Vec<&str> = path.split('/').collect();
    let canvas_at = shape.top.matches('/').count();
    for (index, part) in parts.iter().enumerate().take_while(|(_, part)| !is_litter(part)) {
        let label = match Label::of_moodle_or_blackboard(part) {
            None if shape.is_from_canvas && index == canvas_at => Label::of_canvas(part),
            label => label,
        };
        if let Some(label) = label {
            return Some((label, parts[index + 1..].join("/")));
        }
    }
    None
}

fn hand_in_of(files: Vec<Labelled>, title: &str) -> HandIn {
    let Label { platform, name, id, .. } = files[0].label.clone();
    if platform == Platform::Blackboard {
        return last_attempt(files, name.strip_prefix(title).unwrap_or(&name));
    }
    let is_late = files.iter().any(|file| file.label.is_late);
    let mut hand_in = HandIn { name, account: Some((platform, id)), is_late, ..HandIn::default() };
    for Labelled { entry, label, own_path } in files {
        hand_in.add(entry, own_path, label.upload);
    }
    hand_in
}

/// Blackboard gives every attempt, each with a receipt.
fn last_attempt(files: Vec<Labelled>, likely_user: &str) -> HandIn {
    let last = files.iter().filter(|file| !file.own_path.is_empty()).map(|file| file.label.upload).max();
    let mut hand_in = HandIn::default();
    let mut student = None;
    for Labelled { entry, label, own_path } in files {
        if own_path.is_empty() {
            if let Contents::Text(receipt) = &entry.contents {
                student = student.or(student_in_receipt(receipt, &label.name));
            }
            // With no file beside it, the answer may have been typed into it.
            hand_in.skip(
                entry.path,
                own_path,
                if last.is_some() { Skip::Receipt } else { Skip::OnlyAReceipt },
            );
        } else if Some(label.upload) == last {
            hand_in.add(entry, own_path, label.upload);
        } else {
            hand_in.skip(entry.path, own_path, Skip::EarlierAttempt);
        }
    }
    let (name, user) = student.unwrap_or((likely_user.into(), likely_user.into()));
    HandIn { name, account: Some((Platform::Blackboard, user)), ..hand_in }
}

/// The assignment's title and a `_`, with which Blackboard starts each name. Either may hold a `_` too.
fn shared_title(accounts: &[Vec<Labelled>]) -> String {
    let labels = accounts.iter().map(|files| &files[0].label);
    let names: Vec<&str> =
        labels.filter(|label| label.platform == Platform::Blackboard).map(|label| &*label.name).collect();
    let Some(first) = names.first() else { return String::new() };
    for (gap, _) in first.rmatch_indices('_') {
        if names.iter().all(|name| name.starts_with(&first[..=gap])) {
            return first[..=gap].into();
        }
    }
    String::new()
}
