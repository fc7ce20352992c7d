//! What it takes to prove a reading. Each rule looks for one doubt.

use super::Known;
use super::candidates::Candidate;
use super::evidence::{Evidence, Series};
use super::facts::Unreadable;
use super::names::shortened;
use super::sequence::{self, TELLING_MOVES};
use super::text::Text;
use super::tokens::Grain;
use super::vocabulary::is_peg_name;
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
    pub text: &'a Text,
    pub known: &'a Known,
}

pub struct Rule {
    #[cfg_attr(not(test), expect(dead_code, reason = "the table of tests goes by it"))]
    pub name: &'static str,
    pub doubt: fn(&Case) -> Option<Unreadable>,
}

pub const RULES: [Rule; 14] = [
    Rule { name: "not source code", doubt: not_source_code },
    Rule { name: "not prose", doubt: not_prose },
    Rule { name: "words or order show moves", doubt: words_or_order_show_moves },
    Rule { name: "pegs stand apart", doubt: pegs_stand_apart },
    Rule { name: "three pegs only", doubt: three_pegs_only },
    Rule { name: "one run", doubt: one_run },
    Rule { name: "no stray move", doubt: no_stray_move },
    Rule { name: "wordings are akin", doubt: wordings_are_akin },
    Rule { name: "commentary keeps step", doubt: commentary_keeps_step },
    Rule { name: "a trace is not the moves", doubt: a_trace_is_not_the_moves },
    Rule { name: "headings decide nothing", doubt: headings_decide_nothing },
    Rule { name: "direction is shown", doubt: direction_is_shown },
    Rule { name: "no wrong disk is dropped", doubt: no_wrong_disk_is_dropped },
    Rule { name: "size is shown", doubt: size_is_shown },
];

impl Case<'_> {
    pub fn moves(&self) -> &[StatedMove] {
        &self.evidence.tally.kept
    }

    fn main(&self) -> &Wording {
        &self.candidate.moves[0]
    }

    pub fn pattern(&self) -> String {
        self.main().as_pattern()
    }

    /// A shortest solution for two disks or more. Of a part of the text: legal so far.
    pub fn is_perfect(&self) -> bool {
        let tally = &self.evidence.tally;
        if self.is_whole { tally.perfect_for() > Some(1) } else { tally.is_legal() && tally.total > 2 }
    }

    fn is_cut(&self) -> bool {
        !self.is_whole || self.evidence.tally.total > self.moves().len() as u64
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
    (case.text.is_code && !case.has_known_pegs()).then_some(Unreadable::SourceCode)
}

fn not_prose(case: &Case) -> Option<Unreadable> {
    let allowed = MAX_SENTENCES.min(SENTENCES_FOR_A_MOVE * case.moves().len());
    (case.text.sentences > allowed && !case.has_known_pegs()).then_some(Unreadable::NoMoves)
}

fn words_or_order_show_moves(case: &Case) -> Option<Unreadable> {
    let (main, moves) = (case.main(), case.moves());
    let used: Vec<Peg> = Peg::ALL
        .into_iter()
        .filter(|&peg| moves.iter().any(|one| one.from == peg || one.to == peg))
        .collect();
    let has_peg_names = used.iter().all(|peg| is_peg_name(&case.candidate.names[peg.index()]));
    let has_labels = has_peg_names || main.has_numbered_pegs();
    let is_directed = main.direction.is_some() && case.candidate.grain == Grain::Words;
    let says_disk = main.speaks_of_a_disk() && has_labels;
    // One or two lines prove something only if they are short, and alone in naming pegs.
    let stands_out =
        moves.len() > 2 || (main.slots.len() <= SHORT_LINE && !case.evidence.names_pegs_elsewhere);
    let by_words =
        is_directed && stands_out && (says_disk || (has_peg_names && main.speaks_of_nothing_else()));

    let is_recursive =
        moves.len() >= TELLING_MOVES && (case.is_cut() || sequence::is_made_by_two_calls(moves));
    // Cut into letters, any word that recurs looks like a list.
    let is_list_of_letters = case.candidate.is_list && case.candidate.grain != Grain::Words;
    let is_scattered = is_list_of_letters && case.evidence.breaks > 0;
    let has_a_solution =
        sequence::solutions_in(moves, false).is_some_and(|sizes| sizes.iter().any(|&size| size > 2));
    let by_order = used.len() == 3
        && !is_scattered
        && (is_recursive
            || has_a_solution
            || sequence::starts_like_a_solution(moves)
            || (has_labels && !is_list_of_letters && sequence::is_made_by_one_call(moves))
            || (case.is_perfect() && (is_directed || says_disk || case.known.disks == Some(2))));
    case.unproved_if(!(case.has_known_pegs() || by_words || by_order))
}

/// Three pegs in a line, or numbers among other numbers, could be paired in other ways.
fn pegs_stand_apart(case: &Case) -> Option<Unreadable> {
    let (main, evidence) = (case.main(), &case.evidence);
    let is_among_numbers = main.direction.is_none() && evidence.lines_of_numbers > 1;
    let may_be_a_disk = case.moves().iter().any(|one| one.from == one.to && one.disk.is_none());
    let is_doubtful = main.is_tied || (main.has_numbered_pegs() && (is_among_numbers || may_be_a_disk));
    case.unproved_if(is_doubtful && !case.is_perfect())
}

fn three_pegs_only(case: &Case) -> Option<Unreadable> {
    let quote = case.evidence.fourth_peg.clone()?;
    Some(Unreadable::FourthPeg { quote, pattern: case.pattern() })
}

fn one_run(case: &Case) -> Option<Unreadable> {
    several_runs(&case.evidence, case.known).filter(|_| case.is_whole)
}

pub fn several_runs(evidence: &Evidence, known: &Known) -> Option<Unreadable> {
    let tally = &evidence.tally;
    let is_cut = tally.total > tally.kept.len() as u64;
    let is_solved =
        tally.perfect_for().is_some() || known.disks.is_some_and(|disks| tally.reaches(disks).is_some());
    let has_title_after_solution = evidence.first_break.is_some_and(|moves| {
        let first = tally.kept.iter().take(moves as usize).copied();
        evidence.breaks * 3 <= tally.total && Tally::unnumbered(first).perfect_for().is_some()
    });
    let has_several = has_title_after_solution
        || sequence::solutions_in(&tally.kept, is_cut).is_some_and(|sizes| sizes.len() > 1);
    (has_several && !is_solved).then_some(Unreadable::SeveralRuns)
}

fn no_stray_move(case: &Case) -> Option<Unreadable> {
    let quote = case.evidence.stray.clone()?;
    Some(Unreadable::Stray { quote, pattern: case.pattern() })
}

/// Several wordings are all moves if they make one solution together, or start and point alike.
fn wordings_are_akin(case: &Case) -> Option<Unreadable> {
    let main = case.main();
    let is_akin = |other: &Wording| {
        let starts_alike = other.words().next() == main.words().next() && !main.has_numbered_pegs();
        other.slots == main.slots
            || other.has_shape_of(main)
            || (starts_alike && main.direction.is_some() && other.direction == main.direction)
    };
    case.several_wordings_if(!case.is_perfect() && !case.candidate.moves.iter().all(is_akin))
}

/// Commentary repeats each move, or has a line for each call, with or without the calls for no disks.
fn commentary_keeps_step(case: &Case) -> Option<Unreadable> {
    let moves = &case.evidence.moves;
    let keeps_step = |(said, _): &(Series, u64)| {
        let covers_moves = said.routes.iter().zip(moves.routes).all(|(&said, made)| said >= made);
        let is_a_trace = said.is_bunched && [moves.lines, 2 * moves.lines + 1].contains(&said.lines);
        covers_moves && (is_a_trace || said.checksum == moves.checksum)
    };
    case.several_wordings_if(case.is_whole && !case.evidence.commentary.iter().all(keeps_step))
}

/// Calls go down several levels before the first move is made.
fn a_trace_is_not_the_moves(case: &Case) -> Option<Unreadable> {
    case.several_wordings_if(case.evidence.moves_before_commentary > Some(1) && !case.is_perfect())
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
    let is_perfect = if case.is_cut() { backwards.is_legal() } else { backwards.perfect_for() > Some(1) };
    (case.main().direction.is_none() && is_perfect && !case.is_perfect())
        .then(|| Unreadable::PerfectBackwards { pattern: case.pattern() })
}

fn no_wrong_disk_is_dropped(case: &Case) -> Option<Unreadable> {
    (case.has_odd_numbers && case.evidence.tally.is_legal())
        .then(|| Unreadable::DoubtfulNumbers { pattern: case.pattern() })
}

fn size_is_shown(case: &Case) -> Option<Unreadable> {
    size_in_doubt(&case.evidence, case.text, case.known).filter(|_| case.is_whole)
}

/// A wrong solver often makes a solution for fewer disks than it was given.
pub fn size_in_doubt(evidence: &Evidence, text: &Text, known: &Known) -> Option<Unreadable> {
    let (tally, solved) = (&evidence.tally, evidence.tally.likeliest_disks());
    tally.reaches(solved)?;
    let mut numbers = evidence.numbers_before.iter().chain(&evidence.numbers_since).chain(&text.sizes);
    let one_among_more = solved == 1 && numbers.any(|&number| number > 1);
    let is_one_short = text.sizes.contains(&(u64::from(solved) + 1)) && !text.sizes.contains(&solved.into());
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
