//! Tidies up after a tutor that was killed outright, with no chance to do so itself.

use std::ffi::OsStr;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A shell that reads a pipe from the tutor. The pipe closes when the tutor dies, however it dies.
pub struct Watchdog {
    shell: Option<Child>,
}

impl Watchdog {
    /// `script` is never run once the watchdog has been dropped.
    pub fn start(script: &str, argument: impl AsRef<OsStr>) -> Self {
        let script = format!("read -r told; read -r nothing; {script}");
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script, "hanoi-watchdog"]).arg(argument);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it is spared by a signal to the tutor's whole job.
        Self { shell: shell.process_group(0).spawn().ok() }
    }

    /// The script has its argument as `$1`, and this number, which may come later, as `$told`.
    pub fn tell(&mut self, number: u32) {
        if let Some(pipe) = self.shell.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            pipe.write_all(format!("{number}\n").as_bytes()).ok();
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.shell {
            shell.kill().ok();
            shell.wait().ok();
        }
    }
}
