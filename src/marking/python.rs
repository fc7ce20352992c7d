//! A student's Python, made ready to be judged: from a notebook, or from several files.

use std::sync::LazyLock;

use regex::Regex;

use super::text;
use crate::classroom::{HandIn, HandedFile};
use crate::program::Name;
use crate::program::parts::{Outline, StatementKind};

const ENDINGS: [&str; 3] = ["py", "pyw", "ipynb"];
/// Python is looked for in these too. A report in Markdown or HTML only quotes it.
const ENDINGS_OF_PLAIN_TEXT: [&str; 6] = ["", "txt", "text", "python", "py3", "bak"];

/// `import tools`, `import tools as t`, or `from tools import a, b` with no `as`.
static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:import (\w+)(?: as (\w+))?|from \.?(\w+) import [\w\s,()*]+)$")
        .expect("the pattern is fixed, and a test uses it")
});

pub fn is_python(file: &HandedFile) -> bool {
    has_pythons_ending(file)
        || (ENDINGS_OF_PLAIN_TEXT.contains(&file.ending().as_str())
            && file
                .text
                .lines()
                .any(|line| text::defined_in(line).is_some() || line.trim_start().starts_with("print(")))
}

pub fn has_pythons_ending(file: &HandedFile) -> bool {
    ENDINGS.contains(&file.ending().as_str()) || !file.cells.is_empty()
}

pub fn parses(source: &str) -> bool {
    Outline::of_each_statement(source).is_ok()
}

/// In a notebook, a cell that is not Python spoils no other. It stays only if it alone has a function that is wanted.
pub fn source_of(file: &HandedFile, wanted: &[String]) -> String {
    if file.cells.is_empty() || parses(&file.text) {
        return file.text.clone();
    }
    let blank = |cell: &String| "\n".repeat(cell.matches('\n').count());
    let sound: String =
        file.cells.iter().map(|cell| if parses(cell) { cell.clone() } else { blank(cell) }).collect();
    let is_lost = |name: &String| text::defines(&file.text, name) && !text::defines(&sound, name);
    let has_functions = sound.lines().any(|line| text::defined_in(line).is_some());
    if has_functions && !wanted.iter().any(is_lost) { sound } else { file.text.clone() }
}

/// What is left of a program without the code that uses its functions. Each line keeps its number.
pub fn definitions_of(source: &str) -> Option<String> {
    let outlines = Outline::of_each_statement(source).ok()?;
    let functions: Vec<&Name> = outlines.iter().flat_map(|outline| &outline.defines).collect();
    let does_something = |name: &Name| functions.contains(&name) || ["print", "input"].contains(&&**name);
    let is_for_functions =
        |name: &Name| outlines.iter().any(|it| is_a_definition(it) && it.mentions.contains(name));
    let mut kept = source.to_owned();
    for outline in outlines.iter().rev().filter(|outline| !is_a_definition(outline)) {
        let is_an_assignment =
            outline.kind == StatementKind::Import || !source[outline.span.clone()].contains(":\n");
        let is_ready_made = is_an_assignment && !outline.calls.iter().any(does_something);
        if !is_ready_made || !outline.binds.iter().any(is_for_functions) {
            leave_out(&mut kept, outline);
        }
    }
    if functions.is_empty() { None } else { Some(kept) }
}

fn is_a_definition(outline: &Outline) -> bool {
    matches!(outline.kind, StatementKind::Function | StatementKind::Class)
}

fn leave_out(source: &mut String, outline: &Outline) {
    let line_ends = source[outline.span.clone()].matches('\n').count();
    // Brackets keep it one statement, in case another follows it after a semicolon.
    source.replace_range(outline.span.clone(), &format!("({})", "\n".repeat(line_ends)));
}

pub struct Joined {
    pub source: String,
    /// The files that were put after its last line.
    pub paths: Vec<String>,
}

/// The tutor's machine imports no files. So it gets a file and those that it imports as one, where that means the same.
pub fn join_imports(source: &str, file: &HandedFile, hand_in: &HandIn) -> Joined {
    const MAX_FILES_JOINED: usize = 4;
    const MAX_FILES_SEARCHED: usize = 50;
    let mut joined = Joined { source: source.into(), paths: Vec::new() };
    let mut others: Vec<&HandedFile> =
        hand_in.files.iter().filter(|other| other.path != file.path && other.ending() == "py").collect();
    others.sort_by_key(|other| (other.folder() != file.folder(), std::cmp::Reverse(other.upload)));
    others.truncate(MAX_FILES_SEARCHED);
    while joined.paths.len() < MAX_FILES_JOINED
        && !others.is_empty()
        && let Some((source, path)) = join_one(&joined.source, &others)
    {
        others.retain(|other| other.path != path);
        joined.source = source;
        joined.paths.push(path);
    }
    joined
}

fn join_one(source: &str, others: &[&HandedFile]) -> Option<(String, String)> {
    let outlines = Outline::of_each_statement(source).ok()?;
    for import in outlines.iter().filter(|outline| outline.kind == StatementKind::Import) {
        let Some(found) = IMPORT.captures(&source[import.span.clone()]) else { continue };
        let module = found.get(1).or(found.get(3))?.as_str();
        if let Some(other) = others.iter().find(|other| other.original_stem().eq_ignore_ascii_case(module))
            && (found.get(3).is_none() || !found[0].contains(" as "))
            && let Ok(theirs) = Outline::of_each_statement(&other.text)
            && can_follow(&outlines, import, &theirs)
        {
            let mut own = source.to_owned();
            leave_out(&mut own, import);
            if let Some(prefix) = found.get(2).or(found.get(1)) {
                own = without_prefix(&own, prefix.as_str());
            }
            return Some((format!("{}\n\n\n{}", own.trim_end(), other.text), other.path.clone()));
        }
    }
    None
}

/// No name may mean one thing in each file, and nothing that is imported may be needed before the tests begin.
fn can_follow(own: &[Outline], import: &Outline, theirs: &[Outline]) -> bool {
    let is_used =
        |name: &Name| own.iter().chain(theirs).any(|it| is_a_definition(it) && it.mentions.contains(name));
    let made: Vec<&Name> =
        theirs.iter().filter(|it| it.kind != StatementKind::Import).flat_map(|it| &it.binds).collect();
    for outline in own.iter().filter(|outline| outline.kind != StatementKind::Import) {
        let lasting: Vec<&Name> =
            outline.binds.iter().filter(|name| is_a_definition(outline) || is_used(name)).collect();
        let needs_import =
            outline.mentions.iter().any(|name| made.contains(&name) || import.binds.contains(name));
        if lasting.iter().any(|name| made.contains(name))
            || (needs_import && !is_a_definition(outline) && !lasting.is_empty())
        {
            return false;
        }
    }
    true
}

/// `tools.half(n)` as `half(n)`.
fn without_prefix(source: &str, module: &str) -> String {
    let mut plain = source.to_owned();
    for (start, _) in source.rmatch_indices(&format!("{module}.")) {
        if !source[..start].ends_with(|letter: char| letter.is_alphanumeric() || "_.".contains(letter)) {
            plain.replace_range(start..=start + module.len(), "");
        }
    }
    plain
}
