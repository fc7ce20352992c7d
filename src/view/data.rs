//! A program's data at one moment: what can be drawn, what frames share, the globals, and the output.

use serde::Serialize;

use super::shapes::Picture;
use crate::run::{Counter, DataKind, Event, Frame, Mark, Run, Value, Variable};

/// The first frame is looked at, and so many of the last.
const FRAMES_LOOKED_AT: usize = 24;
const MAX_PARTS_IN_CELLS: usize = 65;
const OUTPUT_LINES: usize = 4;
/// A line may be printed in many pieces.
const PRINTS_LOOKED_AT: u128 = 40;

#[derive(Serialize)]
pub struct DataView {
    pub items: Vec<DataItem>,
    /// The variables that have just changed.
    pub changed: Vec<String>,
    /// The same, each with its value unless it is among the items.
    pub changes_in_brief: Vec<String>,
    /// The last lines so far. `None` for a program that never prints.
    pub output: Option<Vec<String>>,
}

#[derive(Serialize)]
pub struct DataItem {
    pub name: String,
    pub value: String,
    pub picture: Option<Picture>,
    /// The items of a short list.
    pub cells: Option<Vec<String>>,
    /// How many frames hold this very data.
    pub holders: usize,
    /// Whether there are more frames than were counted.
    pub may_have_more_holders: bool,
}

impl DataView {
    /// `None` for a puzzle, whose data is its pegs, and for a run with nothing to show.
    pub fn of(run: &dyn Run) -> Option<Self> {
        Self::with_output(run, OUTPUT_LINES)
    }

    /// The same, with up to so many lines of output.
    pub fn with_output(run: &dyn Run, lines: usize) -> Option<Self> {
        let has_data = run.subject().annotations.get()?.has_data;
        let prints = run.end().counts()[Counter::Prints] > 0;
        if run.subject().puzzle.is_some() || !(has_data || prints) {
            return None;
        }
        let (items, mut changed, mut changes_in_brief) = (items(run), Vec::new(), Vec::new());
        for Variable { name, value, .. } in just_changed(run) {
            let is_shown = items.iter().any(|item| *item.name == *name);
            changes_in_brief.push(if is_shown {
                name.to_string()
            } else {
                format!("{name}={}", value.mentioned())
            });
            changed.push(name.to_string());
        }
        Some(Self { items, changed, changes_in_brief, output: prints.then(|| output(run, lines)) })
    }
}

fn items(run: &dyn Run) -> Vec<DataItem> {
    let moment = run.moment();
    let depths =
        (1..=moment.depth()).filter(|&depth| depth == 1 || depth + FRAMES_LOOKED_AT > moment.depth());
    let frames: Vec<Frame> = depths.map(|depth| moment.frame(depth)).collect();
    let (globals, running) = (moment.frame(0).assigned, moment.actor());
    let held = frames.iter().flat_map(Frame::variables).map(|variable| (variable, false));

    let (mut items, mut seen): (Vec<DataItem>, Vec<usize>) = (Vec::new(), Vec::new());
    for (variable, is_global) in globals.iter().map(|variable| (variable, true)).chain(held) {
        let identity = changeable_identity(variable);
        let is_drawn = |identity: usize| {
            items.iter().any(|item| item.picture.as_ref().is_some_and(|picture| picture.shows(identity)))
        };
        if !is_global && identity.is_none_or(|identity| seen.contains(&identity) || is_drawn(identity)) {
            continue;
        }
        seen.extend(identity);
        let holds_it = |frame: &&Frame| {
            identity.is_some()
                && frame.variables().into_iter().any(|own| changeable_identity(own) == identity)
        };
        let holders = frames.iter().filter(holds_it).count();
        let picture = Picture::of(&variable.value, &running).filter(|_| !identity.is_some_and(is_drawn));
        if is_global || holders > 1 || picture.is_some() {
            let (name, value) = (variable.name.to_string(), variable.value.shortened());
            items.push(DataItem {
                name,
                value,
                picture,
                cells: cells(&variable.value),
                holders,
                may_have_more_holders: frames.len() < moment.depth(),
            });
        }
    }
    // What the calls are working on comes first.
    items.sort_by_key(|item| (item.picture.is_none(), item.holders < 2));
    items
}

fn cells(value: &Value) -> Option<Vec<String>> {
    let Value::Data(list) = value else { return None };
    let is_short = list.is_whole && value.parts() <= MAX_PARTS_IN_CELLS;
    (list.kind == DataKind::List && is_short).then(|| list.shown_items())
}

/// Only data that can change is worth knowing to be shared.
fn changeable_identity(variable: &Variable) -> Option<usize> {
    match &variable.value {
        Value::Data(data) if data.kind != DataKind::Tuple => Some(data.identity),
        _ => None,
    }
}

/// Since the event before, or by the change that the run stands at.
fn just_changed(run: &dyn Run) -> Vec<Variable> {
    let now = run.moment();
    if let Event::Change(change) = now.event() {
        return change.variables.clone();
    }
    let mut earlier = run.copy();
    earlier.seek(Mark::event(now.counts().events().saturating_sub(1)));
    let mut changed: Vec<Variable> = Vec::new();
    // The frame that has run since then is the one that was on top.
    for depth in [earlier.moment().depth(), 0] {
        let (before, after) = (earlier.moment().frame(depth), now.frame(depth));
        for variable in after.variables() {
            let is_known = changed.iter().any(|known| known.name == variable.name);
            if before.variable(&variable.name).as_ref() != Some(&variable.value) && !is_known {
                changed.push(variable.clone());
            }
        }
    }
    changed
}

fn output(run: &dyn Run, most_lines: usize) -> Vec<String> {
    let (so_far, mut past) = (run.moment().counts()[Counter::Prints], run.copy());
    let first = so_far.saturating_sub(PRINTS_LOOKED_AT) + 1;
    let mut text = if first > 1 { "…".to_owned() } else { String::new() };
    for number in first..=so_far {
        past.seek(Mark { counter: Counter::Prints, number });
        if let Event::Print(printed) = past.moment().event() {
            text += &printed.text;
            text += if printed.ends_line { "\n" } else { "" };
        }
    }
    let lines: Vec<&str> = text.lines().collect();
    lines[lines.len().saturating_sub(most_lines)..].iter().map(|&line| line.into()).collect()
}
