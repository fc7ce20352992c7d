//! The items of `show` and `then`, such as `pegs at move 3` or `trace to call 2 depth 1`.

use crate::english;
use crate::lesson::Block;
use crate::lesson::holes::{printed, read_mark, standing_at};
use crate::machine::Machine;
use crate::run::{Excerpt, Mark, Run, Walk};

const THINGS: [&str; 7] = ["code", "output", "pegs", "stack", "stepper", "trace", "walk"];
const SETTINGS: [&str; 4] = ["at", "from", "to", "depth"];
const MAX_TRACE_EVENTS: usize = 300;

pub fn blocks(item: &str, machine: &Machine) -> Result<Vec<Block>, String> {
    let item = item.to_lowercase();
    let words: Vec<&str> = item.split_whitespace().collect();
    let mut phrases = words.chunk_by(|_, next| !SETTINGS.contains(next));
    let thing = phrases.next().unwrap_or_default().join(" ");
    if !THINGS.contains(&thing.as_str()) {
        return Err(format!(
            "`{thing}` is nothing that can be shown: {}",
            english::suggestion(&thing, THINGS)
        ));
    }
    let (mut at, mut excerpt) = (Mark::START, Excerpt::WHOLE);
    for phrase in phrases {
        let value = phrase[1..].join(" ");
        let mark = || read_mark(&value).and_then(|mark| standing_at(machine, mark).map(|_| mark));
        match (thing.as_str(), phrase[0]) {
            ("pegs" | "stack" | "stepper", "at") => at = mark()?,
            ("trace" | "walk", "from") => excerpt.from = mark()?,
            ("trace" | "walk", "to") => excerpt.to = mark()?,
            ("trace" | "walk", "depth") => {
                excerpt.depth = value.parse().map_err(|_| format!("`{value}` is not a depth"))?
            }
            (_, setting) => return Err(format!("`{thing}` takes no `{setting}`")),
        }
    }
    let machine = standing_at(machine, at)?;
    Ok(match thing.as_str() {
        "code" => vec![Block::Code(machine)],
        "output" => vec![Block::Verbatim(printed(&machine)?)],
        "pegs" => vec![Block::Pegs(machine.moment().position(), machine.setup().puzzle.names.clone())],
        "stack" => vec![Block::Stack(machine)],
        "stepper" => vec![Block::Stepper(machine)],
        _ => trace(machine, excerpt, thing == "walk")?,
    })
}

/// A trace that gets as far as a fault is followed by its report.
fn trace(mut machine: Machine, excerpt: Excerpt, paced: bool) -> Result<Vec<Block>, String> {
    let excerpt = excerpt.first_frames_of_runaway(&machine);
    let mut walk = Walk::new(&mut machine, excerpt);
    if std::iter::from_fn(|| walk.next()).nth(MAX_TRACE_EVENTS).is_some() {
        return Err(format!(
            "this trace has over {MAX_TRACE_EVENTS} events: shorten it with `depth`, `from` or `to`"
        ));
    }
    let fault = machine.moment().fault().is_some().then(|| Block::Fault(machine.clone()));
    let trace = if paced { Block::Walk(machine, excerpt) } else { Block::Trace(machine, excerpt) };
    Ok([trace].into_iter().chain(fault).collect())
}
