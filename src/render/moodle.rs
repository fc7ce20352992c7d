//! A quiz as Moodle XML. Each text is HTML, which maud escapes once more to put it in the XML.

use maud::{Markup, PreEscaped, html};

use super::html::worksheet::item;
use super::references;
use crate::layout::worksheet::{SheetItem, items};
use crate::layout::{Line, Page, pegs, visible};
use crate::lesson::worksheet::quiz::QuizKind;
use crate::view::block::{BlockView, Tone};
use crate::view::quiz::{QuizAnswerView, QuizView};
use crate::words::worksheet as words;

/// It matches whatever is typed, so it goes last.
const ANY_ANSWER: &str = "*";

pub fn quiz(title: &str, questions: &[QuizView], page: Page) -> String {
    // In a category's path, a slash that is part of a name is doubled.
    let category = format!("$course$/top/{}", visible(title).replace('/', "//"));
    let quiz = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        quiz {
            "\n" question type="category" { category { text { (category) } } } "\n"
            @for (number, view) in (1..).zip(questions) { (question(number, view, page)) "\n" }
        }
    };
    references::to_ascii(&quiz.into_string()) + "\n"
}

fn question(number: usize, view: &QuizView, page: Page) -> Markup {
    let kind = match view.kind {
        QuizKind::Number => "numerical",
        QuizKind::Choice | QuizKind::CodeChoice => "multichoice",
        QuizKind::Text { .. } => "shortanswer",
    };
    html! {
        question type=(kind) {
            name { text { (format!("{number:02} {}", visible(&view.name))) } }
            questiontext format="html" { (text(&view.question, page)) }
            generalfeedback format="html" { (text(&view.working, page)) }
            defaultgrade { (view.points) }
            @match view.kind {
                QuizKind::Choice => { single { "true" } shuffleanswers { "false" } }
                QuizKind::CodeChoice => { single { "true" } shuffleanswers { "true" } }
                QuizKind::Text { is_case_sensitive } => { usecase { (u8::from(is_case_sensitive)) } }
                QuizKind::Number => {}
            }
            @for known in &view.answers { "\n" (answer(known, view.kind, page)) }
            @if kind != "multichoice" {
                "\n"
                answer fraction="0" {
                    text { (ANY_ANSWER) }
                    feedback format="html" { (text(&[Tone::Wrong.say(words::NOT_RIGHT)], page)) }
                }
            }
        }
    }
}

fn answer(known: &QuizAnswerView, kind: QuizKind, page: Page) -> Markup {
    let is_html = matches!(kind, QuizKind::Choice | QuizKind::CodeChoice);
    html! {
        answer fraction=(if known.is_right { 100 } else { 0 }) format=[is_html.then_some("html")] {
            @match kind {
                QuizKind::Choice => (text(&[Tone::Prose.say(&known.text)], page)),
                QuizKind::CodeChoice => (as_html(vec![SheetItem::Picture(known.text.lines().map(Line::from).collect())], page)),
                QuizKind::Text { .. } => text { (visible(&known.text).replace('*', "\\*")) },
                QuizKind::Number => { text { (known.text) } tolerance { "0" } }
            }
            feedback format="html" { (text(&known.reply, page)) }
        }
    }
}

fn text(blocks: &[BlockView], page: Page) -> Markup {
    as_html(items(blocks, page), page)
}

/// Pegs are drawn in text, since Moodle's editors may drop a picture that is written into the HTML.
fn as_html(all: Vec<SheetItem>, page: Page) -> Markup {
    let mut markup = String::new();
    for one in all {
        let one = match one {
            SheetItem::Pegs(view) => SheetItem::Picture(pegs::picture(&view, page)),
            other => other,
        };
        markup += &item(one, page).into_string();
    }
    html! { text { (markup) } }
}
