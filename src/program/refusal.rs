//! Why a piece of code is not run at all.

use super::Slip;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The parser's own words, and the character that it stopped at.
    Syntax {
        error: String,
        at: Option<char>,
    },
    Slip(Slip),
    Invalid(Invalid),
    /// It is Python, but the machine does not run it.
    LeftOut(Construct),
    /// The machine would run it, but a hole cannot.
    NotInHole,
    TooLong,
    StatementTooLong,
    TooDeep,

    UnknownVariable {
        name: String,
        known: Vec<String>,
    },
    UnknownFunction {
        name: String,
        known: Vec<String>,
    },
    /// In a hole, where functions are not values.
    NotCalled {
        name: String,
        takes_arguments: bool,
    },
    ArgumentCount {
        name: String,
        wanted: usize,
        given: usize,
    },
    DefinedAlready(String),
    DefinedAfterCall,
    Given(String),
    UnknownRule,
    NotACall,
    LoneBrace,
}

/// What CPython itself refuses before it runs anything.
#[derive(Clone, Debug, PartialEq)]
pub enum Invalid {
    TabsAndSpaces,
    ReturnOutsideFunction,
    OutsideLoop(&'static str),
    RepeatedParameter,
    /// The keyword, `global` or `nonlocal`, comes after a use of the name.
    DeclaredLate(&'static str, String),
    NoOuterVariable(String),
    MisplacedStar,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Construct {
    /// A keyword or a name, as it is written: `try`, `open`, `__iter__`.
    Code(String),
    Module(String),
    Inheritance,
    Bytes,
    ComplexNumber,
    /// `raise` with anything but one of the usual built-in errors.
    OwnError,
    Other,
}
