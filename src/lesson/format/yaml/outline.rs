//! A first pass over YAML. It notes where each value is, and refuses what serde_yaml would
//! misread in silence or take too long over.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::restated::{BareWords, Nodes, Restated};
use super::within::place_within;
use crate::lesson::flaw::{Flaw, FlawKind, SyntaxSlip, YamlFlaw};

const MAX_DEPTH: usize = 16;
/// Of text and values, once every alias is written out.
const MAX_EXPANDED_BYTES: usize = 4 << 20;
const BYTES_PER_VALUE: usize = 32;
/// Only known keys are ever looked up, and a long one would be copied into every path below it.
const LONGEST_KEY_IN_A_PATH: usize = 100;
/// In bytes, for a key with its indentation.
const LONGEST_START_OF_A_LINE: usize = 40;

/// After these keys' values, ` #` can only start a comment.
const NEVER_PROSE: [&str; 20] = [
    "version",
    "id",
    "kind",
    "solver",
    "numbers",
    "pegs",
    "goal",
    "show",
    "then",
    "explains",
    "right",
    "topic",
    "optional",
    "minutes",
    "ideas",
    "level",
    "points",
    "standalone",
    "recursive",
    "efficient",
];

pub struct YamlError {
    pub flaw: YamlFlaw,
    span: Range<usize>,
}

impl YamlError {
    pub fn new(flaw: YamlFlaw, span: Range<usize>) -> Self {
        Self { flaw, span }
    }
}

impl From<YamlError> for Flaw {
    fn from(error: YamlError) -> Self {
        Self::new(FlawKind::Yaml(error.flaw), error.span)
    }
}

pub struct Outline {
    text: String,
    nodes: Nodes,
    /// By path, such as `parts.0.ask`.
    spans: FxHashMap<String, Range<usize>>,
    version: Option<String>,
}

/// A list or a map that is being read.
struct Open {
    path: String,
    /// `None` for a list.
    keys: Option<FxHashSet<String>>,
    /// The key whose value comes next.
    key: Option<String>,
    items: usize,
    anchor: usize,
    size_before: usize,
}

#[derive(Default)]
struct Scan {
    open: Vec<Open>,
    spans: FxHashMap<String, Range<usize>>,
    version: Option<String>,
    size: usize,
    anchor_sizes: FxHashMap<usize, usize>,
    /// Anchors on text that nothing refers to: most likely a first word that starts with `&`.
    unused_anchors: FxHashMap<usize, Range<usize>>,
    nodes: Nodes,
}

impl Outline {
    pub fn new(text: &str) -> Result<Self, YamlError> {
        if let Some((at, control)) = text.char_indices().find(|&(_, c)| is_forbidden(c)) {
            return Err(YamlError::new(YamlFlaw::ControlCharacter(control), at..at + control.len_utf8()));
        }
        if let Some(at) = misplaced_no_break_space(text) {
            return Err(YamlError::new(YamlFlaw::NoBreakSpace, at..at + 2));
        }
        // The parser counts characters; everything else here counts bytes.
        let offsets: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
        let mut scan = Scan::default();
        let (mut documents, mut end) = (0, text.len());
        for parsed in Parser::new_from_str(text) {
            let (event, span) = parsed.map_err(|error| {
                let at = byte_at(error.marker(), &offsets);
                syntax_error(text, error.info(), at)
            })?;
            let span = byte_at(&span.start, &offsets)..byte_at(&span.end, &offsets);
            match event {
                Event::DocumentStart(_) => {
                    documents += 1;
                    if documents == 2 {
                        end = span.start;
                    }
                }
                Event::Scalar(value, ScalarStyle::Plain, ..)
                    if documents > 1 && ["", "~"].contains(&&*value) => {}
                Event::Scalar(..) | Event::MappingStart(..) | Event::SequenceStart(..) if documents > 1 => {
                    return Err(YamlError::new(YamlFlaw::SecondDocument, end..end + 3));
                }
                event => {
                    scan.nodes.add(&event, span.start);
                    scan.take(event, span, text)?
                }
            }
        }
        if let Some(span) = scan.unused_anchors.into_values().max_by_key(|span| span.start) {
            return Err(YamlError::new(YamlFlaw::DroppedWord('&'), span));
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

    pub fn flaw(&self, path: &str, kind: FlawKind) -> Flaw {
        Flaw::new(kind, self.span(path))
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
    fn take(&mut self, event: Event, span: Range<usize>, text: &str) -> Result<(), YamlError> {
        match event {
            Event::Scalar(.., Some(_))
            | Event::SequenceStart(_, Some(_))
            | Event::MappingStart(_, Some(_)) => {
                return Err(YamlError::new(YamlFlaw::DroppedWord('!'), span));
            }
            Event::Scalar(value, style, anchor, _) => {
                self.scalar(&value, style, anchor, span.clone(), text)?
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                if self.open.len() == MAX_DEPTH {
                    return Err(YamlError::new(YamlFlaw::DeeperThan(MAX_DEPTH), span));
                }
                let keys = matches!(event, Event::MappingStart(..)).then(FxHashSet::default);
                let path = self.place_value(span.clone());
                self.open.push(Open { path, keys, key: None, items: 0, anchor, size_before: self.size });
                self.size += BYTES_PER_VALUE;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                if let Some(closed) = self.open.pop() {
                    self.anchor_sizes.insert(closed.anchor, self.size - closed.size_before);
                }
            }
            Event::Alias(anchor) => {
                self.place_value(span.clone());
                self.unused_anchors.remove(&anchor);
                // An alias inside its own anchor has no size yet, and no end.
                self.size += self.anchor_sizes.get(&anchor).unwrap_or(&MAX_EXPANDED_BYTES);
            }
            _ => {}
        }
        if self.size > MAX_EXPANDED_BYTES {
            return Err(YamlError::new(YamlFlaw::OverMegabytes(MAX_EXPANDED_BYTES >> 20), span));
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
    ) -> Result<(), YamlError> {
        self.size += BYTES_PER_VALUE + value.len();
        if let Some(control) = value.chars().find(|&c| is_forbidden(c) || c == '\r') {
            return Err(YamlError::new(YamlFlaw::ControlCharacter(control), span));
        }
        if anchor != 0 {
            self.anchor_sizes.insert(anchor, BYTES_PER_VALUE + value.len());
            self.unused_anchors.insert(anchor, span.clone());
        }
        if let Some(Open { path, keys: Some(keys), key: next @ None, .. }) = self.open.last_mut() {
            // Under these keys stand names of the author's own, whose case matters.
            let is_own_name =
                ["numbers", "lessons", "exercises", "ideas"].iter().any(|key| path.ends_with(key));
            let key = if is_own_name { value.to_owned() } else { value.to_ascii_lowercase() };
            if key == "<<" {
                return Err(YamlError::new(YamlFlaw::MergeKey, span));
            }
            if !keys.insert(key.clone()) {
                return Err(YamlError::new(YamlFlaw::RepeatedKey(key), span));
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
            return Err(YamlError::new(YamlFlaw::CutAtHash, at..at + 1));
        }
        let is_in_parentheses = value.matches('(').count() > value.matches(')').count();
        if style == ScalarStyle::Plain && rest.starts_with(',') && is_in_parentheses {
            let at = text.len() - rest.len();
            return Err(YamlError::new(YamlFlaw::CutAtComma, at..at + 1));
        }
        Ok(())
    }

    /// Notes where the next value is, and gives its path.
    fn place_value(&mut self, span: Range<usize>) -> String {
        let path = self.open.last_mut().map_or(String::new(), |open| {
            open.items += 1;
            let key = open.key.take().filter(|key| key.len() < LONGEST_KEY_IN_A_PATH);
            let step = key.unwrap_or_else(|| (open.items - 1).to_string());
            if open.path.is_empty() { step } else { format!("{}.{step}", open.path) }
        });
        self.spans.insert(path.clone(), span);
        path
    }
}

/// `offsets` has the start of each character, and then the end of the text.
fn byte_at(marker: &Marker, offsets: &[usize]) -> usize {
    offsets[marker.index().min(offsets.len() - 1)]
}

/// In a line's indentation or after its key, YAML takes one for a letter.
fn misplaced_no_break_space(text: &str) -> Option<usize> {
    text.match_indices('\u{a0}').map(|(at, _)| at).find(|&at| {
        let before =
            text[..at].bytes().rev().take_while(|&byte| byte != b'\n').take(LONGEST_START_OF_A_LINE).count();
        let key = text[text.floor_char_boundary(at - before)..at].trim_start_matches([' ', '-']);
        let is_key =
            key.strip_suffix(':').is_some_and(|key| key.bytes().all(|letter| letter.is_ascii_lowercase()));
        before < LONGEST_START_OF_A_LINE && (key.is_empty() || is_key)
    })
}

fn is_forbidden(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\r' | '\t')
}

fn syntax_error(text: &str, cause: &str, at: usize) -> YamlError {
    // A tab that follows plain text is reported where that text starts.
    let tab = text[at..].find('\t').filter(|_| cause.contains("found a tab"));
    let at = tab.map_or(at, |ahead| at + ahead);
    let line = text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or("");
    let first_line = text[..at].trim_start().lines().next();
    let likely = if cause.contains("recursion limit") {
        SyntaxSlip::Nesting
    } else if line.trim_start_matches(' ').starts_with('\t') {
        SyntaxSlip::Tabs
    } else if text.starts_with("```") {
        SyntaxSlip::CodeFence
    } else if first_line.is_some_and(|first| !first.contains([':', '#', '-'])) {
        SyntaxSlip::TitleOnTop
    } else {
        SyntaxSlip::Unknown
    };
    YamlError::new(YamlFlaw::Syntax { cause: cause.into(), likely }, at..at)
}
