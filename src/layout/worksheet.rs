//! A worksheet, its key, or both, as a document.

use super::{Line, Page, blocks, code, trace};
use crate::view::block::{BlockView, Tone};
use crate::view::exercise::AnswerKind;
use crate::view::pegs::PegsView;
use crate::view::worksheet::{GappedTrace, QuestionView, WorksheetView};
use crate::words::worksheet as words;

const BLANK_WIDTH: usize = 28;
const POINTS_OF_A_TRACE: f64 = 2.0;
/// Beyond the lines of the lesson's own answer, whose length would be a hint.
const SPARE_LINES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Pages {
    Questions,
    Key,
    Both,
}

pub struct Document {
    pub title: String,
    pub has_name_line: bool,
    /// How many questions and points there are.
    pub totals: String,
    pub sections: Vec<Section>,
}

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
    Pegs(PegsView),
    Picture(Vec<Line>),
    LinesToWriteOn(usize),
}

/// A question and its answer.
struct Pair {
    points: f64,
    question: Vec<SheetItem>,
    answer: Vec<SheetItem>,
}

pub fn document(sheet: &WorksheetView, title: &str, pages: Pages, page: Page) -> Document {
    let mut pairs = Vec::new();
    for view in &sheet.questions {
        pairs.push(Pair { points: view.points, question: question(view, page), answer: answer(view, page) });
    }
    pairs.extend(sheet.gapped.as_ref().map(|gapped| trace_with_blanks(gapped, page)));
    let totals = words::totals(pairs.len(), pairs.iter().map(|pair| pair.points).sum());

    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (number, Pair { points, question, answer }) in (1..).zip(pairs) {
        questions.push(Section {
            title: words::question_title(number, points),
            items: question,
            starts_a_page: false,
        });
        let starts_a_page = number == 1 && pages == Pages::Both;
        answers.push(Section { title: words::answer_title(number, points), items: answer, starts_a_page });
    }
    let (title, sections) = match pages {
        Pages::Questions => (title.into(), questions),
        Pages::Key => (words::key_title(title), answers),
        Pages::Both => (title.into(), questions.into_iter().chain(answers).collect()),
    };
    Document { title, has_name_line: pages != Pages::Key, totals, sections }
}

fn question(
    QuestionView { opening, exercise, needs_recursion, .. }: &QuestionView,
    page: Page,
) -> Vec<SheetItem> {
    let mut all = items(opening, page);
    all.extend(items(&exercise.question, page));
    let instruction = SheetItem::Markdown(exercise.instruction.clone());
    match exercise.answer_kind {
        AnswerKind::Option => all.push(instruction),
        AnswerKind::Function { lines } => {
            if *needs_recursion {
                all.push(SheetItem::Markdown(words::USE_RECURSION.into()));
            }
            all.push(SheetItem::LinesToWriteOn(lines + SPARE_LINES));
        }
        AnswerKind::Moves => all.extend([instruction, SheetItem::LinesToWriteOn(2)]),
        AnswerKind::Order | AnswerKind::Line => all.extend([instruction, SheetItem::LinesToWriteOn(1)]),
    }
    all
}

fn answer(view: &QuestionView, page: Page) -> Vec<SheetItem> {
    let mut all = items(&view.solution, page);
    for (heading, blocks) in [(words::WORKING, &view.working), (words::LIKELY_WRONG, &view.wrong_answers)] {
        if !blocks.is_empty() {
            all.push(SheetItem::Markdown(heading.into()));
            all.extend(items(blocks, page));
        }
    }
    all
}

pub fn items(blocks: &[BlockView], page: Page) -> Vec<SheetItem> {
    blocks.iter().map(|block| item(block, page)).collect()
}

fn item(block: &BlockView, page: Page) -> SheetItem {
    match block {
        BlockView::Text(Tone::Question, text) => SheetItem::Question(text.clone()),
        BlockView::Text(_, text) => SheetItem::Markdown(text.clone()),
        BlockView::Options(options) => SheetItem::Options(options.clone()),
        BlockView::Pegs(pegs) => SheetItem::Pegs(pegs.clone()),
        other => SheetItem::Picture(blocks::lines(other, page)),
    }
}

/// The tree goes without its explanations, which would give the blanks away.
fn trace_with_blanks(gapped: &GappedTrace, page: Page) -> Pair {
    let mut labels: Vec<Line> = gapped.rows.iter().map(|row| Line::of(&row.label)).collect();
    let mut missing = Vec::new();
    for (letter, &index) in ('a'..).zip(&gapped.blanks) {
        missing.push(Line::from(format!("({letter}) ")).join(labels[index].clone()));
        labels[index] = format!("({letter}) {}", "_".repeat(BLANK_WIDTH)).into();
    }
    let mut tree = Vec::new();
    for (row, label) in gapped.rows.iter().zip(labels) {
        let (branch, _) = trace::branches(row, 0);
        tree.push(Line::from(branch).join(label));
    }
    let question = vec![
        SheetItem::Picture(code::listing(&gapped.code, page)),
        SheetItem::Question(words::TRACE_QUESTION.into()),
        SheetItem::Picture(tree),
    ];
    Pair { points: POINTS_OF_A_TRACE, question, answer: vec![SheetItem::Picture(missing)] }
}
