//! What kind of file was handed in, and how a whole class did.

use std::path::Path;

use super::{Report, Verdict};

/// The endings of files that hold a program, and never its output.
const SOURCE_ENDINGS: [&str; 28] = [
    "py", "pyw", "ipynb", "java", "js", "mjs", "cjs", "ts", "c", "h", "cc", "cpp", "cxx", "hpp", "cs", "go",
    "rs", "rb", "php", "pl", "kt", "swift", "scala", "hs", "lua", "r", "sh", "pas",
];

pub fn is_source_code(path: &Path) -> bool {
    has_ending(path, &SOURCE_ENDINGS)
}

pub fn is_python(path: &Path) -> bool {
    has_ending(path, &["py"])
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub enum Judgement {
    Right,
    Wrong,
    Unknown,
}

impl Judgement {
    pub fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Unreadable => Self::Unknown,
            _ if verdict.is_right() => Self::Right,
            _ => Self::Wrong,
        }
    }

    /// A class does as well as its worst report.
    pub fn of_class<'a>(reports: impl IntoIterator<Item = &'a Report>) -> Self {
        reports.into_iter().map(|report| Self::of(report.verdict())).max().unwrap_or(Self::Right)
    }
}
