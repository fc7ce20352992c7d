//! The runs that the page's players show, and the ways to move in them.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::interact::{Stepper, StepperAction};
use crate::run::{Mark, Run};
use crate::view::player::{Outline, PlayerMoment};
use crate::view::tree_window::TreeWindow;

/// In a longer run, a notch of the slider is more than one event.
const MAX_NOTCHES: u128 = 10_000;
/// No link can make the engine look for more changes between two events.
const MAX_CHANGES_IN_AN_ADDRESS: usize = 100_000;

#[derive(Default)]
pub struct Runs {
    open: FxHashMap<u32, Player>,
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
    /// On the slider.
    Position(u32),
    /// The number of a move or, in a run with none, of an event.
    Landmark(String),
    Address(String),
    #[serde(untagged)]
    Action(StepperAction),
}

#[derive(Serialize)]
pub struct Reached {
    #[serde(flatten)]
    moment: PlayerMoment,
    /// The slider's last notch is the last event, and changes may follow that.
    is_last: bool,
}

struct Player {
    stepper: Stepper,
    tree: TreeWindow,
}

impl Runs {
    pub fn open(&mut self, run: Box<dyn Run>, title: &str) -> OpenRun {
        self.open_stepper(Stepper::new(run, 1.0), title)
    }

    pub fn open_stepper(&mut self, stepper: Stepper, title: &str) -> OpenRun {
        let player = Player { stepper, tree: TreeWindow::new(usize::MAX) };
        let outline = Outline::of(player.stepper.run(), title, player.notches() as usize);
        self.last_id += 1;
        self.open.insert(self.last_id, player);
        OpenRun { id: self.last_id, outline }
    }

    /// `None` for a run that is closed.
    pub fn answer(&mut self, request: Request) -> Option<Reached> {
        match request {
            Request::Go { id, way } => {
                let player = self.open.get_mut(&id)?;
                player.go(way);
                Some(Reached { moment: player.moment(), is_last: player.stepper.is_at_the_last_stop() })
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
        match way {
            Way::Action(action) => self.stepper.act(action),
            Way::Position(notch) => self.stepper.seek(Mark::event(self.event_at(notch.into()))),
            Way::Landmark(digits) => {
                let counter = self.stepper.landmarks();
                self.stepper.seek(Mark { counter, number: number_or_nearest(&digits) });
            }
            Way::Address(address) => {
                let (event, changes) = address.split_once('.').unwrap_or((&address, "0"));
                let changes = changes.parse().unwrap_or(0).min(MAX_CHANGES_IN_AN_ADDRESS);
                self.stepper.stand_at(number_or_nearest(event), changes);
            }
        }
    }

    fn moment(&mut self) -> PlayerMoment {
        let position = self.position() as usize;
        PlayerMoment::of(self.stepper.run(), &mut self.tree, self.stepper.changes_since_event(), position)
    }

    fn events(&self) -> u128 {
        self.stepper.run().end().counts().events()
    }

    fn notches(&self) -> u128 {
        self.events().clamp(1, MAX_NOTCHES)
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

#[cfg(test)]
mod tests {
    use super::StepperAction::{Back, End, Next, Start};
    use super::*;
    use crate::machine::{Machine, Setup};
    use crate::program::{Program, solvers};
    use crate::puzzle::Puzzle;
    use crate::view::tree_window::NodeState;

    fn player(source: &str, size: u8) -> Player {
        let run = Machine::run(Setup::new(Program::parse(source).unwrap(), Puzzle::standard(size)));
        Player { stepper: Stepper::new(Box::new(run), 1.0), tree: TreeWindow::new(usize::MAX) }
    }

    fn solver(name: &str, size: u8) -> Player {
        player(solvers::find(name).unwrap().source, size)
    }

    fn go(player: &mut Player, way: Way) -> PlayerMoment {
        player.go(way);
        player.moment()
    }

    #[test]
    fn the_page_names_an_action_or_gives_a_place() {
        assert!(matches!(serde_json::from_str(r#""back_out""#), Ok(Way::Action(StepperAction::BackOut))));
        assert!(matches!(serde_json::from_str(r#"{"position": 3}"#), Ok(Way::Position(3))));
    }

    #[test]
    fn any_moment_of_64_disks_has_an_exact_address() {
        let mut player = solver("classic", 64);
        let middle = go(&mut player, Way::Landmark((1u128 << 63).to_string()));
        assert_eq!(middle.pegs.unwrap().position.disks_on(crate::puzzle::Peg::RIGHT), [64]);
        // The first call and its test, four events for each call of the first half, and the move.
        let event = 2 + 4 * ((1u128 << 63) - 1) + 1;
        assert_eq!(middle.address, event.to_string());
        assert_eq!(go(&mut player, Way::Action(Next)).address, (event + 1).to_string());
        let end = go(&mut player, Way::Position(10_000));
        assert_eq!((end.landmark, end.position), (u64::MAX.to_string(), 10_000));
        assert_eq!(go(&mut player, Way::Action(Back)).position, 9_999);
        assert_eq!(go(&mut player, Way::Address("1".into())).position, 1);
    }

    #[test]
    fn each_address_leads_back_to_its_moment_and_a_bad_one_to_the_nearest() {
        let (mut walking, mut jumping) = (solver("subsets", 2), solver("subsets", 2));
        let mut changes = 0;
        while !walking.stepper.run().is_over() {
            let moment = go(&mut walking, Way::Action(Next));
            changes += usize::from(moment.address.contains('.'));
            assert_eq!(go(&mut jumping, Way::Address(moment.address)).caption, moment.caption);
        }
        // Each of the three calls that choose appends and pops.
        assert_eq!(changes, 6);
        for (address, reached) in [("x", "0"), ("-1", "0"), ("1.99", "1"), (&"9".repeat(50), "25")] {
            assert_eq!(go(&mut jumping, Way::Address(address.into())).address, reached);
        }
    }

    #[test]
    fn a_change_after_the_last_event_is_still_a_stop() {
        let mut player = player("def f():\n    return 1\nx = f()\n", 1);
        player.stepper.act(StepperAction::Assignments);
        assert_eq!(go(&mut player, Way::Action(End)).address, "2");
        assert!(!player.stepper.is_at_the_last_stop());
        assert_eq!(go(&mut player, Way::Action(Next)).address, "2.1");
        assert!(player.stepper.is_at_the_last_stop());
    }

    #[test]
    fn a_short_run_has_its_whole_tree_and_no_result_comes_early() {
        let mut player = solver("fibonacci", 3);
        let start = go(&mut player, Way::Action(Start)).tree;
        let shape: Vec<_> = start.iter().map(|node| (node.level, node.label.as_str())).collect();
        assert_eq!(shape, [(0, "fib(3)"), (1, "fib(2)"), (2, "fib(1)"), (2, "fib(0)"), (1, "fib(1)")]);
        assert!(start.iter().all(|node| node.state == NodeState::Future && node.result.is_none()));
        let results: Vec<_> =
            go(&mut player, Way::Action(End)).tree.into_iter().filter_map(|node| node.result).collect();
        assert_eq!(results, ["2", "1", "1", "0", "1"]);
    }

    #[test]
    fn the_window_of_a_long_run_is_small_and_always_holds_the_top_of_the_stack() {
        let many_calls = "def one(n):\n    return n\ndef f():\n    for i in range(150):\n        one(i)\nf()";
        let many_tests = "def one(n):\n    return n\ndef f():\n    for i in range(2500):\n        \
                          if i % 1000 == 999:\n            one(i)\nf()";
        for mut player in
            [solver("classic", 7), solver("fibonacci", 9), player(many_calls, 1), player(many_tests, 1)]
        {
            while !player.stepper.run().is_over() {
                let moment = go(&mut player, Way::Action(Next));
                let is_on_the_stack = [NodeState::Waiting, NodeState::Running, NodeState::Left];
                let in_tree: Vec<_> =
                    moment.tree.iter().filter(|node| is_on_the_stack.contains(&node.state)).collect();
                let frames = &moment.stack.frames;
                assert!(moment.tree.len() < 20 && in_tree.len() >= frames.len().min(2), "{}", moment.address);
                for (node, frame) in in_tree.iter().rev().zip(frames.iter().rev()) {
                    assert_eq!(node.label, frame.call, "{}", moment.address);
                }
            }
        }
    }
}
