//! `--output FILE`, and exports that survive the way there.

use crate::sandbox::{Sandbox, hanoi, in_own_words, read, solution};

fn class() -> Sandbox {
    Sandbox::with("class/José.txt", in_own_words(&solution(3, 0, 2)))
}

#[test]
fn the_file_holds_what_standard_output_would() {
    let sandbox = class();
    for line in [
        "trace --pegs Ä,Ö,Ü",
        "trace --format json",
        "trace --format html",
        "trace --format svg",
        "solve 12",
        "solve --summary",
        "show --at 2",
        "worksheet",
        "worksheet --format html",
        "check class",
        "check class --format json",
        "solvers classic",
        "lessons --format json",
        "completions powershell",
    ] {
        assert_eq!(sandbox.run(&format!("{line} --output out")).ok(), "");
        assert_eq!(read(sandbox.path("out")), sandbox.run(line).ok(), "{line}");
    }
    assert_eq!(sandbox.run("solve --output -").ok(), sandbox.run("solve").ok());
}

#[test]
fn only_a_csv_file_gets_a_byte_order_mark() {
    let sandbox = class();
    let piped = sandbox.run("check class --format csv").ok();
    sandbox.run("check class --format CSV --output marks.csv").ok();
    assert!(piped.starts_with("file,") && piped.contains("José"));
    assert_eq!(read(sandbox.path("marks.csv")), format!("\u{feff}{piped}"));
}

#[test]
fn a_refused_command_leaves_the_file_alone() {
    let sandbox = Sandbox::with("kept.py", "precious");
    for (line, why) in [
        ("solve 64", "--force"),
        ("trace 64", "--force"),
        ("trace 20 --format svg", "too large"),
        ("solvers nonesuch", "nonesuch"),
        ("check missing.txt", "missing.txt"),
        ("trace --solver ./kept.py", "what this command reads"),
        ("learn", "--output"),
    ] {
        sandbox.run(&format!("{line} --output kept.py")).refuses(why);
        assert_eq!(read(sandbox.path("kept.py")), "precious");
    }
    sandbox.run("solve 64 --output new").ends(2);
    assert!(!sandbox.path("new").exists());
    sandbox.run("solve --output .").refuses("is a folder");
    sandbox.run("solve --output nowhere/moves").refuses("there is no folder nowhere");
}

#[test]
fn pages_and_pictures_are_ascii() {
    for (line, spelled) in [
        ("trace --format html", r"\u00c4"),
        ("trace --format svg", "&#196;"),
        ("show --format svg", "&#196;"),
    ] {
        let page = hanoi(&format!("{line} --pegs Ä,Ö,Ü")).ok();
        assert!(page.is_ascii() && page.contains(spelled), "{line}");
    }
    assert!(hanoi("worksheet --format html --answers").ok().is_ascii());
}

#[test]
fn no_character_reference_is_put_where_a_browser_would_not_read_it() {
    for line in ["trace --format html", "worksheet --format html"] {
        let page = hanoi(line).ok();
        for tag in ["style", "script"] {
            for element in page.split(&format!("<{tag}")).skip(1) {
                assert!(!element.split_once(&format!("</{tag}>")).unwrap().0.contains("&#"), "{line}: {tag}");
            }
        }
    }
}

#[test]
fn what_the_system_adds_to_a_folder_is_not_checked() {
    let sandbox = class();
    sandbox.write("class/Desktop.ini", "[.ShellClassInfo]").write("class/Thumbs.db", [0, 1, 2]);
    assert_eq!(sandbox.run("check class --format json").ok().lines().count(), 1);
}
