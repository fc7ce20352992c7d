//! Holds a recorded function's calls against the three phases, to find its mistake and the line.

use super::anatomy::{Anatomy, Call};
use super::log::{Act, Log};
use crate::check::{Place, ROLES, Suspect};
use crate::program::Value;
use crate::puzzle::{Peg, PegNames, StatedMove};

const MAX_CALLS_SEARCHED: usize = 100;
/// For three parameters, each way to make them source, target and spare; the usual ways first.
const CASTINGS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [2, 0, 1], [1, 2, 0], [2, 1, 0]];

/// What the first call does itself.
#[derive(Clone, Copy)]
enum Phase<'a> {
    Call(&'a Call),
    Move(usize, StatedMove),
}

impl Anatomy {
    /// `moves` are the log's moves with their entries. A call for one disk counts as a move.
    fn phases<'a>(&'a self, call: &'a Call, moves: &[(usize, StatedMove)]) -> Vec<Phase<'a>> {
        let made_at =
            |entry: usize| moves.binary_search_by_key(&entry, |(at, _)| *at).ok().map(|found| moves[found].1);
        let mut phases: Vec<_> =
            call.own.iter().filter_map(|&(at, line)| Some((at, Phase::Move(line, made_at(at)?)))).collect();
        for inner in call.inner.iter().map(|&inner| &self.calls[inner]) {
            let single = moves
                .iter()
                .find(|(at, _)| inner.entries.contains(at))
                .filter(|_| self.size_of(inner) == Some(1) && self.size_of(call) > Some(2));
            phases.push((
                inner.entries.start,
                single.map_or(Phase::Call(inner), |(_, stated)| Phase::Move(inner.line, *stated)),
            ));
        }
        phases.sort_by_key(|(at, _)| *at);
        phases.into_iter().map(|(_, phase)| phase).collect()
    }

    /// Whether each call prints at most one line, and that line is a move between the call's own pegs.
    pub fn explains_every_print(&self, log: &Log, moves: &[(usize, StatedMove)], names: &PegNames) -> bool {
        let is_move = |at: &usize| moves.binary_search_by_key(at, |(at, _)| *at).is_ok();
        let prints = |call: &Call| -> Vec<usize> {
            call.own
                .iter()
                .map(|(at, _)| *at)
                .filter(|&at| matches!(log.entries[at].act, Act::Print(_)))
                .collect()
        };
        self.peg_names().iter().filter(|name| names.find_exactly(name).is_some()).count() == 3
            && self.calls.iter().map(prints).all(|prints| prints.len() <= 1 && prints.iter().all(is_move))
            && moves.iter().all(|(at, _)| self.first_call().entries.contains(at))
    }

    /// Whether the first call does nothing at all besides calling itself twice.
    pub fn only_calls(&self, log: &Log) -> bool {
        let call = self.first_call();
        let &[first, second] = call.inner.as_slice() else { return false };
        let ends = log.entries.get(call.entries.end);
        self.line_between(log, self.calls[first].line, self.calls[second].line).is_none()
            && ends.is_some_and(|end| {
                end.line == self.calls[second].line && matches!(end.act, Act::Return(Value::None))
            })
            && call
                .own
                .iter()
                .all(|&(at, _)| matches!(log.entries[at].act, Act::Test { .. } | Act::Return(_)))
    }

    fn line_between(&self, log: &Log, above: usize, below: usize) -> Option<usize> {
        let is_code = |text: &str| !text.trim().is_empty() && !text.trim().starts_with('#');
        (1..)
            .zip(log.source.lines())
            .find(|&(line, text)| above < line && line < below && is_code(text))
            .map(|(line, _)| line)
    }

    /// False where the moves are gathered in a list, and printed afterwards.
    pub fn moves_inside(&self, moves: &[(usize, StatedMove)]) -> bool {
        moves.iter().any(|(at, _)| self.first_call().entries.contains(at))
    }

    /// The mistake that the first call shows by itself, and its line.
    pub fn fault(
        &self,
        log: &Log,
        moves: &[(usize, StatedMove)],
        names: &PegNames,
        goal: Option<Peg>,
    ) -> Option<(Suspect, usize)> {
        let root = self.first_call();
        if root.never_returns() {
            // It was cut short by a crash, so look at the first call that got to its third phase.
            return self.calls.iter().take(MAX_CALLS_SEARCHED).find_map(|call| {
                match self.phases(call, moves)[..] {
                    [Phase::Call(first), Phase::Move(line, stated), Phase::Call(second)] => {
                        Some(self.wrong_pegs([call, first, second], (line, stated), moves, names, None))
                    }
                    _ => None,
                }
            })?;
        }
        let moves_inside = self.moves_inside(moves);
        match self.phases(root, moves)[..] {
            _ if self.disks() < Some(3) => None,
            [Phase::Call(_), Phase::Move(line, _)] => Some((Suspect::missing(Place::SecondCall), line)),
            [Phase::Move(line, _), Phase::Call(_)] => Some((Suspect::missing(Place::FirstCall), line)),
            [Phase::Call(first), Phase::Call(_)] if moves_inside || self.only_calls(log) => {
                Some((Suspect::missing(Place::Move), first.line))
            }
            [Phase::Move(line, _), Phase::Call(_), Phase::Call(_)] => {
                Some((Suspect::out_of_order("The move comes before both calls"), line))
            }
            [Phase::Call(_), Phase::Call(_), Phase::Move(line, _)] => {
                Some((Suspect::out_of_order("The move comes after both calls"), line))
            }
            [Phase::Call(first), Phase::Move(line, stated), Phase::Call(second)] => {
                self.wrong_pegs([root, first, second], (line, stated), moves, names, goal)
            }
            // The moves are printed later, from a list. The one in the middle is this call's own.
            [Phase::Call(first), Phase::Call(second)] if moves.len() % 2 == 1 => {
                let line = self.line_between(log, first.line, second.line).unwrap_or(second.line);
                self.wrong_pegs([root, first, second], (line, moves[moves.len() / 2].1), moves, names, goal)
            }
            _ => None,
        }
    }

    /// Casts the parameters in the roles that leave the fewest faults, and gives the first that is left.
    fn wrong_pegs(
        &self,
        [root, first, second]: [&Call; 3],
        (move_line, moved): (usize, StatedMove),
        moves: &[(usize, StatedMove)],
        names: &PegNames,
        goal: Option<Peg>,
    ) -> Option<(Suspect, usize)> {
        // A function with two pegs works the third out for itself.
        let pegs_of = |call: &Call| {
            let pegs =
                self.pegs.iter().map(|&parameter| names.find_exactly(&call.arguments[parameter].to_string()));
            match pegs.collect::<Option<Vec<Peg>>>()?[..] {
                [one, other] => Some([one, other, Peg::third(one, other)]),
                [first, second, third] => Some([first, second, third]),
                _ => None,
            }
        };
        let base = self.base_call()?;
        let cast = |casting: [usize; 3]| {
            let given = |call: &Call| pegs_of(call).map(|pegs| casting.map(|place| pegs[place]));
            let roles = |call: &Call, pegs: &[Peg]| {
                let own = given(call)?;
                pegs.iter()
                    .map(|peg| own.iter().position(|own| own == peg).map(|index| ROLES[index]))
                    .collect::<Option<Vec<_>>>()
            };
            let mut phases = vec![
                (
                    Place::FirstCall,
                    first.line,
                    roles(root, &given(first)?)?,
                    ["source", "spare", "target"].as_slice(),
                ),
                (
                    Place::SecondCall,
                    second.line,
                    roles(root, &given(second)?)?,
                    &["spare", "target", "source"],
                ),
                (Place::Move, move_line, roles(root, &[moved.from, moved.to])?, &ROLES[..2]),
            ];
            if phases[0].2 == phases[1].3 && phases[1].2 == phases[0].3 && phases[2].2 == phases[2].3 {
                return Some(vec![(Suspect::out_of_order("The two calls have changed places"), first.line)]);
            }
            if let [Phase::Move(line, stated)] = self.phases(base, moves)[..] {
                phases.extend(
                    roles(base, &[stated.from, stated.to])
                        .map(|roles| (Place::BaseMove, line, roles, &ROLES[..2])),
                );
            }
            let wrong = phases.into_iter().filter(|(_, _, roles, right)| roles != right);
            Some(wrong.map(|(place, line, roles, _)| (Suspect::wrong_pegs(place, &roles), line)).collect())
        };
        let castings = CASTINGS.into_iter().filter(|casting| self.pegs.len() == 3 || casting[2] == 2);
        let mut casts: Vec<(_, Vec<_>)> =
            castings.filter_map(|casting| Some((casting, cast(casting)?))).collect();
        let opening = pegs_of(root)?;
        // Where it is a tie, a call is likelier to be wrong than the line that prints the move.
        casts.sort_by_key(|([_, target, _], faults)| {
            let blames_the_move = faults.iter().any(|(fault, _)| fault.place == Place::Move);
            (faults.len(), goal != Some(opening[*target]), blames_the_move)
        });
        let (([source, target, _], faults), others) = casts.split_first()?;
        let (mut suspect, line) = faults.first()?.clone();
        let rival = others.iter().find(|(casting, faults)| casting[0] == *source && faults.len() == 1);
        if let Some(([_, other, _], faults)) = rival.filter(|_| goal.is_none()) {
            let [taken, other] = [target, other].map(|&place| &self.parameters[self.pegs[place]]);
            suspect.explanation += &format!(
                " That takes `{taken}` for the target: if it is `{other}`, look at line {} instead.",
                faults[0].1
            );
        }
        Some((suspect, line))
    }

    /// The line of a part of the solver.
    pub fn line_of(&self, place: Place, log: &Log, moves: &[(usize, StatedMove)]) -> Option<usize> {
        let root = self.first_call();
        let call_line = |index: Option<&usize>| index.map(|&index| self.calls[index].line);
        let move_line = |call| {
            self.phases(call, moves).into_iter().find_map(|phase| match phase {
                Phase::Move(line, _) => Some(line),
                Phase::Call(_) => None,
            })
        };
        match place {
            Place::Opening => Some(root.line).filter(|_| log.opening.is_none()),
            Place::FirstCall => call_line(root.inner.first()),
            Place::SecondCall => call_line(root.inner.last()),
            // A move that is only added to a list leaves no event: it is on a line beside the calls.
            Place::Move => move_line(root).or_else(|| {
                let (first, second) = (call_line(root.inner.first())?, call_line(root.inner.last())?);
                let last = root.own.last().map(|&(_, line)| line).filter(|&line| line > second);
                let builds_a_move =
                    |&line: &usize| log.line(line).is_some_and(|text| text.contains(['(', '[']));
                self.line_between(log, first, second).or(last.filter(builds_a_move)).or(first.checked_sub(1))
            }),
            Place::BaseMove => move_line(self.base_call()?),
            Place::BaseTest => root
                .own
                .iter()
                .find(|&&(at, _)| matches!(log.entries[at].act, Act::Test { .. }))
                .map(|(_, line)| *line),
        }
    }

    /// The line to blame for runaway recursion.
    pub fn runaway_line(&self, log: &Log) -> Option<usize> {
        let open: Vec<&Call> = self.calls.iter().filter(|call| call.never_returns()).collect();
        let [.., caller, callee, _] = open.as_slice() else { return None };
        let holds = |call: &Call| {
            call.own.iter().find_map(|&(at, _)| match log.entries[at].act {
                Act::Test { holds, .. } => Some(holds),
                _ => None,
            })
        };
        // A base case that was reached, and then not left: the `return` belongs after its last line.
        let passed = open.iter().find(|call| holds(call) == Some(true) && holds(caller) == Some(false));
        let step = self.size_of(caller).zip(self.size_of(callee)).map(|(before, after)| before - after);
        match passed {
            Some(call) => call.own.last().map(|(_, line)| *line),
            None if step.is_some_and(|step| step != 1) => Some(callee.line),
            None => self.line_of(Place::BaseTest, log, &[]).or(Some(callee.line)),
        }
    }
}
