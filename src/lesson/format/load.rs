//! A lesson read from its text, and the way back from a value to its place in that text.

use std::collections::{HashMap, HashSet};

use super::file::{LessonFile, VERSION};
use super::numbers::{self, Draw};
use super::yaml::{self, BareWords, Outline};
use crate::check::Mistake;
use crate::lesson::flaw::{CannotOpen, Flaw, FlawKind, SolverFile};
use crate::machine::Allowance;
use crate::program::{Problem, solvers};
use crate::puzzle::PegNames;

pub const MAX_LESSON_BYTES: usize = 256 * 1024;
pub const MAX_PARTS: usize = 200;
pub const MAX_ID_LENGTH: usize = 60;

pub struct Lesson {
    pub(in crate::lesson) file: LessonFile,
    pub(in crate::lesson) names: PegNames,
    /// For each part, every choice of numbers.
    draws: Vec<Vec<Draw>>,
    /// The text of each solver file that the lesson names.
    solver_files: HashMap<String, String>,
    outline: Outline,
    /// It has a limit only while the lesson is being audited.
    pub(in crate::lesson) allowance: Allowance,
}

impl Lesson {
    /// `read_solver` gives the text of a file beside the lesson.
    pub fn parse(text: &str, read_solver: impl Fn(&str) -> Result<String, CannotOpen>) -> Result<Self, Flaw> {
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
            allowance: Allowance::default(),
        };
        lesson.check_names()?;
        if let Some(pegs) = &lesson.file.pegs {
            let names = if let [all] = &pegs[..] { all.parse() } else { PegNames::new(pegs) };
            lesson.names = names.map_err(|why| lesson.flaw("pegs", FlawKind::PegNames(why)))?;
        }
        for index in 0..lesson.part_count() {
            lesson.draws.push(lesson.read_draws(index)?);
            let (path, solver) = lesson.solver_of(index);
            if is_file_name(solver) && !lesson.solver_files.contains_key(solver) {
                let text = read_solver(solver.trim())
                    .map_err(|cause| lesson.flaw(&path, FlawKind::SolverFile(cause)))?;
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
        self.file.explains.iter().any(|name| name.eq_ignore_ascii_case(mistake.name()))
    }

    pub fn part_count(&self) -> usize {
        self.file.parts.len()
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

    pub(in crate::lesson) fn flaw(&self, path: &str, kind: FlawKind) -> Flaw {
        Flaw::new(kind, self.outline.span(path))
    }

    /// A flaw at one of a part's keys. It names the numbers, if the part has others.
    pub(in crate::lesson) fn flaw_in_draw(
        &self,
        part: usize,
        draw: usize,
        key: &str,
        kind: FlawKind,
    ) -> Flaw {
        let mut flaw = self.flaw(&format!("parts.{part}.{key}"), kind);
        if self.draws[part].len() > 1 {
            flaw.numbers = self.draws[part][draw].clone();
        }
        flaw
    }

    /// Places a problem that was found in `value`, the text at `path`.
    pub(in crate::lesson) fn flaw_within(&self, path: &str, value: &str, problem: Problem) -> Flaw {
        let span = self.outline.span_within(path, value, problem.span.clone());
        Flaw::new(FlawKind::Code(problem), span)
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
            let solver_file = Some(SolverFile { name: solver.trim().into(), text: text.clone() });
            return read(text).map_err(|problem| Flaw { solver_file, ..problem.into() });
        }
        if solver.contains('(') {
            return read(solver).map_err(|problem| self.flaw_within(&path, solver, problem));
        }
        let embedded = solvers::find(solver).map_err(|why| self.flaw(&path, FlawKind::UnknownSolver(why)))?;
        read(&embedded.source_for(&self.names)).map_err(|problem| self.flaw(&path, FlawKind::Code(problem)))
    }

    fn check_names(&self) -> Result<(), Flaw> {
        if !(1..=MAX_PARTS).contains(&self.part_count()) {
            return Err(self.flaw("parts", FlawKind::PartCount));
        }
        if self.title().is_empty() {
            return Err(self.flaw("title", FlawKind::EmptyTitle));
        }
        if !is_an_id(self.id()) {
            return Err(self.flaw("id", FlawKind::MalformedId));
        }
        let mut seen = HashSet::new();
        for (index, id) in self.part_ids().enumerate() {
            let path = format!("parts.{index}.id");
            if !is_an_id(id) {
                return Err(self.flaw(&path, FlawKind::MalformedId));
            }
            if !seen.insert(id) {
                return Err(self.flaw(&path, FlawKind::RepeatedPartId(id.into())));
            }
        }
        let known = Mistake::ALL.map(Mistake::name);
        match self.file.explains.iter().find(|name| !known.contains(&name.to_lowercase().as_str())) {
            Some(name) => Err(self.flaw("explains", FlawKind::UnknownMistake(name.clone()))),
            None => Ok(()),
        }
    }

    fn read_draws(&self, part: usize) -> Result<Vec<Draw>, Flaw> {
        let mut draws = vec![Draw::new()];
        for (name, listed) in &self.file.parts[part].numbers {
            draws = numbers::combined(&draws, name, listed)
                .map_err(|kind| self.flaw(&format!("parts.{part}.numbers.{name}"), kind))?;
        }
        Ok(draws)
    }
}

fn is_an_id(id: &str) -> bool {
    (1..=MAX_ID_LENGTH).contains(&id.chars().count()) && !id.contains(char::is_whitespace)
}

fn is_file_name(solver: &str) -> bool {
    !solver.trim().contains('\n') && solver.trim().to_lowercase().ends_with(".py")
}

fn check_version(outline: &Outline) -> Result<(), Flaw> {
    let kind = match outline.version() {
        Some(VERSION) => return Ok(()),
        Some(newer) if newer > VERSION => FlawKind::NewerVersion(newer),
        _ => FlawKind::NoVersion,
    };
    Err(Flaw::new(kind, outline.span("version")))
}
