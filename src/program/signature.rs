//! How many arguments a function takes.

use super::Refusal;
use crate::runtime::Native;

#[derive(Clone, Copy, Debug)]
pub struct Signature<'a> {
    pub name: &'a str,
    pub(super) fewest: usize,
    most: usize,
}

impl<'a> Signature<'a> {
    pub const fn new(name: &'a str, fewest: usize, most: usize) -> Self {
        Self { name, fewest, most }
    }

    pub(super) fn of_builtin(native: &Native) -> Self {
        let (fewest, most) = native.arity();
        Self::new(native.name, fewest, most)
    }

    pub(super) fn check(&self, given: usize) -> Result<(), Refusal> {
        let wanted = given.clamp(self.fewest, self.most);
        if wanted == given {
            Ok(())
        } else {
            Err(Refusal::ArgumentCount { name: self.name.into(), wanted, given })
        }
    }
}
