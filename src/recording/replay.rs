//! A log as a [`Run`], so that every view can show it.

use super::MAX_EVENTS;
use super::anatomy::Anatomy;
use super::log::{Act, Close, Log, Variables};
use crate::check::Reading;
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, Rule, StatedMove};
use crate::run::{
    Ahead, Counts, Event, Fault, Frame, Moment, Name, Printed, Run, SourceLine, Stop, Subject, Test, Value,
    Variable,
};

pub struct Recording {
    subject: Subject,
    steps: Vec<Step>,
    moment: Replayed,
    end: Replayed,
    deepest: usize,
}

#[derive(Clone)]
struct Replayed {
    event: Event,
    counts: Counts,
    position: Position,
    depth: usize,
    frames: Vec<Frame>,
}

impl Replayed {
    fn start(subject: &Subject) -> Self {
        let position = subject.puzzle.as_ref().map(Puzzle::opening).unwrap_or_default();
        Self {
            event: Event::Start,
            counts: Counts::default(),
            position,
            depth: 0,
            frames: vec![Frame::default()],
        }
    }
}

impl Moment for Replayed {
    fn event(&self) -> Event {
        self.event.clone()
    }
    fn counts(&self) -> Counts {
        self.counts
    }
    fn position(&self) -> Position {
        self.position
    }
    fn depth(&self) -> usize {
        self.depth
    }
    fn frame(&self, depth: usize) -> Frame {
        self.frames[depth].clone()
    }
    fn is_base_case(&self, _: usize) -> bool {
        false
    }
}

/// One event, and the line and variables of the frame that it happens in.
struct Step {
    line: usize,
    variables: Variables,
    deed: Deed,
}

enum Deed {
    Call(Name, usize, Variables),
    Test(String, bool),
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
            (reading.solves(reading.likeliest_disks())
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
        let listing = (1..)
            .zip(log.source.lines())
            .map(|(number, text)| SourceLine { number, text: text.trim_end().replace('\t', "    ") });
        let setup = Subject {
            listing: listing.collect(),
            puzzle: moves.is_some().then_some(puzzle),
            ..Subject::default()
        };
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
                Act::Test { holds, condition } => deeds.push(Deed::Test(condition.clone(), *holds)),
                Act::Return(value) => deeds.push(Deed::Return(value.clone())),
                Act::Call { defined, arguments, function } => {
                    // A peg numbered 2 becomes a peg like any other, so that it has a role.
                    let is_peg = |index| {
                        anatomy.is_some_and(|anatomy| {
                            anatomy.defined == *defined && anatomy.pegs.contains(&index)
                        })
                    };
                    let shown = |(index, (name, value)): (usize, &(Name, Value))| match setup
                        .peg(&value.to_string().into())
                    {
                        Some(_) if is_peg(index) => (name.clone(), value.to_string().into()),
                        _ => (name.clone(), value.clone()),
                    };
                    deeds.push(Deed::Call(
                        function.clone(),
                        *defined,
                        arguments.iter().enumerate().map(shown).collect(),
                    ));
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

        let start = Replayed::start(&setup);
        let mut recording = Self { subject: setup, steps, moment: start.clone(), end: start, deepest: 0 };
        recording.play_to_the_end();
        recording
    }

    /// An illegal move ends the run early, and a missed goal adds a fault to it.
    fn play_to_the_end(&mut self) {
        while self.step() {
            self.deepest = self.deepest.max(self.moment.depth());
        }
        if self.moment.fault().is_none()
            && self.subject.puzzle.as_ref().is_some_and(|puzzle| !puzzle.is_solved(self.moment.position))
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
        _ if log.is_cut => (0, Fault::Stopped(Stop::RecordingFull { events: MAX_EVENTS })),
        (Close::Runaway { line }, _) => (*line, Fault::Runaway),
        (Close::Crashed { line, error, cause }, _) => (*line, Fault::Error(format!("{error}: {cause}"))),
        (Close::Finished, _) => return None,
        (Close::Lost, why) => (0, Fault::Stopped(why.map_or(Stop::Lost, |_| Stop::Time { seconds: 10 }))),
    };
    Some(Step { line, variables: Vec::new(), deed: Deed::Fault(fault) })
}

impl Run for Recording {
    fn subject(&self) -> &Subject {
        &self.subject
    }

    fn moment(&self) -> &dyn Moment {
        &self.moment
    }

    fn end(&self) -> &dyn Moment {
        &self.end
    }

    fn deepest(&self) -> usize {
        self.deepest
    }

    fn restart(&mut self) {
        self.moment = Replayed::start(&self.subject);
    }

    fn step(&mut self) -> bool {
        let moment = &mut self.moment;
        let Some(step) = self.steps.get(moment.counts.events() as usize).filter(|_| moment.fault().is_none())
        else {
            return false;
        };
        let variable = |(name, value): &(Name, Value)| Variable {
            name: name.clone(),
            value: value.clone(),
            peg: self.subject.peg(value),
            is_implied: false,
        };
        moment.frames.truncate(moment.depth + 1);
        let frame = &mut moment.frames[moment.depth];
        frame.line = step.line;
        let is_new = |held: &Variable| {
            !frame
                .arguments
                .iter()
                .any(|given| given.name == held.name && given.value.to_string() == held.value.to_string())
        };
        frame.assigned = step.variables.iter().map(variable).filter(is_new).collect();
        moment.event = match &step.deed {
            Deed::Call(..) => Event::Call,
            Deed::Return(_) if moment.depth == 0 => return false,
            Deed::Return(value) => {
                moment.depth -= 1;
                Event::Return(value.clone())
            }
            Deed::Test(condition, holds) => {
                frame.tests.retain(|test| test.line != step.line);
                frame.tests.push(Test {
                    line: step.line,
                    condition: condition.as_str().into(),
                    holds: *holds,
                    names: Vec::new(),
                    gap: None,
                });
                Event::Test(*holds)
            }
            Deed::Move(stated) => match moment.position.judge(*stated, Rule::Classic) {
                Ok(moved) => {
                    moment.position = moment.position.with(moved.disk, moved.to);
                    Event::Move(moved)
                }
                Err(why) => Event::Fault(Fault::Illegal(*stated, why)),
            },
            Deed::Print(text) => Event::Print(Printed { text: text.clone(), ends_line: true }),
            Deed::Fault(fault) => Event::Fault(fault.clone()),
        };
        moment.counts.add_event(moment.event.counter());
        if let Deed::Call(name, line, arguments) = &step.deed {
            moment.depth += 1;
            moment.frames.push(Frame {
                function: *line,
                name: name.clone(),
                defined_at: *line,
                line: *line,
                arguments: arguments.iter().map(variable).collect(),
                began: moment.counts,
                found: moment.position,
                can_have_chosen: true,
                ..Frame::default()
            });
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
