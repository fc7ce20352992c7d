//! The verdict on a recorded program.

use std::rc::Rc;

use super::game::{self, RecordedGame, Request};
use super::history::History;
use super::log::Logged;
use super::solver::Solver;
use super::{Recording, ending, witness};
use crate::check::{
    self, Ending, Expected, Finding, Hindrance, Known, Reading, Remark, Report, Unreadable, Verdict,
};
use crate::puzzle::{Illegal, Position, Rule};
use crate::run::{LostResult, Run, Stop};

/// Each opening call is judged alone: the report is on the first that is not right, or else on the main one.
///
/// `read_output` reads all that was printed, for a program that outran its log.
pub fn examine(
    history: &Rc<History>,
    request: &Request,
    read_output: impl FnOnce(&Known) -> Result<Reading, Unreadable>,
) -> Report {
    let (mut games, main) = game::find(history, request);
    let mut frames = Recording::without_pegs(history, &games[main]);
    let mut ending = ending::of(history, &games[main], request, frames.end());
    if history.is_cut {
        let last = games.len() - 1;
        let had_lists = games[last].lists.is_some();
        games[last].disks = games[last].disks.filter(|_| last == 0);
        let known = Known { disks: games[last].disks, pattern: request.pattern.clone(), pegs: Vec::new() };
        games[last].reading = read_output(&known);
        (games[last].solver, games[last].lists) = (None, None);
        if had_lists && games[last].reading.is_err() && ending == Ending::Finished {
            ending = Ending::Hindered(Hindrance::Stopped(Stop::RecordingFull { events: super::MAX_EVENTS }));
        }
    }

    let mut reports = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let ending = if index + 1 == games.len() { ending.clone() } else { Ending::Finished };
        reports.push(judge_game(history, game, request.goal.as_deref().filter(|_| index == main), ending));
    }
    let is_wrong = |report: &Report| !report.verdict().is_right() && report.verdict() != Verdict::Unreadable;
    let not_right =
        reports.iter().position(is_wrong).or(reports.iter().position(|report| !report.verdict().is_right()));
    let shown = not_right.unwrap_or(main);
    let mut report = reports.swap_remove(shown);
    add_remarks(&mut report, history, &games, shown, request);
    if report.moves == 0 && !report.verdict().is_right() {
        let was_missed = matches!(&report.finding, Finding::Crashed(said) if said.contains("NoneType"));
        report.remarks.extend(LostResult::find(&mut frames, was_missed).map(Remark::LostResult));
    }
    let lines = report.suspects.iter().flat_map(|suspect| &suspect.slips).filter_map(|slip| slip.line);
    let lines: Vec<usize> = lines.chain(report.illegal_line).collect();
    report.code = history.listing().into_iter().filter(|line| lines.contains(&line.number)).collect();
    report
}

pub(super) fn judge_game(
    history: &History,
    game: &RecordedGame,
    goal: Option<&str>,
    ending: Ending,
) -> Report {
    // Which peg is the goal is up to the opening call, and a guessed one is not the student's.
    let is_guessed = history.opening.as_ref().is_some_and(|opening| opening.guessed);
    let goal = goal.filter(|_| !is_guessed).map(String::from);
    let reading = match &game.reading {
        Ok(reading) if reading.moves().len() == 1 && game.disks.is_none() => {
            Err(Unreadable::SizeInDoubt { solved: 1 })
        }
        Err(Unreadable::Empty)
            if history.calls.is_empty() && game.disks != Some(0) && ending == Ending::Finished =>
        {
            return Report::of(Finding::Hindered(Hindrance::NeverCalled));
        }
        reading => reading.clone(),
    };
    let mut report =
        check::judge(reading, &Expected { disks: game.disks, goal, witness: witness::of(game) }, ending);
    if game.solver.is_none() && history.has_no_recursion() {
        // A program with no recursive function has none of its slips.
        report.suspects.retain(|suspect| !suspect.slips[0].slip.is_in_the_function());
    }
    if game.lists.is_some() {
        blame_the_lists(&mut report, history, game);
    }
    report
}

/// Lists let a program do what no printed move can say: take a disk from under others, or slide one in.
fn blame_the_lists(report: &mut Report, history: &History, game: &RecordedGame) {
    let Ok(reading) = &game.reading else { return };
    if let (true, Some((&stated, earlier))) = (game.ends_underneath, reading.moves().split_last())
        && report.first_bad_move().is_none_or(|number| number > earlier.len() as u64)
    {
        let mut before = Position::tower(report.disks.unwrap_or_default(), reading.moves()[0].from);
        for &made in earlier {
            before = before.judge(made, Rule::Classic).map_or(before, |made| before.with(made.disk, made.to));
        }
        let why = Illegal::Underneath(stated.to);
        report.finding = Finding::Illegal { number: earlier.len() as u64 + 1, stated, why, before };
    }
    if let Finding::Illegal { number, stated, why, .. } = report.finding
        && (stated.disk.is_some() || matches!(why, Illegal::Underneath(_)))
    {
        report.suspects.clear();
        report.illegal_line = game.spots.get(number as usize - 1).map(|spot| history.places[spot.entry].line);
    }
}

fn add_remarks(
    report: &mut Report,
    history: &History,
    games: &[RecordedGame],
    shown: usize,
    request: &Request,
) {
    if let Some(opening) = &history.opening
        && !matches!(report.finding, Finding::Hindered(_))
    {
        report.remarks.push(Remark::RunAs(opening.call.clone()));
        if opening.guessed && request.goal.is_some() {
            report.remarks.push(Remark::GoalNotChecked);
        }
    }
    if history.start.has_other_files && !history.calls.is_empty() && !report.verdict().is_right() {
        report.remarks.push(Remark::OnlyThisFile);
    }
    if !report.verdict().is_right() {
        report.remarks.extend(games[shown].solver.as_ref().and_then(missing_argument));
    }
    let Some(disks) = report.disks else {
        if matches!(report.finding, Finding::Unreadable(_))
            && request.input_is_made_up
            && history.inputs().next().is_some()
        {
            report.remarks.push(Remark::GivenInput(request.offered));
        }
        return;
    };
    if games.len() > 1 {
        report.remarks.push(Remark::OneOfSeveralRuns { runs: games.len(), shown: shown + 1 });
    } else if games[shown].disks.is_some()
        && disks != request.offered
        && history.opening.is_none()
        && request.disks.is_none()
    {
        report.remarks.push(Remark::OwnNumberOfDisks(disks));
    }
    if disks > 1 && history.has_no_recursion() {
        report.remarks.push(Remark::NoRecursion);
    }
}

/// Some languages let a call leave an argument out, and the program then prints moves to no peg.
fn missing_argument(solver: &Solver) -> Option<Remark> {
    let history = solver.history;
    let shown = history.start.nothing.clone()?;
    let nothing = Logged::Nothing { nothing: shown.clone() };
    for &call in solver.sample() {
        for ((parameter, value), (_, first)) in
            history.arguments(call).iter().zip(history.arguments(solver.opening()))
        {
            if *value == nothing && *first != nothing {
                let line = history.calls[call].caller.line;
                return Some(Remark::MissingArgument { line, parameter: parameter.clone(), shown });
            }
        }
    }
    None
}
