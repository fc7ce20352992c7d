//! What it takes to prove a reading. Each rule looks for one doubt.

use super::Known;
use super::candidates::Candidate;
use super::evidence::Evidence;
use super::facts::Unreadable;
use super::names::shortened;
use super::sample::Sample;
use super::sequence::{self, TELLING_MOVES};
use super::vocabulary::{DISK, FROM, MOVE, TO, is_in, is_peg_name};
use super::wording::Wording;
use crate::check::tally::Tally;
use crate::puzzle::{Peg, StatedMove};

/// A program says little besides its moves: so many different sentences for each, and so many in all.
const SENTENCES_FOR_A_MOVE: usize = 4;
const MAX_SENTENCES: usize = 40;
/// In words, numbers and marks.
const SHORT_LINE: usize = 12;

/// A candidate, with all that bears on it.
pub struct Case<'a> {
    pub candidate: Candidate,
    pub evidence: Evidence,
    /// Whether a column might be the disk, and would then be wrong.
    pub has_odd_numbers: bool,
    /// Whether the evidence covers all the text.
    pub is_whole: bool,
    pub sample: &'a Sample,
    pub known: &'a Known,
}

pub type ReadingRule = fn(&Case) -> Option<Unreadable>;

pub const RULES: [ReadingRule; 12] = [
    not_source_code,
    not_prose,
    words_or_order_show_moves,
    pegs_stand_apart,
    one_run,
    no_stray_move,
    wordings_are_akin,
    commentary_keeps_step,
    headings_decide_nothing,
    direction_is_shown,
    no_wrong_disk_is_dropped,
    size_is_shown,
];

impl Case<'_> {
    pub fn moves(&self) -> &[StatedMove] {
        &self.evidence.tally.kept
    }

    fn main(&self) -> &Wording {
        &self.candidate.wordings[0]
    }

    pub fn pattern(&self) -> String {
        self.main().as_pattern()
    }

    /// A shortest solution for two disks or more. Of a part of the text: legal so far.
    pub fn is_perfect(&self) -> bool {
        let tally = &self.evidence.tally;
        if self.is_whole { tally.perfect_for() > Some(1) } else { tally.is_legal() && tally.total > 2 }
    }

    fn has_known_pegs(&self) -> bool {
        shortened(&self.known.pegs).as_ref() == Some(&self.candidate.names)
    }

    fn unproved_if(&self, is_doubtful: bool) -> Option<Unreadable> {
        is_doubtful.then(|| Unreadable::Unproved { pattern: self.pattern() })
    }

    fn several_wordings_if(&self, is_doubtful: bool) -> Option<Unreadable> {
        is_doubtful.then(|| Unreadable::SeveralWordings { pattern: self.pattern() })
    }
}

fn not_source_code(case: &Case) -> Option<Unreadable> {
    (case.sample.is_code && !case.has_known_pegs()).then_some(Unreadable::SourceCode)
}

fn not_prose(case: &Case) -> Option<Unreadable> {
    let allowed = MAX_SENTENCES.min(SENTENCES_FOR_A_MOVE * case.moves().len());
    (case.sample.sentences.len() > allowed && !case.has_known_pegs()).then_some(Unreadable::NoMoves)
}

fn words_or_order_show_moves(case: &Case) -> Option<Unreadable> {
    let (main, moves) = (case.main(), case.moves());
    let mut used = Peg::ALL.to_vec();
    used.retain(|&peg| moves.iter().any(|one| one.from == peg || one.to == peg));
    let has_peg_names = used.iter().all(|peg| is_peg_name(&case.candidate.names[peg.index()]));
    let has_labels = has_peg_names || main.has_numbered_pegs();
    let says_disk = main.says(DISK) && has_labels;
    let says_move = main.says(MOVE) || main.words().all(|word| is_in(FROM, word) || is_in(TO, word));
    // One or two lines prove something only if they are short, and alone in naming pegs.
    let is_short = main.slots.len() <= SHORT_LINE && main.from.abs_diff(main.to) < SHORT_LINE / 2;
    let stands_out = moves.len() > 2 || (is_short && case.evidence.lines_with_pegs == 0);
    let by_words = main.is_directed && stands_out && (says_disk || (has_peg_names && says_move));

    let is_recursive =
        moves.len() >= TELLING_MOVES && (!case.is_whole || sequence::is_made_by_two_calls(moves));
    // Online judges print the number of moves, and then bare pairs.
    let is_counted = case.evidence.totals == [case.evidence.tally.total] && case.evidence.breaks == 0;
    let by_order = used.len() == 3
        && (is_recursive
            || sequence::starts_like_a_solution(moves)
            || (has_labels && sequence::is_made_by_one_call(moves))
            || (case.is_perfect()
                && (main.is_directed || says_disk || is_counted || case.known.disks == Some(2))));
    case.unproved_if(!(case.has_known_pegs() || by_words || by_order))
}

/// Three pegs in a line, or numbers among other numbers, could be paired in other ways.
fn pegs_stand_apart(case: &Case) -> Option<Unreadable> {
    let (main, evidence) = (case.main(), &case.evidence);
    let is_among_numbers = !main.is_directed && evidence.lines_of_numbers > 1;
    let may_be_a_disk = case.moves().iter().any(|one| one.from == one.to && one.disk.is_none());
    let is_doubtful = main.is_tied || (main.has_numbered_pegs() && (is_among_numbers || may_be_a_disk));
    case.unproved_if(is_doubtful && !case.is_perfect())
}

fn one_run(case: &Case) -> Option<Unreadable> {
    several_runs(&case.evidence, case.known).filter(|_| case.is_whole)
}

pub fn several_runs(evidence: &Evidence, known: &Known) -> Option<Unreadable> {
    let tally = &evidence.tally;
    let is_cut = tally.total > tally.kept.len() as u64;
    let is_solved =
        tally.perfect_for().is_some() || known.disks.is_some_and(|disks| tally.reaches(disks).is_some());
    let sizes = sequence::solutions_in(&tally.kept, is_cut).unwrap_or_default();
    let has_titles = (1..sizes.len() as u64).contains(&evidence.breaks);
    // With the size given and no titles, one move too many is a slip, and so are two smaller solutions.
    let has_several = match known.disks {
        Some(disks) if !has_titles => {
            sizes.contains(&disks) && sizes.iter().filter(|&&size| size > 1).count() > 1
        }
        _ => sizes.len() > 1,
    };
    (has_several && !is_solved).then_some(Unreadable::SeveralRuns)
}

fn no_stray_move(case: &Case) -> Option<Unreadable> {
    let quote = case.evidence.stray.clone()?;
    Some(Unreadable::Stray { quote, pattern: case.pattern() })
}

/// Several wordings are all moves if they make one solution together, or start and point alike.
fn wordings_are_akin(case: &Case) -> Option<Unreadable> {
    let (main, others) = (case.main(), &case.candidate.wordings[1..case.candidate.for_moves]);
    let are_akin =
        others.iter().all(|other| other.starts_like(main) && other.is_directed && main.is_directed);
    case.several_wordings_if(!are_akin && !case.is_perfect())
}

/// Commentary repeats each move, or has a line or two for each call. Calls go deep before the first move.
fn commentary_keeps_step(case: &Case) -> Option<Unreadable> {
    let Evidence { moves, commentary, commentary_before_moves, .. } = &case.evidence;
    let calls = [moves.lines, 2 * moves.lines + 1];
    let has_each_call = calls.iter().any(|&calls| commentary.lines == calls || commentary.lines == 2 * calls);
    let is_a_trace = has_each_call && *commentary_before_moves > 1 && moves.lines > 1;
    case.several_wordings_if(case.is_whole && commentary.lines > 0 && commentary != moves && !is_a_trace)
}

fn headings_decide_nothing(case: &Case) -> Option<Unreadable> {
    let (evidence, moves) = (&case.evidence, case.moves());
    let mut others = Vec::new();
    if let Some(heading) = &evidence.heading {
        others.push((&heading.quote, [&[heading.stated], moves].concat()));
    }
    if let Some(closing) = &evidence.closing {
        others.push((&closing.quote, [moves, &[closing.stated]].concat()));
    }
    if let Some(prompt) = &evidence.prompt {
        others.push((prompt, moves[1..].to_vec()));
    }
    let (quote, _) =
        others.into_iter().find(|(_, moves)| Tally::unnumbered(moves.clone()).perfect_for() > Some(1))?;
    Some(Unreadable::DependsOnLine { quote: quote.clone(), pattern: case.pattern() })
}

/// A solver with its two calls exchanged is perfect when read backwards.
fn direction_is_shown(case: &Case) -> Option<Unreadable> {
    let backwards =
        Tally::unnumbered(case.moves().iter().map(|&one| StatedMove { from: one.to, to: one.from, ..one }));
    let is_cut = !case.is_whole || case.evidence.tally.total > backwards.total;
    let is_perfect = if is_cut { backwards.is_legal() } else { backwards.perfect_for() > Some(1) };
    (!case.main().is_directed && is_perfect && !case.is_perfect())
        .then(|| Unreadable::PerfectBackwards { pattern: case.pattern() })
}

fn no_wrong_disk_is_dropped(case: &Case) -> Option<Unreadable> {
    (case.has_odd_numbers && case.evidence.tally.is_legal())
        .then(|| Unreadable::DoubtfulNumbers { pattern: case.pattern() })
}

fn size_is_shown(case: &Case) -> Option<Unreadable> {
    size_in_doubt(&case.evidence, case.sample, case.known).filter(|_| case.is_whole)
}

/// A wrong solver often makes a solution for fewer disks than it was given.
pub fn size_in_doubt(evidence: &Evidence, sample: &Sample, known: &Known) -> Option<Unreadable> {
    let (tally, solved) = (&evidence.tally, evidence.tally.likeliest_disks());
    tally.reaches(solved)?;
    let one_among_more =
        solved == 1 && (evidence.largest_number > 1 || sample.sizes.iter().any(|&size| size > 1));
    let is_one_short =
        sample.sizes.contains(&(u64::from(solved) + 1)) && !sample.sizes.contains(&solved.into());
    let has_length_of_more = tally.perfect_for().is_none()
        && (solved == 1
            || tally.total.is_power_of_two() && solved > 2
            || (tally.total + 1).is_power_of_two());
    let is_doubtful = match known.disks {
        Some(disks) => disks == 1 && one_among_more,
        None => one_among_more || is_one_short || has_length_of_more,
    };
    is_doubtful.then_some(Unreadable::SizeInDoubt { solved })
}
