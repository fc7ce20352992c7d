//! The lines of `hanoi check`.

use super::markdown::with_code_spans;
use super::{Line, Page, Style, pegs};
use crate::view::fault::QuotedLine;
use crate::view::report::{ClassView, Judgement, ReportView, SlipView};
use crate::words::report::AND_ALSO;

pub(super) const WIDEST: usize = 80;

pub(super) fn mark(judgement: Judgement) -> Line {
    match judgement {
        Judgement::Unknown => Line::styled("? ", Style::Strong),
        Judgement::Right => Line::styled("✓ ", Style::Good),
        Judgement::Wrong => Line::styled("✗ ", Style::Bad),
    }
}

pub fn lines(report: &ReportView, page: Page) -> Vec<Line> {
    let page = page.with_width(page.width.min(WIDEST));
    let verdict = Line::styled(report.verdict, Style::Strong).and(": ", Style::Plain);
    let mut sections =
        vec![verdict.join(with_code_spans(&report.headline, page)).hanging(mark(report.judgement), page)];
    sections.push(report.compiler_said.iter().map(Line::from).collect());
    sections.extend(report.pegs.as_ref().map(|drawn| pegs::picture(drawn, page)));
    for QuotedLine { lead, code } in &report.advice {
        sections.push(
            [with_code_spans(lead, page).wrap(page), vec![Line::styled(format!("    {code}"), Style::Code)]]
                .concat(),
        );
    }

    let mut diagnosis =
        report.about_the_suspects.as_ref().map(|text| Line::from(text).wrap(page)).unwrap_or_default();
    for slips in &report.suspects {
        diagnosis.extend(suspect(slips, page));
    }
    diagnosis.extend(quoted(report.illegal_line.as_ref(), page));
    sections.push(diagnosis);
    let remarks = report
        .remarks
        .iter()
        .flat_map(|remark| with_code_spans(remark, page).restyled(Style::Faint).wrap(page));
    sections.push(remarks.collect());
    sections.retain(|section| !section.is_empty());
    sections.join(&Line::default())
}

fn suspect(slips: &[SlipView], page: Page) -> Vec<Line> {
    let mut lines = Vec::new();
    for slip in slips {
        let (bullet, lead) = if lines.is_empty() { ("• ", "") } else { ("  ", AND_ALSO) };
        let name = Line::from(lead).and(slip.mistake, Style::Strong).and(": ", Style::Plain);
        lines.extend(name.join(with_code_spans(&slip.explanation, page)).hanging(bullet.into(), page));
        lines.extend(quoted(slip.line.as_ref(), page));
    }
    lines
}

pub(super) fn quoted(line: Option<&QuotedLine>, page: Page) -> Vec<Line> {
    let Some(QuotedLine { lead, code }) = line else { return Vec::new() };
    Line::styled(code, Style::Code).hanging(format!("  {lead}  ").into(), page)
}

pub fn class(class: &ClassView, page: Page) -> Vec<Line> {
    let names =
        class.groups.iter().flat_map(|group| &group.rows).map(|(name, _)| Line::from(name).width() + 4);
    let column = names.max().unwrap_or(0).min(page.width / 2);
    let mut lines = Vec::new();
    for group in &class.groups {
        let title = Line::styled(format!("{} ({})", group.name, group.rows.len()), Style::Strong)
            .and("  ", Style::Plain);
        let lesson = with_code_spans(group.lesson.as_deref().unwrap_or_default(), page);
        lines.extend(title.join(lesson).trimmed().hanging(mark(group.judgement), page));
        for (name, verdict) in &group.rows {
            lines.push(Line::from(format!("  {name}  ")).padded(column).and(verdict, Style::Plain));
        }
        lines.push(Line::default());
    }
    lines.extend(page.paragraph(&class.summary));
    lines
}
