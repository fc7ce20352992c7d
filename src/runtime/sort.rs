//! Sorting. Up to 63 items it makes CPython's comparisons in CPython's order, so that a list
//! of mixed types gives the same error.

use super::{Comparison, Heap, Outcome, Value};

const LONGEST_RUN: usize = 63;

#[derive(Clone, Copy)]
struct Keyed {
    key: Value,
    item: Value,
}

impl Heap {
    /// The items in the order of their keys. Those with equal keys stay in order.
    pub(super) fn sorted(&mut self, items: &[Value], keys: &[Value], reverse: bool) -> Outcome<Vec<Value>> {
        let mut keyed: Vec<_> = keys.iter().zip(items).map(|(&key, &item)| Keyed { key, item }).collect();
        if reverse {
            keyed.reverse();
        }
        self.spend(keyed.len() * (keyed.len() + 1).ilog2() as usize)?;
        if keys.iter().all(|key| matches!(key, Value::Int(_))) {
            keyed.sort_by_key(|keyed| if let Value::Int(key) = keyed.key { key } else { 0 });
        } else {
            self.merge_sort(&mut keyed)?;
        }
        if reverse {
            keyed.reverse();
        }
        Ok(keyed.iter().map(|keyed| keyed.item).collect())
    }

    fn is_before(&mut self, a: Keyed, b: Keyed) -> Outcome<bool> {
        self.spend(4)?;
        self.holds(Comparison::Less, a.key, b.key)
    }

    fn merge_sort(&mut self, all: &mut [Keyed]) -> Outcome<()> {
        if all.len() <= LONGEST_RUN {
            return self.insertion_sort(all);
        }
        let middle = all.len() / 2;
        self.merge_sort(&mut all[..middle])?;
        self.merge_sort(&mut all[middle..])?;
        let (mut right, mut filled) = (middle, 0);
        let left_half = all[..middle].to_vec();
        for left in left_half {
            while right < all.len() && self.is_before(all[right], left)? {
                all[filled] = all[right];
                (right, filled) = (right + 1, filled + 1);
            }
            all[filled] = left;
            filled += 1;
        }
        Ok(())
    }

    fn insertion_sort(&mut self, all: &mut [Keyed]) -> Outcome<()> {
        if all.len() < 2 {
            return Ok(());
        }
        let descends = self.is_before(all[1], all[0])?;
        let mut run = 2;
        while run < all.len() && self.is_before(all[run], all[run - 1])? == descends {
            run += 1;
        }
        if descends {
            all[..run].reverse();
        }
        for next in run..all.len() {
            let (mut low, mut high) = (0, next);
            while low < high {
                let middle = (low + high) / 2;
                if self.is_before(all[next], all[middle])? { high = middle } else { low = middle + 1 }
            }
            all[low..=next].rotate_right(1);
        }
        Ok(())
    }
}
