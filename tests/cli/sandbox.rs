//! An empty folder to run the binary in, which is also its home.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.as_ref().display()))
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The classic solver with one piece of it changed.
pub fn classic_with(right: &str, wrong: &str) -> String {
    let classic = read(project("lessons/solvers/classic.py"));
    assert!(classic.contains(right));
    classic.replacen(right, wrong, 1)
}

/// Each move's disk and pegs, by the textbook and not by the product.
pub fn solution(disks: u8, from: usize, to: usize) -> Vec<(u8, usize, usize)> {
    let spare = 3 - from - to;
    match disks {
        0 => Vec::new(),
        _ => [solution(disks - 1, from, spare), vec![(disks, from, to)], solution(disks - 1, spare, to)]
            .concat(),
    }
}

pub fn in_own_words(moves: &[(u8, usize, usize)]) -> String {
    let pegs = ["A", "B", "C"];
    moves
        .iter()
        .map(|&(disk, from, to)| format!("Move disk {disk} from {} to {}\n", pegs[from], pegs[to]))
        .collect()
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Waits for what another process is about to do.
#[cfg(unix)]
pub fn eventually(wanted: &str, is_so: impl Fn() -> bool) {
    use std::time::{Duration, Instant};
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(20), "never: {wanted}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs `hanoi` with these words, split as a shell would, in a sandbox of its own.
pub fn hanoi(line: &str) -> Ran {
    Sandbox::new().run(line)
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write(name, contents);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HANOI_HOME", self.0.path());
        for name in ["NO_COLOR", "CLICOLOR_FORCE", "COLUMNS", "EDITOR"] {
            command.env_remove(name);
        }
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(HANOI);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(&mut self.command(line), input)
    }

    #[cfg(unix)]
    pub fn terminal(
        &self,
        line: &str,
        environment: &[(&str, &str)],
        size: (u16, u16),
    ) -> crate::terminal::Terminal {
        let words = shlex::split(line).unwrap();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        crate::terminal::Terminal::run(HANOI, &words, environment, self.0.path(), size)
    }
}

impl Ran {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut keyboard, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || keyboard.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn ends(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}", self.out, self.err);
        self
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn ok(self) -> String {
        self.ends(0).out
    }

    /// Wherever the lines happen to be wrapped.
    pub fn has(&self, text: &str) -> bool {
        let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        flat(&format!("{} {}", self.out, self.err)).contains(&flat(text))
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.has(text), "no {text:?} in:\n{}\n{}", self.out, self.err);
        self
    }

    /// Status 2, one message that holds `text`, and no results.
    #[track_caller]
    pub fn refuses(self, text: &str) -> Self {
        assert!(self.out.is_empty() && self.err.matches("error:").count() == 1, "{self:?}");
        self.ends(2).says(text)
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}
