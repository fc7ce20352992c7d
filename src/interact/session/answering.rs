//! What each action does to an exercise in a lesson or in practice, where it is answered at once.

use super::Session;
use crate::interact::action::GameAction;
use crate::interact::attempt::{Attempt, change, ideas_against, ideas_behind};
use crate::interact::game::Game;
use crate::interact::message::{GameReply, Guidance, Message, messages};
use crate::interact::schedule::Mode;
use crate::lesson::progress::AttemptResult;
use crate::lesson::{Block, Feedback, Grade, Task, ToRun, whole_trace};
use crate::run::Run;

impl Session {
    pub(super) fn reveal_or_repeat(&mut self) -> Vec<Message> {
        let Some(attempt) = &self.open else { return Vec::new() };
        if self.schedule.mode == Mode::Present {
            return messages([attempt.exercise.solution(), self.close()].concat());
        }
        match &attempt.game {
            Some(game) => game.state(),
            None => self.question(),
        }
    }

    pub(super) fn answer(&mut self, typed: &str) -> Vec<Message> {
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

    pub(super) fn play(&mut self, action: GameAction) -> Vec<Message> {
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
    pub(super) fn hint(&mut self) -> Vec<Message> {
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
    pub(super) fn run(&mut self, is_stepped: bool) -> Vec<Message> {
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

    pub(super) fn miss(&mut self, ideas: Vec<String>) {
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
}
