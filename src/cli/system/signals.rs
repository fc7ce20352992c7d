//! Tidies up when a signal ends the process, and steps aside when Ctrl-Z suspends it.
//!
//! This is done on a thread of its own: after a hang-up, the main one may never
//! come back from reading the terminal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// What must be done about a signal.
pub trait Duty: Send {
    /// The process is about to end.
    fn end(&self);
    #[cfg(unix)]
    fn suspend(&self) {}
    #[cfg(unix)]
    fn resume(&self) {}
}

impl<F: Fn() + Send> Duty for F {
    fn end(&self) {
        self();
    }
}

struct ListedDuty {
    id: u64,
    duty: Box<dyn Duty>,
    #[cfg_attr(windows, allow(dead_code, reason = "Windows suspends no program"))]
    minds_suspension: bool,
}

static DUTIES: Mutex<Vec<ListedDuty>> = Mutex::new(Vec::new());
static INTERRUPT_QUITS: AtomicBool = AtomicBool::new(false);

fn duties() -> MutexGuard<'static, Vec<ListedDuty>> {
    DUTIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Its duty stands until it is dropped. The newest duty is done first.
pub struct Guard {
    id: u64,
}

impl Drop for Guard {
    fn drop(&mut self) {
        let mut duties = duties();
        duties.retain(|entry| entry.id != self.id);
        #[cfg(unix)]
        unix::note_suspension(&duties);
    }
}

pub fn on_end(tidy: impl Fn() + Send + 'static) -> Guard {
    add(Box::new(tidy), false)
}

pub fn on_end_or_suspension(duty: impl Duty + 'static) -> Guard {
    add(Box::new(duty), true)
}

fn add(duty: Box<dyn Duty>, minds_suspension: bool) -> Guard {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(listen);
    let mut duties = duties();
    let id = duties.last().map_or(0, |newest| newest.id + 1);
    duties.push(ListedDuty { id, duty, minds_suspension });
    #[cfg(unix)]
    unix::note_suspension(&duties);
    Guard { id }
}

/// The duties stay locked to the end, so that the main thread can start nothing new.
fn tidy_up(is_interrupt: bool) {
    let duties = duties();
    for entry in duties.iter().rev() {
        entry.duty.end();
    }
    std::mem::forget(duties);
    if is_interrupt && INTERRUPT_QUITS.load(Ordering::Relaxed) {
        std::process::exit(0);
    }
}

/// For a prompt: puts the terminal's settings back, and lets Ctrl-C end with status 0 as `quit` does.
pub fn at_prompts() -> Guard {
    INTERRUPT_QUITS.store(true, Ordering::Relaxed);
    #[cfg(unix)]
    return unix::keep_terminal_settings();
    #[cfg(windows)]
    on_end(|| ())
}

static KEYS_ARE_LENT: AtomicBool = AtomicBool::new(false);

/// While `wait` waits for another program on this terminal, Ctrl-C and Ctrl-\ are for that program.
pub fn lending_the_keys<T>(wait: impl FnOnce() -> T) -> T {
    /// The signal that ended the other program may reach our own thread a moment later.
    const LATE_SIGNAL: std::time::Duration = std::time::Duration::from_millis(50);
    KEYS_ARE_LENT.store(true, Ordering::SeqCst);
    let result = wait();
    std::thread::sleep(LATE_SIGNAL);
    KEYS_ARE_LENT.store(false, Ordering::SeqCst);
    result
}

#[cfg(windows)]
fn listen() {
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();
    ctrlc::set_handler(|| {
        if !KEYS_ARE_LENT.load(Ordering::SeqCst) {
            tidy_up(true);
            std::process::exit(STATUS_CONTROL_C_EXIT);
        }
    })
    .ok();
}

#[cfg(unix)]
use unix::listen;
#[cfg(unix)]
pub use unix::suspend;

#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::process::Command;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, LazyLock};

    use nix::unistd::{getpgrp, getsid};
    use rustix::process::{Signal, kill_current_process_group};
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{Guard, KEYS_ARE_LENT, ListedDuty, duties, on_end, tidy_up};

    /// With nothing to do first, the process stops at once, which the line editor counts on.
    static STOPS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

    pub fn note_suspension(duties: &[ListedDuty]) {
        STOPS_AT_ONCE.store(!duties.iter().any(|entry| entry.minds_suspension), Ordering::SeqCst);
    }

    pub fn listen() {
        let mut wanted = vec![SIGINT, SIGQUIT, SIGTERM];
        if !hang_up_is_ignored() {
            wanted.push(SIGHUP);
        }
        if can_be_resumed() {
            wanted.push(SIGTSTP);
            signal_hook::flag::register_conditional_default(SIGTSTP, STOPS_AT_ONCE.clone()).ok();
        }
        let Ok(mut signals) = Signals::new(wanted) else { return };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                match signal {
                    SIGTSTP => step_aside(),
                    SIGINT | SIGQUIT if KEYS_ARE_LENT.load(Ordering::SeqCst) => {}
                    _ => {
                        tidy_up(signal == SIGINT);
                        emulate_default_handler(signal).ok();
                    }
                }
            }
        });
    }

    /// As under `nohup`. Safe Rust cannot ask, but a child inherits the setting and can try it.
    fn hang_up_is_ignored() -> bool {
        Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).status().is_ok_and(|status| status.success())
    }

    /// The first job of a session has no shell above it to type `fg` in.
    fn can_be_resumed() -> bool {
        getsid(None) != Ok(getpgrp())
    }

    /// Returns when the process has been resumed.
    fn step_aside() {
        let duties = duties();
        if STOPS_AT_ONCE.load(Ordering::SeqCst) {
            return;
        }
        let _nothing_is_drawn = io::stdout().lock();
        for entry in duties.iter().rev() {
            entry.duty.suspend();
        }
        emulate_default_handler(SIGTSTP).ok();
        for entry in duties.iter() {
            entry.duty.resume();
        }
    }

    /// What Ctrl-Z does when the terminal is not raw.
    pub fn suspend() {
        kill_current_process_group(Signal::TSTP).ok();
    }

    pub fn keep_terminal_settings() -> Guard {
        let settings = tcgetattr(io::stdin()).ok();
        on_end(move || {
            if let Some(settings) = &settings {
                tcsetattr(io::stdin(), OptionalActions::Now, settings).ok();
                writeln!(io::stderr()).ok();
            }
        })
    }
}
