//! Grades a prediction: as it is typed and, failing that, as it was surely meant.

use super::asked::Asked;
use super::coding::outside_brackets;
use super::result::{Anticipated, Grade, anticipated};
use crate::lesson::feedback::Feedback;
use crate::lesson::typed::answer::Answer;
use crate::lesson::typed::form::{Form, Reader};
use crate::lesson::typed::moves::read_moves;
use crate::lesson::typed::spelling::{read_formula, words};
use crate::lesson::typed::vocabulary::{GOAL_PEG, JOINING, SPARE_PEG, START_PEG};
use crate::machine::Machine;
use crate::program::{EvalError, Expr, Scope, Value};
use crate::run::{Event, Frame, Run};

pub struct Prediction {
    pub reader: Reader,
    pub asked: Asked,
}

/// One way to understand what was typed.
struct Interpretation {
    answer: Answer,
    /// Why it is not yet right, even if it fits.
    lacks: Option<Feedback>,
    /// If the reading is a guess: what to say in place of calling it wrong.
    doubt: Option<Feedback>,
}

impl From<Answer> for Interpretation {
    fn from(answer: Answer) -> Self {
        Self { answer, lacks: None, doubt: None }
    }
}

impl Prediction {
    /// `None` if it cannot be read.
    pub fn grade(&self, typed: &str, question: &str, mistakes: &[Anticipated]) -> Option<Grade> {
        let right = self.with_disk(self.reader.read(&self.reader.right)?);
        let mut readings: Vec<Interpretation> =
            self.reader.read(typed).map(Interpretation::from).into_iter().collect();
        readings.extend(self.as_meant(typed, question, &right));
        readings.retain(|reading| reading.answer.has_shape_of(&right));
        for Interpretation { answer, lacks, .. } in &readings {
            if answer.means(&right) {
                return Some(match lacks {
                    Some(lack) => Grade::Nearly(lack.clone()),
                    None if answer.says_more_than(&right) => Grade::Nearly(Feedback::RightPegsUncheckedDisk),
                    None => Grade::Right(Vec::new()),
                });
            }
            let grade = anticipated(mistakes, |text| {
                self.reader.read(text).is_some_and(|wrong| answer.means(&wrong))
            });
            if grade.is_some() {
                return grade;
            }
        }
        let Interpretation { answer, doubt, .. } = readings.pop()?;
        Some(match doubt {
            Some(doubt) => Grade::unreadable(doubt),
            None if answer.is_reversed_stack(&right) => Grade::Nearly(Feedback::RightFramesNewestFirst),
            None if answer.misnamed_function(&right).is_some_and(|name| !self.is_function(name)) => {
                Grade::Nearly(Feedback::RightArgumentsUnknownFunction)
            }
            None if let Answer::Number(given) = answer => {
                Grade::wrong(Feedback::Differs(self.asked.unlike(given)))
            }
            None => Grade::wrong(Feedback::Differs(answer.unlike(&right, &self.reader.names)?)),
        })
    }

    fn is_function(&self, lower_case: &str) -> bool {
        self.asked.run.setup().program.functions().any(|known| known.name.to_lowercase() == lower_case)
    }

    /// A move is given by its pegs alone, but the run knows its disk too.
    fn with_disk(&self, mut right: Answer) -> Answer {
        let event = self.asked.event().map(|run| run.moment().event());
        if let (Answer::Move(typed), Some(Event::Move(moved))) = (&mut right, event)
            && (typed.from, typed.to) == (Some(moved.from), moved.to)
        {
            typed.disk.get_or_insert(moved.disk);
        }
        right
    }

    fn as_meant(&self, typed: &str, question: &str, right: &Answer) -> Option<Interpretation> {
        match self.reader.form {
            Form::Number if self.reader.read(typed).is_none() => Some(Interpretation {
                answer: Answer::Number(read_formula(typed, self.asked.run.setup().puzzle.disks.into())?),
                lacks: Some(Feedback::RightFormula),
                doubt: Some(Feedback::FormulaForNumber),
            }),
            Form::Peg | Form::Move if self.reader.read(typed).is_none() => {
                self.by_roles(typed, question).or_else(|| self.peg_after_disk(typed))
            }
            Form::Call => self.worked_out(typed),
            Form::Stack | Form::Output => {
                let mut items = words(typed);
                items.retain(|word| {
                    let is_label = self.reader.form == Form::Stack && self.is_function(word);
                    right.has_item(word) || !(JOINING.contains(&word.as_str()) || is_label)
                });
                let is_shorter = !items.is_empty() && items.len() < words(typed).len();
                self.reader
                    .read(&items.join(" "))
                    .filter(|_| is_shorter && !typed.contains('('))
                    .map(Interpretation::from)
            }
            _ => None,
        }
    }

    /// `the spare`, taken as the whole puzzle's. A role that the question names is no answer to it.
    fn by_roles(&self, typed: &str, question: &str) -> Option<Interpretation> {
        let puzzle = &self.asked.run.setup().puzzle;
        let (mut named, mut lacks) = (Vec::new(), None);
        for word in words(typed) {
            let peg = match word.as_str() {
                role if START_PEG.contains(&role) => puzzle.start,
                role if GOAL_PEG.contains(&role) => puzzle.goal,
                role if SPARE_PEG.contains(&role) => puzzle.spare(),
                _ => {
                    named.push(word);
                    continue;
                }
            };
            if words(question).contains(&word) {
                lacks = Some(Feedback::RoleForPeg);
            }
            named.push(self.reader.names[peg].into());
        }
        let answer = self.reader.read(&named.join(" ")).filter(|_| !typed.contains(['<', '←']))?;
        Some(Interpretation { answer, lacks, doubt: Some(Feedback::RoleForPeg) })
    }

    /// `disk 1 is on B`, where only a peg is asked for.
    fn peg_after_disk(&self, typed: &str) -> Option<Interpretation> {
        match read_moves(typed, &self.reader.names)?.as_slice() {
            [only] if only.from.is_none() => Some(Interpretation {
                answer: Answer::Peg(only.to),
                lacks: Some(Feedback::RightPegsUncheckedDisk),
                doubt: None,
            }),
            _ => None,
        }
    }

    /// `move(3-1, b, a, c)` or `move(n-1, source, spare, target)`, with its arguments worked out.
    fn worked_out(&self, typed: &str) -> Option<Interpretation> {
        let inside = typed.trim().strip_suffix(')').and_then(|call| call.split_once('('));
        let (function, arguments) = inside.unwrap_or(("", typed));
        let mut caller = Caller { frame: self.asked.event().map(caller_of), is_used: Default::default() };
        let mut pieces = outside_brackets(arguments);
        if pieces.len() == 1 && inside.is_none() {
            pieces = arguments.split_whitespace().collect();
        }
        let mut values = Vec::new();
        for piece in pieces {
            let expr = Expr::parse(piece).ok().filter(|_| self.reader.names.find(piece).is_none());
            let value = expr.and_then(|expr| expr.evaluate(&mut caller).ok());
            values.push(value.map_or(piece.to_owned(), |value| value.to_string()));
        }
        let answer = self.reader.read(&format!("{function}({})", values.join(", ")))?;
        Some(Interpretation {
            answer,
            lacks: caller.is_used.get().then_some(Feedback::RightLineWithoutValues),
            doubt: None,
        })
    }
}

fn caller_of(call: &Machine) -> Frame {
    call.moment().frame(call.moment().depth().saturating_sub(1))
}

/// The variables of the frame that makes a call, and whether any was asked for.
struct Caller {
    frame: Option<Frame>,
    is_used: std::cell::Cell<bool>,
}

impl Scope for Caller {
    type Stop = EvalError;

    fn variable(&self, name: &str) -> Option<Value> {
        let frame = self.frame.as_ref()?;
        let value = frame.variable(name).or_else(|| frame.variable(&name.to_lowercase()))?;
        self.is_used.set(true);
        Some(value)
    }

    fn call(&mut self, function: &str, _: Vec<Value>) -> Result<Value, EvalError> {
        Err(EvalError::UnknownFunction(function.into()))
    }
}
