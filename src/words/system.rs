//! What is said about files, programs and the terminal.

use std::fmt::Display;
use std::path::Path;

/// How a student starts Python here, for examples in messages.
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

pub fn cannot_open(path: &Path) -> String {
    format!("cannot open {} (check its name and folder)", path.display())
}

pub fn too_large(path: &Path, max_bytes: usize) -> String {
    format!(
        "{} is over {} KB, the limit for such a file: shorten or split it",
        path.display(),
        max_bytes / 1024
    )
}

pub fn not_utf8(path: &Path) -> String {
    format!("{} is not UTF-8 text: save it again, with UTF-8 as the encoding", path.display())
}

pub fn is_a_zip(path: &Path) -> String {
    format!("{} is a zip: unpack it, and give what is inside", path.display())
}

pub fn cannot_read(name: impl Display) -> String {
    format!("cannot read {name}")
}

pub fn cannot_list(folder: &Path) -> String {
    format!("cannot list {}", folder.display())
}

pub fn output_is_a_folder(path: &Path) -> String {
    format!("{} is a folder: give --output the name of a file", path.display())
}

pub fn no_folder_for_output(folder: &Path) -> String {
    format!("there is no folder {}: make it, or change --output", folder.display())
}

pub fn output_is_an_input(path: &Path) -> String {
    format!("{} is what this command reads: give --output another name", path.display())
}

pub fn cannot_write(path: &Path) -> String {
    format!(
        "cannot write {} (close it in other programs, free some space, or change --output)",
        path.display()
    )
}

pub const CANNOT_WRITE_THE_OUTPUT: &str = "cannot write the output (free some space, or send it elsewhere)";

pub fn too_much_to_write(size: &str) -> String {
    format!(
        "this would write about {size}: choose fewer --moves, fold a trace with --depth, or add --force to write it all"
    )
}

pub fn very_many_bytes(bytes: f64) -> String {
    format!("{bytes:.1e} bytes")
}

/// A template for indicatif.
pub const WRITING_BAR: &str = "{bar:30} {bytes} of about {total_bytes}, {eta} left";

pub const CANNOT_TAKE_THE_SCREEN: &str = "cannot take the screen: try --plain";

pub const CANNOT_MAKE_A_FILE_TO_EDIT: &str = "Cannot make a file to edit; type the function here";

pub const CANNOT_WRITE_A_FILE_TO_EDIT: &str = "Cannot write a file to edit; type the function here";

pub fn cannot_start_editor(editor: &str) -> String {
    format!("Cannot start `{editor}`; check EDITOR, or type the function here")
}

pub fn editor_failed(status: impl Display) -> String {
    format!("The editor failed ({status}). Try again, or type the function here.")
}

pub const CANNOT_READ_THE_INPUT: &str = "cannot read the input";

pub fn line_too_long(max_bytes: usize) -> String {
    format!("a line of input is over {} KB: give one answer a line", max_bytes / 1024)
}

pub const CANNOT_READ_THE_TERMINAL: &str = "cannot read from the terminal";

pub fn error(cause: &str) -> String {
    format!("error: {cause}")
}

pub fn warning(cause: &str) -> String {
    format!("warning: {cause}")
}

pub const NO_TEMPORARY_FOLDER: &str = "cannot make a temporary folder";
pub const NO_TEMPORARY_FILE: &str = "cannot write a temporary file";
