//! The blocks of a lesson, as lines.

use super::trace::{self, Layout};
use super::{Line, Page, Style, code, fault, markdown, moment, pegs, problem, stack};
use crate::lesson::{Block, Tone};
use crate::machine::Machine;
use crate::program::Problem;
use crate::run::{Event, Excerpt, Item, Run, Walk};
use crate::view::{code::CodeView, fault::FaultView, moment::MomentView, pegs::PegsView, stack::StackView};
use crate::words::grading;

const STACK_LINES: usize = 12;

/// A block's lines. Where there are several groups, the student sets the pace between them.
pub fn paced(block: &Block, page: Page) -> Vec<Vec<Line>> {
    match block {
        Block::Walk(machine, excerpt) => walk(machine.clone(), *excerpt, page),
        _ => vec![lines(block, page)],
    }
}

pub fn lines(block: &Block, page: Page) -> Vec<Line> {
    match block {
        Block::Text(text) => markdown::lines(text, page),
        Block::Remark(tone, text) => remark(*tone, text, page),
        Block::Note(note) => match block.tone() {
            Some(tone) => remark(tone, &grading::note(note), page),
            None => markdown::lines(&grading::note(note), page),
        },
        Block::Options(options) => {
            let option = |(number, text): (usize, &String)| {
                led(Line::styled(format!("  {number}) "), Style::Strong), text, page)
            };
            (1..).zip(options).flat_map(option).collect()
        }
        Block::Code(run) => code::listing(&CodeView::of(run.subject()), page),
        Block::Lines(listing) => code::listing(&CodeView::of_lines(listing), page),
        Block::Verbatim(lines) => page.verbatim(lines.iter().map(String::as_str)),
        Block::Pegs(position, names) => pegs::picture(&PegsView::new(*position, names), page),
        Block::Trace(machine, excerpt) | Block::Walk(machine, excerpt) => {
            trace::lines(&mut machine.clone(), *excerpt, page)
        }
        Block::Stack(run) => {
            stack::lines(&StackView::of(run.subject(), run.moment(), STACK_LINES), page, STACK_LINES)
        }
        Block::Stepper(run) => moment::lines(&MomentView::of(run), page),
        Block::Fault(run) => fault::report(FaultView::of(run.subject(), run.end()).as_ref(), page),
        Block::Problem(found, source) => typed_problem(found, source, page),
    }
}

/// The message and the remedy are wrapped. The code between them keeps its columns.
fn typed_problem(found: &Problem, source: &str, page: Page) -> Vec<Line> {
    let described = problem::describe(found, "your code", source, page);
    let mut lines = Vec::new();
    for line in described.lines() {
        if line.starts_with(|first: char| first == ' ' || first.is_ascii_digit()) {
            lines.push(line.into());
        } else {
            lines.extend(page.paragraph(line));
        }
    }
    lines
}

/// Whether a block follows the one before it without a blank line.
pub fn clings(before: &Block, block: &Block) -> bool {
    match block {
        Block::Options(_) => before.tone() == Some(Tone::Question),
        Block::Text(_) => matches!(before.tone(), Some(Tone::Right | Tone::Wrong)),
        _ if block.tone() == Some(Tone::Aside) => {
            before.tone().is_some() || matches!(before, Block::Options(_))
        }
        _ => false,
    }
}

fn remark(tone: Tone, text: &str, page: Page) -> Vec<Line> {
    let restyled = |style| markdown::lines(text, page).into_iter().map(|line| line.restyled(style)).collect();
    match tone {
        Tone::Heading => {
            let title = Line::styled("── ", Style::Faint).and(text, Style::Strong).and(" ", Style::Plain);
            let rule = if page.spoken { 0 } else { page.width.min(80).saturating_sub(title.width() + 1) };
            title.and("─".repeat(rule), Style::Faint).wrap(page)
        }
        Tone::Question => restyled(Style::Strong),
        Tone::Aside => restyled(Style::Faint),
        Tone::Right => led(Line::styled("✓ ", Style::Good), text, page),
        Tone::Nearly => led(Line::styled("Nearly. ", Style::Strong), text, page),
        Tone::Wrong => led(Line::styled("✗ ", Style::Bad), text, page),
        Tone::Hint => led(Line::styled("Hint: ", Style::Strong), text, page),
    }
}

/// Markdown that hangs from a mark.
fn led(mark: Line, text: &str, page: Page) -> Vec<Line> {
    let indent = mark.width();
    let mut marks = [mark].into_iter();
    let lines = markdown::lines(text, page.with_width(page.width.min(80) - indent)).into_iter();
    lines.map(|line| marks.next().unwrap_or_default().padded(indent).join(line).trimmed()).collect()
}

fn walk(mut machine: Machine, excerpt: Excerpt, page: Page) -> Vec<Vec<Line>> {
    let layout = Layout::measure(&mut machine, excerpt, page, false);
    let mut walk = Walk::new(&mut machine, excerpt);
    let mut groups = vec![Vec::new()];
    let mut group = Vec::new();
    while let Some(item) = walk.next() {
        group.extend(layout.lines(walk.run(), &item));
        if let (Item::Event, Event::Move(_) | Event::Print(_)) | (Item::Fold(..), _) =
            (item, &walk.run().moment().event())
        {
            groups.push(std::mem::take(&mut group));
        }
    }
    groups.push(group);
    groups.retain(|group| !group.is_empty());
    groups
}

/// Whether a block answers what was just typed, and so belongs right under it.
pub fn is_reply(block: &Block) -> bool {
    matches!(block.tone(), Some(Tone::Right | Tone::Nearly | Tone::Wrong | Tone::Hint | Tone::Aside))
}
