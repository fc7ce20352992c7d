//! The checks on names, which are made when all the code has been read.
//!
//! Lesson code is held to more than CPython asks, so that a slip is shown at once, with a remedy.

use std::ops::Range;

use ruff_python_ast::{self as ast, Expr as Py, Stmt};

use super::compiler::Compiler;
use super::search::{self, Bound};
use super::unit::Use;
use super::{Compiled, refuse, slips, span};
use crate::program::names::unknown_variable;
use crate::program::{Construct, Dialect, GIVEN, Name, Problem, Refusal, Signature};
use crate::puzzle::{PegNames, Rule};
use crate::runtime::{Value, library};

/// The names that make a program a puzzle.
const OF_THE_PUZZLE: [&str; 3] = ["START", "GOAL", "move_disk"];

pub fn is_bare_peg(pegs: &PegNames, name: &str) -> bool {
    pegs.find_exactly(name).is_some() && !GIVEN.contains(&name)
}

/// The rule that a statement declares, if it is `RULE = …`.
pub fn declared_rule(statement: &Stmt) -> Compiled<Option<Rule>> {
    let Stmt::Assign(ast::StmtAssign { targets, value, .. }) = statement else { return Ok(None) };
    if targets.iter().all(|target| search::name_of(target) != Some("RULE")) {
        return Ok(None);
    }
    match value.as_string_literal_expr().map(|text| text.value.to_str().to_lowercase()).as_deref() {
        Some("adjacent") => Ok(Some(Rule::Adjacent)),
        Some("cyclic") => Ok(Some(Rule::Cyclic)),
        _ => refuse(Refusal::UnknownRule, &**value),
    }
}

/// The functions of the top level whose name always means that function.
fn signatures(module: &[Stmt]) -> Vec<Signature<'_>> {
    let bound = Bound::in_block(module).names;
    let mut signatures = Vec::new();
    for def in module.iter().filter_map(Stmt::as_function_def_stmt) {
        let parameters = &def.parameters;
        let positional = parameters.posonlyargs.iter().chain(&parameters.args);
        let fewest = positional.clone().filter(|parameter| parameter.default.is_none()).count();
        let most = if parameters.vararg.is_some() { usize::MAX } else { positional.count() };
        if def.decorator_list.is_empty()
            && bound.iter().filter(|name| **name == def.name.as_str()).count() == 1
        {
            signatures.push(Signature::new(&def.name, fewest, most));
        }
    }
    signatures
}

impl Compiler<'_> {
    pub fn is_puzzle(&self) -> bool {
        self.dialect == Dialect::Lesson
            && self.uses.iter().any(|used| OF_THE_PUZZLE.contains(&&*self.globals[used.global].name))
    }

    /// Checks that no function or given name is defined twice, or too late.
    pub fn check_definitions(&self, module: &[Stmt]) -> Compiled {
        let mut taken = [&GIVEN[..], &["move_disk", "print"]].concat();
        for statement in module {
            let Stmt::FunctionDef(def) = statement else {
                let bound = Bound::in_block(std::slice::from_ref(statement)).names;
                match bound.into_iter().find(|name| GIVEN.contains(name) && self.is_puzzle()) {
                    Some(name) => return refuse(Refusal::Given(name.into()), statement),
                    None => continue,
                }
            };
            if taken.contains(&def.name.as_str()) {
                return refuse(Refusal::DefinedAlready(def.name.as_str().into()), &def.name);
            }
            taken.push(&def.name);
            let mut earlier =
                self.uses.iter().filter(|used| !used.in_function && used.span.start < span(def).start);
            if earlier.any(|used| *self.globals[used.global].name == *def.name) {
                return refuse(Refusal::DefinedAfterCall, &def.name);
            }
        }
        Ok(())
    }

    /// Checks each use of a global so far. With `strictly`, one that means nothing is refused.
    pub fn check_uses(&mut self, module: &[Stmt], strictly: bool) -> Compiled {
        let signatures = signatures(module);
        for used in std::mem::take(&mut self.uses) {
            let Err(refusal) = self.check_use(&used, &signatures, strictly) else { continue };
            return Err(self.as_slip(used.span.clone()).unwrap_or_else(|| Problem::new(refusal, used.span)));
        }
        Ok(())
    }

    fn check_use(&self, used: &Use, signatures: &[Signature], strictly: bool) -> Result<(), Refusal> {
        let global = &self.globals[used.global];
        let name = global.name.to_string();
        let is_given = self.dialect == Dialect::Lesson && GIVEN.contains(&&*name);
        let is_unknown = !global.is_assigned && global.initial == Value::Unset && !is_given;
        if is_unknown && library::is_name_left_out(&name) {
            return Err(Refusal::LeftOut(Construct::Code(name)));
        }
        let signature = match global.initial {
            Value::Native(native) if !global.is_assigned => Some(Signature::of_builtin(native)),
            _ => signatures.iter().find(|known| *known.name == *name).copied(),
        };
        match (used.call, signature) {
            _ if !strictly => Ok(()),
            (Some(Some(given)), Some(signature)) => signature.check(given),
            (Some(_), _) if is_unknown => Err(self.unknown_function(name, signatures)),
            (None, _) if is_unknown => {
                let assigned =
                    self.globals.iter().filter(|global| global.is_assigned).map(|global| &global.name);
                let own = used.locals.iter().chain(assigned.filter(|name| !self.defined.contains(*name)));
                let mut known: Vec<&str> = own.map(Name::as_ref).collect();
                if self.dialect == Dialect::Lesson {
                    known.extend(GIVEN);
                }
                Err(unknown_variable(name, &known))
            }
            _ => Ok(()),
        }
    }

    /// The built-ins are too many to list, so only those of a first lesson are offered.
    fn unknown_function(&self, name: String, signatures: &[Signature]) -> Refusal {
        let own = signatures.iter().map(|known| known.name);
        let given = ["move_disk", "print", "len", "str", "int", "abs", "min", "max"];
        let given = &given[usize::from(self.dialect != Dialect::Lesson)..];
        Refusal::UnknownFunction { name, known: own.chain(given.iter().copied()).map(String::from).collect() }
    }

    /// Some slips, such as `true` and `2(n - 1)`, get past the parser.
    fn as_slip(&self, place: Range<usize>) -> Option<Problem> {
        let (slip, found) = slips::on_line_of(self.source.text, place.start)?;
        place.contains(&found.start).then(|| Problem::new(Refusal::Slip(slip), found))
    }

    /// In lesson code, `2(n - 1)`, `n ^ 2` and `text.length` are slips, though Python would start to run them.
    pub fn check_for_slip(&self, node: &Py) -> Compiled {
        let is_two = |side: &Py| self.source.text_of(side) == "2";
        let is_suspect = match node {
            Py::Call(call) => call.func.is_number_literal_expr(),
            Py::BinOp(sum) => sum.op == ast::Operator::BitXor && (is_two(&sum.left) || is_two(&sum.right)),
            Py::Attribute(field) => {
                ["length", "size"].contains(&field.attr.as_str()) && !self.source.text.contains("class ")
            }
            _ => false,
        };
        if is_suspect
            && self.dialect == Dialect::Lesson
            && let Some(slip) = self.as_slip(span(node))
        {
            return Err(slip);
        }
        Ok(())
    }
}
