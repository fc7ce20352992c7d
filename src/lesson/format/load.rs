//! A lesson read from its text, and the way back from a value to its place in that text.

use std::cell::OnceCell;

use super::contents::Contents;
use super::file::Part;
use super::heading::Heading;
use super::idea::Idea;
use super::numbers::Draw;
use super::settings::{Level, Settings};
use crate::check::Mistake;
use crate::lesson::flaw::{CannotOpen, Flaw, FlawKind, SolverFile};
use crate::machine::Allowance;
use crate::program::{Problem, solvers};
use crate::puzzle::PegNames;

pub const MAX_LESSON_BYTES: usize = 256 * 1024;

pub struct Lesson {
    heading: Heading,
    /// A built-in lesson's are read from `unread` when they are first needed.
    contents: OnceCell<Contents>,
    unread: &'static str,
    /// It has a limit only while the lesson is being audited.
    pub(in crate::lesson) allowance: Allowance,
}

impl Lesson {
    /// `read_solver` gives the text of a file beside the lesson.
    pub fn parse(text: &str, read_solver: impl Fn(&str) -> Result<String, CannotOpen>) -> Result<Self, Flaw> {
        let contents = Contents::read(text, read_solver)?;
        let heading = Heading::of(&contents.file, &contents.outline)?;
        Ok(Self { heading, contents: contents.into(), unread: "", allowance: Allowance::default() })
    }

    pub(in crate::lesson) fn built_in(text: &'static str) -> Result<Self, Flaw> {
        let heading = Heading::skim(text)?;
        Ok(Self { heading, contents: OnceCell::new(), unread: text, allowance: Allowance::default() })
    }

    fn contents(&self) -> &Contents {
        self.contents.get_or_init(|| {
            Contents::read(self.unread, |name| Err(CannotOpen(name.into())))
                .expect("the built-in lessons are fixed, and a test reads them all")
        })
    }

    pub fn id(&self) -> &str {
        &self.heading.id
    }

    pub fn title(&self) -> &str {
        &self.heading.title
    }

    /// The heading of the stretch of the course that starts with this lesson.
    pub fn section(&self) -> Option<&str> {
        self.heading.section.as_deref()
    }

    /// The id of the lesson that teaches what this one practises: its own, unless it says otherwise.
    pub fn topic(&self) -> &str {
        &self.heading.topic
    }

    pub fn is_optional(&self) -> bool {
        self.heading.is_optional
    }

    pub fn minutes(&self) -> Option<u32> {
        self.heading.minutes
    }

    pub fn explains(&self, mistake: Mistake) -> bool {
        self.heading.explains.iter().any(|name| name.eq_ignore_ascii_case(mistake.name()))
    }

    pub fn part_count(&self) -> usize {
        self.heading.parts.len()
    }

    pub fn part_ids(&self) -> impl Iterator<Item = &str> {
        self.heading.parts.iter().map(|part| part.id.as_str())
    }

    /// The index of the part with this id or number.
    pub fn find_part(&self, name: &str) -> Option<usize> {
        let by_id = self.part_ids().position(|id| id.eq_ignore_ascii_case(name));
        by_id.or((0..self.part_count()).find(|index| name.parse() == Ok(index + 1)))
    }

    pub fn is_exercise(&self, part: usize) -> bool {
        self.heading.parts[part].is_exercise
    }

    /// The index and id of each part that is graded.
    pub fn exercises(&self) -> impl Iterator<Item = (usize, &str)> {
        self.part_ids().enumerate().filter(|&(part, _)| self.is_exercise(part))
    }

    pub fn draws(&self, part: usize) -> &[Draw] {
        &self.contents().draws[part]
    }

    /// The mistaken ideas that a right answer shows to be overcome.
    pub fn ideas(&self, part: usize) -> &[&'static Idea] {
        &self.settings(part).ideas
    }

    pub fn level(&self, part: usize) -> Level {
        self.settings(part).level
    }

    pub fn points(&self, part: usize) -> f64 {
        self.settings(part).points
    }

    /// Whether an exercise can be asked without the parts before it.
    pub fn stands_alone(&self, part: usize) -> bool {
        self.settings(part).standalone
    }

    /// Whether a part asks for a whole function.
    pub fn is_written(&self, part: usize) -> bool {
        self.kind(part) == "write"
    }

    /// In lower case. It is empty for a part that asks nothing.
    pub fn kind(&self, part: usize) -> String {
        self.part(part).kind.as_deref().unwrap_or_default().trim().to_lowercase()
    }

    /// A part's id, text and question, as their author wrote them.
    pub fn wording(&self, part: usize) -> impl Iterator<Item = &str> {
        let Part { id, text, ask, .. } = self.part(part);
        [id].into_iter().chain(text).chain(ask).map(String::as_str)
    }

    pub(in crate::lesson) fn part(&self, part: usize) -> &Part {
        &self.contents().file.parts[part]
    }

    pub(in crate::lesson) fn settings(&self, part: usize) -> &Settings {
        &self.contents().settings[part]
    }

    pub(in crate::lesson) fn names(&self) -> &PegNames {
        &self.contents().names
    }

    pub(in crate::lesson) fn flaw(&self, path: &str, kind: FlawKind) -> Flaw {
        self.contents().outline.flaw(path, kind)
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
        if self.draws(part).len() > 1 {
            flaw.numbers = self.draws(part)[draw].clone();
        }
        flaw
    }

    /// Places a problem that was found in `value`, the text at `path`.
    pub(in crate::lesson) fn flaw_within(&self, path: &str, value: &str, problem: Problem) -> Flaw {
        let span = self.contents().outline.span_within(path, value, problem.span.clone());
        Flaw::new(FlawKind::Code(problem), span)
    }

    /// Hands a part's solver to `read`, and places any problem in the text that it came from.
    pub(in crate::lesson) fn read_solver<T>(
        &self,
        part: usize,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Result<T, Flaw> {
        let (path, solver) = self.contents().file.solver_of(part);
        if let Some(text) = self.contents().solver_files.get(solver) {
            let solver_file = Some(SolverFile { name: solver.trim().into(), text: text.clone() });
            return read(text).map_err(|problem| Flaw { solver_file, ..problem.into() });
        }
        if solver.contains('(') {
            return read(solver).map_err(|problem| self.flaw_within(&path, solver, problem));
        }
        let embedded = solvers::find(solver).map_err(|why| self.flaw(&path, FlawKind::UnknownSolver(why)))?;
        read(&embedded.source_for(self.names())).map_err(|problem| self.flaw(&path, FlawKind::Code(problem)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Library;

    #[test]
    fn a_built_in_lesson_is_read_only_when_needed_and_then_agrees_with_its_heading() {
        for lesson in Library::course().unwrap().with_bank().unwrap().lessons.iter() {
            assert!(lesson.exercises().count() > 0 && lesson.contents.get().is_none());
            let whole = Lesson::parse(lesson.unread, |name| Err(CannotOpen(name.into()))).unwrap();
            assert_eq!(lesson.heading.parts, whole.heading.parts, "{}", lesson.id());
        }
    }
}
