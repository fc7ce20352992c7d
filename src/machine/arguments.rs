//! Matches the arguments of a call with the parameters of its function.

use super::calls::Call;
use super::state::State;
use crate::program::{Function, Parameters};
use crate::runtime::{Id, Outcome, Stop, Value};

fn mismatch(function: &Function, message: std::fmt::Arguments) -> Box<Stop> {
    Stop::error("TypeError", format_args!("{}() {message}", function.full_name))
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl State {
    /// Leaves one value on the stack for each parameter, in their order.
    #[inline(always)]
    pub fn match_arguments(&mut self, function: &Function, closure: Id, call: Call) -> Outcome<()> {
        let Parameters { count, positional, .. } = function.parameters;
        if call.names.is_empty() && count == positional && self.values.len() - call.first == count {
            return Ok(());
        }
        let matched = self.matched(function, closure, call)?;
        self.values.truncate(call.first);
        self.values.extend(matched);
        Ok(())
    }

    fn matched(&mut self, function: &Function, closure: Id, call: Call) -> Outcome<Vec<Value>> {
        let parameters = &function.parameters;
        let (positional, named) =
            self.values[call.first..].split_at(self.values.len() - call.first - call.names.len());
        let (fitting, surplus) = positional.split_at(positional.len().min(parameters.positional));
        let mut matched = fitting.to_vec();
        matched.resize(parameters.count, Value::Unset);
        self.heap.spend(8 + parameters.count * (1 + named.len()))?;
        if let Some(rest) = parameters.rest {
            matched[rest] = self.heap.tuple(surplus.to_vec());
        }
        let named_rest = parameters.named_rest.map(|slot| {
            let dict = self.heap.new_dict();
            matched[slot] = Value::Ref(dict);
            dict
        });
        for (name, &value) in call.names.iter().zip(named) {
            let is_it = |&slot: &usize| {
                function.slots[slot].name == *name
                    && ![parameters.rest, parameters.named_rest].contains(&Some(slot))
            };
            match ((parameters.only_positional..parameters.count).find(is_it), named_rest) {
                (Some(slot), _) if matched[slot] == Value::Unset => matched[slot] = value,
                (Some(_), _) => {
                    return Err(mismatch(
                        function,
                        format_args!("got multiple values for argument '{name}'"),
                    ));
                }
                (None, Some(dict)) => {
                    let key = self.heap.text(name);
                    self.heap.dict_set(dict, key, value)?;
                }
                (None, None) => {
                    return Err(mismatch(
                        function,
                        format_args!("got an unexpected keyword argument '{name}'"),
                    ));
                }
            }
        }
        let defaults = &self.closure(closure).defaults;
        if !surplus.is_empty() && parameters.rest.is_none() {
            return Err(too_many(function, defaults, positional.len()));
        }
        for (value, &default) in matched.iter_mut().zip(defaults) {
            if *value == Value::Unset {
                *value = default;
            }
        }
        // A default list is shared by all calls, so this one may not do what the last did.
        self.heap.impurities += u64::from(!defaults.iter().all(|&default| self.heap.is_plain(default)));
        if matched.contains(&Value::Unset) { Err(too_few(function, &matched)) } else { Ok(matched) }
    }
}

fn too_many(function: &Function, defaults: &[Value], given: usize) -> Box<Stop> {
    let most = function.parameters.positional;
    let optional = defaults.iter().take(most).filter(|&&default| default != Value::Unset).count();
    let takes = match optional {
        0 => format!("{most} positional argument{}", plural(most)),
        _ => format!("from {} to {most} positional arguments", most - optional),
    };
    mismatch(
        function,
        format_args!("takes {takes} but {given} {} given", if given == 1 { "was" } else { "were" }),
    )
}

fn too_few(function: &Function, matched: &[Value]) -> Box<Stop> {
    let positional = &matched[..function.parameters.positional];
    let (kind, looked_at) = if positional.contains(&Value::Unset) {
        ("positional", positional)
    } else {
        ("keyword-only", matched)
    };
    let mut names = Vec::new();
    for (slot, &value) in function.slots.iter().zip(looked_at) {
        if value == Value::Unset {
            names.push(format!("'{}'", slot.name));
        }
    }
    let count = names.len();
    let listed = match &names[..] {
        [first, second] => format!("{first} and {second}"),
        [earlier @ .., last] if count > 2 => format!("{}, and {last}", earlier.join(", ")),
        _ => names.concat(),
    };
    mismatch(function, format_args!("missing {count} required {kind} argument{}: {listed}", plural(count)))
}
