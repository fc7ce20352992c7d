//! CPython's errors for a variable that has no value.

use crate::program::{Function, Role};
use crate::runtime::Stop;

#[cold]
pub fn local(function: &Function, slot: usize, at: usize) -> Box<Stop> {
    let (name, role) = (&function.slots[slot].name, function.slots[slot].role);
    // To CPython a comprehension is an inner function.
    let is_outer = role == Role::Captured || (role == Role::Local && function.origins[at].comprehensions > 0);
    let cause = "where it is not associated with a value";
    match role {
        Role::Hidden => Stop::unsupported(format!("class …: {name} = {name}")),
        _ if is_outer => Stop::error(
            "NameError",
            format_args!("cannot access free variable '{name}' {cause} in enclosing scope"),
        ),
        _ => Stop::error("UnboundLocalError", format_args!("cannot access local variable '{name}' {cause}")),
    }
}

#[cold]
pub fn global(name: &str) -> Box<Stop> {
    Stop::error("NameError", format_args!("name '{name}' is not defined"))
}
