//! All that one student handed in.

use super::entry::{Contents, Entry, Skip, is_litter};
use super::names::last_part;
use super::platform::Platform;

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
    pub why: Skip,
}

impl HandIn {
    pub(super) fn add(&mut self, Entry { path, contents }: Entry, own_path: String, upload: u64) {
        let (text, cells) = match contents {
            Contents::Folder => return,
            _ if is_litter(last_part(&own_path)) => return self.skip(path, Skip::Litter),
            Contents::Unread(why) => return self.skip(path, why),
            Contents::Text(text) => (text, Vec::new()),
            Contents::Notebook(cells) => (cells.concat(), cells),
        };
        self.files.push(HandedFile { path, own_path, upload, text, cells });
    }

    pub(super) fn skip(&mut self, path: String, why: Skip) {
        self.skipped.push(Skipped { path, why });
    }
}
