//! A class's verdicts, for a spreadsheet.

use crate::check::{Mistake, Report};
use crate::layout::visible;
use crate::words::report;

pub fn table(reports: &[(String, Report)]) -> csv::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record([
        "file",
        "verdict",
        "disks",
        "moves",
        "first_bad_move",
        "source_line",
        "mistakes",
        "message",
    ])?;
    for (name, report) in reports {
        let cells = [
            Some(name.clone()),
            Some(report.verdict().name().into()),
            report.disks.map(|disks| disks.to_string()),
            Some(report.moves.to_string()),
            report.first_bad_move().map(|number| number.to_string()),
            report.source_line().map(|line| line.to_string()),
            Some(report.mistakes().into_iter().map(Mistake::name).collect::<Vec<_>>().join(" ")),
            Some(report::headline_without_arrows(report)),
        ];
        table.write_record(cells.map(|cell| as_text(&cell.unwrap_or_default())))?;
    }
    table.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet runs a cell that starts as a formula does, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && cell != "-";
    format!("{}{}", if is_formula { "'" } else { "" }, visible(cell))
}
