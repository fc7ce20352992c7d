//! Text with `{holes}`, each an expression of lesson code.

use super::{EvalError, Expr, Problem, Refusal, Scope, Vocabulary};

const MAX_FILLED_BYTES: usize = 256 * 1024;

#[derive(Debug)]
pub struct Template(Vec<Piece>);

#[derive(Debug)]
enum Piece {
    Text(String),
    Hole(Expr),
}

impl Template {
    /// As in an f-string, `{{` and `}}` stand for plain braces.
    pub fn parse(text: &str, vocabulary: &Vocabulary) -> Result<Self, Problem> {
        let mut pieces = Vec::new();
        let mut at = 0;
        while let Some(brace) = text[at..].find(['{', '}']).map(|found| at + found) {
            pieces.push(Piece::Text(text[at..brace].into()));
            let rest = &text[brace..];
            if rest.starts_with("{{") || rest.starts_with("}}") {
                pieces.push(Piece::Text(rest[..1].into()));
                at = brace + 2;
                continue;
            }
            let Some(end) = closing_brace(rest).filter(|_| rest.starts_with('{')) else {
                return Err(Problem::new(Refusal::LoneBrace, brace..brace + 1));
            };
            let hole = Expr::parse(&rest[1..end]).and_then(|hole| vocabulary.check(&hole).map(|()| hole));
            pieces.push(Piece::Hole(hole.map_err(|problem| problem.shifted(brace + 1))?));
            at = brace + end + 1;
        }
        pieces.push(Piece::Text(text[at..].into()));
        Ok(Self(pieces))
    }

    /// Every variable and function that its holes name.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|piece| if let Piece::Hole(hole) = piece { hole.names() } else { Vec::new() })
    }

    pub fn fill<E: From<EvalError>>(&self, scope: &mut dyn Scope<Stop = E>) -> Result<String, E> {
        let mut filled = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => filled += text,
                Piece::Hole(hole) => filled += &hole.evaluate(scope)?.to_string(),
            }
            if filled.len() > MAX_FILLED_BYTES {
                return Err(EvalError::TooLarge.into());
            }
        }
        Ok(filled)
    }
}

/// The first `}` outside quotes.
fn closing_brace(text: &str) -> Option<usize> {
    let mut open_quote = None;
    for (index, character) in text.char_indices() {
        match (open_quote, character) {
            (None, '}') => return Some(index),
            (None, '"' | '\'') => open_quote = Some(character),
            (Some(quote), _) if quote == character => open_quote = None,
            _ => {}
        }
    }
    None
}
