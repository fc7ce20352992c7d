//! Which functions a file must have itself, and which it may borrow from the reference.

use super::load::has_function;
use super::outcome::Obstacle;
use crate::misspelling::nearest;
use crate::program::parts::{Outline, StatementKind, TestOutline};
use crate::run::Name;
use crate::runtime::library;

/// The statements of a reference that a file lacks and the tests need: classes, and what builds a test's data.
///
/// The function that is being tested is never among them. `given` is there in any case.
pub fn borrowed<'a>(
    own: &[Outline],
    reference: &'a [Outline],
    given: &[Outline],
    tests: &[TestOutline],
) -> Result<Vec<&'a Outline>, Obstacle> {
    let mut wanted: Vec<&Name> = Vec::new();
    for test in tests {
        check_functions(test, own, reference, given)?;
        wanted.extend(&test.mentions);
    }
    for class in reference.iter().filter(|outline| outline.kind == StatementKind::Class) {
        wanted.extend(
            class.binds.iter().filter(|name| own.iter().any(|outline| outline.mentions.contains(name))),
        );
    }
    let mut is_taken = vec![false; reference.len()];
    while let Some(name) = wanted.pop() {
        if own
            .iter()
            .chain(given)
            .any(|outline| outline.binds.contains(name) && outline.kind != StatementKind::Import)
        {
            continue;
        }
        for (outline, is_taken) in reference.iter().zip(&mut is_taken) {
            if !*is_taken && outline.binds.contains(name) {
                *is_taken = true;
                wanted.extend(&outline.mentions);
            }
        }
    }
    Ok(reference.iter().zip(is_taken).filter(|(_, is_taken)| *is_taken).map(|(outline, _)| outline).collect())
}

/// A test must call a function of the file's own. Those around it may be the reference's, as in `show(flip(build(…)))`.
fn check_functions(
    test: &TestOutline,
    own: &[Outline],
    reference: &[Outline],
    given: &[Outline],
) -> Result<(), Obstacle> {
    let has = |file: &[Outline], name: &Name| file.iter().any(|outline| has_function(outline, name));
    let callees: Vec<_> = test.callees.iter().filter(|callee| !has(given, &callee.name)).collect();
    let present: Vec<_> = callees.iter().filter(|callee| has(own, &callee.name)).collect();
    let lacking = callees.iter().find(|callee| !has(own, &callee.name) && has(reference, &callee.name));
    let name = match (&present[..], lacking) {
        ([], None) if callees.is_empty() => return Ok(()),
        ([], None) => {
            let is_unknown = |name: &Name| {
                library::builtin(name).is_none() && !own.iter().any(|it| it.binds.contains(name))
            };
            let unknown = callees.iter().find(|callee| is_unknown(&callee.name));
            match unknown {
                None if callees.len() < test.callees.len() => return Ok(()),
                _ => &unknown.unwrap_or(&callees[0]).name,
            }
        }
        (_, None) => return Ok(()),
        ([first, rest @ ..], Some(_)) if rest.iter().all(|other| other.name == first.name) => {
            let is_outermost = callees
                .iter()
                .find(|callee| has(reference, &callee.name))
                .is_some_and(|it| it.name == first.name);
            if is_outermost || first.wraps_a_call {
                return Ok(());
            }
            lacking.map_or(&first.name, |callee| &callee.name)
        }
        (_, Some(callee)) => &callee.name,
    };
    let functions: Vec<&str> =
        own.iter().filter(|it| it.kind == StatementKind::Function).map(|it| &*it.binds[0]).collect();
    let only = functions.first().copied().filter(|_| functions.len() == 1 && present.is_empty());
    Err(Obstacle::NoFunction {
        name: name.to_string(),
        near: nearest(name, functions).or(only).map(String::from),
    })
}
