//! What kind of file was handed in.

use std::path::Path;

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
