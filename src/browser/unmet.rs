//! Why a request about lessons or progress is not met, as the page shows it.

use serde::Serialize;

use super::blocks::Problem;
use crate::lesson::Flaw;
use crate::lesson::progress::CannotWrite;
use crate::words;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Unmet {
    Message(String),
    Flaws(Vec<FileFlaw>),
}

#[derive(Serialize)]
pub struct FileFlaw {
    pub file: String,
    pub problem: Problem,
}

impl From<Flaw> for Unmet {
    fn from(flaw: Flaw) -> Self {
        Self::Message(words::flaw::problem(&flaw).message)
    }
}

impl From<CannotWrite> for Unmet {
    fn from(why: CannotWrite) -> Self {
        Self::Message(words::storage::cannot_write(&why))
    }
}
