//! Text that is tagged by what it means. Each screen chooses how that looks.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Style {
    Plain,
    Faint,
    Strong,
    Code,
    Good,
    Bad,
    Phase(u8),
    Disk(u8),
    /// The digits of a move's number, the only part of a call's text that differs when it repeats.
    MoveNumber,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

impl Style {
    pub fn on(self, text: impl Into<String>) -> Span {
        Span { text: text.into(), style: self }
    }

    pub fn of_phase(phase: Option<u8>) -> Self {
        phase.map_or(Self::Plain, Self::Phase)
    }
}
