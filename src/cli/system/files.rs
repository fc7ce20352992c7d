//! People's files, as text.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::classroom::is_zip;
use crate::words::system as words;

/// What Windows and macOS add to a folder or a zip, and hide from its owner.
const SYSTEM_ENTRIES: [&str; 5] = ["desktop.ini", "Thumbs.db", "$RECYCLE.BIN", "__MACOSX", "Icon\r"];

pub fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| words::cannot_open(path))
}

/// UTF-8 or, by its mark, UTF-16, with `\n` for every kind of line end.
pub fn read_text(path: &Path, max_bytes: usize) -> Result<String> {
    ensure!(!is_zip(&path.to_string_lossy()), words::is_a_zip(path));
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(open(path)?);
    let mut text = String::new();
    let mut limited = decoded.take(max_bytes as u64 + 1);
    let read = limited.read_to_string(&mut text);
    if limited.limit() == 0 {
        bail!(words::too_large(path, max_bytes));
    }
    match read {
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            bail!(words::not_utf8(path))
        }
        read => read.with_context(|| words::cannot_read(path.display()))?,
    };
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// What a folder holds, without hidden entries, and with `2` sorted before `10`.
pub fn in_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let entries = entries.with_context(|| words::cannot_list(folder))?;
    let shown = entries.iter().filter(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<PathBuf> = shown.map(fs::DirEntry::path).collect();
    paths.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()));
    Ok(paths)
}

pub fn is_same(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || SYSTEM_ENTRIES.iter().any(|entry| entry.eq_ignore_ascii_case(name))
}
