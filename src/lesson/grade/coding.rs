//! The four ways to answer with code, each turned into a whole program.

use std::ops::Range;

use super::repair::{Repair, indent};
use crate::lesson::block::Block;
use crate::lesson::feedback::{Feedback, Instruction};
use crate::lesson::flaw::FlawKind;
use crate::lesson::shuffle::shuffled;
use crate::lesson::typed::spelling::with_plain_quotes;

pub const BLANK: &str = "___";
const SHUFFLES: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum CodingKind {
    Order,
    Fill,
    Repair,
    Write,
}

pub struct Coding {
    kind: CodingKind,
    lines: Vec<String>,
    /// For `Order`: which lines are shuffled, and the order that they are shown in.
    body: Range<usize>,
    shown: Vec<usize>,
}

/// The whole code, with an answer put into it in one way.
#[derive(Clone)]
pub struct Assembled {
    pub source: String,
    /// Where the answer went, if the student did not say.
    pub placing: Option<Feedback>,
    /// A guess counts only if it passes.
    pub is_guess: bool,
}

impl From<String> for Assembled {
    fn from(source: String) -> Self {
        Self { source, placing: None, is_guess: false }
    }
}

impl Coding {
    pub fn new(kind: CodingKind, code: &str) -> Result<Self, FlawKind> {
        let lines: Vec<String> = code.lines().map(String::from).collect();
        let start = lines.iter().take_while(|line| indent(line).is_empty()).count();
        let body = start..start + lines[start..].iter().take_while(|line| !indent(line).is_empty()).count();
        match kind {
            CodingKind::Order if body.len() < 2 => Err(FlawKind::TooFewLinesToOrder),
            CodingKind::Fill if !code.contains(BLANK) => Err(FlawKind::NoBlank),
            _ => Ok(Self { kind, shown: body.clone().collect(), body, lines }),
        }
    }

    pub fn takes_many_lines(&self) -> bool {
        self.kind == CodingKind::Write
    }

    pub fn is_an_ordering(&self) -> bool {
        self.kind == CodingKind::Order
    }

    pub fn is_a_repair(&self) -> bool {
        self.kind == CodingKind::Repair
    }

    pub fn code(&self) -> String {
        self.lines.join("\n")
    }

    /// Shuffles what is to be ordered, the same way every time. False if the code still `solves` it.
    pub fn make_unsolved(&mut self, seed: &str, solves: impl Fn(&str) -> bool) -> bool {
        if self.kind != CodingKind::Order {
            return !solves(&self.code());
        }
        let mut random = fastrand::Rng::with_seed(seed.bytes().map(u64::from).sum());
        for _ in 0..SHUFFLES {
            self.shown = shuffled(self.body.clone().collect(), &mut random);
            if !solves(&self.with_body(self.shown.iter().copied())) {
                return true;
            }
        }
        false
    }

    pub fn starter(&self) -> Block {
        match self.kind {
            CodingKind::Order => {
                let lines = self.shown.iter().map(|&line| self.lines[line].clone()).collect();
                Block::Shuffled { fixed: self.lines[..self.body.start].to_vec(), lines }
            }
            CodingKind::Write => Block::Verbatim(self.lines.clone()),
            CodingKind::Fill | CodingKind::Repair => Block::Numbered(self.code()),
        }
    }

    pub fn instruction(&self) -> Instruction {
        match self.kind {
            CodingKind::Order => Instruction::Order { lines: self.shown.len() },
            CodingKind::Fill => Instruction::Fill { blanks: self.code().matches(BLANK).count() },
            CodingKind::Repair => Instruction::Repair,
            CodingKind::Write => Instruction::Function,
        }
    }

    /// An author gives an order by the lines as they were written; a student, as they are shown.
    pub fn as_typed(&self, answer: &str) -> Option<String> {
        match self.kind {
            CodingKind::Order => {
                Some(self.labels(self.read_order(answer)?.into_iter().map(|line| self.body.start + line - 1)))
            }
            _ => Some(answer.trim_end().into()),
        }
    }

    pub fn right_order(&self) -> String {
        self.labels(self.body.clone())
    }

    fn labels(&self, lines: impl Iterator<Item = usize>) -> String {
        let labels = lines.filter_map(|line| self.shown.iter().position(|&shown| shown == line));
        labels.map(|label| (label + 1).to_string()).collect::<Vec<_>>().join(" ")
    }

    /// The line that an answer changes or adds, if this code is to be repaired.
    pub fn read_repair(&self, typed: &str) -> Option<Repair> {
        if self.is_a_repair() { Repair::read(&plainly(typed), &self.lines) } else { None }
    }

    /// The whole program that an answer makes, if it fits.
    pub fn assemble(&self, typed: &str) -> Option<String> {
        let typed = &plainly(typed);
        match self.kind {
            CodingKind::Order => {
                Some(self.with_body(self.read_order(typed)?.into_iter().map(|label| self.shown[label - 1])))
            }
            CodingKind::Fill => self.filled(typed),
            CodingKind::Repair => Repair::read(typed, &self.lines)?.applied(&self.lines).into_iter().next(),
            CodingKind::Write => Some(self.completed(typed)),
        }
    }

    /// Every way to put an answer into the code, the likeliest first.
    pub fn versions(&self, typed: &str) -> Vec<Assembled> {
        let typed = &plainly(typed);
        match self.kind {
            CodingKind::Repair => self.repairs(typed),
            CodingKind::Fill => {
                let ways = [self.filled(typed), self.with_whole_line(typed)];
                ways.into_iter().flatten().map(Assembled::from).collect()
            }
            _ => self.assemble(typed).into_iter().map(Assembled::from).collect(),
        }
    }

    fn repairs(&self, typed: &str) -> Vec<Assembled> {
        if let Some(repair) = Repair::read(typed, &self.lines) {
            return repair.applied(&self.lines).into_iter().map(Assembled::from).collect();
        }
        let likest = Repair::of_likest_line(typed, &self.lines);
        let mut versions = Vec::new();
        for repair in likest.iter().chain(&Repair::everywhere(typed, &self.lines)) {
            let placing = Some(Feedback::TakenAsLine { line: repair.line, is_added: repair.is_added });
            for source in repair.applied(&self.lines) {
                versions.push(Assembled {
                    source,
                    placing: placing.clone(),
                    is_guess: likest.as_ref() != Some(repair),
                });
            }
        }
        versions
    }

    /// A repair that replaces a line, and the code if it were added before that line.
    pub fn as_added(&self, typed: &str) -> Option<(Repair, Vec<String>)> {
        let adding = Repair { is_added: true, ..self.read_repair(typed)? };
        let sources = adding.applied(&self.lines);
        Some((adding, sources))
    }

    /// Where all the blanks are on one line, a student may type that whole line.
    fn with_whole_line(&self, typed: &str) -> Option<String> {
        let blanked: Vec<_> = (1..).zip(&self.lines).filter(|(_, line)| line.contains(BLANK)).collect();
        let [(line, old)] = blanked[..] else { return None };
        let (start, end, new) = (old.split(BLANK).next()?, old.rsplit(BLANK).next()?, without_spaces(typed));
        if !new.starts_with(&without_spaces(start)) || !new.ends_with(&without_spaces(end)) {
            return None;
        }
        Repair { line, is_added: false, code: typed.trim().into() }.applied(&self.lines).pop()
    }

    fn with_body(&self, order: impl Iterator<Item = usize>) -> String {
        let all = (0..self.body.start).chain(order).chain(self.body.end..self.lines.len());
        all.map(|line| self.lines[line].as_str()).collect::<Vec<_>>().join("\n")
    }

    /// Counting from 1. Up to nine lines need no spaces between their numbers.
    pub fn read_order(&self, typed: &str) -> Option<Vec<usize>> {
        let numbers: Vec<usize> = match self.shown.len() {
            ..10 => {
                typed.chars().filter_map(|digit| digit.to_digit(10)).map(|digit| digit as usize).collect()
            }
            _ => {
                typed.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
            }
        };
        if numbers.len() != self.shown.len() || !(1..=numbers.len()).all(|number| numbers.contains(&number)) {
            return None;
        }
        Some(numbers)
    }

    fn filled(&self, typed: &str) -> Option<String> {
        let code = self.code();
        let blanks = code.matches(BLANK).count();
        let mut words: Vec<&str> = typed.split_whitespace().map(|word| word.trim_matches(',')).collect();
        // Where there are commas, the spaces of `n - 1` part nothing.
        if typed.contains(',') && words.iter().any(|word| !word.contains(char::is_alphanumeric)) {
            words.clear();
        }
        let ways = [vec![typed], outside_brackets(typed), words];
        let answers = ways.into_iter().find(|answers| answers.len() == blanks)?;
        let mut whole = String::new();
        for (before, answer) in code.split(BLANK).zip(answers.into_iter().chain([""])) {
            whole += before;
            whole += without_repeated_return(before, answer.trim());
        }
        Some(whole)
    }

    /// The student may type the whole function, or only what follows the given lines.
    fn completed(&self, typed: &str) -> String {
        let first = typed.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let margin = indent(first);
        let flush = typed.lines().map(|line| line.strip_prefix(margin).unwrap_or(line));
        if flush.clone().any(|line| line.starts_with("def ")) {
            return flush.collect::<Vec<_>>().join("\n");
        }
        flush.fold(self.code(), |code, line| format!("{code}\n    {line}"))
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

fn plainly(typed: &str) -> String {
    with_plain_quotes(typed).replace('\t', "    ")
}

fn without_repeated_return<'a>(before: &str, answer: &'a str) -> &'a str {
    answer.strip_prefix("return ").filter(|_| before.ends_with("return ")).unwrap_or(answer)
}

/// Splits at each comma that is in no brackets and no quotes.
pub fn outside_brackets(text: &str) -> Vec<&str> {
    let (mut depth, mut quote) = (0, None);
    let pieces = text.split(|character| {
        match (quote, character) {
            (None, '"' | '\'') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0 && quote.is_none()
    });
    pieces.filter(|piece| !piece.trim().is_empty()).collect()
}
