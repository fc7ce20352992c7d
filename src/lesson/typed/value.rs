//! A Python value, such as `[1, [2, 3]]` or `"peg"`, as a student writes it.

use super::spelling::{read_number, with_plain_quotes, words};

const MARKS: &str = "[](){},:";
const CONSTANTS: [&str; 3] = ["True", "False", "None"];

#[derive(Clone, Debug, PartialEq)]
enum Token {
    /// A bracket, a comma or a colon.
    Mark(char),
    /// A number, or one of [`CONSTANTS`].
    Plain(String),
    Text(String),
}

impl Token {
    fn spelling(&self) -> String {
        match self {
            Self::Mark(mark) => mark.to_string(),
            Self::Plain(word) | Self::Text(word) => word.clone(),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct TypedValue(Vec<Token>);

impl TypedValue {
    /// Spaces and the kind of quotes do not matter, and a text may go without quotes.
    pub fn read(text: &str) -> Option<Self> {
        let text = with_plain_quotes(text);
        let mut tokens = Vec::new();
        let mut rest = text.trim();
        while let Some(first) = rest.chars().next() {
            let length = if MARKS.contains(first) {
                if "])}".contains(first) && tokens.last() == Some(&Token::Mark(',')) {
                    tokens.pop();
                }
                if first == '}' {
                    sort_entries(&mut tokens);
                }
                tokens.push(Token::Mark(first));
                1
            } else if first == '"' || first == '\'' {
                let inside = &rest[1..1 + rest[1..].find(first)?];
                tokens.push(Token::Text(inside.into()));
                inside.len() + 2
            } else {
                let length = rest.find(|next| MARKS.contains(next)).unwrap_or(rest.len());
                tokens.push(bare(rest[..length].trim()));
                length
            };
            rest = rest[length..].trim_start();
        }
        let value = Self(tokens);
        (!value.0.is_empty() && value.count_marks("[({") == value.count_marks("])}")).then_some(value)
    }

    /// `101` may stand for the text `"101"`, but not the other way round.
    pub fn means(&self, right: &Self) -> bool {
        self.0.len() == right.0.len()
            && self.0.iter().zip(&right.0).all(|pair| match pair {
                (Token::Plain(given), Token::Text(right)) => given == right,
                (given, right) => given == right,
            })
    }

    /// False for prose where no text is wanted, and for several items with no brackets round them.
    pub fn could_be(&self, right: &Self) -> bool {
        let is_one_value = self.0.len() == 1 || self.count_marks("[({") > 0;
        let lacks_commas = self.count_marks(",") == 0 && right.count_marks(",") > 0 && self.has_text();
        is_one_value && !lacks_commas && (right.has_text() || !self.has_text())
    }

    /// Whether only the brackets differ.
    pub fn has_items_of(&self, right: &Self) -> bool {
        self.items().next().is_some() && self.items().eq(right.items())
    }

    fn items(&self) -> impl Iterator<Item = &Token> {
        self.0.iter().filter(|token| !matches!(token, Token::Mark(_)))
    }

    fn has_text(&self) -> bool {
        self.0.iter().any(|token| matches!(token, Token::Text(_)))
    }

    fn count_marks(&self, marks: &str) -> usize {
        self.0.iter().filter(|token| matches!(token, Token::Mark(mark) if marks.contains(*mark))).count()
    }
}

/// A set or a dictionary is the same in any order. `tokens` ends with the entries of one.
fn sort_entries(tokens: &mut Vec<Token>) {
    let (mut entries, mut end, mut depth) = (Vec::new(), tokens.len(), 0);
    for at in (0..tokens.len()).rev() {
        let Token::Mark(mark) = tokens[at] else { continue };
        if depth == 0 && matches!(mark, ',' | '{') {
            entries.push(tokens[at + 1..end].to_vec());
            end = at;
        }
        match mark {
            '{' if depth == 0 => break,
            ']' | ')' | '}' => depth += 1,
            '[' | '(' | '{' => depth -= 1,
            _ => {}
        }
    }
    entries.sort_by_cached_key(|entry| entry.iter().map(Token::spelling).collect::<String>());
    tokens.truncate(end + 1);
    tokens.extend(entries.join(&Token::Mark(',')));
}

fn bare(word: &str) -> Token {
    if let Some(constant) = CONSTANTS.into_iter().find(|constant| constant.eq_ignore_ascii_case(word)) {
        return Token::Plain(constant.into());
    }
    if !word.contains(|character: char| character.is_ascii_digit()) {
        return Token::Text(word.into());
    }
    if word.parse::<f64>().is_ok() {
        return Token::Plain(word.into());
    }
    read_number(word).map_or(Token::Text(word.into()), |number| Token::Plain(number.to_string()))
}

/// As [`words`], but a list is one item, and so is the empty text.
pub fn items(text: &str) -> Vec<String> {
    let text = text.replace("''", "\"\"");
    let mut items = Vec::new();
    let mut rest = text.as_str();
    while let Some(start) = rest.find('[').into_iter().chain(rest.find("\"\"")).min() {
        items.extend(words(&rest[..start]));
        rest = &rest[start..];
        let length = if rest.starts_with('[') { length_of_list(rest) } else { 2 };
        let squeezed: String = rest[..length].to_lowercase().split([' ', '"', '\'']).collect();
        items.push(if squeezed.is_empty() { "\"\"".into() } else { squeezed });
        rest = &rest[length..];
    }
    items.extend(words(rest));
    items
}

/// Of the list that a text starts with.
pub fn length_of_list(text: &str) -> usize {
    let mut depth = 0;
    for (at, character) in text.char_indices() {
        match character {
            '[' => depth += 1,
            ']' if depth == 1 => return at + 1,
            ']' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> TypedValue {
        TypedValue::read(text).unwrap()
    }

    #[test]
    fn a_value_is_read_however_it_is_spaced_and_quoted() {
        for (typed, right) in [
            ("[[1],[ 2,3, ]]", "[[1], [2, 3]]"),
            ("gep", "\"gep\""),
            ("[“a”, b]", "['a', 'b']"),
            ("0101", "\"0101\""),
            ("true", "True"),
            ("it is 4 + 1", "5"),
            ("{2:1}", "{2: 1}"),
            ("{3: 2, 2: 1,}", "{2: 1, 3: 2}"),
            ("[{b, a}, {}, {(1, 0): {3, 2}, (0, 1): []}]", "[{'a', 'b'}, {}, {(0, 1): [], (1, 0): {2, 3}}]"),
            ("'a, [b'", "\"a, [b\""),
        ] {
            assert!(read(typed).could_be(&read(right)) && read(typed).means(&read(right)), "{typed}");
        }
    }

    #[test]
    fn brackets_case_and_empty_texts_count() {
        for (typed, right) in [
            ("[1, 2]", "[[1], [2]]"),
            ("[]", "['']"),
            ("Gep", "'gep'"),
            ("None", "[1]"),
            ("(1, 2)", "[1, 2]"),
            ("{1: 4, 3: 2}", "{1: 2, 3: 4}"),
            ("{0: [2, 1]}", "{0: [1, 2]}"),
        ] {
            assert!(read(typed).could_be(&read(right)) && !read(typed).means(&read(right)), "{typed}");
        }
    }

    #[test]
    fn what_is_no_value_is_not_called_wrong() {
        for typed in ["1, 2", "1 2", "[1 2]", "a list"] {
            assert!(!read(typed).could_be(&read("[1, 2]")), "{typed}");
        }
        for typed in ["", "[1, 2", "'open"] {
            assert_eq!(TypedValue::read(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_list_among_arguments_is_one_item() {
        assert_eq!(items("[1, [2]], 3, '', ['A'], []"), ["[1,[2]]", "3", "\"\"", "[a]", "[]"]);
    }
}
