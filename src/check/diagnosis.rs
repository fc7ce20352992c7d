//! Finds a mistake by making it: runs variations of the classic solver, and sees which make the same moves.

use super::Mistake;
use super::tally::Tally;
use crate::machine::{Judge, Machine, Setup};
use crate::program::Program;
use crate::puzzle::{Peg, Puzzle};
use crate::run::{Counter, Event, Mark, Run};

const MOVES_COMPARED: usize = 2000;
pub const ROLES: [&str; 3] = ["source", "target", "spare"];

/// A part of the solver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    BaseTest,
    BaseMove,
    FirstCall,
    Move,
    SecondCall,
    Opening,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    pub mistake: Mistake,
    pub place: Place,
    pub explanation: String,
}

impl Suspect {
    pub fn new(mistake: Mistake, place: Place, explanation: impl Into<String>) -> Self {
        Self { mistake, place, explanation: explanation.into() }
    }

    /// `roles` are those that the call or move at `place` is given: from, to, and for a call its spare.
    pub fn wrong_pegs(place: Place, roles: &[&str]) -> Self {
        let (what, right) = match place {
            Place::FirstCall => ("The first call takes the smaller tower", "source to the spare"),
            Place::SecondCall => ("The second call takes the smaller tower", "spare to the target"),
            Place::BaseMove => ("The base case moves its disk", "source to the target"),
            _ => ("The move between the calls takes its disk", "source to the target"),
        };
        let made = format!("{} to the {}", roles[0], roles[1]);
        let explanation = match made == right {
            true => format!("{what} the right way, but does not give it the third peg as its spare."),
            false => format!("{what} from the {made}. It must go from the {right}."),
        };
        Self::new(Mistake::WrongPegsInCall, place, explanation)
    }

    pub fn missing(place: Place) -> Self {
        let (mistake, explanation) = match place {
            Place::FirstCall => (
                Mistake::MissingCall,
                "The first call is missing: nothing clears the way for the largest disk.",
            ),
            Place::SecondCall => (
                Mistake::MissingCall,
                "The second call is missing: the smaller tower is never put back on top.",
            ),
            _ => (
                Mistake::MissingMove,
                "The move between the two calls is missing: a call never moves its own disk.",
            ),
        };
        Self::new(mistake, place, explanation)
    }

    pub fn out_of_order(how: &str) -> Self {
        let explanation = format!("{how}. The order must be: clear the way, move the disk, rebuild.");
        Self::new(Mistake::MoveOutOfOrder, Place::Move, explanation)
    }
}

/// The classic solver, line by line.
#[derive(Clone)]
struct Solver {
    base: String,
    phases: [String; 3],
}

const BASE_ONE: &str = "if n == 1:\n        move_disk(1, source, target)\n        return";
const BASE_ZERO: &str = "if n == 0:\n        return";

fn call([from, to, spare]: [&str; 3]) -> String {
    format!("move(n - 1, {from}, {to}, {spare})")
}

impl Solver {
    fn classic(base: &str) -> Self {
        let phases = [
            call(["source", "spare", "target"]),
            "move_disk(n, source, target)".into(),
            call(["spare", "target", "source"]),
        ];
        Self { base: base.into(), phases }
    }

    fn with(&self, phase: usize, line: String) -> Self {
        let mut varied = self.clone();
        varied.phases[phase] = line;
        varied
    }

    fn source(&self) -> String {
        let body = self.phases.join("\n    ");
        format!(
            "def move(n, source, target, spare):\n    {}\n    {body}\nmove(N, START, GOAL, SPARE)",
            self.base
        )
    }
}

/// Each with how many separate slips it takes. Commoner ones come first.
fn variations(base: &str) -> Vec<(usize, Suspect, Solver)> {
    let right = Solver::classic(base);
    let mut all = Vec::new();
    let mut add = |slips, suspect, solver: Solver| {
        all.extend((solver.source() != right.source()).then_some((slips, suspect, solver)))
    };
    let triples = ROLES.iter().flat_map(|&a| ROLES.iter().flat_map(move |&b| ROLES.map(|c| [a, b, c])));
    let is_exchange = |[a, b, c]: &[&str; 3]| a != b && b != c && a != c;

    for (phase, place) in [(2, Place::SecondCall), (0, Place::FirstCall), (1, Place::Move)] {
        add(1, Suspect::missing(place), right.with(phase, "pass".into()));
    }
    for (order, how) in [
        ([0, 2, 1], "The move comes after both calls"),
        ([1, 0, 2], "The move comes before both calls"),
        ([2, 1, 0], "The two calls have changed places"),
    ] {
        add(
            1,
            Suspect::out_of_order(how),
            Solver { phases: order.map(|phase| right.phases[phase].clone()), ..right.clone() },
        );
    }
    for roles in triples.clone() {
        let slips = if is_exchange(&roles) { 1 } else { 2 };
        add(slips, Suspect::wrong_pegs(Place::FirstCall, &roles), right.with(0, call(roles)));
        add(slips, Suspect::wrong_pegs(Place::SecondCall, &roles), right.with(2, call(roles)));
    }
    for [from, to, _] in triples.clone().filter(is_exchange) {
        add(
            1,
            Suspect::wrong_pegs(Place::Move, &[from, to]),
            right.with(1, format!("move_disk(n, {from}, {to})")),
        );
        let base = base.replace("source, target", &format!("{from}, {to}"));
        add(1, Suspect::wrong_pegs(Place::BaseMove, &[from, to]), Solver { base, ..right.clone() });
    }
    for number in ["1", "n - 1", "n + 1", "N"] {
        let explanation =
            format!("The move between the calls names disk `{number}`. The disk that it moves is disk `n`.");
        add(
            1,
            Suspect::new(Mistake::WrongDiskNumbers, Place::Move, explanation),
            right.with(1, format!("move_disk({number}, source, target)")),
        );
    }
    for (base, explanation) in [
        (
            "if n == 1:\n        return",
            "The base case does nothing for one disk, so the smallest disk is left out.",
        ),
        (
            "if n == 0:\n        return\n    if n == 1:\n        move_disk(1, source, target)",
            "The base case for one disk does not return, so its move is made twice.",
        ),
    ] {
        add(1, Suspect::new(Mistake::BaseCaseOffByOne, Place::BaseTest, explanation), Solver::classic(base));
    }
    for (size, explanation) in
        [(2, "The base case makes one move for two disks."), (0, "The base case makes a move for no disks.")]
    {
        for disk in [size, 1] {
            let base = format!("if n == {size}:\n        move_disk({disk}, source, target)\n        return");
            add(
                1,
                Suspect::new(Mistake::BaseCaseOffByOne, Place::BaseTest, explanation),
                Solver::classic(&base),
            );
        }
    }
    for first in triples.clone().filter(is_exchange).filter(|&roles| call(roles) != right.phases[0]) {
        for second in triples.clone().filter(is_exchange).filter(|&roles| call(roles) != right.phases[2]) {
            let [mut suspect, also] = [
                Suspect::wrong_pegs(Place::FirstCall, &first),
                Suspect::wrong_pegs(Place::SecondCall, &second),
            ];
            suspect.explanation = format!("{} {}", suspect.explanation, also.explanation);
            add(2, suspect, right.with(0, call(first)).with(2, call(second)));
        }
    }
    all
}

/// The simplest variations that make these moves for one of `sizes`, likeliest first.
pub fn diagnose(tally: &Tally, sizes: &[u8], goal: Option<Peg>) -> Vec<Suspect> {
    thread_local! {
        /// Parsed once for a whole class.
        static PARSED: Vec<(usize, Suspect, Program)> = [BASE_ONE, BASE_ZERO]
            .into_iter()
            .flat_map(variations)
            .filter_map(|(slips, suspect, solver)| Some((slips, suspect, Program::parse(&solver.source()).ok()?)))
            .collect();
    }
    let fit = |(slips, suspect, program): &(usize, Suspect, Program)| {
        let renaming = sizes.iter().find_map(|&disks| makes(program, disks, tally))?;
        let has_other_goal =
            goal.zip(renaming[Peg::RIGHT.index()]).is_some_and(|(goal, renamed)| goal != renamed);
        Some((slips + usize::from(has_other_goal), suspect.clone()))
    };
    let fitting: Vec<_> = PARSED.with(|all| all.iter().filter_map(fit).collect());
    let fewest = fitting.iter().map(|(slips, _)| *slips).min();
    let mut suspects = Vec::new();
    for (_, suspect) in fitting.into_iter().filter(|(slips, _)| Some(*slips) == fewest) {
        suspects.extend((!suspects.contains(&suspect)).then_some(suspect));
    }
    suspects
}

/// If a solver makes these moves under some renaming of its pegs, that renaming.
fn makes(program: &Program, disks: u8, tally: &Tally) -> Option<[Option<Peg>; 3]> {
    let setup = Setup { judge: Judge::Nothing, ..Setup::new(program.clone(), Puzzle::standard(disks)) };
    let mut run = Machine::new(setup).ok()?;
    if run.end().fault().is_some() || run.end().counts().moves() != tally.total.into() {
        return None;
    }
    let mut renaming = [None; 3];
    let mut numbering = None;
    for (number, stated) in (1..).zip(tally.kept.iter().take(MOVES_COMPARED)) {
        run.seek(Mark { counter: Counter::Moves, number });
        let Event::Move(made) = run.moment().event() else { return None };
        for (own, printed) in [(made.from, stated.from), (made.to, stated.to)] {
            if renaming[own.index()].is_none() && !renaming.contains(&Some(printed)) {
                renaming[own.index()] = Some(printed);
            }
            (renaming[own.index()] == Some(printed)).then_some(())?;
        }
        // Output that has a disk 0 was read as counting from 0.
        let shift = stated.disk.map(|disk| i16::from(disk) - i16::from(made.disk));
        shift.is_none_or(|shift| shift == *numbering.get_or_insert(shift.clamp(0, 1))).then_some(())?;
    }
    Some(renaming)
}
