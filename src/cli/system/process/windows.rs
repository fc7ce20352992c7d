//! A program and every process that it starts, as a job.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};

pub struct Family {
    program: Child,
    /// Windows ends all of its processes when it is closed, even if that is because the tutor was killed.
    job: Job,
}

impl Family {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let program = command.spawn()?;
        // This fails for a program that has ended already.
        job.assign_process(program.as_raw_handle() as isize).ok();
        Ok(Self { program, job })
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.program.try_wait()
    }

    pub fn end(mut self) {
        drop(self.job);
        self.program.kill().ok();
        self.program.wait().ok();
    }
}
