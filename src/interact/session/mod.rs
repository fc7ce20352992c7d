//! A student's way through lessons: what to show next, given what they did.

mod answering;
mod in_exam;

use std::collections::HashSet;
use std::rc::Rc;

use super::action::LessonAction;
use super::attempt::Attempt;
use super::candidate::Visit;
use super::exam::Paper;
use super::message::{Guidance, Message, messages};
use super::schedule::{Mode, Schedule};
use crate::lesson::progress::Change;
use crate::lesson::{Block, Exercise, Flaw, Grade, Lesson, Library, Scene, Task, ToRun};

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

pub struct Session {
    lessons: Rc<[Lesson]>,
    schedule: Schedule,
    /// The exercise that is waiting for its answer.
    open: Option<Attempt>,
    /// What `trace` and `step` show while no exercise is waiting.
    to_run: Option<ToRun>,
    /// The indices of the visits that can no longer be right at the first try, even after `back`.
    missed: HashSet<usize>,
    /// The answers so far, until an exam is marked.
    paper: Option<Paper>,
    changes: Vec<Change>,
    /// Without one, `step` shows a trace that waits.
    pub has_stepper: bool,
}

impl Session {
    pub fn new(library: &Library, schedule: Schedule) -> Self {
        let lessons = library.lessons.clone();
        let paper = if schedule.mode == Mode::Exam { Some(Paper::new(schedule.visits.len())) } else { None };
        Self {
            lessons,
            schedule,
            open: None,
            to_run: None,
            missed: HashSet::new(),
            paper,
            changes: Vec::new(),
            has_stepper: false,
        }
    }

    /// The exercise that is waiting for its answer.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.open.as_ref().map(|attempt| &attempt.exercise)
    }

    /// The index of the present part, among those that the session visits.
    pub fn place(&self) -> usize {
        self.schedule.at
    }

    pub fn prompt(&self) -> Prompt {
        match self.exercise().map(|exercise| &exercise.task) {
            _ if self.visit().is_none() => Prompt::Over,
            None => Prompt::Enter,
            Some(_) if self.schedule.mode == Mode::Present => Prompt::Reveal,
            Some(Task::Code(task)) if task.coding.takes_many_lines() => Prompt::Function(task.coding.code()),
            Some(_) => Prompt::Line,
        }
    }

    /// What has happened since the last time this was asked.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Whether an action would go on past the last part of a lesson.
    pub fn finishes_lesson(&self, action: &LessonAction) -> bool {
        let is_last_part =
            self.visit().is_some_and(|visit| visit.part + 1 == self.lessons[visit.lesson].part_count());
        self.goes_on(action) && self.schedule.mode == Mode::Study && is_last_part
    }

    /// Shows the present part.
    pub fn begin(&mut self) -> Result<Vec<Message>, Flaw> {
        self.open = None;
        let Some(visit) = self.visit() else { return Ok(Vec::new()) };
        self.reach(visit.lesson, visit.part);
        let Scene { opening, exercise, closing } =
            Scene::new(&self.lessons[visit.lesson], visit.part, visit.draw)?;
        self.to_run =
            opening.iter().find_map(Block::run).map(|run| ToRun { heading: None, run: run.clone() });
        let Some(exercise) = exercise else { return Ok(self.under_heading([opening, closing].concat())) };
        self.open = Some(Attempt::new(exercise, opening, closing));
        let mut all = self.question();
        if self.paper.as_ref().is_some_and(Paper::is_blank) {
            all.insert(0, Guidance::ExamRules { questions: self.schedule.visits.len() }.into());
        }
        Ok(all)
    }

    /// Notes code that is not handed in yet, so that `trace` and `step` run it.
    pub fn try_out(&mut self, code: &str) {
        if let Some(attempt) = &mut self.open {
            attempt.tries.push(code.into());
        }
    }

    pub fn act(&mut self, mut action: LessonAction) -> Result<Vec<Message>, Flaw> {
        if let Some(exercise) = self.exercise() {
            action = action.in_answer_to(exercise);
        }
        if self.schedule.mode == Mode::Exam {
            return self.act_in_exam(action);
        }
        if self.goes_on(&action) {
            self.miss(Vec::new());
            self.reach_next_part();
            self.schedule.at += 1;
            return self.begin();
        }
        Ok(match action {
            LessonAction::Enter => self.reveal_or_repeat(),
            LessonAction::Answer(_) | LessonAction::Choose(_) | LessonAction::Order(_) => {
                self.answer(&action.as_typed())
            }
            LessonAction::Play(action) => self.play(action),
            LessonAction::Hint => self.hint(),
            // In a teacher's lesson, the word may be the answer.
            LessonAction::Trace | LessonAction::Step if self.is_right(&action.as_typed()) => {
                self.answer(&action.as_typed())
            }
            LessonAction::Trace | LessonAction::Step => self.run(action == LessonAction::Step),
            LessonAction::Help => vec![Guidance::Help.into()],
            LessonAction::Back => self.go_back()?,
            LessonAction::Skip | LessonAction::Quit => Vec::new(),
        })
    }

    fn visit(&self) -> Option<Visit> {
        self.schedule.visits.get(self.schedule.at).copied()
    }

    fn go_back(&mut self) -> Result<Vec<Message>, Flaw> {
        self.schedule.at = self.schedule.at.saturating_sub(1);
        self.begin()
    }

    fn goes_on(&self, action: &LessonAction) -> bool {
        let is_reply = *action == LessonAction::Enter || action.is_an_answer();
        self.visit().is_some() && (*action == LessonAction::Skip || (is_reply && self.open.is_none()))
    }

    fn is_right(&self, typed: &str) -> bool {
        self.exercise().is_some_and(|exercise| matches!(exercise.grade(typed), Grade::Right(_)))
    }

    /// The part up to the question that waits.
    fn question(&self) -> Vec<Message> {
        let Some(attempt) = &self.open else { return Vec::new() };
        let so_far = self.paper.as_ref().map(|paper| paper.so_far(self.schedule.at));
        [self.under_heading(attempt.shown.clone()), so_far.unwrap_or_default()].concat()
    }

    /// With the instruction at the end, if an answer is waited for.
    fn under_heading(&self, blocks: Vec<Block>) -> Vec<Message> {
        let Schedule { mode, ref visits, at } = self.schedule;
        let Visit { lesson, part, .. } = visits[at];
        let (title, parts) = (self.lessons[lesson].title().into(), self.lessons[lesson].part_count());
        let heading = match mode {
            Mode::Practice => Guidance::PracticeHeading { number: at + 1, total: visits.len(), title },
            // A title would be a hint.
            Mode::Exam => Guidance::ExamHeading { number: at + 1, total: visits.len() },
            _ => Guidance::LessonHeading { number: lesson + 1, title, part: part + 1, parts },
        };
        let mut all = vec![heading.into()];
        all.extend(messages(blocks));
        if let Some(exercise) = self.exercise().filter(|_| mode != Mode::Present) {
            all.push(Guidance::Instruction(exercise.instruction()).into());
        }
        all
    }

    fn reach_next_part(&mut self) {
        if let Some(visit) = self.visit() {
            self.reach(visit.lesson, visit.part + 1);
        }
    }

    fn reach(&mut self, lesson: usize, part: usize) {
        if matches!(self.schedule.mode, Mode::Study | Mode::Present) {
            let lesson = &self.lessons[lesson];
            let part = lesson.part_ids().nth(part).map(String::from);
            self.changes.push(Change::Reached { lesson: lesson.id().into(), part });
        }
    }
}
