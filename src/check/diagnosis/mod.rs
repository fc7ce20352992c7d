//! Finds a mistake by making it: runs variations of the classic solver, and sees which make the same moves.
//!
//! The moves choose among the variations. A run of the student's code only narrows that choice and gives the lines.

mod slip;
mod variation;
mod witness;

pub use slip::{Role, Slip, Statement};
pub use witness::{Example, SeenPhase, Witness};

use super::Mistake;
use super::tally::Tally;
use crate::puzzle::{MAX_DISKS, Peg, Puzzle};
use variation::{Outcome, Variation};

/// With so few moves, a mistake may have left just one for each disk.
const FEW_MOVES: u64 = 12;

/// One or two slips that would, together, make the moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    pub slips: Vec<Located>,
    /// The peg that the tower would start on, where the opening call bears that out.
    pub start: Option<Peg>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Located {
    pub slip: Slip,
    pub line: Option<usize>,
}

impl Suspect {
    pub fn of(slip: Slip, line: Option<usize>) -> Self {
        Self { slips: vec![Located { slip, line }], start: None }
    }
}

/// Moves that are no solution, and what else is known of them.
pub struct Question<'a> {
    pub tally: &'a Tally,
    pub disks: u8,
    /// False where the number of disks is only what the moves suggest.
    pub disks_are_known: bool,
    pub goal: Option<Peg>,
    /// Whether the program was cut short, so that these are only its first moves.
    pub is_cut_short: bool,
    pub witness: Option<&'a Witness>,
}

/// A variation that makes the moves.
struct Fit {
    variation: Variation,
    disks: u8,
    /// The program's pegs that are its source, target and spare. `None` where too few moves show that.
    pegs: Option<[Peg; 3]>,
}

impl Fit {
    fn mistake(&self) -> Mistake {
        self.variation.slips[0].mistakes()[0]
    }
}

/// The suspects with the fewest slips, likeliest first.
pub fn diagnose(question: &Question) -> Vec<Suspect> {
    let slips = slip::in_the_function();
    let singles: Vec<Vec<Slip>> = slips.iter().map(|&slip| vec![slip]).collect();
    let mut fits = fitting(&singles, question);
    fits.extend(other_counts(question));
    let mut likeliest = fits.first().map(Fit::mistake);
    let mut suspects = narrowed(fits, question);
    if suspects.is_empty() {
        // Two calls that pass their pegs on unchanged make the same moves as fixed pegs do, so these are rivals.
        let mut rarer = pairs(&slips);
        rarer
            .extend([Statement::Move, Statement::BaseMove].map(|statement| vec![Slip::FixedPegs(statement)]));
        let fits = fitting(&rarer, question);
        likeliest = likeliest.or(fits.first().map(Fit::mistake));
        suspects = narrowed(fits, question);
    }
    // The moves name a mistake, but the run shows that it was made in a rarer way.
    if suspects.is_empty()
        && let (Some(mistake), Some(witness)) = (likeliest, question.witness)
    {
        let mut fits = fitting(&witness.slips_seen(&slips), question);
        fits.retain(|fit| fit.mistake() == mistake);
        suspects = narrowed(fits, question);
    }
    suspects
}

fn pairs(slips: &[Slip]) -> Vec<Vec<Slip>> {
    let usual: Vec<Slip> = slips.iter().copied().filter(|slip| !slip.repeats_a_peg()).collect();
    let mut pairs = Vec::new();
    for (index, &one) in usual.iter().enumerate() {
        for &other in usual[index + 1..].iter().filter(|other| one.goes_with(**other) && other.goes_with(one))
        {
            pairs.push(vec![one, other]);
        }
    }
    pairs
}

fn sizes(question: &Question) -> Vec<u8> {
    let mut sizes = vec![question.disks];
    if !question.disks_are_known {
        // A mistake can hide the largest disk.
        sizes.push((question.disks + 1).min(MAX_DISKS));
        if question.tally.total <= FEW_MOVES {
            sizes.push(question.tally.total as u8);
        }
    }
    // A solver may have a slip and a wrong opening call too.
    let own_size = question.witness.and_then(|witness| witness.size);
    sizes.extend(own_size.filter(|_| question.tally.perfect_for() != own_size));
    sizes
}

fn fitting(hypotheses: &[Vec<Slip>], question: &Question) -> Vec<Fit> {
    let (sizes, mut fits) = (sizes(question), Vec::new());
    for slips in hypotheses {
        // A base case of no disks has no move of its own to get wrong.
        let needs_base_move = slips.iter().any(|slip| {
            matches!(slip, Slip::WrongPegs(Statement::BaseMove, _) | Slip::FixedPegs(Statement::BaseMove))
        });
        for stops_at_zero in [false, true].into_iter().filter(|&zero| !(zero && needs_base_move)) {
            let variation = Variation { slips: slips.clone(), stops_at_zero };
            // With no disks, only one slip can show. Any other would be blamed for that one's move.
            let can_show = |&&disks: &&u8| disks > 0 || slips[..] == [Slip::BaseMovesOne(0)];
            fits.extend(sizes.iter().filter(can_show).filter_map(|&disks| fit(&variation, disks, question)));
        }
    }
    fits
}

/// A right solver whose opening call asks for another number of disks.
fn other_counts(question: &Question) -> Vec<Fit> {
    let other =
        question.tally.perfect_for().filter(|&other| question.disks_are_known && other != question.disks);
    let Some(other) = other.filter(|_| !question.is_cut_short) else { return Vec::new() };
    let mut slips = vec![Slip::FixedCount(other)];
    if other.abs_diff(question.disks) == 1 {
        slips.insert(0, Slip::OpeningOffByOne(other));
    }
    let variations = slips.into_iter().map(|slip| Variation { slips: vec![slip], stops_at_zero: true });
    variations.filter_map(|variation| fit(&variation, other, question)).collect()
}

fn fit(variation: &Variation, disks: u8, question: &Question) -> Option<Fit> {
    let outcome = variation.run(disks)?;
    let total = u128::from(question.tally.total);
    if outcome.total != total && !(question.is_cut_short && outcome.total > total) {
        return None;
    }
    let renaming = renaming(&outcome, question.tally)?;
    let puzzle = Puzzle::standard(disks);
    let pegs = match [puzzle.start, puzzle.goal, puzzle.spare()].map(|own| renaming[own.index()]) {
        [Some(source), Some(target), _] => Some([source, target, Peg::third(source, target)]),
        [Some(source), None, Some(spare)] => Some([source, Peg::third(source, spare), spare]),
        [None, Some(target), Some(spare)] => Some([Peg::third(target, spare), target, spare]),
        _ => None,
    };
    Some(Fit { variation: variation.clone(), disks, pegs })
}

/// For each of the variation's pegs, the program's peg that it must be for the moves to agree.
fn renaming(outcome: &Outcome, tally: &Tally) -> Option<[Option<Peg>; 3]> {
    let mut renaming = [None; 3];
    // Output that has a disk 0 was read as counting from 0.
    let shift = u8::from(outcome.first_moves().iter().any(|made| made.disk == 0));
    for (made, stated) in outcome.first_moves().iter().zip(&tally.kept) {
        for (own, printed) in [(made.from, stated.from), (made.to, stated.to)] {
            if renaming[own.index()].is_none() && !renaming.contains(&Some(printed)) {
                renaming[own.index()] = Some(printed);
            }
            if renaming[own.index()] != Some(printed) {
                return None;
            }
        }
        if stated.disk.is_some_and(|disk| disk != made.disk && disk != made.disk + shift) {
            return None;
        }
    }
    Some(renaming)
}

fn narrowed(mut fits: Vec<Fit>, question: &Question) -> Vec<Suspect> {
    if let Some(witness) = question.witness {
        fits.retain(|fit| witness.allows(fit));
    }
    let aims_at_the_goal =
        |fit: &Fit| fit.pegs.zip(question.goal).is_none_or(|([_, target, _], goal)| target == goal);
    if fits.iter().any(aims_at_the_goal) {
        fits.retain(aims_at_the_goal);
    }
    // Custom chooses between the suspects of one mistake, and never between mistakes.
    let is_unusual = |fit: &Fit| question.witness.is_some_and(|witness| witness.goes_against_custom(fit));
    let usual: Vec<_> = fits.iter().filter(|fit| !is_unusual(fit)).map(Fit::mistake).collect();
    fits.retain(|fit| !is_unusual(fit) || !usual.contains(&fit.mistake()));

    let mut suspects: Vec<Suspect> = Vec::new();
    for fit in &fits {
        let locate =
            |&slip| Located { slip, line: question.witness.and_then(|witness| witness.line_of(slip, fit)) };
        let first_peg = question.witness.and_then(|witness| witness.pegs).map(|[first, ..]| first);
        let start = first_peg.filter(|_| fit.pegs.is_some() && !is_unusual(fit));
        let suspect = Suspect { slips: fit.variation.slips.iter().map(locate).collect(), start };
        if !suspects.contains(&suspect) {
            suspects.push(suspect);
        }
    }
    suspects
}
