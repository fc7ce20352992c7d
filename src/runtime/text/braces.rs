//! `"{} apples".format(count)`.

use super::Conversion;
use crate::runtime::{Arguments, Heap, Outcome, Stop, Value};

struct Filler<'a> {
    arguments: Arguments<'a>,
    /// How many empty braces there have been.
    automatic: usize,
    has_numbers: bool,
}

impl Heap {
    /// The first argument is the template.
    pub(in crate::runtime) fn fill_braces(&mut self, arguments: Arguments) -> Outcome<Value> {
        let template = self.str(arguments[0])?;
        let filled = Filler { arguments, automatic: 0, has_numbers: false }.fill(self, &template, 0)?;
        Ok(self.text(&filled))
    }
}

impl Filler<'_> {
    fn fill(&mut self, heap: &mut Heap, template: &str, depth: usize) -> Outcome<String> {
        let (mut out, mut rest) = (String::new(), template);
        while let Some(brace) = rest.find(['{', '}']) {
            out.push_str(&rest[..brace]);
            rest = &rest[brace..];
            if rest.starts_with("{{") || rest.starts_with("}}") {
                out.push_str(&rest[..1]);
                rest = &rest[2..];
                continue;
            } else if rest.starts_with('}') || rest.len() == 1 {
                raise!(ValueError, "Single '{}' encountered in format string", &rest[..1]);
            } else if depth > 1 {
                raise!(ValueError, "Max string recursion exceeded");
            }
            let Some(end) = closing_brace(rest) else {
                raise!(ValueError, "expected '}}' before end of string")
            };
            out += &self.field(heap, &rest[1..end], depth)?;
            heap.afford(out.len(), 1)?;
            rest = &rest[end + 1..];
        }
        Ok(out + rest)
    }

    fn field(&mut self, heap: &mut Heap, field: &str, depth: usize) -> Outcome<String> {
        heap.spend(30)?;
        let (path, spec) = field.split_once(':').unwrap_or((field, ""));
        let (path, conversion) = match path.split_once('!') {
            None => (path, Conversion::None),
            Some((path, "s")) => (path, Conversion::Str),
            Some((path, "r")) => (path, Conversion::Repr),
            Some(_) => return Err(Stop::unsupported(format!("{{{field}}}"))),
        };
        let (name, steps) = path.split_at(path.find(['.', '[']).unwrap_or(path.len()));
        let value = follow(heap, self.argument(name)?, steps)?;
        let spec = self.fill(heap, spec, depth + 1)?;
        heap.format(value, conversion, &spec)
    }

    fn argument(&mut self, name: &str) -> Outcome<Value> {
        let index = match name.parse::<usize>() {
            _ if name.is_empty() && self.has_numbers => {
                raise!(
                    ValueError,
                    "cannot switch from manual field specification to automatic field numbering"
                )
            }
            _ if name.is_empty() => {
                self.automatic += 1;
                self.automatic - 1
            }
            Ok(_) if self.automatic > 0 => {
                raise!(
                    ValueError,
                    "cannot switch from automatic field numbering to manual field specification"
                )
            }
            Ok(index) => {
                self.has_numbers = true;
                index
            }
            Err(_) => match self.arguments.keyword(name) {
                Some(value) => return Ok(value),
                None => raise!(KeyError, "'{name}'"),
            },
        };
        match self.arguments.positional[1..].get(index) {
            Some(&value) => Ok(value),
            None => raise!(IndexError, "Replacement index {index} out of range for positional args tuple"),
        }
    }
}

/// Takes steps such as `.name` and `[0]` from a value.
fn follow(heap: &mut Heap, mut value: Value, mut steps: &str) -> Outcome<Value> {
    while !steps.is_empty() {
        heap.spend(200)?;
        if let Some(after) = steps.strip_prefix('.') {
            let name;
            (name, steps) = after.split_at(after.find(['.', '[']).unwrap_or(after.len()));
            value = heap.attribute_named(value, name)?;
        } else if let Some((key, after)) = steps.strip_prefix('[').and_then(|after| after.split_once(']')) {
            let key = key.parse::<u32>().map_or_else(|_| heap.text(key), |index| Value::Int(index.into()));
            (value, steps) = (heap.item(value, key)?, after);
        } else {
            raise!(ValueError, "Only '.' or '[' may follow ']' in format field specifier");
        }
    }
    Ok(value)
}

/// The partner of the brace that `text` starts with.
fn closing_brace(text: &str) -> Option<usize> {
    let mut open = 0;
    for (index, letter) in text.char_indices() {
        match letter {
            '{' => open += 1,
            '}' if open == 1 => return Some(index),
            '}' => open -= 1,
            _ => {}
        }
    }
    None
}
