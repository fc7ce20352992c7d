//! `check -- COMMAND` finds the error and its line in a stack trace.

use serde_json::{Value, json};

use super::fixture;
use crate::sandbox::Sandbox;

/// It compiles on the program's clock, and this halves the time.
const JAVA: &str = "java -XX:TieredStopAtLevel=1";

fn report(name: &str, program: &str, tool: &str) -> Value {
    let file = format!("my work/{name}");
    Sandbox::with(&file, program).run(&format!("check --format json -- {tool} '{file}'")).json()
}

#[test]
#[ignore = "needs python3, a JDK and Node"]
fn an_error_inside_a_library_is_put_at_the_programs_own_line() {
    for (name, tool, failing, said) in [
        (
            "towers.java",
            JAVA,
            "new java.util.Stack<>().pop();",
            "java.util.EmptyStackException (towers.java:8)",
        ),
        (
            "towers.js",
            "node",
            "JSON.parse(require('path').join(n))",
            "Received type number (1) (towers.js:5)",
        ),
        ("towers.py", "python3", "__import__('json').loads('')", "(char 0) (towers.py:6)"),
    ] {
        let program = fixture(&format!("alike/{name}")).replace("hanoi(n - 1, b, a, c)", failing);
        let report = report(name, &program, tool);
        assert_eq!(report["verdict"], "crashed");
        assert!(report["message"].as_str().unwrap().ends_with(said), "{report}");
        assert!(
            program
                .lines()
                .nth(report["source_line"].as_u64().unwrap() as usize - 1)
                .unwrap()
                .contains(failing)
        );
    }
}

#[test]
#[ignore = "needs a JDK and Node"]
fn a_full_stack_is_put_at_the_call_that_fills_it() {
    for (name, tool, line) in [("towers.java", JAVA, 6), ("towers.js", "node", 3)] {
        let program = fixture(&format!("alike/{name}")).replace("n - 1, a, c, b", "n, a, c, b");
        let report = report(name, &program, tool);
        assert_eq!(
            (&report["verdict"], &report["source_line"]),
            (&json!("never-stops"), &json!(line)),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs Node"]
fn a_modules_error_and_a_syntax_error_have_their_lines() {
    for (name, program) in [("mine.mjs", "let a;\n\na.b();\n"), ("mine.js", "let a;\n\nlet let;\n")] {
        assert_eq!(report(name, program, "node")["source_line"], 3);
    }
}

#[test]
#[cfg(unix)]
fn a_segmentation_fault_may_be_a_full_stack() {
    let ran = Sandbox::new().run("check -- sh -c 'ulimit -c 0; kill -s SEGV $$'");
    ran.ends(1).says("crashed").says("or from a full stack");
}
