//! The table, the feedback, and the files for spreadsheets and platforms.

use super::platforms::{Layout, Pupil};
use super::*;
use crate::sandbox::read;

fn cells(csv: &str, delimiter: u8) -> Vec<Vec<String>> {
    let bytes = csv.strip_prefix('\u{feff}').expect("Excel needs the mark").as_bytes();
    let reader = csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(bytes);
    reader.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn feedback_has_the_diagnosis() {
    let sandbox = class(&[("bo.py", NO_RETURN), ("cy.py", WITH_TRY)]);
    sandbox.run("grade lab.yaml class --feedback notes").ends(0).says("result-not-returned (1)");
    let feedback = read(sandbox.path("notes/bo.txt"));
    for part in ["bo: 0 of 4 points", "`total([4])` should return `4`", "result-not-returned", "Line 4"] {
        assert!(feedback.contains(part), "{feedback}");
    }
    assert!(read(sandbox.path("notes/cy.txt")).contains("not a final mark"));
}

#[test]
fn csv_opens_in_a_spreadsheet_and_its_cells_stay_text() {
    let sandbox = class(&[("=1+1.py", RIGHT), ("＠é.py", WITH_TRY)]);
    let piped = sandbox.run("grade lab.yaml class --format csv").ok();
    sandbox.run("grade lab.yaml class --format csv --output marks.csv").ok();
    assert_eq!(read(sandbox.path("marks.csv")), piped);
    let table = cells(&piped, b',');
    assert_eq!(
        table[0][..8],
        ["student", "id", "files", "score", "max_score", "verdict", "mistakes", "feedback"]
    );
    assert_eq!(table[1][..6], ["'=1+1", "", "'=1+1.py", "4", "4", "right"]);
    assert_eq!(table[2][..6], ["'＠é", "", "'＠é.py", "", "4", "needs-review"]);
}

#[test]
fn each_platforms_sheet_gets_its_grades_and_keeps_the_rest() {
    let pupils: Vec<Pupil> = (0..4).map(Pupil::number).collect();
    for (layout, column) in [(Layout::Moodle, 4), (Layout::Canvas, 5), (Layout::Blackboard, 4)] {
        let sandbox = class(&[]);
        for (pupil, code) in pupils.iter().zip([RIGHT, NO_RETURN, WITH_TRY]) {
            for (path, contents) in layout.place(pupil, vec![("a.py".into(), code.into())]) {
                sandbox.write(&format!("class/{path}"), contents);
            }
        }
        let roster = layout.roster(&pupils);
        let ran =
            sandbox.write("sheet.csv", &roster).run("grade lab.yaml class --roster sheet.csv --format csv");
        let filled = cells(&ran.says("out of 20").says("No grade is entered for 1 student").ok(), b',');
        let mut expected = cells(&format!("\u{feff}{}", roster.trim_start_matches('\u{feff}')), b',');
        let first = expected.len() - pupils.len();
        for (row, grade) in (first..).zip(["20", "0", "", "0"]) {
            expected[row][column] = grade.into();
            if layout == Layout::Moodle {
                assert_eq!(filled[row][8].is_empty(), grade.is_empty());
                expected[row][8] = filled[row][8].clone();
            }
        }
        assert_eq!(filled, expected, "{layout:?}");
    }
}

#[test]
fn a_sheet_may_be_in_another_language_or_lack_the_assignment() {
    let sandbox = class(&[("Ada King_41_assignsubmission_file/a.py", RIGHT)]);
    sandbox.write(
        "sheet.csv",
        "ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);\
         Zuletzt geändert (Bewertung);Feedback als Kommentar\n\
         Teilnehmer/in41;Ada King;a@x.org;;;7,50;-;-;\nTeilnehmer/in42;Bo Ng;b@x.org;;3,00;7,50;-;-;Gut\n",
    );
    let filled = cells(&sandbox.run("grade lab.yaml class --roster sheet.csv --format csv").ok(), b';');
    assert_eq!([&filled[1][4], &filled[2][4], &filled[2][8]], ["7,5", "3,00", "Gut"]);

    sandbox.write(
        "sheet.csv",
        "Student,ID,Section,Quiz (7),Total\nPoints Possible,,,9,(read only)\n\"King, Ada\",3,A,8,80\n",
    );
    let ran = sandbox.run("grade lab.yaml class --roster sheet.csv --format csv").says("a new column");
    let filled: Vec<String> = cells(&ran.ok(), b',').iter().map(|row| row[3..].join(",")).collect();
    assert_eq!(filled, ["Quiz (7),Lab 3,Total", "9,4,(read only)", "8,4,80"]);
}

#[test]
fn a_sheets_maximum_is_never_guessed() {
    let sandbox = class(&[("Ada.py", RIGHT)]);
    let grade = |sheet: &str| {
        sandbox.write("sheet.csv", sheet).run("grade lab.yaml class --roster sheet.csv --format csv")
    };
    for sheet in [
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ada,,MAX\n",
        "Section,ID,Student,Lab 3 (7)\n,,Points Possible,MAX\nA,1,Ada,\n",
    ] {
        grade(&sheet.replace("MAX", "２０")).ends(0).says("out of 20");
        grade(&sheet.replace("MAX", "#REF!")).refuses("\"#REF!\" for the assignment's maximum");
    }
    grade("Student,ID,Section,Lab 3 (7)\nPoints Possible,,,0.00\nAda,1,A,\n").ends(0).says("out of 4");
}

#[test]
fn blackboards_receipts_are_counted_and_its_totals_are_no_assignments() {
    let sandbox = class(&[
        ("Lab_ak_attempt_2025-03-01-14-05-09.txt", "Name: Ada King (ak)"),
        ("Lab_ak_attempt_2025-03-01-14-05-09_a.py", RIGHT),
    ]);
    let table = sandbox.run("grade lab.yaml class --feedback notes").says("1 receipt from Blackboard").ok();
    assert!(!table.contains("attempt") && !read(sandbox.path("notes/Ada King.txt")).contains("receipt"));
    sandbox.write(
        "sheet.csv",
        "Username,Total [Total Pts: up to 10 Score] |1,Week 3 [Total Pts: 10 Score] |2\nak,,Needs Grading\n",
    );
    let filled = cells(&sandbox.run("grade lab.yaml class --roster sheet.csv --format csv").ok(), b',');
    assert_eq!(filled[1], ["ak", "", "10"]);
}

#[test]
fn a_students_value_stays_text_in_moodles_comment() {
    let sandbox = class(&[("Ada_1_assignsubmission_file/a.py", "def total(xs):\n    return '<b>&'\n")]);
    sandbox.write("sheet.csv", "Identifier,Full name,Grade,Feedback comments\nParticipant 1,Ada,,\n");
    sandbox.run("grade lab.yaml class --roster sheet.csv --format csv").ends(0).says("&lt;b>&amp;");
}

#[test]
fn gradescope_gets_a_test_for_each_exercise() {
    let sandbox = class(&[("total.py", NO_RETURN), ("stars.py", STARS)]);
    sandbox.write("lab.yaml", format!("{LAB}{SECOND_EXERCISE}"));
    let results = sandbox.run("grade lab.yaml class --format gradescope").ends(0).json();
    assert_eq!((&results["score"], text(&results, "output_format")), (&1.5.into(), "text"));
    let [total, stars] = &results["tests"].as_array().unwrap()[..] else { panic!() };
    assert_eq!(
        [text(total, "name"), text(total, "status"), text(stars, "status")],
        ["total", "failed", "passed"]
    );
    assert_eq!([&total["score"], &total["max_score"]], [0.0, 4.0]);
    assert!(text(total, "output").contains("result-not-returned"));

    let several = class(&[("kingada_1_2_a.py", RIGHT), ("ngbo_3_4_a.py", RIGHT)]);
    several.run("grade lab.yaml class --format gradescope").refuses("is for one student");
}
