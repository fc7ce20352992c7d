//! The small ways in which a program can differ from the classic solver.

use crate::check::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Source,
    Target,
    Spare,
}

pub const ROLES: [Role; 3] = [Role::Source, Role::Target, Role::Spare];

impl Role {
    /// Its parameter in the classic solver.
    pub fn name(self) -> &'static str {
        ["source", "target", "spare"][self as usize]
    }
}

/// A statement of the solver that is given pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    BaseMove,
    FirstCall,
    Move,
    SecondCall,
}

impl Statement {
    /// From, to, and the spare, which only a call is given.
    pub fn right_roles(self) -> [Role; 3] {
        match self {
            Self::FirstCall => [Role::Source, Role::Spare, Role::Target],
            Self::SecondCall => [Role::Spare, Role::Target, Role::Source],
            Self::BaseMove | Self::Move => ROLES,
        }
    }

    pub fn is_call(self) -> bool {
        matches!(self, Self::FirstCall | Self::SecondCall)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slip {
    WrongPegs(Statement, [Role; 3]),
    /// A move names the opening call's pegs, and not its own call's.
    FixedPegs(Statement),
    CallsExchanged,
    Missing(Statement),
    MoveFirst,
    MoveLast,
    /// The expression that the move gives for its disk.
    DiskNumber(&'static str),
    /// A call asks for two disks fewer.
    StepOfTwo(Statement),
    /// The base case is at this many disks, and moves none.
    BaseDoesNothing(u8),
    /// The base case is at this many disks, and moves one.
    BaseMovesOne(u8),
    BaseDoesNotReturn,
    /// The opening call asks for this many disks: one too many or too few, or always the same.
    OpeningOffByOne(u8),
    FixedCount(u8),
    GoalAndSpare,
    /// These three are seen in how the program ends, not in its moves.
    Runaway,
    EndlessLoop,
    Crash,
}

impl Slip {
    pub fn mistakes(self) -> &'static [Mistake] {
        match self {
            Self::WrongPegs(..) | Self::FixedPegs(_) => &[Mistake::WrongPegsInCall],
            // Each call has the other's pegs, or each stands in the other's place: the code is the same.
            Self::CallsExchanged => &[Mistake::WrongPegsInCall, Mistake::MoveOutOfOrder],
            Self::Missing(Statement::Move) => &[Mistake::MissingMove],
            Self::Missing(_) => &[Mistake::MissingCall],
            Self::MoveFirst | Self::MoveLast => &[Mistake::MoveOutOfOrder],
            Self::DiskNumber(_) => &[Mistake::WrongDiskNumbers],
            Self::StepOfTwo(_)
            | Self::BaseDoesNothing(_)
            | Self::BaseMovesOne(_)
            | Self::BaseDoesNotReturn
            | Self::OpeningOffByOne(_) => &[Mistake::BaseCaseOffByOne],
            Self::FixedCount(_) => &[Mistake::FixedDiskCount],
            Self::GoalAndSpare => &[Mistake::GoalAndSpareSwapped],
            Self::Runaway | Self::EndlessLoop => &[Mistake::NeverStops],
            Self::Crash => &[Mistake::Crashes],
        }
    }

    pub fn is_in_the_function(self) -> bool {
        self.statement().is_some() || matches!(self, Self::CallsExchanged | Self::MoveFirst | Self::MoveLast)
    }

    /// Whether the slip changes how many levels of calls there are.
    pub fn changes_depth(self) -> bool {
        matches!(self, Self::StepOfTwo(_) | Self::BaseDoesNothing(_) | Self::BaseMovesOne(_))
    }

    /// Whether two slips change different things, so that a program can have both.
    pub fn goes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::MoveFirst | Self::MoveLast, Self::MoveFirst | Self::MoveLast | Self::Missing(_)) => false,
            (Self::CallsExchanged, Self::WrongPegs(statement, _) | Self::Missing(statement)) => {
                !statement.is_call()
            }
            (Self::Missing(Statement::Move), Self::DiskNumber(_)) => false,
            _ => self.statement().is_none() || self.statement() != other.statement(),
        }
    }

    fn statement(self) -> Option<Statement> {
        match self {
            Self::WrongPegs(statement, _)
            | Self::FixedPegs(statement)
            | Self::Missing(statement)
            | Self::StepOfTwo(statement) => Some(statement),
            Self::BaseDoesNothing(_) | Self::BaseMovesOne(_) | Self::BaseDoesNotReturn => {
                Some(Statement::BaseMove)
            }
            Self::DiskNumber(_) => Some(Statement::Move),
            _ => None,
        }
    }

    /// Whether it names one peg twice, which is rarer than any other slip.
    pub fn repeats_a_peg(self) -> bool {
        matches!(self, Self::WrongPegs(_, [from, to, spare]) if from == to || to == spare || from == spare)
    }
}

/// Every slip inside the function, the commoner first.
pub fn in_the_function() -> Vec<Slip> {
    use Statement::{BaseMove, FirstCall, Move, SecondCall};
    let mut slips = vec![Slip::Missing(SecondCall), Slip::Missing(FirstCall), Slip::Missing(Move)];
    slips.extend([Slip::CallsExchanged, Slip::MoveLast, Slip::MoveFirst]);
    slips.extend([
        Slip::BaseDoesNothing(1),
        Slip::BaseDoesNotReturn,
        Slip::BaseMovesOne(2),
        Slip::BaseMovesOne(0),
    ]);
    for statement in [FirstCall, SecondCall, Move, BaseMove] {
        for roles in ROLES.into_iter().flat_map(|from| ROLES.map(|to| [from, to])) {
            let unused = ROLES.into_iter().find(|role| !roles.contains(role));
            for spare in ROLES.into_iter().filter(|&spare| statement.is_call() || Some(spare) == unused) {
                let roles = [roles[0], roles[1], spare];
                if roles != statement.right_roles() {
                    slips.push(Slip::WrongPegs(statement, roles));
                }
            }
        }
    }
    slips.extend(["1", "n - 1", "n + 1", "N"].map(Slip::DiskNumber));
    slips.extend([Slip::BaseDoesNothing(2), Slip::StepOfTwo(FirstCall), Slip::StepOfTwo(SecondCall)]);
    slips.sort_by_key(|slip| slip.repeats_a_peg());
    slips
}
