//! The runs that the page's players show, and the ways to move in them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::interact::{Stepper, StepperAction};
use crate::run::{Mark, Run};
use crate::view::call_tree::CallTree;
use crate::view::player::{Outline, PlayerMoment};

/// In a longer run, a notch of the slider is more than one event.
const MOST_NOTCHES: u128 = 10_000;
/// No link can make the engine look for more changes between two events.
const MOST_CHANGES_IN_AN_ADDRESS: usize = 100_000;

#[derive(Default)]
pub struct Runs {
    open: BTreeMap<u32, Player>,
    last_id: u32,
}

/// What `mountPlayer` needs.
#[derive(Serialize)]
pub struct OpenRun {
    pub id: u32,
    pub outline: Outline,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Go { id: u32, way: Way },
    Close { id: u32 },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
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
    /// On the slider.
    Position(u32),
    /// The number of a move or, in a run with none, of an event.
    Landmark(String),
    Address(String),
}

struct Player {
    stepper: Stepper,
    tree: CallTree,
}

impl Runs {
    pub fn open(&mut self, run: Box<dyn Run>, title: &str) -> OpenRun {
        self.open_stepper(Stepper::new(run, 1.0), title)
    }

    pub fn open_stepper(&mut self, stepper: Stepper, title: &str) -> OpenRun {
        let player = Player { stepper, tree: CallTree::new(usize::MAX) };
        let outline = Outline::of(player.stepper.run(), title, player.notches() as usize);
        self.last_id += 1;
        self.open.insert(self.last_id, player);
        OpenRun { id: self.last_id, outline }
    }

    /// `None` for a run that is closed.
    pub fn answer(&mut self, request: Request) -> Option<PlayerMoment> {
        match request {
            Request::Go { id, way } => {
                let player = self.open.get_mut(&id)?;
                player.go(way);
                Some(player.moment())
            }
            Request::Close { id } => {
                self.open.remove(&id);
                None
            }
        }
    }
}

impl Player {
    fn go(&mut self, way: Way) {
        let action = match way {
            Way::Next => StepperAction::Next,
            Way::Back => StepperAction::Back,
            Way::Over => StepperAction::Over,
            Way::BackOver => StepperAction::BackOver,
            Way::Out => StepperAction::Out,
            Way::BackOut => StepperAction::BackOut,
            Way::NextMove => StepperAction::NextMove,
            Way::PreviousMove => StepperAction::PreviousMove,
            Way::Start => StepperAction::Start,
            Way::End => StepperAction::End,
            Way::Position(notch) => return self.stepper.seek(Mark::event(self.event_at(notch.into()))),
            Way::Landmark(digits) => {
                let counter = self.stepper.landmarks();
                return self.stepper.seek(Mark { counter, number: number_or_nearest(&digits) });
            }
            Way::Address(address) => {
                let (event, changes) = address.split_once('.').unwrap_or((&address, "0"));
                let changes = changes.parse().unwrap_or(0).min(MOST_CHANGES_IN_AN_ADDRESS);
                return self.stepper.stand_at(number_or_nearest(event), changes);
            }
        };
        self.stepper.act(action);
    }

    fn moment(&mut self) -> PlayerMoment {
        let position = self.position() as usize;
        PlayerMoment::of(self.stepper.run(), &mut self.tree, self.stepper.changes_since_event(), position)
    }

    fn events(&self) -> u128 {
        self.stepper.run().end().counts().events()
    }

    fn notches(&self) -> u128 {
        self.events().clamp(1, MOST_NOTCHES)
    }

    fn event_at(&self, notch: u128) -> u128 {
        let (events, notches) = (self.events(), self.notches());
        let notch = notch.min(notches);
        // In two parts, so that no product overflows.
        events / notches * notch + events % notches * notch / notches
    }

    /// The last notch that has been reached. Only the start is at the first, and only the end at the last.
    fn position(&self) -> u128 {
        let now = self.stepper.run().moment().counts().events();
        if now == 0 && self.stepper.changes_since_event() == 0 {
            return 0;
        }
        let notches: Vec<u128> = (1..=self.notches()).collect();
        notches.partition_point(|&notch| self.event_at(notch) <= now).max(1) as u128
    }
}

/// A link may hold anything. Too large a number means the end, and other text the start.
fn number_or_nearest(digits: &str) -> u128 {
    let is_a_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if is_a_number { digits.parse().unwrap_or(u128::MAX) } else { 0 }
}
