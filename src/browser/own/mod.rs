//! A reader's own code: run for the player, and judged by its tests.

pub mod running;
pub mod testing;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::english::capitalised;
use crate::lesson::Lesson;
use crate::program::{Problem, Refusal};
use crate::words::code::remark;
use crate::words::own;

/// Why code is not run, and where.
#[derive(Serialize)]
pub struct Refused {
    message: String,
    remedy: String,
    line: usize,
    /// In UTF-16 units, as the editor counts.
    from: usize,
    to: usize,
}

/// A lesson that explains a mistake.
#[derive(Serialize)]
pub struct LessonLink {
    id: String,
    title: String,
}

impl Refused {
    fn of(problem: &Problem, source: &str) -> Self {
        let remark = remark(problem);
        let before = &source[..source.floor_char_boundary(remark.span.start.min(source.trim_end().len()))];
        let through = &source[..source.floor_char_boundary(remark.span.end)];
        let is_left_out = matches!(problem.refusal, Refusal::LeftOut(_));
        Self {
            message: capitalised(&remark.message),
            remedy: if is_left_out { own::REWRITE_IT.into() } else { capitalised(&remark.remedy) + "." },
            line: before.matches('\n').count() + 1,
            from: before.encode_utf16().count(),
            to: through.encode_utf16().count(),
        }
    }
}

impl LessonLink {
    fn to(lesson: &Lesson) -> Self {
        Self { id: lesson.id().into(), title: lesson.title().into() }
    }
}
