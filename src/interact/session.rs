//! A student's way through lessons: what to show next, given what they typed.

use super::Game;
use crate::lesson::progress::{Change, Outcome};
use crate::lesson::{Block, Exercise, Flaw, Grade, Lesson, Scene, Task, Tone};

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

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Enter,
    Answer(String),
    Hint,
    Skip,
    Back,
    Help,
    Quit,
}

impl Command {
    pub fn read(line: &str) -> Self {
        match line.trim().to_lowercase().as_str() {
            "" => Self::Enter,
            "hint" => Self::Hint,
            "skip" => Self::Skip,
            "back" => Self::Back,
            "help" | "?" => Self::Help,
            "quit" | "exit" => Self::Quit,
            _ => Self::Answer(line.into()),
        }
    }

    pub fn help() -> Block {
        Block::Text(
            "At any prompt you can type:\n\n\
             - `hint` for a little help. Ask again for more; the last hint is the answer.\n\
             - `skip` to go on. A skipped exercise comes back in `hanoi practice`.\n\
             - `back` to see the part before this one.\n\
             - `undo` or `redo`, while you are moving disks.\n\
             - `quit` to stop for now."
                .into(),
        )
    }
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
    changes: Vec<Change>,
}

struct Attempt {
    exercise: Exercise,
    /// The whole part, as it was first shown.
    question: Vec<Block>,
    closing: Vec<Block>,
    game: Option<Game>,
    hints_given: usize,
    missed: bool,
}

impl<'a> Session<'a> {
    pub fn new(stops: Vec<Stop<'a>>, at: usize, mode: Mode) -> Self {
        Self { stops, at, mode, open: None, changes: Vec::new() }
    }

    pub fn prompt(&self) -> Prompt {
        match self.open.as_ref().map(|attempt| &attempt.exercise.task) {
            _ if self.at >= self.stops.len() => Prompt::Over,
            None => Prompt::Enter,
            Some(_) if self.mode == Mode::Present => Prompt::Reveal,
            Some(Task::Code(coding, _)) if coding.takes_many_lines() => Prompt::Function(coding.code()),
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
        let (blocks, is_solved) = match &mut attempt.game {
            Some(game) => (game.take_line(typed), game.is_solved()),
            None => match attempt.exercise.grade(typed) {
                Grade::Right(remark) => {
                    ([Tone::Right.say("Right.")].into_iter().chain(remark).collect(), true)
                }
                Grade::Unreadable(why) => (vec![why], false),
                Grade::Wrong(_, reply) => {
                    // The evidence against wrong code pushes that code off the screen.
                    let again = match attempt.exercise.task {
                        Task::Code(..) => attempt.exercise.question(),
                        _ => Vec::new(),
                    };
                    self.miss();
                    let prompt = Tone::Aside
                        .say("Try again, or type `hint` or `skip`. Enter shows the question again.");
                    return [reply, again, vec![prompt]].concat();
                }
            },
        };
        if !is_solved {
            return blocks;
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

    fn miss(&mut self) {
        if self.open.as_mut().is_some_and(|attempt| !std::mem::replace(&mut attempt.missed, true)) {
            self.record(Outcome::Missed);
        }
    }

    /// Ends the exercise. A student who stops now resumes after it.
    fn close(&mut self) -> Vec<Block> {
        self.reach(self.stops[self.at].part + 1);
        self.open.take().map(|attempt| attempt.closing).unwrap_or_default()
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
