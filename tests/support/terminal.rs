//! The real binary in a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// Each frame ends by hiding the cursor.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
    opening_settings: String,
    /// Every byte so far.
    pub raw: Vec<u8>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

impl Terminal {
    pub fn run(
        program: impl AsRef<Path>,
        arguments: &[&str],
        environment: &[(&str, &str)],
        home: &Path,
        (cols, rows): (u16, u16),
    ) -> Self {
        let pair = native_pty_system().openpty(size(cols, rows)).unwrap();
        let mut command = CommandBuilder::new(program.as_ref());
        command.args(arguments);
        command.cwd(home);
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS", "EDITOR"]
            .into_iter()
            .for_each(|name| command.env_remove(name));
        command.env("TERM", "xterm-256color");
        command.env("HANOI_HOME", home);
        environment.iter().for_each(|(name, value)| command.env(name, value));
        let opening_settings = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                sender.send((Instant::now(), buffer[..length].to_vec())).ok();
            }
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(cells(rows), cells(cols), 0));
        Self { master: pair.master, child, keyboard, output, parser, opening_settings, raw: Vec::new() }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, u16::MAX);
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn take(&mut self, wait: Duration) -> bool {
        let Ok((_, bytes)) = self.output.recv_timeout(wait) else { return false };
        self.parser.process(&bytes);
        self.raw.extend(bytes);
        true
    }

    pub fn wait_until(&mut self, wanted: &str, is_there: impl Fn(&Self) -> bool) -> String {
        let started = Instant::now();
        while !is_there(self) {
            assert!(
                self.take(PATIENCE) && started.elapsed() < PATIENCE,
                "never saw {wanted}:\n{}",
                self.text()
            );
        }
        self.text()
    }

    pub fn wait_for(&mut self, text: &str) -> String {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    /// As `wait_for`, and until that frame is whole.
    pub fn frame_with(&mut self, text: &str) -> String {
        self.wait_until(text, |terminal| {
            terminal.raw.ends_with(END_OF_FRAME) && terminal.text().contains(text)
        })
    }

    /// From a key to the last byte of the next frame. That is parsed afterwards, so as not to slow it.
    #[allow(dead_code, reason = "only the benchmark takes times")]
    pub fn time_frame(&mut self, key: &str) -> Duration {
        let (start, pressed) = (self.raw.len(), Instant::now());
        self.press(key);
        loop {
            let (came, bytes) = self.output.recv_timeout(PATIENCE).unwrap();
            self.raw.extend(bytes);
            if self.raw.ends_with(END_OF_FRAME) {
                self.parser.process(&self.raw[start..]);
                return came - pressed;
            }
        }
    }

    /// Whether nothing at all is written for a while.
    pub fn stays_quiet(&mut self) -> bool {
        !self.take(Duration::from_millis(700))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.master.resize(size(cols, rows)).unwrap();
        self.parser.screen_mut().set_size(cells(rows), cells(cols));
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process_id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn finish(&mut self) -> ExitStatus {
        while self.take(PATIENCE) {}
        let started = Instant::now();
        loop {
            match self.child.try_wait().unwrap() {
                Some(status) => return status,
                None => assert!(started.elapsed() < PATIENCE, "it never ended:\n{}", self.text()),
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn is_restored(&self) -> bool {
        !self.screen().alternate_screen()
            && !self.screen().hide_cursor()
            && format!("{:?}", self.master.get_termios()) == self.opening_settings
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.child.kill().ok();
        }
    }
}
