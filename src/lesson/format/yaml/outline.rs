//! A first pass over YAML. It notes where each value is, and refuses what serde_yaml would
//! misread in silence or take too long over.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::restated::{BareWords, Nodes, Restated};
use super::within::place_within;
use crate::program::Problem;

const MAX_DEPTH: usize = 16;
/// Of text and values, once every alias is written out.
const MAX_EXPANDED_BYTES: usize = 4 << 20;
const BYTES_PER_VALUE: usize = 32;
const QUOTE_IT: &str = "put the text in quotes";

/// After these keys' values, ` #` can only start a comment.
const NEVER_PROSE: [&str; 11] =
    ["version", "id", "kind", "solver", "numbers", "pegs", "goal", "show", "then", "explains", "right"];

pub struct Outline {
    text: String,
    nodes: Nodes,
    /// By path, such as `parts.0.ask`.
    spans: HashMap<String, Range<usize>>,
    version: Option<String>,
}

/// A list or a map that is being read.
struct Open {
    path: String,
    /// `None` for a list.
    keys: Option<HashSet<String>>,
    /// The key whose value comes next.
    key: Option<String>,
    items: usize,
    anchor: usize,
    size_before: usize,
}

#[derive(Default)]
struct Scan {
    open: Vec<Open>,
    spans: HashMap<String, Range<usize>>,
    version: Option<String>,
    size: usize,
    anchor_sizes: HashMap<usize, usize>,
    /// Anchors on text that nothing refers to: most likely a first word that starts with `&`.
    unused_anchors: Vec<(usize, Range<usize>)>,
    nodes: Nodes,
}

impl Outline {
    pub fn new(text: &str) -> Result<Self, Problem> {
        if let Some((at, control)) = text.char_indices().find(|&(_, c)| is_forbidden(c)) {
            return Err(control_character(control, at..at + control.len_utf8()));
        }
        if let Some(at) = misplaced_no_break_space(text) {
            return Err(Problem::new(
                "this is a no-break space",
                at..at + 2,
                "type a plain space in its place",
            ));
        }
        // The parser counts characters; everything else here counts bytes.
        let offsets: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
        let byte = |index: usize| offsets.get(index).copied().unwrap_or(text.len());
        let mut scan = Scan::default();
        let (mut documents, mut end) = (0, text.len());
        for parsed in Parser::new_from_str(text) {
            let (event, span) = parsed.map_err(|error| {
                let at = byte(error.marker().index());
                syntax_problem(text, error.info(), at)
            })?;
            let span = byte(span.start.index())..byte(span.end.index());
            match event {
                Event::DocumentStart(_) => {
                    documents += 1;
                    end = if documents == 2 { span.start } else { end };
                }
                Event::Scalar(value, ScalarStyle::Plain, ..)
                    if documents > 1 && ["", "~"].contains(&&*value) => {}
                Event::Scalar(..) | Event::MappingStart(..) | Event::SequenceStart(..) if documents > 1 => {
                    let remedy = "remove this `---` line, or move what follows it to a file of its own";
                    return Err(Problem::new("a second document starts here", end..end + 3, remedy));
                }
                event => {
                    scan.nodes.add(&event, span.start);
                    scan.take(event, span, text)?
                }
            }
        }
        if let Some((_, span)) = scan.unused_anchors.pop() {
            return Err(Problem::new("YAML drops a first word that starts with `&`", span, QUOTE_IT));
        }
        Ok(Self { text: text.into(), nodes: scan.nodes, spans: scan.spans, version: scan.version })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The first document, with the format's own keys in lower case.
    pub fn restate(&self, bare_words: BareWords) -> Restated {
        self.nodes.restate(bare_words)
    }

    /// Where `part` of `value`, the text at `path`, is. If that cannot be told, where all of it is.
    pub fn span_within(&self, path: &str, value: &str, part: Range<usize>) -> Range<usize> {
        let around = self.span(path);
        match place_within(&self.text[around.clone()], value, part) {
            Some(place) => around.start + place.start..around.start + place.end,
            None => around,
        }
    }

    /// The whole number after `version:`.
    pub fn version(&self) -> Option<u64> {
        let version = self.version.as_deref()?.trim();
        version.strip_suffix(".0").unwrap_or(version).parse().ok()
    }

    /// Where a value is or, if it is absent, where the nearest thing around it is.
    pub fn span(&self, mut path: &str) -> Range<usize> {
        while !self.spans.contains_key(path) && !path.is_empty() {
            path = path.rsplit_once('.').map_or("", |(around, _)| around);
        }
        self.spans.get(path).cloned().unwrap_or_default()
    }
}

impl Scan {
    fn take(&mut self, event: Event, span: Range<usize>, text: &str) -> Result<(), Problem> {
        let problem = |message: &str, remedy: &str| Err(Problem::new(message, span.clone(), remedy));
        match event {
            Event::Scalar(.., Some(_))
            | Event::SequenceStart(_, Some(_))
            | Event::MappingStart(_, Some(_)) => {
                return problem("YAML drops a first word that starts with `!`", QUOTE_IT);
            }
            Event::Scalar(value, style, anchor, _) => {
                self.scalar(&value, style, anchor, span.clone(), text)?
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                if self.open.len() == MAX_DEPTH {
                    return problem(&format!("this is nested over {MAX_DEPTH} deep"), "check the brackets");
                }
                let keys = matches!(event, Event::MappingStart(..)).then(HashSet::new);
                let path = self.place_value(span.clone());
                self.open.push(Open { path, keys, key: None, items: 0, anchor, size_before: self.size });
                self.size += BYTES_PER_VALUE;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                self.anchor_sizes
                    .extend(self.open.pop().map(|closed| (closed.anchor, self.size - closed.size_before)));
            }
            Event::Alias(anchor) => {
                self.place_value(span.clone());
                self.unused_anchors.retain(|(unused, _)| *unused != anchor);
                // An alias inside its own anchor has no size yet, and no end.
                self.size += self.anchor_sizes.get(&anchor).unwrap_or(&MAX_EXPANDED_BYTES);
            }
            _ => {}
        }
        if self.size > MAX_EXPANDED_BYTES {
            let message =
                format!("with its aliases written out, this file is over {} MB", MAX_EXPANDED_BYTES >> 20);
            return problem(&message, "use fewer aliases (`*name`), or split the file");
        }
        Ok(())
    }

    fn scalar(
        &mut self,
        value: &str,
        style: ScalarStyle,
        anchor: usize,
        span: Range<usize>,
        text: &str,
    ) -> Result<(), Problem> {
        self.size += BYTES_PER_VALUE + value.len();
        if let Some(control) = value.chars().find(|&c| is_forbidden(c) || c == '\r') {
            return Err(control_character(control, span));
        }
        if anchor != 0 {
            self.anchor_sizes.insert(anchor, BYTES_PER_VALUE + value.len());
            self.unused_anchors.push((anchor, span.clone()));
        }
        if let Some(Open { path, keys: Some(keys), key: next @ None, .. }) = self.open.last_mut() {
            // Under these keys stand names of the author's own, whose case matters.
            let is_own_name = ["numbers", "lessons", "exercises"].iter().any(|key| path.ends_with(key));
            let key = if is_own_name { value.to_owned() } else { value.to_ascii_lowercase() };
            if key == "<<" {
                return Err(Problem::new("`<<` does not merge keys here", span, "write the keys out"));
            }
            if !keys.insert(key.clone()) {
                let remedy = "remove one, or start a new item of the list with `- `";
                return Err(Problem::new(format!("the key `{key}` is repeated"), span, remedy));
            }
            self.nodes.respell_last(&key);
            *next = Some(key);
            return Ok(());
        }
        let path = self.place_value(span.clone());
        if path == "version" {
            self.version = Some(value.into());
        }
        let rest = text[span.end..].trim_start_matches([' ', '\t', ':']);
        if style == ScalarStyle::Plain
            && rest.starts_with('#')
            && !path.split('.').any(|key| NEVER_PROSE.contains(&key))
        {
            let at = text.len() - rest.len();
            let remedy = "put the text in quotes or, if this is a comment, give it a line of its own";
            return Err(Problem::new("YAML cuts the text at ` #`", at..at + 1, remedy));
        }
        let is_in_parentheses = value.matches('(').count() > value.matches(')').count();
        if style == ScalarStyle::Plain && rest.starts_with(',') && is_in_parentheses {
            let at = text.len() - rest.len();
            return Err(Problem::new(
                "YAML ends the item at this comma",
                at..at + 1,
                "put the item in quotes",
            ));
        }
        Ok(())
    }

    /// Notes where the next value is, and gives its path.
    fn place_value(&mut self, span: Range<usize>) -> String {
        let path = self.open.last_mut().map_or(String::new(), |open| {
            open.items += 1;
            // Only known keys are ever looked up, and a long one would be copied into every path below it.
            let step =
                open.key.take().filter(|key| key.len() < 100).unwrap_or_else(|| (open.items - 1).to_string());
            if open.path.is_empty() { step } else { format!("{}.{step}", open.path) }
        });
        self.spans.insert(path.clone(), span);
        path
    }
}

/// In a line's indentation or after its key, YAML takes one for a letter.
fn misplaced_no_break_space(text: &str) -> Option<usize> {
    text.match_indices('\u{a0}').map(|(at, _)| at).find(|&at| {
        let before = text[..at].bytes().rev().take_while(|&byte| byte != b'\n').take(40).count();
        let key = text[text.floor_char_boundary(at - before)..at].trim_start_matches([' ', '-']);
        let is_key =
            key.strip_suffix(':').is_some_and(|key| key.bytes().all(|letter| letter.is_ascii_lowercase()));
        before < 40 && (key.is_empty() || is_key)
    })
}

fn is_forbidden(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\r' | '\t')
}

fn control_character(control: char, span: Range<usize>) -> Problem {
    let remedy = "remove it; for a plain backslash, use single quotes in place of double ones";
    Problem::new(format!("this holds a control character, {}", control.escape_default()), span, remedy)
}

fn syntax_problem(text: &str, cause: &str, at: usize) -> Problem {
    // A tab that follows plain text is reported where that text starts.
    let tab = text[at..].find('\t').filter(|_| cause.contains("found a tab"));
    let at = tab.map_or(at, |ahead| at + ahead);
    let line = text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or("");
    let remedy = match line {
        _ if cause.contains("recursion limit") => "it is nested too deeply: check the brackets",
        _ if line.trim_start_matches(' ').starts_with('\t') => "indent with spaces, not tabs",
        _ if text.starts_with("```") => "remove the ``` lines around the lesson",
        _ if text[..at].trim_start().lines().next().is_some_and(|first| !first.contains([':', '#', '-'])) => {
            "the first line is not a key and a value: start a title with `#`, or remove it"
        }
        _ => {
            "check the indentation; text that holds `: ` or starts with one of { } [ ] , * & ! | > % @ # \" ' ` or with `- ` or `? ` must be in quotes"
        }
    };
    Problem::new(format!("this is not YAML: {cause}"), at..at, remedy)
}
