//! Code written in the student's own editor.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::scratch::Scratch;
use super::{files, signals};
use crate::program::MAX_SOURCE_BYTES;

/// The words of `$EDITOR`, such as `code --wait`.
pub fn chosen() -> Option<Vec<String>> {
    let editor = env::var("EDITOR").ok()?;
    let words = if Path::new(&editor).is_file() { vec![editor] } else { shlex::split(&editor)? };
    (!words.is_empty()).then_some(words)
}

pub fn edit(editor: &[String], start: &str) -> Result<String> {
    let folder = Scratch::new().context("Cannot make a file to edit; type the function here")?;
    let file = folder.path().join("answer.py");
    fs::write(&file, start).context("Cannot write a file to edit; type the function here")?;
    let status =
        signals::lending_the_keys(|| Command::new(&editor[0]).args(&editor[1..]).arg(&file).status());
    let status = status
        .with_context(|| format!("Cannot start `{}`; check EDITOR, or type the function here", editor[0]))?;
    ensure!(status.success(), "The editor failed ({status}). Try again, or type the function here.");
    files::read_text(&file, MAX_SOURCE_BYTES)
}
