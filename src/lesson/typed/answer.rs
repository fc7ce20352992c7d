//! Predictions: the forms that they take, and how two of them compare.

use super::moves::{TypedMove, read_moves, read_peg};
use super::spelling::{read_number, words};
use crate::english::commas;
use crate::puzzle::{Peg, PegNames};

/// What a prediction asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Number,
    Peg,
    Move,
    Call,
    Stack,
    Output,
}

#[derive(Debug, PartialEq)]
pub enum Answer {
    Number(i128),
    Peg(Peg),
    Move(TypedMove),
    Call(Call),
    Stack(Vec<Call>),
    Output(Vec<String>),
}

#[derive(Debug, PartialEq)]
pub struct Call {
    function: Option<String>,
    arguments: Vec<String>,
}

impl Form {
    pub fn instruction(self, names: &PegNames, answer: &str) -> String {
        let [a, b, c] = names.all();
        match self {
            Self::Number => "Type a number.".into(),
            Self::Peg => format!("Type {a}, {b} or {c}."),
            Self::Move => format!("Type a move as two pegs: where from, then where to, like `{b} {a}`."),
            Self::Call => {
                let call = read_call(answer, names);
                let sample = |argument: &String| match names.find(argument) {
                    _ if argument.parse::<i128>().is_ok() => "number",
                    Some(_) => "peg",
                    None => "value",
                };
                let arguments: Vec<_> = call.arguments.iter().map(sample).collect();
                format!(
                    "Type the call with its values, in the form `{}({})`.",
                    call.function.unwrap_or_default(),
                    arguments.join(", ")
                )
            }
            Self::Stack if answer.contains("()") => {
                "Type the names of the functions, oldest call first.".into()
            }
            Self::Stack => "Type the first argument of each call, oldest call first, like `9 8 7`.".into(),
            Self::Output => "Type it all on one line, with spaces between.".into(),
        }
    }

    pub fn read(self, text: &str, names: &PegNames) -> Option<Answer> {
        Some(match self {
            Self::Number => Answer::Number(read_number(text)?),
            Self::Output if ["nothing", "none"].contains(&text.trim().to_lowercase().as_str()) => {
                Answer::Output(Vec::new())
            }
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
            Self::Stack => Answer::Stack(
                words(text).into_iter().map(|word| Call { function: None, arguments: vec![word] }).collect(),
            ),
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
            Some(Answer::Stack(calls)) => calls.iter().map(Call::key).collect::<Vec<_>>().join(" "),
            _ => text.into(),
        }
    }
}

impl Call {
    /// What tells it from the other calls on a stack.
    fn key(&self) -> &str {
        self.arguments.first().or(self.function.as_ref()).map_or("", String::as_str)
    }

    fn means(&self, full: &Self) -> bool {
        self.arguments == full.arguments && (self.function.is_none() || self.function == full.function)
    }

    fn stands_for(&self, full: &Self) -> bool {
        match self.arguments.as_slice() {
            [word] if self.function.is_none() => word == full.key(),
            [first] => first == full.key() && self.function == full.function,
            _ => self.means(full),
        }
    }
}

impl Answer {
    /// Whether this could be an answer to the question at all.
    pub fn has_shape_of(&self, right: &Self) -> bool {
        let is_number = |word: &str| word.parse::<i128>().is_ok();
        match (self, right) {
            (Self::Move(given), Self::Move(right)) => given.from.is_some() || right.disk.is_some(),
            (Self::Call(given), Self::Call(right)) => given.arguments.len() == right.arguments.len(),
            (Self::Stack(given), Self::Stack(right)) => {
                !given.is_empty()
                    && (given.iter().all(|call| is_number(call.key()))
                        || !right.iter().all(|call| is_number(call.key())))
            }
            (Self::Output(given), Self::Output(right)) => {
                given.is_empty()
                    || given.concat() == right.concat()
                    || given.iter().any(|word| {
                        right.contains(word) || (is_number(word) && right.iter().any(|word| is_number(word)))
                    })
            }
            _ => true,
        }
    }

    /// A short answer means a full one if it agrees as far as it goes.
    pub fn means(&self, full: &Self) -> bool {
        match (self, full) {
            (Self::Move(given), Self::Move(full)) => {
                let is_same_disk = given.disk.is_none() || full.disk.is_none() || given.disk == full.disk;
                let is_same_source =
                    if given.from.is_some() { given.from == full.from } else { full.disk.is_some() };
                is_same_disk && is_same_source && given.to == full.to
            }
            (Self::Call(given), Self::Call(full)) => given.means(full),
            (Self::Stack(given), Self::Stack(full)) => {
                given.len() == full.len()
                    && given.iter().zip(full).all(|(given, full)| given.stands_for(full))
            }
            (Self::Output(given), Self::Output(full)) if given.len() == 1 => given[0] == full.concat(),
            _ => self == full,
        }
    }

    /// Whether it names a disk where the right answer names none.
    pub fn says_more_than(&self, right: &Self) -> bool {
        matches!((self, right), (Self::Move(given), Self::Move(right)) if given.disk.is_some() && right.disk.is_none())
    }

    pub fn is_reversed_stack(&self, right: &Self) -> bool {
        let (Self::Stack(given), Self::Stack(right)) = (self, right) else { return false };
        given.len() == right.len()
            && given.iter().rev().zip(right).all(|(given, right)| given.stands_for(right))
    }

    /// The function's name, if only that is wrong.
    pub fn misnamed_function(&self, right: &Self) -> Option<&str> {
        let (Self::Call(given), Self::Call(right)) = (self, right) else { return None };
        given.function.as_deref().filter(|_| given.arguments == right.arguments)
    }

    /// Whether a word is printed, or tells a frame from the others.
    pub fn has_item(&self, word: &str) -> bool {
        match self {
            Self::Stack(calls) => calls.iter().any(|call| call.key() == word),
            Self::Output(items) => items.iter().any(|item| item == word),
            _ => false,
        }
    }

    /// How this differs from the right answer, without giving that away.
    pub fn unlike(&self, right: &Self, names: &PegNames) -> String {
        match (self, right) {
            (Self::Number(given), _) => {
                format!("It is not {}.", commas(given))
            }
            (Self::Peg(given), _) => format!("It is not {}.", &names[*given]),
            (Self::Move(given), Self::Move(right)) => move_unlike(given, right, names),
            (Self::Call(given), Self::Call(right)) if given.arguments == right.arguments => {
                "The arguments are right, but check the name of the function.".into()
            }
            (Self::Call(given), Self::Call(right)) => {
                parting(&given.arguments, &right.arguments, String::eq, "argument")
            }
            (Self::Stack(given), Self::Stack(right)) => parting(given, right, Call::stands_for, "frame"),
            (Self::Output(given), Self::Output(right)) => parting(given, right, String::eq, "item"),
            _ => String::new(),
        }
    }
}

fn move_unlike(given: &TypedMove, right: &TypedMove, names: &PegNames) -> String {
    let to = &names[given.to];
    match (given.disk, given.from) {
        (Some(disk), _) if right.disk.is_some_and(|right| right != disk) => {
            let pegs = if (given.from, given.to) == (right.from, right.to) {
                "The pegs are right, but it"
            } else {
                "It"
            };
            format!("{pegs} is not disk {disk} that moves.")
        }
        (_, None) => format!("That disk does move, but not to {to}."),
        (_, Some(from)) if given.from == right.from => {
            format!("The disk does leave {}, but not for {to}.", &names[from])
        }
        (_, Some(from)) => format!("The disk does not come from {}.", &names[from]),
    }
}

fn parting<T>(given: &[T], right: &[T], agree: impl Fn(&T, &T) -> bool, noun: &str) -> String {
    match given.iter().zip(right).take_while(|(given, right)| agree(given, right)).count() {
        _ if given.is_empty() => "Something is printed.".into(),
        all if all == given.len() => "That is right as far as it goes, but there is more.".into(),
        all if all == right.len() => "That starts right, but goes on for too long.".into(),
        0 => format!("The first {noun} is already wrong."),
        1 => format!("The first {noun} is right, but the next is not."),
        agreed => format!("The first {agreed} {noun}s are right, but the next is not."),
    }
}

/// `move(3, "A", "B", "C")`, `move 3 a b c`, `3,A,B,C` or `3 abc`.
fn read_call(text: &str, names: &PegNames) -> Call {
    let (function, mut arguments) = match text.split_once('(') {
        Some((function, arguments)) => (words(function).pop(), words(arguments)),
        None => (None, words(text)),
    };
    // A peg's name of several words is one argument.
    for name in names.all() {
        let spelt = words(name);
        while spelt.len() > 1
            && let Some(at) = arguments.windows(spelt.len()).position(|run| run == spelt)
        {
            arguments.splice(at..at + spelt.len(), [name.to_lowercase()]);
        }
    }
    let is_name = |word: &String| word.starts_with(char::is_alphabetic) && names.find(word).is_none();
    let bare_name = arguments.first().is_some_and(is_name)
        && arguments.get(1).is_some_and(|next| next.parse::<i128>().is_ok());
    let function = function.or_else(|| bare_name.then(|| arguments.remove(0)));
    let letters = |word: String| {
        let letters: Vec<String> = word.chars().map(String::from).collect();
        let is_pegs =
            word.parse::<i128>().is_err() && letters.iter().all(|letter| names.find(letter).is_some());
        if is_pegs { letters } else { vec![word] }
    };
    Call { function, arguments: arguments.into_iter().flat_map(letters).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert!(Form::Call.instruction(&names, right).ends_with("`mover(number, peg, peg, peg)`."));
        let [given, right] =
            ["2 poste a poste c poste b", right].map(|text| Form::Call.read(text, &names).unwrap());
        assert_eq!(given.unlike(&right, &names), "The first 2 arguments are right, but the next is not.");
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
