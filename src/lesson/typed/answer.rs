//! A prediction that has been read, and how two of them compare.

use super::call::{TypedCall, is_number};
use super::moves::TypedMove;
use super::value::TypedValue;
use crate::lesson::feedback::{Difference, Listed};
use crate::puzzle::{Peg, PegNames};

#[derive(Debug, PartialEq)]
pub enum Answer {
    Number(i128),
    Peg(Peg),
    Move(TypedMove),
    Call(TypedCall),
    Stack(Vec<TypedCall>),
    Output(Vec<String>),
    Value(TypedValue),
}

impl Answer {
    /// Whether this could be an answer to the question at all.
    pub fn has_shape_of(&self, right: &Self) -> bool {
        match (self, right) {
            (Self::Move(given), Self::Move(right)) => given.from.is_some() || right.disk.is_some(),
            (Self::Call(given), Self::Call(right)) => given.arguments.len() == right.arguments.len(),
            (Self::Stack(given), Self::Stack(right)) => {
                !given.is_empty()
                    && (given.iter().all(|call| is_number(call.key()))
                        || !right.iter().all(|call| is_number(call.key())))
                    && (given.iter().any(TypedCall::is_of_list) || !right.iter().all(TypedCall::is_of_list))
            }
            (Self::Output(given), Self::Output(right)) => {
                given.is_empty()
                    || given.concat() == right.concat()
                    || given.iter().any(|word| {
                        right.contains(word) || (is_number(word) && right.iter().any(|word| is_number(word)))
                    })
            }
            (Self::Value(given), Self::Value(right)) => given.could_be(right),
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
            (Self::Value(given), Self::Value(full)) => given.means(full),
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

    /// `None` if the two are of different forms.
    pub fn unlike(&self, right: &Self, names: &PegNames) -> Option<Difference> {
        Some(match (self, right) {
            (Self::Number(given), _) => Difference::Number { given: *given, asked: None, found: None },
            (Self::Peg(given), _) => Difference::Peg(names[*given].into()),
            (Self::Move(given), Self::Move(right)) => move_unlike(given, right, names),
            (Self::Call(given), Self::Call(right)) if given.arguments == right.arguments => {
                Difference::FunctionName
            }
            (Self::Call(given), Self::Call(right)) => {
                list_unlike(&given.arguments, &right.arguments, String::eq, Listed::Arguments)
            }
            (Self::Stack(given), Self::Stack(right)) => {
                list_unlike(given, right, TypedCall::stands_for, Listed::Frames)
            }
            (Self::Output(given), Self::Output(right)) => {
                list_unlike(given, right, String::eq, Listed::Items)
            }
            (Self::Value(given), Self::Value(right)) => {
                Difference::Value { are_items_right: given.has_items_of(right) }
            }
            _ => return None,
        })
    }
}

fn move_unlike(given: &TypedMove, right: &TypedMove, names: &PegNames) -> Difference {
    match (given.disk, given.from) {
        (Some(disk), _) if right.disk.is_some_and(|right| right != disk) => {
            Difference::Disk { disk, are_pegs_right: given.from == right.from && given.to == right.to }
        }
        (_, Some(from)) if given.from != right.from => Difference::Source(names[from].into()),
        (_, from) => {
            Difference::Target { from: from.map(|peg| names[peg].into()), to: names[given.to].into() }
        }
    }
}

fn list_unlike<T>(given: &[T], right: &[T], agree: impl Fn(&T, &T) -> bool, of: Listed) -> Difference {
    match given.iter().zip(right).take_while(|(given, right)| agree(given, right)).count() {
        _ if given.is_empty() => Difference::Empty,
        all if all == given.len() => Difference::TooShort,
        all if all == right.len() => Difference::TooLong,
        agreed => Difference::WrongAfter { agreed, of },
    }
}
