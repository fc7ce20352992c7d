//! The shape of a download: where the class begins, and whose a file is when no platform says.

use std::collections::{BTreeSet, HashSet};

use super::entry::{Contents, Entry, Skip, is_zip};
use super::names::{ending, stem, without_copy_mark};
use super::platform::Label;

/// A lone folder with this many things in it holds a class, and not one student's files.
const FEWEST_IN_A_CLASS: usize = 3;
/// What a teacher keeps beside the submissions.
const TEACHERS_ENDINGS: [&str; 4] = ["csv", "tsv", "xls", "xlsx"];
const TEACHERS_STEMS: [&str; 2] = ["readme", "index"];

pub struct Shape {
    /// The folders that hold the whole class, as in `week3/submissions/`.
    pub top: String,
    pub is_from_canvas: bool,
    /// `ada (1).py` is Ada's second copy. But among `hw.py`, `hw (1).py` and `hw (2).py`, each is a student.
    has_copies: bool,
}

impl Shape {
    /// `title` is the name of the folder or the zip, with no ending.
    pub fn of(title: &str, entries: &[Entry]) -> Self {
        let top = wrapping_folders(title, entries);
        let inside = children(entries, &top);
        let names: Vec<&str> = inside.iter().map(|child| child.trim_end_matches('/')).collect();
        let originals: HashSet<&str> = names.iter().map(|name| without_copy_mark(stem(name)).0).collect();
        let has_copies = originals.len() > 1 && originals.len() * 2 >= names.len();
        Self { is_from_canvas: are_from_canvas(&names), has_copies, top }
    }

    /// The student that a file or its folder is named after, and the file's path among their own.
    pub fn owner<'a>(&self, entry: &'a Entry) -> Option<(&'a str, &'a str)> {
        let path = entry.path.strip_prefix(&self.top)?;
        let (name, own_path) = match path.split_once('/') {
            _ if matches!(entry.contents, Contents::Unread(Skip::NobodysFile)) => return None,
            Some((folder, _)) if ["", ".."].contains(&folder) => return None,
            Some((zip, inside)) if is_zip(zip) => (stem(zip), inside),
            Some(folder_and_inside) => folder_and_inside,
            None if !is_work(entry) || is_teachers(path) => return None,
            None if entry.contents == Contents::Folder && !is_zip(path) => (path, ""),
            None => (stem(path), path),
        };
        Some((if self.has_copies { without_copy_mark(name).0 } else { name }, own_path))
    }
}

/// A folder matters only when it is empty.
pub fn without_full_folders(mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut full = HashSet::new();
    for entry in &entries {
        for (slash, _) in entry.path.match_indices('/') {
            full.insert(entry.path[..slash].to_owned());
        }
    }
    entries.retain(|entry| entry.contents != Contents::Folder || !full.contains(&entry.path));
    entries
}

fn is_work(entry: &Entry) -> bool {
    !matches!(entry.contents, Contents::Unread(Skip::Litter | Skip::PathLeadsOut | Skip::NobodysFile))
}

fn is_teachers(name: &str) -> bool {
    TEACHERS_ENDINGS.contains(&ending(name).as_str())
        || TEACHERS_STEMS.contains(&stem(name).to_lowercase().as_str())
}

fn wrapping_folders(title: &str, entries: &[Entry]) -> String {
    let (mut top, mut folder) = (String::new(), String::new());
    loop {
        let inside = children(entries, &folder);
        let folders = inside.iter().filter(|child| child.ends_with('/')).count();
        let has_labels = inside.iter().any(|child| Label::of_canvas(child.trim_end_matches('/')).is_some());
        let is_named_alike = stem(folder.trim_end_matches('/')).eq_ignore_ascii_case(title);
        if inside.len() >= FEWEST_IN_A_CLASS || folders > 1 || has_labels || is_named_alike {
            top = folder.clone();
        }
        match inside.first() {
            Some(only) if inside.len() == 1 && folders == 1 && !has_labels => folder += only,
            _ => return top,
        }
    }
}

/// What may be students' work in a folder. The names of folders end in `/`.
fn children(entries: &[Entry], folder: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for entry in entries.iter().filter(|entry| is_work(entry)) {
        let Some(path) = entry.path.strip_prefix(folder) else { continue };
        if let Some((child, _)) = path.split_once('/') {
            found.insert(format!("{child}/"));
        } else if !is_teachers(path) {
            found.insert(path.to_owned());
        }
    }
    found
}

/// `lab_2_3_ada.py` fits Canvas's pattern by chance. So most names must fit, and not all as one upload.
fn are_from_canvas(names: &[&str]) -> bool {
    let labels: Vec<Label> = names.iter().filter_map(|name| Label::of_canvas(name)).collect();
    let uploads: HashSet<_> = labels.iter().map(|label| (&label.name, &label.id, label.upload)).collect();
    labels.len() * 2 >= names.len() && (uploads.len() > 1 || names.len() == 1)
}
