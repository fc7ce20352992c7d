//! The text of a program that is to be run.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::cli::system::files;
use crate::words::{running as words, system::cannot_read};

const MAX_PROGRAM_BYTES: u64 = 1024 * 1024;

/// With `\n` for every line end. A file that is neither UTF-8 nor marked as UTF-16 is read as old Windows text.
pub fn read(file: &Path) -> Result<String> {
    // Opening a named pipe would wait for ever.
    let is_unfit = file.metadata().is_ok_and(|about| !about.is_file() || about.len() > MAX_PROGRAM_BYTES);
    ensure!(!is_unfit, words::not_a_program(file));
    let mut bytes = Vec::new();
    files::open(file)?.read_to_end(&mut bytes).with_context(|| cannot_read(file.display()))?;
    let unless_marked = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, ..) = unless_marked.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
