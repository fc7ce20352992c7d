use serde_json::{Value, json};

use crate::browser::Engine;

const HANOI: &str = "def hanoi(n, a, b, c):\n    if n == 0:\n        return\n    hanoi(n - 1, a, c, b)\n    \
                     print(f'Move disk {n} from {a} to {b}')\n    hanoi(n - 1, c, b, a)\n";
const TOTAL: &str = "def total(xs):\n    if not xs:\n        return 0\n    return xs[0] + total(xs[1:])\n";

fn ask(request: Value) -> Value {
    let reply: Value = serde_json::from_str(&Engine::default().answer(&request.to_string())).unwrap();
    reply.get("answer").unwrap_or_else(|| panic!("{reply}")).clone()
}

fn run_with(code: &str, call: Option<&str>, spare_call: Option<&str>) -> Value {
    ask(json!({"run_own": {
        "code": code, "call": call, "spare_call": spare_call, "input": "", "stops_at_assignments": false,
    }}))
}

fn run(code: &str) -> Value {
    run_with(code, None, None)
}

fn test(code: &str, tests: &str) -> Value {
    ask(json!({"test_own": {"code": code, "tests": tests, "reference": ""}}))
}

#[test]
fn a_refusal_is_placed_as_the_editor_counts() {
    let code = "x = '🗼'\ny = 1 +* 2\n";
    let refused = &run(code)["refused"];
    let units: Vec<u16> = code.encode_utf16().collect();
    assert_eq!(refused["line"], 2);
    assert_eq!(units[refused["from"].as_u64().unwrap() as usize], u16::from(b'*'));
}

#[test]
fn a_call_is_made_up_only_for_hanoi() {
    let ran = run(HANOI);
    assert_eq!(ran["report"]["judgement"], "Right");
    assert_eq!(ran["run"]["outline"]["last_landmark"], "7");
    let ran = run(TOTAL);
    assert!(ran["run"].is_null() && ran["fault"].is_null());
    assert!(ran["notes"][0].as_str().unwrap().starts_with("Nothing calls `total`"));
}

#[test]
fn a_wrong_hanoi_gets_its_mistake_and_a_lesson() {
    let ran = run(&(HANOI.replace("c, b, a", "a, b, c") + "hanoi(3, 'A', 'C', 'B')"));
    assert_eq!(ran["report"]["judgement"], "Wrong");
    assert_eq!(ran["line"], 6);
    assert!(ran["lesson"]["id"].is_string());
}

#[test]
fn nothing_that_is_said_of_hanoi_names_a_flag() {
    let asking = format!("{HANOI}hanoi(int(input()), 'A', 'C', 'B')\n");
    for code in
        [HANOI, &asking, &format!("{asking}input()\n"), &HANOI.replace("b}')", "b}'); input(); input()")]
    {
        let said = run(code).to_string();
        assert!(!said.contains(" --"), "{said}");
    }
}

#[test]
fn the_spare_call_is_made_only_by_code_that_makes_none() {
    assert_eq!(run_with(TOTAL, None, Some("total([1])"))["call"], "total([1])");
    assert!(run_with(&format!("{TOTAL}total([])"), None, Some("total([1])"))["call"].is_null());
}

#[test]
fn a_test_that_is_more_than_a_call_can_be_stepped_through() {
    for test in ["1 + total([1, 2])", "xs = [1, 2]; total(xs); xs"] {
        assert_eq!(run_with(TOTAL, Some(test), None)["run"]["outline"]["totals"][0], "3 calls", "{test}");
    }
}

#[test]
fn an_error_has_its_line_and_a_limit_is_not_blamed_on_the_code() {
    let ran = run(&format!("{TOTAL}total(['a'])"));
    assert_eq!((&ran["line"], &ran["is_own_fault"]), (&json!(4), &json!(true)));
    let ran = run("input()\ninput()\n");
    assert!(ran["fault"].is_object() && ran["is_own_fault"] == false);
}

#[test]
fn each_test_has_its_own_outcome() {
    let tested = test(&TOTAL.replace("xs[0] +", "1 +"), "# small\ntotal([1]) == 1\n\n total([4, 5]) == 9 \n");
    assert_eq!(tested["tests"][0]["judgement"], "Right");
    assert_eq!(tested["tests"][1], json!({"call": "total([4, 5])", "judgement": "Wrong"}));
    assert_eq!(tested["failing_call"], "total([4, 5])");
}

#[test]
fn a_bare_call_has_no_verdict_but_is_offered_to_the_player() {
    let tested = test(TOTAL, "total([1])");
    assert!(tested["assessment"].is_null() && tested["complaint"].is_string());
    assert_eq!(tested["first_call"], "total([1])");
}
