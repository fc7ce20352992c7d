//! What `hanoi check` says of one program, and of a class's.

use super::{Line, Page, Style, markdown, pegs};
use crate::check::{Finding, Mistake, Report, Verdict};
use crate::english::{commas, count};
use crate::lesson::Lesson;
use crate::words::event::move_label;
use crate::words::fault::left_undone;
use crate::words::reading;

const MAX_SUSPECTS_SHOWN: usize = 3;

/// The verdict in one sentence.
pub fn headline(report: &Report) -> String {
    let (names, moves) = (&report.names, count(report.moves, "move"));
    let disks = count(report.disks.unwrap_or(0), "disk");
    match &report.finding {
        Finding::Solved { start, goal, fewest } => {
            let against = if report.moves == *fewest {
                ", the fewest possible".into()
            } else {
                format!("; the fewest is {}", commas(fewest))
            };
            format!("It takes {disks} from {} to {} in {moves}{against}.", &names[*start], &names[*goal])
        }
        Finding::Illegal { number, stated, why, .. } => {
            format!(
                "Move {} is illegal ({}). {}",
                commas(number),
                move_label(*stated, names),
                why.explain(names)
            )
        }
        Finding::Unfinished { position, goal } | Finding::WrongPeg { position, goal } => {
            format!("After {moves} with {disks}, {}.", left_undone(*position, *goal, names))
        }
        Finding::NeverStops(cause) => format!("It never stops: {cause}."),
        Finding::Crashed(cause) => format!("It crashed: {cause}"),
        Finding::Unreadable(unreadable) => {
            format!("Its moves cannot be read: {}.", reading::cause(unreadable))
        }
    }
}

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
        0 if matches!(verdict, Verdict::Illegal | Verdict::Unfinished) => {
            say("No single usual mistake makes these moves.").wrap(page)
        }
        0 | 1 => Vec::new(),
        several => {
            say(&format!("{several} mistakes would each make these very moves. Likeliest first:")).wrap(page)
        }
    };
    for suspect in report.suspects.iter().take(MAX_SUSPECTS_SHOWN) {
        let text = [Some(suspect.explanation.clone()), lesson_for(suspect.mistake, lessons)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        diagnosis.extend(
            Line::styled(suspect.mistake.name(), Style::Strong)
                .and(": ", Style::Plain)
                .join(say(&text))
                .hanging("• ".into(), page),
        );
    }
    if let Some((number, text)) = &report.source_line {
        diagnosis.extend(Line::styled(text, Style::Code).hanging(format!("  Line {number}:  ").into(), page));
    }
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
    let line = report.source_line.as_ref().map(|(line, _)| format!(", line {line}")).unwrap_or_default();
    let others = if report.mistakes().len() > 1 { "; others fit" } else { "" };
    format!("{what}{line}{others}")
}
