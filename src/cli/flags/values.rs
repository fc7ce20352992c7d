//! The values that flags take.

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::english::count;
use crate::puzzle::MAX_DISKS;
use crate::run::{Excerpt, Mark, Run};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn disks(text: &str) -> Result<u8, String> {
    let number = text.trim().parse().ok().filter(|disks| (1..=MAX_DISKS).contains(disks));
    number.ok_or(format!("give the number of disks in digits, from 1 to {MAX_DISKS}"))
}

pub fn number(text: &str) -> Result<u128, String> {
    text.trim().replace([',', '_'], "").parse().map_err(|_| "give a whole number in digits, such as 5".into())
}

pub fn depth(text: &str) -> Result<usize, String> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(usize::MAX);
    }
    text.parse().map_err(|_| "give a number of levels, such as 2, or `all`".into())
}

/// Counts from 1, and includes both ends.
#[derive(Clone, Copy, Default)]
pub struct MoveRange {
    first: Option<u128>,
    last: Option<u128>,
}

pub fn move_range(text: &str) -> Result<MoveRange, String> {
    let end = |text: &str| match number(text) {
        _ if text.trim().is_empty() => Ok(None),
        Ok(0) => Err("moves count from 1: give a range such as 1..7"),
        Ok(number) => Ok(Some(number)),
        Err(_) => Err("give a range of moves such as 3..7, 3.. or ..7"),
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (end(first)?, end(last)?) {
        (Some(first), Some(last)) if first > last => {
            Err(format!("the range runs backwards: try {last}..{first}"))
        }
        (first, last) => Ok(MoveRange { first, last }),
    }
}

impl MoveRange {
    /// A range that reaches the first or the last move also shows what comes before or after it.
    pub fn excerpt(self, run: &dyn Run) -> Result<Excerpt> {
        let total = run.end().counts().moves();
        [self.first, self.last].into_iter().flatten().try_for_each(|number| within("move", number, total))?;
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
        match (self.at, self.event) {
            (Some(number), _) => within("move", number, counts.moves()).map(|()| Mark::after_move(number)),
            (_, Some(number)) => within("event", number, counts.events()).map(|()| Mark::event(number)),
            _ => Ok(Mark::START),
        }
    }
}

fn within(noun: &str, number: u128, total: u128) -> Result<()> {
    let remedy =
        if total > 0 { format!("choose a number up to {total}") } else { "leave this flag out".into() };
    ensure!(number <= total, "there is no {noun} {number}, as this run has {}: {remedy}", count(total, noun));
    Ok(())
}
