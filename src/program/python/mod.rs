//! Reads Python into lesson code. No other module names the parser crate.

mod expressions;
mod slips;
mod statements;

use std::ops::Range;
use std::rc::Rc;

use ruff_python_ast::token::TokenKind;
use ruff_python_parser::{Mode, ParseError, lexer};
use ruff_text_size::Ranged;

use self::slips::Slip;
use super::{Expr, MAX_SOURCE_BYTES, Problem, Program};

const MAX_TOKENS_IN_STATEMENT: usize = 1000;
const MAX_NESTING: usize = 50;

pub fn program(source: &str) -> Result<Program, Problem> {
    check_size(source)?;
    let parsed = ruff_python_parser::parse_module(source).map_err(|error| syntax_problem(error, source))?;
    let comments = parsed.tokens().iter().filter(|token| token.kind() == TokenKind::Comment);
    statements::program(&source.into(), &parsed.syntax().body, comments.map(span))
        .map_err(|problem| refusal(problem, source))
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
        _ => match slips::on_line_of(source, span(error.location).start) {
            Some((slip, place)) => return slip_problem(slip, place),
            None => "check the brackets, quotes, colons and indentation here",
        },
    };
    Problem::new(format!("this is not Python: {}", error.error), span(error.location), remedy)
}

/// Some slips, such as `true` and `2(n - 1)`, get past the parser and are refused after it.
fn refusal(problem: Problem, source: &str) -> Problem {
    match slips::on_line_of(source, problem.span.start) {
        Some((slip, place)) if problem.span.contains(&place.start) => slip_problem(slip, place),
        _ => problem,
    }
}

fn slip_problem(slip: Slip, place: Range<usize>) -> Problem {
    let remedy = match slip {
        Slip::ProductWithoutStar(number, factor) => {
            format!("to multiply, write `{number} * {}`", factor.replace('(', "(...)"))
        }
        Slip::SpeltOtherwise(spelling) => format!("Python writes `{spelling}`"),
        Slip::Braces => "use no braces: end the line with `:`, and indent the lines under it".into(),
        Slip::AssignmentInTest => "to compare, write `==`; one `=` gives a variable its value".into(),
        Slip::MissingColon => "end this line with a colon, `:`".into(),
        Slip::TypeBeforeName => "leave this word out: Python needs no type before a name".into(),
        Slip::Increment => "Python has no `++` or `--`: write it like `n + 1` or `n - 1`".into(),
        Slip::QuestionMark => "Python writes `a if test else b`".into(),
        Slip::LengthAfterDot => "Python writes it like `len(text)`".into(),
        Slip::PrintWithoutBrackets => "write `print(...)`, with brackets".into(),
    };
    Problem::new("this is not Python", place, remedy)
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
