//! Checks on the size and the indentation of code.

use ruff_python_ast::token::{TokenKind, Tokens};
use ruff_python_parser::{Mode, lexer};

use super::{Compiled, invalid, span};
use crate::program::{Invalid, MAX_SOURCE_BYTES, Problem, Refusal};

pub const MAX_TOKENS_IN_STATEMENT: usize = 1000;
const TAB_STOP: usize = 8;

/// The parser builds a tree of any depth, and even dropping a deep one overflows the stack.
/// The items of a list stand side by side, so each is counted afresh.
pub fn check_size(source: &str) -> Compiled {
    if source.len() > MAX_SOURCE_BYTES {
        return Err(Problem::new(Refusal::TooLong, 0..0));
    }
    if source.len() <= MAX_TOKENS_IN_STATEMENT {
        return Ok(());
    }
    let mut lexer = lexer::lex(source, Mode::Module);
    let mut tokens = 0;
    let mut counts_at_brackets = Vec::new();
    loop {
        match lexer.next_token() {
            TokenKind::EndOfFile => return Ok(()),
            TokenKind::Newline => tokens = 0,
            TokenKind::Comment | TokenKind::NonLogicalNewline => {}
            TokenKind::Comma => tokens = counts_at_brackets.last().copied().unwrap_or(tokens),
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => {
                tokens += 1;
                counts_at_brackets.push(tokens);
            }
            TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace => {
                counts_at_brackets.pop();
            }
            // The commas between its parameters end no item.
            TokenKind::Lambda => {
                tokens += 1;
                if let Some(count) = counts_at_brackets.last_mut() {
                    *count += 1;
                }
            }
            _ => tokens += 1,
        }
        if tokens > MAX_TOKENS_IN_STATEMENT {
            return Err(Problem::new(Refusal::StatementTooLong, 0..0));
        }
    }
}

/// As CPython does, refuses indentation whose meaning depends on the width of a tab.
pub fn check_tabs(source: &str, tokens: &Tokens) -> Compiled {
    let mut open = vec![Indent::default()];
    let mut starts_line = true;
    for token in tokens.iter() {
        match token.kind() {
            TokenKind::Newline => starts_line = true,
            TokenKind::Comment | TokenKind::NonLogicalNewline | TokenKind::Indent | TokenKind::Dedent => {}
            _ if starts_line => {
                starts_line = false;
                let indent = Indent::of(source[..span(token).start].rsplit('\n').next().unwrap_or_default());
                let levels = open.len();
                open.retain(|outer| outer.columns <= indent.columns);
                let outer = open.last().copied().unwrap_or_default();
                let is_between_levels = open.len() < levels && indent.columns != outer.columns;
                if is_between_levels
                    || indent.columns.cmp(&outer.columns) != indent.characters.cmp(&outer.characters)
                {
                    return invalid(Invalid::TabsAndSpaces, token);
                }
                if indent.columns > outer.columns {
                    open.push(indent);
                }
            }
            _ => {}
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Indent {
    columns: usize,
    characters: usize,
}

impl Indent {
    fn of(blanks: &str) -> Self {
        let mut indent = Self::default();
        for blank in blanks.chars().filter(|&blank| blank == ' ' || blank == '\t') {
            indent.columns += if blank == '\t' { TAB_STOP - indent.columns % TAB_STOP } else { 1 };
            indent.characters += 1;
        }
        indent
    }
}
