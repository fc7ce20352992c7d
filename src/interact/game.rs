//! The puzzle, played by hand. The list of moves is the truth; undo and redo move along it.

use crate::english::{commas, count, tower};
use crate::lesson::{Block, Tone, TypedMove, read_moves};
use crate::puzzle::{Illegal, Move, Peg, Plan, Position, Puzzle, StatedMove, fewest_moves};

pub struct Game {
    pub puzzle: Puzzle,
    opening: Position,
    position: Position,
    made: Vec<Move>,
    undone: Vec<Move>,
}

impl Game {
    pub fn new(puzzle: Puzzle, opening: Position) -> Self {
        Self { puzzle, opening, position: opening, made: Vec::new(), undone: Vec::new() }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn is_at_opening(&self) -> bool {
        self.position == self.opening
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved(self.position)
    }

    pub fn make(&mut self, stated: StatedMove) -> Result<(), Illegal> {
        let chosen = self.position.judge(stated, self.puzzle.rule)?;
        self.position = self.position.with(chosen.disk, chosen.to);
        self.made.push(chosen);
        self.undone.clear();
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), &'static str> {
        let last = self.made.pop().ok_or("There is no move to undo.")?;
        self.position = self.position.with(last.disk, last.from);
        self.undone.push(last);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), &'static str> {
        let next = self.undone.pop().ok_or("There is no move to redo.")?;
        self.position = self.position.with(next.disk, next.to);
        self.made.push(next);
        Ok(())
    }

    fn fewest(&self) -> u128 {
        fewest_moves(self.opening, self.puzzle.goal, self.puzzle.rule)
    }

    pub fn task(&self) -> String {
        format!("Bring {} to {}.", tower(self.puzzle.disks), &self.puzzle.names[self.puzzle.goal])
    }

    pub fn score(&self) -> String {
        let (made, fewest) = (count(self.made.len(), "move"), commas(self.fewest()));
        match self.is_solved() {
            true if self.made.len() as u128 == self.fewest() => {
                format!("Solved in {made}, the fewest possible.")
            }
            true => format!("Solved in {made}. The fewest possible is {fewest}."),
            false => format!("{made} so far. The fewest possible is {fewest}."),
        }
    }

    /// The next move of the shortest way from here, after the recursive reason for it.
    pub fn hint(&self) -> String {
        let names = &self.puzzle.names;
        let plan = Plan::new(self.position, self.puzzle.goal, self.puzzle.rule);
        let Some(next) = plan.next_move() else { return "The puzzle is solved.".into() };
        let reason = |waiting: &Move| {
            let aside = &names[Peg::third(waiting.from, waiting.to)];
            format!(
                "Disk {} must reach {}, so {} must first reach {aside}. ",
                waiting.disk,
                &names[waiting.to],
                tower(waiting.disk - 1)
            )
        };
        let reasons = match &plan.0[..plan.0.len() - 1] {
            [] => format!("Disk {} must reach {}, and nothing is in its way. ", next.disk, &names[next.to]),
            [first, second, _, .., last] => {
                format!("{}{}And so on. {}", reason(first), reason(second), reason(last))
            }
            few => few.iter().map(reason).collect(),
        };
        format!("{reasons}Move disk {} from {} to {}.", next.disk, &names[next.from], &names[next.to])
    }

    /// The pegs and the score.
    pub fn state(&self) -> Vec<Block> {
        let tone = if self.is_solved() { Tone::Right } else { Tone::Aside };
        vec![Block::Pegs(self.position, self.puzzle.names.clone()), tone.say(self.score())]
    }

    /// A disk that is named alone comes from where it is. One that does not exist is refused later.
    fn in_full(&self, TypedMove { disk, from, to }: TypedMove) -> StatedMove {
        let found = disk.and_then(|disk| self.position.peg_of(disk));
        StatedMove { disk, from: from.or(found).unwrap_or(to.next()), to }
    }

    /// Takes a typed line: one or more moves, `undo` or `redo`.
    pub fn take_line(&mut self, line: &str) -> Vec<Block> {
        let names = self.puzzle.names.clone();
        let before = self.position;
        let aside = |refusal: &str| (Tone::Aside, refusal.to_owned());
        let outcome = match (line.trim().to_lowercase().as_str(), read_moves(line, &names)) {
            ("undo", _) => self.undo().map_err(aside),
            ("redo", _) => self.redo().map_err(aside),
            (_, Some(moves)) => moves.into_iter().try_for_each(|typed| {
                let stated = self.in_full(typed);
                let what = typed.disk.map_or(names[stated.from].to_owned(), |disk| format!("Disk {disk}"));
                self.make(stated).map_err(|why| {
                    (
                        Tone::Wrong,
                        format!("{what} to {} is not allowed. {}", &names[typed.to], why.explain(&names)),
                    )
                })
            }),
            (_, None) => {
                let [a, b, _] = names.all();
                Err(aside(&format!(
                    "I cannot read that. Type a move like `{b} {a}`, or `undo`, `hint` or `quit`."
                )))
            }
        };
        let state = if outcome.is_ok() || self.position != before { self.state() } else { Vec::new() };
        state.into_iter().chain(outcome.err().map(|(tone, refusal)| tone.say(refusal))).collect()
    }
}
