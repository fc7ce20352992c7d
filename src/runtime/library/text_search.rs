//! The methods that look for one text in another.

use crate::runtime::native::Owner::Text;
use crate::runtime::native::method;
use crate::runtime::{Arguments, Heap, Native, Object, Outcome, Value};

type Strip = for<'a> fn(&'a str, &str) -> Option<&'a str>;

const PREFIX: Strip = |text, wanted| text.strip_prefix(wanted);
const SUFFIX: Strip = |text, wanted| text.strip_suffix(wanted);

pub static METHODS: &[Native] = &[
    method(Text, "find", 1, 3, |heap, given| Ok(find(heap, given, false)?.unwrap_or(Value::Int(-1)))),
    method(Text, "rfind", 1, 3, |heap, given| Ok(find(heap, given, true)?.unwrap_or(Value::Int(-1)))),
    method(Text, "index", 1, 3, |heap, given| index(heap, given, false)),
    method(Text, "rindex", 1, 3, |heap, given| index(heap, given, true)),
    method(Text, "count", 1, 3, count),
    method(Text, "startswith", 1, 3, |heap, given| has_at_end(heap, given, "startswith", PREFIX)),
    method(Text, "endswith", 1, 3, |heap, given| has_at_end(heap, given, "endswith", SUFFIX)),
    method(Text, "removeprefix", 1, 1, |heap, given| {
        without(heap, given, "removeprefix() argument ", PREFIX)
    }),
    method(Text, "removesuffix", 1, 1, |heap, given| {
        without(heap, given, "removesuffix() argument ", SUFFIX)
    }),
    method(Text, "replace", 2, 3, replace),
];

/// The part of the text between a method's optional start and end, and how many letters come before it.
/// `None` if the start is past the end.
fn window<'a>(heap: &'a Heap, given: Arguments) -> Outcome<Option<(&'a str, usize)>> {
    let Object::Text(own) = heap.object(given[0]) else { return Ok(None) };
    let length = own.letters as i64;
    let mut ends = [0, length];
    for (end, &bound) in ends.iter_mut().zip(&given.positional[2..]) {
        if let Some(index) = heap.bound(bound)? {
            *end = if index < 0 { (index + length).max(0) } else { index };
        }
    }
    let [start, stop] = ends;
    if start > stop.min(length) {
        return Ok(None);
    }
    let [first, last] = [start as usize, stop.min(length) as usize].map(|letters| {
        if own.letters == own.text.len() {
            return letters;
        }
        own.text.char_indices().nth(letters).map_or(own.text.len(), |(byte, _)| byte)
    });
    Ok(Some((&own.text[first..last], start as usize)))
}

/// Counts the work of a search that reads `bytes`. To find a place in text that is not ASCII reads it all.
fn spend_on_search(heap: &mut Heap, given: Arguments, bytes: usize) -> Outcome<()> {
    match heap.object(given[0]) {
        Object::Text(own) if own.letters < own.text.len() => heap.spend(own.text.len()),
        _ => heap.spend(10 + bytes / 2),
    }
}

fn find(heap: &mut Heap, given: Arguments, from_the_right: bool) -> Outcome<Option<Value>> {
    let wanted = heap.text_argument(given[1], "")?;
    let Some((text, skipped)) = window(heap, given)? else { return Ok(None) };
    let found = if from_the_right { text.rfind(&*wanted) } else { text.find(&*wanted) };
    let place = found.map(|byte| skipped + text[..byte].chars().count());
    spend_on_search(heap, given, found.filter(|_| !from_the_right).unwrap_or(text.len()))?;
    Ok(place.map(Value::from))
}

fn index(heap: &mut Heap, given: Arguments, from_the_right: bool) -> Outcome<Value> {
    match find(heap, given, from_the_right)? {
        Some(place) => Ok(place),
        None => raise!(ValueError, "substring not found"),
    }
}

fn count(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let wanted = heap.text_argument(given[1], "")?;
    let Some((text, _)) = window(heap, given)? else { return Ok(Value::Int(0)) };
    let count = text.matches(&*wanted).count();
    spend_on_search(heap, given, text.len() + 4 * count)?;
    Ok(count.into())
}

fn has_at_end(heap: &mut Heap, given: Arguments, name: &str, strip: Strip) -> Outcome<Value> {
    let choices = match heap.object(given[1]) {
        Object::Tuple(choices) => choices.clone(),
        Object::Text(_) => vec![given[1]],
        _ => raise!(
            TypeError,
            "{name} first arg must be str or a tuple of str, not {}",
            heap.type_name(given[1])
        ),
    };
    for choice in choices {
        let Some(wanted) = heap.as_str(choice) else {
            raise!(TypeError, "tuple for {name} must only contain str, not {}", heap.type_name(choice))
        };
        let is_there = window(heap, given)?.is_some_and(|(text, _)| strip(text, wanted).is_some());
        spend_on_search(heap, given, wanted.len())?;
        if is_there {
            return Ok(Value::True);
        }
    }
    Ok(Value::False)
}

fn without(heap: &mut Heap, given: Arguments, what: &str, strip: Strip) -> Outcome<Value> {
    let (text, dropped) = (heap.own_text(given)?, heap.text_argument(given[1], what)?);
    Ok(heap.text(strip(&text, &dropped).unwrap_or(&text)))
}

fn replace(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let text = heap.own_text(given)?;
    let old = heap.text_argument(given[1], "replace() argument 1 ")?;
    let new = heap.text_argument(given[2], "replace() argument 2 ")?;
    let most = heap.int(given.get(3).unwrap_or(Value::Int(-1)))?.try_into().unwrap_or(usize::MAX);
    let count = text.matches(&*old).take(most).count();
    heap.afford(count, new.len())?;
    heap.spend(8 * count)?;
    Ok(heap.text(&text.replacen(&*old, &new, count)))
}
