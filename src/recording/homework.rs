//! A student's whole program on the tutor's own machine: its trace, with pegs if it is Hanoi, and its verdict.

use std::rc::Rc;

use super::game::Request;
use super::history::History;
use super::log::Opening;
use super::pegs::NoSuchGoal;
use super::watch::{self, Circumstances};
use super::{MAX_EVENTS, Recording, examine};
use crate::check::{self, Crash, Ending, Endless, Expected, Finding, Hindrance, Remark, Report, Unreadable};
use crate::machine::{Machine, Setup};
use crate::program::{Problem, Program, Refusal};
use crate::puzzle::PegNames;
use crate::run::{Counter, Fault, Limit, Run, Runaway, Stop};

/// Twenty disks, with a line or so to spare for each move.
const MAX_PRINTS: u128 = 4_000_000;
/// A long run with fewer is not taken for Hanoi.
const MANY_PRINTS: u128 = 5_000;
/// How Python's errors begin that no input would mend.
const ERRORS_OF_NAMING: [&str; 2] = ["NameError", "UnboundLocalError"];
/// A program with none of these, and no moves, is probably some other homework.
const WORDS_OF_HANOI: [&str; 5] = ["hanoi", "tower", "disk", "disc ", "peg"];

pub struct Homework {
    machine: Machine,
    source: String,
    opening: Option<Opening>,
}

/// What a program that is run is handed.
pub struct Given<'a> {
    pub disks: u8,
    /// Its lines of input. With none, it gets the number of disks there and as its argument.
    pub input: &'a [String],
    /// A call to make in place of the file's own.
    pub call: Option<&'a str>,
    /// Whether to make a call up, for a file that has none.
    pub may_guess: bool,
}

impl Given<'_> {
    pub fn lines(&self) -> Vec<String> {
        if self.input.is_empty() { self.arguments() } else { self.input.to_vec() }
    }

    pub fn standard_input(&self) -> String {
        self.lines().join("\n") + "\n"
    }

    pub fn arguments(&self) -> Vec<String> {
        if self.input.is_empty() { vec![self.disks.to_string()] } else { Vec::new() }
    }
}

/// The verdict on a program's source.
pub fn examine_homework(name: &str, source: &str, given: &Given, request: &Request) -> Report {
    let ending = match Program::parse_whole(source) {
        Ok(program) => match Homework::run(&program, name, source, given) {
            Ok(homework) => return homework.examine(request),
            Err(Problem { refusal, .. }) => Ending::Hindered(Hindrance::Refused { refusal, line: None }),
        },
        Err(Problem { refusal, span }) => {
            let line = Some(source[..source.floor_char_boundary(span.start)].matches('\n').count() + 1);
            match refusal {
                Refusal::Syntax { .. } | Refusal::Slip(_) | Refusal::Invalid(_) => {
                    Ending::Crashed(Crash { said: "SyntaxError".into(), line })
                }
                refusal => Ending::Hindered(Hindrance::Refused { refusal, line }),
            }
        }
    };
    check::judge(Err(Unreadable::NoMoves), &Expected::default(), ending)
}

impl Homework {
    /// The problem is in the given call.
    pub fn run(program: &Program, name: &str, source: &str, given: &Given) -> Result<Self, Problem> {
        let start = |program: Program| {
            Machine::run(Setup::whole(
                program,
                [vec![name.into()], given.arguments()].concat(),
                given.lines(),
            ))
        };
        let opening = match given.call {
            Some(call) => Opening { call: call.into(), guessed: false },
            None => {
                let machine = start(program.clone());
                let needs_a_call = given.may_guess && machine.end().counts().events() == 0;
                let guess = if needs_a_call { guessed_call(program, source, given.disks) } else { None };
                let Some(call) = guess else {
                    return Ok(Self { machine, source: source.into(), opening: None });
                };
                Opening { call, guessed: true }
            }
        };
        let machine = start(program.with_opening_call(&opening.call, &PegNames::default())?);
        Ok(Self { machine, source: source.into(), opening: Some(opening) })
    }

    pub fn has_read_input(&self) -> bool {
        !self.machine.lines_read().is_empty()
    }

    /// Pegs are found in a run's log, so one that prints and is too long for a log has none.
    pub fn is_too_long_for_pegs(&self) -> bool {
        let counts = self.machine.end().counts();
        !self.fits_in_a_log() && counts[Counter::Prints] > MANY_PRINTS
    }

    pub fn into_run(self, request: &Request, wants_pegs: bool) -> Result<Box<dyn Run>, NoSuchGoal> {
        let end = self.machine.end();
        if wants_pegs
            && self.fits_in_a_log()
            && !matches!(end.fault(), Some(Fault::Unsupported(_) | Fault::Runaway))
        {
            let history = self.history();
            if !history.is_cut
                && let recording = Recording::new(&history, request, true)?
                && recording.subject().puzzle.is_some()
            {
                return Ok(Box::new(recording));
            }
        }
        Ok(Box::new(self.machine))
    }

    fn examine(&self, request: &Request) -> Report {
        if let Some(Fault::Unsupported(what)) = self.machine.end().fault() {
            return Report::of(Finding::Hindered(Hindrance::Unsupported {
                what,
                line: self.machine.end().top().line,
            }));
        }
        let mut is_too_long = false;
        let mut report = examine::examine(&self.history(), request, |known| {
            let output = watch::output(&mut self.machine.clone(), MAX_PRINTS);
            is_too_long = output.is_none();
            check::read(output.unwrap_or_default().as_bytes(), known).unwrap_or(Err(Unreadable::NoMoves))
        });
        if is_too_long {
            let ending = Ending::Hindered(Hindrance::Stopped(Stop::Limit(Limit::Work)));
            return check::judge(Err(Unreadable::NoMoves), &Expected::default(), ending);
        }
        // The machine knows more of why the stack is full than its log holds.
        if let (Finding::NeverStops(Endless::StackFull(Some(told))), Some(seen)) =
            (&mut report.finding, Runaway::of(self.machine.end()))
        {
            told.cause = seen.cause;
        }
        if self.machine.end().fault() == Some(Fault::Runaway) {
            report.remarks.push(Remark::RecursionError);
        }
        let is_about_hanoi = WORDS_OF_HANOI.iter().any(|word| self.source.to_lowercase().contains(word));
        if report.moves == 0 && !report.verdict().is_right() && !is_about_hanoi {
            report.remarks.push(Remark::MayNeedTests);
        }
        report
    }

    fn fits_in_a_log(&self) -> bool {
        self.machine.is_brief() && self.machine.end().counts().events() <= MAX_EVENTS as u128
    }

    fn history(&self) -> Rc<History> {
        let is_an_error_of_naming = |said: &str| ERRORS_OF_NAMING.iter().any(|name| said.starts_with(name));
        let given = Circumstances {
            source: self.source.clone(),
            takes_arguments: self.source.contains("argv"),
            input: self.machine.lines_read().to_vec(),
            input_line: self
                .source
                .lines()
                .position(|line| line.contains("input("))
                .map_or(0, |index| index + 1),
            opening: self.opening.clone(),
            is_invalid: matches!(self.machine.end().fault(), Some(Fault::Error(said)) if is_an_error_of_naming(&said)),
        };
        let (entries, stopped) = watch::watch(&mut self.machine.clone(), given);
        Rc::new(History::new(entries, stopped))
    }
}

/// A call of the function that calls itself or, if that is inside another, of the outer one.
fn guessed_call(program: &Program, source: &str, disks: u8) -> Option<String> {
    let solver = program.functions().find(|function| function.names_itself())?;
    let outermost = solver.full_name.split('.').next()?;
    let function = program.functions().find(|function| &*function.full_name == outermost)?;
    let names: Vec<&str> =
        function.slots[..function.parameters.positional].iter().map(|slot| &*slot.name).collect();
    let squeezed = source.replace(' ', "");
    let size = names.iter().position(|name| squeezed.contains(&format!("{name}-1"))).unwrap_or(0);
    let mut arguments = match names.len() {
        1 => Vec::new(),
        _ if function.parameters.has_defaults && size == 0 => Vec::new(),
        4 => vec!["'A'".to_owned(), "'B'".into(), "'C'".into()],
        _ => return None,
    };
    arguments.insert(size, disks.to_string());
    Some(format!("{}({})", function.name, arguments.join(", ")))
}
