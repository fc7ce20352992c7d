//! `hanoi completions`.

use anyhow::Result;
use clap_complete::Shell;

use crate::cli::Status;
use crate::cli::terminal::console;

/// Print a script that makes your shell complete hanoi's commands
#[derive(clap::Args)]
#[command(after_help = "Examples, each a line for the file that your shell reads when it starts:\n  \
                  eval \"$(hanoi completions bash)\"\n  \
                  hanoi completions fish | source\n  \
                  hanoi completions powershell | Out-String | Invoke-Expression")]
pub struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<Status> {
    // clap_complete panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "hanoi", &mut script);
    console::write(script).map(|()| Status::Done)
}
