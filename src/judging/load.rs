//! Runs a file's definitions, and leaves out the code that only shows its functions off.

use super::outcome::Obstacle;
use crate::machine::call_tree::End;
use crate::machine::{Allowance, Tester, Watch};
use crate::program::parts::{Outline, Part, Parts, StatementKind, TestOutline};
use crate::run::{Fault, Name};

/// Ample to fill a table, and soon over in a loop that never ends.
const WORK_OF_A_STATEMENT: u64 = 2_000_000;
const WORK_OF_ALL_STATEMENTS: u64 = 10 * WORK_OF_A_STATEMENT;

#[derive(Clone)]
pub struct Loaded {
    pub tester: Tester,
    /// The names that the file would have given values to, and why it did not.
    missing: Vec<(Name, Obstacle)>,
    work_left: u64,
}

impl Loaded {
    pub fn new(
        given: &str,
        source: &str,
        tests: &[TestOutline],
        allowance: &Allowance,
    ) -> Result<Self, Obstacle> {
        let parts =
            Parts::compile(given, source, tests).map_err(|problem| Obstacle::refused(&problem, source))?;
        let mut loaded = Self {
            tester: Tester::new(parts, allowance),
            missing: Vec::new(),
            work_left: WORK_OF_ALL_STATEMENTS,
        };
        let parts = loaded.tester.parts.clone();
        let tested = leading_to_tested_functions(&parts, tests);
        let mut demonstrations = Vec::new();
        for part in &parts.statements {
            let calls_tested = part.outline.calls.iter().any(|name| tested.contains(name));
            let is_demonstration = calls_tested || takes_a_functions_name(&part.outline, &parts);
            if part.outline.kind == StatementKind::Other && is_demonstration && !part.is_given {
                demonstrations.push(part);
            } else {
                loaded.run(part, if part.is_given { given } else { source });
            }
        }
        for part in demonstrations {
            if loaded.is_needed(part, tests) {
                loaded.run(part, source);
            }
        }
        Ok(loaded)
    }

    pub fn work(&self) -> u64 {
        WORK_OF_ALL_STATEMENTS - self.work_left
    }

    /// Whether it alone defines a name that a function or a test uses.
    fn is_needed(&self, part: &Part, tests: &[TestOutline]) -> bool {
        part.globals.iter().any(|&place| {
            let global = &self.tester.parts.program.code.globals[place];
            let is_used =
                global.is_read_in_function || tests.iter().any(|test| test.mentions.contains(&global.name));
            is_used && !self.tester.has_value(place)
        })
    }

    fn run(&mut self, part: &Part, source: &str) {
        let error = match &part.function {
            Err(problem) => return self.leave_out(part, |_| Obstacle::refused(problem, source)),
            Ok(function) => {
                // A definition costs next to nothing, and must not suffer for the loops before it.
                let is_other = part.outline.kind == StatementKind::Other;
                let most_work = if is_other {
                    self.work_left.clamp(WORK_OF_A_STATEMENT / 100, WORK_OF_A_STATEMENT)
                } else {
                    WORK_OF_A_STATEMENT
                };
                let tree = self.tester.run(*function, most_work, Watch::Loose);
                self.work_left = self.work_left.saturating_sub(tree.work);
                match tree.end {
                    End::Value(_) => return,
                    End::Fault { fault: Fault::Error(error), .. } => Some(error),
                    End::Fault { fault: Fault::Unsupported(what), place } => {
                        let line = Some(place.map_or(part.outline.line, |place| place.line));
                        return self.leave_out(part, |_| Obstacle::Unsupported { what: what.clone(), line });
                    }
                    _ => None,
                }
            }
        };
        let earlier = error.as_deref().and_then(|error| self.obstacle_behind(error));
        self.leave_out(part, |name| {
            let own = Obstacle::NotDefined {
                name: name.to_string(),
                line: part.outline.line,
                error: error.clone(),
            };
            earlier.clone().unwrap_or(own)
        });
    }

    fn leave_out(&mut self, part: &Part, why: impl Fn(&Name) -> Obstacle) {
        for (name, &global) in part.outline.binds.iter().zip(&part.globals) {
            // Otherwise a built-in, or an earlier function of the name, would be tested in its place.
            if part.outline.kind != StatementKind::Other {
                self.tester.forget(global);
            }
            self.missing.push((name.clone(), why(name)));
        }
    }

    /// If an error comes only of a statement's being left out, why that was.
    pub fn obstacle_behind(&self, error: &str) -> Option<Obstacle> {
        let unknown = error.strip_prefix("NameError: name '")?.split('\'').next()?;
        let named = self.missing.iter().rfind(|(name, _)| **name == *unknown);
        let (_, obstacle) = named.or(self.missing.iter().find(|(name, _)| &**name == "*"))?;
        Some(obstacle.clone())
    }
}

/// `total = 0` under `def total`, but not `fib = memoised(fib)`.
fn takes_a_functions_name(outline: &Outline, parts: &Parts) -> bool {
    let earlier = parts.statements.iter().map(|part| &part.outline).filter(|other| other.line < outline.line);
    let mut functions =
        earlier.filter(|other| other.kind == StatementKind::Function).map(|other| &other.binds[0]);
    functions.any(|name| {
        let is_wrapped =
            !outline.calls.is_empty() && outline.mentions.iter().filter(|it| *it == name).count() > 1;
        outline.binds.contains(name) && !is_wrapped
    })
}

/// The functions that the tests call, and those that call any of these.
fn leading_to_tested_functions(parts: &Parts, tests: &[TestOutline]) -> Vec<Name> {
    let own: Vec<&Outline> =
        parts.statements.iter().filter(|part| !part.is_given).map(|part| &part.outline).collect();
    let mut names: Vec<Name> =
        tests.iter().flat_map(|test| &test.callees).map(|callee| callee.name.clone()).collect();
    names.retain(|name| own.iter().any(|outline| has_function(outline, name)));
    let mut looked_at = 0;
    while let Some(callee) = names.get(looked_at).cloned() {
        for outline in own.iter().filter(|outline| outline.kind == StatementKind::Function) {
            if outline.calls.contains(&callee) && !names.contains(&outline.binds[0]) {
                names.push(outline.binds[0].clone());
            }
        }
        looked_at += 1;
    }
    names
}

/// Whether a statement defines a function or a method of this name.
pub fn has_function(outline: &Outline, name: &Name) -> bool {
    match outline.kind {
        StatementKind::Class => outline.defines.contains(name),
        StatementKind::Import => false,
        StatementKind::Function | StatementKind::Other => outline.binds.contains(name),
    }
}
