//! Whether a call did what was wanted.
//!
//! Values are compared as Python's `==` does, with two differences: floats need only be close,
//! and objects are alike if their fields are.

use super::outcome::{Obstacle, Outcome, Shortfall};
use crate::run::{Data, DataKind, Name, Value};

/// Two ways to add up the same floats differ by far less.
const RELATIVE_TOLERANCE: f64 = 1e-9;
const ABSOLUTE_TOLERANCE: f64 = 1e-12;

/// What a call is for.
#[derive(Clone, Debug)]
pub enum Wanted {
    Value(Value),
    Truth,
    /// For a function that returns nothing: what it prints, and how it leaves its arguments.
    Effects {
        printed: Option<String>,
        arguments: Vec<(Name, Value)>,
    },
}

/// What a call did.
pub struct Done<'a> {
    pub value: &'a Value,
    /// `None` if there was too much to keep.
    pub printed: Option<&'a str>,
    pub arguments: &'a [Value],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Counts,
    /// For the calls under a test such as `sorted(subsets(items))`.
    Ignored,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    Unknown,
    Different,
}

impl Wanted {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::Value(value) => Some(value),
            _ => None,
        }
    }

    pub fn judge(&self, done: &Done, order: Order) -> Outcome {
        match self {
            Self::Value(wanted) => outcome(likeness(wanted, done.value, order), || Shortfall::Returns {
                wanted: wanted.clone(),
                found: done.value.clone(),
            }),
            Self::Truth if done.value.is_true() => Outcome::Passed,
            Self::Truth => Outcome::Failed(Shortfall::DoesNotHold),
            Self::Effects { printed, arguments } => {
                for ((parameter, wanted), found) in arguments.iter().zip(done.arguments) {
                    let left = outcome(likeness(wanted, found, order), || Shortfall::Leaves {
                        parameter: parameter.clone(),
                        wanted: wanted.clone(),
                        found: found.clone(),
                    });
                    if left != Outcome::Passed {
                        return left;
                    }
                }
                match (printed, done.printed) {
                    (Some(_), None) => Outcome::Unknown(Obstacle::CannotCompare),
                    (Some(wanted), Some(found)) if !look_alike(wanted, found) => {
                        Outcome::Failed(Shortfall::Prints { wanted: wanted.clone(), found: found.into() })
                    }
                    _ => Outcome::Passed,
                }
            }
        }
    }
}

fn outcome(likeness: Likeness, shortfall: impl FnOnce() -> Shortfall) -> Outcome {
    match likeness {
        Likeness::Same => Outcome::Passed,
        Likeness::Unknown => Outcome::Unknown(Obstacle::CannotCompare),
        Likeness::Different => Outcome::Failed(shortfall()),
    }
}

/// Spaces at the end of a line, and blank lines at the very end, cannot be seen.
fn look_alike(one: &str, other: &str) -> bool {
    one.trim_end().lines().map(str::trim_end).eq(other.trim_end().lines().map(str::trim_end))
}

pub fn likeness(wanted: &Value, found: &Value, order: Order) -> Likeness {
    Comparer { order, open: Vec::new() }.values(wanted, found)
}

pub fn are_same(one: &[Value], other: &[Value]) -> bool {
    one.len() == other.len()
        && one.iter().zip(other).all(|(one, other)| likeness(one, other, Order::Counts) == Likeness::Same)
}

/// Only a float is written with one of these.
pub fn as_float(value: &Value) -> Option<f64> {
    match value {
        Value::Other(text) if text.contains(['.', 'e', 'n']) => text.parse().ok(),
        _ => None,
    }
}

fn as_number(value: &Value) -> Option<f64> {
    as_float(value).or(value.as_int().map(|number| number as f64))
}

fn is_close(wanted: f64, found: f64) -> bool {
    wanted == found
        || (wanted.is_nan() && found.is_nan())
        || (wanted.is_finite()
            && (wanted - found).abs() <= ABSOLUTE_TOLERANCE.max(RELATIVE_TOLERANCE * wanted.abs()))
}

struct Comparer {
    order: Order,
    /// The identities of the data that the present items are inside, on each side.
    open: Vec<(usize, usize)>,
}

impl Comparer {
    fn values(&mut self, wanted: &Value, found: &Value) -> Likeness {
        let is_same = match (wanted, found) {
            (Value::Data(wanted), Value::Data(found)) => return self.data(wanted, found),
            // Such as `<generator>`: its items were never seen.
            (Value::Other(label), _) if label.starts_with('<') && !label.starts_with("<class") => {
                return Likeness::Unknown;
            }
            _ => match (as_float(wanted), as_number(found), as_float(found)) {
                (Some(wanted), Some(found), _) => is_close(wanted, found),
                (None, _, Some(found)) => found.fract() == 0.0 && wanted.as_int() == Some(found as i128),
                _ => wanted.equals(found),
            },
        };
        if is_same { Likeness::Same } else { Likeness::Different }
    }

    fn data(&mut self, wanted: &Data, found: &Data) -> Likeness {
        // No deque equals a list.
        if wanted.kind != found.kind || (wanted.kind == DataKind::List && wanted.open != found.open) {
            return Likeness::Different;
        }
        // Data that holds itself, such as a list with links both ways, must lead back to the same place.
        let wanted_back = self.open.iter().position(|(open, _)| *open == wanted.identity);
        let found_back = self.open.iter().position(|(_, open)| *open == found.identity);
        if wanted_back.is_some() || found_back.is_some() {
            return if wanted_back == found_back { Likeness::Same } else { Likeness::Different };
        }
        if wanted.kind != DataKind::Object && wanted.length != found.length {
            return Likeness::Different;
        }
        if !wanted.is_whole || !found.is_whole {
            return Likeness::Unknown;
        }
        self.open.push((wanted.identity, found.identity));
        let likeness = if wanted.kind == DataKind::Object {
            self.fields(wanted, found)
        } else {
            self.items(wanted, found)
        };
        self.open.pop();
        likeness
    }

    /// A student's own class may have more fields than the reference's, or call them something else.
    fn fields(&mut self, wanted: &Data, found: &Data) -> Likeness {
        let mut worst = Likeness::Same;
        for (field, value) in wanted.keys.iter().zip(&wanted.items) {
            let Some(index) = found.keys.iter().position(|own| own == field) else {
                return Likeness::Unknown;
            };
            worst = worst.max(self.values(value, &found.items[index]));
        }
        worst
    }

    fn items(&mut self, wanted: &Data, found: &Data) -> Likeness {
        let mut worst = Likeness::Same;
        for (one, other) in self.places(wanted).into_iter().zip(self.places(found)) {
            if wanted.kind == DataKind::Map {
                worst = worst.max(self.values(&wanted.keys[one], &found.keys[other]));
            }
            worst = worst.max(self.values(&wanted.items[one], &found.items[other]));
            if worst == Likeness::Different {
                break;
            }
        }
        worst
    }

    /// The places of its items, in the order in which they are compared.
    fn places(&self, data: &Data) -> Vec<usize> {
        let mut places: Vec<usize> = (0..data.items.len()).collect();
        if data.kind == DataKind::Map {
            places.sort_by_cached_key(|&place| self.key(&data.keys[place]));
        } else if data.kind == DataKind::Set || self.order == Order::Ignored {
            places.sort_by_cached_key(|&place| self.key(&data.items[place]));
        }
        places
    }

    /// Equal values have equal keys.
    fn key(&self, value: &Value) -> String {
        match (value, as_float(value)) {
            (Value::Data(data), _) => {
                let keys: Vec<String> =
                    self.places(data).into_iter().map(|place| self.key(&data.items[place])).collect();
                format!("({})", keys.join(","))
            }
            (_, Some(float)) => float.to_string(),
            _ => value.as_int().map_or_else(|| value.quoted(), |number| number.to_string()),
        }
    }
}
