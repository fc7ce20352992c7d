//! `hanoi grade` on a class's zip.

use std::path::Path;

use crate::measure::{HANOI, command, compare, into_pipe, median, output, report};

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/platforms.rs"]
mod platforms;

use platforms::{Layout, Pupil, handed_in, zipped};

const ROUNDS: usize = 5;
const ASSIGNMENT: &str = "version: 1
id: lab
title: Lab
parts:
  - id: count
    kind: write
    ask: Count the numbers in a nested list.
    code: 'def count(items):'
    answer: return sum([count(item) if isinstance(item, list) else 1 for item in items])
    tests: ['count([])', 'count([1, 2])', 'count([[1], 2])', 'count([[[1, 2]], [], 3])', 'count([1, [2, [3, [4]]]])']
";
const RIGHT: &str = "def count(items):
    if items == []:
        return 0
    if isinstance(items[0], list):
        return count(items[0]) + count(items[1:])
    return 1 + count(items[1:])
";
/// Of each seven answers, two are right. The rest have one of these changes.
const CHANGES: [(&str, &str); 7] = [
    ("", ""),
    ("items == []", "not items"),
    ("return 0", "return 1"),
    ("return 1 +", "1 +"),
    ("1 + count(items[1:])", "1 + count(items)"),
    (") + count", ") * count"),
    ("return 0", "print(0)"),
];
const ENDLESS: &str = "def count(items):\n    n = 0\n    while n >= 0:\n        n += 1\n";

pub fn all(folder: &Path) {
    let assignment = folder.join("lab.yaml").display().to_string();
    std::fs::write(&assignment, ASSIGNMENT).unwrap();
    let class = |name: &str, students: usize, odd: &[(&str, Vec<u8>)]| {
        let mut files = Vec::new();
        for number in 0..students {
            let (right, wrong) = CHANGES[number % CHANGES.len()];
            let handed = handed_in(number, &RIGHT.replacen(right, wrong, 1), "count([1])");
            files.extend(Layout::Moodle.place(&Pupil::number(number), handed));
        }
        for (file, contents) in odd {
            files.insert(0, (format!("Odd One_1_assignsubmission_file/{file}"), contents.clone()));
        }
        let path = folder.join(name).display().to_string();
        std::fs::write(&path, zipped(&files)).unwrap();
        let rows = output(&[HANOI, "grade", &assignment, &path, "--format", "json"]);
        let right = rows.lines().filter(|row| row.contains(r#""verdict":"right""#)).count();
        assert_eq!(rows.lines().count(), students + odd.len());
        assert_eq!(right, (0..students).filter(|number| number % CHANGES.len() < 2).count());
        path
    };
    let grade = |path: &str| into_pipe(command(&[HANOI, "grade", &assignment, path]));
    let usual_time = |path: &str| median((0..ROUNDS).map(|_| grade(path)).collect());

    let (small, large) = (class("120.zip", 120, &[]), class("1200.zip", 1200, &[]));
    let seconds = usual_time(&small);
    report(
        "grade 120 students / 2 s",
        format!("{seconds:.2} s = {:.2} (at most 1)", seconds / 2.0),
        seconds < 2.0,
    );
    compare("grade 1,200 students / 120", 11.0, || grade(&large), || grade(&small));

    let enormous = zipped(&[("lab.py", vec![b'#'; 500 << 20])]);
    for (name, odd) in [("an endless", ("lab.py", ENDLESS.into())), ("a 500 MB", ("lab.zip", enormous))] {
        let odd = [odd];
        let (among, alone) =
            (usual_time(&class("among.zip", 120, &odd)), usual_time(&class("alone.zip", 0, &odd)));
        let ratio = among / (seconds + alone);
        let figures = format!("{among:.2} s / ({seconds:.2} + {alone:.2}) = {ratio:.2} (at most 1.10)");
        report(&format!("grade 120 and {name} one / each apart"), figures, ratio <= 1.1);
    }
}
