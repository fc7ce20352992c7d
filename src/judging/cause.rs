//! The mistakes that a function can be told of, and what a run showed of each.

use crate::program::Slip;
use crate::program::mends::Site;
use crate::run::{Name, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    MissingBaseCase,
    BaseCaseNotReached,
    WrongBaseValue,
    ResultNotReturned,
    PrintForReturn,
    WrongCombination,
    WrongSmallerProblem,
    SharedList,
    ReturnForPrint,
    NoRecursiveCall,
    WrongParameters,
    EndlessLoop,
    TooMuchWork,
    Crashes,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Self::MissingBaseCase => "missing-base-case",
            Self::BaseCaseNotReached => "base-case-not-reached",
            Self::WrongBaseValue => "wrong-base-value",
            Self::ResultNotReturned => "result-not-returned",
            Self::PrintForReturn => "print-for-return",
            Self::WrongCombination => "wrong-combination",
            Self::WrongSmallerProblem => "wrong-smaller-problem",
            Self::SharedList => "shared-list",
            Self::ReturnForPrint => "return-for-print",
            Self::NoRecursiveCall => "no-recursive-call",
            Self::WrongParameters => "wrong-parameters",
            Self::EndlessLoop => "endless-loop",
            Self::TooMuchWork => "too-much-work",
            Self::Crashes => "crashes",
        }
    }

    /// The id of the built-in lesson that teaches it.
    pub fn lesson(self) -> Option<&'static str> {
        match self {
            Self::ResultNotReturned | Self::PrintForReturn | Self::ReturnForPrint => Some("return-or-print"),
            Self::MissingBaseCase | Self::WrongBaseValue | Self::WrongCombination | Self::NoRecursiveCall => {
                Some("first-and-rest")
            }
            Self::WrongParameters | Self::EndlessLoop => Some("helpers"),
            Self::BaseCaseNotReached | Self::WrongSmallerProblem => Some("halving"),
            Self::SharedList => Some("choices"),
            Self::TooMuchWork => Some("cost"),
            Self::Crashes => None,
        }
    }
}

/// Calls are written as they are shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// `call` printed, and returned `None`.
    PrintsResult {
        call: String,
    },
    ReturnsInPlaceOfPrinting,
    DropsResult {
        smaller: String,
        result: Value,
    },
    /// It ran off the end of its function, or came to a bare `return`.
    NoReturn {
        call: String,
    },
    /// It returned what a method such as `append` gives.
    ReturnsNoneOfAMethod {
        call: String,
    },
    /// Every test failed in it, and no line was left.
    NoBranch {
        call: String,
    },

    /// Every way through the function leads to another call.
    NoBaseCase {
        function: Name,
    },
    /// `call` needs no smaller call, and the function has no case for it.
    LacksCase {
        call: String,
    },
    /// `call` needs no smaller call, and the test for the base case let it through.
    PassesBaseCase {
        call: String,
    },
    /// The test held in `call`, which went on all the same.
    BaseCaseGoesOn {
        call: String,
        condition: Name,
    },
    /// `call` leads to a call that is just the same.
    Repeats {
        call: String,
    },
    NeverReachesBaseCase,
    /// The calls get smaller, and the stack is full first.
    TooDeep,

    BaseValue {
        call: String,
        value: Value,
    },
    /// `call` lies below the reference's base case, and all else is right.
    BaseValueBelow {
        call: String,
        value: Value,
    },
    /// The reference makes smaller calls for it. `is_first_case` if it came to the function's first `return`.
    StopsEarly {
        call: String,
        is_first_case: bool,
    },
    /// A function that does not recurse, called by one that does.
    WrongHelper {
        call: String,
    },
    /// `are_checked` if the reference gave the same for each smaller call.
    Combination {
        call: String,
        are_checked: bool,
    },
    /// The same, in a function that prints or changes things and returns nothing.
    OwnStep {
        call: String,
    },
    /// It has cases, as a recursive function does, but no loop and no call of itself.
    NeverCallsItself {
        function: Name,
    },
    TooFewCalls {
        call: String,
    },
    SmallerProblem {
        call: String,
        smaller: String,
    },
    WrongArguments {
        function: Name,
    },
    /// The base case is right, and nothing tells the rest apart.
    InTheStep,

    SharedDefault {
        parameter: Name,
        value: Value,
    },
    KeptGlobal {
        name: Name,
        value: Value,
    },
    /// By its identity.
    SameListTwice(usize),
    NotUndone {
        call: String,
    },
    ChangesCallersList {
        smaller: String,
        parameter: Name,
    },

    /// One small change there makes every test pass.
    Mended {
        site: Site,
        mistake: Mistake,
    },
    Parameters,
    StuckLoop,
    TooMuchWork,
    /// With the habit from another language that is on its line, if there is one.
    Crash(Option<Slip>),
    /// A variable is read before this call has given it a value.
    Unassigned,
    Unknown,
}

impl Cause {
    /// Whether it lies in what an earlier call left behind, and not in the run that fails.
    pub fn is_left_over(&self) -> bool {
        matches!(self, Self::SharedDefault { .. } | Self::KeptGlobal { .. })
    }

    /// Likeliest first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        vec![match self {
            Self::PrintsResult { .. } => Mistake::PrintForReturn,
            Self::ReturnsInPlaceOfPrinting => Mistake::ReturnForPrint,
            Self::DropsResult { .. } | Self::NoReturn { .. } | Self::ReturnsNoneOfAMethod { .. } => {
                Mistake::ResultNotReturned
            }
            Self::NoBranch { .. } | Self::NoBaseCase { .. } | Self::LacksCase { .. } => {
                Mistake::MissingBaseCase
            }
            Self::BaseCaseGoesOn { .. } => return vec![Mistake::ResultNotReturned, Mistake::MissingBaseCase],
            Self::PassesBaseCase { .. } | Self::Repeats { .. } | Self::NeverReachesBaseCase => {
                Mistake::BaseCaseNotReached
            }
            Self::BaseValue { .. }
            | Self::BaseValueBelow { .. }
            | Self::StopsEarly { is_first_case: true, .. } => Mistake::WrongBaseValue,
            Self::StopsEarly { .. } | Self::WrongHelper { .. } => Mistake::WrongCombination,
            Self::Combination { .. } | Self::OwnStep { .. } | Self::TooFewCalls { .. } => {
                Mistake::WrongCombination
            }
            Self::NeverCallsItself { .. } => Mistake::NoRecursiveCall,
            Self::SmallerProblem { .. } | Self::WrongArguments { .. } => Mistake::WrongSmallerProblem,
            Self::InTheStep => return vec![Mistake::WrongCombination, Mistake::WrongSmallerProblem],
            Self::SharedDefault { .. }
            | Self::KeptGlobal { .. }
            | Self::SameListTwice(_)
            | Self::NotUndone { .. }
            | Self::ChangesCallersList { .. } => Mistake::SharedList,
            Self::Mended { mistake, .. } => *mistake,
            Self::Parameters => Mistake::WrongParameters,
            Self::StuckLoop => Mistake::EndlessLoop,
            Self::TooDeep | Self::TooMuchWork => Mistake::TooMuchWork,
            Self::Crash(_) | Self::Unassigned => Mistake::Crashes,
            Self::Unknown => return Vec::new(),
        }]
    }
}
