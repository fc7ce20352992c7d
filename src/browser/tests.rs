//! The engine, through the JSON that the page sends. `web/tests/` has the rest, in a browser.

use serde_json::{Value, json};

use super::Engine;
use super::prose::prose;

const EVERY_KIND: &str = include_str!("../../web/tests/every-kind.yaml");

#[derive(Default)]
struct Tab {
    engine: Engine,
}

impl Tab {
    fn ask(&mut self, request: Value) -> Value {
        let reply = self.engine.answer(&json!({ "course": request }).to_string());
        let reply: Value = serde_json::from_str(&reply).unwrap();
        reply.get("answer").unwrap_or_else(|| panic!("{reply}")).clone()
    }

    fn begin(&mut self, part: &str) -> Value {
        let plan = json!({ "lesson": { "lesson": "every-kind", "part": part } });
        let files = json!([{ "name": "a.yaml", "text": EVERY_KIND }]);
        self.ask(json!({ "begin": { "plan": plan, "files": files } }))["turn"].take()
    }

    fn act(&mut self, action: Value) -> Value {
        self.ask(json!({ "act": { "action": action } }))["turn"].take()
    }

    fn sync(&mut self, storage: &mut Value) {
        let synced = self.ask(json!({ "sync": { "stored": storage } }))["synced"].take();
        if synced["store"].is_string() {
            *storage = synced["store"].clone();
        }
    }
}

fn kinds_of_blocks(turn: &Value) -> Vec<&str> {
    turn["blocks"].as_array().unwrap().iter().map(|block| block["kind"].as_str().unwrap()).collect()
}

fn exercises_done(storage: &Value) -> usize {
    storage.as_str().unwrap().matches("done: true").count()
}

#[test]
fn each_form_takes_its_right_answer() {
    let written = "def length(text):\n    return 1 + length(text[1:]) if text else 0";
    let mut tab = Tab::default();
    for (form, answer) in [
        ("options", json!({ "choose": 1 })),
        ("line", json!({ "line": "7" })),
        ("peg", json!({ "pegs": ["B"] })),
        ("move", json!({ "pegs": ["A", "B"] })),
        ("fill", json!({ "fill": ["1", "power(n - 1)"] })),
        ("repair", json!({ "repair": { "line": 4, "is_added": false, "code": "return total(n - 1) + n" } })),
        ("write", json!({ "write": written })),
    ] {
        assert_eq!(tab.begin(form)["question"]["form"]["kind"], form);
        let turn = tab.act(answer);
        assert_eq!(turn["blocks"][0]["tone"], "Right", "{form}");
        assert_eq!(turn["waits_for"], "go_on");
    }
}

#[test]
fn a_question_is_not_shown_again_among_the_blocks() {
    let mut tab = Tab::default();
    for part in ["options", "disks", "order", "fill", "repair", "write"] {
        assert_eq!(kinds_of_blocks(&tab.begin(part)), [""; 0], "{part}");
    }
    let turn = tab.act(json!({ "write": "def length(text):\n    return length(text)" }));
    assert!(!turn.to_string().contains("Count the letters"));
    assert!(!kinds_of_blocks(&turn).contains(&"code"));
}

#[test]
fn an_answer_without_its_first_line_gets_it_back_so_that_the_lines_agree() {
    let mut tab = Tab::default();
    tab.begin("write");
    let turn = tab.act(json!({ "write": "n = 1\nreturn n +* 2" }));
    assert_eq!(turn["code"], "def length(text):\n    n = 1\n    return n +* 2");
    assert_eq!(turn["blocks"][0]["line"], 3);
    assert!(tab.act(json!({ "write": turn["code"] }))["code"].is_null());
}

#[test]
fn an_answer_that_the_machine_leaves_out_gets_no_advice_about_flags() {
    let mut tab = Tab::default();
    tab.begin("write");
    let said = tab.act(json!({ "write": "def length(text):\n    yield 1" })).to_string();
    assert!(said.contains("yield") && !said.contains("--run"), "{said}");
}

#[test]
fn a_tab_that_is_written_over_puts_its_work_back() {
    let (mut one, mut other) = (Tab::default(), Tab::default());
    let (mut storage, mut overwritten) = (Value::Null, Value::Null);
    one.begin("options");
    one.act(json!({ "choose": 1 }));
    other.begin("line");
    other.act(json!({ "line": "7" }));
    one.sync(&mut overwritten);
    other.sync(&mut storage);
    assert_eq!(exercises_done(&storage), 1);

    one.sync(&mut storage);
    assert_eq!(exercises_done(&storage), 2);
    let agreed = storage.clone();
    other.sync(&mut storage);
    one.sync(&mut storage);
    assert_eq!(storage, agreed, "the tabs stop writing");
}

#[test]
fn a_flaw_is_placed_in_its_file() {
    let files = json!([{ "name": "week.yaml", "text": "version: 1\nid: é\ntitel: A\n" }]);
    let flaw = Tab::default().ask(json!({ "contents": { "files": files } }))["refused"]["flaws"][0].take();
    assert_eq!(flaw["file"], "week.yaml");
    assert_eq!(flaw["problem"]["line"], 3);
    assert_eq!(flaw["problem"]["marked"], "titel");
}

#[test]
fn a_request_that_makes_no_sense_gets_a_reply() {
    for request in ["", "{", r#"{"course": {"act": {"action": "fly"}}}"#] {
        assert!(Engine::default().answer(request).starts_with(r#"{"error":"#));
    }
    assert!(Tab::default().ask(json!({ "act": { "action": "hint" } }))["refused"]["message"].is_string());
}

#[test]
fn markup_in_prose_stays_text() {
    let link = json!({ "tag": "span", "children": ["words"] });
    let paragraph = json!({ "tag": "p", "children": ["a ", "<b>", " ", link] });
    assert_eq!(json!(prose("a <b> [words](javascript:run)")), json!([paragraph]));
    assert!(json!(prose(&format!("{} deep", ">".repeat(50_000)))).to_string().contains("deep"));
}
