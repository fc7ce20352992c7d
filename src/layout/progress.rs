//! The lines of `hanoi progress report`.

use super::markdown::with_code_spans;
use super::verdict::spaced;
use super::{Line, Page, Style};
use crate::view::class_progress::{ClassProgressView, CommonIdea, LessonCount, StudentRow};
use crate::view::progress::{Activity, PartView, ProgressView};
use crate::words::progress as words;

/// About as many as a lecture has time for.
const MOST_COMMON_IDEAS: usize = 5;
/// Of a student's strong or weak ideas. More would bury the first.
const MAX_IDEAS: usize = 4;
/// With less room than this, text does not hang beside the columns before it.
const NARROWEST_COLUMN: usize = 12;

/// `path` is where the lessons are, as a shell would take it, if they are not the built-in course.
pub fn of_student(report: &ProgressView, path: Option<&str>, page: Page) -> Vec<Line> {
    let mut strong = Vec::new();
    for idea in report.strong.iter().take(MAX_IDEAS) {
        let text = with_code_spans(&idea.name, page).and(format!(" ({})", idea.evidence), Style::Faint);
        strong.extend(text.hanging(Line::styled("✓ ", Style::Good), page));
    }
    let mut weak = Vec::new();
    for idea in report.weak.iter().take(MAX_IDEAS) {
        weak.extend(with_code_spans(&idea.name, page).hanging(Line::styled("✗ ", Style::Bad), page));
        weak.extend(under(with_code_spans(&idea.evidence, page).restyled(Style::Faint), page));
    }
    for (lines, all) in [(&mut strong, report.strong.len()), (&mut weak, report.weak.len())] {
        if all > MAX_IDEAS {
            lines.extend(under(words::and_more(all - MAX_IDEAS).into(), page));
        }
    }
    let mut next = Vec::new();
    for step in &report.next {
        next.extend(with_command(&step.why, command(&step.activity, path), page, "• "));
    }
    spaced(vec![
        page.paragraph(&report.summary),
        section(words::STRONG, or_else(strong, words::NO_STRONG, page)),
        section(words::WEAK, or_else(weak, words::NO_WEAK, page)),
        section(words::NEXT, next),
    ])
}

/// What matters most comes last, where it stays on the screen.
pub fn of_class(class: &ClassProgressView, path: Option<&str>, page: Page) -> Vec<Line> {
    let title = format!("{} ({})", words::STUDENTS, class.students.len());
    spaced(vec![
        section(&title, students(&class.students, page)),
        section(words::LESSONS, lessons(&class.lessons, page)),
        section(words::FILES, files(class, page)),
        section(
            words::COMMONEST,
            or_else(common_ideas(&class.ideas, path, page), words::NO_COMMON_IDEAS, page),
        ),
    ])
}

pub fn files(class: &ClassProgressView, page: Page) -> Vec<Line> {
    let mut lines = Vec::new();
    for file in &class.files {
        lines.extend(Line::from(format!("{}: {}", file.path, file.note)).hanging("• ".into(), page));
    }
    for remark in &class.remarks {
        lines.extend(with_code_spans(remark, page).hanging("• ".into(), page));
    }
    lines
}

fn students(rows: &[StudentRow], page: Page) -> Vec<Line> {
    let [name, found, shown, finished] = words::STUDENT_COLUMNS;
    let names: Vec<Line> = rows.iter().map(name_of).collect();
    let column = names.iter().map(Line::width).fold(name.len(), usize::max).min(page.width / 2);
    let heading =
        Line::from(name).padded(column).and(format!("  {found}  {shown}  {finished}"), Style::Plain);
    let mut lines = heading.restyled(Style::Faint).wrap(page);
    for (row, name) in rows.iter().zip(names) {
        let mut name = name.wrap(page.with_width(column)).into_iter();
        let counts = format!("  {:>5}  {:>5}  ", row.answers.found, row.answers.only_shown);
        let lead = name.next().unwrap_or_default().padded(column).and(counts, Style::Plain);
        lines.extend(last_column(lead, &words::ranges(&row.finished), page));
        lines.extend(name);
    }
    lines
}

fn name_of(row: &StudentRow) -> Line {
    match &row.sender {
        Some(sender) => words::sent_by(&row.name, sender).into(),
        None => row.name.as_str().into(),
    }
}

/// Only those that someone has opened.
fn lessons(counts: &[LessonCount], page: Page) -> Vec<Line> {
    let mut lines = Vec::new();
    for (number, count) in (1..).zip(counts).filter(|(_, count)| count.finished + count.begun > 0) {
        let lead = format!("{:>8}  {:>5}  {number:>2} ", count.finished, count.begun);
        lines.extend(last_column(lead.into(), &count.title, page));
    }
    if !lines.is_empty() {
        lines.insert(0, Line::styled(words::LESSON_COLUMNS.join("  "), Style::Faint));
    }
    lines
}

fn common_ideas(ideas: &[CommonIdea], path: Option<&str>, page: Page) -> Vec<Line> {
    let mut lines = Vec::new();
    for CommonIdea { belief, met, open, show, .. } in ideas.iter().take(MOST_COMMON_IDEAS) {
        let belief = with_code_spans(&words::common_idea(belief), page).restyled(Style::Strong);
        lines.extend(belief.hanging("• ".into(), page));
        lines.extend(under(words::held_by(*met, *open).into(), page));
        let advice = words::show_part(show.lesson_number, &show.title, show.part_number);
        let command = learn_part(show, path).map(|command| command + " --present");
        lines.extend(with_command(&advice, command, page, "  "));
    }
    if ideas.len() > MOST_COMMON_IDEAS {
        let more = words::more_ideas(ideas.len() - MOST_COMMON_IDEAS);
        lines.extend(with_code_spans(&more, page).restyled(Style::Faint).wrap(page));
    }
    lines
}

fn command(activity: &Activity, path: Option<&str>) -> Option<String> {
    let practice = path.map_or("hanoi practice".into(), |path| format!("hanoi practice {path}"));
    Some(match activity {
        Activity::Resume => path.map_or("hanoi".into(), |path| format!("hanoi learn {path}")),
        Activity::Review(part) => learn_part(part, path)?,
        Activity::Practise { topic: Some(topic) } => format!("{practice} --topic {topic}"),
        Activity::Practise { topic: None } => practice,
        Activity::Exam => practice + " --exam",
    })
}

/// A teacher's lesson is opened by the name of its file, which a lesson does not know.
fn learn_part(part: &PartView, path: Option<&str>) -> Option<String> {
    if path.is_some() {
        return None;
    }
    Some(format!("hanoi learn {} --part {}", part.lesson_number, part.part_number))
}

/// A command is never broken, so that it can be copied. It goes on the same line where it fits.
fn with_command(text: &str, command: Option<String>, page: Page, lead: &str) -> Vec<Line> {
    let Some(command) = command else { return Line::from(text).hanging(lead.into(), page) };
    let command = Line::default().and_code(&command, page);
    let mut lines = Line::from(format!("{text}:")).hanging(lead.into(), page);
    match lines.pop_if(|last| last.width() + 1 + command.width() <= page.width) {
        Some(last) => lines.push(last.and(" ", Style::Plain).join(command)),
        None => lines.push(command.indented(2)),
    }
    lines
}

fn last_column(lead: Line, text: &str, page: Page) -> Vec<Line> {
    if lead.width() + NARROWEST_COLUMN <= page.width {
        Line::from(text).hanging(lead, page)
    } else {
        lead.and(text, Style::Plain).wrap(page)
    }
}

fn under(line: Line, page: Page) -> Vec<Line> {
    line.hanging("  ".into(), page)
}

fn or_else(lines: Vec<Line>, text: &str, page: Page) -> Vec<Line> {
    if lines.is_empty() { page.paragraph(Line::styled(text, Style::Faint)) } else { lines }
}

fn section(title: &str, mut lines: Vec<Line>) -> Vec<Line> {
    if !lines.is_empty() {
        lines.insert(0, Line::styled(title, Style::Strong));
    }
    lines
}
