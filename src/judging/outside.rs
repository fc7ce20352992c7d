//! Judges a file that the machine cannot run, from what its tests did in real Python.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::assessment::{Assessment, Diagnosis, Symptom, TestResult};
use super::attempt::{self, Attempt};
use super::cause::Cause;
use super::compare::{Done, Order, Wanted};
use super::load::has_function;
use super::outcome::{Obstacle, Outcome, Shortfall};
use super::task::Task;
use crate::run::{Data, DataKind, Name, SourceLine, Stop, Value};

/// All that real Python needs to run a task's tests on a file.
#[derive(Serialize)]
pub struct Script {
    given: String,
    functions: Vec<String>,
    tests: Vec<ScriptedTest>,
}

#[derive(Serialize)]
struct ScriptedTest {
    call: String,
    most_calls: Option<u64>,
    needs_arguments: bool,
}

/// What one test did there.
#[derive(Deserialize)]
struct Observed {
    end: End,
    line: Option<usize>,
    printed: Option<String>,
    #[serde(default)]
    arguments: Vec<Copied>,
    calls: u64,
    recursed_under: Vec<Name>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum End {
    Value(Copied),
    Error(String),
    RunsAway,
    TooManyCalls,
    AsksForInput,
    /// It needs a name whose statement failed, or was left out.
    Lost {
        name: Name,
        line: usize,
        error: Option<String>,
    },
    /// It needs something that this computer lacks.
    Hindered(String),
    /// It gave a value of a library's own kind.
    Foreign,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Copied {
    None,
    Truth(bool),
    Text(Name),
    Number(Name),
    Other(Name),
    Data(CopiedData),
}

#[derive(Deserialize)]
struct CopiedData {
    kind: String,
    class: Name,
    identity: usize,
    length: usize,
    #[serde(default)]
    keys: Vec<Copied>,
    #[serde(default)]
    items: Vec<Copied>,
}

impl Task {
    /// The reference's functions that an answer must have too. The outermost in the first test is first.
    pub fn functions(&self) -> Vec<String> {
        let Some(reference) = &self.reference else { return Vec::new() };
        let callees = self.tests.iter().flat_map(|test| &test.callees).map(|callee| &callee.name);
        let used: Vec<&Name> = callees.chain(self.given_outlines.iter().flat_map(|it| &it.calls)).collect();
        let is_given = |name: &Name| self.given_outlines.iter().any(|outline| outline.binds.contains(name));
        let mut functions: Vec<String> = Vec::new();
        for name in used.into_iter().filter(|name| !is_given(name)) {
            if reference.outlines.iter().any(|outline| has_function(outline, name))
                && !functions.contains(&name.to_string())
            {
                functions.push(name.to_string());
            }
        }
        functions
    }

    pub fn script(&self, source: &str) -> Result<Script, Obstacle> {
        let (given, _) = Attempt::given_for(self, source)?;
        let mut tests = Vec::new();
        for (index, test) in self.tests.iter().enumerate() {
            let reference = self.reference.as_ref();
            let model = reference.filter(|_| self.needs_speed).map(|reference| &reference.runs[index]);
            tests.push(ScriptedTest {
                call: test.call.clone(),
                most_calls: model.and_then(|model| attempt::most_calls(model).try_into().ok()),
                needs_arguments: reference
                    .is_some_and(|it| matches!(it.wanted[index], Wanted::Effects { .. })),
            });
        }
        Ok(Script { given, functions: self.functions(), tests })
    }

    /// `results` has a line for each test that ended. Only the tests are seen, so there is no deepest wrong call.
    pub fn judge_results(&self, source: &str, results: &str, stopped: Option<Stop>) -> Assessment {
        let all: Vec<Observed> = results.lines().map_while(|line| serde_json::from_str(line).ok()).collect();
        let unfinished = Obstacle::Stopped { stop: stopped.unwrap_or(Stop::Lost), line: None };
        let (mut tests, mut diagnosis) = (Vec::new(), None);
        for (index, test) in self.tests.iter().enumerate() {
            let observed = all.get(index);
            let wanted = self.reference.as_ref().map(|reference| &reference.wanted[index]);
            let outcome = match (observed, wanted) {
                (Some(observed), Some(wanted)) => observed.outcome(wanted),
                _ => Outcome::Unknown(unfinished.clone()),
            };
            if let (Outcome::Failed(shortfall), Some(observed)) = (&outcome, observed)
                && diagnosis.is_none()
            {
                diagnosis = Some(observed.diagnosis(index, shortfall));
            }
            tests.push(TestResult {
                call: test.call.clone(),
                outcome,
                wanted: wanted.and_then(Wanted::value).cloned(),
                calls: observed.map_or(0, |observed| observed.calls.into()),
                symptom: Symptom::None,
            });
        }
        let recurses = all.iter().any(|observed| self.counts_as_recursion(&observed.recursed_under));
        Assessment { diagnosis, ..Assessment::of(tests, recurses, SourceLine::all_of(source)) }
    }

    /// Recursion in what only builds a test's data does not count.
    fn counts_as_recursion(&self, under: &[Name]) -> bool {
        let is_outermost = |name: &Name| self.tests.iter().any(|test| test.callees[0].name == *name);
        let builds =
            |name: &Name| self.tests.iter().any(|test| test.callees[1..].iter().any(|it| it.name == *name));
        let asked_for = self.functions();
        under.iter().any(|name| {
            is_outermost(name) || !builds(name) || asked_for.first().is_some_and(|it| **it == **name)
        })
    }
}

impl Observed {
    fn outcome(&self, wanted: &Wanted) -> Outcome {
        match &self.end {
            End::Value(value) => {
                let arguments: Vec<Value> = self.arguments.iter().map(Copied::value).collect();
                let done =
                    Done { value: &value.value(), printed: self.printed.as_deref(), arguments: &arguments };
                wanted.judge(&done, Order::Counts)
            }
            End::Error(error) => Outcome::Failed(Shortfall::Crashes(error.clone())),
            End::RunsAway => Outcome::Failed(Shortfall::RunsAway),
            End::TooManyCalls => Outcome::Failed(Shortfall::TooSlow),
            End::AsksForInput => Outcome::Unknown(Obstacle::AsksForInput { line: self.line }),
            End::Lost { name, line, error } => Outcome::Unknown(Obstacle::NotDefined {
                name: name.to_string(),
                line: *line,
                error: error.clone(),
            }),
            End::Hindered(error) => Outcome::Unknown(Obstacle::TestFails(error.clone())),
            End::Foreign => Outcome::Unknown(Obstacle::CannotCompare),
        }
    }

    fn diagnosis(&self, test: usize, shortfall: &Shortfall) -> Diagnosis {
        let cause = match shortfall {
            Shortfall::Crashes(_) => Cause::Crash(None),
            Shortfall::TooSlow => Cause::TooMuchWork,
            _ => Cause::Unknown,
        };
        let line = self.line.filter(|_| cause == Cause::Crash(None));
        Diagnosis { test, wrong_call: None, cause, line, is_line_proved: false, proof: Vec::new() }
    }
}

impl Copied {
    fn value(&self) -> Value {
        match self {
            Self::None => Value::None,
            Self::Truth(truth) => Value::Bool(*truth),
            Self::Text(text) => Value::Str(text.clone()),
            Self::Number(digits) => digits.parse().map_or_else(|_| Value::Other(digits.clone()), Value::Int),
            Self::Other(label) => Value::Other(label.clone()),
            Self::Data(data) => Value::Data(Rc::new(data.data())),
        }
    }
}

impl CopiedData {
    fn data(&self) -> Data {
        let (kind, open, close) = match self.kind.as_str() {
            "list" => (DataKind::List, "[", "]"),
            "tuple" => (DataKind::Tuple, "(", ")"),
            "set" if self.length == 0 => (DataKind::Set, "set(", ")"),
            "set" => (DataKind::Set, "{", "}"),
            "map" => (DataKind::Map, "{", "}"),
            _ => (DataKind::Object, &*self.class, ""),
        };
        let has_keys = matches!(kind, DataKind::Map | DataKind::Object);
        Data {
            identity: self.identity,
            kind,
            open: open.into(),
            close: close.into(),
            quote: '\'',
            items: self.items.iter().map(Copied::value).collect(),
            keys: self.keys.iter().map(Copied::value).collect(),
            is_whole: self.items.len() == self.length && (!has_keys || self.keys.len() == self.length),
            length: self.length,
        }
    }
}
