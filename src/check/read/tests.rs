//! Each rule with an output that needs it, and what the reader makes of outputs of each kind.

use super::*;

const TWO: &str = "AB AC BC";
const THREE: &str = "AC AB CB AC BA BC AC";
const CALLS_EXCHANGED: &str = "AC BC BA AC CB AB AC";
const MOVE_LAST: &str = "AC CB AB BA AC BC AC";

/// `f` and `t` in braces are the pegs, and `d` is the disk that a right solver would move.
fn printed(wording: &str, moves: &str) -> String {
    let mut text = String::new();
    for (number, pegs) in (1u32..).zip(moves.split(' ')) {
        let disk = (number.trailing_zeros() + 1).to_string();
        text += &wording.replace("{f}", &pegs[..1]).replace("{t}", &pegs[1..]).replace("{d}", &disk);
    }
    text
}

fn arrows(moves: &str) -> String {
    printed("{f} -> {t}\n", moves)
}

/// The moves as `AC AB`, with each disk that is read in front, or the name of the doubt.
fn outcome(rules: &[ReadingRule], text: &str, known: &Known) -> String {
    match read_by(rules, text.as_bytes(), known).unwrap() {
        Ok(reading) => {
            let shown = reading.moves().iter().map(|one| {
                let disk = one.disk.map(|disk| disk.to_string()).unwrap_or_default();
                format!("{disk}{}{}", &reading.names[one.from], &reading.names[one.to])
            });
            shown.collect::<Vec<_>>().join(" ")
        }
        Err(why) => format!("{why:?}").chars().take_while(char::is_ascii_alphanumeric).collect(),
    }
}

#[track_caller]
fn assert_rows(known: &Known, rows: &[(String, &str)]) {
    let outcomes = rows.iter().map(|(text, wanted)| (text, *wanted, outcome(&RULES, text, known)));
    let failures: Vec<_> = outcomes.filter(|(_, wanted, got)| wanted != got).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

/// A wrong solver that traces its calls, where the first of them come before any move.
fn traced() -> String {
    "need A to C\nneed A to B\nneed A to C\nMOVE A to C\nneed C to B\nMOVE C to B\nMOVE A to B\nneed B to C\n\
     need B to A\nMOVE B to A\nneed A to C\nMOVE A to C\nMOVE B to C\nMOVE A to C\n"
        .into()
}

#[test]
fn each_rule_is_needed() {
    let essay = "One line.\nThen another.\nAnd more.\nYet more.\nMove from A to B.\nThe end.\n";
    let echoed = printed("Next is {f} to {t}\nMove {f} to {t}\n", THREE);
    let rows = [
        ("not source code", format!("def hanoi(n):\n'''\n{}'''\n", arrows(THREE)), "SourceCode"),
        ("not prose", essay.into(), "NoMoves"),
        ("words or order show moves", printed("{f} beats {t}\n", "AB BC CA BA"), "Unproved"),
        ("pegs stand apart", "A disk, 1 to 3\nA disk, 2 to 2\nA disk, 1 to 2\n".into(), "Unproved"),
        ("one run", arrows(TWO) + &arrows(THREE), "SeveralRuns"),
        ("no stray move", arrows(THREE).replace("B -> A", "C -> D\nB -> A"), "Stray"),
        (
            "wordings are akin",
            arrows(MOVE_LAST).replace("A -> C", "A -> C\nso A is under C"),
            "SeveralWordings",
        ),
        ("commentary keeps step", echoed.replacen("Move A to B", "Move A to C", 1), "SeveralWordings"),
        ("headings decide nothing", "First from A to C\n".to_owned() + &arrows(&THREE[3..]), "DependsOnLine"),
        ("direction is shown", printed("{f} {t}\n", CALLS_EXCHANGED), "PerfectBackwards"),
        ("no wrong disk is dropped", printed("kiekko 3: {f} -> {t}\n", THREE), "DoubtfulNumbers"),
        ("size is shown", "With 4 disks:\n".to_owned() + &arrows(THREE), "SizeInDoubt"),
    ];
    assert_eq!(rows.len(), RULES.len());
    let mut failures = Vec::new();
    for (index, (name, text, wanted)) in rows.into_iter().enumerate() {
        let others = [&RULES[..index], &RULES[index + 1..]].concat();
        let with = outcome(&RULES, &text, &Known::default());
        let without = outcome(&others, &text, &Known::default());
        // Without the rule the text must be misread, or a text that can be read must be refused.
        let is_read = |outcome: &str| !outcome.contains(char::is_lowercase);
        if with != wanted || is_read(&with) == is_read(&without) {
            failures.push((name, with, without));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn lines_that_are_not_plain_moves_are_never_misread() {
    let rows = [
        (traced(), MOVE_LAST),
        (arrows("AC AB CB AC BA BC CD AC"), "Stray"),
        (arrows(THREE) + "C -> D", "Stray"),
        (arrows(THREE).trim_end().to_owned() + "Done", "Stray"),
        ("How many".to_owned() + &printed("Shift it from {f} to {t}\n", THREE), THREE),
        ("From A to C\n".to_owned() + &arrows(THREE) + "All went from A to C\n", THREE),
        (printed("from {f} via the spare to {t}\n", MOVE_LAST), MOVE_LAST),
        ("from A via B to C\nfrom A via C to B\nfrom C via A to B\n".into(), "AC AB CB"),
    ];
    assert_rows(&Known::default(), &rows);
}

#[test]
fn a_number_in_a_prompt_or_heading_is_no_total() {
    for (before, after, totals) in [
        ("Choose between 2 and 8 disks: ", "", &[][..]),
        ("Choose between 2 and 8 disks: \n", "Choose between 2 and 8 disks: ", &[]),
        ("Exercise 12\n", "Total: 8\n", &[8]),
        ("8\n", "", &[8]),
        ("It will take 8 moves:\n", "", &[8]),
    ] {
        let text = format!("{before}{}{after}", arrows(THREE));
        assert_eq!(read(text.as_bytes(), &Known::default()).unwrap().unwrap().totals, totals, "{text}");
    }
}

#[test]
fn arrows_and_words_give_the_direction() {
    let mut rows = Vec::new();
    for wording in [
        "{f} -> {t}",
        "{t} <- {f}",
        "{f} → {t}",
        "{f} to {t}",
        "to {t} from {f}",
        "von {f} nach {t}",
        "de {f} a {t}",
        "do pino {f} para {t}",
        "с {f} на {t}",
        "从{f}移到{t}",
        "{f}から{t}へ",
        "{f}에서 {t}로",
    ] {
        for moves in [THREE, CALLS_EXCHANGED] {
            rows.push((printed(&format!("{wording}\n"), moves), moves));
        }
    }
    for wording in ["{f}{t}\n", "('{f}', '{t}'), ", "{f} tankoon {t}\n"] {
        rows.push((printed(wording, THREE), THREE));
        rows.push((printed(wording, MOVE_LAST), MOVE_LAST));
        rows.push((printed(wording, CALLS_EXCHANGED), "PerfectBackwards"));
    }
    assert_rows(&Known::default(), &rows);
}

#[test]
fn a_number_is_the_disk_unless_it_counts_something_else() {
    let numbered = |wording: &str, numbers: [u8; 7]| {
        let lines = printed(wording, THREE);
        let lines = lines.lines().zip(numbers);
        lines.map(|(line, number)| line.replace('N', &number.to_string()) + "\n").collect::<String>()
    };
    let (named, bare) = ("Disk N: {f} -> {t}\n", "N: {f} -> {t}\n");
    let right = "1AC 2AB 1CB 3AC 1BA 2BC 1AC";
    assert_rows(
        &Known::default(),
        &[
            (numbered(bare, [1, 2, 1, 3, 1, 2, 1]), right),
            (numbered(bare, [0, 1, 0, 2, 0, 1, 0]), right),
            (numbered(bare, [1, 2, 3, 4, 5, 6, 7]), THREE),
            (numbered(bare, [0, 1, 2, 3, 4, 5, 6]), THREE),
            (
                numbered("N: a small one, {f} -> {t}\n", [1, 2, 3, 4, 5, 6, 7])
                    .replace("4: a small", "4: a big"),
                THREE,
            ),
            (numbered(bare, [2, 1, 2, 0, 2, 1, 2]), THREE),
            (numbered(bare, [1, 3, 1, 5, 1, 3, 1]), THREE),
            (numbered(named, [3, 2, 3, 1, 3, 2, 3]), THREE),
            (numbered("Move N disk from {f} to {t}\n", [1; 7]), THREE),
            (numbered("Move of N: {f} to {t}\n", [7; 7]), THREE),
            (numbered(named, [1, 3, 1, 4, 1, 3, 1]), "1AC 3AB 1CB 4AC 1BA 3BC 1AC"),
            (numbered("把N号盘从{f}移到{t}\n", [1; 7]), "1AC 1AB 1CB 1AC 1BA 1BC 1AC"),
            (numbered(bare, [1, 3, 1, 4, 1, 3, 1]), "DoubtfulNumbers"),
            (numbered(bare, [2, 3, 2, 4, 2, 3, 2]), "DoubtfulNumbers"),
            (numbered("kiekko N: {f} -> {t}\n", [1; 7]), "DoubtfulNumbers"),
        ],
    );
}

#[test]
fn one_move_solves_one_disk_only_where_nothing_speaks_of_more() {
    let rows = [
        ("A -> C", "AC"),
        ("Move disk 1 from A to C\nTotal: 1", "1AC"),
        ("Move disk 4 from A to C", "4AC"),
        ("Moving 4 disks from A to C", "NoMoves"),
        ("n = 4\nA -> C", "SizeInDoubt"),
        ("Move 4 from A to C", "DoubtfulNumbers"),
        ("1 2", "OnlyACount"),
        ("2.5", "OnlyACount"),
        ("Number of disks: \nMoves: 0", "NoMoveMade"),
        ("Take ring 0 off A and put it on C", "1AC"),
    ];
    assert_rows(&Known::default(), &rows.map(|(text, wanted)| (text.to_owned(), wanted)));
}

#[test]
fn known_pegs_prove_what_the_text_cannot() {
    let known = Known {
        disks: Some(2),
        pegs: ["west", "east", "peg 3"].map(String::from).to_vec(),
        ..Known::default()
    };
    let rows = [
        ("west east\n".into(), "westeast"),
        ("west joins east\n".repeat(3), "westeast westeast westeast"),
        ("in solve(2, west, east, peg 3)\nwest, then east\nback\n".into(), "westeast"),
    ];
    assert_rows(&known, &rows);
    assert!(rows.iter().all(|(text, _)| read(text.as_bytes(), &Known::default()).unwrap().is_err()));
}

#[test]
fn each_move_ends_just_past_its_last_peg() {
    let text = b"\xff n? \x1b[1mA>B\x1b[0m; A>C; B>C; \n";
    for pattern in [None, "{from}>{to}".parse().ok()] {
        let reading = read(&text[..], &Known { pattern, ..Known::default() }).unwrap().unwrap();
        assert_eq!(reading.ends, [12, 21, 26]);
    }
    assert_eq!(
        read(&b"Go\n\nA -> B.\nA -> C.\nB -> C."[..], &Known::default()).unwrap().unwrap().ends,
        [10, 18, 26]
    );
}
