//! The lines of `hanoi check`.

use super::markdown::with_code_spans;
use super::verdict::{group_heading, headline, quoted, spaced};
use super::{Line, Page, Style, pegs};
use crate::view::fault::QuotedLine;
use crate::view::report::{ClassView, ReportView, SlipView};
use crate::words::report::AND_ALSO;

pub fn lines(report: &ReportView, page: Page) -> Vec<Line> {
    let page = page.readable();
    let mut sections = vec![headline(report.judgement, report.verdict, &report.headline, page)];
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
    spaced(sections)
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

pub fn class(class: &ClassView, page: Page) -> Vec<Line> {
    let names =
        class.groups.iter().flat_map(|group| &group.rows).map(|(name, _)| Line::from(name).width() + 4);
    let column = names.max().unwrap_or(0).min(page.width / 2);
    let mut lines = Vec::new();
    for group in &class.groups {
        lines.extend(group_heading(group, page));
        for (name, verdict) in &group.rows {
            lines.push(Line::from(format!("  {name}  ")).padded(column).and(verdict, Style::Plain));
        }
        lines.push(Line::default());
    }
    lines.extend(page.paragraph(&class.summary));
    lines
}
