//! The flags of `hanoi check`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ValueEnum;

use crate::check::Pattern;
use crate::cli::flags::values;
use crate::words::flags::BadValue;

/// Judge your own solver or function, and name its mistake
///
/// With --run or a COMMAND, this runs the program with your rights. It is no sandbox.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  java Hanoi | hanoi check\n  hanoi check --disks 5 -- ./a.out\n  \
                        hanoi check homework.py\n  hanoi check --run class/ --format csv\n  \
                        hanoi check mine.py --test 'total([1, 2]) == 3'")]
pub struct Args {
    /// Python programs to run on the tutor's own machine, saved output, or folders of either [default: standard input]
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    /// Python, Java, JavaScript, C or C++ programs to run, or folders of them
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub(super) run: Vec<PathBuf>,
    /// As --run, for Python alone
    #[arg(long, value_name = "FILE", num_args = 1.., hide = true)]
    pub(super) python: Vec<PathBuf>,
    /// The number of disks [default: inferred; 4 for a program that is run]
    #[arg(long, value_name = "N", value_parser = disks, allow_negative_numbers = true)]
    pub(super) disks: Option<u8>,
    /// The peg that the tower must reach [default: either other peg]
    #[arg(long, value_name = "PEG")]
    pub(super) to: Option<String>,
    /// How a move is worded, such as 'disk {disk}: {from} -> {to}'
    #[arg(long, value_parser = values::pattern)]
    pub(super) pattern: Option<Pattern>,
    /// The opening call, for a file that only defines its function
    #[arg(long)]
    pub(super) call: Option<String>,
    /// A line for the program to read, in place of the number of disks; may be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) input: Vec<String>,
    /// Judge any Python function by calls, such as 'total([1, 2]) == 3'
    #[arg(long, value_name = "TEST", num_args = 1.., conflicts_with_all = ["disks", "to", "pattern", "call", "input", "command"])]
    pub(super) test: Vec<String>,
    /// A right solution, which says what each test and each smaller call should give
    #[arg(long, value_name = "REFERENCE", requires = "test")]
    pub(super) against: Option<PathBuf>,
    /// What to write
    #[arg(long, default_value = "text", ignore_case = true)]
    pub(super) format: ReportFormat,
    /// A program to run; it gets the number of disks on standard input
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum ReportFormat {
    Text,
    Json,
    Csv,
}

/// A base case is worth trying on no disks at all.
fn disks(text: &str) -> Result<u8, BadValue> {
    if text == "0" { Ok(0) } else { values::disks(text) }
}
