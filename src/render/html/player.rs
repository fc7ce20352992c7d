//! A run as a page to step through: the browser edition's player, with its moments worked out beforehand.

use maud::{PreEscaped, html};
use serde::Serialize;
use serde_json::Value;

use super::pool::Pool;
use super::{document, moments};
use crate::run::{Excerpt, Run};
use crate::view::player::Outline;
use crate::words::player::NEEDS_SCRIPTS;

macro_rules! web_files {
    ($($path:literal),* $(,)?) => { &[$(include_str!(concat!("../../../web/", $path))),*] };
}

const STYLE_SHEETS: &[&str] = web_files![
    "base/tokens.css",
    "base/base.css",
    "player/player.css",
    "player/controls.css",
    "player/pegs.css",
    "player/panels.css",
    "player/tree.css",
];

/// Each comes after those that it imports.
const MODULES: &[&str] = web_files![
    "base/dom.js",
    "player/text.js",
    "player/panel.js",
    "player/pegs.js",
    "player/stack.js",
    "player/code.js",
    "player/tree.js",
    "player/data.js",
    "player/panels.js",
    "player/keys.js",
    "player/more.js",
    "player/controls.js",
    "player/player.js",
    "player/saved.js",
    "player/exported.js",
];

/// `None` if the excerpt has too many moments.
pub fn page(run: &mut dyn Run, excerpt: Excerpt, title: &str) -> Option<String> {
    let (mut pool, mut places) = (Pool::new(), Vec::new());
    let jumps = moments::each(run, excerpt, |moment| places.push(pool.add(&to_json(moment))))?;
    let fields = [
        ("outline", pool.add(&to_json(Outline::of(run, title, places.len().saturating_sub(1))))),
        ("moments", pool.add_array(&places)),
        ("jumps", pool.add(&to_json(jumps))),
    ];
    pool.add_object(&fields);
    let body = html! {
        main.player-page { noscript { h1 { (title) } p { (NEEDS_SCRIPTS) } } }
        script #run type="application/json" { (PreEscaped(pool.to_json())) }
        script type="module" { (PreEscaped(script())) }
    };
    Some(document(title, &STYLE_SHEETS.concat(), body))
}

fn to_json(view: impl Serialize) -> Value {
    serde_json::to_value(view).expect("a view has only text, small numbers, lists and records")
}

/// The modules as one. Two that use the same name would be a syntax error, which the browser tests see.
fn script() -> String {
    let mut script = String::new();
    for line in MODULES.iter().flat_map(|module| module.lines()) {
        if !line.starts_with("import ") {
            script += line.strip_prefix("export ").unwrap_or(line);
            script += "\n";
        }
    }
    script
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_and_the_style_can_stand_in_a_page_as_they_are() {
        for file in MODULES.iter().chain(STYLE_SHEETS) {
            assert!(file.is_ascii() && !file.contains("</") && !file.contains("<!--"), "{file}");
            assert!(file.lines().all(|line| !line.starts_with("import ") || line.ends_with(';')), "{file}");
        }
    }
}
