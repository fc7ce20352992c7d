//! What the reports on programs, functions and students have in common.

use super::markdown::with_code_spans;
use super::{Line, Page, Style};
use crate::check::Judgement;
use crate::view::fault::QuotedLine;
use crate::view::report::Group;

fn mark(judgement: Judgement) -> Line {
    match judgement {
        Judgement::Unknown => Line::styled("? ", Style::Strong),
        Judgement::Right => Line::styled("✓ ", Style::Good),
        Judgement::Wrong => Line::styled("✗ ", Style::Bad),
    }
}

pub fn headline(judgement: Judgement, verdict: &str, sentence: &str, page: Page) -> Vec<Line> {
    let verdict = Line::styled(verdict, Style::Strong).and(": ", Style::Plain);
    verdict.join(with_code_spans(sentence, page)).hanging(mark(judgement), page)
}

/// Over the members of a class who share a verdict or a mistake.
pub fn group_heading<Row>(group: &Group<Row>, page: Page) -> Vec<Line> {
    let title = Line::styled(format!("{} ({})", group.name, group.rows.len()), Style::Strong);
    let lesson = with_code_spans(group.lesson.as_deref().unwrap_or_default(), page);
    title.and("  ", Style::Plain).join(lesson).trimmed().hanging(mark(group.judgement), page)
}

pub fn quoted(line: Option<&QuotedLine>, page: Page) -> Vec<Line> {
    let Some(QuotedLine { lead, code }) = line else { return Vec::new() };
    Line::styled(code, Style::Code).hanging(format!("  {lead}  ").into(), page)
}

/// Those that are not empty, with a blank line between them.
pub fn spaced(mut sections: Vec<Vec<Line>>) -> Vec<Line> {
    sections.retain(|section| !section.is_empty());
    sections.join(&Line::default())
}
