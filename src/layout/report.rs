//! What `hanoi check` says of one program, and of a class's.

use super::{Line, Page, Style, markdown, pegs};
use crate::check::{Finding, Mistake, Report, Suspect, Verdict};
use crate::english::{commas, count};
use crate::lesson::Lesson;
use crate::words::reading;
use crate::words::report::{self as words, headline};

const MAX_SUSPECTS_SHOWN: usize = 3;

fn mark(verdict: Verdict) -> Line {
    match verdict {
        Verdict::Unreadable => Line::styled("? ", Style::Strong),
        _ if verdict.is_right() => Line::styled("✓ ", Style::Good),
        _ => Line::styled("✗ ", Style::Bad),
    }
}

fn lesson_for(mistake: Mistake, lessons: &[Lesson]) -> Option<String> {
    lessons
        .iter()
        .find(|lesson| lesson.explains(mistake))
        .map(|lesson| format!("See `hanoi learn {}`.", lesson.id()))
}

pub fn lines(report: &Report, lessons: &[Lesson], page: Page) -> Vec<Line> {
    let page = page.with_width(page.width.min(80));
    let say = |text: &str| markdown::with_code_spans(text, page);
    let verdict = report.verdict();
    let mut sections = vec![
        Line::styled(verdict.name(), Style::Strong)
            .and(": ", Style::Plain)
            .join(say(&headline(report)))
            .hanging(mark(verdict), page),
    ];
    match &report.finding {
        Finding::Illegal { before: position, .. }
        | Finding::Unfinished { position, .. }
        | Finding::WrongPeg { position, .. } => {
            sections.push(pegs::picture(*position, &report.names, page));
        }
        Finding::Unreadable(unreadable) => {
            for advice in reading::advice(unreadable) {
                let flag = format!("    --pattern '{}'", advice.pattern.replace('\'', r"'\''"));
                sections.push([say(advice.lead).wrap(page), vec![Line::styled(flag, Style::Code)]].concat());
            }
        }
        _ => {}
    }

    let mut diagnosis = match report.suspects.len() {
        0 if report.illegal_line.is_none() && matches!(verdict, Verdict::Illegal | Verdict::Unfinished) => {
            say("No single usual mistake makes these moves.").wrap(page)
        }
        _ if verdict == Verdict::Crashed => Vec::new(),
        0 | 1 => Vec::new(),
        several => {
            say(&format!("{several} mistakes would each make these very moves. Likeliest first:")).wrap(page)
        }
    };
    for suspect in report.suspects.iter().take(MAX_SUSPECTS_SHOWN) {
        diagnosis.extend(suspect_lines(suspect, report, lessons, page));
    }
    diagnosis.extend(code_line(report.illegal_line, report, page));
    sections.push(diagnosis);
    sections.push(
        report
            .remarks
            .iter()
            .flat_map(|remark| say(&reading::remark(remark)).restyled(Style::Faint).wrap(page))
            .collect(),
    );
    sections.retain(|section| !section.is_empty());
    sections.join(&Line::default())
}

fn suspect_lines(suspect: &Suspect, report: &Report, lessons: &[Lesson], page: Page) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, located) in suspect.slips.iter().enumerate() {
        let mistake = located.slip.mistakes()[0];
        let mut text = words::slip(located.slip);
        let is_named_later =
            suspect.slips[index + 1..].iter().any(|later| later.slip.mistakes()[0] == mistake);
        if let Some(lesson) = lesson_for(mistake, lessons).filter(|_| !is_named_later) {
            text = format!("{text} {lesson}");
        }
        let (bullet, lead) = if index == 0 { ("• ", "") } else { ("  ", "and ") };
        let name = Line::from(lead).and(mistake.name(), Style::Strong).and(": ", Style::Plain);
        lines.extend(name.join(markdown::with_code_spans(&text, page)).hanging(bullet.into(), page));
        lines.extend(code_line(located.line, report, page));
    }
    lines
}

fn code_line(number: Option<usize>, report: &Report, page: Page) -> Vec<Line> {
    let Some(line) = report.code.iter().find(|line| Some(line.number) == number) else { return Vec::new() };
    Line::styled(line.text.trim(), Style::Code).hanging(format!("  Line {}:  ", line.number).into(), page)
}

/// One row for each program, grouped by mistake.
pub fn class(reports: &[(String, Report)], lessons: &[Lesson], page: Page) -> Vec<Line> {
    let group = |report: &Report| match (report.mistakes().first(), report.verdict()) {
        (Some(&mistake), _) => (Verdict::Illegal, Some(mistake)),
        (None, verdict) => (verdict, None),
    };
    let mut sorted: Vec<_> = reports.iter().collect();
    sorted.sort_by_key(|(_, report)| group(report));
    let column =
        reports.iter().map(|(name, _)| Line::from(name).width() + 4).max().unwrap_or(0).min(page.width / 2);
    let mut lines = Vec::new();
    for alike in sorted.chunk_by(|(_, one), (_, other)| group(one) == group(other)) {
        let (verdict, mistake) = group(&alike[0].1);
        let title = Line::styled(
            format!("{} ({})", mistake.map_or(verdict.name(), Mistake::name), alike.len()),
            Style::Strong,
        );
        let lesson = mistake.and_then(|mistake| lesson_for(mistake, lessons)).unwrap_or_default();
        lines.extend(
            title
                .and("  ", Style::Plain)
                .join(markdown::with_code_spans(&lesson, page))
                .trimmed()
                .hanging(mark(verdict), page),
        );
        for (name, report) in alike {
            let name = Line::from(format!("  {name}  ")).padded(column);
            lines.push(name.and(row(report), Style::Plain));
        }
        lines.push(Line::default());
    }
    let right = reports.iter().filter(|(_, report)| report.verdict().is_right()).count();
    lines.extend(
        page.paragraph(format!(
            "{right} of {} right. Check one by itself for its full report.",
            reports.len()
        )),
    );
    lines
}

fn row(report: &Report) -> String {
    let what = match (&report.finding, report.disks) {
        (Finding::Illegal { number, .. }, _) => format!("illegal at move {}", commas(number)),
        (Finding::Solved { .. }, Some(disks)) => {
            format!("{}, {}", count(disks, "disk"), count(report.moves, "move"))
        }
        _ => report.verdict().name().into(),
    };
    let line = report.source_line().map(|line| format!(", line {line}")).unwrap_or_default();
    let others =
        if report.suspects.len() > 1 && report.verdict() != Verdict::Crashed { "; others fit" } else { "" };
    format!("{what}{line}{others}")
}
