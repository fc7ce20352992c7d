//! The moments of a page, worked out beforehand, and where each button leads from each of them.

use serde::Serialize;

use crate::run::{Event, Excerpt, Item, Mark, Moment, Run, Walk};
use crate::view::player::PlayerMoment;
use crate::view::tree_window::TreeWindow;
use crate::words::event;

/// Nine disks.
const MAX_MOMENTS: usize = 2500;

/// The positions that the buttons lead to.
#[derive(Debug, PartialEq, Serialize)]
pub struct Jumps {
    over: usize,
    back_over: usize,
    out: usize,
    back_out: usize,
}

/// What a moment does to the stack.
#[derive(Clone, Copy)]
struct StackChange {
    depth: usize,
    opens: bool,
    closes: bool,
}

impl StackChange {
    fn of(moment: &dyn Moment) -> Self {
        let event = moment.event();
        Self { depth: moment.depth(), opens: event.opens_frame(), closes: event.closes_frame() }
    }
}

/// Hands over each moment as it is made, and then gives the jumps. `None` if the excerpt has too many moments.
pub fn each(run: &mut dyn Run, excerpt: Excerpt, mut take: impl FnMut(PlayerMoment)) -> Option<Vec<Jumps>> {
    if is_too_long(run, excerpt) {
        return None;
    }
    let (mut walk, mut tree) = (Walk::new(run, excerpt), TreeWindow::new(excerpt.depth.saturating_add(1)));
    let (mut stack_changes, mut changes) = (Vec::new(), 0);
    if excerpt.from == Mark::START {
        take(PlayerMoment::of(walk.run(), &mut tree, 0, 0));
        stack_changes.push(StackChange::of(walk.run().moment()));
    }
    while let Some(item) = walk.next() {
        if matches!(item, Item::Open(_)) {
            continue;
        }
        let (subject, now) = (walk.run().subject(), walk.run().moment());
        changes = if matches!(now.event(), Event::Change(_)) { changes + 1 } else { 0 };
        let mut moment = PlayerMoment::of(walk.run(), &mut tree, changes, stack_changes.len());
        let mut stack_change = StackChange::of(now);
        if let Item::Fold(call, depth) = item {
            moment.caption = format!("{}. {}", subject.show_call(&call), event::fold(subject, &call, now));
            stack_change = StackChange { depth: depth - 1, opens: false, closes: false };
        }
        take(moment);
        stack_changes.push(stack_change);
    }
    Some((0..stack_changes.len()).map(|position| jumps(&stack_changes, position)).collect())
}

fn is_too_long(run: &mut dyn Run, excerpt: Excerpt) -> bool {
    let (mut walk, mut moments) = (Walk::new(run, excerpt), usize::from(excerpt.from == Mark::START));
    while moments <= MAX_MOMENTS
        && let Some(item) = walk.next()
    {
        moments += usize::from(!matches!(item, Item::Open(_)));
    }
    moments > MAX_MOMENTS
}

/// As the keys of the stepper do, but among the moments that the page has.
fn jumps(all: &[StackChange], position: usize) -> Jumps {
    let now = all[position];
    let next = (position + 1).min(all.len() - 1);
    let over = if now.opens {
        end_of_frame(all, position)
    } else if all[next].opens {
        end_of_frame(all, next)
    } else {
        next
    };
    let before = if now.closes { start_of_frame(all, position, now.depth + 1) } else { position };
    Jumps {
        over,
        back_over: before.saturating_sub(1),
        out: end_of_frame(all, position),
        back_out: start_of_frame(all, position, now.depth - usize::from(now.opens)),
    }
}

fn end_of_frame(all: &[StackChange], position: usize) -> usize {
    (position..all.len()).find(|&later| all[later].depth < all[position].depth).unwrap_or(all.len() - 1)
}

fn start_of_frame(all: &[StackChange], position: usize, depth: usize) -> usize {
    all[..position].iter().rposition(|earlier| earlier.opens && earlier.depth == depth).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interact::{Stepper, StepperAction};
    use crate::machine::{Machine, Setup};
    use crate::program::{Program, solvers};
    use crate::puzzle::Puzzle;

    #[test]
    fn the_buttons_lead_where_the_steppers_keys_do() {
        for name in ["classic", "cyclic", "fibonacci"] {
            let program = Program::parse(solvers::find(name).unwrap().source).unwrap();
            let mut run = Machine::run(Setup::new(program, Puzzle::standard(3)));
            let all = each(&mut run, Excerpt::WHOLE, drop).unwrap();
            assert_eq!(all.len() as u128, run.end().counts().events() + 1);
            for (position, found) in all.iter().enumerate() {
                run.seek(Mark::event(position as u128));
                let expected = Jumps {
                    over: event_after(&run, StepperAction::Over),
                    back_over: event_after(&run, StepperAction::BackOver),
                    out: event_after(&run, StepperAction::Out),
                    back_out: event_after(&run, StepperAction::BackOut),
                };
                assert_eq!(*found, expected, "{name} at {position}");
            }
        }
    }

    fn event_after(run: &dyn Run, action: StepperAction) -> usize {
        let mut stepper = Stepper::new(run.copy(), 1.0);
        stepper.act(action);
        stepper.run().moment().counts().events() as usize
    }
}
