//! What is said about output that is too long to show.

use crate::english::commas;

pub fn rows_left_out(rows: usize) -> String {
    format!("… and {} more rows. --force shows them.", commas(rows))
}
