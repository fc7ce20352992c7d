//! What only a whole run shows: which calls repeat, and which changes to data are undone. Also what to fold.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Change;

#[derive(Clone, Debug, Default)]
pub struct Annotations {
    pub wishes: Wishes,
    /// By the number of the call's event.
    pub repeats: FxHashMap<u128, Repeat>,
    /// Changes to data that outlasts the frame, each with whether it takes back one that was made before a call.
    pub lasting: FxHashMap<ChangeKey, bool>,
    /// For each function that calls itself, the arguments that it always hands on as they are.
    pub steady: FxHashMap<usize, Vec<bool>>,
    /// Whether it has globals, or data that is drawn or shared.
    pub has_data: bool,
}

/// Changes are not numbered, so one is known by the events before it, its code and its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChangeKey(u128, u64);

impl ChangeKey {
    pub fn of(events: u128, change: &Change) -> Self {
        let values: Vec<_> = change.variables.iter().map(|variable| &variable.value).collect();
        Self(events, FxBuildHasher.hash_one((&change.code, values)))
    }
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
    /// Those to data that is global, or that the frame was given.
    Lasting,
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
        changes == Changes::All || (changes == Changes::Lasting && !self.lasting.is_empty())
    }

    pub fn is_undo(&self, events: u128, change: &Change) -> bool {
        self.lasting.get(&ChangeKey::of(events, change)) == Some(&true)
    }
}
