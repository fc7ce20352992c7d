//! A student's way through lessons: what to show next, given what they did.

mod in_exam;

use std::collections::HashSet;
use std::rc::Rc;

use super::action::{GameAction, LessonAction};
use super::attempt::{Attempt, change, ideas_against, ideas_behind};
use super::candidate::Visit;
use super::exam::Paper;
use super::game::Game;
use super::message::{GameReply, Guidance, Message, messages};
use super::schedule::{Mode, Schedule};
use crate::lesson::progress::{AttemptResult, Change};
use crate::lesson::{
    Block, Exercise, Feedback, Flaw, Grade, Lesson, Library, Scene, Task, ToRun, whole_trace,
};
use crate::run::Run;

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
        let rules = Guidance::ExamRules { questions: self.schedule.visits.len() };
        let is_first = self.paper.as_ref().is_some_and(Paper::is_blank);
        Ok([if is_first { vec![rules.into()] } else { Vec::new() }, self.question()].concat())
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

    fn reveal_or_repeat(&mut self) -> Vec<Message> {
        let Some(attempt) = &self.open else { return Vec::new() };
        if self.schedule.mode == Mode::Present {
            return messages([attempt.exercise.solution(), self.close()].concat());
        }
        match &attempt.game {
            Some(game) => game.state(),
            None => self.question(),
        }
    }

    fn answer(&mut self, typed: &str) -> Vec<Message> {
        let Some(attempt) = &mut self.open else { return Vec::new() };
        if let Some(game) = &attempt.game {
            return vec![game.message(GameReply::CannotRead)];
        }
        attempt.tries.push(typed.into());
        let grade = attempt.exercise.grade(typed);
        let ideas = ideas_behind(&grade, &attempt.exercise);
        match grade {
            Grade::Right(mut remarks) => {
                if !attempt.closing.is_empty() {
                    remarks.extend(attempt.exercise.own_code_unless(typed));
                }
                [vec![Guidance::Right.into()], messages(remarks), self.solve()].concat()
            }
            Grade::Nearly(feedback) => vec![feedback.into()],
            Grade::Unreadable(why) => vec![Block::from(why).into()],
            Grade::Wrong(_, mut reply) => {
                // The evidence against wrong code pushes that code off the screen. A whole function comes back by itself.
                if matches!(&attempt.exercise.task, Task::Code(task) if !task.coding.takes_many_lines()) {
                    reply.extend(attempt.exercise.question());
                }
                self.miss(ideas);
                [messages(reply), vec![Guidance::TryAgain.into()]].concat()
            }
        }
    }

    fn play(&mut self, action: GameAction) -> Vec<Message> {
        let Some(game) = self.open.as_mut().and_then(|attempt| attempt.game.as_mut()) else {
            return Vec::new();
        };
        let mut reply = game.act(action);
        if game.is_solved() {
            if self.open.as_ref().is_some_and(Attempt::is_mostly_told) {
                self.show_answer();
            }
            reply.extend(self.solve());
        }
        reply
    }

    /// The lesson's hints in turn, and then the answer or the next move.
    fn hint(&mut self) -> Vec<Message> {
        let Some(attempt) = &mut self.open else { return vec![Guidance::NothingToAnswer.into()] };
        let hint =
            attempt.exercise.hints.get(attempt.hints_given).cloned().map(Block::Hint).map(Message::from);
        attempt.hints_given += 1;
        match (hint, &attempt.game) {
            (Some(hint), None) if attempt.hints_given == attempt.exercise.hints.len() => {
                vec![hint, Guidance::NextHintIsAnswer.into()]
            }
            // A lesson's hints speak of the opening position.
            (Some(hint), game) if game.as_ref().is_none_or(Game::is_at_opening) => vec![hint],
            (_, Some(game)) => {
                attempt.moves_told += 1;
                vec![game.message(game.hint())]
            }
            (_, None) => {
                let solution = messages(attempt.exercise.solution());
                self.show_answer();
                [solution, vec![Guidance::TypeItIn.into()]].concat()
            }
        }
    }

    /// A run that shows the answer counts as the hint that does.
    fn run(&mut self, is_stepped: bool) -> Vec<Message> {
        let to_run = match &self.open {
            Some(attempt) => attempt.exercise.to_run(&attempt.tries, &attempt.shown),
            None => self.to_run.clone().ok_or(Feedback::NothingToRun),
        };
        let blocks = match to_run {
            Ok(to_run) => self.blocks_of(to_run, is_stepped),
            Err(why_not) => return vec![why_not.into()],
        };
        let Some(Attempt { exercise, shown, .. }) = &self.open else { return messages(blocks) };
        let is_given_away = exercise.is_given_away(&blocks, shown);
        // The run pushes the question off the screen.
        let question = messages(exercise.question());
        let mut all = messages(blocks);
        if is_given_away {
            self.show_answer();
            all.push(Guidance::RunShowsAnswer.into());
        }
        [all, question].concat()
    }

    fn blocks_of(&self, ToRun { heading, mut run }: ToRun, is_stepped: bool) -> Vec<Block> {
        run.restart();
        if is_stepped && self.has_stepper {
            return vec![Block::Stepper(run)];
        }
        let mut blocks: Vec<Block> = heading.into_iter().map(Block::Feedback).collect();
        for block in whole_trace(&run) {
            blocks.push(match block {
                Block::Trace(run, excerpt) if is_stepped => Block::Walk(run, excerpt),
                other => other,
            });
        }
        blocks
    }

    fn miss(&mut self, ideas: Vec<String>) {
        if self.open.is_some() && (self.missed.insert(self.schedule.at) || !ideas.is_empty()) {
            self.record(AttemptResult::Missed, ideas);
        }
    }

    fn show_answer(&mut self) {
        self.missed.insert(self.schedule.at);
        self.record(AttemptResult::Shown, Vec::new());
    }

    fn solve(&mut self) -> Vec<Message> {
        let (Some(exercise), Some(visit)) = (self.exercise(), self.visit()) else { return Vec::new() };
        let is_mastered = self.schedule.mode == Mode::Practice && !self.missed.contains(&self.schedule.at);
        let result = if is_mastered { AttemptResult::Mastered } else { AttemptResult::Solved };
        self.record(result, ideas_against(exercise, &self.lessons, visit));
        messages(self.close())
    }

    /// Ends the exercise. A student who stops now resumes after it.
    fn close(&mut self) -> Vec<Block> {
        self.reach_next_part();
        let Some(attempt) = self.open.take() else { return Vec::new() };
        self.to_run = attempt.exercise.to_run(&attempt.tries, &attempt.shown).ok();
        attempt.closing
    }

    fn record(&mut self, result: AttemptResult, ideas: Vec<String>) {
        if let Some(visit) = self.visit() {
            self.changes.push(change(&self.lessons, visit, result, ideas));
        }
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
