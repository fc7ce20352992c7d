//! An exercise, and the grading of what a student types.

use super::asked::Asked;
use super::code_task::CodeTask;
use super::prediction::Prediction;
use super::result::{Anticipated, Grade, anticipated};
use crate::lesson::block::Block;
use crate::lesson::feedback::{Feedback, Instruction};
use crate::lesson::typed::choice::{Chosen, read_choice};
use crate::machine::Machine;
use crate::puzzle::{Position, Puzzle};

pub struct Exercise {
    pub ask: String,
    pub task: Task,
    pub hints: Vec<String>,
    /// A right answer, as a student would type it.
    pub answer: String,
    pub mistakes: Vec<Anticipated>,
}

pub enum Task {
    Choose(Vec<String>, Box<Asked>),
    Predict(Box<Prediction>),
    /// Played move by move, so a game grades it.
    Puzzle(Puzzle, Position),
    Code(Box<CodeTask>),
}

/// What `trace` and `step` show.
#[derive(Clone)]
pub struct ToRun {
    /// What to say first, if it is the student's own code.
    pub heading: Option<Feedback>,
    pub run: Machine,
}

impl Exercise {
    /// The question, with what it needs to be answered.
    pub fn question(&self) -> Vec<Block> {
        let ask = Block::Question(self.ask.clone());
        match &self.task {
            Task::Choose(options, _) => vec![ask, Block::Options(options.clone())],
            Task::Predict(..) => vec![ask],
            Task::Puzzle(puzzle, opening) => vec![ask, Block::Pegs(*opening, puzzle.names.clone())],
            Task::Code(task) => vec![task.coding.starter(), ask],
        }
    }

    /// How to type an answer.
    pub fn instruction(&self) -> Instruction {
        match &self.task {
            Task::Choose(options, _) => Instruction::Choose { options: options.len() },
            Task::Predict(prediction) => prediction.reader.instruction(),
            Task::Puzzle(puzzle, _) => Instruction::Solve(puzzle.names.clone()),
            Task::Code(task) => task.coding.instruction(),
        }
    }

    /// The right answer, to be read.
    pub fn solution(&self) -> Vec<Block> {
        match &self.task {
            Task::Choose(options, _) => {
                let chosen = self.answer.parse().ok().and_then(|number: usize| options.get(number - 1));
                vec![
                    Feedback::AnswerIs(self.answer.clone()).into(),
                    Block::Text(chosen.cloned().unwrap_or_default()),
                ]
            }
            _ if self.answer.contains('\n') => {
                vec![
                    Feedback::AnswerFollows.into(),
                    Block::Verbatim(self.answer.lines().map(String::from).collect()),
                ]
            }
            _ => vec![Feedback::AnswerIs(self.answer.clone()).into()],
        }
    }

    pub fn grade(&self, typed: &str) -> Grade {
        let grade = match &self.task {
            Task::Choose(options, _) => self.grade_choice(typed, options),
            Task::Predict(prediction) => prediction.grade(typed, &self.ask, &self.mistakes),
            Task::Puzzle(..) => None,
            Task::Code(task) => Some(task.grade(typed, &self.mistakes)),
        };
        grade.unwrap_or_else(|| Grade::unreadable(Feedback::CannotRead(self.instruction())))
    }

    fn grade_choice(&self, typed: &str, options: &[String]) -> Option<Grade> {
        match read_choice(typed, options) {
            Chosen::Surely(number) if number.to_string() == self.answer => Some(Grade::Right(Vec::new())),
            Chosen::Surely(number) => anticipated(&self.mistakes, |answer| answer == number.to_string()),
            Chosen::Perhaps(number) => Some(Grade::unreadable(Feedback::PerhapsOption(number))),
            Chosen::Unclear => None,
        }
    }

    /// `opening` is what the part shows before its question.
    pub(in crate::lesson) fn keep_answer_out_of_replies(&mut self, opening: &[Block]) {
        let asked = self.asked().cloned();
        for mistake in &mut self.mistakes {
            match &asked {
                Some(asked) => mistake.reply = asked.without_answer(&mistake.reply, opening),
                // Wrong code is refuted by its own run. Any other would be the answer, or pose as theirs.
                None => mistake.reply.retain(|block| block.run().is_none()),
            }
        }
    }

    fn asked(&self) -> Option<&Asked> {
        match &self.task {
            Task::Choose(_, asked) => Some(asked),
            Task::Predict(prediction) => Some(&prediction.asked),
            _ => None,
        }
    }

    /// The student's latest try that can run, or else the question's code. `shown` is the part so far.
    pub fn to_run(&self, tries: &[String], shown: &[Block]) -> Result<ToRun, Feedback> {
        if let Task::Code(task) = &self.task {
            if let Some((heading, run)) = tries.iter().rev().find_map(|typed| task.run_of(typed)) {
                return Ok(ToRun { heading: Some(heading), run });
            }
            return task
                .run_of_given()
                .map(|run| ToRun { heading: None, run })
                .ok_or(Feedback::NoAttemptToRun);
        }
        let shows_a_run = shown.iter().any(|block| block.run().is_some());
        let asked = self.asked().filter(|asked| shows_a_run || asked.is_computed_from_run());
        asked.map(|asked| ToRun { heading: None, run: asked.run.clone() }).ok_or(Feedback::NothingToRun)
    }

    /// Whether `blocks` of the question's run show an answer that the part has not `shown` itself.
    pub fn is_given_away(&self, blocks: &[Block], shown: &[Block]) -> bool {
        let Some(asked) = self.asked() else { return false };
        let is_about_code =
            asked.is_computed_from_run() || shown.iter().any(|block| matches!(block, Block::Code(_)));
        // The stepper goes anywhere, and an option may be about anything that the code does.
        let sees_all = matches!(self.task, Task::Choose(..)) || matches!(blocks, [Block::Stepper(_)]);
        !asked.is_told_in(shown) && (asked.is_told_in(blocks) || (sees_all && is_about_code))
    }

    /// An explanation speaks of the lesson's own code. Where the student's differs, this goes before it.
    pub fn own_code_unless(&self, typed: &str) -> Vec<Block> {
        match &self.task {
            Task::Code(task) if !task.is_the_model(typed) => {
                vec![Feedback::LessonAnswersOtherwise.into(), Block::Numbered(task.model.clone())]
            }
            _ => Vec::new(),
        }
    }
}
