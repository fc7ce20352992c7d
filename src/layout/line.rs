//! Styled lines: what every layout makes and every renderer takes.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::view::{Span, Style};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    spans: Vec<Span>,
}

/// The room and the characters that a view may use.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub width: usize,
    pub ascii: bool,
    /// For a screen reader: words in place of pictures.
    pub spoken: bool,
    /// Without colour, code in a sentence keeps its backticks.
    pub colour: bool,
}

impl Page {
    pub fn with_width(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// Wrapped text, at a measure that is easy to read.
    pub fn paragraph(self, text: impl Into<Line>) -> Vec<Line> {
        text.into().wrap(self.with_width(self.width.min(80)))
    }

    /// Lines as they were written, indented.
    pub fn verbatim<'a>(self, lines: impl Iterator<Item = &'a str>) -> Vec<Line> {
        lines.flat_map(|line| Line::from(line).hanging("    ".into(), self)).map(Line::trimmed).collect()
    }
}

impl Line {
    pub fn styled(text: impl AsRef<str>, style: Style) -> Self {
        Self::default().and(text, style)
    }

    pub fn of(spans: &[Span]) -> Self {
        let mut line = Self::default();
        for span in spans {
            line = line.and(&span.text, span.style);
        }
        line
    }

    /// All text enters a line here, so no control character can reach a terminal.
    pub fn and(mut self, text: impl AsRef<str>, style: Style) -> Self {
        let text = visible(text.as_ref());
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == style => last.text.push_str(&text),
            _ => self.spans.push(Span { text: text.into_owned(), style }),
        }
        self
    }

    pub fn join(mut self, other: Self) -> Self {
        self.spans.extend(other.spans);
        self
    }

    pub fn and_code(self, code: &str, page: Page) -> Self {
        self.and(if page.colour { code.to_owned() } else { format!("`{code}`") }, Style::Code)
    }

    /// With its plain text in another style.
    pub fn restyled(mut self, style: Style) -> Self {
        for span in self.spans.iter_mut().filter(|span| span.style == Style::Plain) {
            span.style = style;
        }
        self
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn width(&self) -> usize {
        self.spans.iter().map(|span| width_of(&span.text)).sum()
    }

    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    pub fn padded(self, width: usize) -> Self {
        let gap = width.saturating_sub(self.width());
        self.and_spaces(gap)
    }

    pub fn and_spaces(mut self, count: usize) -> Self {
        match self.spans.last_mut() {
            _ if count == 0 => {}
            Some(last) if last.style == Style::Plain => last.text.push_str(&" ".repeat(count)),
            _ => self.spans.push(Style::Plain.on(" ".repeat(count))),
        }
        self
    }

    pub fn centred(self, width: usize) -> Self {
        Self::default().padded(width.saturating_sub(self.width()) / 2).join(self).padded(width)
    }

    pub fn indented(self, columns: usize) -> Self {
        if self.is_empty() { self } else { Self::default().and_spaces(columns).join(self) }
    }

    pub fn trimmed(mut self) -> Self {
        while self.spans.pop_if(|span| span.text.trim_end().is_empty()).is_some() {}
        if let Some(last) = self.spans.last_mut() {
            last.text.truncate(last.text.trim_end().len());
        }
        self
    }

    /// In the characters that the page allows. Do this before measuring.
    pub fn spelled(mut self, page: Page) -> Self {
        if !page.ascii {
            return self;
        }
        for span in self.spans.iter_mut().filter(|span| !span.text.is_ascii()) {
            span.text = span.text.graphemes(true).map(ascii_for).collect();
        }
        self
    }

    /// Cut to the page's width, with a mark where text is missing.
    pub fn clipped(self, page: Page) -> Self {
        let line = self.spelled(page);
        if line.width() <= page.width {
            return line;
        }
        let mark = Self::styled("…", Style::Faint).spelled(page);
        let (mut width, mut end) = (mark.width(), 0);
        for letter in line.text().graphemes(true) {
            width += letter.width();
            if width > page.width {
                break;
            }
            end += letter.len();
        }
        line.slice(0, end).join(mark)
    }

    /// At least one line, none wider than the page. Short pieces of code are kept whole.
    pub fn wrap(self, page: Page) -> Vec<Self> {
        let line = self.spelled(page);
        if line.width() <= page.width {
            return vec![line];
        }
        let glued = |span: &Span| match span.style {
            Style::Code if span.text.width() < page.width / 2 => span.text.replace(' ', "_"),
            _ => span.text.clone(),
        };
        let text: String = line.spans.iter().map(glued).collect();
        let options = textwrap::Options::new(page.width.max(1))
            .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let mut end = 0;
        let pieces = textwrap::wrap(&text, options).into_iter().map(|piece| {
            let start = end + text[end..].find(&*piece).unwrap_or(0);
            end = start + piece.len();
            line.slice(start, end)
        });
        pieces.collect()
    }

    /// Wrapped, with `lead` before the first line and spaces under it.
    pub fn hanging(self, lead: Self, page: Page) -> Vec<Self> {
        let lead = lead.spelled(page);
        let indent = lead.width();
        let (mut lead, mut lines) = (lead, Vec::new());
        for line in self.wrap(page.with_width(page.width.saturating_sub(indent))) {
            lines.push(std::mem::take(&mut lead).padded(indent).join(line));
        }
        lines
    }

    fn slice(&self, start: usize, end: usize) -> Self {
        let (mut offset, mut sliced) = (0, Self::default());
        for span in &self.spans {
            let [from, to] = [start, end].map(|at| at.saturating_sub(offset).min(span.text.len()));
            sliced = sliced.and(&span.text[from..to], span.style);
            offset += span.text.len();
        }
        sliced
    }
}

impl<T: AsRef<str>> From<T> for Line {
    fn from(text: T) -> Self {
        Self::styled(text, Style::Plain)
    }
}

/// Whether it has only printable ASCII and the lines of boxes, as most text here does. Each takes one column.
fn is_simple(text: &str) -> bool {
    let mut rest = text.as_bytes();
    if rest.iter().fold(true, |so_far, byte| so_far & (b' '..=b'~').contains(byte)) {
        return true;
    }
    loop {
        rest = match rest {
            [] => return true,
            // The second is U+2500 to U+257F, in UTF-8.
            [b' '..=b'~', after @ ..] | [0xE2, 0x94 | 0x95, _, after @ ..] => after,
            _ => return false,
        };
    }
}

fn width_of(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else if is_simple(text) {
        text.chars().count()
    } else {
        text.width()
    }
}

/// Spells out the characters that a terminal would obey instead of showing.
pub fn visible(text: &str) -> Cow<'_, str> {
    let obeyed = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if is_simple(text) || !text.contains(obeyed) {
        return text.into();
    }
    let shown = text.chars().map(|c| match c {
        '\t' => " ".into(),
        _ if obeyed(c) => c.escape_default().to_string(),
        _ => c.to_string(),
    });
    shown.collect::<String>().into()
}

/// Only the tutor's own symbols are replaced: people's words stay as they wrote them.
fn ascii_for(symbol: &str) -> &str {
    match symbol {
        "│" => "|",
        "├" => "+",
        "└" => "`",
        "─" => "-",
        "→" => "->",
        "←" => "<-",
        "…" => "...",
        "▶" => ">",
        "◀" => "<",
        "✓" => "+",
        "✗" => "x",
        "•" => "*",
        other => other,
    }
}
