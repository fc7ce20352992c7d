//! The items of `show` and `then`, such as `pegs at move 3` or `trace to call 2 depth 1`.

use crate::lesson::block::Block;
use crate::lesson::feedback::Feedback;
use crate::lesson::flaw::ShowError;
use crate::lesson::query::{is_longer_than, printed, read_mark, standing_at};
use crate::machine::Machine;
use crate::run::{Excerpt, Mark, Run};

const THINGS: [&str; 9] =
    ["code", "controls", "given", "output", "pegs", "stack", "stepper", "trace", "walk"];
const SETTINGS: [&str; 4] = ["at", "from", "to", "depth"];
const MAX_TRACE_EVENTS: usize = 300;

pub fn blocks(item: &str, machine: &Machine, given: Option<&str>) -> Result<Vec<Block>, ShowError> {
    let item = item.to_lowercase();
    let words: Vec<&str> = item.split_whitespace().collect();
    let mut phrases = words.chunk_by(|_, next| !SETTINGS.contains(next));
    let thing = phrases.next().unwrap_or_default().join(" ");
    if !THINGS.contains(&thing.as_str()) {
        return Err(ShowError::UnknownThing { thing, known: &THINGS });
    }
    let (mut at, mut excerpt) = (Mark::START, Excerpt::WHOLE);
    for phrase in phrases {
        let value = phrase[1..].join(" ");
        match (thing.as_str(), phrase[0]) {
            ("pegs" | "stack" | "stepper", "at") => at = mark_in(machine, &value)?,
            ("trace" | "walk", "from") => excerpt.from = mark_in(machine, &value)?,
            ("trace" | "walk", "to") => excerpt.to = mark_in(machine, &value)?,
            ("trace" | "walk", "depth") => {
                excerpt.depth = value.parse().map_err(|_| ShowError::NotADepth(value))?
            }
            (_, setting) => return Err(ShowError::UnknownSetting { thing, setting: setting.into() }),
        }
    }
    let machine = standing_at(machine, at)?;
    Ok(match thing.as_str() {
        "code" => vec![Block::Code(machine)],
        "controls" => vec![Feedback::Controls.into()],
        "given" => {
            vec![Block::Verbatim(given.ok_or(ShowError::NothingGiven)?.lines().map(String::from).collect())]
        }
        "output" => vec![Block::Verbatim(printed(&machine)?)],
        "pegs" => vec![Block::Pegs(machine.moment().position(), machine.setup().puzzle.names.clone())],
        "stack" => vec![Block::Stack(machine)],
        "stepper" => vec![Block::Stepper(machine)],
        _ => trace(machine, excerpt, thing == "walk")?,
    })
}

/// A moment that the run reaches.
fn mark_in(machine: &Machine, text: &str) -> Result<Mark, ShowError> {
    let mark = read_mark(text)?;
    standing_at(machine, mark)?;
    Ok(mark)
}

/// A trace that gets as far as a fault is followed by its report.
fn trace(mut machine: Machine, excerpt: Excerpt, paced: bool) -> Result<Vec<Block>, ShowError> {
    let excerpt = excerpt.first_frames_of_runaway(&machine);
    if is_longer_than(MAX_TRACE_EVENTS, &mut machine, excerpt) {
        return Err(ShowError::TraceLongerThan(MAX_TRACE_EVENTS));
    }
    let trace = if paced { Block::Walk } else { Block::Trace };
    let mut blocks = vec![trace(machine.clone(), excerpt)];
    if machine.moment().fault().is_some() {
        blocks.push(Block::Fault(machine));
    }
    Ok(blocks)
}
