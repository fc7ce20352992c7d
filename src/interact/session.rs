//! A student's way through lessons: what to show next, given what they typed.

use super::{Command, Game};
use crate::lesson::progress::{Change, Outcome};
use crate::lesson::{Block, Exercise, Flaw, Grade, Lesson, Note, Scene, Task, ToRun, Tone, whole_trace};
use crate::run::Run;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Study,
    Practice,
    /// At a projector: Enter reveals each answer.
    Present,
}

/// A part to visit.
pub struct Stop<'a> {
    pub lesson: &'a Lesson,
    /// The lesson's number in its course.
    pub number: usize,
    pub part: usize,
    pub draw: usize,
}

/// What the session waits for.
pub enum Prompt {
    Enter,
    /// Enter shows the answer, and an answer is graded.
    Reveal,
    Line,
    /// A function, of which this much is given.
    Function(String),
    Over,
}

pub struct Session<'a> {
    stops: Vec<Stop<'a>>,
    at: usize,
    mode: Mode,
    /// The exercise that is waiting for its answer.
    open: Option<Attempt>,
    /// What `trace` and `step` show while no exercise is waiting.
    to_run: Option<ToRun>,
    changes: Vec<Change>,
    /// Without one, `step` shows a trace that waits.
    pub has_stepper: bool,
}

struct Attempt {
    exercise: Exercise,
    /// The whole part, as it was first shown.
    question: Vec<Block>,
    closing: Vec<Block>,
    game: Option<Game>,
    /// The answers that have been typed, the oldest first.
    tries: Vec<String>,
    hints_given: usize,
    missed: bool,
}

impl<'a> Session<'a> {
    pub fn new(stops: Vec<Stop<'a>>, at: usize, mode: Mode) -> Self {
        Self { stops, at, mode, open: None, to_run: None, changes: Vec::new(), has_stepper: false }
    }

    pub fn prompt(&self) -> Prompt {
        match self.open.as_ref().map(|attempt| &attempt.exercise.task) {
            _ if self.at >= self.stops.len() => Prompt::Over,
            None => Prompt::Enter,
            Some(_) if self.mode == Mode::Present => Prompt::Reveal,
            Some(Task::Code(task)) if task.coding.takes_many_lines() => Prompt::Function(task.coding.code()),
            Some(_) => Prompt::Line,
        }
    }

    /// What has happened since the last time this was asked.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Shows the present part.
    pub fn begin(&mut self) -> Result<Vec<Block>, Flaw> {
        self.open = None;
        let Some(&Stop { lesson, number, part, draw }) = self.stops.get(self.at) else {
            return Ok(Vec::new());
        };
        self.reach(part);
        let Scene { opening, exercise, closing } = Scene::new(lesson, part, draw)?;
        let heading = match self.mode {
            Mode::Practice => format!("Practice {} of {}: {}", self.at + 1, self.stops.len(), lesson.title()),
            _ => format!("Lesson {number}: {} ({}/{})", lesson.title(), part + 1, lesson.part_ids().count()),
        };
        let mut blocks = [vec![Tone::Heading.say(heading)], opening].concat();
        self.to_run = blocks.iter().find_map(Block::run).map(|run| ToRun { heading: None, run: run.clone() });
        let Some(exercise) = exercise else { return Ok([blocks, closing].concat()) };
        blocks.extend(exercise.question());
        blocks.extend((self.mode != Mode::Present).then(|| Tone::Aside.say(exercise.instruction())));
        let game = match &exercise.task {
            Task::Puzzle(puzzle, opening) => Some(Game::new(puzzle.clone(), *opening)),
            _ => None,
        };
        self.open = Some(Attempt {
            exercise,
            question: blocks.clone(),
            closing,
            game,
            tries: Vec::new(),
            hints_given: 0,
            missed: false,
        });
        Ok(blocks)
    }

    pub fn act(&mut self, command: Command) -> Result<Vec<Block>, Flaw> {
        let Some(attempt) = &mut self.open else { return self.act_between_exercises(command) };
        Ok(match command {
            Command::Answer(typed) => self.answer(&typed),
            Command::Enter if self.mode == Mode::Present => {
                [attempt.exercise.solution(), self.close()].concat()
            }
            Command::Enter => attempt.game.as_ref().map_or(attempt.question.clone(), Game::state),
            Command::Hint => self.hint(),
            // In a teacher's lesson, the word may be the answer.
            Command::Trace if matches!(attempt.exercise.grade("trace"), Grade::Right(_)) => {
                self.answer("trace")
            }
            Command::Step if matches!(attempt.exercise.grade("step"), Grade::Right(_)) => self.answer("step"),
            Command::Trace | Command::Step => self.run_exercise(&command),
            Command::Skip => {
                self.miss();
                self.go_on()?
            }
            other => self.act_between_exercises(other)?,
        })
    }

    fn act_between_exercises(&mut self, command: Command) -> Result<Vec<Block>, Flaw> {
        match command {
            Command::Help => Ok(vec![Command::help()]),
            Command::Hint => Ok(vec![Tone::Aside.say("There is nothing to answer here.")]),
            Command::Trace | Command::Step => Ok(match self.to_run.clone() {
                Some(to_run) => self.show_run(to_run, &command),
                None => vec![Note::NothingToRun.into()],
            }),
            Command::Back => {
                self.at = self.at.saturating_sub(1);
                self.begin()
            }
            Command::Quit => Ok(Vec::new()),
            Command::Enter | Command::Answer(_) | Command::Skip => self.go_on(),
        }
    }

    fn go_on(&mut self) -> Result<Vec<Block>, Flaw> {
        self.reach(self.stops[self.at].part + 1);
        self.at += 1;
        self.begin()
    }

    fn answer(&mut self, typed: &str) -> Vec<Block> {
        let Some(attempt) = &mut self.open else { return Vec::new() };
        attempt.tries.push(typed.into());
        let (mut blocks, is_solved) = match &mut attempt.game {
            Some(game) => (game.take_line(typed), game.is_solved()),
            None => match attempt.exercise.grade(typed) {
                Grade::Right(remarks) => ([vec![Tone::Right.say("Right.")], remarks].concat(), true),
                Grade::Nearly(note) => (vec![note.into()], false),
                Grade::Unreadable(why) => (vec![*why], false),
                Grade::Wrong(_, reply) => {
                    // The evidence against wrong code pushes that code off the screen.
                    let again = match attempt.exercise.task {
                        Task::Code(..) => attempt.exercise.question(),
                        _ => Vec::new(),
                    };
                    self.miss();
                    let prompt = Tone::Aside
                        .say("Try again, or type `hint`, `trace` or `skip`. Enter shows the question again.");
                    return [reply, again, vec![prompt]].concat();
                }
            },
        };
        if !is_solved {
            return blocks;
        }
        if !attempt.closing.is_empty() {
            blocks.extend(attempt.exercise.own_code_unless(typed));
        }
        let is_mastered = self.mode == Mode::Practice && !attempt.missed;
        self.record(if is_mastered { Outcome::Mastered } else { Outcome::Solved });
        [blocks, self.close()].concat()
    }

    /// The lesson's hints in turn, and then the answer or the next move.
    fn hint(&mut self) -> Vec<Block> {
        let Some(attempt) = &mut self.open else { return Vec::new() };
        let (hints, stage) = (&attempt.exercise.hints, attempt.hints_given);
        attempt.hints_given += 1;
        // A lesson's hints speak of the opening position.
        let still_applies = |_: &&String| attempt.game.as_ref().is_none_or(Game::is_at_opening);
        match (hints.get(stage).filter(still_applies), &attempt.game) {
            (Some(hint), None) if stage + 1 == hints.len() => {
                vec![Tone::Hint.say(hint), Tone::Aside.say("One more `hint` shows the answer.")]
            }
            (Some(hint), _) => vec![Tone::Hint.say(hint)],
            (None, Some(game)) => vec![Tone::Hint.say(game.hint())],
            (None, None) => {
                let solution = attempt.exercise.solution();
                self.miss();
                [solution, vec![Tone::Aside.say("Type it in to go on.")]].concat()
            }
        }
    }

    /// A run that shows the answer counts as the hint that does.
    fn run_exercise(&mut self, command: &Command) -> Vec<Block> {
        let Some(Attempt { exercise, tries, question, .. }) = &self.open else { return Vec::new() };
        let mut blocks = match exercise.to_run(tries, question) {
            Ok(to_run) => self.show_run(to_run, command),
            Err(why_not) => return vec![why_not.into()],
        };
        if exercise.is_given_away(&blocks, question) {
            self.miss();
            blocks.push(Note::RunShowsAnswer.into());
        }
        blocks
    }

    fn show_run(&self, ToRun { heading, mut run }: ToRun, command: &Command) -> Vec<Block> {
        run.restart();
        if *command == Command::Step && self.has_stepper {
            return vec![Block::Stepper(run)];
        }
        let mut blocks: Vec<Block> = heading.into_iter().map(Block::Note).collect();
        for block in whole_trace(&run) {
            blocks.push(match block {
                Block::Trace(run, excerpt) if *command == Command::Step => Block::Walk(run, excerpt),
                other => other,
            });
        }
        blocks
    }

    fn miss(&mut self) {
        if self.open.as_mut().is_some_and(|attempt| !std::mem::replace(&mut attempt.missed, true)) {
            self.record(Outcome::Missed);
        }
    }

    /// Ends the exercise. A student who stops now resumes after it.
    fn close(&mut self) -> Vec<Block> {
        self.reach(self.stops[self.at].part + 1);
        let Some(attempt) = self.open.take() else { return Vec::new() };
        self.to_run = attempt.exercise.to_run(&attempt.tries, &attempt.question).ok();
        attempt.closing
    }

    fn record(&mut self, outcome: Outcome) {
        let Stop { lesson, part, draw, .. } = self.stops[self.at];
        let exercise = lesson.part_ids().nth(part).unwrap_or_default().into();
        self.changes.push(Change::Attempted { lesson: lesson.id().into(), exercise, draw, outcome });
    }

    fn reach(&mut self, part: usize) {
        if self.mode != Mode::Practice {
            let lesson = self.stops[self.at].lesson;
            let part = lesson.part_ids().nth(part).map(String::from);
            self.changes.push(Change::Reached { lesson: lesson.id().into(), part });
        }
    }

    /// Whether a command would go on past the last part of a lesson.
    pub fn finishes_lesson(&self, command: &Command) -> bool {
        let goes_on = match command {
            Command::Skip => true,
            Command::Enter | Command::Answer(_) => self.open.is_none(),
            _ => false,
        };
        let is_last_part = |stop: &Stop| stop.part + 1 == stop.lesson.part_ids().count();
        goes_on && self.mode == Mode::Study && self.stops.get(self.at).is_some_and(is_last_part)
    }
}
