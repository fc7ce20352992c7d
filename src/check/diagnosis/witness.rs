//! What a run shows of a student's function. It rules variations out, and gives the lines of those that are left.

use super::Fit;
use super::slip::{Role, Slip, Statement};
use super::variation::Variation;
use crate::puzzle::Peg;

#[derive(Clone, Debug, Default)]
pub struct Witness {
    /// The number that the opening call is given, and whether that is written out in the call.
    pub size: Option<u8>,
    pub size_is_written: bool,
    /// The opening call's pegs, in the order of its parameters. Where it takes two, the third follows them.
    pub pegs: Option<[Peg; 3]>,
    pub takes_two_pegs: bool,
    /// The parameter whose name says that it is the spare.
    pub named_spare: Option<usize>,
    pub example: Option<Example>,
    pub opening_line: Option<usize>,
    pub base_test_line: Option<usize>,
    pub base_move_line: Option<usize>,
    /// Where the moves are gathered to be printed later: the line that seems to make one.
    pub gathering_line: Option<usize>,
}

/// What one call did itself, in order.
#[derive(Clone, Debug)]
pub struct Example {
    pub pegs: Option<[Peg; 3]>,
    pub phases: Vec<SeenPhase>,
    /// False where its moves are gathered, so that only its calls are seen.
    pub shows_moves: bool,
    pub got_to_its_end: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum SeenPhase {
    Call { line: usize, pegs: Option<[Peg; 3]> },
    Move { line: usize, from: Peg, to: Peg },
}

impl SeenPhase {
    pub fn line(self) -> usize {
        let (Self::Call { line, .. } | Self::Move { line, .. }) = self;
        line
    }
}

impl Witness {
    /// Whether the call that was watched differs from a right solver's, whichever parameter has which role.
    pub fn shows_a_wrong_call(&self) -> bool {
        !self.could_have(&[])
    }

    /// Each set of slips in the order and the pegs of the phases, however many, that would make the call that was watched.
    pub(super) fn slips_seen(&self, all: &[Slip]) -> Vec<Vec<Slip>> {
        let is_all_seen =
            |example: &Example| example.pegs.is_some() && example.got_to_its_end && example.shows_moves;
        if self.pegs.is_none() || !self.example.as_ref().is_some_and(is_all_seen) {
            return Vec::new();
        }
        let mut sets = vec![Vec::new()];
        for &slip in all {
            if matches!(slip, Slip::Missing(_) | Slip::MoveFirst | Slip::MoveLast) {
                sets.push(vec![slip]);
            }
        }
        for statement in [Statement::FirstCall, Statement::Move, Statement::SecondCall] {
            for set in sets.clone().into_iter().filter(|set| !set.contains(&Slip::Missing(statement))) {
                let wrong_pegs =
                    all.iter().filter(|slip| matches!(slip, Slip::WrongPegs(own, _) if *own == statement));
                sets.extend(wrong_pegs.map(|&slip| [set.as_slice(), &[slip]].concat()));
            }
        }
        sets.retain(|set| !set.is_empty() && self.could_have(set));
        sets.sort_by_key(Vec::len);
        sets
    }

    fn could_have(&self, slips: &[Slip]) -> bool {
        let variation = Variation { slips: slips.to_vec(), stops_at_zero: false };
        let mut fit = Fit { variation, disks: 0, pegs: None };
        for source in Peg::ALL {
            for target in [source.next(), source.next().next()] {
                fit.pegs = Some([source, target, Peg::third(source, target)]);
                if self.allows_phases(&fit) {
                    return true;
                }
            }
        }
        false
    }

    pub(super) fn allows(&self, fit: &Fit) -> bool {
        let allows_size = |slip: &Slip| match (*slip, self.size) {
            (_, None) => true,
            (Slip::OpeningOffByOne(disks), Some(size)) => size == disks && !self.size_is_written,
            (Slip::FixedCount(disks), Some(size)) => size == disks,
            (slip, Some(size)) => size == fit.disks || !slip.changes_depth(),
        };
        if !fit.variation.slips.iter().all(allows_size) {
            return false;
        }
        if fit.variation.slips_into_base_case(fit.disks) {
            let mut phases = self.example.iter().flat_map(|example| &example.phases);
            return phases.all(|phase| matches!(phase, SeenPhase::Move { .. }));
        }
        self.allows_phases(fit)
    }

    fn allows_phases(&self, fit: &Fit) -> bool {
        let Some(example) = &self.example else { return true };
        let expected = example.comparable_phases(fit);
        let (seen, wanted) = (example.phases.len(), expected.len());
        if seen > wanted || (seen < wanted && example.got_to_its_end) {
            return false;
        }
        // For each role, the parameter that has it.
        let parameters = self.parameters_of_roles(fit);
        if self.takes_two_pegs && parameters.is_some_and(|parameters| parameters[Role::Spare as usize] != 2) {
            return false;
        }
        let roles_compared = if self.takes_two_pegs { 2 } else { 3 };
        expected.iter().zip(&example.phases).all(|(&(statement, roles), &seen)| {
            if statement.is_call() != matches!(seen, SeenPhase::Call { .. }) {
                return false;
            }
            let (Some(own), Some(parameters)) = (example.pegs, parameters) else { return true };
            let given = roles.map(|role| own[parameters[role as usize]]);
            match seen {
                SeenPhase::Move { from, to, .. } => [from, to] == given[..2],
                SeenPhase::Call { pegs, .. } => pegs.is_none_or(|passed| {
                    (0..roles_compared).all(|role| passed[parameters[role]] == given[role])
                }),
            }
        })
    }

    fn parameters_of_roles(&self, fit: &Fit) -> Option<[usize; 3]> {
        let (own, by_role) = (self.pegs?, fit.pegs?);
        let [source, target, spare] = by_role.map(|peg| own.iter().position(|&own| own == peg));
        Some([source?, target?, spare?])
    }

    /// Whether a variation has the source anywhere but first, or the spare anywhere but where one is named.
    pub(super) fn goes_against_custom(&self, fit: &Fit) -> bool {
        let Some([source, _, spare]) = self.parameters_of_roles(fit) else { return false };
        source != 0 || self.named_spare.is_some_and(|named| named != spare)
    }

    /// Where a slip is. For a line that is missing, that is the line beside it.
    pub(super) fn line_of(&self, slip: Slip, fit: &Fit) -> Option<usize> {
        let line = |statement| self.line_of_statement(statement, fit);
        match slip {
            Slip::WrongPegs(statement, _) | Slip::FixedPegs(statement) | Slip::StepOfTwo(statement) => {
                line(statement)
            }
            Slip::CallsExchanged => line(Statement::SecondCall),
            Slip::Missing(Statement::Move) => line(Statement::FirstCall).or(line(Statement::SecondCall)),
            Slip::Missing(_) | Slip::MoveFirst | Slip::MoveLast | Slip::DiskNumber(_) => {
                line(Statement::Move)
            }
            Slip::BaseDoesNothing(_) | Slip::BaseMovesOne(_) | Slip::BaseDoesNotReturn => self.base_test_line,
            Slip::OpeningOffByOne(_) | Slip::FixedCount(_) | Slip::GoalAndSpare => self.opening_line,
            Slip::Runaway | Slip::EndlessLoop | Slip::Crash => None,
        }
    }

    fn line_of_statement(&self, wanted: Statement, fit: &Fit) -> Option<usize> {
        let example = self.example.as_ref()?;
        match wanted {
            Statement::BaseMove => self.base_move_line,
            Statement::Move if !example.shows_moves => self.gathering_line,
            _ => {
                let index =
                    example.comparable_phases(fit).iter().position(|(statement, _)| *statement == wanted)?;
                example.phases.get(index).map(|phase| phase.line())
            }
        }
    }
}

impl Example {
    fn comparable_phases(&self, fit: &Fit) -> Vec<(Statement, [Role; 3])> {
        let mut phases = fit.variation.phases();
        phases.retain(|(statement, _)| self.shows_moves || statement.is_call());
        phases
    }
}
