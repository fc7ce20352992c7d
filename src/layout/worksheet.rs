//! A worksheet as a document.

use super::{Line, Page, blocks, code, trace};
use crate::view::block::{BlockView, Tone};
use crate::view::exercise::AnswerKind;
use crate::view::worksheet::{SheetExercise, WorksheetView};
use crate::words::worksheet as words;

const BLANK_WIDTH: usize = 28;

/// What must stay together on a page.
pub struct Section {
    pub title: String,
    pub items: Vec<SheetItem>,
    pub starts_a_page: bool,
}

pub enum SheetItem {
    Markdown(String),
    /// Markdown that asks something.
    Question(String),
    Options(Vec<String>),
    Picture(Vec<Line>),
    LinesToWriteOn(usize),
}

pub fn sections(sheet: &WorksheetView, with_answers: bool, page: Page) -> Vec<Section> {
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for drawn in &sheet.exercises {
        questions.push((drawn.title.as_str(), question(drawn, page)));
        answers.push(drawn.solution.iter().map(|block| item(block, page)).collect());
    }
    let (gapped, missing) = trace_with_blanks(sheet);
    let code = SheetItem::Picture(code::listing(&sheet.code, page));
    let ask = SheetItem::Question(words::TRACE_QUESTION.into());
    questions.push((words::TRACE_TITLE, vec![code, ask, SheetItem::Picture(gapped)]));
    answers.push(vec![SheetItem::Picture(missing)]);

    let mut sections = Vec::new();
    for (number, (title, items)) in (1..).zip(questions) {
        sections.push(Section { title: format!("{number}. {title}"), items, starts_a_page: false });
    }
    if with_answers {
        for (number, items) in (1..).zip(answers) {
            sections.push(Section { title: words::answer_title(number), items, starts_a_page: number == 1 });
        }
    }
    sections
}

fn question(SheetExercise { opening, exercise, .. }: &SheetExercise, page: Page) -> Vec<SheetItem> {
    let mut items: Vec<_> = opening.iter().chain(&exercise.question).map(|block| item(block, page)).collect();
    let instruction = SheetItem::Markdown(exercise.instruction.clone());
    match exercise.answer_kind {
        AnswerKind::Option => {}
        AnswerKind::Function { lines } => items.push(SheetItem::LinesToWriteOn(lines + 1)),
        AnswerKind::Moves => items.extend([instruction, SheetItem::LinesToWriteOn(2)]),
        AnswerKind::Order | AnswerKind::Line => items.extend([instruction, SheetItem::LinesToWriteOn(1)]),
    }
    items
}

fn item(block: &BlockView, page: Page) -> SheetItem {
    match block {
        BlockView::Text(Tone::Question, text) => SheetItem::Question(text.clone()),
        BlockView::Text(_, text) => SheetItem::Markdown(text.clone()),
        BlockView::Options(options) => SheetItem::Options(options.clone()),
        other => SheetItem::Picture(blocks::lines(other, page)),
    }
}

/// The tree without its explanations, which would give the blanks away, and what the blanks hide.
fn trace_with_blanks(sheet: &WorksheetView) -> (Vec<Line>, Vec<Line>) {
    let mut labels: Vec<Line> = sheet.trace.iter().map(|row| Line::of(&row.label)).collect();
    let mut missing = Vec::new();
    for (letter, &index) in ('a'..).zip(&sheet.blanks) {
        missing.push(Line::from(format!("({letter}) ")).join(labels[index].clone()));
        labels[index] = format!("({letter}) {}", "_".repeat(BLANK_WIDTH)).into();
    }
    let mut gapped = Vec::new();
    for (row, label) in sheet.trace.iter().zip(labels) {
        let (branch, _) = trace::branches(row, 0);
        gapped.push(Line::from(branch).join(label));
    }
    (gapped, missing)
}
