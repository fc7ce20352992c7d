//! The forms that a prediction takes, and how each is read.

use super::answer::Answer;
use super::call::{TypedCall, is_number, read_call};
use super::moves::{read_moves, read_peg};
use super::spelling::{read_number, words};
use super::value::{TypedValue, items};
use super::vocabulary::NOTHING;
use crate::lesson::feedback::{ArgumentKind, Instruction};
use crate::puzzle::PegNames;

/// What a prediction asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Number,
    Peg,
    Move,
    Call,
    Stack,
    Output,
    Value,
}

impl Form {
    pub fn instruction(self, names: &PegNames, answer: &str) -> Instruction {
        match self {
            Self::Number => Instruction::Number,
            Self::Peg => Instruction::Peg(names.clone()),
            Self::Move => Instruction::Move(names.clone()),
            Self::Call => {
                let call = read_call(answer, names);
                let arguments = call.arguments.iter().map(|argument| kind_of(argument, names)).collect();
                Instruction::Call { function: call.function.unwrap_or_default(), arguments }
            }
            Self::Stack if answer.contains("()") => Instruction::StackByNames,
            Self::Stack if answer.contains("([") => Instruction::StackOfLists,
            Self::Stack => Instruction::StackByArguments,
            Self::Output => Instruction::Output,
            Self::Value => Instruction::Value,
        }
    }

    pub fn read(self, text: &str, names: &PegNames) -> Option<Answer> {
        Some(match self {
            Self::Number => Answer::Number(read_number(text)?),
            Self::Output if NOTHING.contains(&text.trim().to_lowercase().as_str()) => {
                Answer::Output(Vec::new())
            }
            Self::Value => Answer::Value(TypedValue::read(text)?),
            Self::Peg => Answer::Peg(read_peg(text, names)?),
            Self::Move => match read_moves(text, names)?.as_slice() {
                [only] => Answer::Move(*only),
                _ => return None,
            },
            Self::Call => Answer::Call(read_call(text, names)),
            Self::Stack if text.contains('(') => {
                let calls = text.split_inclusive(')').filter(|call| !words(call).is_empty());
                Answer::Stack(calls.map(|call| read_call(call, names)).collect())
            }
            Self::Stack => {
                // One list by itself is the whole stack, as in `[3, 2, 1]`.
                let keys = if items(text).len() == 1 { words(text) } else { items(text) };
                Answer::Stack(
                    keys.into_iter().map(|key| TypedCall { function: None, arguments: vec![key] }).collect(),
                )
            }
            // Output with no letters or digits in it, such as stars, is compared as it is.
            Self::Output if words(text).is_empty() => {
                Answer::Output(text.split_whitespace().map(String::from).collect())
            }
            Self::Output => Answer::Output(words(text)),
        })
    }

    /// The shortest way to type an answer, which tells the least.
    pub fn briefly(self, text: &str, names: &PegNames) -> String {
        match self.read(text, names) {
            Some(Answer::Stack(calls)) => calls.iter().map(TypedCall::key).collect::<Vec<_>>().join(" "),
            _ => text.into(),
        }
    }
}

fn kind_of(argument: &str, names: &PegNames) -> ArgumentKind {
    if is_number(argument) {
        ArgumentKind::Number
    } else if names.find(argument).is_some() {
        ArgumentKind::Peg
    } else {
        ArgumentKind::Other
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::feedback::{Difference, Listed};
    use crate::lesson::typed::moves::TypedMove;
    use crate::puzzle::Peg;

    fn read(form: Form, text: &str) -> Option<Answer> {
        form.read(text, &PegNames::default())
    }

    fn mean(form: Form, typed: &[&str], full: &str) {
        for text in typed {
            assert!(
                read(form, text).is_some_and(|answer| answer.means(&read(form, full).unwrap())),
                "{text}"
            );
        }
    }

    #[test]
    fn moves_are_read_as_people_type_them() {
        let a_to_c = TypedMove { disk: None, from: Some(Peg::LEFT), to: Peg::RIGHT };
        assert_eq!(read(Form::Move, "A to C"), Some(Answer::Move(a_to_c)));
        mean(
            Form::Move,
            &["a c", "AC", "A->C", " a  TO c.", "A → C", "1 3", "a,c", "Move disk 1 from A to C"],
            "A to C",
        );
        for text in ["a", "a b c", "a d", "to c from a", "c <- a", "hello"] {
            assert_eq!(read(Form::Move, text), None, "{text}");
        }
    }

    #[test]
    fn a_peg_of_several_words_is_one_argument() {
        let names = "Poste A,Poste B,Poste C".parse().unwrap();
        let right = "mover(2, Poste A, Poste B, Poste C)";
        let arguments = vec![ArgumentKind::Number, ArgumentKind::Peg, ArgumentKind::Peg, ArgumentKind::Peg];
        assert_eq!(
            Form::Call.instruction(&names, right),
            Instruction::Call { function: "mover".into(), arguments }
        );
        let [given, right] =
            ["2 poste a poste c poste b", right].map(|text| Form::Call.read(text, &names).unwrap());
        assert_eq!(
            given.unlike(&right, &names),
            Some(Difference::WrongAfter { agreed: 2, of: Listed::Arguments })
        );
    }

    #[test]
    fn calls_stacks_and_output_are_read_in_full_or_in_brief() {
        mean(
            Form::Call,
            &["MOVE(3,'a','b','c')", "3 a b c", "move 3, A, B, C", "(3 abc)"],
            "move(3, A, B, C)",
        );
        mean(Form::Stack, &["2 1", "2 -> 1", "move(2), move(1)"], "move(2, A, C, B), move(1, A, B, C)");
        mean(Form::Output, &["1, 0, -1, go", "1 0 -1 GO!"], "1 0 -1 Go!");
        mean(Form::Output, &["121"], "1 2 1");
        assert!(
            !read(Form::Stack, "move(1, B, A, C)")
                .unwrap()
                .means(&read(Form::Stack, "move(1, A, B, C)").unwrap())
        );
        assert!(!read(Form::Output, "1 0 1").unwrap().means(&read(Form::Output, "1 0 -1").unwrap()));
    }
}
