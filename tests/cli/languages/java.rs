//! What only Java has.

use super::{assert_prints_as_it_does_alone, checked, events, fixture, on, run};
use crate::sandbox::{Sandbox, project, read};

fn solver_with(right: &str, other: &str) -> String {
    let solver = fixture("alike/towers.java");
    assert!(solver.contains(right));
    solver.replacen(right, other, 1)
}

#[test]
#[ignore = "needs a JDK, version 17 or later"]
fn the_tracer_does_not_change_what_a_program_does() {
    assert_prints_as_it_does_alone("Statements.java", "java");
    assert_prints_as_it_does_alone("Recent.java", "java");
}

#[test]
#[ignore = "needs a JDK"]
fn variables_are_shown_as_java_writes_them_and_only_while_they_exist() {
    let program = "class Count {
    static int calls;
    static Object count(char letter, StringBuilder seen) {
        calls++;
        for (int round = 0; round < 1; round++) seen.append(letter);
        return letter-- == 'a' ? null : count(letter, seen);
    }
    public static void main(String[] args) { count('b', new StringBuilder()); }
}";
    on("Count.java", program, "trace --changes")
        .ends(0)
        .says("count('a', \"b\")")
        .says("calls is now 2")
        .says("seen is now \"ba\"")
        .says("return null");
}

#[test]
#[ignore = "needs a JDK"]
fn a_compilers_error_is_shown_and_a_missing_library_is_no_fault() {
    let misspelt = solver_with("b, a, c)", "b, a, spare)");
    on("T.java", &misspelt, "check")
        .ends(1)
        .says("T.java:8: error: cannot find symbol")
        .says("b, a, spare);");
    on("T.java", &misspelt, "trace").ends(2).says("T.java:8: error: cannot find symbol");
    on("T.java", solver_with("\n\n", "\nimport edu.course.Drawing;\n"), "check").ends(2).says("edu.course");
}

#[test]
#[ignore = "needs a JDK"]
fn what_cannot_be_recorded_is_judged_by_its_output() {
    let own_stream = "new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out))";
    let threaded = solver_with(
        "hanoi(new java.util.Scanner(System.in).nextInt(), 'A', 'B', 'C');",
        "new Thread(() -> hanoi(3, 'A', 'B', 'C')).start();",
    );
    for (program, why) in
        [(threaded, "more than one thread"), (solver_with("System.out", own_stream), "cannot see")]
    {
        on("T.java", &program, "check").ends(0).says(why).says("judged by its output");
        on("T.java", &program, "trace").refuses(why);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn input_that_the_tutor_made_up_is_never_the_programs_fault() {
    let two_lines = solver_with("'A', 'B'", "new java.util.Scanner(System.in).next().charAt(0), 'B'");
    let on_a_terminal =
        solver_with("new java.util.Scanner(System.in).nextInt()", "System.console().readLine().length()");
    assert_eq!(checked("T.java", on_a_terminal, "")["verdict"], "unreadable");
    assert_eq!(checked("T.java", &two_lines, "")["verdict"], "unreadable");
    assert_eq!(checked("T.java", &two_lines, "--input 3 --input X")["verdict"], "optimal");
}

#[test]
#[ignore = "needs a JDK"]
fn a_class_in_another_file_is_compiled_too() {
    let sandbox = Sandbox::with(
        "my work/Solver.java",
        fixture("alike/towers.java").replace("NotItsFileName", "Solver"),
    );
    let main = "package school.week3; class Main { public static void main(String[] x) { Solver.hanoi(3, 'A', 'B', 'C'); } }";
    sandbox.write("my work/Main.java", main).write("my work/Broken.java", "class Broken {");
    run(&sandbox, "check --run 'my work/Main.java'").ends(0).says("other files");
}

#[test]
#[ignore = "needs a JDK"]
fn a_recursion_as_deep_as_java_allows_is_no_runaway() {
    let program = "class Deep { static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
        public static void main(String[] args) { sum(9000); } }";
    assert_eq!(events("Deep.java", program, "").last().unwrap()["value"], 9000 * 9001 / 2);
}

#[test]
#[ignore = "needs a JDK"]
fn the_moves_that_a_call_returns_all_count_when_its_log_is_cut() {
    let program = r#"import java.util.*;
class Moves { static List<String> all(int n, char a, char b, char c) {
    List<String> moves = new ArrayList<>();
    if (n == 0) return moves;
    moves.addAll(all(n - 1, a, c, b));
    moves.add(a + " -> " + c);
    moves.addAll(all(n - 1, b, a, c));
    return moves;
} }"#;
    let report = checked("Moves.java", program, r#"--call "all(15, 'A', 'B', 'C')""#);
    assert_eq!((&report["verdict"], &report["moves"]), (&"optimal".into(), &"32767".into()), "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_huge_number_keeps_its_sign_and_its_last_digits() {
    let program = "import java.math.BigInteger;
class Huge { static BigInteger huge() { return BigInteger.valueOf(-7).subtract(BigInteger.TEN.pow(7000)); }
    public static void main(String[] args) { huge(); } }";
    assert_eq!(
        events("Huge.java", program, "").last().unwrap()["value"],
        "-…00000000000000000007 (23254 bits)"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_complaint_that_is_printed_in_pieces_is_quoted_whole() {
    let program = r#"class Fussy { public static void main(String[] args) {
        System.err.printf("Give %d pegs%n", 3);
        System.exit(1);
    } }"#;
    on("Fussy.java", program, "check").says("Give 3 pegs");
}

#[test]
#[ignore = "needs a JDK"]
fn the_solver_in_the_course_is_right() {
    let lesson = read(project("lessons/12-spellings.yaml"));
    let solver = lesson.split_once("```java").unwrap().1.split_once("```").unwrap().0;
    let program = format!(
        "class Hanoi {{ {} static void moveDisk(int n, char a, char b) {{ System.out.println(n + \": \" + a + \" -> \" + b); }}
         public static void main(String[] args) {{ move(4, 'A', 'C', 'B'); }} }}",
        solver.replace("{{", "{").replace("}}", "}")
    );
    assert_eq!(checked("Hanoi.java", program, "--to C")["verdict"], "optimal");
}
