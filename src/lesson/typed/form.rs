//! The forms that a prediction takes, and how each is read.

use super::answer::Answer;
use super::call::{TypedCall, is_number, read_call};
use super::moves::{read_moves, read_peg};
use super::spelling::{read_number, words};
use super::value::{TypedValue, items};
use super::vocabulary::{NONE, NOTHING};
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

/// Reads the answers to one question.
pub struct Reader {
    pub form: Form,
    pub names: PegNames,
    /// Whether the code moves disks. If not, the `abc` in a call is one text, and not three pegs.
    pub has_pegs: bool,
    /// The right answer, as the lesson computes it.
    pub right: String,
}

impl Reader {
    pub fn instruction(&self) -> Instruction {
        match self.form {
            Form::Number => Instruction::Number,
            Form::Peg => Instruction::Peg(self.names.clone()),
            Form::Move => Instruction::Move(self.names.clone()),
            Form::Call => {
                let call = read_call(&self.right, self.pegs());
                let arguments = call.arguments.iter().map(|argument| self.kind_of(argument)).collect();
                Instruction::Call { function: call.function.unwrap_or_default(), arguments }
            }
            Form::Stack if self.right.contains("()") => Instruction::StackByNames,
            Form::Stack if self.right.contains("([") => Instruction::StackOfLists,
            Form::Stack => Instruction::StackByArguments,
            Form::Output => Instruction::Output,
            Form::Value => Instruction::Value,
        }
    }

    pub fn read(&self, text: &str) -> Option<Answer> {
        Some(match self.form {
            Form::Number => Answer::Number(read_number(text)?),
            Form::Peg => Answer::Peg(read_peg(text, &self.names)?),
            Form::Move => match read_moves(text, &self.names)?.as_slice() {
                [only] => Answer::Move(*only),
                _ => return None,
            },
            Form::Call => Answer::Call(read_call(text, self.pegs())),
            Form::Stack => Answer::Stack(self.read_stack(text)),
            Form::Output => Answer::Output(self.read_output(text)),
            Form::Value => Answer::Value(TypedValue::read(text)?),
        })
    }

    /// The shortest way to type an answer, which tells the least.
    pub fn briefly(&self, text: &str) -> String {
        match self.read(text) {
            Some(Answer::Stack(calls)) => calls.iter().map(TypedCall::key).collect::<Vec<_>>().join(" "),
            _ => text.into(),
        }
    }

    fn read_stack(&self, text: &str) -> Vec<TypedCall> {
        if text.contains('(') {
            let calls = text.split_inclusive(')').filter(|call| !words(call).is_empty());
            return calls.map(|call| read_call(call, self.pegs())).collect();
        }
        // One list by itself is the whole stack, as in `[3, 2, 1]`.
        let keys = if items(text).len() == 1 { words(text) } else { items(text) };
        keys.into_iter().map(|key| TypedCall { function: None, arguments: vec![key] }).collect()
    }

    fn read_output(&self, text: &str) -> Vec<String> {
        let typed = text.trim().to_lowercase();
        // To print `None` is not to print nothing.
        if typed == NOTHING || (typed == NONE && self.right != "None") {
            return Vec::new();
        }
        // Output with no letters or digits in it, such as stars, is compared as it is.
        if words(text).is_empty() { text.split_whitespace().map(String::from).collect() } else { words(text) }
    }

    fn pegs(&self) -> Option<&PegNames> {
        self.has_pegs.then_some(&self.names)
    }

    fn kind_of(&self, argument: &str) -> ArgumentKind {
        if is_number(argument) {
            ArgumentKind::Number
        } else if self.has_pegs && self.names.find(argument).is_some() {
            ArgumentKind::Peg
        } else {
            ArgumentKind::Other
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::feedback::{Difference, Listed};
    use crate::lesson::typed::moves::TypedMove;
    use crate::puzzle::Peg;

    fn read(form: Form, text: &str) -> Option<Answer> {
        Reader { form, names: PegNames::default(), has_pegs: true, right: String::new() }.read(text)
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
        let reader = Reader { form: Form::Call, names, has_pegs: true, right: right.into() };
        assert_eq!(reader.instruction(), Instruction::Call { function: "mover".into(), arguments });
        let [given, right] = ["2 poste a poste c poste b", right].map(|text| reader.read(text).unwrap());
        assert_eq!(
            given.unlike(&right, &reader.names),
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
