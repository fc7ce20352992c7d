//! C and C++, which are judged by their output.

use serde_json::json;

use super::checked;
use crate::sandbox::{Sandbox, utf16};

const SOLVER: &str = r#"#include <math.h>
#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    printf("disk %d: %c -> %c\n", n, a, c);
    hanoi(n - 1, b, a, c);
}
int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    printf("%.0f in all\n", pow(2, n) - 1);
}
"#;

#[test]
#[ignore = "needs gcc and g++"]
fn a_solver_is_right_however_its_file_was_saved() {
    let windows = format!("// Türme\r\n{}", SOLVER.replace('\n', "\r\n"));
    let old_windows: Vec<u8> = windows.chars().map(|letter| letter as u8).collect();
    for (name, bytes) in [
        ("my towers.c", format!("\u{feff}{windows}").into_bytes()),
        ("TOWERS.C", old_windows),
        ("-towers.cpp", utf16(&windows)),
    ] {
        let report = checked(name, bytes, "--to C");
        assert_eq!((&report["verdict"], &report["moves"]), (&json!("optimal"), &json!("15")), "{report}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_program_with_its_own_number_is_judged_for_that() {
    let own = SOLVER.replace("scanf(\"%d\", &n);", "n = 3; getchar();");
    assert_eq!(checked("own.c", &own, "")["verdict"], "optimal");
    assert_eq!(checked("own.c", &own, "--disks 4")["verdict"], "unfinished");
    let one_short = SOLVER.replace("hanoi(n, 'A'", "hanoi(n - 1, 'A'");
    assert_eq!(checked("short.c", one_short, "")["verdict"], "unfinished");
}

#[test]
#[ignore = "needs gcc"]
fn a_compilers_error_is_shown_as_it_is() {
    let sandbox = Sandbox::with("mine.c", SOLVER.replace("b, a, c);", "b, a, spare);"));
    sandbox
        .run("check --run mine.c")
        .ends(1)
        .says("does not compile")
        .says("mine.c:7:")
        .says("b, a, spare);");
    assert_eq!(sandbox.run("check --run mine.c --format json").json()["source_line"], 7);
}

#[test]
#[ignore = "needs gcc"]
fn what_this_computer_lacks_is_not_the_programs_fault() {
    let other_file = "void solve(int);\nint main(void) { solve(3); }\n".to_owned();
    for (program, lacking) in [(format!("#include <conio.h>\n{SOLVER}"), "conio.h"), (other_file, "solve")] {
        Sandbox::with("mine.c", program)
            .run("check --run mine.c")
            .ends(2)
            .says("cannot be judged")
            .says(lacking);
    }
    let sandbox = Sandbox::with("my work/solver.h", SOLVER);
    sandbox.write("my work/main.c", "#include \"solver.h\"\n").run("check --run 'my work/main.c'").ends(0);
}

#[test]
#[ignore = "needs gcc"]
#[cfg(target_os = "linux")]
fn only_a_stack_that_is_full_of_calls_is_called_a_runaway() {
    assert_eq!(checked("a.c", SOLVER.replace("if (n == 0) return;", ""), "")["verdict"], "never-stops");
    for crash in ["*(volatile int *)0 = 1;", "volatile char huge[n << 21]; huge[0] = 1;"] {
        let report = checked("a.c", SOLVER.replace("printf(\"%.0f", &format!("{crash} printf(\"%.0f")), "");
        // What it printed before the crash is not lost.
        assert_eq!((&report["verdict"], &report["moves"]), (&json!("crashed"), &json!("15")), "{report}");
    }
}

#[test]
#[ignore = "needs gcc"]
#[cfg(target_os = "linux")]
fn a_crash_for_want_of_input_or_arguments_is_not_its_fault() {
    let asks_twice = SOLVER.replace("int n;", "int n = -1; scanf(\"%*s\");");
    let two_arguments =
        SOLVER.replace("main(void)", "main(int argc, char **argv)").replace("'A'", "*argv[2]");
    for program in [asks_twice, two_arguments] {
        assert_eq!(checked("mine.c", program, "")["verdict"], "unreadable");
    }
}
