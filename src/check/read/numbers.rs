//! Which of the numbers in a move is its disk.

use super::candidates::Candidate;
use super::evidence::Row;
use super::vocabulary::{DISK, is_in};
use super::wording::Slot;
use crate::puzzle::MAX_DISKS;

/// Sets the disk's column in each wording. Says whether a column might be the disk, and would then be wrong.
pub fn find_disks(candidate: &mut Candidate, rows: &[Row]) -> bool {
    let mut has_doubt = false;
    for (index, wording) in candidate.wordings.iter_mut().enumerate() {
        let (named, mut odd_columns) = (wording.disk.take(), 0);
        for column in
            (0..wording.slots.len()).filter(|&column| column != wording.from && column != wording.to)
        {
            let own = rows.iter().filter(|row| row.wording == index);
            let numbers: Vec<i64> = own.clone().filter_map(|row| row.numbers[column]).collect();
            let known: Vec<(i64, i64)> =
                own.filter_map(|row| row.numbers[column].zip(row.disk.map(i64::from))).collect();
            let is_the_disk = named == Some(column) && !smallest_moves_most(&known, &numbers);
            if numbers.is_empty() || (is_scale(&known) && !is_the_disk) {
                continue;
            }
            let agrees = (0..=1).any(|shift| known.iter().all(|&(number, disk)| number + shift == disk));
            let is_step =
                (1..).zip(rows).all(|(step, row)| row.wording != index || row.numbers[column] == Some(step));
            let is_quantity = numbers.iter().all(|&number| number == 1)
                && wording.slots[column..]
                    .iter()
                    .any(|slot| matches!(slot, Slot::Fixed(word) if word.is_ascii() && is_in(DISK, word)));
            if named == Some(column) {
                wording.disk = named;
            } else if is_step || is_quantity || is_count(&numbers, rows.len()) {
                continue;
            } else if !agrees {
                odd_columns += 1;
            } else if named.is_none() && known.iter().any(|&(_, disk)| disk > 1) {
                wording.disk = Some(column);
            }
            candidate.counts_from_zero |= wording.disk == Some(column) && numbers.contains(&0);
        }
        // Several odd numbers are a time of day, or the heights of the piles.
        has_doubt |= wording.disk.is_none() && odd_columns == 1;
    }
    has_doubt
}

/// Whether numbers count the moves, give their total, or are too large for disks.
fn is_count(numbers: &[i64], moves: usize) -> bool {
    (numbers.len() > 1 && numbers.is_sorted_by(|one, next| one < next))
        || numbers.iter().all(|&number| number == moves as i64)
        || numbers.iter().any(|&number| number > MAX_DISKS.into())
}

/// Whether numbers go with their disks in even steps other than 1, as depths and widths do.
fn is_scale(cells: &[(i64, i64)]) -> bool {
    let numbers = [1, 2, 3].map(|wanted| cells.iter().find(|&&(_, disk)| disk == wanted));
    let [Some((smallest, _)), Some((next, _)), third] = numbers else { return false };
    let step = next - smallest;
    // Any two numbers make an even step, so it takes three to show a width.
    (step < 0 || (step > 1 && third.is_some()))
        && cells.iter().all(|&(number, disk)| number == smallest + step * (disk - 1))
}

/// In a solution it does, however the disks are numbered. A solver that moves before it calls only starts with 3, 2, 1.
fn smallest_moves_most(cells: &[(i64, i64)], numbers: &[i64]) -> bool {
    let Some(&(smallest, _)) = cells.iter().find(|&&(_, disk)| disk == 1) else { return false };
    let count = |wanted: i64| numbers.iter().filter(|&&number| number == wanted).count();
    numbers.iter().all(|&number| count(number) <= count(smallest))
}
