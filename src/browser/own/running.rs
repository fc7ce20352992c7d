//! Runs pasted code as `hanoi step FILE` would, and gives a Hanoi program the verdict of `hanoi check`.

use serde::{Deserialize, Serialize};

use super::{LessonLink, Refused};
use crate::browser::player::{OpenRun, Runs};
use crate::check::{Finding, Remark, Report};
use crate::interact::{Stepper, StepperAction};
use crate::lesson::Library;
use crate::machine::{Machine, Setup};
use crate::program::{Problem, Program};
use crate::puzzle::{Puzzle, fewest_moves};
use crate::recording::{self, Given, Homework, examine_homework};
use crate::run::{Fault, Run};
use crate::view::fault::FaultView;
use crate::view::report::ReportView;
use crate::words::{self, own};

/// What a program gets that asks for a number and is given none.
const USUAL_SIZE: u8 = 3;
const FILE_NAME: &str = "main.py";

#[derive(Clone, Deserialize)]
pub struct Request {
    code: String,
    /// To make in place of the code's own calls.
    call: Option<String>,
    /// To make if the code makes none.
    spare_call: Option<String>,
    input: String,
    stops_at_assignments: bool,
}

#[derive(Default, Serialize)]
pub struct Ran {
    refused: Option<Refused>,
    run: Option<OpenRun>,
    /// The call that the run makes in place of the code's own.
    call: Option<String>,
    /// Only for Hanoi.
    report: Option<ReportView>,
    lesson: Option<LessonLink>,
    fault: Option<FaultView>,
    /// False where the run met one of the tutor's limits.
    is_own_fault: bool,
    /// The line to point at.
    line: Option<usize>,
    notes: Vec<String>,
}

/// A run, and what was learnt in starting it.
struct Started {
    run: Box<dyn Run>,
    report: Option<Report>,
    notes: Vec<String>,
}

pub fn run(request: &Request, runs: &mut Runs) -> Ran {
    let program = match parse(&request.code) {
        Ok(parsed) => parsed,
        Err(problem) => return Ran { refused: Some(Refused::of(&problem, &request.code)), ..Ran::default() },
    };
    let mut call = request.call.as_deref();
    let mut started = start(&program, request, call);
    if call.is_none() && started.as_ref().is_ok_and(|started| is_idle(&*started.run)) {
        call = request.spare_call.as_deref();
        started = match call {
            Some(_) => start(&program, request, call),
            None => start_as_hanoi(&program, request).map_or(started, Ok),
        };
    }
    match started {
        Err(_) => Ran { notes: vec![own::cannot_step(call.unwrap_or_default())], ..Ran::default() },
        Ok(started) if is_idle(&*started.run) => {
            let first = program.program.functions().next().map(|function| &*function.name);
            Ran { notes: vec![own::calls_nothing(first)], ..Ran::default() }
        }
        Ok(started) => show(started, call, request, runs),
    }
}

struct Parsed {
    program: Program,
    /// Whether it counts on being given `N`, the pegs or `move_disk`.
    is_lesson_code: bool,
}

fn parse(code: &str) -> Result<Parsed, Problem> {
    let whole = Program::parse_whole(code)?;
    let is_lesson_code = whole.given_name_used().is_some();
    Ok(Parsed { program: if is_lesson_code { Program::parse(code)? } else { whole }, is_lesson_code })
}

fn is_idle(run: &dyn Run) -> bool {
    let counts = run.end().counts();
    counts.events() == 0 || (counts.calls() == 0 && run.end().fault() == Some(Fault::Unfinished))
}

/// The problem is in the call.
fn start(parsed: &Parsed, request: &Request, call: Option<&str>) -> Result<Started, Problem> {
    if parsed.is_lesson_code {
        return start_solver(parsed.program.clone(), call);
    }
    let started = start_homework(&parsed.program, request, call, false);
    let (Err(_), Some(test)) = (&started, call) else { return started };
    // A test that is more than a call is run after the code.
    let longer = Request { code: format!("{}\n\n{test}\n", request.code.trim_end()), ..request.clone() };
    start_homework(&Program::parse_whole(&longer.code)?, &longer, None, false)
}

/// A call that the tutor makes up is kept only if it shows the code to be Hanoi.
fn start_as_hanoi(parsed: &Parsed, request: &Request) -> Option<Started> {
    let started = start_homework(&parsed.program, request, None, true).ok()?;
    started.report.is_some().then_some(started)
}

fn start_solver(mut program: Program, call: Option<&str>) -> Result<Started, Problem> {
    let puzzle = Puzzle::standard(USUAL_SIZE);
    if let Some(call) = call {
        program = program.with_opening_call(call, &puzzle.names)?;
    }
    let run = Machine::run(Setup::new(program, puzzle));
    let mut notes = vec![own::run_as_lesson_code(USUAL_SIZE)];
    if let (Some(puzzle), None) = (&run.subject().puzzle, run.end().fault()) {
        let fewest = fewest_moves(puzzle.opening(), puzzle.goal, puzzle.rule);
        notes.push(own::solved(&puzzle.names[puzzle.goal], run.end().counts().moves(), fewest));
    }
    Ok(Started { run: Box::new(run), report: None, notes })
}

fn start_homework(
    program: &Program,
    request: &Request,
    call: Option<&str>,
    may_guess: bool,
) -> Result<Started, Problem> {
    let input: Vec<String> = request.input.lines().map(String::from).collect();
    let given = Given { disks: USUAL_SIZE, input: &input, call, may_guess };
    let asked =
        recording::Request { offered: USUAL_SIZE, input_is_made_up: input.is_empty(), ..Default::default() };
    let homework = Homework::run(program, FILE_NAME, &request.code, &given)?;
    let mut notes = Vec::new();
    let is_too_long_for_pegs = homework.is_too_long_for_pegs();
    if homework.has_read_input() && input.is_empty() {
        notes.push(own::input_was_made_up(USUAL_SIZE));
    }
    let Ok(run) = homework.into_run(&asked, true) else { unreachable!("no goal was asked for") };
    if is_too_long_for_pegs && run.end().fault().is_none() {
        notes.push(own::TOO_LONG_FOR_PEGS.into());
    }
    let report =
        run.subject().puzzle.is_some().then(|| examine_homework(FILE_NAME, &request.code, &given, &asked));
    let report = report.and_then(|report| for_a_page(report, &*run));
    Ok(Started { run, report, notes })
}

/// Leaves out the advice about the terminal's flags. The run's own fault says why it was cut short.
fn for_a_page(mut report: Report, run: &dyn Run) -> Option<Report> {
    if matches!(report.finding, Finding::Hindered(_)) && run.end().fault().is_some() {
        return None;
    }
    report.remarks.retain(|remark| {
        !matches!(
            remark,
            Remark::GivenInput(_) | Remark::GoalNotChecked | Remark::DisksInferred(_) | Remark::MayNeedTests
        )
    });
    Some(report)
}

fn show(
    Started { run, report, notes }: Started,
    call: Option<&str>,
    request: &Request,
    runs: &mut Runs,
) -> Ran {
    let mut ran = Ran { notes, call: call.map(String::from), ..Ran::default() };
    if let Some(report) = &report {
        ran.report = Some(ReportView::of(report, &[]));
        ran.lesson = lesson_for(report);
        ran.line = report.source_line();
    } else {
        ran.fault = fault(&*run);
        ran.is_own_fault =
            !matches!(run.end().fault(), None | Some(Fault::Stopped(_) | Fault::Unsupported(_)));
        ran.line = ran.fault.as_ref().and_then(|fault| fault.place.as_ref()).map(|_| run.end().top().line);
    }
    let title = words::frame::title(call.unwrap_or(own::YOUR_PROGRAM), run.subject());
    let mut stepper = Stepper::new(run, 1.0);
    if request.stops_at_assignments {
        stepper.act(StepperAction::Assignments);
    }
    ran.run = Some(runs.open_stepper(stepper, &title));
    ran
}

fn fault(run: &dyn Run) -> Option<FaultView> {
    let view = FaultView::of(run.subject(), run.end())?;
    Some(FaultView { cause: own::cause_in_a_page(&run.end().fault()?).unwrap_or(view.cause), ..view })
}

fn lesson_for(report: &Report) -> Option<LessonLink> {
    let mistake = *report.mistakes().first()?;
    Library::course().ok()?.lessons.iter().find(|lesson| lesson.explains(mistake)).map(LessonLink::to)
}
