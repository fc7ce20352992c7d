//! Lesson text: paragraphs, lists, tables, `code` and **emphasis**.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::stars::keep_arithmetic;
use super::{Line, Page, Style};

/// Lists inside more lists than this are indented no further.
const DEEPEST_INDENT: usize = 8;

/// The tutor's own sentences, where only backticks mean anything.
pub fn with_code_spans(text: &str, page: Page) -> Line {
    let mut line = Line::default();
    for (index, piece) in text.split('`').enumerate() {
        line = if index % 2 == 0 { line.and(piece, Style::Plain) } else { line.and_code(piece, page) };
    }
    line
}

pub fn lines(markdown: &str, page: Page) -> Vec<Line> {
    let mut writer = Writer::new(page.with_width(page.readable().width.saturating_sub(1)));
    let markdown = keep_arithmetic(markdown);
    for (event, range) in Parser::new_ext(&markdown, Options::ENABLE_TABLES).into_offset_iter() {
        writer.take(event, &markdown[range]);
    }
    writer.end_line();
    writer.lines.pop_if(|line| line.is_empty());
    writer.lines
}

struct Writer {
    page: Page,
    lines: Vec<Line>,
    line: Line,
    /// The bullet or number for the next line.
    lead: String,
    /// For each open list, the number of its next item.
    lists: Vec<Option<u64>>,
    emphasis: usize,
    in_code_block: bool,
    in_table: bool,
}

impl Writer {
    fn new(page: Page) -> Self {
        Self {
            page,
            lines: Vec::new(),
            line: Line::default(),
            lead: String::new(),
            lists: Vec::new(),
            emphasis: 0,
            in_code_block: false,
            in_table: false,
        }
    }

    fn take(&mut self, event: Event, source: &str) {
        match event {
            Event::Start(Tag::Table(_)) => {
                self.end_line();
                self.lines.extend(self.page.verbatim(source.replace("\\*", "*").lines()));
                self.in_table = true;
            }
            Event::End(TagEnd::Table) => {
                self.in_table = false;
                self.end_block();
            }
            _ if self.in_table => {}
            Event::Text(code) | Event::Html(code) if self.in_code_block => {
                self.lines.extend(self.page.verbatim(code.lines()))
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.write(&text.replace('\n', " "))
            }
            Event::Code(code) => self.line = std::mem::take(&mut self.line).and_code(&code, self.page),
            Event::SoftBreak => self.write(" "),
            Event::HardBreak | Event::End(TagEnd::Item) => self.end_line(),
            Event::Rule => {
                self.write("───");
                self.end_block();
            }
            Event::Start(Tag::Strong | Tag::Emphasis | Tag::Heading { .. }) => self.emphasis += 1,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.emphasis -= 1,
            Event::End(TagEnd::Heading(_)) => {
                self.emphasis -= 1;
                self.end_block();
            }
            // A terminal cannot follow a link, so its address is kept as text.
            Event::End(TagEnd::Link | TagEnd::Image) => {
                if let Some((_, address)) = source.rsplit_once("](") {
                    self.write(&format!(" ({}", address.replace("\\*", "*")));
                }
            }
            Event::Start(Tag::CodeBlock(_)) => {
                self.end_line();
                self.in_code_block = true;
            }
            Event::Start(Tag::List(first)) => {
                self.end_line();
                self.lists.push(first);
            }
            Event::Start(Tag::Item) => {
                self.lead = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}. ", std::mem::replace(number, *number + 1)),
                    _ => "• ".into(),
                };
            }
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
                self.end_block();
            }
            Event::End(TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::HtmlBlock) => self.end_block(),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        let style = if self.emphasis > 0 { Style::Strong } else { Style::Plain };
        self.line = std::mem::take(&mut self.line).and(text, style);
    }

    fn end_line(&mut self) {
        if !self.line.is_empty() {
            let lead = "  ".repeat(self.lists.len().min(DEEPEST_INDENT)) + &std::mem::take(&mut self.lead);
            self.lines.extend(std::mem::take(&mut self.line).hanging(lead.into(), self.page));
        }
    }

    fn end_block(&mut self) {
        self.end_line();
        self.in_code_block = false;
        if self.lists.is_empty() && self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(Line::default());
        }
    }
}
