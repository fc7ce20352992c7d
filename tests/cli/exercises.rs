//! Exercises of each kind, through standard input.

use crate::lessons::lesson_of;
use crate::sandbox::{Ran, Sandbox};

fn counting() -> Sandbox {
    Sandbox::with("mine.yaml", lesson_of(&["counting-moves", "counting-growth", "counting-formula"]))
}

#[test]
fn commands_work_at_every_prompt() {
    let taken = counting().feed("learn mine.yaml", "HELP\nhint\nhint\nskip\nback\n quit \n15\n").ends(0);
    assert!(
        taken.has("`back` to see the part before")
            && taken.has("Hint: One disk takes 1 move")
            && taken.has("The answer is: `15`")
    );
    assert_eq!((taken.out.matches("(1/3)").count(), taken.out.matches("(2/3)").count()), (2, 1));
    assert!(!taken.has("Right."));
    Sandbox::with("mine.yaml", "version: 1\nid: x\ntitle: X\nparts: [{id: a, text: Hello}]")
        .feed("learn mine.yaml", "help\nhint\nback\nquit\n")
        .says("`skip` to go on")
        .says("nothing to answer here");
}

#[test]
fn practice_starts_with_what_was_missed_or_skipped_with_new_numbers() {
    let sandbox = counting();
    sandbox
        .feed("learn mine.yaml", "4\n15\n\nno idea\n63\n\nskip\nquit\n")
        .says("recursion is a loop")
        .says("I cannot read that");
    sandbox
        .feed("practice mine.yaml", "31\n\nskip\n")
        .says("Practice 1 of 3")
        .says("for 5 disks")
        .says("Right.")
        .says("Still to practise: 1.");
    sandbox.feed("practice mine.yaml", "1, 1 + 2*count(n-1)\n\n").says("Right.").says("Nothing is waiting");
}

#[test]
fn presenting_reveals_each_answer_and_saves_nothing() {
    let sandbox = counting();
    sandbox
        .feed("learn mine.yaml --present", "\n".repeat(30))
        .ends(0)
        .says("The answer is: `15`")
        .says("(3/3)");
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_function_can_be_written_in_the_editor() {
    let sandbox = Sandbox::with(
        "editor.sh",
        "printf 'return text[-1:] + reverse(text[:-1]) if text else text' >> \"$1\"",
    );
    sandbox.write("mine.yaml", lesson_of(&["on-your-own-reverse"]));
    let edit_with =
        |editor: &str| Ran::of(sandbox.command("learn mine.yaml").env("EDITOR", editor), "edit\n").ends(0);
    edit_with("no-such-editor").says("Cannot start `no-such-editor`");
    edit_with("sh editor.sh").says("type `edit`").says("Right.");
}

/// Types `lines` at one part. Also gives whether that part was missed.
fn at_part(id: &str, lines: &str) -> (Ran, bool) {
    let sandbox = Sandbox::with("mine.yaml", lesson_of(&[id]));
    let taken = sandbox.feed("learn mine.yaml", lines).ends(0);
    (taken, sandbox.feed("practice mine.yaml", "quit\n").ends(0).has("Still to practise: 1."))
}

#[test]
fn a_nearly_right_answer_is_asked_again_and_is_no_miss() {
    let (taken, missed) = at_part("counting-formula", "1, 2**n - 1\n1, 2 * count(n-1) + 1\n");
    assert!(!missed && taken.out.matches("Right.").count() == 1 && !taken.has("another way"));
    taken.says("Nearly. Your values are right.");
}

#[test]
fn an_explanation_of_other_code_than_the_students_says_so() {
    let (taken, _) = at_part("repair-catch-it", "2 if n < 1:\n");
    let (_, after) = taken.out.split_once("What follows is about this code:").unwrap();
    assert!(after.contains("if n <= 0:") && after.contains("cannot be jumped over"));
}

#[test]
fn a_reply_does_not_give_the_answer_away() {
    for (part, wrong, answer) in [
        ("roles-first-call", "3 a c b", "move(3, A, B, C)"),
        ("roles-second-call", "3 a c b", "move(3, B, C, A)"),
        ("roles-deeper", "2 a b c", "move(2, B, A, C)"),
        ("roles-first-move", "a c", "move(1, A, B"),
        ("predict-first-disk", "4", "disk 1"),
        ("frames-own-n", "7", "too high"),
    ] {
        let (taken, missed) = at_part(part, &format!("{wrong}\n"));
        let (_, reply) = taken.out.split_once("Not quite").unwrap();
        assert!(missed && !reply.contains(answer), "{reply}");
    }
}

#[test]
fn a_run_counts_as_a_miss_only_if_it_shows_the_answer() {
    for command in ["trace\n", "step\n\n\n\n\n"] {
        let (taken, missed) = at_part("calls-order", command);
        assert!(missed && taken.has("print: drink") && taken.has("The answer can be seen"));
    }
    let (taken, missed) = at_part("predict-stack", "trace\n\n\n\n\n");
    assert!(!missed && taken.has("move 15"));
    let (taken, missed) = at_part("frames-repair-total", "trace\n");
    assert!(!missed && taken.has("├─ total(0)"));
    let (taken, missed) = at_part("counting-formula", "trace\n1, 2**n - 1\ntrace\n");
    assert!(!missed && taken.has("Type an answer first") && taken.has("your code does for `count(5)`"));
    at_part("puzzle-two-by-hand", "trace\n").0.says("no code to run");
}

#[test]
fn asking_why_is_asking_for_a_hint() {
    for plea in ["why?", "I don't know", "i don’t know."] {
        let (taken, missed) = at_part("counting-moves", &format!("{plea}\n"));
        assert!(!missed && taken.has("Hint: One disk takes 1 move"));
    }
    at_part("counting-moves", "help\n").0.says("`trace` or `step`").says("`edit`");
}

#[test]
fn replies_speak_of_what_was_typed() {
    assert!(!at_part("build-rebuild", "n, n - 1, spare\n").0.says("Give 5 answers").has(",,"));
    let (taken, _) = at_part("repair-bad-opening", "7 move(N, A, C, B)\n7 move(2, START, GOAL, SPARE)\n");
    assert!(!taken.says("Use START, GOAL and SPARE").says("when `N` is 1").has("parameters"));
}

#[test]
fn a_wrong_number_is_told_what_it_counts_and_how_to_count() {
    let lesson = "version: 1\nid: count\ntitle: Count\nparts:\n  - id: calls\n    kind: number\n    \
                  numbers: {N: 3}\n    solver: base-zero\n    ask: How many calls?\n    answer: calls()\n    hints: [Count.]\n    explain: So.\n";
    let ran = Sandbox::with("count.yaml", lesson).feed("learn count.yaml", "7\n");
    assert!(!ran.says("7 is the number of moves").says("the base cases too").has("15"));
}
