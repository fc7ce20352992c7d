//! The classic homework: a program that moves a tower of any size in the fewest moves, by recursion.

use std::path::Path;

use super::answer::{Answer, Doubt, Evidence, Note, Verdict};
use super::choice::{MAX_FILES_JUDGED, judge_each};
use super::outside::{Outside, neighbourhood};
use super::sizes::{Examine, Trial, is_its_own_fault, try_sizes};
use super::{python, text};
use crate::check::{self, Finding, Hindrance, Remark, Report, is_source_code};
use crate::classroom::{HandIn, HandedFile};
use crate::recording::{Given, Request, examine_homework};
use crate::run::Stop;

/// Fewer disks can be solved by a function with a usual mistake.
const FEWEST_THAT_CONVINCE: u8 = 3;

pub fn answer(hand_in: &HandIn, outside: &dyn Outside) -> Answer {
    let is_program = |file: &&HandedFile| {
        let name = format!("program.{}", file.ending());
        python::is_python(file)
            || is_source_code(Path::new(&name))
            || outside.language(&file.ending()).is_some()
    };
    let programs: Vec<&HandedFile> = hand_in.files.iter().filter(is_program).collect();
    let (recursive, others): (Vec<_>, Vec<_>) =
        programs.iter().partition(|file| text::shows_recursion(&file.text));
    let judge = |file: &HandedFile| judge_file(file, hand_in, outside);
    if recursive.is_empty() {
        return if others.is_empty() { Answer::in_doubt(Doubt::NoCode) } else { judge_each(&others, &judge) };
    }
    let answer = judge_each(&recursive, &judge);
    let uses_a_solver = |file: &&HandedFile| {
        recursive.iter().take(MAX_FILES_JUDGED).any(|solver| file.text.contains(solver.original_stem()))
    };
    let starters: Vec<&HandedFile> = others.into_iter().filter(uses_a_solver).collect();
    if answer.verdict != Verdict::NeedsReview || starters.is_empty() {
        return answer;
    }
    // The solver is in one file and its opening call in another. Only the second is traced.
    let mut started = judge_each(&starters, &judge);
    if started.verdict == Verdict::NotRecursive {
        (started.verdict, started.notes) = (Verdict::Right, vec![Note::RecursionReadFromText]);
        if let Evidence::Hanoi(report) = &mut started.evidence {
            report.remarks.retain(|remark| *remark != Remark::NoRecursion);
        }
    }
    let (mut chosen, other) =
        if started.verdict == Verdict::NeedsReview { (answer, started) } else { (started, answer) };
    chosen.files.extend(other.files);
    chosen
}

fn judge_file(file: &HandedFile, hand_in: &HandIn, outside: &dyn Outside) -> Answer {
    if python::is_python(file) {
        return judge_python(file, hand_in, outside);
    }
    match outside.language(&file.ending()) {
        None => Answer::in_doubt(Doubt::UnknownLanguage),
        Some(language) if !outside.may_run() => Answer::in_doubt(Doubt::NeedsRun { language: language.name }),
        Some(language) => {
            let examine = examiner(file, hand_in, outside);
            let mut answer = of_trial(try_sizes(&file.text, &examine));
            if answer.verdict == Verdict::Right && !language.is_traced {
                if !text::shows_recursion(&file.text) {
                    return Answer::in_doubt(Doubt::RecursionUnseen);
                }
                answer.notes.push(Note::RecursionReadFromText);
            }
            answer
        }
    }
}

fn examiner<'a>(
    file: &'a HandedFile,
    hand_in: &'a HandIn,
    outside: &'a dyn Outside,
) -> impl Fn(&str, &Given, &Request) -> Report + 'a {
    move |source, given, request| {
        let examined = outside.examine(&neighbourhood(file, source, hand_in), given, request);
        examined.unwrap_or_else(|cause| Report::of(Finding::Hindered(Hindrance::CannotOpen(cause.0))))
    }
}

fn judge_python(file: &HandedFile, hand_in: &HandIn, outside: &dyn Outside) -> Answer {
    let source = python::source_of(file, &[]);
    let joined = python::join_imports(&source, file, hand_in);
    let on_the_machine = |source: &str, given: &Given, request: &Request| {
        examine_homework("program.py", source, given, request)
    };
    let mut answer = whole_or_alone(&source, &joined.source, &on_the_machine);
    let is_refused = matches!(&answer.evidence, Evidence::Hanoi(report) if is_beyond_the_machine(report));
    let has_met_a_limit = matches!(&answer.evidence, Evidence::Hanoi(report) if is_past_a_limit(report));
    if is_refused && !outside.may_run() {
        answer.notes.push(Note::TryRun);
    } else if answer.verdict == Verdict::NeedsReview && outside.may_run() && !has_met_a_limit {
        answer = whole_or_alone(&source, &source, &examiner(file, hand_in, outside));
        answer.notes.push(Note::RunOutside);
    }
    answer.files.extend(joined.paths);
    answer
}

fn is_past_a_limit(report: &Report) -> bool {
    matches!(report.finding, Finding::Hindered(Hindrance::Stopped(Stop::Limit(_))))
}

fn is_beyond_the_machine(report: &Report) -> bool {
    matches!(report.finding, Finding::Hindered(Hindrance::Refused { .. } | Hindrance::Unsupported { .. }))
}

/// Where the code around the function fails, or fixes the number of disks, the function is also tried by itself.
fn whole_or_alone(source: &str, with_imports: &str, examine: Examine) -> Answer {
    let whole = try_sizes(source, examine);
    let is_settled = match whole.report.verdict() {
        check::Verdict::Optimal => whole.solved.len() > 1,
        check::Verdict::NeverStops => whole.changed_line.is_some() || !whole.solved.is_empty(),
        check::Verdict::Crashed | check::Verdict::Unreadable => false,
        _ => true,
    };
    let Some(definitions) = python::definitions_of(with_imports).filter(|rest| !is_settled && rest != source)
    else {
        // Code that is not Python at all may be an answer in a report, or be a slip from being right.
        let is_unrun = !python::parses(source) && whole.report.verdict() == check::Verdict::Crashed;
        let answer = of_trial(whole);
        return if is_unrun { Answer { verdict: Verdict::NeedsReview, ..answer } } else { answer };
    };
    let alone = try_sizes(&definitions, examine);
    let is_right = alone.report.verdict() == check::Verdict::Optimal && alone.solved.len() > 1;
    let says_more = whole.report.verdict() == check::Verdict::Unreadable
        && alone.report.disks.is_some_and(|disks| is_its_own_fault(&alone.report, disks));
    if !is_right && !says_more {
        return of_trial(whole);
    }
    let mut answer = of_trial(alone);
    if whole.solved.is_empty() {
        answer.notes.push(Note::JudgedAlone(Box::new(whole.report)));
    }
    answer
}

fn of_trial(Trial { report, solved, changed_line, silent_for }: Trial) -> Answer {
    let largest = solved.last().copied().unwrap_or_default();
    let verdict = match report.verdict() {
        check::Verdict::Optimal if report.remarks.contains(&Remark::NoRecursion) => Verdict::NotRecursive,
        check::Verdict::Optimal if largest < FEWEST_THAT_CONVINCE => {
            return Answer::in_doubt(Doubt::TooFewDisks(largest));
        }
        check::Verdict::Optimal if let Some(disks) = silent_for => {
            return Answer::in_doubt(Doubt::NoMovesFor(disks));
        }
        check::Verdict::Optimal => Verdict::Right,
        check::Verdict::Unreadable => Verdict::NeedsReview,
        _ if report.compiler_said().is_some() => Verdict::NeedsReview,
        _ => Verdict::Wrong,
    };
    let mut answer = Answer::new(verdict, Evidence::Hanoi(Box::new(report)));
    if verdict == Verdict::Right && solved.len() == 1 {
        answer.notes.push(Note::OneSize(largest));
    } else if !solved.is_empty() {
        answer.notes.push(Note::SolvedSizes(solved));
    }
    if let Some(line) = changed_line {
        answer.notes.push(Note::ChangedNumber { line });
    }
    answer
}
