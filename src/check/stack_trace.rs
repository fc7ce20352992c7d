//! Finds the program's own line in what Java, Node or Python says of an error.

use std::sync::LazyLock;

use regex::Regex;

/// `at Hanoi.move(Hanoi.java:18)`
const JAVA: &str = r"^\s+at (?<owner>[^\s(]+)\((?<file>[^:()]+):(?<line>\d+)\)";
/// `at move (/home/hanoi.js:18:5)`, with or without the name
const NODE: &str = r"^\s+at (?:[^(]* \()?(?<file>.+):(?<line>\d+):\d+\)?(?: \{)?$";
/// `/home/hanoi.js:18`, above a line of code that Node could not read
const NODE_SYNTAX: &str = r"^(?<file>\S.*\.[cm]?js):(?<line>\d+)$";
/// `File "hanoi.py", line 18, in move`
const PYTHON: &str = r#"^\s+File "(?<file>.+)", line (?<line>\d+)"#;

const JAVA_LIBRARIES: [&str; 5] = ["java.", "javax.", "jdk.", "sun.", "com.sun."];
const LIBRARY_FILES: [&str; 7] =
    ["node:", "node_modules", "internal/", "<anonymous>", "<frozen", "/lib/python", "\\Lib\\"];

static FRAMES: LazyLock<[Regex; 4]> =
    LazyLock::new(|| [JAVA, NODE, NODE_SYNTAX, PYTHON].map(|frame| Regex::new(frame).expect("it is valid")));

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Without its folder.
    pub file: String,
    pub line: usize,
}

/// Where the error was met.
pub fn innermost(errors: &str) -> Option<Place> {
    own_frames(errors).into_iter().next()
}

/// The call that fills a full stack. The innermost frame is only where the room ran out.
pub fn commonest(errors: &str) -> Option<Place> {
    const FRAMES_COUNTED: usize = 100;
    let mut frames = own_frames(errors);
    frames.truncate(FRAMES_COUNTED);
    let count = |place: &&Place| frames.iter().filter(|frame| frame == place).count();
    frames.iter().filter(|place| count(place) > 1).max_by_key(count).cloned()
}

/// Those of the last error that is told of, innermost first.
fn own_frames(errors: &str) -> Vec<Place> {
    let mut frames = Vec::new();
    let mut is_python = false;
    for line in errors.lines() {
        if ["Caused by: ", "Exception in thread ", "Traceback ("].iter().any(|start| line.starts_with(start))
        {
            frames.clear();
            is_python = line.starts_with("Traceback");
        }
        frames.extend(own_frame(line));
    }
    if is_python {
        frames.reverse();
    }
    frames
}

fn own_frame(line: &str) -> Option<Place> {
    let found = FRAMES.iter().find_map(|frame| frame.captures(line))?;
    let owner = found.name("owner").map_or("", |owner| owner.as_str());
    let is_library = JAVA_LIBRARIES.iter().any(|library| owner.starts_with(library))
        || LIBRARY_FILES.iter().any(|library| found["file"].contains(library));
    if is_library {
        return None;
    }
    let file = found["file"].rsplit(['/', '\\']).next()?.replace("%20", " ");
    Some(Place { file, line: found["line"].parse().ok()? })
}
