//! Which of the numbers in a move is its disk.

use super::candidates::Candidate;
use super::evidence::Row;
use crate::puzzle::{MAX_DISKS, Position, Rule, StatedMove};

/// Sets the disk's column in each wording. Says whether a column might be the disk, and would then be wrong.
pub fn find_disks(candidate: &mut Candidate, rows: &[Row]) -> bool {
    let disks = disks_moved(rows);
    let mut has_doubt = false;
    for (index, wording) in candidate.moves.iter_mut().enumerate() {
        let mut odd_columns = 0;
        for column in (0..wording.slots.len()).filter(|column| !wording.pegs.contains(column)) {
            let own = rows.iter().zip(&disks).filter(|(row, _)| row.wording == index);
            let cells: Option<Vec<_>> = own.map(|(row, &disk)| Some((row.numbers[column]?, disk))).collect();
            let Some(cells) = cells.filter(|cells| !cells.is_empty()) else { continue };
            let known: Vec<(i64, i64)> =
                cells.iter().filter_map(|&(number, disk)| Some((number, disk?))).collect();
            let is_named = wording.named_disk == Some(column);
            let is_counter = (cells.len() > 2 && cells.is_sorted_by(|one, next| one.0 < next.0))
                || (0..)
                    .zip(rows)
                    .all(|(step, row)| row.wording != index || row.numbers[column] == Some(step + 1))
                || cells.iter().all(|&(number, _)| number == rows.len() as i64);
            if is_scale(&known, is_named) || (is_counter && !is_named) {
                continue;
            }
            let agrees =
                [0, 1].iter().any(|shift| known.iter().all(|(number, disk)| number + shift == *disk));
            let is_quantity = cells.iter().all(|&(number, _)| number == 1)
                && (column == 0 || wording.speaks_of_a_disk_after(column));
            let is_telling = known.iter().any(|&(_, disk)| disk > 1);
            if is_named || (agrees && is_telling && wording.named_disk.is_none()) {
                wording.disk = Some(column);
                candidate.counts_from_zero |= cells.iter().any(|&(number, _)| number == 0);
            } else if !agrees && !is_quantity && cells.iter().all(|&(number, _)| number <= MAX_DISKS.into()) {
                odd_columns += 1;
            }
        }
        // Several odd numbers are a time of day, or the heights of the piles.
        has_doubt |= wording.disk.is_none() && odd_columns == 1;
    }
    has_doubt
}

/// The disk that each move takes from a tall tower, up to the first illegal move.
fn disks_moved(rows: &[Row]) -> Vec<Option<i64>> {
    let mut disks = vec![None; rows.len()];
    let Some(first) = rows.first() else { return disks };
    let mut position = Position::tower(MAX_DISKS, first.stated.from);
    for (row, disk) in rows.iter().zip(&mut disks) {
        *disk = position.top(row.stated.from).map(i64::from);
        let Ok(moved) = position.judge(StatedMove { disk: None, ..row.stated }, Rule::Classic) else { break };
        position = position.with(moved.disk, moved.to);
    }
    disks
}

/// Whether numbers go with their disks in even steps other than 1, as depths and widths do.
fn is_scale(cells: &[(i64, i64)], is_named: bool) -> bool {
    let number_of = |wanted: i64| cells.iter().find(|&&(_, disk)| disk == wanted).map(|&(number, _)| number);
    let Some((smallest, next)) = number_of(1).zip(number_of(2)) else { return false };
    let step = next - smallest;
    // Any two numbers make an even step, so it takes three to outweigh the word "disk".
    (step < 0 || (step > 1 && (!is_named || number_of(3).is_some())))
        && cells.iter().all(|&(number, disk)| number == smallest + step * (disk - 1))
}
