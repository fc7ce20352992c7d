//! The source keeps to `docs/architecture.md`.

mod imports;

use std::collections::BTreeSet;

use crate::sandbox::{project, read};
use imports::Crate;

/// The ways to files, processes, the environment, the clock and the terminal. The crates that do
/// the same are behind the `terminal` feature, so `web/build` finds those.
const THE_OUTSIDE: [&str; 16] = [
    "std::env",
    "std::fs",
    "std::io::IsTerminal",
    "std::io::stderr",
    "std::io::stdin",
    "std::io::stdout",
    "std::net",
    "std::os",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "eprint!",
    "eprintln!",
    "print!",
    "println!",
];

fn the_source() -> Crate {
    Crate::read(&|file| std::fs::read_to_string(project(&format!("src/{file}"))).ok())
}

/// `layers` are top first.
fn upward_imports(source: &Crate, layers: &[&str]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (name, module) in &source.modules {
        let Some(height) = layers.iter().position(|layer| name.get(1).is_some_and(|own| own == layer)) else {
            continue;
        };
        for path in &module.paths {
            if let [root, layer, ..] = &source.absolute(name, path)[..]
                && root == "crate"
                && layers[..height].contains(&layer.as_str())
            {
                found.insert(format!("{} uses {layer}", name[1..].join("::")));
            }
        }
    }
    found
}

fn uses_of_the_outside(source: &Crate) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (name, module) in &source.modules {
        if name.get(1).is_some_and(|layer| layer == "cli") {
            continue;
        }
        for path in &module.paths {
            let path = source.absolute(name, path).join("::") + "::";
            if let Some(way) = THE_OUTSIDE.iter().find(|way| path.starts_with(&format!("{way}::"))) {
                found.insert(format!("{} uses {way}", name[1..].join("::")));
            }
        }
    }
    found
}

/// Siblings that import each other. A folder imports whatever a file in it does.
fn cycles(source: &Crate) -> BTreeSet<String> {
    let mut imports = BTreeSet::new();
    for (name, module) in &source.modules {
        for path in &module.paths {
            let Some(used) = source.definer(&source.absolute(name, path)) else { continue };
            if let Some(fork) = name.iter().zip(&used).position(|(own, other)| own != other) {
                imports.insert((name[1..=fork].join("::"), used[1..=fork].join("::")));
            }
        }
    }
    let mut found = BTreeSet::new();
    for (one, other) in &imports {
        if one < other && imports.contains(&(other.clone(), one.clone())) {
            found.insert(format!("{one} and {other}"));
        }
    }
    found
}

fn set(lines: &[&str]) -> BTreeSet<String> {
    lines.iter().map(|line| line.to_string()).collect()
}

#[test]
fn imports_point_down_the_documented_layers() {
    let page = read(project("docs/architecture.md"));
    let section = page.split("\n## ").find(|section| section.contains("| `cli` |")).unwrap();
    let layers: Vec<&str> =
        section.lines().filter_map(|row| Some(row.strip_prefix("| `")?.split_once('`')?.0)).collect();
    let source = the_source();
    let top_modules: BTreeSet<String> =
        source.modules.keys().filter_map(|name| name.get(1).cloned()).collect();
    assert_eq!(top_modules, set(&layers));
    assert_eq!(upward_imports(&source, &layers), set(&[]));
}

#[test]
fn only_the_command_line_touches_the_outside() {
    assert_eq!(uses_of_the_outside(&the_source()), set(&[]));
}

#[test]
fn no_two_modules_import_each_other() {
    assert_eq!(cycles(&the_source()), set(&[]));
}

#[test]
fn each_kind_of_breach_is_found_and_text_is_not_code() {
    let files = [
        ("lib.rs", "mod cli; mod high; mod low;"),
        ("cli.rs", "use std::fs;"),
        ("high.rs", r#"const TEXT: &str = "crate::cli, std::fs"; #[cfg(test)] mod tests { use std::env; }"#),
        ("low/mod.rs", "mod a; mod b; mod c; pub use a::A; pub use b::B as Renamed;"),
        ("low/a.rs", "use std::{env, io}; use super::{Renamed, super::high::TEXT}; fn f() { io::stdin(); }"),
        ("low/b.rs", r#"fn f(_: crate::low::A) { println!("{}", crate::cli::name()); }"#),
        ("low/c.rs", "use super::A; use std::time::{self, Duration}; fn f() { time::Instant::now(); }"),
    ];
    let source =
        Crate::read(&|file| files.iter().find(|(name, _)| *name == file).map(|(_, text)| text.to_string()));
    assert_eq!(
        upward_imports(&source, &["cli", "high", "low"]),
        set(&["low::a uses high", "low::b uses cli"])
    );
    assert_eq!(cycles(&source), set(&["low::a and low::b"]));
    assert_eq!(
        uses_of_the_outside(&source),
        set(&[
            "low::a uses std::env",
            "low::a uses std::io::stdin",
            "low::b uses println!",
            "low::c uses std::time::Instant"
        ])
    );
}

/// A test build has these tables, through proptest, so such a pattern would panic only for users.
#[test]
fn no_pattern_needs_unicode_tables_that_are_left_out() {
    let mut folders = vec![crate::sandbox::project("src")];
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                let code = crate::sandbox::read(&path).replace("(?i-u", "");
                for needs_a_table in ["(?i", "(?si", "(?mi", r"\p{", ".case_insensitive("] {
                    assert!(!code.contains(needs_a_table), "{}: {needs_a_table}", path.display());
                }
            }
        }
    }
}
