//! What the tutor says while the puzzle is played by hand. The sentences are Markdown.

use super::puzzle::illegal;
use crate::english::{commas, count, tower};
use crate::interact::{GameReply, Score};
use crate::puzzle::{Move, Peg, PegNames, Puzzle};

pub const NOT_SOLVED: &str = "The puzzle is not solved.";
pub const GOAL: &str = "goal";
pub const PEGS_TITLE: &str = "Pegs";

pub fn keys(peg_keys: &str) -> [(&str, &str); 5] {
    [(peg_keys, "pegs"), ("u", "undo"), ("r", "redo"), ("h", "hint"), ("q", "quit")]
}

pub fn task(puzzle: &Puzzle) -> String {
    format!("Bring {} to {}.", tower(puzzle.disks), &puzzle.names[puzzle.goal])
}

pub fn how_to_play(puzzle: &Puzzle) -> String {
    let [a, b, _] = puzzle.names.all();
    format!("{} Type one move a line, like `{a} {b}`, or `undo`, `redo`, `hint` or `quit`.", task(puzzle))
}

pub fn score(score: Score) -> String {
    let (made, fewest) = (count(score.made, "move"), commas(score.fewest));
    if !score.is_solved {
        format!("{made} so far. The fewest possible is {fewest}.")
    } else if score.made == score.fewest {
        format!("Solved in {made}, the fewest possible.")
    } else {
        format!("Solved in {made}. The fewest possible is {fewest}.")
    }
}

pub fn reply(reply: &GameReply, names: &PegNames) -> String {
    match reply {
        GameReply::Score(so_far) => score(*so_far),
        GameReply::Hint { next, waiting } => hint(next, waiting, names),
        GameReply::NoHintNeeded => "The puzzle is solved.".into(),
        GameReply::Illegal { stated: None, why } => illegal(*why, names),
        GameReply::Illegal { stated: Some(stated), why } => {
            let what = stated.disk.map_or(names[stated.from].to_owned(), |disk| format!("Disk {disk}"));
            format!("{what} to {} is not allowed. {}", &names[stated.to], illegal(*why, names))
        }
        GameReply::NothingToUndo => "There is no move to undo.".into(),
        GameReply::NothingToRedo => "There is no move to redo.".into(),
        GameReply::CannotRead => {
            let [a, b, _] = names.all();
            format!("I cannot read that. Type a move like `{b} {a}`, or `undo`, `hint` or `quit`.")
        }
        GameReply::LiftADisk => "Press a peg's key to lift its top disk.".into(),
        GameReply::InTheAir { disk } => {
            format!("Disk {disk} is in the air. Press the key of the peg to put it on.")
        }
    }
}

/// The next move, after the recursive reason for it.
fn hint(next: &Move, waiting: &[Move], names: &PegNames) -> String {
    let reasons = match waiting {
        [] => format!("Disk {} must reach {}, and nothing is in its way. ", next.disk, &names[next.to]),
        [first, second, _, .., last] => {
            format!("{}{}And so on. {}", reason(first, names), reason(second, names), reason(last, names))
        }
        few => few.iter().map(|waiting| reason(waiting, names)).collect(),
    };
    format!("{reasons}Move disk {} from {} to {}.", next.disk, &names[next.from], &names[next.to])
}

fn reason(&Move { disk, from, to }: &Move, names: &PegNames) -> String {
    let aside = &names[Peg::third(from, to)];
    format!("Disk {disk} must reach {}, so {} must first reach {aside}. ", &names[to], tower(disk - 1))
}
