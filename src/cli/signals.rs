//! Tidies up when a signal ends the process.
//!
//! The tidying is done on a thread of its own: after a hang-up, the main one may never
//! come back from reading the terminal.

use std::sync::{Mutex, MutexGuard, PoisonError};

type Tidy = Box<dyn Fn() + Send>;

static TIDYING: Mutex<Vec<Tidy>> = Mutex::new(Vec::new());

fn tidying() -> MutexGuard<'static, Vec<Tidy>> {
    TIDYING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Its tidying is on call until it is dropped. Guards nest, and the innermost tidies first.
pub struct Guard(());

impl Drop for Guard {
    fn drop(&mut self) {
        tidying().pop();
    }
}

pub fn on_signal(tidy: impl Fn() + Send + 'static) -> Guard {
    #[cfg(unix)]
    unix::listen();
    tidying().push(Box::new(tidy));
    Guard(())
}

/// For a prompt: puts the terminal's settings back, and lets Ctrl-C end with status 0 as `quit` does.
pub fn at_prompts() -> Guard {
    #[cfg(unix)]
    return unix::at_prompts();
    #[cfg(not(unix))]
    on_signal(|| ())
}

#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::sync::Once;
    use std::sync::atomic::{AtomicBool, Ordering};

    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::{Guard, on_signal, tidying};

    static INTERRUPT_QUITS: AtomicBool = AtomicBool::new(false);

    pub fn listen() {
        static STARTED: Once = Once::new();
        STARTED.call_once(|| {
            let Ok(mut signals) = Signals::new([SIGHUP, SIGINT, SIGTERM]) else { return };
            std::thread::spawn(move || {
                let Some(signal) = signals.forever().next() else { return };
                // Held to the end, so that the main thread can start nothing new.
                let tidying = tidying();
                tidying.iter().rev().for_each(|tidy| tidy());
                if signal == SIGINT && INTERRUPT_QUITS.load(Ordering::Relaxed) {
                    std::process::exit(0);
                }
                signal_hook::low_level::emulate_default_handler(signal).ok();
            });
        });
    }

    pub fn at_prompts() -> Guard {
        INTERRUPT_QUITS.store(true, Ordering::Relaxed);
        let settings = tcgetattr(io::stdin()).ok();
        on_signal(move || {
            if let Some(settings) = &settings {
                tcsetattr(io::stdin(), OptionalActions::Now, settings).ok();
                writeln!(io::stderr()).ok();
            }
        })
    }
}
