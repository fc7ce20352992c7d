//! What only JavaScript has.

use serde_json::json;

use super::{assert_prints_as_it_does_alone, checked, events, fixture, on, run};
use crate::sandbox::Sandbox;

#[test]
#[ignore = "needs Node"]
fn the_tracer_does_not_change_what_a_program_does() {
    assert_prints_as_it_does_alone("script.js", "node");
    assert_prints_as_it_does_alone("module.mjs", "node");
}

#[test]
#[ignore = "needs Node"]
fn a_solver_that_waits_between_its_moves_keeps_its_stack() {
    let program = r#"import { createInterface } from "node:readline/promises";
async function hanoi(n, a, b, c) {
  if (n === 0) return;
  await hanoi(n - 1, a, c, b);
  await new Promise(setImmediate);
  console.log(a, "->", c);
  await hanoi(n - 1, b, a, c);
}
const asker = createInterface({ input: process.stdin });
await hanoi(Number(await asker.question("")), await asker.question(""), "B", "C");
"#;
    let events = events("slow.js", program, "--input 3 --input A");
    let depths: Vec<_> =
        events.iter().filter(|event| event["event"] == "move").map(|event| &event["depth"]).collect();
    assert_eq!(depths, [3, 2, 3, 1, 3, 2, 3]);
}

#[test]
#[ignore = "needs Node"]
fn a_closures_variable_and_a_private_field_are_followed() {
    let program = "class Pile { #items = []; push(item) { this.#items.push(item); } }
function collect(n) {
  let count = 0;
  const pile = new Pile();
  function down(k) { if (k > 0) { count += 1; pile.push(k); down(k - 1); } }
  down(n);
  return [count, pile];
}
const twice = (n) => { collect(n); };
console.log(twice(2));
";
    on("closure.js", program, "trace --changes")
        .ends(0)
        .says("Pile#1(#items=[2, 1])")
        .says("return [2, Pile#1]")
        .says("print: undefined");
}

#[test]
#[ignore = "needs Node"]
fn a_syntax_error_is_the_programs_and_a_missing_package_or_browser_is_not() {
    let solver = fixture("alike/towers.js");
    let report = checked("mine.js", solver.replace("a, c, b)", "a, c b)"), "");
    assert_eq!((&report["verdict"], &report["source_line"]), (&json!("crashed"), &json!(3)));
    for lacking in ["require('not-installed-here')", "import 'not-installed-here'", "prompt('How many?')"] {
        on("mine.js", format!("{lacking};\n{solver}"), "check")
            .ends(2)
            .says("needs something that is not here");
    }
}

#[test]
#[ignore = "needs Node"]
fn what_cannot_be_recorded_is_judged_by_its_output() {
    let solver = fixture("alike/towers.js");
    let unseen = solver.replace(
        r#"console.log("disk", n, "from", a, "to", c)"#,
        "require('fs').writeSync(1, `${a} -> ${c}\\n`)",
    );
    on("mine.js", &unseen, "check").ends(0).says("cannot see");
    let sandbox = Sandbox::with("my work/solver.js", unseen.replace("n - 1, b, a, c", "n - 1, a, b, c"));
    sandbox.write("my work/main.js", "require('./solver.js');");
    run(&sandbox, "check --run 'my work/main.js'")
        .ends(1)
        .says("wrong-pegs-in-call")
        .says("judged by its output");
}

#[test]
#[ignore = "needs Node"]
fn a_recursion_as_deep_as_node_allows_is_no_runaway() {
    let events = events("deep.js", "const sum = (n) => (n === 0 ? 0 : n + sum(n - 1));\nsum(10000);", "");
    assert_eq!(events.last().unwrap()["value"], 10000 * 10001 / 2);
}

#[test]
#[ignore = "needs Node"]
fn an_array_of_moves_is_read_however_node_wraps_it_unless_it_is_cut_short() {
    let program = |one_move: &str| {
        format!(
            "const plan = (n, a, b, c) => (n ? [...plan(n - 1, a, c, b), {one_move}, ...plan(n - 1, b, a, c)] : []);
             console.log(plan(Number(process.argv[2]), 'A', 'B', 'C'));"
        )
    };
    for one_move in
        ["[a, c]", "`${a}->${c}`", "`Move disk ${n} from ${a} to ${c}`", "{ disk: n, from: a, to: c }"]
    {
        for (disks, verdict) in [(4, "optimal"), (6, "optimal"), (7, "unreadable")] {
            let report = checked("plan.js", program(one_move), &format!("--disks {disks}"));
            assert_eq!(report["verdict"], verdict, "{one_move}: {report}");
        }
    }
}

#[test]
#[ignore = "needs Node"]
fn a_runaway_on_an_argument_that_it_was_not_given_is_not_its_fault() {
    let program =
        fixture("alike/towers.js").replace(r#"require("fs").readFileSync(0, "utf8")"#, "process.argv[3]");
    assert_eq!(checked("mine.js", program, "")["verdict"], "unreadable");
}

#[test]
#[ignore = "needs Node"]
fn an_argument_that_a_call_leaves_out_is_pointed_at() {
    let program = fixture("alike/towers.js").replace("n - 1, b, a, c", "n - 1, b, a");
    on("mine.js", program, "check").says("The call at line 5 gets `undefined` for c");
}

#[test]
#[ignore = "needs Node"]
fn the_parts_of_an_argument_do_not_pass_for_arguments() {
    let program = "const sum = ([head, ...tail], from = 0) => (head ? sum(tail, from + head) : from);
const count = (...all) => all.length;
sum([4, 5]);
count(1, 2);";
    on("parts.js", program, "trace").ends(0).says("sum(head=4, tail=[5], 0)").says("count(all=[1, 2])");
}
