//! A worksheet as a document.

use super::{Line, Page, blocks, code, trace};
use crate::lesson::worksheet::Worksheet;
use crate::lesson::{Block, Tone, shuffled};
use crate::run::{Excerpt, Run, Walk};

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
        Piece::Picture(code::listing(sheet.run.subject(), page)),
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
    let mut run = sheet.run.clone();
    let mut walk = Walk::new(&mut run, Excerpt::WHOLE);
    let mut rows = Vec::new();
    while let Some(item) = walk.next() {
        rows.extend(trace::row(walk.run(), &item));
    }
    let worth_asking = (1..rows.len()).filter(|&index| rows[index].label.text() != "return");
    let mut blanks = shuffled(worth_asking.collect(), &mut fastrand::Rng::with_seed(sheet.seed));
    blanks.truncate(blanks.len().div_ceil(2).min(6));
    blanks.sort_unstable();
    let mut missing = Vec::new();
    for (letter, index) in ('a'..).zip(blanks) {
        let label =
            std::mem::replace(&mut rows[index].label, format!("({letter}) {}", "_".repeat(28)).into());
        missing.push(Line::from(format!("({letter}) ")).join(label));
    }
    (rows.into_iter().map(|row| Line::from(row.branches(0).0).join(row.label)).collect(), missing)
}
