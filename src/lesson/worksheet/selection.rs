//! Which exercises go on a sheet together.

use fastrand::Rng;

use super::question::{Candidate, Question};
use super::{Note, Omission};
use crate::lesson::block::Block;
use crate::lesson::flaw::Flaw;
use crate::lesson::format::load::Lesson;
use crate::lesson::progress::{Origin, Place};
use crate::lesson::shuffle::shuffled;

#[derive(Clone, Copy)]
pub enum Count {
    Exactly(usize),
    All,
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub lesson: &'a Lesson,
    pub origin: Origin,
}

pub struct Selection<'a> {
    sources: &'a [Source<'a>],
    /// In the order of their lessons.
    pub chosen: Vec<Candidate<'a>>,
    /// Only where more were asked for than were chosen.
    left_out: Vec<(Omission, Candidate<'a>)>,
}

impl<'a> Selection<'a> {
    /// Up to `count`, of which none gives away another.
    pub fn drawn(sources: &'a [Source], count: usize, is_quiz: bool, random: &mut Rng) -> Result<Self, Flaw> {
        let mut selection = Self { sources, chosen: Vec::new(), left_out: Vec::new() };
        for place in shuffled(places(sources), random) {
            if selection.chosen.len() == count {
                break;
            }
            selection.offer(candidate(sources, place, random)?, is_quiz);
        }
        // An early choice that shows much can shut out many others.
        if selection.chosen.len() < count {
            let mut tried = std::mem::take(&mut selection.chosen);
            tried.extend(selection.left_out.drain(..).map(|(_, candidate)| candidate));
            for candidate in least_clashing_first(tried) {
                selection.offer(candidate, is_quiz);
            }
            selection.chosen.truncate(count);
        }
        if selection.chosen.len() == count {
            selection.left_out.clear();
        }
        Ok(selection.sorted())
    }

    /// All of a teacher's own exercises, and as many built-in ones as go together.
    pub fn all(sources: &'a [Source], is_quiz: bool, random: &mut Rng) -> Result<Self, Flaw> {
        let mut selection = Self { sources, chosen: Vec::new(), left_out: Vec::new() };
        let mut built_in = Vec::new();
        for place in places(sources) {
            let candidate = candidate(sources, place, random)?;
            if sources[place.lesson].origin == Origin::BuiltIn {
                built_in.push(candidate);
            } else if is_quiz && !candidate.is_markable() {
                selection.left_out.push((Omission::NotMarkable, candidate));
            } else {
                selection.chosen.push(candidate);
            }
        }
        for candidate in least_clashing_first(built_in) {
            selection.offer(candidate, is_quiz);
        }
        Ok(selection.sorted())
    }

    fn offer(&mut self, candidate: Candidate<'a>, is_quiz: bool) {
        if !candidate.lesson.stands_alone(candidate.part) {
            self.left_out.push((Omission::NotStandalone, candidate));
        } else if self.chosen.iter().any(|other| other.clues.clash_with(&candidate.clues)) {
            self.left_out.push((Omission::Clashes, candidate));
        } else if is_quiz && !candidate.is_markable() {
            self.left_out.push((Omission::NotMarkable, candidate));
        } else {
            self.chosen.push(candidate);
        }
    }

    fn sorted(mut self) -> Self {
        self.chosen.sort_by_key(|candidate| (candidate.source, candidate.part));
        self.left_out.sort_by_key(|(_, candidate)| (candidate.source, candidate.part));
        self
    }

    pub fn questions(&self, version: usize) -> Result<Vec<Question>, Flaw> {
        let mut questions = Vec::new();
        for (index, candidate) in self.chosen.iter().enumerate() {
            questions.push(candidate.question(version, self.passages_before(index)?)?);
        }
        Ok(questions)
    }

    /// A teacher's questions may speak of the parts before them that ask nothing, so those are printed too.
    /// One that shows the answer to an earlier question is not.
    fn passages_before(&self, index: usize) -> Result<Vec<Block>, Flaw> {
        let (earlier, asked) = (&self.chosen[..index], &self.chosen[index]);
        if self.sources[asked.source].origin == Origin::BuiltIn {
            return Ok(Vec::new());
        }
        let first = earlier.last().filter(|last| last.source == asked.source).map_or(0, |last| last.part + 1);
        let mut blocks = Vec::new();
        for part in first..asked.part {
            if asked.lesson.is_exercise(part) {
                continue;
            }
            let passage = Candidate::new(asked.lesson, asked.source, part, 0)?;
            if !earlier.iter().any(|question| passage.clues.give_away(&question.clues)) {
                blocks.extend(passage.scene(0)?.opening);
            }
        }
        Ok(blocks)
    }

    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for why in [Omission::NotStandalone, Omission::Clashes, Omission::NotMarkable] {
            let left_out = self.left_out.iter().filter(|(omission, _)| *omission == why);
            let parts: Vec<String> = left_out.map(|(_, candidate)| candidate.name()).collect();
            if !parts.is_empty() {
                notes.push(Note::LeftOut { why, parts });
            }
        }
        for (told, question) in (1..).zip(&self.chosen) {
            let mut others = (1..).zip(&self.chosen).filter(|(number, _)| *number != told);
            if let Some((telling, _)) = others.find(|(_, other)| other.clues.give_away(&question.clues)) {
                notes.push(Note::MayAnswer { telling, told });
            }
        }
        notes
    }

    /// The numbers of the questions that have nothing to draw.
    pub fn without_numbers(&self) -> Vec<usize> {
        let fixed = (1..).zip(&self.chosen).filter(|(_, chosen)| chosen.lesson.draws(chosen.part).len() == 1);
        fixed.map(|(number, _)| number).collect()
    }
}

fn least_clashing_first(candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut clashes = Vec::new();
    for one in &candidates {
        let others = candidates.iter().filter(|other| !std::ptr::eq(one, *other));
        clashes.push(others.filter(|other| other.clues.clash_with(&one.clues)).count());
    }
    let mut counted: Vec<_> = clashes.into_iter().zip(candidates).collect();
    counted.sort_by_key(|(clashes, _)| *clashes);
    counted.into_iter().map(|(_, candidate)| candidate).collect()
}

fn places(sources: &[Source]) -> Vec<Place> {
    let mut places = Vec::new();
    for (source, Source { lesson, .. }) in sources.iter().enumerate() {
        places.extend(lesson.exercises().map(|(part, _)| Place { lesson: source, part }));
    }
    places
}

fn candidate<'a>(sources: &[Source<'a>], place: Place, random: &mut Rng) -> Result<Candidate<'a>, Flaw> {
    let lesson = sources[place.lesson].lesson;
    let first_draw = random.u32(..lesson.draws(place.part).len() as u32) as usize;
    Candidate::new(lesson, place.lesson, place.part, first_draw)
}
