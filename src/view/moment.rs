//! One moment of a run, whole: the pegs, the stack and what has just happened.

use super::pegs::{self, Pegs};
use super::{Line, Page, Style, explain, fault, stack, visible};
use crate::english::{commas, count};
use crate::machine::{Event, Moment, Run, Setup};
use crate::puzzle::Peg;

/// Every frame of the tallest tower fits.
const STACK_LINES: usize = 140;
const TALLEST_PICTURE: u8 = 12;

/// `classic, 3 disks`.
pub fn title(name: &str, setup: &Setup) -> String {
    let name = visible(name);
    if setup.program.is_puzzle {
        format!("{name}, {}", count(setup.puzzle.disks, "disk"))
    } else {
        name.into()
    }
}

/// `move 3 of 7, 3 frames deep`, then the same more briefly for a narrow page.
pub fn place(run: &dyn Run) -> [String; 2] {
    let (now, end) = (run.moment().counts, run.end().counts);
    let (noun, number, total) = match run.setup().program.is_puzzle {
        true => ("move", now.moves(), end.moves()),
        false => ("event", now.events(), end.events()),
    };
    let (at, deep) = (format!("{noun} {}", commas(number)), count(run.moment().depth(), "frame"));
    [format!("{at} of {}, {deep} deep", commas(total)), format!("{at}, {deep} deep")]
}

/// What has just happened, in full sentences.
pub fn caption(setup: &Setup, moment: &Moment) -> String {
    let explanation = explain::event(setup, moment);
    match &moment.event {
        Event::Call => format!("Call {}. {explanation}", setup.show_call(moment.top())),
        Event::Return(frame, _) => format!("{} returns. {explanation}", setup.show_call(frame)),
        Event::Print(text) => format!("{explanation} It prints: {text}"),
        Event::Fault(fault) => format!("{explanation} {}", fault::cause(setup, moment, fault)),
        Event::Move(moved) if !explanation.contains(&format!("Disk {} ", moved.disk)) => {
            format!("{explanation} {}", explain::plain_move(setup, *moved))
        }
        _ => explanation,
    }
}

/// The pegs with their roles in the present call, and the disks in its charge marked.
pub fn pegs<'a>(setup: &'a Setup, moment: &Moment) -> Pegs<'a> {
    let mut pegs = Pegs::new(moment.position, &setup.puzzle.names);
    let (frame, _) = moment.actor();
    let role = |peg| frame.named_arguments().find(|(_, value)| setup.peg(value) == Some(peg));
    pegs.roles = Some(Peg::ALL.map(|peg| role(peg).map(|(name, _)| name.to_string()).unwrap_or_default()));
    // By every convention, the first number is how many disks and the first peg is where they stand.
    let source = frame.arguments.iter().find_map(|value| setup.peg(value));
    let how_many = frame.arguments.iter().find_map(|value| usize::try_from(value.as_int()?).ok());
    pegs.marked =
        source.zip(how_many).map(|(peg, n)| frame.found.disks_on(peg).into_iter().rev().take(n).collect());
    pegs
}

pub fn lines(run: &dyn Run, page: Page) -> Vec<Line> {
    let (setup, moment) = (run.setup(), run.moment());
    let [place, _] = place(run);
    let mut lines = page.paragraph(Line::styled(format!("After {place}"), Style::Strong));
    if setup.program.is_puzzle {
        lines.push(Line::default());
        lines.extend(match page.spoken || setup.puzzle.disks > TALLEST_PICTURE {
            true => pegs::in_words(moment.position, &setup.puzzle.names, page),
            false => Pegs { marked: None, ..pegs(setup, moment) }.lines(page),
        });
    }
    if lines.last().is_some_and(|line| !line.is_empty()) {
        lines.push(Line::default());
    }
    lines.extend(page.paragraph("Call stack, first call at the top:"));
    lines.extend(stack::lines(setup, moment, page, STACK_LINES));
    lines.push(Line::default());
    lines.extend(page.paragraph(caption(setup, moment)));
    lines
}
