//! A student's progress, as a value. It is kept by ids, so lessons can be edited and reordered.

mod file;
mod record;
mod records;

pub use file::{CannotWrite, Damage, MAX_NAME_LENGTH, MAX_PROGRESS_BYTES, ProgressError};
pub use record::{AttemptResult, Meetings, Record};
pub use records::{Change, Records};

use file::ProgressFile;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    course: Records,
    /// Lessons that were opened by their path.
    other: Records,
}

/// A progress file, with the name that it has if it was made to be handed in.
pub struct HandIn {
    pub name: Option<String>,
    pub progress: Progress,
}

/// Where a lesson comes from. Each origin has its own records, so that ids cannot clash.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    BuiltIn,
    File,
}

impl HandIn {
    pub fn parse(text: &str) -> Result<Self, ProgressError> {
        let ProgressFile { name, course, other, .. } = ProgressFile::parse(text)?;
        Ok(Self { name, progress: Progress { course, other } })
    }
}

impl Progress {
    /// Reads any version so far.
    pub fn parse(text: &str) -> Result<Self, ProgressError> {
        Ok(HandIn::parse(text)?.progress)
    }

    pub fn to_yaml(&self) -> Result<String, CannotWrite> {
        ProgressFile::new(self.course.clone(), self.other.clone()).to_yaml()
    }

    /// A progress file with a name in it, for a teacher.
    pub fn to_hand_in(&self, name: &str) -> Result<String, CannotWrite> {
        ProgressFile::new(self.course.clone(), self.other.clone()).named(name)?.to_yaml()
    }

    pub fn records(&self, origin: Origin) -> &Records {
        if origin == Origin::BuiltIn { &self.course } else { &self.other }
    }

    pub fn apply(&mut self, origin: Origin, change: &Change) {
        let records = if origin == Origin::BuiltIn { &mut self.course } else { &mut self.other };
        records.apply(change);
    }

    /// Keeps all that was achieved on either side, and every mistaken idea that was met.
    pub fn merge(&mut self, other: &Self) {
        self.course.merge(&other.course);
        self.other.merge(&other.other);
    }
}

#[cfg(test)]
mod tests;
