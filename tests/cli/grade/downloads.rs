//! Folders, zips, rosters and their limits.

use super::platforms::{LAYOUTS, Layout, Pupil, handed_in, zipped};
use super::*;

#[test]
fn each_platforms_zip_gives_every_student_once() {
    let answers = [(RIGHT, "right"), (NO_RETURN, "wrong")];
    let pupils: Vec<Pupil> = (0..19).map(|number| Pupil::number(number * 6)).collect();
    for layout in LAYOUTS {
        let mut files = vec![("__MACOSX/._x".to_owned(), vec![0])];
        for (number, pupil) in pupils.iter().enumerate().skip(1) {
            files.extend(layout.place(pupil, handed_in(number, answers[number % 2].0, "total([1])")));
        }
        let sandbox = class(&[]);
        sandbox.write("all.ZIP", zipped(&files)).write("roster.csv", layout.roster(&pupils));
        assert_eq!(rows(&sandbox, "lab.yaml all.ZIP").len(), pupils.len() - 1, "{layout:?}");
        let rows = rows(&sandbox, "lab.yaml all.ZIP --roster roster.csv");
        assert_eq!(rows.len(), pupils.len(), "{layout:?}");
        for (number, (row, pupil)) in rows.iter().zip(&pupils).enumerate() {
            assert!(text(row, "student").contains(&pupil.family), "{row}");
            assert_eq!(row["verdict"], if number == 0 { "missing" } else { answers[number % 2].1 }, "{row}");
        }
        let listed = rows.iter().map(Value::to_string).collect::<String>();
        for (path, _) in &files[1..] {
            assert!(listed.contains(path), "{layout:?}: {path} is neither used nor skipped");
        }
    }
}

#[test]
fn a_roster_and_a_notebook_are_at_most_16_megabytes() {
    let cells = serde_json::json!({"cells": [{"cell_type": "code", "source": [RIGHT]}]}).to_string();
    let padded = |megabytes: usize| cells.clone() + &" ".repeat(megabytes << 20);
    let sandbox = class(&[("right_large.ipynb", &padded(2)), ("needs-review_larger.ipynb", &padded(16))]);
    assert_verdicts_as_named(&rows(&sandbox, "lab.yaml class"), 2);
    sandbox
        .write("roster.csv", padded(16))
        .run("grade lab.yaml class --roster roster.csv")
        .refuses("16384 KB");
}

#[test]
fn only_four_imported_files_are_joined() {
    let sandbox = class(&[]);
    for (student, files) in [("right_four", 4), ("needs-review_five", 5)] {
        let mut main = RIGHT.replace("return 0", "return 0 * ALL");
        for number in 0..files {
            sandbox.write(&format!("class/{student}/part{number}.py"), format!("K{number} = 1\n"));
            main = format!("from part{number} import K{number}\n")
                + &main.replace("ALL", &format!("K{number} * ALL"));
        }
        sandbox.write(&format!("class/{student}/main.py"), main.replace("ALL", "1"));
    }
    assert_verdicts_as_named(&rows(&sandbox, "lab.yaml class"), 2);
}

#[test]
fn an_import_is_looked_for_in_fifty_files() {
    let sandbox = class(&[]);
    for (student, files) in [("right_fifty", 50), ("needs-review_more", 51)] {
        for number in 1..=files {
            sandbox.write(&format!("class/{student}/part{number}.py"), "ZERO = 0\n");
        }
        let main = format!("from part{files} import ZERO\n{}", RIGHT.replace("return 0", "return ZERO"));
        sandbox.write(&format!("class/{student}/main.py"), main);
    }
    assert_verdicts_as_named(&rows(&sandbox, "lab.yaml class"), 2);
}

#[test]
fn a_zip_holds_only_so_many_files() {
    let of =
        |files: usize| zipped(&(0..files).map(|number| (format!(".git/{number}"), "")).collect::<Vec<_>>());
    let sandbox = class(&[]);
    sandbox.write("class/ada.zip", of(20_000)).write("class/bo.zip", of(20_001));
    let rows = rows(&sandbox, "lab.yaml class");
    assert_eq!(verdicts(&rows), ["ada missing", "bo needs-review"]);
    assert_told(&rows, "bo", "more than 20,000 files");
    sandbox.write("all.zip", of(100_001)).run("grade lab.yaml all.zip").refuses("100,000 files");
}

#[test]
fn a_rosters_headings_are_in_its_first_ten_rows() {
    let sandbox = class(&[("Ada King.py", RIGHT)]);
    let under =
        |titles: usize| "Week three\n".repeat(titles) + "Name,Email,Group,Tutor\nAda King,a@b.c,Red,Bo\n";
    sandbox.write("roster.csv", under(9));
    assert_eq!(verdicts(&rows(&sandbox, "lab.yaml class --roster roster.csv")), ["Ada King right"]);
    sandbox
        .write("roster.csv", under(10))
        .run("grade lab.yaml class --roster roster.csv")
        .refuses("no column of names");
}

#[test]
fn a_roster_is_read_however_it_was_saved() {
    let sandbox = class(&[("Ada King.py", RIGHT), ("lab3-bng.py", RIGHT)]);
    for roster in [
        "Name,Username\nAda King,aking\nBo Ng,lab3-bng\nCy Fox,cfox\n",
        "Students\n\nFIRST NAME;Surname;E-mail\r\nAda;King;a@x.org\r\n;;\r\nBo;Ng;lab3.bng@x.org\r\nCy;Fox;c@x.org",
        "sep=;\nname;id\nAda King;1\nBo Ng;lab3bng\nBo Ng;lab3bng\nCy Fox;3.0\nTotal;3\n```",
        " Ada King \tak1\nBo Ng\tlab3-bng\nCy Fox\tcf3\n",
    ] {
        sandbox.write("roster.csv", crate::sandbox::utf16(roster));
        let found = verdicts(&rows(&sandbox, "lab.yaml class --roster roster.csv"));
        assert_eq!(found, ["Ada King right", "Bo Ng right", "Cy Fox missing"], "{roster}");
    }
    sandbox.write("names.txt", "King, Ada\nFox, Cy\n");
    let found = rows(&sandbox, "lab.yaml class --roster names.txt");
    assert_eq!(verdicts(&found), ["King Ada right", "Fox Cy missing", "lab3-bng right"]);
    assert_eq!(found[2]["flags"][0], "not on the roster");
}

#[test]
fn namesakes_are_told_apart_by_id_and_never_by_a_guess() {
    let sandbox = class(&[("ngbo_11_901_a.py", RIGHT), ("ngbo_12_902_a.py", NO_RETURN)]);
    assert_eq!(verdicts(&rows(&sandbox, "lab.yaml class")), ["ngbo (11) right", "ngbo (12) wrong"]);
    sandbox.write("sheet.csv", "Student,ID,Section\n\"Ng, Bo\",12,A\n\"Ng, Bo\",13,A\n\"Ng, Bo\",11,A\n");
    let found = verdicts(&rows(&sandbox, "lab.yaml class --roster sheet.csv"));
    assert_eq!(found, ["Ng, Bo (12) wrong", "Ng, Bo (13) missing", "Ng, Bo (11) right"]);

    // These numbers are the school's, and one is by chance Canvas's for someone else.
    sandbox.write("list.csv", "Name,Student number\nBo Ng,700\nBo Ng,701\nCy Fox,11\n");
    let found = rows(&sandbox, "lab.yaml class --roster list.csv");
    assert_eq!(verdicts(&found), ["Bo Ng (11) right", "Bo Ng (12) wrong", "Cy Fox missing"]);
    assert_eq!(found[0]["flags"][0], "the roster has this name twice");
}

#[test]
fn moodles_number_alone_serves_only_for_blind_marking() {
    let headings = "Identifier,Full name,Grade,Last modified (grade)\n";
    let sandbox = class(&[
        ("Ada Lovelace_1_assignsubmission_file_a.py", RIGHT),
        ("Team Red_2_assignsubmission_file_a.py", RIGHT),
        ("Participant_3_assignsubmission_file_a.py", RIGHT),
    ]);
    sandbox.write(
        "sheet.csv",
        format!("{headings}Participant 1,Ada King\nParticipant 2,Bo Ng\nParticipant 3\nTotal\n"),
    );
    let found = verdicts(&rows(&sandbox, "lab.yaml class --roster sheet.csv"));
    assert_eq!(found, ["Ada King right", "Bo Ng missing", "Participant 3 right", "Team Red right"]);
}

#[test]
fn what_cannot_be_read_costs_only_its_own_student() {
    let sandbox = class(&[
        ("right_plain.py", RIGHT),
        ("needs-review_cut.zip", "PK\x03\x04"),
        ("needs-review_cut_notebook.ipynb", "{\"cells\": ["),
        ("needs-review_document.docx", "x"),
        ("needs-review_draft/draft.py", NO_RETURN),
        ("needs-review_draft/final.zip", "x"),
        ("needs-review_empty.py", ""),
        ("needs-review_huge.py", &"#\n".repeat(600_000)),
        ("missing_litter/.DS_Store", ""),
        (&format!("needs-review_deep/{}a.py", "d/".repeat(13)), RIGHT),
    ]);
    let large = " ".repeat(1 << 20);
    let bomb: Vec<(String, &str)> = (0..33).map(|number| (format!("{number}.py"), large.as_str())).collect();
    sandbox.write("class/needs-review_bomb.zip", zipped(&[("inner.zip", zipped(&bomb))]));
    let rows = rows(&sandbox, "lab.yaml class");
    assert_verdicts_as_named(&rows, 10);
    assert_told(&rows, "needs-review_empty", "is empty");
    assert_told(&rows, "needs-review_draft", "Skipped final.zip: cannot be read");
    assert_told(&rows, "needs-review_huge", "over 1 MB");
    assert_told(&rows, "needs-review_bomb", "more than 20,000 files or 32 MB");
    assert_told(&rows, "needs-review_deep", "more than 12 folders");
}

#[test]
fn a_zip_past_the_limit_is_refused_before_it_is_unpacked() {
    let mut zip = zipped(&(0..513).map(|number| (format!("{number}.py"), "x")).collect::<Vec<_>>());
    // Each entry of the zip's directory now says that its file has a megabyte.
    for start in 0..zip.len() - 28 {
        if zip[start..].starts_with(b"PK\x01\x02") {
            zip[start + 24..start + 28].copy_from_slice(&(1u32 << 20).to_le_bytes());
        }
    }
    class(&[]).write("big.zip", zip).run("grade lab.yaml big.zip").refuses("100,000 files or 512 MB");
}

#[test]
fn nothing_is_written_outside_the_folder_for_feedback() {
    let dotted = Layout::MoodleFlat.place(
        &Pupil { given: "CON".into(), family: "..:*".into(), id: 1 },
        vec![("a.py".into(), RIGHT.into())],
    );
    let files =
        [dotted, vec![("../out.py".into(), RIGHT.into()), ("ada\\a.py".into(), RIGHT.into())]].concat();
    let sandbox = class(&[]);
    sandbox.write("in/all.zip", zipped(&files)).write("list.txt", "../../escape\nnul\n");
    sandbox
        .run("grade lab.yaml in/all.zip --roster list.txt --feedback in/notes")
        .ends(0)
        .says("../out.py: its path leads out");
    let names_in = |folder: &str| {
        let entries = std::fs::read_dir(sandbox.path(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    };
    assert_eq!(names_in("."), ["in", "lab.yaml", "list.txt"]);
    assert_eq!(names_in("in"), ["all.zip", "notes"]);
    assert_eq!(names_in("in/notes"), ["CON ____.txt", "______escape.txt", "ada.txt", "nul_.txt"]);
}

#[test]
fn the_teachers_own_files_in_the_folder_are_no_students() {
    let sandbox = class(&[("ada.py", RIGHT), ("lab.yaml", LAB), ("names.txt", "Ada\n"), ("README.md", "")]);
    let line =
        "grade class/lab.yaml class --roster class/names.txt --feedback class/notes --output class/out.txt";
    for _ in 0..2 {
        sandbox.run(line).ends(0);
        assert!(crate::sandbox::read(sandbox.path("class/out.txt")).contains("1 student: 1 right."));
    }
}

#[test]
fn bad_input_is_refused_with_its_remedy() {
    let sandbox = class(&[("ada.py", RIGHT)]);
    sandbox
        .write("cut.zip", "PK")
        .write("all.rar", "x")
        .write("none/.DS_Store", "")
        .write("empty.csv", "Name\n");
    sandbox.write("odd.csv", "Naam,Nummer\nAda,123\n").write("open.csv", "Name\n\"Ada\nBo\n");
    for (arguments, remedy) in [
        ("lab.yaml cut.zip", "download it again"),
        ("lab.yaml all.rar", "unpack it"),
        ("lab.yaml none", "holds no student's work"),
        ("lab.yaml nowhere", "check its name"),
        ("class lab.yaml", "give the assignment first"),
        ("puzzle class", "no exercise of `kind: write`"),
        ("lab.yaml class --roster empty.csv", "lists no students"),
        ("lab.yaml class --roster odd.csv", "head one `Name`"),
        ("lab.yaml class --roster open.csv", "close its quotation mark"),
        ("lab.yaml class --roster list.xlsx", "CSV UTF-8"),
        ("lab.yaml class --feedback class", "a folder of its own"),
    ] {
        sandbox.run(&format!("grade {arguments}")).refuses(remedy);
    }
    sandbox.run("learn cut.zip").refuses("unpack it");
    sandbox.run("check cut.zip").ends(2).says("`hanoi grade hanoi`");
}
