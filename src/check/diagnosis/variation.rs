//! The classic solver with slips in it: patches to its source, and the moves that they make.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::slip::{Role, Slip, Statement};
use crate::machine::{Judge, Machine, Setup};
use crate::program::{Program, solvers};
use crate::puzzle::{Move, Puzzle};
use crate::run::{Event, Mark, Run};

/// A slip shows itself within the first few levels of calls, whatever the number of disks.
const MOVES_KEPT: u128 = 255;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variation {
    pub slips: Vec<Slip>,
    /// Whether its base case is no disks, which is as right as one disk.
    pub stops_at_zero: bool,
}

pub struct Outcome {
    pub total: u128,
    source: String,
    disks: u8,
    first_moves: OnceCell<Vec<Move>>,
}

impl Outcome {
    /// Most variations are ruled out by their total, so these are found only when they are asked for.
    pub fn first_moves(&self) -> &[Move] {
        self.first_moves.get_or_init(|| {
            let mut moves = Vec::new();
            let Some(mut run) = run_to_its_end(&self.source, self.disks) else { return moves };
            for number in 1..=self.total.min(MOVES_KEPT) {
                run.seek(Mark::after_move(number));
                if let Event::Move(made) = run.moment().event() {
                    moves.push(made);
                }
            }
            moves
        })
    }
}

impl Variation {
    /// The three phases that are left, in order, each with the pegs that it is given.
    pub fn phases(&self) -> Vec<(Statement, [Role; 3])> {
        let mut order = vec![Statement::FirstCall, Statement::Move, Statement::SecondCall];
        if self.slips.contains(&Slip::CallsExchanged) {
            order.reverse();
        }
        if self.slips.contains(&Slip::MoveFirst) {
            order.swap(0, 1);
        }
        if self.slips.contains(&Slip::MoveLast) {
            order.swap(1, 2);
        }
        order.retain(|&statement| !self.slips.contains(&Slip::Missing(statement)));
        order.into_iter().map(|statement| (statement, self.roles(statement))).collect()
    }

    /// Whether a slip makes the base case answer a call for so many disks, which then has no phases.
    pub fn slips_into_base_case(&self, disks: u8) -> bool {
        self.slips.iter().any(
            |slip| matches!(*slip, Slip::BaseDoesNothing(most) | Slip::BaseMovesOne(most) if disks <= most),
        )
    }

    fn roles(&self, wanted: Statement) -> [Role; 3] {
        for &slip in &self.slips {
            if let Slip::WrongPegs(statement, roles) = slip
                && statement == wanted
            {
                return roles;
            }
        }
        wanted.right_roles()
    }

    /// `None` if it does not get to its end. Each is run once for a whole class.
    pub fn run(&self, disks: u8) -> Option<Rc<Outcome>> {
        type Outcomes = FxHashMap<(Variation, u8), Option<Rc<Outcome>>>;
        thread_local!(static KNOWN: RefCell<Outcomes> = RefCell::default());
        KNOWN.with_borrow_mut(|known| {
            known.entry((self.clone(), disks)).or_insert_with(|| outcome(self.source()?, disks)).clone()
        })
    }

    fn source(&self) -> Option<String> {
        let classic = solvers::find("classic").ok()?.source;
        let code =
            classic.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with(['#', '"']));
        let [def, test, base_move, base_return, first_call, middle_move, second_call, opening] =
            code.collect::<Vec<_>>().try_into().ok()?;

        let mut lines = vec![def.to_owned()];
        let base_move = self.with_pegs(base_move, Statement::BaseMove);
        let stop_at = |disks: u8| test.replace("== 1", &format!("<= {disks}"));
        let base_slip = self.slips.iter().find_map(|slip| match *slip {
            Slip::BaseDoesNothing(disks) => Some(vec![stop_at(disks), base_return.into()]),
            Slip::BaseMovesOne(disks) => {
                let named =
                    if self.stops_at_zero { base_move.replace("(1,", "(n,") } else { base_move.clone() };
                Some(vec![stop_at(disks), named, base_return.into()])
            }
            Slip::BaseDoesNotReturn => {
                Some(vec![stop_at(0), base_return.into(), test.into(), base_move.clone()])
            }
            _ => None,
        });
        lines.extend(match base_slip {
            Some(base_case) => base_case,
            None if self.stops_at_zero => vec![stop_at(0), base_return.into()],
            None => vec![stop_at(1), base_move, base_return.into()],
        });
        for (statement, _) in self.phases() {
            let line = match statement {
                Statement::FirstCall => first_call,
                Statement::SecondCall => second_call,
                Statement::Move | Statement::BaseMove => middle_move,
            };
            lines.push(self.with_number(self.with_pegs(line, statement), statement));
        }
        lines.push(opening.into());
        Some(lines.join("\n"))
    }

    /// Replaces all the arguments after the first.
    fn with_pegs(&self, line: &str, statement: Statement) -> String {
        let (start, _) = line.split_once(',').unwrap_or_default();
        if self.slips.contains(&Slip::FixedPegs(statement)) {
            return format!("{start}, START, GOAL)");
        }
        let names = self.roles(statement).map(Role::name);
        format!("{start}, {})", names[..if statement.is_call() { 3 } else { 2 }].join(", "))
    }

    fn with_number(&self, mut line: String, statement: Statement) -> String {
        for &slip in &self.slips {
            match slip {
                Slip::StepOfTwo(call) if call == statement => line = line.replace("n - 1", "n - 2"),
                Slip::DiskNumber(number) if !statement.is_call() => {
                    line = line.replace("(n,", &format!("({number},"))
                }
                _ => {}
            }
        }
        line
    }
}

fn outcome(source: String, disks: u8) -> Option<Rc<Outcome>> {
    let total = run_to_its_end(&source, disks)?.end().counts().moves();
    Some(Rc::new(Outcome { total, source, disks, first_moves: OnceCell::new() }))
}

fn run_to_its_end(source: &str, disks: u8) -> Option<Machine> {
    let setup = Setup::new(Program::parse(source).ok()?, Puzzle::standard(disks));
    Machine::new(Setup { judge: Judge::Nothing, ..setup }).ok().filter(|run| run.end().fault().is_none())
}
