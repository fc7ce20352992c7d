//! What the keys do to the indent of a function that is being typed.
//!
//! A new line is offered an indent. A line that starts with a space or a tab has brought its own,
//! as pasted lines do: that replaces the offer, and no more offers are made.

const LEVEL: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Enter,
    Space,
    Tab,
    Backspace,
    Other,
}

#[derive(Debug, PartialEq)]
pub enum IndentChange {
    /// What the key does on any line.
    Usual,
    Insert(String),
    /// All that is before the cursor on its line becomes this many spaces.
    Indent(usize),
}

#[derive(Default)]
pub struct Indenter {
    is_on_offer: bool,
    brings_own_indent: bool,
}

impl Indenter {
    /// `before` is all the text before the cursor.
    pub fn press(&mut self, key: Key, before: &str) -> IndentChange {
        let line = last_line(before);
        let is_in_indent = line.trim().is_empty();
        let mut width = line.len();
        let was_on_offer = std::mem::take(&mut self.is_on_offer);
        if was_on_offer && matches!(key, Key::Space | Key::Tab) {
            self.brings_own_indent = true;
            width = 0;
        }
        match key {
            Key::Enter => IndentChange::Insert(self.new_line(before)),
            Key::Space if is_in_indent => IndentChange::Indent(width + 1),
            Key::Tab if is_in_indent => IndentChange::Indent((width / LEVEL + 1) * LEVEL),
            Key::Tab => IndentChange::Insert(" ".repeat(LEVEL)),
            Key::Backspace if is_in_indent && width > 0 => IndentChange::Indent((width - 1) / LEVEL * LEVEL),
            // It was meant for the indent that a `return` has taken away already.
            Key::Backspace if was_on_offer => IndentChange::Indent(0),
            _ => IndentChange::Usual,
        }
    }

    pub fn new_line(&mut self, before: &str) -> String {
        let above = before.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
        let offer = match last_line(before) {
            _ if self.brings_own_indent => 0,
            empty if empty.trim().is_empty() => empty.len(),
            _ if opens_block(above) => indent_of(above) + LEVEL,
            _ if ends_block(above) => indent_of(above).saturating_sub(LEVEL),
            _ => indent_of(above),
        };
        self.is_on_offer = offer > 0 || (!self.brings_own_indent && indent_of(last_line(before)) > 0);
        format!("\n{}", " ".repeat(offer))
    }
}

pub fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or_default()
}

pub fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// No line can follow a `return` in its block, unless a bracket is still open.
fn ends_block(line: &str) -> bool {
    line.split_whitespace().next() == Some("return")
        && line.matches(['(', '[']).count() == line.matches([')', ']']).count()
}

/// Whether the line ends with a colon, not counting its comment.
fn opens_block(line: &str) -> bool {
    let mut quote = None;
    let mut last = ' ';
    for character in line.chars().filter(|character| !character.is_whitespace()) {
        match (quote, character) {
            (None, '#') => break,
            (None, '"' | '\'') => quote = Some(character),
            (Some(open), _) if open == character && last != '\\' => quote = None,
            _ => {}
        }
        last = character;
    }
    last == ':' && quote.is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `~` stands for Backspace.
    fn typed(keys: &str) -> String {
        let mut indenter = Indenter::default();
        let mut text = String::new();
        for character in keys.chars() {
            let key = match character {
                '\n' => Key::Enter,
                ' ' => Key::Space,
                '\t' => Key::Tab,
                '~' => Key::Backspace,
                _ => Key::Other,
            };
            match indenter.press(key, &text) {
                IndentChange::Usual if key == Key::Backspace => drop(text.pop()),
                IndentChange::Usual => text.push(character),
                IndentChange::Insert(more) => text += &more,
                IndentChange::Indent(width) => {
                    text = text.trim_end_matches(' ').to_owned() + &" ".repeat(width)
                }
            }
        }
        text
    }

    #[test]
    fn a_new_line_keeps_the_indent_and_a_colon_adds_a_level() {
        for (keys, text) in [
            ("if a:\nb\nc", "if a:\n    b\n    c"),
            ("if a:\nif b:\nc\n~d\n~e", "if a:\n    if b:\n        c\n    d\ne"),
            ("\tif a:\nb", "    if a:\n        b"),
            ("if a == '#':  # why\nb", "if a == '#':  # why\n    b"),
            ("if a:\nif b:\nreturn 1\nreturn\nc", "if a:\n    if b:\n        return 1\n    return\nc"),
            ("if a:\nreturn 1\n~b", "if a:\n    return 1\nb"),
            ("if a:\nreturn (1 +\n2)", "if a:\n    return (1 +\n    2)"),
            ("# base case:\nb", "# base case:\nb"),
            ("a\n\t\t~b~c", "a\n    c"),
        ] {
            assert_eq!(typed(keys), text);
        }
    }

    #[test]
    fn code_that_brings_its_own_indent_is_kept_as_it_is() {
        for code in [
            "if a:\n    b\nc",
            "def f():\n  if a:\n    b\n\n  c\n\n\ndef g():\n  d",
            "    if a:\n        b\n    c",
            "if a:\n\tif b:\n\t\tc\n\n\td\ne",
        ] {
            assert_eq!(typed(code), code.replace('\t', "    "));
        }
    }
}
