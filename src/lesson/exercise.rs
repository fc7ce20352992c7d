//! An exercise, and the grading of what a student types.

use super::answer::Form;
use super::coding::Coding;
use super::promise::Promise;
use super::spelling::read_choice;
use super::{Block, Tone};
use crate::program::Program;
use crate::puzzle::{PegNames, Position, Puzzle};

pub struct Exercise {
    pub ask: String,
    pub task: Task,
    pub hints: Vec<String>,
    /// A right answer, as a student would type it.
    pub answer: String,
    pub mistakes: Vec<Anticipated>,
}

pub enum Task {
    Choose(Vec<String>),
    Predict(Form, PegNames),
    /// Played move by move, so a game grades it.
    Puzzle(Puzzle, Position),
    Code(Coding, Box<Promise>),
}

/// A wrong answer that the lesson expects.
pub struct Anticipated {
    /// Where it is in its part.
    pub key: String,
    pub answer: String,
    pub reply: Vec<Block>,
}

pub enum Grade {
    /// With a remark, if there is more to say.
    Right(Option<Block>),
    /// Which anticipated mistake it is, if any, and the reply.
    Wrong(Option<usize>, Vec<Block>),
    /// It does not count, and the question is asked again.
    Unreadable(Block),
}

impl Exercise {
    /// The question, with what it needs to be answered.
    pub fn question(&self) -> Vec<Block> {
        let ask = Tone::Question.say(&self.ask);
        match &self.task {
            Task::Choose(options) => vec![ask, Block::Options(options.clone())],
            Task::Predict(..) => vec![ask],
            Task::Puzzle(puzzle, opening) => vec![ask, Block::Pegs(*opening, puzzle.names.clone())],
            Task::Code(coding, _) => vec![coding.starter(), ask],
        }
    }

    /// How to type an answer.
    pub fn instruction(&self) -> String {
        match &self.task {
            Task::Choose(options) => format!("Type a number from 1 to {}.", options.len()),
            Task::Predict(form, names) => form.instruction(names, &self.answer),
            Task::Puzzle(puzzle, _) => Form::Move.instruction(&puzzle.names, ""),
            Task::Code(coding, _) => coding.instruction(),
        }
    }

    /// The right answer, to be read.
    pub fn solution(&self) -> Vec<Block> {
        let says = |answer: &str| Block::Text(format!("The answer is: `` {answer} ``"));
        match &self.task {
            Task::Choose(options) => {
                let chosen = self.answer.parse().ok().and_then(|number: usize| options.get(number - 1));
                vec![says(&self.answer), Block::Text(chosen.cloned().unwrap_or_default())]
            }
            _ if self.answer.contains('\n') => {
                vec![
                    Block::Text("One answer is:".into()),
                    Block::Verbatim(self.answer.lines().map(String::from).collect()),
                ]
            }
            _ => vec![says(&self.answer)],
        }
    }

    pub fn grade(&self, typed: &str) -> Grade {
        let unreadable =
            |remedy: &str| Grade::Unreadable(Tone::Aside.say(format!("I cannot read that. {remedy}")));
        match &self.task {
            Task::Choose(options) => match read_choice(typed, options) {
                Some(number) if number.to_string() == self.answer => Grade::Right(None),
                Some(number) => self.wrong(|answer| answer == number.to_string(), String::new()),
                None => unreadable(&self.instruction()),
            },
            Task::Predict(form, names) => {
                let read = |text: &str| form.read(text, names);
                let (Some(given), Some(right)) = (read(typed), read(&self.answer)) else {
                    return unreadable(&self.instruction());
                };
                match given {
                    _ if !given.has_shape_of(&right) => unreadable(&self.instruction()),
                    _ if given.means(&right) => Grade::Right(None),
                    _ => self.wrong(
                        |answer| read(answer).is_some_and(|mistake| given.means(&mistake)),
                        given.unlike(&right, names),
                    ),
                }
            }
            Task::Puzzle(..) => unreadable(&self.instruction()),
            Task::Code(coding, promise) => match coding.assemble(typed) {
                Ok(source) => self.grade_code(coding, promise, typed, source),
                Err(remedy) => unreadable(&remedy),
            },
        }
    }

    fn wrong(&self, is_this: impl Fn(&str) -> bool, otherwise: String) -> Grade {
        match self.mistakes.iter().position(|mistake| is_this(&mistake.answer)) {
            Some(index) => Grade::Wrong(Some(index), self.mistakes[index].reply.clone()),
            None => Grade::Wrong(None, vec![Tone::Wrong.say(format!("Not quite. {otherwise}"))]),
        }
    }

    /// Code is judged, and matched to a mistake, by what it does when it runs.
    fn grade_code(&self, coding: &Coding, promise: &Promise, typed: &str, source: String) -> Grade {
        let program_for = |typed: &str| Program::parse(&coding.assemble(typed).ok()?).ok();
        let in_either_case =
            Program::parse(&source).or_else(|problem| program_for(&typed.to_lowercase()).ok_or(problem));
        let trial = match in_either_case.map(|program| promise.try_out(&program)) {
            Ok(Ok(trial)) => trial,
            Ok(Err(remedy)) => return Grade::Unreadable(Tone::Aside.say(remedy)),
            Err(problem)
                if source
                    .get(problem.span.clone())
                    .is_some_and(|word| promise.pegs().find(word).is_some()) =>
            {
                let remedy = "A peg's letter is not a name in this code. Use the function's parameters, or START, GOAL and SPARE.";
                return Grade::Unreadable(Tone::Aside.say(remedy));
            }
            Err(_) if coding.is_an_ordering() => {
                let remedy = "Python cannot run that order. Lines that are indented further must come right under their `if`.";
                return Grade::Unreadable(Tone::Aside.say(remedy));
            }
            Err(problem) => return Grade::Unreadable(Block::Problem(problem, source)),
        };
        let Some(evidence) = promise.evidence_against(&trial) else {
            let remark =
                "It gives the right results, but it never calls itself. Can you also see the recursive way?";
            return Grade::Right(promise.is_kept_without_recursion(&trial).then(|| Tone::Aside.say(remark)));
        };
        let behaves_alike = |answer: &str| {
            program_for(answer)
                .and_then(|program| promise.try_out(&program).ok())
                .is_some_and(|other| other.is_like(&trial))
        };
        match self.wrong(behaves_alike, String::new()) {
            Grade::Wrong(mistake, reply) => {
                let listing = coding.renumbers().then(|| Block::numbered(&source));
                Grade::Wrong(mistake, reply.into_iter().chain(listing).chain(evidence).collect())
            }
            other => other,
        }
    }
}
