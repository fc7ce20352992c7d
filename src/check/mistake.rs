//! The mistakes that can be named.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    WrongPegsInCall,
    GoalAndSpareSwapped,
    MissingCall,
    MissingMove,
    MoveOutOfOrder,
    BaseCaseOffByOne,
    WrongDiskNumbers,
    NeverStops,
    FixedDiskCount,
    Crashes,
}

impl Mistake {
    pub const ALL: [Self; 10] = [
        Self::WrongPegsInCall,
        Self::GoalAndSpareSwapped,
        Self::MissingCall,
        Self::MissingMove,
        Self::MoveOutOfOrder,
        Self::BaseCaseOffByOne,
        Self::WrongDiskNumbers,
        Self::NeverStops,
        Self::FixedDiskCount,
        Self::Crashes,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::WrongPegsInCall => "wrong-pegs-in-call",
            Self::GoalAndSpareSwapped => "goal-and-spare-swapped",
            Self::MissingCall => "missing-call",
            Self::MissingMove => "missing-move",
            Self::MoveOutOfOrder => "move-out-of-order",
            Self::BaseCaseOffByOne => "base-case-off-by-one",
            Self::WrongDiskNumbers => "wrong-disk-numbers",
            Self::NeverStops => "never-stops",
            Self::FixedDiskCount => "fixed-disk-count",
            Self::Crashes => "crashes",
        }
    }
}
