//! A student's progress, as a value. It is kept by ids, so lessons can be edited and reordered.

mod class;
mod file;
mod record;
mod records;
mod standing;

pub use class::{Class, FileNote, Note, Student};
pub use file::{CannotWrite, Damage, MAX_NAME_LENGTH, MAX_PROGRESS_BYTES, ProgressError};
pub use record::{AttemptResult, Record, id_of_belief};
pub use records::{Change, Origin, Records};
pub use standing::{Place, Standing, standings};

use file::ProgressFile;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    course: Records,
    /// Lessons that were opened by their path.
    other: Records,
}

impl Progress {
    /// Reads any version so far.
    pub fn parse(text: &str) -> Result<Self, ProgressError> {
        let ProgressFile { course, other, .. } = ProgressFile::parse(text)?;
        Ok(Self { course, other })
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
