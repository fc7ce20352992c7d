//! The methods of text that look at each letter: its case and its kind.

use std::rc::Rc;

use crate::runtime::native::Owner::Text;
use crate::runtime::native::{Role, function, method};
use crate::runtime::text::letters::{has_case, is_alphabetic, is_decimal, is_space};
use crate::runtime::{Arguments, Heap, Native, Object, Outcome, Stop, Value};

pub static METHODS: &[Native] = &[
    method(Text, "upper", 0, 0, |heap, given| changed(heap, given, str::to_uppercase)),
    method(Text, "lower", 0, 0, |heap, given| changed(heap, given, str::to_lowercase)),
    method(Text, "casefold", 0, 0, |heap, given| recased(heap, given, "casefold", |_, _| false)),
    method(Text, "swapcase", 0, 0, |heap, given| {
        recased(heap, given, "swapcase", |_, letter| letter.is_lowercase())
    }),
    method(Text, "capitalize", 0, 0, |heap, given| {
        recased(heap, given, "capitalize", |before, _| before.is_none())
    }),
    method(Text, "title", 0, 0, |heap, given| {
        recased(heap, given, "title", |before, _| !before.is_some_and(has_case))
    }),
    method(Text, "isalpha", 0, 0, |heap, given| is_all(heap, given, is_alphabetic)),
    method(Text, "isalnum", 0, 0, |heap, given| {
        is_all(heap, given, |it| is_alphabetic(it) || it.is_numeric())
    }),
    method(Text, "isspace", 0, 0, |heap, given| is_all(heap, given, is_space)),
    method(Text, "isdecimal", 0, 0, |heap, given| is_all(heap, given, is_decimal)),
    method(Text, "isdigit", 0, 0, |heap, given| is_number(heap, given, "isdigit")),
    method(Text, "isnumeric", 0, 0, |heap, given| is_number(heap, given, "isnumeric")),
    method(Text, "isascii", 0, 0, |heap, given| Ok(heap.own_text(given)?.is_ascii().into())),
    method(Text, "isupper", 0, 0, |heap, given| is_cased(heap, given, |_| true)),
    method(Text, "islower", 0, 0, |heap, given| is_cased(heap, given, |_| false)),
    method(Text, "istitle", 0, 0, |heap, given| {
        is_cased(heap, given, |before| !before.is_some_and(has_case))
    }),
    method(Text, "translate", 1, 1, translate),
    function("maketrans", 1, 3, maketrans).role(Role::Static(Text)),
];

impl Heap {
    /// The text that a method is called on. Reading it through is counted as work.
    pub(super) fn own_text(&mut self, given: Arguments) -> Outcome<Rc<str>> {
        self.text_argument(given[0], "")
    }

    /// `what` starts the error for any other value.
    pub(super) fn text_argument(&mut self, value: Value, what: &str) -> Outcome<Rc<str>> {
        let Object::Text(text) = self.object(value) else {
            raise!(
                TypeError,
                "{what}must be str, not {}",
                if value == Value::None && !what.is_empty() { "None" } else { self.type_name(value) }
            )
        };
        let text = text.text.clone();
        self.spend(4 + text.len() * if text.is_ascii() { 1 } else { 8 })?;
        Ok(text)
    }
}

fn changed(heap: &mut Heap, given: Arguments, change: fn(&str) -> String) -> Outcome<Value> {
    let text = change(&heap.own_text(given)?);
    Ok(heap.text(&text))
}

/// `wants_capital` is given the letter before, and the letter itself.
fn recased(
    heap: &mut Heap,
    given: Arguments,
    name: &str,
    wants_capital: fn(Option<char>, char) -> bool,
) -> Outcome<Value> {
    let (mut out, mut before) = (String::new(), None);
    for letter in heap.own_text(given)?.chars() {
        if letter.is_ascii() {
            out.push(if wants_capital(before, letter) {
                letter.to_ascii_uppercase()
            } else {
                letter.to_ascii_lowercase()
            });
        } else if has_own_rules(letter)
            && (name == "casefold" || wants_capital(before, letter) || letter == 'Σ')
        {
            return Err(Stop::unsupported(format!("'{letter}'.{name}()")));
        } else if wants_capital(before, letter) {
            out.extend(letter.to_uppercase());
        } else {
            out.extend(letter.to_lowercase());
        }
        before = Some(letter);
    }
    Ok(heap.text(&out))
}

/// Whether Unicode gives a letter more than one plain capital and one plain small form.
fn has_own_rules(letter: char) -> bool {
    let there_and_back = letter.to_uppercase().flat_map(char::to_lowercase);
    !there_and_back.eq(letter.to_lowercase())
        || matches!(letter, 'Σ' | 'ẞ' | 'Ǆ'..='ǌ' | 'Ǳ'..='ǳ' | 'ა'..='ჿ' | 'Ꭰ'..='ᏽ')
}

fn is_all(heap: &mut Heap, given: Arguments, test: fn(char) -> bool) -> Outcome<Value> {
    let text = heap.own_text(given)?;
    Ok((!text.is_empty() && text.chars().all(test)).into())
}

fn is_number(heap: &mut Heap, given: Arguments, name: &str) -> Outcome<Value> {
    // Some signs such as `²`, and some Chinese characters, count as digits or numbers, and some do not.
    let is_doubtful = |letter: char| {
        letter.is_numeric() || (name == "isnumeric" && letter >= '㐀' && is_alphabetic(letter))
    };
    match heap.own_text(given)?.chars().find(|&letter| !is_decimal(letter)) {
        Some(letter) if is_doubtful(letter) => Err(Stop::unsupported(format!("'{letter}'.{name}()"))),
        _ => is_all(heap, given, is_decimal),
    }
}

/// Whether it has letters with a case, and each is a capital just where `wants_capital` says.
fn is_cased(heap: &mut Heap, given: Arguments, wants_capital: fn(Option<char>) -> bool) -> Outcome<Value> {
    let text = heap.own_text(given)?;
    let mut before = None;
    for letter in text.chars() {
        if has_case(letter) && letter.is_uppercase() != wants_capital(before) {
            return Ok(Value::False);
        }
        before = Some(letter);
    }
    Ok(text.chars().any(has_case).into())
}

fn code_of(letter: char) -> Value {
    Value::Int(u32::from(letter).into())
}

fn maketrans(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let Some(to) = given.get(1) else { return Err(Stop::unsupported("str.maketrans(dict)")) };
    let from = heap.text_argument(given[0], "maketrans() argument 1 ")?;
    let to = heap.text_argument(to, "maketrans() argument 2 ")?;
    if from.chars().count() != to.chars().count() {
        raise!(ValueError, "the first two maketrans arguments must have equal length");
    }
    let table = heap.new_dict();
    for (old, new) in from.chars().zip(to.chars()) {
        heap.dict_set(table, code_of(old), code_of(new))?;
    }
    if let Some(dropped) = given.get(2) {
        for letter in heap.text_argument(dropped, "maketrans() argument 3 ")?.chars() {
            heap.dict_set(table, code_of(letter), Value::None)?;
        }
    }
    Ok(Value::Ref(table))
}

fn translate(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let unsupported = || Stop::unsupported("str.translate");
    let (Value::Ref(table), Object::Dict(_)) = (given[1], heap.object(given[1])) else {
        return Err(unsupported());
    };
    heap.refuse_if_of_collections(given[1], "str.translate(_)")?;
    let mut out = String::new();
    for letter in heap.own_text(given)?.chars() {
        match heap.dict_get(table, code_of(letter), 0)? {
            None => out.push(letter),
            Some(Value::None) => {}
            Some(Value::Int(code)) => {
                out.push(code.try_into().ok().and_then(char::from_u32).ok_or_else(unsupported)?)
            }
            Some(text) if heap.as_str(text).is_some() => heap.write_str(&mut out, text)?,
            Some(_) => return Err(unsupported()),
        }
    }
    Ok(heap.text(&out))
}
