//! A log as a [`Run`], so that every view can show it.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::MAX_EVENTS;
use super::anatomy::Anatomy;
use super::log::{Act, Close, Log, Variables};
use crate::check::Reading;
use crate::english::commas;
use crate::machine::{Ahead, Event, Fault, Judge, Moment, Run, Setup};
use crate::program::{Action, Function, Program, SourceLine, Statement, Value};
use crate::puzzle::{MAX_DISKS, Peg, Puzzle, Rule, StatedMove};

pub struct Recording {
    setup: Setup,
    steps: Vec<Step>,
    moment: Moment,
    end: Moment,
    deepest: usize,
}

/// One event, and the line and variables of the frame that it happens in.
struct Step {
    line: usize,
    variables: Variables,
    deed: Deed,
}

enum Deed {
    Call(Rc<Function>, Vec<Value>),
    Test(bool),
    Move(StatedMove),
    Print(String),
    Return(Value),
    Fault(Fault),
}

impl Recording {
    /// `asked` is what the program was given, and `stopped` why it was killed, if it was.
    /// The goal is the named one, or else whichever peg the largest disk goes to.
    pub fn new(
        log: &Log,
        asked: Puzzle,
        goal: Option<&str>,
        stopped: Option<String>,
    ) -> Result<Self, String> {
        let anatomy = Anatomy::of(log);
        let known_pegs = anatomy.as_ref().map(Anatomy::peg_names).unwrap_or_default();
        let read = log.moves(None, &known_pegs).ok();
        // Numbers that a countdown or a table prints can look like moves; pegs also turn up as arguments.
        let is_hanoi = |reading: &Reading| {
            reading.is_believable()
                && (reading.solves(reading.likeliest_disks())
                    || anatomy.as_ref().is_none_or(|anatomy| anatomy.pegs.len() >= 2))
        };
        let Some((reading, entries)) = read.filter(|(reading, _)| is_hanoi(reading)) else {
            return Ok(Self::without_pegs(log, asked, stopped));
        };
        let passed = anatomy.as_ref().and_then(Anatomy::disks).and_then(|disks| u8::try_from(disks).ok());
        let disks = if log.asks && log.opening.is_none() { Some(asked.disks) } else { passed };
        let disks =
            disks.filter(|disks| (1..=MAX_DISKS).contains(disks)).unwrap_or(reading.likeliest_disks());
        let (names, start) =
            (reading.names.clone(), reading.moves().first().map_or(Peg::LEFT, |first| first.from));
        let goal = match goal {
            Some(name) => reading.find_peg(name).filter(|&peg| peg != start).ok_or_else(|| {
                format!("`{name}` cannot be this program's goal: its pegs are {}", names.all().join(", "))
            })?,
            None => reading.likeliest_goal(disks),
        };
        let puzzle = Puzzle { disks, names, start, goal, rule: Rule::Classic };
        let moves = entries.into_iter().zip(reading.moves().iter().copied()).collect();
        Ok(Self::replay(log, puzzle, Some(moves), anatomy.as_ref(), stopped))
    }

    pub(super) fn without_pegs(log: &Log, asked: Puzzle, stopped: Option<String>) -> Self {
        Self::replay(log, asked, None, None, stopped)
    }

    fn replay(
        log: &Log,
        puzzle: Puzzle,
        moves: Option<Vec<(usize, StatedMove)>>,
        anatomy: Option<&Anatomy>,
        stopped: Option<String>,
    ) -> Self {
        let setup = Setup::new(Program { is_puzzle: moves.is_some(), ..program(log) }, puzzle);
        let mut moves = moves.unwrap_or_default().into_iter().peekable();
        let mut steps = Vec::new();
        for (index, entry) in log.entries.iter().enumerate() {
            let mut deeds: Vec<_> = std::iter::from_fn(|| moves.next_if(|(at, _)| *at == index))
                .map(|(_, stated)| Deed::Move(stated))
                .collect();
            match &entry.act {
                Act::Print(text) if deeds.is_empty() && !text.trim().is_empty() => {
                    deeds.push(Deed::Print(text.clone()))
                }
                Act::Test { holds, .. } => deeds.push(Deed::Test(*holds)),
                Act::Return(value) => deeds.push(Deed::Return(value.clone())),
                Act::Call { defined, arguments, .. } => {
                    // A peg numbered 2 becomes a peg like any other, so that it has a role.
                    let is_peg = |index| {
                        anatomy.is_some_and(|anatomy| {
                            anatomy.defined == *defined && anatomy.pegs.contains(&index)
                        })
                    };
                    let shown = |(index, (_, value)): (usize, &(_, Value))| match setup
                        .peg(&value.to_string().into())
                    {
                        Some(_) if is_peg(index) => value.to_string().into(),
                        _ => value.clone(),
                    };
                    let function = setup.program.functions.iter().find(|function| function.line == *defined);
                    deeds.extend(function.map(|function| {
                        Deed::Call(function.clone(), arguments.iter().enumerate().map(shown).collect())
                    }));
                }
                Act::Print(_) | Act::Shift(_) => {}
            }
            steps.extend(deeds.into_iter().map(|deed| Step {
                line: entry.line,
                variables: entry.variables.clone(),
                deed,
            }));
        }
        steps.extend(last_step(log, stopped));

        let start = Moment::start(&setup);
        let mut recording = Self { setup, steps, moment: start.clone(), end: start, deepest: 0 };
        recording.play_to_the_end();
        recording
    }

    /// An illegal move ends the run early, and a missed goal adds a fault to it.
    fn play_to_the_end(&mut self) {
        while self.step() {
            self.deepest = self.deepest.max(self.moment.depth());
        }
        if self.moment.fault().is_none()
            && self.setup.judge == Judge::RulesAndGoal
            && !self.setup.is_finished(self.moment.position)
        {
            self.steps.push(Step { line: 0, variables: Vec::new(), deed: Deed::Fault(Fault::Unfinished) });
            self.step();
        }
        self.end = self.moment.clone();
        self.restart();
    }
}

fn last_step(log: &Log, stopped: Option<String>) -> Option<Step> {
    let (line, fault) = match (&log.close, stopped) {
        _ if log.is_cut => (
            0,
            Fault::Stopped(format!("a recording holds {} events: try a smaller number", commas(MAX_EVENTS))),
        ),
        (Close::Runaway { line }, _) => (*line, Fault::Runaway),
        (Close::Crashed { line, error, cause }, _) => (*line, Fault::Error(format!("{error}: {cause}"))),
        (Close::Finished, _) => return None,
        (Close::Lost, why) => {
            (0, Fault::Stopped(why.unwrap_or("Python itself ended without warning".into())))
        }
    };
    Some(Step { line, variables: Vec::new(), deed: Deed::Fault(fault) })
}

/// The program as far as the log shows it: each function has one statement for each line that it ran.
fn program(log: &Log) -> Program {
    let mut lines: HashMap<usize, BTreeMap<usize, Option<String>>> = HashMap::new();
    let mut functions: BTreeMap<usize, Function> = BTreeMap::new();
    let mut stack = vec![0];
    for entry in &log.entries {
        let condition = lines.entry(stack[stack.len() - 1]).or_default().entry(entry.line).or_default();
        match &entry.act {
            Act::Test { condition: text, .. } => *condition = Some(text.clone()),
            Act::Call { function, defined, arguments } => {
                let parameters = || arguments.iter().map(|(name, _)| name.clone()).collect();
                functions.entry(*defined).or_insert_with(|| Function {
                    name: function.clone(),
                    parameters: parameters(),
                    ..Function::default()
                });
                stack.push(*defined);
            }
            Act::Return(_) if stack.len() > 1 => drop(stack.pop()),
            _ => {}
        }
    }
    if let Close::Crashed { line, .. } | Close::Runaway { line } = log.close {
        lines.entry(stack[stack.len() - 1]).or_default().entry(line).or_default();
    }
    let mut with_body = |line: usize, function: Function| {
        let mut ran = lines.remove(&line).unwrap_or_default();
        ran.entry(line).or_default();
        let last_line = ran.keys().next_back().copied().unwrap_or(line);
        let body = ran.into_iter().map(|(line, condition)| Statement {
            line,
            note: None,
            action: Action::Recorded { condition },
        });
        Rc::new(Function { line, last_line, body: body.collect(), ..function })
    };
    let listing = (1..)
        .zip(log.source.lines())
        .map(|(number, text)| SourceLine { number, text: text.trim_end().replace('\t', "    ") });
    Program {
        legend: None,
        main: with_body(0, Function::default()),
        functions: functions.into_iter().map(|(line, function)| with_body(line, function)).collect(),
        rule: Rule::Classic,
        is_puzzle: false,
        listing: listing.collect(),
    }
}

impl Run for Recording {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn moment(&self) -> &Moment {
        &self.moment
    }

    fn end(&self) -> &Moment {
        &self.end
    }

    fn deepest(&self) -> usize {
        self.deepest
    }

    fn restart(&mut self) {
        self.moment = Moment::start(&self.setup);
    }

    fn step(&mut self) -> bool {
        let moment = &mut self.moment;
        let Some(step) = self.steps.get(moment.counts.events() as usize).filter(|_| moment.fault().is_none())
        else {
            return false;
        };
        let frame = moment.top_mut();
        if let Ok(at) = frame.function.body.binary_search_by_key(&step.line, |statement| statement.line) {
            frame.go_to(at);
        }
        for (name, value) in &step.variables {
            if frame.variable(name).is_none_or(|old| old != *value && old.to_string() != value.to_string()) {
                frame.assign(name, value.clone());
            }
        }
        match &step.deed {
            Deed::Call(function, arguments) => moment.push(function.clone(), arguments.clone()),
            Deed::Return(value) if moment.depth() > 0 => moment.pop(value.clone()),
            Deed::Return(_) => return false,
            Deed::Test(holds) => {
                // A loop tests one `if` many times; only the latest result is kept.
                let (frame, holds) = (moment.top_mut(), *holds);
                let at = frame.at;
                frame.tests.retain(|(earlier, _)| *earlier != at);
                frame.tests.push((at, holds));
                moment.record(Event::Test(holds));
            }
            Deed::Move(stated) => {
                let event = moment.move_disk(*stated, Rule::Classic).map_or_else(Event::Fault, Event::Move);
                moment.record(event);
            }
            Deed::Print(text) => moment.record(Event::Print(text.clone())),
            Deed::Fault(fault) => moment.record(Event::Fault(fault.clone())),
        }
        true
    }

    /// Real Python can depend on anything, so no call is ever skipped.
    fn ahead(&self) -> Option<Ahead> {
        None
    }

    fn skip_call(&mut self, _: Ahead) {
        self.finish_call();
    }
}
