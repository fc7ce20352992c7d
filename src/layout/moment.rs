//! One moment of a run, whole: the pegs, the stack and what has just happened.

use super::pegs::{self, Pegs};
use super::{Line, Page, Style, stack, visible};
use crate::english::{commas, count};
use crate::puzzle::Peg;
use crate::run::{Moment, Run, Subject};
use crate::words::event::caption;

/// Every frame of the tallest tower fits.
const STACK_LINES: usize = 140;
const TALLEST_PICTURE: u8 = 12;

/// `classic, 3 disks`.
pub fn title(name: &str, subject: &Subject) -> String {
    let name = visible(name);
    match &subject.puzzle {
        Some(puzzle) => format!("{name}, {}", count(puzzle.disks, "disk")),
        None => name.into(),
    }
}

/// `move 3 of 7, 3 frames deep`, then the same more briefly for a narrow page.
pub fn place(run: &dyn Run) -> [String; 2] {
    let (now, end) = (run.moment().counts(), run.end().counts());
    let (noun, number, total) = match run.subject().puzzle.is_some() {
        true => ("move", now.moves(), end.moves()),
        false => ("event", now.events(), end.events()),
    };
    let (at, deep) = (format!("{noun} {}", commas(number)), count(run.moment().depth(), "frame"));
    [format!("{at} of {}, {deep} deep", commas(total)), format!("{at}, {deep} deep")]
}

/// The pegs with their roles in the present call, and the disks in its charge marked.
pub fn pegs<'a>(subject: &'a Subject, moment: &dyn Moment) -> Option<Pegs<'a>> {
    let mut pegs = Pegs::new(moment.position(), &subject.puzzle.as_ref()?.names);
    let frame = moment.actor();
    let role = |peg| frame.arguments.iter().find(|argument| argument.peg == Some(peg));
    pegs.roles = Some(Peg::ALL.map(|peg| role(peg).map(|role| role.name.to_string()).unwrap_or_default()));
    // By every convention, the first number is how many disks and the first peg is where they stand.
    let source = frame.arguments.iter().find_map(|argument| argument.peg);
    let mut numbers = frame.arguments.iter().filter(|argument| argument.peg.is_none());
    let how_many = numbers.find_map(|argument| usize::try_from(argument.value.as_int()?).ok());
    pegs.marked =
        source.zip(how_many).map(|(peg, n)| frame.found.disks_on(peg).into_iter().rev().take(n).collect());
    Some(pegs)
}

pub fn lines(run: &dyn Run, page: Page) -> Vec<Line> {
    let (subject, moment) = (run.subject(), run.moment());
    let [place, _] = place(run);
    let mut lines = page.paragraph(Line::styled(format!("After {place}"), Style::Strong));
    if let Some(drawn) = pegs(subject, moment) {
        lines.push(Line::default());
        if page.spoken || drawn.position.disks() > TALLEST_PICTURE {
            lines.extend(pegs::in_words(drawn.position, drawn.names, page));
        } else {
            lines.extend(Pegs { marked: None, ..drawn }.lines(page));
        }
    }
    if lines.last().is_some_and(|line| !line.is_empty()) {
        lines.push(Line::default());
    }
    lines.extend(page.paragraph("Call stack, first call at the top:"));
    lines.extend(stack::lines(subject, moment, page, STACK_LINES));
    lines.push(Line::default());
    lines.extend(page.paragraph(caption(run)));
    lines
}
