//! Draws exercises for a printed sheet or a quiz. The same seed draws the same ones on every machine.

mod blanks;
mod clues;
mod question;
pub mod quiz;
mod selection;

use fastrand::Rng;
pub use question::{Question, VERSIONS};
pub use selection::{Count, Source};

use super::flaw::Flaw;
use super::progress::Origin;
use crate::machine::Machine;
use selection::Selection;

/// Of built-in exercises, where no count is given.
const USUAL_COUNT: usize = 7;

pub struct Request<'a> {
    pub sources: &'a [Source<'a>],
    pub count: Option<Count>,
    pub seed: u64,
    /// Counting from 0. Versions have the same questions, with other numbers.
    pub version: usize,
    /// A quiz has only what a computer can mark.
    pub is_quiz: bool,
}

pub struct Worksheet {
    pub seed: u64,
    pub questions: Vec<Question>,
    /// The run whose trace has blanks in it.
    pub run: Option<Machine>,
    pub notes: Vec<Note>,
}

/// What the teacher should know of a sheet. Questions go by their numbers on it.
#[derive(Debug, PartialEq)]
pub enum Note {
    /// Each is the id of a lesson and of a part.
    LeftOut {
        why: Omission,
        parts: Vec<String>,
    },
    MayAnswer {
        telling: usize,
        told: usize,
    },
    SameInEachVersion(Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Omission {
    NotStandalone,
    /// It gives away the answer to a question on the sheet, or the other way round.
    Clashes,
    NotMarkable,
}

#[derive(Debug)]
pub enum CannotDraw {
    Flaw(Flaw),
    TooFew { asked: usize, most: usize },
    NoExercises,
}

impl From<Flaw> for CannotDraw {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

impl Worksheet {
    pub fn draw(request: &Request) -> Result<Self, CannotDraw> {
        let random = &mut Rng::with_seed(request.seed);
        let is_usual =
            request.count.is_none() && request.sources.iter().all(|source| source.origin == Origin::BuiltIn);
        let selection = match request.count {
            Some(Count::Exactly(asked)) => {
                let selection = Selection::drawn(request.sources, asked, request.is_quiz, random)?;
                if selection.chosen.len() < asked {
                    return Err(CannotDraw::TooFew { asked, most: selection.chosen.len() });
                }
                selection
            }
            None if is_usual => Selection::drawn(request.sources, USUAL_COUNT, request.is_quiz, random)?,
            _ => Selection::all(request.sources, request.is_quiz, random)?,
        };
        if selection.chosen.is_empty() {
            return Err(CannotDraw::NoExercises);
        }
        let run = if is_usual && !request.is_quiz {
            blanks::run_to_trace(&selection.chosen, request.version, random)
        } else {
            None
        };
        let questions = selection.questions(request.version)?;
        let mut notes = selection.notes();
        let same = selection.without_numbers();
        if request.version > 0 && !same.is_empty() {
            notes.push(Note::SameInEachVersion(same));
        }
        Ok(Self { seed: request.seed, questions, run, notes })
    }
}
