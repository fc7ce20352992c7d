//! Writes a walk of any length, in constant memory and at the speed of copying.
//!
//! Calls with the same summary read the same, apart from the numbers of their moves. So
//! the text inside a small call is kept the first time, and copied whenever it comes again.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use crate::run::{Event, Item, Run, Walk};

/// As much as a pipe usually holds.
const CHUNK: usize = 64 * 1024;
const MAX_KEPT_BYTES: usize = 1280 * 1024;
/// Larger blocks are faster, but these keep the whole store within a megabyte or so.
const MOVES_IN_A_SMALL_CALL: u128 = 4096;
const EVENTS_IN_A_SMALL_CALL: u128 = 1024;

/// Output, and where the numbers of moves go in it.
#[derive(Default)]
pub struct NumberedText {
    bytes: Vec<u8>,
    /// Each number, with the offset that it is to be written at.
    numbers: Vec<(usize, u128)>,
}

impl NumberedText {
    pub fn push(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    pub fn push_move_number(&mut self, number: u128) {
        self.numbers.push((self.bytes.len(), number));
    }

    fn append(&mut self, other: &Self, moves_before: u128) {
        let offset = self.bytes.len();
        self.numbers.extend(other.numbers.iter().map(|&(at, number)| (offset + at, moves_before + number)));
        self.bytes.extend_from_slice(&other.bytes);
    }

    /// A copy of all that was written since the call began, with its moves counted from 1.
    fn since(&self, call: &OpenCall) -> Self {
        let numbers =
            self.numbers[call.numbers..].iter().map(|&(at, number)| (at - call.bytes, number - call.moves));
        Self { bytes: self.bytes[call.bytes..].to_vec(), numbers: numbers.collect() }
    }

    fn write_to(&self, out: &mut impl Write, moves_before: u128) -> io::Result<()> {
        let mut written = 0;
        for &(at, number) in &self.numbers {
            out.write_all(&self.bytes[written..at])?;
            out.write_all(itoa::Buffer::new().format(moves_before + number).as_bytes())?;
            written = at;
        }
        out.write_all(&self.bytes[written..])
    }
}

/// What calls with the same text have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CallKey {
    summary: usize,
    /// 0 where the text does not show it.
    depth: usize,
}

/// A call whose text is being kept, and how much had been written when it began.
struct OpenCall {
    key: CallKey,
    depth: usize,
    bytes: usize,
    numbers: usize,
    moves: u128,
}

/// What the text is a list of.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Moves,
    /// Every event, each told by its depth.
    Events,
}

/// `write` gives the text of one item. It is not asked about the inside of a call that it has seen.
pub fn stream(
    walk: &mut Walk,
    content: Content,
    out: impl Write,
    write: impl Fn(&dyn Run, &Item, &mut NumberedText),
) -> io::Result<()> {
    let mut out = io::BufWriter::with_capacity(CHUNK, out);
    let mut kept: FxHashMap<CallKey, NumberedText> = FxHashMap::default();
    let mut kept_bytes = 0;
    let mut open: Vec<OpenCall> = Vec::new();
    let mut text = NumberedText::default();
    while let Some(item) = walk.next() {
        let moment = walk.run().moment();
        let (depth, moves) = (moment.depth(), moment.counts().moves());
        if let (Item::Event, Event::Return(_)) = (&item, &moment.event())
            && let Some(call) = open.pop_if(|call| call.depth > depth)
        {
            kept_bytes += text.bytes.len() - call.bytes + size_of::<NumberedText>();
            kept.insert(call.key, text.since(&call));
        }
        write(walk.run(), &item, &mut text);
        if open.is_empty() {
            text.write_to(&mut out, 0)?;
            text.bytes.clear();
            text.numbers.clear();
        }

        let Some(ahead) = walk.ahead() else { continue };
        let (key, is_small) = match content {
            Content::Moves => {
                (CallKey { summary: ahead.summary, depth: 0 }, ahead.counts.moves() < MOVES_IN_A_SMALL_CALL)
            }
            Content::Events => {
                (CallKey { summary: ahead.summary, depth }, ahead.counts.events() < EVENTS_IN_A_SMALL_CALL)
            }
        };
        match kept.get(&key) {
            Some(inside) if open.is_empty() => inside.write_to(&mut out, moves)?,
            Some(inside) => text.append(inside, moves),
            None if content == Content::Moves && ahead.counts.moves() == 0 => {}
            None if is_small && kept_bytes < MAX_KEPT_BYTES => {
                open.push(OpenCall {
                    key,
                    depth,
                    bytes: text.bytes.len(),
                    numbers: text.numbers.len(),
                    moves,
                });
                continue;
            }
            None => continue,
        }
        walk.skip_call(ahead);
    }
    out.flush()
}
