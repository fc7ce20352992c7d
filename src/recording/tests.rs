//! Recordings, from stored logs. The program of each is beside it.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::json;

use super::*;
use crate::check::{Mistake, Report, Unreadable, Verdict};
use crate::run::{Departure, Event, Excerpt, Fault, Item, Run, Runaway, RunawayCause};
use crate::view::trace::TraceRow;

static LOGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/logs");

fn text(name: &str) -> &'static str {
    LOGS.get_file(format!("{name}.jsonl")).unwrap().contents_utf8().unwrap()
}

fn history(name: &str) -> Rc<History> {
    read_log(text(name), None)
}

fn recording(name: &str) -> Recording {
    Recording::new(&history(name), &Request::default(), true).unwrap()
}

fn report(history: &Rc<History>) -> Report {
    examine(history, &Request::default(), |_| Err(Unreadable::Empty))
}

/// Every event but the tests, in a word or two.
fn story(name: &str) -> String {
    let (mut run, mut told) = (recording(name), Vec::new());
    while run.step() {
        let call = run.subject().show_call(&run.moment().actor());
        told.push(match run.moment().event() {
            Event::Start | Event::Change(_) | Event::Test(_) => continue,
            Event::Call => call,
            Event::Resume => format!("resume {call}"),
            Event::Cached(cached) => format!("cached {}", cached.result),
            Event::Move(moved) => format!("disk {}", moved.disk),
            Event::Print(printed) => {
                format!("'{}{}'", printed.text, if printed.ends_line { "" } else { "…" })
            }
            Event::Return(value) => format!("={value}"),
            Event::Leave(Departure::Yield(value)) => format!("yield {value}"),
            Event::Leave(Departure::Pause) => "pause".into(),
            Event::Leave(Departure::Raise(_)) => "raise".into(),
            Event::Fault(_) => format!("fault in {call}"),
        });
    }
    told.join(" ")
}

#[test]
fn events_are_told_as_they_happened() {
    assert_eq!(
        story("sum-of-list"),
        "'Total: …' total([4, 1, 2]) total([1, 2]) total([2]) total([]) =0 =2 =3 =7 '7'"
    );
    assert_eq!(story("cache"), "fib(4) fib(3) fib(2) fib(1) =1 fib(0) =0 =1 cached 1 =2 cached 1 =3 '3'");
    assert_eq!(
        story("caught-error"),
        "main() down(2) down(1) down(0) raise 'leaving 1' raise 'leaving 2' raise 'caught the bottom' =None"
    );
    assert!(
        story("generator")
            .starts_with("countdown(2) yield 2 '2' resume countdown(2) countdown(1) yield 1 yield 1 '1'")
    );
    assert!(story("crash").ends_with("'b' last(['a', 'b'], 2) fault in last(['a', 'b'], 2)"));
    assert!(story("objects").contains("length(Node#2(value='a', …)) length(Node#1(value='b', …))"));
}

#[test]
fn only_hanoi_has_a_puzzle() {
    for file in LOGS.files().filter_map(|file| file.path().to_str()?.strip_suffix(".jsonl")) {
        assert_eq!(recording(file).subject().puzzle.is_some(), file.starts_with("hanoi"), "{file}");
    }
}

#[test]
fn moves_are_read_from_prints_or_seen_in_lists() {
    for name in ["hanoi-printing", "hanoi-lists", "hanoi-uncalled"] {
        let told = story(name);
        let disks: String = told.split("disk ").skip(1).map(|rest| &rest[..1]).collect();
        assert_eq!(
            (disks.as_str(), report(&history(name)).verdict()),
            ("1213121", Verdict::Optimal),
            "{name}"
        );
    }
    let wrong = report(&history("hanoi-wrong"));
    assert_eq!((wrong.mistakes(), wrong.source_line()), (vec![Mistake::WrongPegsInCall], Some(6)));
}

#[test]
fn calls_with_one_summary_have_the_same_rows() {
    let mut repeated = 0;
    for file in LOGS.files().filter_map(|file| file.path().to_str()?.strip_suffix(".jsonl")) {
        let (mut run, mut first) = (recording(file), HashMap::new());
        while run.step() {
            let Some(ahead) = run.ahead() else { continue };
            let (depth, mut inside, mut rows) = (run.moment().depth(), run.copy(), Vec::new());
            while inside.step() && inside.moment().depth() >= depth {
                rows.extend(TraceRow::of(&*inside, &Item::Event).map(|row| (row.label, row.explanation)));
            }
            assert_eq!(inside.moment().counts(), run.moment().counts() + ahead.counts, "{file}");
            if let Some(earlier) = first.insert(ahead.summary, rows.clone()) {
                assert_eq!(earlier, rows, "{file}");
                repeated += 1;
            }
        }
    }
    assert!(repeated > 0);
}

#[test]
fn a_runaway_keeps_its_frames() {
    let run = recording("runaway");
    assert_eq!(run.end().fault(), Some(Fault::Runaway));
    let runaway = Runaway::of(run.end()).unwrap();
    assert!(matches!(runaway.cause, RunawayCause::GoesPast(_)) && runaway.line == 9, "{runaway:?}");
}

#[test]
fn a_log_that_breaks_off_or_has_another_version_gets_no_verdict() {
    let whole = text("hanoi-printing");
    for damaged in [&whole[..whole.len() / 2], &whole.replacen('1', "2", 1)] {
        assert_eq!(report(&read_log(damaged, None)).verdict(), Verdict::Unreadable);
    }
}

/// The log of a runaway, as it would be if it had been full at this call.
fn runaway_cut_at(calls: usize) -> Rc<History> {
    let whole = text("runaway");
    let mut log = whole[..whole.find(r#"{"event":"call""#).unwrap()].to_owned();
    for n in 0..calls {
        log += &format!("{}\n", json!({"event": "call", "function": 0, "arguments": [["n", n]]}));
    }
    log += &format!("{}\n{}\n", json!({"event": "cut"}), whole.lines().last().unwrap());
    read_log(&log, None)
}

#[test]
fn a_runaway_that_outruns_its_log_is_folded_and_explained_only_if_it_was_seen() {
    for (calls, was_seen) in [(5, false), (150, true)] {
        let history = runaway_cut_at(calls);
        let run = Recording::new(&history, &Request::default(), true).unwrap();
        assert_eq!(run.end().fault(), Some(Fault::Stopped(Stop::RanAwayUnrecorded)));
        assert_eq!(Excerpt::WHOLE.first_frames_of_runaway(&run).depth < calls, was_seen);
        let report = report(&history);
        assert_eq!((report.verdict(), report.source_line().is_some()), (Verdict::NeverStops, was_seen));
    }
}

#[test]
fn the_least_and_the_greatest_size_overflow_nothing() {
    let whole = text("runaway");
    for size in [i64::MIN, i64::MAX] {
        let mut log = whole[..whole.find(r#"{"event":"call""#).unwrap()].to_owned();
        for n in [2, 1, 0, size] {
            log += &format!("{}\n", json!({"event": "call", "function": 0, "arguments": [["n", n]]}));
        }
        let run = Recording::new(&read_log(&log, None), &Request::default(), true).unwrap();
        assert_eq!(run.end().counts().calls(), 4);
    }
}
