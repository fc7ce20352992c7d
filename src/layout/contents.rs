//! The list of lessons, with what is done in each.

use super::{Line, Page, Style};
use crate::lesson::Lesson;
use crate::lesson::progress::Shelf;

pub fn lines(lessons: &[Lesson], shelf: &Shelf, page: Page) -> Vec<Line> {
    let next = shelf.lesson_to_resume(lessons);
    let id_width =
        lessons.iter().map(|lesson| Line::from(lesson.id()).width()).max().unwrap_or(0).min(page.width / 3);
    let row = |(index, lesson): (usize, &Lesson)| {
        let (done, total) = (shelf.done(lesson), lesson.exercises().count());
        let mark = match next == Some(index) {
            true => Line::styled("▶", Style::Strong),
            false if done == total && shelf.is_finished(lesson) => Line::styled("✓", Style::Good),
            false => " ".into(),
        };
        let lead = mark
            .and(format!(" {:>2}  {:>5}  ", index + 1, format!("{done}/{total}")), Style::Plain)
            .join(Line::styled(lesson.id(), Style::Code).padded(id_width).and("  ", Style::Plain));
        match lead.width() + 20 <= page.width {
            true => Line::from(lesson.title()).hanging(lead, page),
            false => lead.and(lesson.title(), Style::Plain).wrap(page),
        }
    };
    lessons.iter().enumerate().flat_map(row).collect()
}
