//! The call tree at one moment: all of it for a short run, and otherwise the part round the running call.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::run::{Event, Mark, Moment, Run, Subject, Value};
use crate::words::player as words;

/// Six disks.
const MAX_CALLS_SHOWN_WHOLE: u128 = 63;
/// In a longer run, so many calls of one caller are shown.
const MAX_SIBLINGS: usize = 5;
/// In a longer run, the first calls stay in sight down to this depth.
const DEEPEST_WITH_ROOT: usize = 4;
/// One look inside a call ends after so many of its own events, or of its own calls.
const MAX_EVENTS_LOOKED_AT: usize = 1000;
const MAX_CALLS_LOOKED_AT: usize = 64;

/// Each node comes just before those that hang from it.
#[derive(Debug, Serialize)]
pub struct TreeNode {
    pub level: usize,
    pub label: String,
    /// The call in full, where the label is shorter.
    pub call: Option<String>,
    pub state: NodeState,
    /// The event that makes the call. It is text, since JavaScript's numbers are too short for it.
    pub event: Option<String>,
    /// The phase of its caller that makes it.
    pub phase: Option<u8>,
    /// What it returned, once it has.
    pub result: Option<String>,
    /// That an earlier call had the same arguments.
    pub repeat: Option<&'static str>,
    /// How many calls inside it are not shown.
    pub hidden: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum NodeState {
    Future,
    Running,
    Waiting,
    /// It has just left the stack.
    Left,
    Done,
    /// It stands for calls that are left out.
    Gap,
}

/// Keeps what it has found inside the calls on the stack, since the next moment needs most of that again.
pub struct TreeWindow {
    /// Deeper calls are not shown.
    most_depth: usize,
    /// By the event that made the caller.
    insides: FxHashMap<u128, Inside>,
}

/// The calls that one frame makes between two events.
#[derive(Clone)]
struct Inside {
    calls: Vec<Call>,
    from: u128,
    /// `None` if that is all, up to its return.
    until: Option<u128>,
}

#[derive(Clone)]
struct Call {
    event: u128,
    label: String,
    in_full: String,
    phase: Option<u8>,
    result: Option<String>,
    repeat: Option<&'static str>,
    calls_inside: u128,
    has_a_frame: bool,
}

impl TreeWindow {
    pub fn new(most_depth: usize) -> Self {
        Self { most_depth, insides: FxHashMap::default() }
    }

    pub fn nodes(&mut self, run: &dyn Run) -> Vec<TreeNode> {
        let now = run.moment();
        let is_whole = run.end().counts().calls() <= MAX_CALLS_SHOWN_WHOLE;
        let depth = now.actor_depth().min(self.most_depth);
        // The window moves two levels at a time, so that it does not shift at every call.
        let top = if is_whole || depth <= DEEPEST_WITH_ROOT { 0 } else { (depth - 3) / 2 * 2 };
        let mut drawing = Drawing {
            run,
            is_whole,
            most_depth: self.most_depth,
            known: std::mem::take(&mut self.insides),
            used: FxHashMap::default(),
            nodes: Vec::new(),
        };
        if top > 0 {
            drawing.nodes.push(gap(0, words::frames_above(top)));
        }
        drawing.add_calls_of(began(now, top), top, drawing.nodes.len());
        self.insides = drawing.used;
        drawing.nodes
    }
}

struct Drawing<'a> {
    run: &'a dyn Run,
    is_whole: bool,
    most_depth: usize,
    known: FxHashMap<u128, Inside>,
    used: FxHashMap<u128, Inside>,
    nodes: Vec<TreeNode>,
}

impl Drawing<'_> {
    /// `caller` is the event that made the frame at `depth`. Its calls are drawn at `level`.
    fn add_calls_of(&mut self, caller: u128, depth: usize, level: usize) {
        let present = self.present_event_in(caller, depth);
        let inside = self.inside(caller, depth, present);
        let most = if self.is_whole { usize::MAX } else { MAX_SIBLINGS };
        let made = inside.calls.partition_point(|call| call.event <= present);
        let first = made.saturating_sub(most / 2 + 1).min(inside.calls.len().saturating_sub(most));
        let shown = &inside.calls[first..inside.calls.len().min(first + most)];

        if first > 0 || inside.from > caller + 1 {
            self.nodes.push(gap(level, words::EARLIER.into()));
        }
        for call in shown {
            self.add_call(call, depth + 1, level);
        }
        if first + shown.len() < inside.calls.len() || inside.until.is_some() {
            self.nodes.push(gap(level, words::LATER.into()));
        }
        self.used.insert(caller, inside);
    }

    fn add_call(&mut self, call: &Call, depth: usize, level: usize) {
        let state = state(self.run.moment(), call, depth);
        let is_in_view = self.is_whole || !matches!(state, NodeState::Future | NodeState::Done);
        let is_open = call.has_a_frame && is_in_view && depth < self.most_depth;
        let hidden = (!is_open && call.calls_inside > 0).then(|| words::calls_inside(call.calls_inside));
        self.nodes.push(TreeNode {
            level,
            label: call.label.clone(),
            call: (call.in_full != call.label).then(|| call.in_full.clone()),
            state,
            event: Some(call.event.to_string()),
            phase: call.phase,
            result: call.result.clone().filter(|_| matches!(state, NodeState::Left | NodeState::Done)),
            repeat: call.repeat,
            hidden,
        });
        if is_open {
            self.add_calls_of(call.event, depth, level + 1);
        }
    }

    /// How far the frame has got: to the call that it waits for, or to the present event.
    /// For a frame that is not on the stack, it is its first event.
    fn present_event_in(&self, caller: u128, depth: usize) -> u128 {
        let now = self.run.moment();
        if depth > now.actor_depth() || began(now, depth) != caller {
            caller + 1
        } else if depth < now.actor_depth() {
            began(now, depth + 1)
        } else {
            now.counts().events().max(caller + 1)
        }
    }

    fn inside(&mut self, caller: u128, depth: usize, present: u128) -> Inside {
        let known = self.known.remove(&caller).filter(|inside| inside.from <= present);
        let inside = known.unwrap_or_else(|| look_inside(self.run, depth, caller + 1));
        match inside.until {
            Some(until) if until < present => look_inside(self.run, depth, present),
            _ => inside,
        }
    }
}

/// The event that put the frame at this depth on the stack.
fn began(moment: &dyn Moment, depth: usize) -> u128 {
    if depth == 0 { 0 } else { moment.frame(depth).began.events() }
}

fn state(now: &dyn Moment, call: &Call, depth: usize) -> NodeState {
    let events = now.counts().events();
    if call.event > events {
        NodeState::Future
    } else if !call.has_a_frame {
        if call.event == events { NodeState::Left } else { NodeState::Done }
    } else if depth > now.actor_depth() || began(now, depth) != call.event {
        NodeState::Done
    } else if depth > now.depth() {
        NodeState::Left
    } else if depth == now.actor_depth() {
        NodeState::Running
    } else {
        NodeState::Waiting
    }
}

fn gap(level: usize, label: String) -> TreeNode {
    TreeNode {
        level,
        label,
        call: None,
        state: NodeState::Gap,
        event: None,
        phase: None,
        result: None,
        repeat: None,
        hidden: None,
    }
}

/// Runs the frame at `depth` from the event `from`, passing over each call that it makes.
fn look_inside(run: &dyn Run, depth: usize, from: u128) -> Inside {
    let (run, mut calls) = (&mut *run.copy(), Vec::new());
    if from > run.end().counts().events() {
        return Inside { calls, from, until: None };
    }
    run.seek(Mark::event(from));
    for _ in 0..MAX_EVENTS_LOOKED_AT {
        let event = run.moment().event();
        if event.opens_frame() {
            calls.extend(pass_over_call(run));
        } else {
            calls.extend(cached_call(run.subject(), run.moment()));
        }
        if calls.len() == MAX_CALLS_LOOKED_AT {
            break;
        }
        if run.moment().depth() < depth || !run.step() {
            return Inside { calls, from, until: None };
        }
    }
    let until = run.moment().counts().events() - u128::from(calls.len() < MAX_CALLS_LOOKED_AT);
    Inside { calls, from, until: Some(until) }
}

/// `None` for a call that is folded away, such as a constructor's.
fn pass_over_call(run: &mut dyn Run) -> Option<Call> {
    let frame = run.moment().top();
    let phase = run.moment().frame(run.moment().depth() - 1).phase;
    run.finish_call();
    let (subject, after) = (run.subject(), run.moment());
    if subject.is_folded(&frame) {
        return None;
    }
    let result = match after.event() {
        Event::Return(value) if value != Value::None => Some(subject.show(&value)),
        _ => None,
    };
    Some(Call {
        event: frame.began.events(),
        label: words::brief_call(subject, &frame),
        in_full: subject.show_call(&frame),
        phase,
        result,
        repeat: subject.repeat(&frame).map(words::repeat),
        calls_inside: after.counts().calls() - frame.began.calls(),
        has_a_frame: true,
    })
}

fn cached_call(subject: &Subject, moment: &dyn Moment) -> Option<Call> {
    let Event::Cached(cached) = moment.event() else { return None };
    let asked = subject.show_call_of(&cached.name, &cached.arguments);
    Some(Call {
        event: moment.counts().events(),
        label: asked.clone(),
        in_full: asked,
        phase: None,
        result: Some(subject.show(&cached.result)),
        repeat: Some(words::CACHED),
        calls_inside: 0,
        has_a_frame: false,
    })
}
