//! The kinds of exercise, and the keys that each takes.

use super::part_run::PartRun;
use crate::lesson::flaw::{Flaw, FlawKind};
use crate::lesson::format::file::Part;
use crate::lesson::format::yaml::is_null;
use crate::lesson::grade::coding::CodingKind;
use crate::lesson::typed::form::Form;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Choose,
    Predict(Form),
    Puzzle,
    Code(CodingKind),
}

const KINDS: [(&str, Kind); 13] = [
    ("choose", Kind::Choose),
    ("number", Kind::Predict(Form::Number)),
    ("peg", Kind::Predict(Form::Peg)),
    ("move", Kind::Predict(Form::Move)),
    ("call", Kind::Predict(Form::Call)),
    ("stack", Kind::Predict(Form::Stack)),
    ("output", Kind::Predict(Form::Output)),
    ("value", Kind::Predict(Form::Value)),
    ("puzzle", Kind::Puzzle),
    ("order", Kind::Code(CodingKind::Order)),
    ("fill", Kind::Code(CodingKind::Fill)),
    ("repair", Kind::Code(CodingKind::Repair)),
    ("write", Kind::Code(CodingKind::Write)),
];

const KEYS_OF_ANY_KIND: [&str; 5] = ["hints", "ideas", "level", "points", "standalone"];

impl Kind {
    fn required_keys(self) -> &'static [&'static str] {
        match self {
            Self::Choose => &["ask", "options"],
            Self::Predict(_) => &["ask", "answer"],
            Self::Puzzle => &["ask"],
            Self::Code(CodingKind::Order) => &["ask", "code"],
            Self::Code(_) => &["ask", "code", "answer"],
        }
    }

    fn optional_keys(self) -> &'static [&'static str] {
        match self {
            Self::Choose => &[],
            Self::Predict(_) => &["mistakes"],
            Self::Puzzle => &["position"],
            Self::Code(_) => &["mistakes", "tests", "given", "recursive", "efficient", "harmless"],
        }
    }
}

/// `None` for a part that asks nothing.
pub fn kind_of(run: &PartRun) -> Result<Option<Kind>, Flaw> {
    let part = run.part();
    let kinds = KINDS.iter().map(|(name, _)| *name).collect();
    let Some(name) = part.kind.as_deref().map(|name| name.trim().to_lowercase()) else {
        let stray =
            exercise_keys(part).into_iter().find(|&(key, present)| present && !is_left_out(part, key));
        if let Some((key, _)) = stray {
            return Err(run.flaw(key, FlawKind::KeyWithoutKind { key, kinds }));
        }
        if part.text.is_none() && part.show.is_empty() {
            return Err(run.flaw("id", FlawKind::EmptyPart));
        }
        return Ok(None);
    };
    let Some(&(_, kind)) = KINDS.iter().find(|(known, _)| *known == name) else {
        return Err(run.flaw("kind", FlawKind::UnknownKind { name, kinds }));
    };
    for (key, present) in exercise_keys(part) {
        let is_required = kind.required_keys().contains(&key);
        if is_required && !present {
            return Err(run.flaw("kind", FlawKind::MissingKey(key)));
        }
        let is_optional = KEYS_OF_ANY_KIND.contains(&key) || kind.optional_keys().contains(&key);
        if present && !is_required && !is_optional {
            return Err(run.flaw(key, FlawKind::NeedlessKey { kind: name, key }));
        }
    }
    if matches!(kind, Kind::Code(_)) && part.solver.is_some() {
        return Err(run.flaw("solver", FlawKind::SolverBesideCode));
    }
    Ok(Some(kind))
}

/// Each key that only an exercise has, and whether this part has it.
fn exercise_keys(part: &Part) -> [(&'static str, bool); 16] {
    [
        ("ask", part.ask.is_some()),
        ("hints", part.hints.is_some()),
        ("options", part.options.is_some()),
        ("position", part.position.is_some()),
        ("code", part.code.is_some()),
        ("tests", part.tests.is_some()),
        ("answer", part.answer.is_some()),
        ("mistakes", part.mistakes.is_some()),
        ("ideas", part.ideas.is_some()),
        ("level", part.level.is_some()),
        ("points", part.points.is_some()),
        ("standalone", part.standalone.is_some()),
        ("given", part.given.is_some()),
        ("recursive", part.recursive.is_some()),
        ("efficient", part.efficient.is_some()),
        ("harmless", part.harmless.is_some()),
    ]
}

/// With nothing to ask, `ask: null` can only mean that the key is left out.
fn is_left_out(part: &Part, key: &str) -> bool {
    match key {
        "ask" => part.ask.as_deref().is_some_and(is_null),
        "hints" => matches!(part.hints.as_deref(), Some([only]) if is_null(only)),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::typed::spelling::words;

    /// Someone who has installed the tutor may have no other manual.
    #[test]
    fn the_starter_lesson_lists_every_kind_and_its_keys() {
        let (_, list) =
            include_str!("../../../lessons/template/starter.yaml").split_once("# Any part").unwrap();
        let listed = words(list);
        for (name, kind) in KINDS {
            for word in [&[name], kind.required_keys(), kind.optional_keys(), &KEYS_OF_ANY_KIND].concat() {
                assert!(listed.contains(&word.into()), "{word}");
            }
        }
    }
}
