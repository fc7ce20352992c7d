//! One program, written in each traced language, gives the same events and the same verdict.

use serde_json::{Value, json};

use super::{checked, events, fixture, on};
use crate::sandbox::utf16;

const ENDINGS: [&str; 3] = ["py", "java", "js"];

/// The events of a program in each language, which must agree but for how that language spells things.
fn same_events(name: &str, flags: &str) -> Vec<Value> {
    let [python, java, javascript] = ENDINGS.map(|ending| {
        let file = format!("{name}.{ending}");
        events(&file, fixture(&format!("alike/{file}")), flags).into_iter().map(unspelt).collect::<Vec<_>>()
    });
    for (language, other) in [("Java", java), ("JavaScript", javascript)] {
        for (own, wanted) in other.iter().zip(&python) {
            assert_eq!(own, wanted, "{name} in {language}");
        }
        assert_eq!(other.len(), python.len(), "{name} in {language}");
    }
    python
}

fn unspelt(mut event: Value) -> Value {
    let fields = event.as_object_mut().unwrap();
    fields.remove("condition");
    fields.remove("line");
    // A new object in Java has its fields already.
    if let Some(arguments) = fields.get_mut("args").and_then(Value::as_object_mut) {
        arguments.retain(|name, _| name != "self" && name != "this");
    }
    serde_json::from_str(&event.to_string().replace("__init__", "constructor").replace("=None", "=null"))
        .unwrap()
}

fn count(events: &[Value], kind: &str) -> usize {
    events.iter().filter(|event| event["event"] == kind).count()
}

#[test]
#[ignore = "needs python3, a JDK and Node"]
fn printed_moves_and_moves_between_lists() {
    for name in ["towers", "piles"] {
        let events = same_events(name, "3");
        assert_eq!(["call", "test", "move", "return"].map(|kind| count(&events, kind)), [15, 15, 7, 15]);
    }
}

#[test]
#[ignore = "needs python3, a JDK and Node"]
fn a_memo_a_list_an_array_a_tree_and_two_functions_that_call_each_other() {
    let events = same_events("data", "");
    let printed: Vec<&Value> =
        events.iter().map(|event| &event["text"]).filter(|text| text.is_string()).collect();
    assert_eq!(printed, ["5", "5", "2"]);
    assert!(events.iter().any(|event| event["value"] == "[4, 3, 2, 1]"));
}

#[test]
#[ignore = "needs python3, a JDK and Node"]
fn an_error_that_is_caught_and_one_that_is_not() {
    let events = same_events("errors", "");
    assert_eq!(count(&events, "raise"), 3);
    assert_eq!(events.last().unwrap()["event"], "fault");
}

#[test]
#[ignore = "needs python3, a JDK and Node"]
fn each_language_keeps_its_own_spelling_and_shows_the_same_working() {
    for (ending, nothing, untrue) in
        [("py", "None", "False"), ("java", "null", "false"), ("js", "null", "false")]
    {
        on(
            &format!("data.{ending}"),
            fixture(&format!("alike/data.{ending}")),
            "trace --depth all --hide fib",
        )
        .ends(0)
        .says(&format!("height({nothing})"))
        .says(&format!("return {untrue}"))
        .says("-5 + 6 = 1")
        .says("9 calls; returns 5.");
    }
}

/// The verdict on the solver with one piece changed, and the code of the line that is blamed.
fn verdict_with(ending: &str, right: &str, wrong: &str) -> (Value, String) {
    let solver = fixture(&format!("alike/towers.{ending}"));
    assert!(solver.contains(right));
    let program = solver.replacen(right, wrong, 1);
    let report = checked(&format!("towers.{ending}"), &program, "");
    let line = program.lines().nth(report["source_line"].as_u64().unwrap() as usize - 1).unwrap();
    (report, line.into())
}

#[test]
#[ignore = "needs python3, a JDK and Node"]
fn one_slip_gets_one_mistake_at_its_line() {
    for (right, wrong, mistake) in [
        ("n - 1, b, a, c", "n - 1, b, c, a", "wrong-pegs-in-call"),
        ("n == 0", "n == 1", "base-case-off-by-one"),
        ("n - 1, a, c, b", "n, a, c, b", "never-stops"),
    ] {
        for ending in ENDINGS {
            let (report, line) = verdict_with(ending, right, wrong);
            assert_eq!(report["mistakes"][0], mistake, "{report}");
            assert!(line.contains(wrong), "{report}");
        }
    }
}

#[test]
#[ignore = "needs a JDK and Node"]
fn a_runaway_shows_the_trace_so_far() {
    for (ending, frames, error) in [("java", "20,000", "StackOverflowError"), ("js", "14,000", "RangeError")]
    {
        let program = fixture(&format!("alike/towers.{ending}")).replace("n == 0", "n == 9");
        let ran = on(&format!("towers.{ending}"), program, "trace 2")
            .ends(1)
            .says("hanoi(-1, ")
            .says("each is further from the base case");
        // On a busy computer, the recording runs out of time first.
        let is_full = format!("The stack is full at {frames} frames, which its language calls a {error}");
        assert!(ran.has(&is_full) || ran.has("unrecorded, until its stack was full"), "{ran:?}");
    }
}

#[test]
#[ignore = "needs a JDK and Node"]
fn a_file_is_the_same_however_windows_saved_it() {
    for ending in ["java", "js"] {
        let program =
            format!("// Türme\n{}", fixture(&format!("alike/towers.{ending}"))).replace('\n', "\r\n");
        let old_windows: Vec<u8> = program.chars().map(|letter| letter as u8).collect();
        for bytes in [format!("\u{feff}{program}").into_bytes(), utf16(&program), old_windows] {
            let report = checked(&format!("José (1).{}", ending.to_uppercase()), bytes, "--to C");
            assert_eq!((&report["verdict"], &report["moves"]), (&json!("optimal"), &json!("15")), "{report}");
        }
    }
}

#[test]
#[ignore = "needs python3, a JDK and Node"]
fn a_call_can_stand_for_the_files_own() {
    for ending in ENDINGS {
        let events = events(
            &format!("errors.{ending}"),
            fixture(&format!("alike/errors.{ending}")),
            "--call 'dig(5)'",
        );
        assert_eq!(events[0]["args"], json!({"n": 5}));
        assert_eq!(count(&events, "call"), 6);
    }
}

#[test]
#[ignore = "needs a JDK and Node"]
fn a_run_that_outgrows_its_log_is_still_judged_whole() {
    for ending in ["java", "js"] {
        let report =
            checked(&format!("towers.{ending}"), fixture(&format!("alike/towers.{ending}")), "--disks 15");
        assert_eq!((&report["verdict"], &report["moves"]), (&json!("optimal"), &json!("32767")), "{report}");
    }
}
