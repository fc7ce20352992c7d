//! Draws exercises for a printed sheet. The same seed draws the same sheet on every machine.

use fastrand::Rng;

use super::scene::part_run::PartRun;
use super::{Block, Flaw, Lesson, Scene, Task, Tone, shuffled};
use crate::machine::{Machine, Setup};
use crate::program::{Program, solvers};
use crate::puzzle::{Peg, Puzzle};
use crate::run::Run;

const MAX_EXERCISES: usize = 7;
/// Three disks: about as much as fits on a page beside its code.
const MAX_TRACE_EVENTS: u128 = 36;

pub struct Worksheet {
    pub title: String,
    pub seed: u64,
    pub questions: Vec<Question>,
    /// The run whose trace has blanks in it.
    pub run: Machine,
}

pub struct Question {
    pub lesson: String,
    pub blocks: Vec<Block>,
    pub lines_to_write: usize,
    pub answer: Vec<Block>,
}

impl Worksheet {
    pub fn draw(lessons: &[&Lesson], seed: u64) -> Result<Self, Flaw> {
        let random = &mut Rng::with_seed(seed);
        let all = (0..lessons.len())
            .flat_map(|lesson| lessons[lesson].exercises().map(move |(part, _)| (lesson, part)));
        let mut chosen = shuffled(all.collect(), random);
        chosen.truncate(MAX_EXERCISES);
        chosen.sort_unstable();
        let mut questions = Vec::new();
        for (lesson, part) in chosen.into_iter().map(|(lesson, part)| (lessons[lesson], part)) {
            let draw = random.u32(..lesson.draws(part).len() as u32) as usize;
            questions.extend(question(lesson, Scene::new(lesson, part, draw)?));
        }
        let title = if let [only] = lessons { only.title() } else { "Recursion" };
        Ok(Self { title: title.into(), seed, questions, run: run_to_trace(lessons, random)? })
    }
}

fn question(lesson: &Lesson, scene: Scene) -> Option<Question> {
    let exercise = scene.exercise?;
    let (instruction, lines_to_write) = match &exercise.task {
        Task::Choose(..) => (None, 0),
        Task::Puzzle(..) => (Some("List the moves.".into()), 2),
        Task::Code(task) if task.coding.takes_many_lines() => (None, exercise.answer.lines().count() + 1),
        Task::Predict(..) | Task::Code(..) => {
            (Some(exercise.instruction().replace("Type", "Write").replace("type it", "write it")), 1)
        }
    };
    let blocks = [
        scene.opening,
        exercise.question(),
        instruction.map(|text| Tone::Aside.say(text)).into_iter().collect(),
    ];
    Some(Question {
        lesson: lesson.title().into(),
        blocks: blocks.concat(),
        lines_to_write,
        answer: exercise.solution(),
    })
}

/// A short, sound, recursive run of one of the lessons' programs; of the classic solver if they have none.
fn run_to_trace(lessons: &[&Lesson], random: &mut Rng) -> Result<Machine, Flaw> {
    let parts =
        lessons.iter().flat_map(|&lesson| (0..lesson.part_ids().count()).map(move |part| (lesson, part)));
    let stages = shuffled(parts.collect(), random)
        .into_iter()
        .filter_map(|(lesson, part)| PartRun::bare(lesson, part, 0).ok()?.running_solver().ok());
    let classic = Setup::new(Program::parse(solvers::ALL[0].source)?, Puzzle::standard(3));
    let pegs = shuffled(Peg::ALL.into(), random);
    let (start, goal) = (pegs[0], pegs[1]);
    let setups = stages.map(|stage| stage.machine.setup().clone()).chain([classic]);
    let runs = setups.flat_map(|Setup { program, puzzle, .. }| {
        [(3, start, goal), (3, puzzle.start, puzzle.goal), (2, start, goal)].map(|(disks, start, goal)| {
            Machine::new(Setup::new(program.clone(), Puzzle { disks, start, goal, ..puzzle.clone() }))
        })
    });
    let suits = |run: &Machine| {
        run.end().fault().is_none() && run.deepest() > 1 && run.end().counts().events() <= MAX_TRACE_EVENTS
    };
    Ok(runs.flatten().find(suits).expect("the classic solver's trace of three disks is short and sound"))
}
