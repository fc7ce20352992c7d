//! How often the diagnosis is right, on sets of homework.
//!
//! A file in `tests/fixtures/tasks/` has its tests, its reference, and then answers. Each answer is
//! headed by its verdict or its mistake, and `# here` marks the line. All are model-labelled.

use std::fs;

use serde_json::Value;

use super::judged;
use crate::sandbox::{json_lines, project, read};

#[derive(Debug, Default, PartialEq)]
struct Score {
    answers: usize,
    mistakes: usize,
    named_first: usize,
    lines: usize,
    at_their_line: usize,
}

impl Score {
    fn add(&mut self, report: &Value, verdict: &str, mistake: Option<&str>, line: Option<u64>) {
        assert_eq!(report["verdict"], verdict, "{report}");
        self.answers += 1;
        self.mistakes += usize::from(mistake.is_some());
        self.named_first += usize::from(mistake.is_some() && report["mistakes"][0].as_str() == mistake);
        self.lines += usize::from(line.is_some());
        self.at_their_line += usize::from(line.is_some() && report["source_line"].as_u64() == line);
    }
}

#[test]
fn no_verdict_is_false_and_most_mistakes_are_named_at_their_line() {
    let mut score = Score::default();
    for entry in fs::read_dir(project("tests/fixtures/tasks")).unwrap() {
        let text = read(entry.unwrap().path());
        let mut sections = text.split("#### ");
        let tests: Vec<&str> = sections.next().unwrap().lines().collect();
        let mut labelled = sections.map(|section| section.split_once('\n').unwrap());
        let (_, reference) = labelled.next().unwrap();
        for (label, source) in labelled {
            let is_a_verdict = ["right", "not-recursive", "unreadable"].contains(&label);
            let line = (1..)
                .zip(source.lines())
                .find(|(_, line)| line.ends_with("# here"))
                .map(|(number, _)| number);
            let (verdict, mistake) = if is_a_verdict { (label, None) } else { ("wrong", Some(label)) };
            score.add(&judged(source, Some(reference), &tests), verdict, mistake, line);
        }
    }
    assert!(score.answers > 100, "{score:?}");
    assert!(score.named_first * 100 >= score.mistakes * 90, "{score:?}");
    assert!(score.at_their_line * 100 >= score.lines * 85, "{score:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn the_sample_homework_is_diagnosed_as_it_is_labelled() {
    let folder = project("../shared/samples/firstyear/tasks");
    let mut score = Score::default();
    for row in json_lines(&read(folder.join("expected.jsonl"))) {
        let task = folder.join(row["task"].as_str().unwrap());
        let asked: Value = serde_json::from_str(&read(task.join("task.json"))).unwrap();
        let tests: Vec<&str> = asked["calls"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let source = read(task.join(row["file"].as_str().unwrap()));
        let report = judged(&source, Some(&read(task.join("reference.py"))), &tests);
        assert_eq!(report["failing_call"], row["first_failing"], "{row}");
        score.add(&report, row["verdict"].as_str().unwrap(), row["mistake"].as_str(), row["line"].as_u64());
    }
    assert_eq!(score, Score { answers: 56, mistakes: 32, named_first: 32, lines: 28, at_their_line: 28 });
}
