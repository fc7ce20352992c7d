//! One file of a folder or a zip, and which files are worth reading.

use unicode_normalization::UnicodeNormalization;

use super::names::ending;
use super::notebook;

const MB: u64 = 1 << 20;
const MAX_FILE_BYTES: u64 = MB;
/// A notebook also holds its pictures.
const MAX_NOTEBOOK_BYTES: u64 = 16 * MB;
/// Folders and zips, one inside another.
pub const MAX_DEPTH: usize = 12;
pub const MAX_CLASS: Room = Room { files: 100_000, bytes: 512 * MB };
/// For a zip among the submissions, with all the zips inside it.
pub const MAX_INNER_ZIP: Room = Room { files: 20_000, bytes: 32 * MB };

/// What systems, editors and Python leave in a folder, besides names that start with a dot.
const LITTER: [&str; 10] = [
    "__MACOSX",
    "__pycache__",
    "$RECYCLE.BIN",
    "desktop.ini",
    "Icon\r",
    "node_modules",
    "site-packages",
    "System Volume Information",
    "Thumbs.db",
    "venv",
];
const NOT_TEXT: [&str; 24] = [
    "7z", "class", "doc", "docx", "exe", "gif", "gz", "heic", "jar", "jpeg", "jpg", "mov", "mp4", "o", "odt",
    "pages", "pdf", "png", "pptx", "pyc", "rar", "tar", "tgz", "xlsx",
];

/// How much may still be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub files: u64,
    pub bytes: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// From the top of the folder or zip, with `/` between its parts. A zip inside counts as a folder.
    pub path: String,
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Text(String),
    /// The code cells of a notebook, as Python.
    Notebook(Vec<String>),
    /// It holds nothing itself, but may be all that there is of a student.
    Folder,
    Unread(Skip),
}

/// Why a file is not used.
#[derive(Clone, Debug, PartialEq)]
pub enum Skip {
    Litter,
    NotText,
    TooLarge {
        most_bytes: u64,
    },
    ZipTooLarge,
    TooDeep,
    /// With the words of the system, or of the reader of zips.
    Damaged(String),
    Encrypted,
    BrokenNotebook,
    Link,
    /// Its path in a zip leads out of the folder.
    PathLeadsOut,
    Receipt,
    OnlyAReceipt,
    EarlierAttempt,
    HoldsNoAnswer,
    NobodysFile,
}

impl Skip {
    /// Whether a system made the file, so that it is counted and not named.
    pub fn is_routine(&self) -> bool {
        matches!(self, Self::Litter | Self::Receipt)
    }

    /// Whether the student's answer could be in such a file.
    pub fn may_hide_work(&self) -> bool {
        !matches!(
            self,
            Self::Litter | Self::Receipt | Self::EarlierAttempt | Self::HoldsNoAnswer | Self::NobodysFile
        )
    }
}

impl Entry {
    /// macOS keeps an accent apart from its letter, and other systems do not.
    pub fn new(path: &str, contents: Contents) -> Self {
        Self { path: path.nfc().collect(), contents }
    }
}

impl Contents {
    /// A notebook is known by what it holds, since browsers and students rename it.
    pub fn of(name: &str, text: &str) -> Self {
        if text.contains('\0') {
            return Self::Unread(Skip::NotText);
        }
        match notebook::code_cells(text) {
            Some(cells) => Self::Notebook(cells),
            None if ending(name) == "ipynb" && text.trim_start().starts_with('{') => {
                Self::Unread(Skip::BrokenNotebook)
            }
            None => Self::Text(text.replace("\r\n", "\n").replace('\r', "\n")),
        }
    }
}

/// Whether a file or a folder of this name is no part of anyone's work.
pub fn is_litter(name: &str) -> bool {
    // Moodle puts a student's name first, and a student with one name may have a dot for the other.
    let is_hidden = name.starts_with('.') && !name.starts_with(". ");
    is_hidden
        || name.starts_with("~$")
        || name.ends_with('~')
        || name.ends_with(":Zone.Identifier")
        || LITTER.iter().any(|litter| litter.eq_ignore_ascii_case(name))
}

pub fn is_zip(name: &str) -> bool {
    ending(name) == "zip"
}

/// The size up to which a file of this name is read, if it is read at all.
pub fn most_bytes_of(name: &str) -> Option<u64> {
    if NOT_TEXT.contains(&ending(name).as_str()) {
        None
    } else if is_zip(name) {
        Some(MAX_INNER_ZIP.bytes)
    } else if name.to_lowercase().contains(".ipynb") {
        Some(MAX_NOTEBOOK_BYTES)
    } else {
        Some(MAX_FILE_BYTES)
    }
}
