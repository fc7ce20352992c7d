//! Styled lines: what every layout makes and every renderer takes.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::view::{Span, Style};

/// Longer lines of prose are hard to read.
const WIDEST_PROSE: usize = 80;
/// Room for what is usually added to a line, so that it seldom has to grow.
const SPARE_BYTES: usize = 64;

/// Its text is in one piece, since a screen's hundreds of small ones take too long to make.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    text: String,
    /// Each style, and where in the text it ends.
    styles: Vec<(Style, usize)>,
    width: usize,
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

    pub fn readable(self) -> Self {
        self.with_width(self.width.min(WIDEST_PROSE))
    }

    /// Wrapped text, at a measure that is easy to read.
    pub fn paragraph(self, text: impl Into<Line>) -> Vec<Line> {
        text.into().wrap(self.readable())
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
        self.push(text.as_ref(), style);
        self
    }

    pub fn join(mut self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        self.append(&other);
        self
    }

    pub fn push(&mut self, text: &str, style: Style) {
        match simple_width(text) {
            Some(width) => self.push_measured(text, style, width),
            None => {
                let text = visible(text);
                self.push_measured(&text, style, text.width());
            }
        }
    }

    pub fn append(&mut self, other: &Self) {
        let offset = self.text.len();
        self.push_text(&other.text);
        self.width += other.width;
        for &(style, end) in &other.styles {
            self.style_up_to(offset + end, style);
        }
    }

    pub fn pad(&mut self, width: usize) {
        const SPACES: &str = "                                                                ";
        while self.width < width {
            let gap = (width - self.width).min(SPACES.len());
            self.push_measured(&SPACES[..gap], Style::Plain, gap);
        }
    }

    fn push_measured(&mut self, text: &str, style: Style, width: usize) {
        if text.is_empty() {
            return;
        }
        self.push_text(text);
        self.width += width;
        self.style_up_to(self.text.len(), style);
    }

    fn push_text(&mut self, text: &str) {
        if self.text.capacity() == 0 {
            self.text = String::with_capacity(SPARE_BYTES + text.len());
        }
        self.text.push_str(text);
    }

    fn style_up_to(&mut self, end: usize, style: Style) {
        match self.styles.last_mut() {
            Some(last) if last.0 == style => last.1 = end,
            _ => self.styles.push((style, end)),
        }
    }

    /// An empty line that can take so many columns without growing.
    pub fn with_room(columns: usize) -> Self {
        // The line of a box takes three bytes, and a style seldom lasts under eight columns.
        Self { text: String::with_capacity(3 * columns), styles: Vec::with_capacity(columns / 8), width: 0 }
    }

    pub fn and_code(self, code: &str, page: Page) -> Self {
        self.and(if page.colour { code.to_owned() } else { format!("`{code}`") }, Style::Code)
    }

    /// With its plain text in another style.
    pub fn restyled(mut self, style: Style) -> Self {
        for (old, _) in self.styles.iter_mut().filter(|(old, _)| *old == Style::Plain) {
            *old = style;
        }
        self
    }

    pub fn spans(&self) -> impl Iterator<Item = (&str, Style)> {
        let mut start = 0;
        self.styles
            .iter()
            .map(move |&(style, end)| (&self.text[std::mem::replace(&mut start, end)..end], style))
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn text(&self) -> String {
        self.text.clone()
    }

    pub fn padded(mut self, width: usize) -> Self {
        self.pad(width);
        self
    }

    pub fn and_spaces(self, count: usize) -> Self {
        let width = self.width + count;
        self.padded(width)
    }

    pub fn centred(self, width: usize) -> Self {
        Self::default().padded(width.saturating_sub(self.width()) / 2).join(self).padded(width)
    }

    pub fn indented(self, columns: usize) -> Self {
        if self.is_empty() { self } else { Self::default().and_spaces(columns).join(self) }
    }

    pub fn trimmed(self) -> Self {
        let end = self.text.trim_end().len();
        if end == self.text.len() { self } else { self.slice(0, end) }
    }

    /// In the characters that the page allows. Do this before measuring.
    pub fn spelled(self, page: Page) -> Self {
        if !page.ascii || self.text.is_ascii() {
            return self;
        }
        let mut line = Self::default();
        for (text, style) in self.spans() {
            line.push(&text.graphemes(true).map(ascii_for).collect::<String>(), style);
        }
        line
    }

    /// Cut to the page's width, with a mark where text is missing.
    pub fn clipped(self, page: Page) -> Self {
        let line = self.spelled(page);
        if line.width() <= page.width {
            return line;
        }
        let mark = Self::styled("…", Style::Faint).spelled(page);
        let (mut width, mut end) = (mark.width(), 0);
        for letter in line.text.graphemes(true) {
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
        let mut text = String::with_capacity(line.text.len());
        for (piece, style) in line.spans() {
            if style == Style::Code && piece.width() < page.width / 2 {
                text += &piece.replace(' ', "_");
            } else {
                text += piece;
            }
        }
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
        for (text, style) in self.spans() {
            let [from, to] = [start, end].map(|at| at.saturating_sub(offset).min(text.len()));
            sliced.push(&text[from..to], style);
            offset += text.len();
        }
        sliced
    }
}

impl<T: AsRef<str>> From<T> for Line {
    fn from(text: T) -> Self {
        Self::styled(text, Style::Plain)
    }
}

/// For a text of only printable ASCII, arrows and the lines of boxes, as most here are. Each takes one column.
fn simple_width(text: &str) -> Option<usize> {
    let (mut rest, mut width) = (text.as_bytes(), 0);
    // With no early exit, the compiler tests many bytes at once.
    if rest.iter().fold(true, |so_far, byte| so_far & (b' '..=b'~').contains(byte)) {
        return Some(text.len());
    }
    loop {
        rest = match rest {
            [] => return Some(width),
            [b' '..=b'~', after @ ..] => after,
            // In UTF-8: U+2500 to U+257F, and U+2190 to U+2193.
            [0xE2, 0x94 | 0x95, _, after @ ..] | [0xE2, 0x86, 0x90..=0x93, after @ ..] => after,
            _ => return None,
        };
        width += 1;
    }
}

/// Spells out the characters that a terminal would obey instead of showing.
pub fn visible(text: &str) -> Cow<'_, str> {
    let obeyed = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(obeyed) {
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
