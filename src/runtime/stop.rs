//! Why an operation has no result.

use super::Question;
pub use crate::run::{Limit, Unsupported};

/// The stop is boxed, so that the usual outcome stays small.
pub type Outcome<T> = Result<T, Box<Stop>>;

#[derive(Clone, Debug)]
pub enum Stop {
    Error(Error),
    Limit(Limit),
    Unsupported(Unsupported),
    /// The operation needs the result of a call. It has changed nothing yet.
    Ask(Question),
}

/// An error as CPython names and words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub name: &'static str,
    pub message: String,
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.message.is_empty() {
            f.write_str(self.name)
        } else {
            write!(f, "{}: {}", self.name, self.message)
        }
    }
}

impl From<Limit> for Box<Stop> {
    fn from(limit: Limit) -> Self {
        Self::new(Stop::Limit(limit))
    }
}

impl From<Unsupported> for Box<Stop> {
    fn from(unsupported: Unsupported) -> Self {
        Self::new(Stop::Unsupported(unsupported))
    }
}

impl Stop {
    #[cold]
    pub fn error(name: &'static str, message: std::fmt::Arguments) -> Box<Self> {
        Box::new(Self::Error(Error { name, message: message.to_string() }))
    }

    #[cold]
    pub fn unsupported(code: impl Into<String>) -> Box<Self> {
        Unsupported::Code(code.into()).into()
    }
}

/// Leaves the function with one of CPython's errors: `raise!(KeyError, "{key}")`.
macro_rules! raise {
    ($name:ident, $($message:tt)*) => {
        return Err($crate::runtime::Stop::error(stringify!($name), format_args!($($message)*)))
    };
}
