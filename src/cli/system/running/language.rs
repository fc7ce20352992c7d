//! The languages that `--run` knows.

use std::path::Path;

use anyhow::{Context, Result};
use include_dir::Dir;

use super::tool::Tool;
use crate::check::has_ending;
use crate::recording::{ACORN, JAVA_TRACER, JAVASCRIPT_TRACER, PYTHON_TRACER};
use crate::words::running as words;

pub struct Language {
    pub name: &'static str,
    endings: &'static [&'static str],
    pub tool: Tool,
    pub(super) way: Way,
}

pub(super) enum Way {
    Traced(Tracer),
    /// It is judged by its output. `dialect` is the compiler's name for the language.
    Compiled {
        dialect: &'static str,
    },
}

pub(super) enum Tracer {
    /// The tool gets these options, then the file `start` from these folders, and then the request.
    Script {
        folders: &'static [&'static Dir<'static>],
        options: &'static [&'static str],
        start: &'static str,
    },
    /// It is compiled first, and so is the program.
    Java,
}

impl Tracer {
    pub fn sources(&self) -> &'static [&'static Dir<'static>] {
        static JAVA_SOURCES: [&Dir; 1] = [&JAVA_TRACER];
        match self {
            Self::Script { folders, .. } => folders,
            Self::Java => &JAVA_SOURCES,
        }
    }
}

static ALL: [&Language; 5] = [&PYTHON, &JAVA, &JAVASCRIPT, &C, &C_PLUS_PLUS];

pub static PYTHON: Language = Language {
    name: "Python",
    endings: &["py"],
    // The installer from python.org puts only `py` on the PATH, and Windows has stubs called `python`
    // and `python3` that only point to its Store. `python` is first there, as a virtual environment sets it.
    tool: Tool::tried_with(
        if cfg!(windows) { &["python", "py -3", "python3"] } else { &["python3", "python"] },
        &["-S", "-c", "import sys; sys.exit(sys.version_info < (3, 8))"],
        words::INSTALL_PYTHON,
    ),
    way: Way::Traced(Tracer::Script { folders: &[&PYTHON_TRACER], options: &["-B"], start: "record.py" }),
};

static JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    tool: Tool::new(&["java"], words::INSTALL_JAVA),
    way: Way::Traced(Tracer::Java),
};

static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    endings: &["js", "mjs", "cjs"],
    tool: Tool::new(&["node", "nodejs"], words::INSTALL_NODE),
    way: Way::Traced(Tracer::Script {
        folders: &[&JAVASCRIPT_TRACER, &ACORN],
        // The tracer makes each frame larger, and sets a limit of its own. It turns the optimiser on if the run is long.
        options: &["--stack-size=6000", "--no-opt"],
        start: "start.js",
    }),
};

static C: Language = Language {
    name: "C",
    endings: &["c"],
    tool: Tool::new(&["cc", "gcc", "clang"], words::INSTALL_C),
    way: Way::Compiled { dialect: "c" },
};

static C_PLUS_PLUS: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx"],
    tool: Tool::new(&["c++", "g++", "clang++"], words::INSTALL_C_PLUS_PLUS),
    way: Way::Compiled { dialect: "c++" },
};

impl Language {
    /// By the file's ending.
    pub fn of(file: &Path) -> Option<&'static Self> {
        ALL.into_iter().find(|language| language.is_of(file))
    }

    /// For a file that the user has named.
    pub fn required_of(file: &Path) -> Result<&'static Self> {
        Self::of(file).with_context(|| words::unknown_ending(file, &Self::all_endings()))
    }

    pub fn is_traced(&self) -> bool {
        matches!(self.way, Way::Traced(_))
    }

    pub fn is_of(&self, file: &Path) -> bool {
        has_ending(file, self.endings)
    }

    pub fn all_endings() -> Vec<&'static str> {
        ALL.iter().flat_map(|language| language.endings).copied().collect()
    }
}
