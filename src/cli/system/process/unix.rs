//! A program and every process that it starts, as a process group.
//!
//! A process can leave its group. On Linux it is found all the same, among the tutor's descendants.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::{fs, io};

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, waitpid};

use crate::cli::system::watchdog::Watchdog;

pub struct Family {
    program: Child,
    /// The tutor's children that are nothing to do with the program.
    strangers: Vec<Pid>,
    _watchdog: Watchdog,
}

impl Family {
    pub fn start(mut command: Command) -> io::Result<Self> {
        // A process whose parent ends then becomes the tutor's child.
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(getpid())).ok();
        let mut watchdog = Watchdog::start("kill -s \"$1\" -- \"-$told\"", "KILL");
        let strangers = children(getpid());
        let program = command.process_group(0).spawn()?;
        watchdog.tell(program.id());
        Ok(Self { program, strangers, _watchdog: watchdog })
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.program.try_wait()
    }

    /// Sending fails only to a process that is gone already.
    pub fn signal(&self, signal: Signal) {
        kill_process_group(Pid::from_child(&self.program), signal).ok();
        let mut waiting = self.eldest();
        while let Some(process) = waiting.pop() {
            kill_process(process, signal).ok();
            waiting.extend(children(process));
        }
    }

    pub fn end(mut self) {
        self.signal(Signal::KILL);
        self.program.kill().ok();
        self.program.wait().ok();
        // Each one that ends hands its own children to the tutor.
        while let Some(orphan) = self.eldest().pop() {
            if kill_process(orphan, Signal::KILL).is_err() {
                self.strangers.push(orphan);
                continue;
            }
            waitpid(Some(orphan), WaitOptions::empty()).ok();
        }
    }

    /// The members of the family that are the tutor's own children.
    fn eldest(&self) -> Vec<Pid> {
        children(getpid()).into_iter().filter(|child| !self.strangers.contains(child)).collect()
    }
}

/// None are found on a system without Linux's `/proc`.
fn children(parent: Pid) -> Vec<Pid> {
    let Ok(threads) = fs::read_dir(format!("/proc/{}/task", parent.as_raw_pid())) else { return Vec::new() };
    let mut found = Vec::new();
    for thread in threads.flatten() {
        let listed = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        found.extend(listed.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)));
    }
    found
}
