//! Tries a Hanoi program with several numbers of disks, whichever way it gets its number.

use std::ops::Range;

use super::text::tokens;
use crate::check::{Finding, Remark, Report, Unreadable, Verdict};
use crate::recording::{Given, Request};

/// At the first, the usual mistakes make different moves. One disk is last, as its one move says least.
const SIZES: [u8; 4] = [4, 5, 2, 1];
/// A program is edited in at most so many places, in the search for its number.
const MAX_PLACES_TRIED: usize = 6;

/// Gives the verdict on some source, as `hanoi check` would.
pub type Examine<'a> = &'a dyn Fn(&str, &Given, &Request) -> Report;

pub struct Trial {
    /// On the first size at which it is not perfect, or else on the first.
    pub report: Report,
    /// The numbers of disks that it solved in the fewest moves.
    pub solved: Vec<u8>,
    /// The line whose number the tutor changed to get that report.
    pub changed_line: Option<usize>,
    /// A number of disks for which it printed no moves. That may be the program's fault, or the change's.
    pub silent_for: Option<u8>,
}

pub fn try_sizes(source: &str, examine: Examine) -> Trial {
    let mut first = offer(source, SIZES[0], None, examine);
    if matches!(first.finding, Finding::Unreadable(Unreadable::SizeInDoubt { .. })) {
        first = offer(source, SIZES[0], Some(SIZES[0]), examine);
    }
    let (Verdict::Optimal, Some(own)) = (first.verdict(), first.disks) else {
        return Trial { report: first, solved: Vec::new(), changed_line: None, silent_for: None };
    };
    let mut trial = Trial { report: first, solved: vec![own], changed_line: None, silent_for: None };
    // None stands for the number that the program is handed.
    let mut places = vec![None];
    // In a loop, a changed number could be any part of its arithmetic.
    if !trial.report.remarks.contains(&Remark::NoRecursion) {
        places.extend(places_of(own, source).into_iter().map(Some));
    }
    let sizes: Vec<u8> = SIZES.into_iter().filter(|&size| size != own).collect();
    let may_be_handed = own == SIZES[0];
    for place in places.iter().filter(|place| may_be_handed || place.is_some()) {
        trial.resize(source, place.as_ref(), &sizes, examine);
        if trial.solved.len() > 1 || trial.report.verdict() != Verdict::Optimal {
            break;
        }
    }
    trial.solved.sort_unstable();
    trial
}

impl Trial {
    fn resize(&mut self, source: &str, place: Option<&Range<usize>>, sizes: &[u8], examine: Examine) {
        for (index, &size) in sizes.iter().enumerate() {
            let mut edited = source.to_owned();
            if let Some(place) = place {
                edited.replace_range(place.clone(), &size.to_string());
            }
            let is_known_to_follow = self.solved.len() > 1;
            let report = offer(&edited, size, Some(size).filter(|_| is_known_to_follow), examine);
            let may_be_broken_by_the_change = place.is_some() && report.verdict() == Verdict::Crashed;
            if report.disks == Some(size) && report.verdict() == Verdict::Optimal {
                // One disk shows nothing of recursion.
                if self.solved == [1] {
                    self.report = report;
                }
                if !is_known_to_follow {
                    self.silent_for = None;
                }
                self.solved.push(size);
                self.report.remarks.retain(|remark| !sets_its_own_number(remark));
            } else if is_its_own_fault(&report, size)
                || (is_known_to_follow && is_wrong(&report) && !may_be_broken_by_the_change)
            {
                self.changed_line = place.map(|place| source[..place.start].matches('\n').count() + 1);
                self.report = report;
                return;
            } else {
                if size > 1
                    && matches!(&report.finding, Finding::Unreadable(why) if why.has_nothing_like_moves())
                {
                    self.silent_for = Some(size);
                }
                if index == 0 {
                    return;
                }
            }
        }
    }
}

fn offer(source: &str, disks: u8, demanded: Option<u8>, examine: Examine) -> Report {
    let given = Given { disks, input: &[], call: None, may_guess: true };
    let request = Request { disks: demanded, offered: disks, input_is_made_up: true, ..Request::default() };
    examine(source, &given, &request)
}

fn sets_its_own_number(remark: &Remark) -> bool {
    matches!(remark, Remark::OwnNumberOfDisks(_) | Remark::IgnoresTheNumber)
}

fn is_wrong(report: &Report) -> bool {
    !matches!(report.verdict(), Verdict::Optimal | Verdict::Unreadable)
}

/// A new number can itself break a program whose lists or tables were made for the old one.
pub fn is_its_own_fault(report: &Report, size: u8) -> bool {
    let was_given_the_size = report.disks == Some(size) && !report.remarks.contains(&Remark::MovesFromLists);
    was_given_the_size && is_wrong(report) && report.verdict() != Verdict::Crashed
}

/// Where the number is written. The opening call is most often near the end, and a constant near the start.
fn places_of(number: u8, source: &str) -> Vec<Range<usize>> {
    let digits = number.to_string();
    let mut places: Vec<Range<usize>> =
        tokens(source).into_iter().filter(|place| source[place.clone()] == digits).collect();
    places.reverse();
    if places.len() > MAX_PLACES_TRIED {
        places.drain(MAX_PLACES_TRIED / 2..places.len() - MAX_PLACES_TRIED / 2);
    }
    places
}
