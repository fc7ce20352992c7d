//! Calls and values, written out.

use crate::machine::call_tree::Call;
use crate::program::{Function, Kind};
use crate::run::{DataKind, Value};

/// In full, with an object as a call of its class.
pub fn in_python(value: &Value) -> String {
    let Value::Data(data) = value else { return value.quoted() };
    let mut items = Vec::new();
    for (index, item) in data.items.iter().enumerate() {
        items.push(match (data.kind, data.keys.get(index)) {
            (DataKind::Object, Some(field)) => format!("{field}={}", in_python(item)),
            (_, Some(key)) => format!("{}: {}", in_python(key), in_python(item)),
            (_, None) => in_python(item),
        });
    }
    if !data.is_whole {
        items.push("...".into());
    }
    let items = items.join(", ");
    match data.kind {
        DataKind::Object => format!("{}({items})", data.class()),
        DataKind::Tuple if data.length == 1 => format!("({items},)"),
        _ => data.enclose(&items),
    }
}

/// In full if that is short, and otherwise as a trace shows it.
pub fn in_brief(value: &Value) -> String {
    const LONGEST_IN_FULL: usize = 100;
    if value.parts() <= LONGEST_IN_FULL
        && let whole = in_python(value)
        && whole.chars().count() <= LONGEST_IN_FULL
    {
        return whole;
    }
    value.without_links()
}

pub fn call(call: &Call, function: &Function, write: fn(&Value) -> String) -> String {
    let mut arguments = Vec::new();
    for (index, value) in call.arguments.iter().enumerate() {
        let parameters = &function.parameters;
        arguments.push(match index {
            _ if parameters.rest == Some(index) => format!("*{}", write(value)),
            _ if parameters.named_rest == Some(index) => format!("**{}", write(value)),
            _ if index >= parameters.positional => format!("{}={}", function.slots[index].name, write(value)),
            _ => write(value),
        });
    }
    match &arguments[..] {
        [receiver, rest @ ..] if function.kind == Kind::Method => {
            format!("{receiver}.{}({})", call.name, rest.join(", "))
        }
        all => format!("{}({})", call.name, all.join(", ")),
    }
}
