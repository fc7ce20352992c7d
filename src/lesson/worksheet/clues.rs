//! What a question shows, and what must not be shown beside it. In doubt, two questions clash.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use crate::lesson::block::Block;
use crate::lesson::grade::code_task::CodeTask;
use crate::lesson::grade::exercise::{Exercise, Task};
use crate::lesson::scene::Scene;
use crate::lesson::typed::form::Form;
use crate::machine::Machine;
use crate::program::Program;
use crate::puzzle::{Position, Rule};
use crate::run::Run;

/// A call, a list or a number of two digits or more. A single digit is in any text by chance.
static QUOTABLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+\([^()]*\)|\[[^\[\]]+\]|\d[\d,]*\d"));
static DEFINITION: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bdef +(\w+)"));
static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"[^\W\d]\w*"));

/// The words that stay when code is compared by its shape.
const TELLING_WORDS: [&str; 8] = ["if", "elif", "else", "for", "while", "return", "print", "not"];
/// Any function may share fewer lines than this with another.
const FEWEST_TELLING_LINES: usize = 3;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed, and tests use them")
}

/// All solvers for one rule are the same function, however they are spelt.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Theme {
    Puzzle(Rule),
    Function(String),
}

#[derive(Default)]
pub struct Clues {
    shown: Shown,
    secret: Secret,
}

#[derive(Default)]
struct Shown {
    code: HashSet<Theme>,
    /// Each line of code, with its names rubbed out.
    shapes: HashSet<String>,
    /// With the number of calls in the largest run.
    runs: HashMap<Theme, u128>,
    has_pegs_midway: bool,
    quoted: HashSet<String>,
}

#[derive(Default)]
struct Secret {
    code: HashSet<Theme>,
    shapes: HashSet<String>,
    /// With the number of calls in the smallest run. A run with fewer cannot hold it.
    runs: HashMap<Theme, u128>,
    is_about_pegs: bool,
    answers: HashSet<String>,
}

impl Clues {
    pub fn add(&mut self, scene: &Scene) {
        for block in &scene.opening {
            self.shown.add(block);
        }
        let Some(exercise) = &scene.exercise else { return };
        for block in exercise.question() {
            self.shown.add(&block);
        }
        self.add_secret(exercise, &scene.opening);
    }

    /// Those of a trace with blanks, under its code.
    pub fn of_trace(run: &Machine) -> Self {
        let mut clues = Self::default();
        clues.shown.add(&Block::Code(run.clone()));
        clues.shown.add_run(run);
        clues.secret.add_run(run);
        clues
    }

    fn add_secret(&mut self, exercise: &Exercise, opening: &[Block]) {
        match &exercise.task {
            Task::Code(task) => self.add_secret_code(task),
            Task::Puzzle(puzzle, _) => {
                self.secret.runs.insert(Theme::Puzzle(puzzle.rule), 0);
            }
            Task::Choose(_, asked) => {
                self.secret.add_run(&asked.run);
                // With only pegs to look at, the question is about the plan, which any solver tells.
                if opening.iter().any(|block| matches!(block, Block::Pegs(..))) {
                    self.secret.code.extend(themes_of_run(&asked.run));
                    self.secret.is_about_pegs = true;
                }
            }
            Task::Predict(prediction) => {
                self.secret.add_run(&prediction.asked.run);
                self.secret.is_about_pegs = matches!(prediction.reader.form, Form::Peg | Form::Move);
                self.secret.answers.insert(squeezed(&exercise.answer));
            }
        }
    }

    fn add_secret_code(&mut self, task: &CodeTask) {
        let themes = match Program::parse(&task.model) {
            Ok(program) if program.is_puzzle => vec![Theme::Puzzle(program.rule)],
            _ => functions_in(&task.model),
        };
        for theme in themes {
            // A first line alone tells nothing, but code to repair, fill or order tells most.
            if !task.coding.takes_many_lines() {
                self.shown.code.insert(theme.clone());
            }
            if matches!(theme, Theme::Puzzle(_)) {
                self.secret.runs.insert(theme.clone(), 0);
            }
            self.secret.code.insert(theme);
        }
        self.secret.shapes.extend(task.model.lines().filter(|line| line.starts_with(' ')).map(shape));
    }

    pub fn give_away(&self, other: &Self) -> bool {
        let (shown, secret) = (&self.shown, &other.secret);
        let has_shape = secret.shapes.len() >= FEWEST_TELLING_LINES && secret.shapes.is_subset(&shown.shapes);
        let has_run =
            secret.runs.iter().any(|(theme, calls)| shown.runs.get(theme).is_some_and(|most| most >= calls));
        has_shape
            || has_run
            || !shown.code.is_disjoint(&secret.code)
            || (shown.has_pegs_midway && secret.is_about_pegs)
            || (self.shares_a_theme_with(other) && !shown.quoted.is_disjoint(&secret.answers))
    }

    pub fn clash_with(&self, other: &Self) -> bool {
        self.give_away(other) || other.give_away(self)
    }

    /// A number or a call means the same in two questions only if they are about the same function.
    fn shares_a_theme_with(&self, other: &Self) -> bool {
        let (shown, secret) = (&self.shown, &self.secret);
        let mut themes =
            shown.code.iter().chain(&secret.code).chain(shown.runs.keys()).chain(secret.runs.keys());
        themes.any(|theme| other.secret.runs.contains_key(theme))
    }
}

impl Shown {
    fn add(&mut self, block: &Block) {
        match block {
            Block::Text(text) | Block::Question(text) => {
                self.quoted.extend(QUOTABLE.find_iter(text).map(|found| squeezed(found.as_str())));
                self.add_code(text);
            }
            Block::Numbered(code) => self.add_code(code),
            Block::Verbatim(lines) if lines.len() > 1 => self.add_code(&lines.join("\n")),
            Block::Code(run) => {
                self.code.extend(themes_of_run(run));
                self.shapes.extend(run.subject().listing.iter().map(|line| shape(&line.text)));
            }
            Block::Stepper(run) => {
                self.add(&Block::Code(run.clone()));
                self.add_run(run);
            }
            Block::Trace(run, _) | Block::Walk(run, _) | Block::Stack(run) => self.add_run(run),
            Block::Pegs(position, _) => self.has_pegs_midway |= !is_one_tower(*position),
            _ => {}
        }
    }

    fn add_code(&mut self, text: &str) {
        self.code.extend(functions_in(text));
        self.shapes.extend(text.lines().map(shape));
    }

    fn add_run(&mut self, run: &Machine) {
        for theme in themes_of_run(run) {
            let most = self.runs.entry(theme).or_default();
            *most = run.end().counts().calls().max(*most);
        }
    }
}

impl Secret {
    fn add_run(&mut self, run: &Machine) {
        for theme in themes_of_run(run) {
            let fewest = self.runs.entry(theme).or_insert(u128::MAX);
            *fewest = run.end().counts().calls().min(*fewest);
        }
    }
}

fn themes_of_run(run: &Machine) -> Vec<Theme> {
    let program = &run.setup().program;
    if program.is_puzzle {
        return vec![Theme::Puzzle(program.rule)];
    }
    program.listing.iter().flat_map(|line| functions_in(&line.text)).collect()
}

fn functions_in(text: &str) -> Vec<Theme> {
    let names = DEFINITION.captures_iter(text).map(|found| found[1].to_owned());
    names.filter(|name| !name.starts_with("__")).map(Theme::Function).collect()
}

fn is_one_tower(position: Position) -> bool {
    (1..=position.disks()).all(|disk| position.peg_of(disk) == position.peg_of(1))
}

fn shape(line: &str) -> String {
    let line = line.split('#').next().unwrap_or_default();
    let rubbed = NAME.replace_all(line, |name: &regex::Captures| {
        TELLING_WORDS.into_iter().find(|word| *word == &name[0]).unwrap_or("_")
    });
    squeezed(&rubbed)
}

fn squeezed(text: &str) -> String {
    text.split([' ', ',']).collect()
}
