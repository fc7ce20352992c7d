//! The examples in the docs and in the help are real.

use crate::authoring::checked;
use crate::sandbox::{Sandbox, hanoi, project, read};

const PAGES: &[&str] = &[
    "README.md",
    "docs/commands.md",
    "docs/progress.md",
    "docs/solvers.md",
    "docs/checking.md",
    "docs/functions.md",
    "docs/languages.md",
    "docs/lessons.md",
    "docs/teaching.md",
    "docs/exams.md",
];

/// The rest of the opening line, and the text, of each fenced block in a language.
fn blocks(page: &str, language: &str) -> Vec<(String, String)> {
    let text = read(project(page));
    let fenced = text
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language)?.split_once('\n'));
    fenced.map(|(name, body)| (name.trim().into(), body.into())).collect()
}

/// A block that names a file is saved as that file first. Gives the number of examples.
fn run_examples(is_chosen: impl Fn(&str) -> bool) -> usize {
    let mut examples = 0;
    for page in PAGES {
        let sandbox = Sandbox::new();
        for (name, text) in ["python", "java", "text", "yaml"]
            .iter()
            .flat_map(|language| blocks(page, language))
            .filter(|(name, _)| !name.is_empty())
        {
            sandbox.write(&name, text);
        }
        let consoles = blocks(page, "console");
        for example in
            consoles.iter().flat_map(|(_, block)| block.strip_prefix("$ hanoi ").unwrap().split("$ hanoi "))
        {
            let (line, expected) = example.split_once('\n').unwrap();
            if is_chosen(line) {
                let ran = sandbox.run(line);
                assert_eq!(ran.err + &ran.out, expected, "{page}: {line}");
                examples += 1;
            }
        }
    }
    examples
}

#[test]
fn every_example_shows_the_real_output() {
    assert!(run_examples(|line| !line.contains("--run")) >= 8);
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn every_example_of_run_shows_the_real_output() {
    assert!(run_examples(|line| line.contains("--run")) >= 1);
}

#[test]
fn every_part_in_the_guide_to_lessons_is_sound() {
    let examples: Vec<_> = blocks("docs/lessons.md", "yaml")
        .into_iter()
        .filter(|(name, _)| name.is_empty())
        .map(|(_, text)| text)
        .collect();
    let (whole, parts) = examples.split_first().unwrap();
    let lesson =
        whole.clone() + &parts.concat().lines().map(|line| format!("  {line}\n")).collect::<String>();
    assert_eq!(checked(&lesson).ends(0).err, "");
    for kind in [
        "choose", "number", "peg", "move", "call", "stack", "output", "value", "puzzle", "order", "fill",
        "repair", "write",
    ] {
        assert!(lesson.contains(&format!("kind: {kind}\n")), "{kind}");
    }
}

#[test]
fn every_command_is_in_a_group_and_its_help_has_an_example_that_parses() {
    let top = hanoi("--help").says("For students:").says("For teachers:").ok();
    let completions = hanoi("completions fish").ok();
    let offered = completions
        .lines()
        .filter(|line| line.contains("needs_command"))
        .filter_map(|line| line.split_once("-f -a \"")?.1.split_once('"'));
    let commands: Vec<_> = offered.map(|(name, _)| name).filter(|&name| name != "help").collect();
    assert_eq!(commands.len(), 15);
    for command in commands.into_iter().chain([
        "author new",
        "author check",
        "progress report",
        "progress export",
        "progress path",
        "progress import",
        "progress reset",
    ]) {
        assert!(top.contains(&format!("\n  {} ", command.split(' ').next().unwrap())), "{command}");
        let help = hanoi(&format!("{command} --help")).ok();
        let examples: Vec<_> = help
            .split_once("Example")
            .unwrap()
            .1
            .lines()
            .filter_map(|line| line.split_once("hanoi "))
            .collect();
        assert!(!examples.is_empty(), "{command}");
        for (_, example) in examples {
            let is_quoted = example.ends_with('\'');
            let refusal =
                hanoi(if is_quoted { example } else { example.split(['>', ')', '|']).next().unwrap() }).err;
            assert!(!refusal.contains("try '--help'"), "{example}: {refusal}");
        }
    }
}
