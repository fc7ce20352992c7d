//! The text that is being compiled: its lines, its `#:` notes and its listing.

use std::collections::VecDeque;
use std::ops::Range;

use ruff_python_ast::token::{TokenKind, Tokens};
use ruff_text_size::Ranged;

use super::{Compiled, span};
use crate::program::{Note, SourceLine, Template, Vocabulary};

pub struct Source<'a> {
    pub text: &'a str,
    first_line: usize,
    line_starts: Vec<usize>,
    /// The `#:` comments that no statement has taken yet.
    notes: VecDeque<Range<usize>>,
    /// The parts that a listing leaves out.
    hidden: Vec<Range<usize>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(at, _)| at + 1));
        Self { text, first_line, line_starts, notes: VecDeque::new(), hidden: Vec::new() }
    }

    pub fn find_notes(&mut self, tokens: &Tokens) {
        for comment in tokens.iter().filter(|token| token.kind() == TokenKind::Comment).map(span) {
            let before = self.text[..comment.start].rsplit('\n').next().unwrap_or_default();
            if self.text[comment.clone()].starts_with("#:") && before.trim().is_empty() {
                self.hidden.push(comment.clone());
                self.notes.push_back(comment);
            }
        }
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) + self.first_line - 1
    }

    pub fn text_of(&self, node: impl Ranged) -> &'a str {
        &self.text[span(node)]
    }

    /// The whole line on which a node starts, without its indent.
    pub fn line_around(&self, node: impl Ranged) -> &'a str {
        let start = self.line_starts[self.line_of(span(node).start) - self.first_line];
        self.text[start..].lines().next().unwrap_or_default().trim()
    }

    pub fn hide(&mut self, node: impl Ranged) {
        self.hidden.push(span(node));
    }

    pub fn has_note_before(&self, offset: usize) -> bool {
        self.notes.front().is_some_and(|comment| comment.start < offset)
    }

    pub fn drop_notes_before(&mut self, offset: usize) {
        self.notes.retain(|comment| comment.start >= offset);
    }

    /// Takes the `#:` comments above `offset`. A leading `2. ` numbers a phase.
    pub fn note(&mut self, offset: usize, vocabulary: &Vocabulary) -> Compiled<Note> {
        let mut lines = Vec::new();
        while let Some(comment) = self.notes.pop_front_if(|comment| comment.start < offset) {
            let text = &self.text[comment.start + 2..comment.end];
            Template::parse(text, vocabulary).map_err(|problem| problem.shifted(comment.start + 2))?;
            lines.push(text.trim());
        }
        let text = lines.join(" ");
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or_default();
        let phase = first.strip_suffix('.').and_then(|number| number.parse().ok());
        Ok(Note {
            phase,
            reads_globals: false,
            text: Template::parse(if phase.is_some() { rest.trim_start() } else { &text }, vocabulary)?,
        })
    }

    pub fn listing(&self) -> Vec<SourceLine> {
        let mut listing: Vec<SourceLine> = Vec::new();
        for ((number, text), start) in (self.first_line..).zip(self.text.lines()).zip(&self.line_starts) {
            let first_word = start + text.len() - text.trim_start().len();
            let spare_blank =
                text.trim().is_empty() && listing.last().is_none_or(|above| above.text.is_empty());
            if !spare_blank && !self.hidden.iter().any(|hidden| hidden.contains(&first_word)) {
                listing.push(SourceLine::tidied(number, text));
            }
        }
        listing.pop_if(|last| last.text.is_empty());
        listing
    }
}
