//! The methods that take text apart, put it together and pad it.

use crate::runtime::native::Owner::Text;
use crate::runtime::native::{MANY, method};
use crate::runtime::text::letters::{ends_line, is_space};
use crate::runtime::{Arguments, Heap, Native, Outcome, Value};

/// What a short text takes in the heap, with its place in a list.
const BYTES_OF_A_PIECE: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
    Both,
}

pub static METHODS: &[Native] = &[
    method(Text, "join", 1, 1, join),
    method(Text, "format", 0, MANY, |heap, given| heap.fill_braces(given)).any_keywords(),
    method(Text, "split", 0, 2, |heap, given| split(heap, given, Side::Left)).keywords(&["sep", "maxsplit"]),
    method(Text, "rsplit", 0, 2, |heap, given| split(heap, given, Side::Right))
        .keywords(&["sep", "maxsplit"]),
    method(Text, "splitlines", 0, 1, splitlines).keywords(&["keepends"]),
    method(Text, "partition", 1, 1, |heap, given| partition(heap, given, Side::Left)),
    method(Text, "rpartition", 1, 1, |heap, given| partition(heap, given, Side::Right)),
    method(Text, "strip", 0, 1, |heap, given| strip(heap, given, "strip", Side::Both)),
    method(Text, "lstrip", 0, 1, |heap, given| strip(heap, given, "lstrip", Side::Left)),
    method(Text, "rstrip", 0, 1, |heap, given| strip(heap, given, "rstrip", Side::Right)),
    method(Text, "center", 1, 2, |heap, given| pad(heap, given, Side::Both)),
    method(Text, "ljust", 1, 2, |heap, given| pad(heap, given, Side::Right)),
    method(Text, "rjust", 1, 2, |heap, given| pad(heap, given, Side::Left)),
    method(Text, "zfill", 1, 1, zfill),
    method(Text, "expandtabs", 0, 1, expandtabs).keywords(&["tabsize"]),
];

fn join(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if !heap.is_iterable(given[1]) {
        raise!(TypeError, "can only join an iterable");
    }
    let mut out = String::new();
    for (index, piece) in heap.items(given[1])?.into_iter().enumerate() {
        if heap.as_str(piece).is_none() {
            raise!(
                TypeError,
                "sequence item {index}: expected str instance, {} found",
                heap.type_name(piece)
            );
        } else if index > 0 {
            heap.write_str(&mut out, given[0])?;
        }
        heap.write_str(&mut out, piece)?;
    }
    Ok(heap.text(&out))
}

fn texts<'a>(heap: &mut Heap, pieces: impl Iterator<Item = &'a str>) -> Outcome<Vec<Value>> {
    let mut values = Vec::new();
    for piece in pieces {
        heap.afford(values.len(), BYTES_OF_A_PIECE)?;
        values.push(heap.text(piece));
    }
    Ok(values)
}

fn split(heap: &mut Heap, given: Arguments, from: Side) -> Outcome<Value> {
    let text = heap.own_text(given)?;
    let cuts = heap.int(given.either(2, "maxsplit").unwrap_or(Value::Int(-1)))?;
    let most = usize::try_from(cuts).map_or(usize::MAX, |cuts| cuts.saturating_add(1));
    let separator = given.either(1, "sep").unwrap_or(Value::None);
    let mut pieces = match heap.as_str(separator).map(str::to_owned) {
        None if separator == Value::None => texts(heap, Words { rest: &text, from, most })?,
        None => raise!(TypeError, "must be str or None, not {}", heap.type_name(separator)),
        Some(separator) if separator.is_empty() => raise!(ValueError, "empty separator"),
        Some(separator) if from == Side::Left => texts(heap, text.splitn(most, &separator))?,
        Some(separator) => texts(heap, text.rsplitn(most, &separator))?,
    };
    if from == Side::Right {
        pieces.reverse();
    }
    Ok(heap.list(pieces))
}

/// The words of a text, from one side. The last of the `most` is all that is left.
struct Words<'a> {
    rest: &'a str,
    from: Side,
    most: usize,
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = trimmed(self.rest, self.from, is_space);
        self.most = self.most.saturating_sub(1);
        let cut = match self.from {
            _ if self.most == 0 => None,
            Side::Left => text.split_once(is_space),
            _ => text.rsplit_once(is_space).map(|(rest, word)| (word, rest)),
        };
        let word;
        (word, self.rest) = cut.unwrap_or((text, ""));
        Some(word).filter(|word| !word.is_empty())
    }
}

fn splitlines(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let keeps_ends = heap.int(given.either(1, "keepends").unwrap_or(Value::False))? != 0;
    let text = heap.own_text(given)?;
    let (mut lines, mut rest) = (Vec::new(), &*text);
    while !rest.is_empty() {
        let (line, after) = rest.split_at(rest.find(ends_line).unwrap_or(rest.len()));
        let end = if after.starts_with("\r\n") { 2 } else { after.chars().next().map_or(0, char::len_utf8) };
        heap.afford(lines.len(), BYTES_OF_A_PIECE)?;
        lines.push(heap.text(if keeps_ends { &rest[..line.len() + end] } else { line }));
        rest = &after[end..];
    }
    Ok(heap.list(lines))
}

fn partition(heap: &mut Heap, given: Arguments, from: Side) -> Outcome<Value> {
    let (text, separator) = (heap.own_text(given)?, heap.text_argument(given[1], "")?);
    if separator.is_empty() {
        raise!(ValueError, "empty separator");
    }
    let pieces =
        match if from == Side::Left { text.split_once(&*separator) } else { text.rsplit_once(&*separator) } {
            Some((before, after)) => [before, &separator, after],
            None if from == Side::Left => [&text, "", ""],
            None => ["", "", &text],
        };
    let pieces = texts(heap, pieces.into_iter())?;
    Ok(heap.tuple(pieces))
}

fn trimmed(text: &str, side: Side, is_dropped: impl Fn(char) -> bool) -> &str {
    match side {
        Side::Left => text.trim_start_matches(is_dropped),
        Side::Right => text.trim_end_matches(is_dropped),
        Side::Both => text.trim_matches(is_dropped),
    }
}

fn strip(heap: &mut Heap, given: Arguments, name: &str, side: Side) -> Outcome<Value> {
    let text = heap.own_text(given)?;
    let dropped = given.get(1).unwrap_or(Value::None);
    let kept = match heap.as_str(dropped).map(str::to_owned) {
        Some(letters) => {
            heap.spend(text.len().saturating_mul(letters.len()) / 16)?;
            trimmed(&text, side, |letter| letters.contains(letter))
        }
        None if dropped == Value::None => trimmed(&text, side, is_space),
        None => raise!(TypeError, "{name} arg must be None or str"),
    };
    Ok(heap.text(kept))
}

/// How many letters the text lacks of the width that is its method's first argument.
fn missing(heap: &mut Heap, given: Arguments, text: &str) -> Outcome<usize> {
    let width = heap.int(given[1])?.max(0).try_into().unwrap_or(usize::MAX);
    heap.afford(width, size_of::<char>())?;
    Ok(width.saturating_sub(text.chars().count()))
}

fn pad(heap: &mut Heap, given: Arguments, side: Side) -> Outcome<Value> {
    let text = heap.own_text(given)?;
    let missing = missing(heap, given, &text)?;
    let fill = match given.get(2).map(|fill| (heap.as_str(fill), heap.type_name(fill))) {
        None => " ",
        Some((Some(fill), _)) if fill.chars().count() == 1 => fill,
        Some((Some(_), _)) => raise!(TypeError, "The fill character must be exactly one character long"),
        Some((None, kind)) => raise!(TypeError, "The fill character must be a unicode character, not {kind}"),
    };
    let before = match side {
        Side::Left => missing,
        Side::Right => 0,
        // An odd space goes on the left only of a text of even length.
        Side::Both => (missing + 1 - text.chars().count() % 2) / 2,
    };
    Ok(heap.text(&[&fill.repeat(before), &*text, &fill.repeat(missing - before)].concat()))
}

fn zfill(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let text = heap.own_text(given)?;
    let zeros = "0".repeat(missing(heap, given, &text)?);
    let (sign, digits) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    Ok(heap.text(&[sign, &zeros, digits].concat()))
}

fn expandtabs(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let size = heap
        .int(given.either(1, "tabsize").unwrap_or(Value::Int(8)))?
        .max(0)
        .try_into()
        .unwrap_or(usize::MAX);
    let text = heap.own_text(given)?;
    heap.afford(text.matches('\t').count(), size)?;
    let (mut out, mut column) = (String::new(), 0usize);
    for letter in text.chars() {
        if letter == '\t' {
            out += &" ".repeat(size - column.checked_rem(size).unwrap_or(0));
        } else {
            out.push(letter);
        }
        column = if matches!(letter, '\t' | '\n' | '\r') { 0 } else { column + 1 };
    }
    Ok(heap.text(&out))
}
