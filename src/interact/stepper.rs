//! Moving through a run by hand, forwards and back, or letting it play.

use std::time::Duration;

use serde::Deserialize;

use crate::run::{Changes, Counter, Event, Mark, Run, Wishes, study};

pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.25..=64.0;
/// At speed 1, in seconds.
const MOVE_TIME: f32 = 0.9;
const EVENT_TIME: f32 = 0.45;
const FRAME_TIME: f32 = 0.025;
/// After a suspended process wakes, the animation goes on from where it was.
const LONGEST_PAUSE: f32 = 2.0;
/// As many as a count can have.
const MAX_DIGITS: usize = 38;

/// The page sends these by name.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepperAction {
    Next,
    Back,
    Over,
    BackOver,
    Out,
    BackOut,
    NextMove,
    PreviousMove,
    Start,
    End,
    Play,
    Faster,
    Slower,
    Assignments,
    Help,
    GoTo,
    /// These four edit the number to go to.
    Digit(char),
    Erase,
    Confirm,
    Cancel,
}

/// What the keys mean at present.
#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    Run,
    Help,
    GoTo(String),
    /// As `Run`, with something to say until the next key.
    Notice(Notice),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Assignments(bool),
    Speed(f32),
    PastTheEnd { counter: Counter, last: u128 },
}

pub struct Stepper {
    run: Box<dyn Run>,
    pub focus: Focus,
    pub speed: f32,
    /// While playing: how long the present event has been shown, at speed 1.
    shown_for: Option<f32>,
    changes: Changes,
    changes_passed: usize,
}

impl Stepper {
    /// Starts at the moment where the run stands.
    pub fn new(run: Box<dyn Run>, speed: f32) -> Self {
        study(&*run, Wishes { folds_constructors: true, changes: Changes::Lasting, ..Wishes::default() });
        let changes = run.subject().annotations.get().map(|marks| marks.wishes.changes).unwrap_or_default();
        Self { run, focus: Focus::Run, speed, shown_for: None, changes, changes_passed: 0 }
    }

    pub fn run(&self) -> &dyn Run {
        &*self.run
    }

    /// What "go to" and the move keys count: events, in a run that has no moves.
    pub fn landmarks(&self) -> Counter {
        if self.run.end().counts().moves() > 0 { Counter::Moves } else { Counter::Events }
    }

    pub fn act(&mut self, action: StepperAction) {
        match (std::mem::replace(&mut self.focus, Focus::Run), action) {
            (Focus::Help, _) => {}
            (Focus::GoTo(digits), _) => self.edit_number(digits, action),
            (_, StepperAction::Faster) => self.change_speed(2.0),
            (_, StepperAction::Slower) => self.change_speed(0.5),
            (_, StepperAction::Play) if !self.is_playing() => {
                if self.run.is_over() {
                    self.run.restart();
                }
                self.shown_for = self.next().then_some(0.0);
            }
            _ => {
                self.shown_for = None;
                self.go(action);
            }
        }
    }

    fn edit_number(&mut self, mut digits: String, action: StepperAction) {
        match action {
            StepperAction::Cancel => return,
            StepperAction::Confirm => return self.go_to(&digits),
            StepperAction::Digit(digit) if digits.len() < MAX_DIGITS => digits.push(digit),
            StepperAction::Erase => digits.truncate(digits.len().saturating_sub(1)),
            _ => {}
        }
        self.focus = Focus::GoTo(digits);
    }

    fn go(&mut self, action: StepperAction) {
        match action {
            StepperAction::Next | StepperAction::Confirm => {
                self.next();
            }
            StepperAction::Back => self.back(),
            StepperAction::Assignments => {
                self.changes = if self.changes == Changes::All { Changes::Lasting } else { Changes::All };
                self.focus = Focus::Notice(Notice::Assignments(self.changes == Changes::All));
                self.stand_at(self.run.moment().counts().events(), 0);
            }
            StepperAction::Help => self.focus = Focus::Help,
            StepperAction::GoTo => self.focus = Focus::GoTo(String::new()),
            StepperAction::Digit(digit) => self.focus = Focus::GoTo(digit.into()),
            StepperAction::Out if self.run.moment().depth() > 0 => self.run.finish_call(),
            StepperAction::Over => {
                if !self.is_at_a_call() {
                    self.run.step();
                }
                if self.is_at_a_call() {
                    self.run.finish_call();
                }
            }
            _ => {
                if let Some(mark) = self.destination(action) {
                    self.run.seek(mark);
                }
            }
        }
    }

    /// One stop on. A call that is folded is passed whole.
    fn next(&mut self) -> bool {
        if self.is_at_a_call() && self.is_in_a_folded_call() {
            self.run.finish_call();
            return true;
        }
        let passed = self.changes_since_event();
        let has_moved = self.run.step_to(self.changes);
        self.changes_passed = passed + usize::from(has_moved);
        has_moved
    }

    fn back(&mut self) {
        let moment = self.run.moment();
        let events = moment.counts().events();
        if self.is_at_a_change() {
            self.stand_at(events, self.changes_passed - 1);
        } else if moment.event().closes_frame() && self.is_in_a_folded_call() {
            self.stand_at(moment.actor().began.events(), 0);
        } else if events > 0 {
            // Only walking tells how many changes come between two events.
            self.stand_at(events - 1, 0);
            let mut changes = 0;
            while self.run.step_to(self.changes) && self.is_at_a_change() {
                changes += 1;
            }
            self.stand_at(events - 1, changes);
        }
    }

    /// Goes to an event, and then past so many of the changes that follow it as there are.
    pub fn stand_at(&mut self, event: u128, changes: usize) {
        self.run.seek(Mark::event(event));
        for passed in 0..changes {
            if !(self.run.step_to(self.changes) && self.is_at_a_change()) {
                return self.stand_at(event, passed);
            }
        }
        self.changes_passed = changes;
    }

    /// How many changes have been stopped at since the last event.
    pub fn changes_since_event(&self) -> usize {
        if self.is_at_a_change() { self.changes_passed } else { 0 }
    }

    pub fn is_at_the_last_stop(&self) -> bool {
        self.run.is_over() && !self.run.copy().step_to(self.changes)
    }

    fn is_in_a_folded_call(&self) -> bool {
        self.run.subject().is_folded(&self.run.moment().actor())
    }

    fn is_at_a_change(&self) -> bool {
        matches!(self.run.moment().event(), Event::Change(_))
    }

    fn is_at_a_call(&self) -> bool {
        self.run.moment().event().opens_frame()
    }

    fn destination(&self, action: StepperAction) -> Option<Mark> {
        let (moment, counter) = (self.run.moment(), self.landmarks());
        let (now, landmark) = (moment.counts().events(), moment.counts()[counter]);
        Some(match action {
            StepperAction::BackOver if moment.event().closes_frame() => {
                Mark::event(moment.actor().began.events() - 1)
            }
            StepperAction::BackOver => Mark::event(now.saturating_sub(1)),
            StepperAction::BackOut => {
                Mark::event(moment.frame(moment.depth() - usize::from(self.is_at_a_call())).began.events())
            }
            StepperAction::NextMove => Mark { counter, number: landmark + 1 },
            StepperAction::PreviousMove => {
                let is_on_one = counter == Counter::Events || self.is_at_a_move();
                Mark { counter, number: landmark.saturating_sub(is_on_one.into()) }
            }
            StepperAction::Start => Mark::START,
            StepperAction::End | StepperAction::Out => Mark::END,
            _ => return None,
        })
    }

    fn go_to(&mut self, digits: &str) {
        let counter = self.landmarks();
        let last = self.run.end().counts()[counter];
        match digits.parse() {
            Ok(number) if number <= last => self.seek(Mark { counter, number }),
            Ok(_) => self.focus = Focus::Notice(Notice::PastTheEnd { counter, last }),
            Err(_) => {}
        }
    }

    pub fn seek(&mut self, mark: Mark) {
        self.run.seek(mark);
    }

    fn change_speed(&mut self, factor: f32) {
        self.speed = (self.speed * factor).clamp(*SPEEDS.start(), *SPEEDS.end());
        self.focus = Focus::Notice(Notice::Speed(self.speed));
    }

    pub fn is_playing(&self) -> bool {
        self.shown_for.is_some()
    }

    fn is_at_a_move(&self) -> bool {
        matches!(self.run.moment().event(), Event::Move(_))
    }

    fn time_for_event(&self) -> f32 {
        if self.is_at_a_move() { MOVE_TIME } else { EVENT_TIME }
    }

    /// How far the disk of the present move has got, from 0 to 1.
    pub fn flight(&self) -> Option<f32> {
        self.shown_for.filter(|_| self.is_at_a_move()).map(|time| time / MOVE_TIME)
    }

    /// How long until the picture changes by itself. `None` when it never will.
    pub fn next_change(&self) -> Option<Duration> {
        let left = (self.time_for_event() - self.shown_for?) / self.speed;
        Some(Duration::from_secs_f32(if self.flight().is_some() { FRAME_TIME } else { left.max(FRAME_TIME) }))
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        let Some(mut time) = self.shown_for else { return };
        time += elapsed.as_secs_f32().min(LONGEST_PAUSE) * self.speed;
        while time >= self.time_for_event() {
            time -= self.time_for_event();
            if !self.next() {
                self.shown_for = None;
                return;
            }
        }
        self.shown_for = Some(time);
    }
}
