//! Where the tutor's own machine ends a run that CPython would go on with.

/// A limit of the tutor's own, which CPython does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Work,
    Memory,
    Frames,
    Nesting,
    Events,
}

/// What CPython would do, and the machine cannot do exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsupported {
    /// As it is written in Python, such as `str.encode`.
    Code(String),
    ComplexNumber,
    HugeRange,
    /// A special method, such as `__eq__`, changed the data that a built-in was working on.
    ChangeDuringBuiltin,
}
