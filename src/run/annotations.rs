//! What only a whole run shows: which calls repeat, and which changes to data are undone. Also what to fold.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Name;

#[derive(Clone, Debug, Default)]
pub struct Annotations {
    pub wishes: Wishes,
    /// By the number of the call's event.
    pub repeats: FxHashMap<u128, Repeat>,
    /// Changes that a frame makes before a call and takes back after it, by the events so far and their code.
    pub choices: FxHashSet<(u128, Name)>,
    pub undos: FxHashSet<(u128, Name)>,
    /// For each function that calls itself, the arguments that it always hands on as they are.
    pub steady: FxHashMap<usize, Vec<bool>>,
    /// Whether it has globals, or data that is drawn or shared.
    pub has_data: bool,
}

/// What the user wants shown.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    /// The functions whose calls are folded.
    pub hidden: Vec<String>,
    pub folds_constructors: bool,
    pub changes: Changes,
}

/// The assignments and changes to data that are stopped at, besides the events.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Changes {
    #[default]
    None,
    Undone,
    All,
}

/// A call of a recursive function with arguments that it has had before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Repeat {
    /// 2 for the first repeat.
    pub time: usize,
    /// Whether it gives the same result with no recursive call, where the first had to make some.
    pub is_remembered: bool,
}

impl Annotations {
    /// Whether two calls that do the same can still be shown differently.
    pub fn tell_calls_apart(&self) -> bool {
        !self.repeats.is_empty() || self.has_change_stops(self.wishes.changes)
    }

    pub fn has_change_stops(&self, changes: Changes) -> bool {
        changes == Changes::All || (changes == Changes::Undone && !self.undos.is_empty())
    }

    pub fn is_choice_or_undo(&self, events: u128, code: &Name) -> bool {
        let key = (events, code.clone());
        self.choices.contains(&key) || self.undos.contains(&key)
    }
}
