//! Draws exercises for a printed sheet. The same seed draws the same sheet on every machine.

use fastrand::Rng;

use super::block::Block;
use super::flaw::Flaw;
use super::format::load::Lesson;
use super::grade::exercise::Exercise;
use super::scene::Scene;
use super::scene::part_run::PartRun;
use super::shuffle::shuffled;
use crate::machine::{Machine, Setup};
use crate::program::{Program, solvers};
use crate::puzzle::{Peg, Puzzle};
use crate::run::Run;

const MAX_EXERCISES: usize = 7;
/// Three disks: about as much as fits on a page beside its code.
const MAX_TRACE_EVENTS: u128 = 36;

pub struct Worksheet {
    /// The lesson's, if there is only one.
    pub title: Option<String>,
    pub seed: u64,
    pub exercises: Vec<DrawnExercise>,
    /// The run whose trace has blanks in it.
    pub run: Machine,
}

pub struct DrawnExercise {
    pub lesson_title: String,
    pub opening: Vec<Block>,
    pub exercise: Exercise,
}

impl Worksheet {
    pub fn draw(lessons: &[&Lesson], seed: u64) -> Result<Self, Flaw> {
        let random = &mut Rng::with_seed(seed);
        let all = (0..lessons.len())
            .flat_map(|lesson| lessons[lesson].exercises().map(move |(part, _)| (lesson, part)));
        let mut chosen = shuffled(all.collect(), random);
        chosen.truncate(MAX_EXERCISES);
        chosen.sort_unstable();
        let mut exercises = Vec::new();
        for (index, part) in chosen {
            let lesson = lessons[index];
            let draw = random.u32(..lesson.draws(part).len() as u32) as usize;
            if let Scene { opening, exercise: Some(exercise), .. } = Scene::new(lesson, part, draw)? {
                exercises.push(DrawnExercise { lesson_title: lesson.title().into(), opening, exercise });
            }
        }
        let title = if let [only] = lessons { Some(only.title().into()) } else { None };
        Ok(Self { title, seed, exercises, run: run_to_trace(lessons, random)? })
    }
}

/// A short, sound, recursive run of one of the lessons' programs; of the classic solver if they have none.
fn run_to_trace(lessons: &[&Lesson], random: &mut Rng) -> Result<Machine, Flaw> {
    let parts = lessons.iter().flat_map(|&lesson| (0..lesson.part_count()).map(move |part| (lesson, part)));
    let solved = shuffled(parts.collect(), random)
        .into_iter()
        .filter_map(|(lesson, part)| PartRun::bare(lesson, part, 0).ok()?.running_solver().ok());
    let classic = Setup::new(Program::parse(solvers::ALL[0].source)?, Puzzle::standard(3));
    let pegs = shuffled(Peg::ALL.into(), random);
    let (start, goal) = (pegs[0], pegs[1]);
    let setups = solved.map(|run| run.machine.setup().clone()).chain([classic]);
    let runs = setups.flat_map(|Setup { program, puzzle, .. }| {
        [(3, start, goal), (3, puzzle.start, puzzle.goal), (2, start, goal)].map(|(disks, start, goal)| {
            Machine::new(Setup::new(program.clone(), Puzzle { disks, start, goal, ..puzzle.clone() }))
        })
    });
    Ok(runs
        .flatten()
        .find(is_worth_tracing)
        .expect("the classic solver's trace of three disks is short and sound"))
}

fn is_worth_tracing(run: &Machine) -> bool {
    run.end().fault().is_none() && run.deepest() > 1 && run.end().counts().events() <= MAX_TRACE_EVENTS
}
