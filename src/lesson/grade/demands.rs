//! What an exercise asks of code, beyond the right results.

use crate::program::parts::{Outline, StatementKind};
use crate::program::{Problem, Program};

#[derive(Clone)]
pub struct Demands {
    /// Code that is there whatever the student types, such as a class for nodes.
    pub given: String,
    /// Whether an answer must recurse where the lesson's does.
    pub recursive: bool,
    /// Whether an answer must make about as few calls as the lesson's.
    pub efficient: bool,
}

impl Demands {
    /// The given code goes last, so that the student's lines keep their numbers. Their own definitions come first.
    pub fn compile(&self, source: &str) -> Result<Program, Problem> {
        if self.given.is_empty() {
            return Program::parse(source);
        }
        let own = Outline::of_each_statement(source)?;
        let mut whole = source.trim_end().to_owned();
        for given in Outline::of_each_statement(&self.given)? {
            let is_defined =
                |name| own.iter().any(|own| own.kind != StatementKind::Import && own.binds.contains(name));
            if !given.binds.iter().any(is_defined) {
                whole += "\n\n\n";
                whole += &self.given[given.span];
            }
        }
        Program::parse(&whole).map_err(|mut problem| {
            problem.span = problem.span.start.min(source.len())..problem.span.end.min(source.len());
            problem
        })
    }
}
