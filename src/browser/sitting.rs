//! A lesson, a round of practice or an exam, under way in the page.

use serde::Deserialize;

use super::keeper::Keeper;
use super::player::Runs;
use super::question::{Action, Question};
use super::turn::{self, Awaited, PartMark, Place, Turn};
use super::unmet::Unmet;
use crate::interact::schedule::Mode;
use crate::interact::{Guidance, Message, Prompt, Schedule, Session, Topic};
use crate::lesson::progress::{Change, Records};
use crate::lesson::{Block, Library, Repair, Task};
use crate::words::page as words;

/// A lesson is named by its id or its number, and so is a part. With no part, the student resumes.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Plan {
    Lesson { lesson: String, part: Option<String> },
    Present { lesson: String, part: Option<String> },
    Practice { topic: Option<String> },
    Exam { topic: Option<String> },
}

pub struct Sitting {
    library: Library,
    session: Session,
    mode: Mode,
    visits: usize,
    /// Whether the present part has code to trace.
    can_run: bool,
    /// Its right answer, if it is to mend a line.
    repair: Option<Repair>,
}

impl Sitting {
    pub fn new(plan: Plan, mut library: Library, keeper: &Keeper) -> Result<Self, Unmet> {
        let records = keeper.progress.records(library.origin);
        let schedule = match plan {
            Plan::Lesson { lesson, part } => one_lesson(Mode::Study, &lesson, part, &mut library, records)?,
            Plan::Present { lesson, part } => {
                one_lesson(Mode::Present, &lesson, part, &mut library, records)?
            }
            Plan::Practice { topic } => {
                library = library.with_bank()?;
                Schedule::practice(&library, records, &find_topic(topic, &library)?)
            }
            Plan::Exam { topic } => {
                library = library.with_bank()?;
                Schedule::exam(&library, records, &find_topic(topic, &library)?)
            }
        };
        let (mode, visits) = (schedule.mode, schedule.visits.len());
        if visits == 0 {
            return Err(Unmet::Message(words::NO_QUESTIONS.into()));
        }
        let mut session = Session::new(&library, schedule);
        session.has_stepper = true;
        Ok(Self { library, session, mode, visits, can_run: false, repair: None })
    }

    pub fn begin(&mut self, keeper: &mut Keeper, runs: &mut Runs) -> Result<Turn, Unmet> {
        let messages = self.session.begin()?;
        Ok(self.turn(messages, keeper, runs))
    }

    /// `unchecked` is code in the editor that has not been handed in.
    pub fn act(
        &mut self,
        action: Action,
        unchecked: Option<&str>,
        keeper: &mut Keeper,
        runs: &mut Runs,
    ) -> Result<Turn, Unmet> {
        if let Some(code) = unchecked {
            self.session.try_out(code);
        }
        let is_a_pass = matches!(action, Action::Pass);
        let code = match (&action, self.session.exercise()) {
            (Action::Write(written), Some(exercise)) if self.mode != Mode::Exam => {
                turn::completed(written, exercise)
            }
            _ => None,
        };
        let messages = self.session.act(action.in_lesson())?;
        if is_a_pass {
            let mut changes = self.session.take_changes();
            changes.retain(|change| matches!(change, Change::Reached { .. }));
            keeper.note(self.library.origin, changes);
        }
        Ok(Turn { code, ..self.turn(messages, keeper, runs) })
    }

    fn turn(&mut self, mut messages: Vec<Message>, keeper: &mut Keeper, runs: &mut Runs) -> Turn {
        let changes = self.session.take_changes();
        if self.mode != Mode::Present {
            keeper.note(self.library.origin, changes);
        }
        let records = keeper.progress.records(self.library.origin);
        let place = messages.iter().find_map(|message| self.place(message, records));
        let exercise = self.session.exercise();
        if place.is_some() || self.awaited() == Awaited::Over {
            self.repair = exercise.and_then(turn::repair_that_answers);
            self.can_run = self.has_code_to_run(&messages);
        }
        if let Some(exercise) = exercise {
            turn::remove_question(&mut messages, exercise);
        }
        let mut turn = Turn {
            question: exercise.filter(|_| place.is_some()).map(Question::of),
            place,
            blocks: Vec::new(),
            pegs: None,
            code: None,
            waits_for: self.awaited(),
            can_run: self.can_run,
        };
        turn.add(&messages, self.repair.as_ref(), runs);
        turn
    }

    fn awaited(&self) -> Awaited {
        match self.session.prompt() {
            Prompt::Enter => Awaited::GoOn,
            Prompt::Reveal => Awaited::Reveal,
            Prompt::Line | Prompt::Function(_) => Awaited::Answer,
            Prompt::Over => Awaited::Over,
        }
    }

    fn has_code_to_run(&self, opening: &[Message]) -> bool {
        let shown: Vec<Block> = opening.iter().filter_map(turn::block_in).cloned().collect();
        match self.session.exercise() {
            Some(exercise) => matches!(exercise.task, Task::Code(_)) || exercise.to_run(&[], &shown).is_ok(),
            None => shown.iter().any(|block| block.run().is_some()),
        }
    }

    /// `None` unless the message is the heading of a part.
    fn place(&self, message: &Message, records: &Records) -> Option<Place> {
        let at = self.session.place();
        let (label, title) = match message {
            Message::Guidance(Guidance::LessonHeading { number, .. }) => {
                return Some(self.place_in_lesson(number - 1, records));
            }
            Message::Guidance(Guidance::PracticeHeading { title, .. }) => (words::PRACTICE, title.clone()),
            Message::Guidance(Guidance::ExamHeading { number, total }) => {
                (words::EXAM, crate::words::practice::question(*number, *total))
            }
            _ => return None,
        };
        let marks =
            (0..self.visits).map(|_| PartMark { id: String::new(), is_exercise: true, is_done: false });
        Some(Place { label: label.into(), title, lesson: None, at, parts: marks.collect() })
    }

    fn place_in_lesson(&self, index: usize, records: &Records) -> Place {
        let lesson = &self.library.lessons[index];
        let mut parts = Vec::new();
        for (part, id) in lesson.part_ids().enumerate() {
            let is_done = records.record(lesson, id).is_some_and(|record| record.done);
            parts.push(PartMark {
                id: id.into(),
                is_exercise: lesson.is_exercise(part),
                is_done: is_done && self.mode == Mode::Study,
            });
        }
        Place {
            label: words::lesson(index + 1),
            title: lesson.title().into(),
            lesson: Some(lesson.id().into()),
            at: self.session.place(),
            parts,
        }
    }
}

/// A part that is gone leaves an old link working: it leads to the lesson.
fn one_lesson(
    mode: Mode,
    name: &str,
    part: Option<String>,
    library: &mut Library,
    records: &Records,
) -> Result<Schedule, Unmet> {
    let index = library.find(name).ok_or_else(|| Unmet::Message(words::NO_SUCH_LESSON.into()))?;
    library.chosen = Some(index);
    let lesson = &library.lessons[index];
    let resumed = if mode == Mode::Study { records.part_to_resume(lesson) } else { 0 };
    let at = part.and_then(|part| lesson.find_part(&part)).unwrap_or(resumed);
    Ok(Schedule { mode, at, ..Schedule::present(library) })
}

fn find_topic(name: Option<String>, library: &Library) -> Result<Topic, Unmet> {
    let Some(name) = name else { return Ok(Topic::Any) };
    Topic::find(&name, library).ok_or_else(|| Unmet::Message(words::NO_SUCH_TOPIC.into()))
}
