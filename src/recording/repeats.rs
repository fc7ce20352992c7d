//! Finds the recorded calls that did just what an earlier one did, so that their text can be copied.

use rustc_hash::FxHashMap;

use super::history::History;
use super::log::Entry;
use crate::puzzle::Move;
use crate::run::{Ahead, Counts, Event};

/// One of the things that a call did. Two calls are alike if all of these are.
#[derive(PartialEq, Eq, Hash)]
enum Deed<'a> {
    Entry(&'a Entry),
    /// The same printed line can move another disk, or be no move at all.
    Move(Move),
    Print,
    /// An inner call, by its summary.
    Call(usize),
}

struct OpenCall<'a> {
    began: Counts,
    /// `None` once it has done something whose telling depends on what is outside it.
    deeds: Option<Vec<Deed<'a>>>,
}

/// It is told each event of a recording, in order.
#[derive(Default)]
pub struct Repeats<'a> {
    open: Vec<OpenCall<'a>>,
    summaries: FxHashMap<Vec<Deed<'a>>, usize>,
    entries_seen: usize,
    /// For each call that has a summary, by the number of its first event.
    pub found: FxHashMap<u128, Ahead>,
}

impl<'a> Repeats<'a> {
    /// `entry` is the one that makes the event.
    pub fn take(&mut self, history: &'a History, entry: usize, event: &Event, counts: Counts) {
        for index in self.entries_seen..history.entries.len().min(entry + 1) {
            if index == entry && event.opens_frame() {
                self.open.push(OpenCall { began: counts, deeds: Some(Vec::new()) });
            }
            let entry = &history.entries[index];
            self.note(entry.is_self_contained().then_some(Deed::Entry(entry)));
        }
        self.entries_seen = entry + 1;
        match event {
            Event::Move(moved) => self.note(Some(Deed::Move(*moved))),
            Event::Print(_) => self.note(Some(Deed::Print)),
            _ if event.closes_frame() => self.close(counts),
            _ => {}
        }
    }

    fn note(&mut self, deed: Option<Deed<'a>>) {
        let Some(call) = self.open.last_mut() else { return };
        match (&mut call.deeds, deed) {
            (Some(deeds), Some(deed)) => deeds.push(deed),
            _ => call.deeds = None,
        }
    }

    fn close(&mut self, counts: Counts) {
        let Some(OpenCall { began, deeds }) = self.open.pop() else { return };
        let Some(deeds) = deeds else { return self.note(None) };
        let next = self.summaries.len();
        let summary = *self.summaries.entry(deeds).or_insert(next);
        self.found.insert(began.events(), Ahead { summary, counts: counts - began });
        self.note(Some(Deed::Call(summary)));
    }
}
