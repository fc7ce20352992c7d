//! A lesson read from its text, and the way back from a value to its place in that text.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::num::ParseIntError;

use super::file::{LessonFile, Part, VERSION};
use super::yaml::{self, BareWords, Outline};
use crate::check::Mistake;
use crate::english;
use crate::program::{GIVEN, Problem, solvers};
use crate::puzzle::{MAX_DISKS, PegNames};

pub const MAX_LESSON_BYTES: usize = 256 * 1024;
const MAX_PARTS: usize = 200;
const MAX_DRAWS: usize = 64;

/// One choice of a part's numbers.
pub type Draw = Vec<(String, i128)>;

pub struct Lesson {
    pub(in crate::lesson) file: LessonFile,
    pub(in crate::lesson) names: PegNames,
    /// For each part, every choice of numbers.
    draws: Vec<Vec<Draw>>,
    /// The text of each solver file that the lesson names.
    solver_files: HashMap<String, String>,
    outline: Outline,
}

/// A fault in a lesson.
#[derive(Debug, PartialEq)]
pub struct Flaw {
    pub problem: Problem,
    /// The name and text of the solver file that it is in, if it is not in the lesson's own.
    pub solver_file: Option<(String, String)>,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.problem.message, self.problem.remedy)
    }
}

impl std::error::Error for Flaw {}

impl From<Problem> for Flaw {
    fn from(problem: Problem) -> Self {
        Self { problem, solver_file: None }
    }
}

impl Lesson {
    /// `read_solver` gives the text of a file beside the lesson.
    pub fn parse(text: &str, read_solver: impl Fn(&str) -> Result<String, String>) -> Result<Self, Flaw> {
        let outline = Outline::new(text)?;
        check_version(&outline)?;
        let mut file: LessonFile = yaml::read(&outline, BareWords::Text)?;
        for id in [&mut file.id].into_iter().chain(file.parts.iter_mut().map(|part| &mut part.id)) {
            *id = id.trim().to_lowercase();
        }
        let mut lesson = Self {
            file,
            names: PegNames::default(),
            draws: Vec::new(),
            solver_files: HashMap::new(),
            outline,
        };
        lesson.check_names()?;
        if let Some(pegs) = &lesson.file.pegs {
            let names = if let [all] = pegs.0.as_slice() { all.parse() } else { PegNames::new(&pegs.0) };
            lesson.names = names.map_err(|remedy| lesson.flaw("pegs", "these names will not do", remedy))?;
        }
        for index in 0..lesson.file.parts.len() {
            lesson.draws.push(lesson.read_draws(index)?);
            let (path, solver) = lesson.solver_of(index);
            if is_file_name(solver) && !lesson.solver_files.contains_key(solver) {
                let text = read_solver(solver.trim())
                    .map_err(|cause| lesson.flaw(&path, cause, "keep the solver beside the lesson"))?;
                lesson.solver_files.insert(solver.to_owned(), text);
            }
        }
        Ok(lesson)
    }

    pub fn id(&self) -> &str {
        &self.file.id
    }

    pub fn title(&self) -> &str {
        self.file.title.trim()
    }

    pub fn explains(&self, mistake: Mistake) -> bool {
        self.file.explains.0.iter().any(|name| name.eq_ignore_ascii_case(mistake.name()))
    }

    pub fn part_ids(&self) -> impl Iterator<Item = &str> {
        self.file.parts.iter().map(|part| part.id.as_str())
    }

    /// The index and id of each part that is graded.
    pub fn exercises(&self) -> impl Iterator<Item = (usize, &str)> {
        self.part_ids().enumerate().filter(|(index, _)| self.file.parts[*index].kind.is_some())
    }

    pub fn draws(&self, part: usize) -> &[Draw] {
        &self.draws[part]
    }

    pub fn flaw(&self, path: &str, message: impl Into<String>, remedy: impl Into<String>) -> Flaw {
        Problem::new(message, self.outline.span(path), remedy).into()
    }

    /// A flaw at one of a part's keys. It names the numbers, if the part has others.
    pub(in crate::lesson) fn flaw_in_draw(
        &self,
        part: usize,
        draw: usize,
        key: &str,
        message: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Flaw {
        let numbers: Vec<_> =
            self.draws[part][draw].iter().map(|(name, number)| format!("{name} = {number}")).collect();
        let when = if self.draws[part].len() > 1 {
            format!(" (with {})", numbers.join(", "))
        } else {
            String::new()
        };
        self.flaw(&format!("parts.{part}.{key}"), message.into() + &when, remedy)
    }

    /// Places a problem that was found in `value`, the text at `path`.
    pub(in crate::lesson) fn flaw_within(&self, path: &str, value: &str, problem: Problem) -> Flaw {
        let span = self.outline.span_within(path, value, problem.span.clone());
        Problem { span, ..problem }.into()
    }

    /// The path and value of the `solver` key that holds for a part.
    fn solver_of(&self, part: usize) -> (String, &str) {
        match &self.file.parts[part].solver {
            Some(solver) => (format!("parts.{part}.solver"), solver),
            None => ("solver".into(), self.file.solver.as_deref().unwrap_or("classic")),
        }
    }

    /// Hands a part's solver to `read`, and places any problem in the text that it came from.
    pub(in crate::lesson) fn read_solver<T>(
        &self,
        part: usize,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Result<T, Flaw> {
        let (path, solver) = self.solver_of(part);
        if let Some(text) = self.solver_files.get(solver) {
            return read(text).map_err(|problem| Flaw {
                problem,
                solver_file: Some((solver.trim().into(), text.clone())),
            });
        }
        if solver.contains('(') {
            return read(solver).map_err(|problem| self.flaw_within(&path, solver, problem));
        }
        let remedy =
            "give one of `hanoi solvers`, a file that ends in .py, or the code itself after `solver: |`";
        let embedded = solvers::find(solver).map_err(|cause| self.flaw(&path, cause, remedy))?;
        read(&embedded.source_for(&self.names))
            .map_err(|problem| self.flaw(&path, problem.message, problem.remedy))
    }

    fn check_names(&self) -> Result<(), Flaw> {
        if !(1..=MAX_PARTS).contains(&self.file.parts.len()) {
            return Err(self.flaw(
                "parts",
                format!("a lesson has 1 to {MAX_PARTS} parts"),
                "add a part, or split the lesson",
            ));
        }
        if self.title().is_empty() {
            return Err(self.flaw("title", "the title is empty", "give the lesson a title"));
        }
        let mut seen = HashSet::new();
        let parts = self.part_ids().enumerate().map(|(index, id)| (format!("parts.{index}.id"), id));
        for (path, id) in [("id".to_owned(), self.id())].into_iter().chain(parts) {
            if !(1..=60).contains(&id.chars().count()) || id.contains(char::is_whitespace) {
                return Err(self.flaw(
                    &path,
                    "an id is one word of up to 60 characters",
                    "write it like first-move",
                ));
            }
            if path != "id" && !seen.insert(id) {
                let remedy = "give each part its own id: progress is kept under it";
                return Err(self.flaw(&path, format!("the id `{id}` is repeated"), remedy));
            }
        }
        let known = Mistake::ALL.map(Mistake::name);
        match self.file.explains.0.iter().find(|name| !known.contains(&name.to_lowercase().as_str())) {
            Some(name) => Err(self.flaw(
                "explains",
                format!("there is no mistake `{name}`"),
                english::suggestion(name, known),
            )),
            None => Ok(()),
        }
    }

    /// Every combination of the listed numbers; the first of each list comes first.
    fn read_draws(&self, index: usize) -> Result<Vec<Draw>, Flaw> {
        let Part { numbers, .. } = &self.file.parts[index];
        let mut draws = vec![Draw::new()];
        for (name, listed) in numbers {
            let flaw = |message: String, remedy: &str| {
                self.flaw(&format!("parts.{index}.numbers.{name}"), message, remedy)
            };
            if name.is_empty()
                || !name.chars().all(|letter| letter.is_ascii_uppercase())
                || GIVEN[1..].contains(&name.as_str())
            {
                return Err(flaw(
                    format!("`{name}` cannot name a number"),
                    "use capital letters, such as N or K",
                ));
            }
            let allowed = if name == "N" { 1..=MAX_DISKS.into() } else { i128::MIN..=i128::MAX };
            let read = |text: &String| match whole_number(text.trim()) {
                Ok(number) if allowed.contains(&number) => Ok(number),
                Ok(number) => {
                    Err(flaw(format!("N cannot be {number}"), "use 1 to 64, or another name such as K"))
                }
                Err(_) => Err(flaw(
                    format!("`{text}` is not a whole number"),
                    "write a number or a list, such as [4, 5]",
                )),
            };
            let values: Vec<i128> = listed.0.iter().map(read).collect::<Result<_, _>>()?;
            if !(1..=MAX_DRAWS).contains(&(draws.len() * values.len())) {
                return Err(flaw(
                    format!("a part has 1 to {MAX_DRAWS} combinations of numbers"),
                    "change the lists",
                ));
            }
            let with =
                |value| draws.iter().map(move |draw| [draw.as_slice(), &[(name.clone(), value)]].concat());
            draws = values.into_iter().flat_map(with).collect();
        }
        Ok(draws)
    }
}

/// YAML lets a number be written in another base, as in `0x10`.
fn whole_number(text: &str) -> Result<i128, ParseIntError> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    for (prefix, base) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(digits) = digits.strip_prefix(prefix) {
            return u64::from_str_radix(digits, base).map(|number| sign * i128::from(number));
        }
    }
    text.parse()
}

fn is_file_name(solver: &str) -> bool {
    !solver.trim().contains('\n') && solver.trim().to_lowercase().ends_with(".py")
}

fn check_version(outline: &Outline) -> Result<(), Problem> {
    let problem =
        |message: String, remedy: String| Err(Problem::new(message, outline.span("version"), remedy));
    match outline.version() {
        Some(VERSION) => Ok(()),
        Some(newer) if newer > VERSION => problem(
            format!("this lesson is in format version {newer}, and this hanoi reads version {VERSION}"),
            "install a newer hanoi".into(),
        ),
        _ => problem(
            "this file does not give a lesson format version".into(),
            format!("start it with `version: {VERSION}`"),
        ),
    }
}
