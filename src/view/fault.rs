//! The report on a run that went wrong.

use super::explain::{fault_title, move_label};
use super::{Line, Page, Style, markdown, pegs};
use crate::english::{self, capitalised, commas, count};
use crate::machine::{Fault, Moment, Setup, why_runaway};
use crate::puzzle::{Peg, PegNames, Position};

/// What went wrong and why, in a sentence or three.
pub fn cause(setup: &Setup, moment: &Moment, fault: &Fault) -> String {
    match fault {
        Fault::Illegal(_, why) => why.explain(&setup.puzzle.names),
        Fault::Unfinished => format!(
            "The run is over after {}, but {}.",
            count(moment.counts.moves(), "move"),
            left_undone(moment.position, setup.puzzle.goal, &setup.puzzle.names)
        ),
        Fault::Runaway => {
            format!("The stack is full at {} frames. {}", commas(moment.depth()), why_runaway(setup, moment))
        }
        Fault::Overflow(cause) | Fault::Error(cause) | Fault::Stopped(cause) => capitalised(cause) + ".",
    }
}

/// `disks 1 and 2 are not on C`.
pub fn left_undone(position: Position, goal: Peg, names: &PegNames) -> String {
    let astray: Vec<u8> =
        (1..=position.disks()).filter(|&disk| position.peg_of(disk) != Some(goal)).collect();
    match (astray.as_slice(), position.peg_of_tower(position.disks())) {
        ([disk], _) => format!("disk {disk} is not on {}", &names[goal]),
        (_, Some(peg)) => format!("the tower is on {}, not on {}", &names[peg], &names[goal]),
        (many, _) if many.len() > 8 => format!("{} disks are not on {}", many.len(), &names[goal]),
        (several, _) => format!("disks {} are not on {}", english::list(several, "and"), &names[goal]),
    }
}

/// Nothing, if the moment is no fault.
pub fn report(setup: &Setup, moment: &Moment, page: Page) -> Vec<Line> {
    let Some(fault) = moment.fault() else { return Vec::new() };
    let title = match *fault {
        Fault::Illegal(stated, _) => {
            format!(
                "Move {} is illegal ({}).",
                commas(moment.counts.moves() + 1),
                move_label(stated, &setup.puzzle.names)
            )
        }
        _ => fault_title(fault).into(),
    };
    let mut lines = page.paragraph(Line::styled(title, Style::Bad));
    lines.extend(page.paragraph(markdown::with_code_spans(&cause(setup, moment, fault), page)));
    if matches!(fault, Fault::Illegal(..) | Fault::Unfinished) {
        lines.push(Line::default());
        lines.extend(pegs::picture(moment.position, &setup.puzzle.names, page));
    }
    let line = moment.top().statement().line;
    if *fault != Fault::Unfinished && !setup.program.line(line).is_empty() {
        let place = match moment.stack.last().filter(|_| *fault != Fault::Runaway) {
            Some(frame) => format!("In {}, at line {line}:", setup.show_call(frame)),
            None => format!("At line {line}:"),
        };
        lines.push(Line::default());
        lines.extend(page.paragraph(place));
        lines.extend(Line::styled(setup.program.line(line).trim(), Style::Code).hanging("    ".into(), page));
    }
    lines
}
