//! What a sequence of moves shows by itself, whatever its wording.

use crate::check::tally::Tally;
use crate::puzzle::{Peg, StatedMove};

/// Fewer moves than three disks need fit a pattern too easily by chance.
pub const TELLING_MOVES: usize = 7;
const COMPARED_MOVES: usize = 15;

/// Whether the two are the same moves with the pegs renamed.
pub fn are_alike(ours: &[StatedMove], theirs: &[StatedMove]) -> bool {
    let mut renaming: [Option<Peg>; 3] = [None; 3];
    let mut pegs =
        ours.iter().zip(theirs).flat_map(|(our, their)| [(our.from, their.from), (our.to, their.to)]);
    ours.len() == theirs.len()
        && pegs.all(|(our, their)| {
            if renaming[our.index()].is_none() && !renaming.contains(&Some(their)) {
                renaming[our.index()] = Some(their);
            }
            renaming[our.index()] == Some(their)
        })
}

/// Whether two recursive calls, right or wrong, would make these: twice the same, and at most one move more.
pub fn is_made_by_two_calls(moves: &[StatedMove]) -> bool {
    let (half, own) = (moves.len() / 2, moves.len() % 2);
    let starts = [(own, half + own), (0, half + own), (0, half)];
    moves.len() <= 2
        || starts.into_iter().any(|(first, second)| {
            let first = &moves[first..][..half];
            are_alike(first, &moves[second..][..half]) && is_made_by_two_calls(first)
        })
}

/// Whether one recursive call would make these: two moves by turns, which share one end.
pub fn is_made_by_one_call(moves: &[StatedMove]) -> bool {
    let [first, second, _, ..] = moves else { return false };
    (first.from == second.from) != (first.to == second.to)
        && moves.windows(3).all(|three| (three[0].from, three[0].to) == (three[2].from, three[2].to))
}

/// Whether the first moves are a shortest solution's, but for one slip.
pub fn starts_like_a_solution(moves: &[StatedMove]) -> bool {
    let routes: Vec<_> = moves.iter().take(COMPARED_MOVES).map(|stated| (stated.from, stated.to)).collect();
    let mut tasks = Peg::ALL.into_iter().flat_map(|start| [(start, start.next()), (start.next(), start)]);
    routes.len() + 1 >= TELLING_MOVES
        && tasks.any(|(start, goal)| {
            let right = solution(5, start, goal);
            let mut lengths = routes.len() - 1..=routes.len() + 1;
            lengths.any(|length| strsim::generic_levenshtein(&routes, &right[..length].to_vec()) <= 1)
        })
}

fn solution(disks: u8, from: Peg, to: Peg) -> Vec<(Peg, Peg)> {
    let Some(smaller) = disks.checked_sub(1) else { return Vec::new() };
    let spare = Peg::third(from, to);
    [solution(smaller, from, spare), vec![(from, to)], solution(smaller, spare, to)].concat()
}

/// The number of disks in each, if the moves are shortest solutions one after another.
pub fn solutions_in(mut moves: &[StatedMove], is_cut: bool) -> Option<Vec<u8>> {
    let mut sizes = Vec::new();
    while !moves.is_empty() {
        let (mut tally, mut longest) = (Tally::default(), None);
        for &stated in moves {
            tally.push(stated);
            longest = tally.perfect_for().or(longest);
            if !tally.is_legal() {
                break;
            }
        }
        sizes.push(longest?);
        moves = if is_cut && tally.is_legal() { &[] } else { &moves[(1 << longest?) - 1..] };
        // Any move by itself solves one disk.
        if sizes.iter().filter(|&&size| size == 1).count() > 1 {
            return None;
        }
    }
    Some(sizes)
}
