//! Reads Python into lesson code. No other module names the parser crate.

mod expressions;
mod statements;

use std::ops::Range;
use std::rc::Rc;

use ruff_python_ast::token::TokenKind;
use ruff_python_parser::{Mode, ParseError, lexer};
use ruff_text_size::Ranged;

use super::{Expr, MAX_SOURCE_BYTES, Problem, Program};

const MAX_TOKENS_IN_STATEMENT: usize = 1000;
const MAX_NESTING: usize = 50;

pub fn program(source: &str) -> Result<Program, Problem> {
    check_size(source)?;
    let parsed = ruff_python_parser::parse_module(source).map_err(|error| syntax_problem(error, source))?;
    let comments = parsed.tokens().iter().filter(|token| token.kind() == TokenKind::Comment);
    statements::program(&source.into(), &parsed.syntax().body, comments.map(span))
}

pub fn expression(text: &str) -> Result<Expr, Problem> {
    let indent = text.len() - text.trim_start().len();
    let source: Rc<str> = text.into();
    check_size(text.trim_start())?;
    let range = ruff_text_size::TextRange::new((indent as u32).into(), (text.len() as u32).into());
    let parsed = ruff_python_parser::parse_expression_range(text, range)
        .map_err(|error| syntax_problem(error, text))?;
    expressions::lower(&source, &parsed.syntax().body, 0)
}

/// The parser builds a tree of any depth, and even dropping a deep one overflows the stack.
fn check_size(source: &str) -> Result<(), Problem> {
    if source.len() > MAX_SOURCE_BYTES {
        return Err(Problem::new(
            format!("the code is over {} KB", MAX_SOURCE_BYTES / 1024),
            0..0,
            "shorten it",
        ));
    }
    let mut lexer = lexer::lex(source, Mode::Module);
    let mut tokens = 0;
    loop {
        match lexer.next_token() {
            TokenKind::EndOfFile => return Ok(()),
            TokenKind::Newline => tokens = 0,
            TokenKind::Comment | TokenKind::NonLogicalNewline => {}
            _ => tokens += 1,
        }
        if tokens > MAX_TOKENS_IN_STATEMENT {
            let message = format!("a statement has over {MAX_TOKENS_IN_STATEMENT} words and symbols");
            return Err(Problem::new(message, 0..0, "split it, or close its brackets"));
        }
    }
}

fn span(node: impl Ranged) -> Range<usize> {
    node.range().into()
}

fn syntax_problem(error: ParseError, source: &str) -> Problem {
    // Code that has been through a word processor or a web page has these.
    let remedy = match source.get(span(error.location).start..).and_then(|rest| rest.chars().next()) {
        Some('“' | '”' | '‘' | '’') => "use straight quotes, not curly ones",
        Some('–' | '—' | '−') => "use a plain `-`, not a dash",
        Some('\u{a0}') => "use a plain space, not a no-break one",
        Some('\u{1b}') => "remove the terminal's colour codes",
        _ => "check the brackets, quotes, colons and indentation here",
    };
    Problem::new(format!("this is not Python: {}", error.error), span(error.location), remedy)
}

fn outside(what: &str, node: impl Ranged, remedy: &str) -> Problem {
    Problem::new(format!("{what} is not part of lesson code"), span(node), remedy)
}

fn check_nesting(depth: usize, node: impl Ranged) -> Result<(), Problem> {
    if depth > MAX_NESTING {
        return Err(Problem::new(
            format!("this is nested over {MAX_NESTING} deep"),
            span(node),
            "split it up",
        ));
    }
    Ok(())
}
