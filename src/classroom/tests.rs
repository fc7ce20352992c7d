use super::*;

fn text(path: &str) -> Entry {
    Entry::new(path, Contents::Text(String::new()))
}

/// Each student as `name#id: own paths`.
fn students(download: &Download) -> Vec<String> {
    let mut found = Vec::new();
    for hand_in in &download.hand_ins {
        let id = hand_in.account.as_ref().map(|(_, id)| format!("#{id}")).unwrap_or_default();
        let files: Vec<&str> = hand_in.files.iter().map(|file| file.own_path.as_str()).collect();
        found.push(format!("{}{id}: {}", hand_in.name, files.join(" ")));
    }
    found
}

#[track_caller]
fn assert_sorted(paths: &[&str], expected: &[&str]) {
    let download = Download::of_class("class.zip", paths.iter().map(|path| text(path)).collect());
    assert_eq!(students(&download), expected);
    let owned: usize = download.hand_ins.iter().map(|one| one.files.len() + one.skipped.len()).sum();
    assert_eq!(owned + download.skipped.len(), paths.len());
}

#[test]
fn moodle_names_are_read_in_folders_and_flat() {
    assert_sorted(
        &[
            "Ada King_41_assignsubmission_file/src/a.py",
            "Ada King_41_assignsubmission_onlinetext/onlinetext.html",
            "Ada King_42_assignsubmission_file_/a.py",
            "Jose\u{301} Ruiz_7_assignsubmission_file_my_sum.py",
            ". Kumar_8_assignsubmission_file_work.zip/a.py",
            "Participant_9_assignsubmission_file_lab_1_2_a.py",
        ],
        &[
            "Ada King#41: src/a.py onlinetext.html",
            "Ada King#42: a.py",
            "José Ruiz#7: my_sum.py",
            ". Kumar#8: work.zip/a.py",
            "Participant#9: lab_1_2_a.py",
        ],
    );
}

#[test]
fn canvas_names_are_read_with_numbers_on_either_side() {
    assert_sorted(
        &[
            "kingada_1201_34501_a.py",
            "kingada_1201_34502_1_b.py",
            "kingada_LATE_1202_34503_late_a.py",
            "student_007_1203_34504_a.zip/b.py",
            "LATE_anon_x7Yq2_34505_a.py",
            "ruizjosé_1204_text.html",
            "late_1205_34506_a.py",
            "anon_1206_34507_a.py",
            "_1207_34508_a.py",
        ],
        &[
            "kingada#1201: a.py 1_b.py",
            "kingada#1202: late_a.py",
            "student_007#1203: a.zip/b.py",
            "anon#x7Yq2: a.py",
            "ruizjosé#1204: text.html",
            "late#1205: a.py",
            "anon#1206: a.py",
            "#1207: a.py",
        ],
    );
    assert_sorted(
        &["kingada_12_345_a.zip/a.py", "kingada_12_345_a.zip/b.py", "kingada_12_345_a.zip/c.py"],
        &["kingada#12: a.zip/a.py a.zip/b.py a.zip/c.py"],
    );
}

#[test]
fn names_that_fit_canvas_by_chance_are_students_of_their_own() {
    assert_sorted(
        &["lab_2_3_ada.py", "lab_2_3_bo.py"],
        &["lab_2_3_ada: lab_2_3_ada.py", "lab_2_3_bo: lab_2_3_bo.py"],
    );
    assert_sorted(&["ada/lab_2_3_a.py", "bo/lab_2_4_a.py"], &["ada: lab_2_3_a.py", "bo: lab_2_4_a.py"]);
}

#[test]
fn blackboard_gives_the_last_attempt_and_the_name_in_the_receipt() {
    let receipt = Contents::Text("Nom : Ada King (a_king)\nDevoir : Lab_1 (part 2)\n".into());
    let download = Download::of_class(
        "class.zip",
        vec![
            Entry::new("Lab_1_a_king_tentative_2025-03-01-14-05-09.txt", receipt),
            text("Lab_1_a_king_tentative_2025-03-01-14-05-09_old.py"),
            text("Lab_1_a_king_tentative_2025-03-02-09-00-00_my_new.py"),
            text("Lab_1_b_ng_tentative_2025-03-02-09-00-00_a.txt"),
        ],
    );
    assert_eq!(students(&download), ["Ada King#a_king: my_new.py", "b_ng#b_ng: a.txt"]);
    let reasons: Vec<&Skip> = download.hand_ins[0].skipped.iter().map(|skipped| &skipped.why).collect();
    assert_eq!(reasons, [&Skip::Receipt, &Skip::EarlierAttempt]);
}

#[test]
fn without_a_platform_each_file_or_folder_is_a_student() {
    assert_sorted(
        &[
            "w3/ada.py",
            "w3/Ada (1).PY",
            "w3/b.ng.py.txt",
            "w3/cy/a.py",
            "w3/cy.zip/b.py",
            "w3/README.md",
            "marks.csv",
        ],
        &["ada: ada.py Ada (1).PY", "b.ng: b.ng.py.txt", "cy: a.py b.py"],
    );
    assert_sorted(&["ada/main.py", "ada/helper.py"], &["ada: main.py helper.py"]);
    assert_sorted(&["class/ada.py", "class/bo.py"], &["ada: ada.py", "bo: bo.py"]);
    assert_sorted(&["hw.py", "hw (1).py"], &["hw: hw.py", "hw (1): hw (1).py"]);
}

#[test]
fn a_file_that_the_teacher_added_joins_its_student() {
    assert_sorted(
        &["kingada_12_345_a.py", "ngbo_13_346_a.py", "Ada King.py", "Cy Fox.py"],
        &["kingada#12: a.py Ada King.py", "ngbo#13: a.py", "Cy Fox: Cy Fox.py"],
    );
}

#[test]
fn litter_makes_no_student_and_an_empty_folder_does() {
    let litter = |path| Entry::new(path, Contents::Unread(Skip::Litter));
    let entries = vec![
        litter("__MACOSX"),
        litter("._Cy Fox_43_assignsubmission_file_a.py"),
        text("Ada King_41_assignsubmission_file_.DS_Store"),
        Entry::new("Bo Ng_42_assignsubmission_file", Contents::Folder),
    ];
    let download = Download::of_class("class", entries);
    assert_eq!(students(&download), ["Ada King#41: ", "Bo Ng#42: "]);
    assert_eq!(download.skipped.len(), 2);
}

#[test]
fn a_notebook_gives_its_python_and_none_of_its_magics() {
    let kept = "x = (5\n  % 2\n  != 0)\ns = '''\n%d\n'''  # why?\ny = 7 \\\n  % 2\n";
    let notebook = serde_json::json!({"cells": [
        {"cell_type": "markdown", "source": "def no(): pass"},
        {"cell_type": "code", "source": ["!pip install \\\n", "  x\n", "if True:\n", "    %time f()\n", "a, b = !ls\n", "len?"]},
        {"cell_type": "code", "source": "%%bash\nls"},
        {"cell_type": "code", "source": format!("%%time\n{kept}")},
    ]});
    let cells = vec!["pass\n\nif True:\n    pass\npass\npass\n".to_owned(), format!("pass\n{kept}")];
    assert_eq!(Contents::of("renamed.txt", &notebook.to_string()), Contents::Notebook(cells));
    assert_eq!(Contents::of("a.IPYNB", "{\"cells\": ["), Contents::Unread(Skip::BrokenNotebook));
}
