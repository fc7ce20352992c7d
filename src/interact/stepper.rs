//! Moving through a run by hand, forwards and back, or letting it play.

use std::time::Duration;

use crate::english::commas;
use crate::run::{Counter, Event, Mark, Run};

pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.25..=64.0;
/// At speed 1, in seconds.
const MOVE_TIME: f32 = 0.9;
const EVENT_TIME: f32 = 0.45;
const FRAME_TIME: f32 = 0.025;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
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
    Notice(String),
}

pub struct Stepper<'a> {
    pub run: &'a mut dyn Run,
    pub focus: Focus,
    pub speed: f32,
    /// While playing: how long the present event has been shown, at speed 1.
    shown_for: Option<f32>,
}

impl<'a> Stepper<'a> {
    pub fn new(run: &'a mut dyn Run, speed: f32) -> Self {
        Self { run, focus: Focus::Run, speed, shown_for: None }
    }

    /// What "go to" and the move keys count: events, in a run that has no moves.
    pub fn landmarks(&self) -> (Counter, &'static str) {
        if self.run.end().counts().moves() > 0 {
            (Counter::Moves, "move")
        } else {
            (Counter::Events, "event")
        }
    }

    pub fn act(&mut self, step: Step) {
        match (std::mem::replace(&mut self.focus, Focus::Run), step) {
            (Focus::Help, _) | (Focus::GoTo(_), Step::Cancel) => {}
            (Focus::GoTo(digits), Step::Confirm) => self.go_to(&digits),
            (Focus::GoTo(mut digits), _) => {
                match step {
                    Step::Digit(digit) if digits.len() < 38 => digits.push(digit),
                    Step::Erase => drop(digits.pop()),
                    _ => {}
                }
                self.focus = Focus::GoTo(digits);
            }
            (_, Step::Faster) => self.change_speed(2.0),
            (_, Step::Slower) => self.change_speed(0.5),
            (_, Step::Play) if !self.is_playing() => {
                if self.run.is_over() {
                    self.run.restart();
                }
                self.shown_for = self.run.step().then_some(0.0);
            }
            _ => {
                self.shown_for = None;
                self.go(step);
            }
        }
    }

    fn go(&mut self, step: Step) {
        let moment = self.run.moment();
        let (now, is_call) = (moment.counts().events(), moment.event().opens_frame());
        let counter = self.landmarks().0;
        let landmark = moment.counts()[counter];
        let target = match (step, &moment.event()) {
            (Step::Next | Step::Confirm, _) => Mark::event(now + 1),
            (Step::BackOver, event) if event.closes_frame() => Mark::event(moment.actor().began.events() - 1),
            (Step::Back | Step::BackOver, _) => Mark::event(now.saturating_sub(1)),
            (Step::Over, _) => {
                if is_call || (self.run.step() && self.run.moment().event().opens_frame()) {
                    self.run.finish_call();
                }
                return;
            }
            (Step::Out, _) if moment.depth() > 0 => return self.run.finish_call(),
            (Step::BackOut, _) => {
                Mark::event(moment.frame(moment.depth() - usize::from(is_call)).began.events())
            }
            (Step::NextMove, _) => Mark { counter, number: landmark + 1 },
            (Step::PreviousMove, event) => {
                let is_on_one = counter == Counter::Events || matches!(event, Event::Move(_));
                Mark { counter, number: landmark.saturating_sub(is_on_one.into()) }
            }
            (Step::Start, _) => Mark::START,
            (Step::End | Step::Out, _) => Mark::END,
            (Step::Help, _) => return self.focus = Focus::Help,
            (Step::GoTo, _) => return self.focus = Focus::GoTo(String::new()),
            (Step::Digit(digit), _) => return self.focus = Focus::GoTo(digit.into()),
            _ => return,
        };
        self.run.seek(target);
    }

    fn go_to(&mut self, digits: &str) {
        let (counter, noun) = self.landmarks();
        let last = self.run.end().counts()[counter];
        match digits.parse() {
            Ok(number) if number <= last => self.run.seek(Mark { counter, number }),
            Ok(_) => {
                self.focus = Focus::Notice(format!("There is no such {noun}: the last is {}.", commas(last)))
            }
            Err(_) => {}
        }
    }

    fn change_speed(&mut self, factor: f32) {
        self.speed = (self.speed * factor).clamp(*SPEEDS.start(), *SPEEDS.end());
        self.focus = Focus::Notice(format!("Speed {}x.", self.speed));
    }

    pub fn is_playing(&self) -> bool {
        self.shown_for.is_some()
    }

    fn time_for_event(&self) -> f32 {
        if matches!(self.run.moment().event(), Event::Move(_)) { MOVE_TIME } else { EVENT_TIME }
    }

    /// How far the disk of the present move has got, from 0 to 1.
    pub fn flight(&self) -> Option<f32> {
        self.shown_for
            .filter(|_| matches!(self.run.moment().event(), Event::Move(_)))
            .map(|time| time / MOVE_TIME)
    }

    /// How long until the picture changes by itself. `None` when it never will.
    pub fn next_change(&self) -> Option<Duration> {
        let left = (self.time_for_event() - self.shown_for?) / self.speed;
        Some(Duration::from_secs_f32(if self.flight().is_some() { FRAME_TIME } else { left.max(FRAME_TIME) }))
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        // After a suspended process wakes, the animation goes on from where it was.
        self.shown_for = self.shown_for.map(|time| time + elapsed.as_secs_f32().min(2.0) * self.speed);
        while let Some(over) =
            self.shown_for.map(|time| time - self.time_for_event()).filter(|&over| over >= 0.0)
        {
            self.shown_for = self.run.step().then_some(over);
        }
    }
}
