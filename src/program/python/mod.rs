//! Compiles Python. No other module names the parser crate.

mod calls;
mod clauses;
mod collections;
mod compiler;
mod definitions;
mod expressions;
mod holes;
mod layout;
mod lesson;
mod mends;
mod parts;
mod rewrites;
mod scopes;
mod search;
mod source;
mod statements;
mod targets;
mod top_level;
mod unit;
mod working;

use std::ops::Range;

use ruff_python_parser::{LexicalErrorType, ParseError, ParseErrorType, Parsed};
use ruff_text_size::{Ranged, TextRange};

pub use layout::MAX_TOKENS_IN_STATEMENT;
pub use top_level::{Opening, program};

use super::{Construct, Expr, Invalid, Problem, Refusal, slips};

pub const MAX_NESTING: usize = 50;

type Compiled<T = ()> = Result<T, Problem>;

impl Expr {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        holes::lower(parse_expression(text)?.expr(), 0)
    }
}

fn parse_expression(text: &str) -> Compiled<Parsed<ruff_python_ast::ModExpression>> {
    layout::check_size(text.trim_start())?;
    let indent = text.len() - text.trim_start().len();
    let range = TextRange::new((indent as u32).into(), (text.len() as u32).into());
    ruff_python_parser::parse_expression_range(text, range).map_err(|error| syntax_problem(error, text))
}

fn span(node: impl Ranged) -> Range<usize> {
    node.range().into()
}

fn syntax_problem(error: ParseError, source: &str) -> Problem {
    let place = span(error.location);
    // The parser is built without Unicode's names: see `vendor/no-unicode-names`.
    let is_unknown_name = error.error == ParseErrorType::Lexical(LexicalErrorType::UnicodeError);
    if is_unknown_name && source.get(..place.start).is_some_and(|before| before.ends_with("\\N{")) {
        return Problem::new(Refusal::LeftOut(Construct::Code("\\N{...}".into())), place);
    }
    let at = source.get(place.start..).and_then(|rest| rest.chars().next());
    // A stray character explains itself better than any slip on its line could.
    let is_stray = at.is_some_and(|at| "“”‘’–—−\u{a0}\u{1b}".contains(at));
    match slips::on_line_of(source, place.start) {
        Some((slip, place)) if !is_stray => Problem::new(Refusal::Slip(slip), place),
        _ => Problem::new(Refusal::Syntax { error: error.error.to_string(), at }, place),
    }
}

fn refuse<T>(refusal: Refusal, node: impl Ranged) -> Compiled<T> {
    Err(Problem::new(refusal, span(node)))
}

fn invalid<T>(invalid: Invalid, node: impl Ranged) -> Compiled<T> {
    refuse(Refusal::Invalid(invalid), node)
}

/// Refuses a keyword or a name that the machine does not run.
fn left_out<T>(code: impl Into<String>, node: impl Ranged) -> Compiled<T> {
    refuse(Refusal::LeftOut(Construct::Code(code.into())), node)
}
