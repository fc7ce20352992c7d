//! The lessons that come with the tutor.

use include_dir::{Dir, include_dir};

use super::{Flaw, Lesson};

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// In the order of their files' names.
pub fn lessons() -> Result<Vec<Lesson>, Flaw> {
    let mut files: Vec<_> =
        LESSONS.files().filter(|file| file.path().extension().is_some_and(|end| end == "yaml")).collect();
    files.sort_by_key(|file| file.path());
    let no_files = |name: &str| Err(format!("a built-in lesson cannot open {name}"));
    files.iter().map(|file| Lesson::parse(file.contents_utf8().unwrap_or_default(), no_files)).collect()
}
