//! A worksheet as a document.

use super::{Line, Page, Style, blocks, code, trace};
use crate::lesson::worksheet::Worksheet;
use crate::lesson::{Block, Tone, shuffled};
use crate::run::{Excerpt, Run};
use crate::view::code::CodeView;
use crate::view::trace::{Shape, rows};

pub const NAME_LINE: &str = "Name: ______________________________   Date: ______________";

/// What must stay together on a page.
pub struct Section {
    pub title: String,
    pub pieces: Vec<Piece>,
    pub starts_a_page: bool,
}

pub enum Piece {
    Markdown(String),
    /// Markdown that asks something.
    Question(String),
    Options(Vec<String>),
    Picture(Vec<Line>),
    LinesToWriteOn(usize),
}

pub fn sections(sheet: &Worksheet, with_answers: bool, page: Page) -> Vec<Section> {
    let pieces = |shown: &[Block]| shown.iter().map(|block| piece(block, page)).collect::<Vec<_>>();
    let (mut sections, mut answers) = (Vec::new(), Vec::new());
    let mut add = |subject: &str, question: Vec<Piece>, answer: Vec<Piece>| {
        let number = sections.len() + 1;
        sections.push(Section {
            title: format!("{number}. {subject}"),
            pieces: question,
            starts_a_page: false,
        });
        answers.push(Section {
            title: format!("Answer {number}"),
            pieces: answer,
            starts_a_page: number == 1,
        });
    };
    for question in &sheet.questions {
        let room = (question.lines_to_write > 0).then_some(Piece::LinesToWriteOn(question.lines_to_write));
        add(
            &question.lesson,
            pieces(&question.blocks).into_iter().chain(room).collect(),
            pieces(&question.answer),
        );
    }
    let (gapped, missing) = trace_with_blanks(sheet);
    let ask = "Fill in the missing lines of this trace. Each is a call, or something that a call does.";
    let question = vec![
        Piece::Picture(code::listing(&CodeView::of(sheet.run.subject()), page)),
        Piece::Question(ask.into()),
        Piece::Picture(gapped),
    ];
    add("A trace with blanks", question, vec![Piece::Picture(missing)]);
    sections.into_iter().chain(answers.into_iter().filter(|_| with_answers)).collect()
}

fn piece(block: &Block, page: Page) -> Piece {
    match block {
        Block::Remark(Tone::Question, text) => Piece::Question(text.clone()),
        Block::Text(text) | Block::Remark(_, text) => Piece::Markdown(text.clone()),
        Block::Options(options) => Piece::Options(options.clone()),
        other => Piece::Picture(blocks::lines(other, page)),
    }
}

/// The tree without its explanations, which would give the blanks away, and what the blanks hide.
fn trace_with_blanks(sheet: &Worksheet) -> (Vec<Line>, Vec<Line>) {
    let mut rows = rows(&mut sheet.run.clone(), Excerpt::WHOLE);
    let worth_asking = (1..rows.len()).filter(|&index| rows[index].shape != Shape::ClosesEmpty);
    let mut blanks = shuffled(worth_asking.collect(), &mut fastrand::Rng::with_seed(sheet.seed));
    blanks.truncate(blanks.len().div_ceil(2).min(6));
    blanks.sort_unstable();
    let mut missing = Vec::new();
    for (letter, index) in ('a'..).zip(blanks) {
        let label = std::mem::replace(
            &mut rows[index].label,
            vec![Style::Plain.on(format!("({letter}) {}", "_".repeat(28)))],
        );
        missing.push(Line::from(format!("({letter}) ")).join(Line::of(&label)));
    }
    (
        rows.into_iter()
            .map(|row| Line::from(trace::branches(&row, 0).0).join(Line::of(&row.label)))
            .collect(),
        missing,
    )
}
