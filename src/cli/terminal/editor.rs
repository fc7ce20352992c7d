//! Code written in the student's own editor.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

use crate::cli::system::scratch::Scratch;
use crate::cli::system::{files, signals};
use crate::program::MAX_SOURCE_BYTES;
use crate::words::system as words;

/// Rust tries only `.exe`, and VS Code is `code.cmd`.
const SCRIPT_ENDINGS: &[&str] = if cfg!(windows) { &[".cmd", ".bat"] } else { &[] };

/// The words of `$EDITOR`, such as `code --wait`.
pub fn chosen() -> Option<Vec<String>> {
    let editor = env::var("EDITOR").ok()?;
    let parts = if Path::new(&editor).is_file() { vec![editor] } else { split(&editor, cfg!(windows)) };
    if parts.is_empty() { None } else { Some(parts) }
}

/// Text with an unclosed quote stays whole, so that the message about it can show it.
fn split(text: &str, paths_have_backslashes: bool) -> Vec<String> {
    let escaped = if paths_have_backslashes { text.replace('\\', "\\\\") } else { text.to_owned() };
    shlex::split(&escaped).unwrap_or_else(|| vec![text.to_owned()])
}

pub fn edit(editor: &[String], start: &str) -> Result<String> {
    let folder = Scratch::new().context(words::CANNOT_MAKE_A_FILE_TO_EDIT)?;
    let file = folder.path().join("answer.py");
    fs::write(&file, start).context(words::CANNOT_WRITE_A_FILE_TO_EDIT)?;
    let status = signals::lending_the_keys(|| open(editor, &file))
        .with_context(|| words::cannot_start_editor(&editor[0]))?;
    ensure!(status.success(), words::editor_failed(status));
    files::read_text(&file, MAX_SOURCE_BYTES)
}

fn open(editor: &[String], file: &Path) -> io::Result<ExitStatus> {
    let mut status = Command::new(&editor[0]).args(&editor[1..]).arg(file).status();
    for ending in SCRIPT_ENDINGS {
        if status.is_err() {
            status = Command::new(format!("{}{ending}", editor[0])).args(&editor[1..]).arg(file).status();
        }
    }
    status
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_backslash_is_part_of_a_windows_path() {
        assert_eq!(split(r"C:\Tools\vim.exe -f", true), [r"C:\Tools\vim.exe", "-f"]);
        assert_eq!(split(r#""C:\My Tools\ed.exe" -w"#, true), [r"C:\My Tools\ed.exe", "-w"]);
        assert_eq!(split(r"/my\ tools/ed -w", false), ["/my tools/ed", "-w"]);
    }
}
