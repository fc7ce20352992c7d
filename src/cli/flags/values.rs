//! The values that flags take.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::check::Pattern;
use crate::puzzle::{MAX_DISKS, PegNames};
use crate::run::{Excerpt, Mark, Run};
use crate::words::flags::{BadValue, no_such_event, no_such_move};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

pub fn disks(text: &str) -> Result<u8, BadValue> {
    let number = text.trim().parse().ok().filter(|disks| (1..=MAX_DISKS).contains(disks));
    number.ok_or(BadValue::Disks)
}

/// What may follow a command with no flag before it.
#[derive(Clone)]
pub enum Operand {
    Disks(u8),
    File(PathBuf),
}

impl Operand {
    pub fn disks(&self) -> Option<u8> {
        if let Self::Disks(disks) = self { Some(*disks) } else { None }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

pub fn operand(text: &str) -> Result<Operand, BadValue> {
    let looks_like_a_file = text.contains(['.', '/', '\\']) || Path::new(text).is_file();
    if looks_like_a_file && text.trim().parse::<f64>().is_err() {
        return Ok(Operand::File(text.into()));
    }
    Ok(Operand::Disks(disks(text)?))
}

pub fn number(text: &str) -> Result<u128, BadValue> {
    text.trim().replace([',', '_'], "").parse().map_err(|_| BadValue::Number)
}

pub fn depth(text: &str) -> Result<usize, BadValue> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(usize::MAX);
    }
    text.parse().map_err(|_| BadValue::Depth)
}

pub fn peg_names(text: &str) -> Result<PegNames, BadValue> {
    text.parse().map_err(BadValue::PegNames)
}

pub fn pattern(text: &str) -> Result<Pattern, BadValue> {
    text.parse().map_err(BadValue::Pattern)
}

/// Counts from 1, and includes both ends.
#[derive(Clone, Copy, Default)]
pub struct MoveRange {
    first: Option<u128>,
    last: Option<u128>,
}

pub fn move_range(text: &str) -> Result<MoveRange, BadValue> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (end_of_range(first)?, end_of_range(last)?) {
        (Some(first), Some(last)) if first > last => Err(BadValue::Backwards { first, last }),
        (first, last) => Ok(MoveRange { first, last }),
    }
}

fn end_of_range(text: &str) -> Result<Option<u128>, BadValue> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    match number(text) {
        Ok(0) => Err(BadValue::MoveZero),
        Ok(number) => Ok(Some(number)),
        Err(_) => Err(BadValue::Range),
    }
}

impl MoveRange {
    /// A range that reaches the first or the last move also shows what comes before or after it.
    pub fn excerpt(self, run: &dyn Run) -> Result<Excerpt> {
        let total = run.end().counts().moves();
        for number in [self.first, self.last].into_iter().flatten() {
            ensure!(number <= total, no_such_move(number, total));
        }
        Ok(Excerpt {
            from: self.first.filter(|&first| first > 1).map_or(Mark::START, Mark::after_move),
            to: self.last.filter(|&last| last < total).map_or(Mark::END, Mark::after_move),
            ..Excerpt::WHOLE
        })
    }

    pub fn count(self, run: &dyn Run) -> u128 {
        self.last.unwrap_or(run.end().counts().moves()) + 1 - self.first.unwrap_or(1)
    }
}

/// A moment, chosen by its move or by its event.
#[derive(clap::Args)]
pub struct At {
    /// The moment after move K; 0 is the start
    #[arg(long, value_name = "K", value_parser = number, allow_negative_numbers = true)]
    at: Option<u128>,
    /// The moment after event K: a call, test, move, print or return
    #[arg(long, value_name = "K", value_parser = number, conflicts_with = "at")]
    event: Option<u128>,
}

impl At {
    pub fn mark(&self, run: &dyn Run) -> Result<Mark> {
        let counts = run.end().counts();
        if let Some(number) = self.at {
            ensure!(number <= counts.moves(), no_such_move(number, counts.moves()));
            return Ok(Mark::after_move(number));
        }
        if let Some(number) = self.event {
            ensure!(number <= counts.events(), no_such_event(number, counts.events()));
            return Ok(Mark::event(number));
        }
        Ok(Mark::START)
    }
}
