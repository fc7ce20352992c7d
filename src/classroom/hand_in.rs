//! All that one student handed in.

use super::entry::{Contents, Entry, Skip, is_litter};
use super::names::{ending, last_part, stem, without_added_ending, without_canvas_mark, without_copy_mark};
use super::platform::Platform;
use super::typed;

#[derive(Clone, Debug, Default)]
pub struct HandIn {
    pub name: String,
    /// The platform, and its id for the student.
    pub account: Option<(Platform, String)>,
    pub is_late: bool,
    pub files: Vec<HandedFile>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Debug)]
pub struct HandedFile {
    /// Where the teacher finds it.
    pub path: String,
    /// The same, without what the platform added.
    pub own_path: String,
    /// A later upload has a higher number, where the platform tells.
    pub upload: u64,
    /// For a notebook, its code.
    pub text: String,
    /// That code again, cell by cell. Other files have no cells.
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skipped {
    pub path: String,
    /// The same, without what the platform added.
    pub own_path: String,
    pub why: Skip,
}

impl HandedFile {
    /// In lower case. That of `sums.py.txt` is `py`.
    pub fn ending(&self) -> String {
        if typed::is_typed(&self.own_path) {
            return "txt".into();
        }
        ending(without_added_ending(last_part(&self.own_path)))
    }

    pub fn folder(&self) -> &str {
        self.own_path.rsplit_once('/').unwrap_or_default().0
    }

    /// The name that its other files know it by: `sums` for `sums-1.py` and for `sums (2).py`.
    pub fn original_stem(&self) -> &str {
        let (stem, _) = without_copy_mark(stem(&self.own_path));
        // Only Canvas and Blackboard number uploads.
        if self.upload > 0 { without_canvas_mark(stem) } else { stem }
    }

    /// Whether this is the same file again, under the name that a browser or Canvas gives a later copy.
    pub fn replaces(&self, other: &Self) -> bool {
        let copy = |file: &Self| (file.upload, without_copy_mark(stem(&file.own_path)).1);
        self.original_stem().eq_ignore_ascii_case(other.original_stem())
            && self.ending() == other.ending()
            && copy(self) > copy(other)
    }
}

impl HandIn {
    pub(super) fn add(&mut self, Entry { path, contents }: Entry, own_path: String, upload: u64) {
        let (text, cells) = match contents {
            Contents::Folder => return,
            _ if is_litter(last_part(&own_path)) => return self.skip(path, own_path, Skip::Litter),
            Contents::Unread(why) => return self.skip(path, own_path, why),
            Contents::Text(html) if typed::is_typed(&own_path) => (typed::text_of(&html), Vec::new()),
            Contents::Text(text) => (text, Vec::new()),
            Contents::Notebook(cells) => (cells.concat(), cells),
        };
        self.files.push(HandedFile { path, own_path, upload, text, cells });
    }

    /// Takes in more work by the same student.
    pub(super) fn absorb(&mut self, mut other: Self) {
        self.is_late |= other.is_late;
        self.files.append(&mut other.files);
        self.skipped.append(&mut other.skipped);
    }

    pub(super) fn skip(&mut self, path: String, own_path: String, why: Skip) {
        let own_path = if own_path.is_empty() { path.clone() } else { own_path };
        self.skipped.push(Skipped { path, own_path, why });
    }
}
