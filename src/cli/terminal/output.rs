//! Where results go: to standard output, or to the file that `--output` names.
//!
//! The file is opened at the first write, so a command that is refused leaves it as it was.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};

use crate::cli::system::files;
use crate::words::system as words;

const FLAG: &str = "output";
const EXPORTS: &[&str] = &[
    "check",
    "completions",
    "grade",
    "export",
    "lessons",
    "report",
    "show",
    "solve",
    "solvers",
    "trace",
    "worksheet",
];
/// Without it, Excel reads a CSV file in the local code page.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

struct Destination {
    path: PathBuf,
    is_for_a_spreadsheet: bool,
    file: OnceLock<File>,
}

static DESTINATION: OnceLock<Destination> = OnceLock::new();

/// Adds the flag to each command that makes something to keep.
pub fn offer(command: Command) -> Command {
    let flag = Arg::new(FLAG)
        .long(FLAG)
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .help_heading(None)
        .display_order(99)
        .help("Write to this file, as UTF-8, and not to standard output");
    with_flag(command, &flag)
}

fn with_flag(command: Command, flag: &Arg) -> Command {
    if EXPORTS.contains(&command.get_name()) {
        return command.arg(flag);
    }
    command.mut_subcommands(|member| with_flag(member, flag))
}

/// Takes note of the flag, and refuses a file that is plainly a mistake before any work is done.
pub fn choose(all: &ArgMatches) -> Result<()> {
    let mut given = all;
    while let Some((_, inner)) = given.subcommand() {
        given = inner;
    }
    let Ok(Some(path)) = given.try_get_one::<PathBuf>(FLAG) else { return Ok(()) };
    if path == Path::new("-") {
        return Ok(());
    }
    ensure!(!path.is_dir(), words::output_is_a_folder(path));
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        ensure!(folder.is_dir(), words::no_folder_for_output(folder));
    }
    ensure!(!is_an_input(path, given), words::output_is_an_input(path));
    let format = given.try_get_raw("format").ok().flatten().and_then(|mut values| values.next());
    let is_for_a_spreadsheet = format.is_some_and(|format| format.eq_ignore_ascii_case("csv"));
    DESTINATION.get_or_init(|| Destination {
        path: path.clone(),
        is_for_a_spreadsheet,
        file: OnceLock::new(),
    });
    Ok(())
}

fn is_an_input(path: &Path, given: &ArgMatches) -> bool {
    // The id of a group has the names of its members as its values, and these are no files.
    let ids = given.ids().filter(|id| ![FLAG, "format"].contains(&id.as_str()));
    let ids = ids.filter(|id| given.try_get_one::<clap::Id>(id.as_str()).is_err());
    let mut values = ids.filter_map(|id| given.get_raw(id.as_str())).flatten();
    values.any(|value| files::is_same(path, Path::new(value)))
}

pub fn path() -> Option<&'static Path> {
    DESTINATION.get().map(|destination| destination.path.as_path())
}

pub fn is_redirected() -> bool {
    DESTINATION.get().is_some()
}

/// Whether what is written takes up room on a disk.
pub fn is_a_file() -> bool {
    match DESTINATION.get() {
        Some(destination) => destination.path.is_file() || !destination.path.exists(),
        None => standard_output_is_a_file(),
    }
}

#[cfg(unix)]
fn standard_output_is_a_file() -> bool {
    let copy = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    copy.and_then(|copy| File::from(copy).metadata()).is_ok_and(|metadata| metadata.is_file())
}

/// There, `Metadata::is_file` is true of a pipe as well.
#[cfg(windows)]
fn standard_output_is_a_file() -> bool {
    winapi_util::file::typ(winapi_util::HandleRef::stdout()).is_ok_and(|kind| kind.is_disk())
}

pub fn open() -> io::Result<Box<dyn Write>> {
    let Some(destination) = DESTINATION.get() else { return Ok(Box::new(io::stdout().lock())) };
    if let Some(file) = destination.file.get() {
        return Ok(Box::new(file));
    }
    let mut file = File::create(&destination.path)?;
    if destination.is_for_a_spreadsheet {
        file.write_all(BYTE_ORDER_MARK.as_bytes())?;
    }
    Ok(Box::new(destination.file.get_or_init(|| file)))
}

pub fn cannot_write() -> String {
    match DESTINATION.get() {
        Some(destination) => words::cannot_write(&destination.path),
        None => words::CANNOT_WRITE_THE_OUTPUT.into(),
    }
}

/// The reader has had enough, as `head` soon has.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    /// Rust counts Windows's other two errors of this kind, 109 and 232, as a broken pipe.
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || (cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED))
}
