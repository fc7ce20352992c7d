//! `--run` on programs from outside the project.

use super::{checked, events};
use crate::sandbox::{json_lines, project, read};

#[test]
#[ignore = "needs a JDK, Node, gcc, g++ and ../shared"]
fn each_gets_its_verdict_and_mistake_and_if_it_is_traced_its_line_and_calls() {
    let folder = project("../shared/samples/languages");
    let rows = json_lines(&read(folder.join("expected.jsonl")));
    assert!(rows.len() >= 12);
    for expected in rows {
        let name = expected["file"].as_str().unwrap();
        let program = read(folder.join(name));
        let goal = expected["to"].as_str().map(|peg| format!("--to {peg}")).unwrap_or_default();
        let report = checked(name, &program, &format!("--disks {} {goal}", expected["disks"]));
        assert_eq!(
            (&report["verdict"], &report["mistakes"][0]),
            (&expected["verdict"], &expected["mistake"]),
            "{report}"
        );
        if name.ends_with(".c") || name.ends_with(".cpp") {
            continue;
        }
        assert_eq!(report["source_line"], expected["line"], "{report}");
        if let Some(wanted) = expected["calls"].as_u64() {
            let events = events(name, &program, &format!("{} --no-pegs", expected["disks"]));
            let calls: Vec<_> = events.iter().filter(|event| event["event"] == "call").collect();
            let solver = &calls.last().unwrap()["function"];
            assert_eq!(
                calls.iter().filter(|call| call["function"] == *solver).count() as u64,
                wanted,
                "{name}"
            );
        }
    }
}
