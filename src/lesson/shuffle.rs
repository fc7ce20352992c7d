//! Shuffling that comes out the same on every machine.

use fastrand::Rng;

/// Only `u32`s are drawn: fastrand's own shuffle draws `usize`s, whose size differs between machines.
pub fn shuffled<T>(mut items: Vec<T>, random: &mut Rng) -> Vec<T> {
    items.sort_by_cached_key(|_| random.u32(..));
    items
}
