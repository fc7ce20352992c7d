//! What is said beside a verdict.

use super::running;
use crate::check::Remark;
use crate::english::{commas, count, list};
use crate::run::LostResult;

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Read { moves, pattern, names } => {
            format!(
                "Read {} of the form \"{pattern}\", between pegs {}.",
                count(moves, "move"),
                list(names, "and")
            )
        }
        Remark::Commentary => {
            "Lines in another wording, which go with the moves, were taken as commentary.".into()
        }
        Remark::CountsFromZero => {
            "It prints a disk 0. Here the smallest disk is 1, so each number is one more than it prints.".into()
        }
        Remark::NotAMove { line, text } => {
            format!("It names pegs in line {line} (\"{text}\"), which was not taken as a move.")
        }
        Remark::DisksInferred(disks) => {
            format!("The moves suggest {}. If that is not so, give --disks.", count(disks, "disk"))
        }
        Remark::OtherTotal { printed, moves } => format!(
            "It also prints {}. If that is a total, it is wrong: it makes {}.",
            commas(printed),
            count(moves, "move")
        ),
        Remark::LargestNeverMoves(disks) => {
            format!("If there were meant to be {disks} disks, this is no solution: the largest never moves.")
        }
        Remark::MovesFromLists => {
            "The moves were taken from the three lists that the program keeps its disks in.".into()
        }
        Remark::MovesOnStandardError => {
            "It prints moves on standard error, which is not judged. Print them on standard output.".into()
        }
        Remark::EndedWithStatus(said) => {
            format!("After its moves, the program ends as if it had failed: {said}")
        }
        Remark::CrashedAfterwards(said) => format!("Afterwards the program crashed: {said}"),
        Remark::WaitsForInput => "After its moves, the program waits for more input.".into(),
        Remark::RunAs(call) => format!("It was run as `{call}`."),
        Remark::GoalNotChecked => {
            "That call is a guess, so --to was not checked. Give the call with --call.".into()
        }
        Remark::GivenInput(number) => {
            format!("It was given {number} as its input. Give other lines with --input.")
        }
        Remark::OwnNumberOfDisks(disks) => {
            format!(
                "The program sets its own number of disks, so it was judged for {}.",
                count(disks, "disk")
            )
        }
        Remark::IgnoresTheNumber => {
            "It makes the same moves when it is given another number, so it sets its own number of disks."
                .into()
        }
        Remark::MayBeAFullStack => {
            "This kind of crash comes from a bad pointer or index, or from a full stack. \
            The stack fills up when calls never reach a base case."
                .into()
        }
        Remark::OneOfSeveralRuns { runs, shown } => {
            format!("It runs its solver {runs} times, and each run was judged alone. This is run {shown}.")
        }
        Remark::NotRecorded(why) => {
            format!(
                "It could not be recorded: {}. So it was judged by its output.",
                running::why_not_recorded(*why)
            )
        }
        Remark::OnlyThisFile => running::ONLY_THIS_FILE.into(),
        Remark::LostResult(LostResult::ThrownAway { call, result, line }) => format!(
            "`{call}` gave `{result}`, and line {line} threw that away. Its caller then returned nothing: is a `return` missing?"
        ),
        Remark::LostResult(LostResult::NotReturned { call, line, has_printed }) => format!(
            "`{call}` {}returned nothing, and line {line} needs its result: is a `return` missing?",
            if *has_printed { "printed, but " } else { "" }
        ),
        Remark::MissingArgument { line, parameter, shown } => {
            format!("The call at line {line} gets `{shown}` for {parameter}: is an argument missing?")
        }
        Remark::RecursionError => "Python calls a full stack a RecursionError.".into(),
        Remark::MayNeedTests => {
            "If it is not the Tower of Hanoi, say what its function should give, as in `--test 'total([1, 2]) == 3'`.".into()
        }
        Remark::NoRecursion => "No function in it calls itself.".into(),
    }
}
