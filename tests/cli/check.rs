//! `hanoi check`, on what programs print.

mod other_texts;
mod wrong_solvers;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, in_own_words, json_lines, project, read, solution, utf16};

type Moves = Vec<(u8, usize, usize)>;

fn checked(flags: &str, output: impl AsRef<[u8]>) -> Value {
    Sandbox::new().feed(&format!("check --format json {flags}"), output).json()
}

/// Many outputs in one process, in order.
fn verdicts(flags: &str, outputs: &[String]) -> Vec<String> {
    let sandbox = Sandbox::new();
    for (index, output) in outputs.iter().enumerate() {
        sandbox.write(&format!("all/{index}"), output);
    }
    let reports = json_lines(&sandbox.run(&format!("check all --format json {flags}")).out);
    assert_eq!(reports.len(), outputs.len());
    reports.iter().map(|report| report["verdict"].as_str().unwrap().into()).collect()
}

fn is_right(verdict: &str) -> bool {
    ["optimal", "solved"].contains(&verdict)
}

/// Each list with one item dropped, repeated or redirected.
fn damaged<T: Clone>(items: &[T], redirect: impl Fn(usize) -> T) -> Vec<Vec<T>> {
    let with = |index: usize, new: Vec<T>| [&items[..index], &new, &items[index + 1..]].concat();
    (0..items.len())
        .flat_map(|index| {
            [vec![], vec![items[index].clone(); 2], vec![redirect(index)]].map(|new| with(index, new))
        })
        .collect()
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct Wording {
    before: String,
    r#move: String,
    base: Option<String>,
    after: String,
    pegs: Vec<String>,
    unreadable: bool,
}

impl Wording {
    fn print(&self, disks: u8, moves: &[(u8, usize, usize)]) -> String {
        let line = |(number, &(disk, from, to)): (usize, &(u8, usize, usize))| {
            let wording = self.base.as_ref().filter(|_| disk == 1).unwrap_or(&self.r#move);
            let pegs = wording
                .replace("{f}", &self.pegs[from])
                .replace("{t}", &self.pegs[to])
                .replace("{s}", &self.pegs[3 - from - to]);
            pegs.replace("{d}", &disk.to_string()).replace("{k}", &number.to_string())
        };
        let text = format!("{}{}{}", self.before, (1..).zip(moves).map(line).collect::<String>(), self.after);
        text.replace("{n}", &disks.to_string()).replace("{total}", &((1u32 << disks) - 1).to_string())
    }
}

#[test]
fn other_wordings_are_read_and_never_misjudged() {
    let wordings = ["wordings", "more-wordings"].into_iter().flat_map(|name| {
        serde_yaml::from_str::<Vec<Wording>>(&read(project(&format!("tests/fixtures/{name}.yaml")))).unwrap()
    });
    let moves = solution(3, 0, 1);
    let wrong =
        damaged(&moves, |index| (moves[index].0, moves[index].1, 3 - moves[index].1 - moves[index].2));
    let (mut right, mut wanted, mut copies) = (Vec::new(), Vec::new(), Vec::new());
    for wording in wordings {
        right.extend([3, 4, 5].map(|disks| wording.print(disks, &solution(disks, 0, 1))));
        wanted.extend([if wording.unreadable { "unreadable" } else { "optimal" }; 3]);
        copies.extend(wrong.iter().map(|moves| wording.print(3, moves)));
    }
    for ((verdict, wanted), output) in verdicts("", &right).iter().zip(wanted).zip(&right) {
        assert_eq!(verdict, wanted, "{output}");
    }
    for (verdict, copy) in verdicts("--disks 3", &copies).iter().zip(&copies) {
        assert!(!is_right(verdict), "{copy}");
    }
}

/// Cuts an output into the text of each move with what follows it, and says where each names its destination.
fn cut_into_moves(output: &str, pegs: &[&str], moves: &Moves) -> Option<(String, Vec<(String, usize)>)> {
    let is_whole = |at: usize, name: &str| {
        let is_apart = |next: Option<char>| {
            next.is_none_or(|next| !next.is_alphanumeric() || next.is_ascii() != name.is_ascii())
        };
        is_apart(output[..at].chars().next_back()) && is_apart(output[at + name.len()..].chars().next())
    };
    let last_before = |end: usize, name: &str| {
        output[..end].rmatch_indices(name).map(|(at, _)| at).find(|&at| is_whole(at, name))
    };
    let is_one_line = output.trim().lines().count() == 1;
    // From the end, each move is the last line, or stretch, that names its two pegs in order.
    let (mut end, mut starts) = (output.len(), Vec::new());
    for &(_, from, to) in moves.iter().rev() {
        let (start, destination) = loop {
            let destination = last_before(end, pegs[to])?;
            let line = output[..destination].rfind('\n').map_or(0, |at| at + 1);
            match last_before(destination, pegs[from]).filter(|&source| source >= line) {
                Some(source) if !output[line..destination].contains('{') => {
                    break (if is_one_line { source } else { line }, destination);
                }
                _ => end = destination,
            }
        };
        starts.push((start, destination));
        end = start;
    }
    starts.reverse();
    let ends = starts.iter().skip(1).map(|(start, _)| *start).chain([output.len()]);
    let pieces = starts
        .iter()
        .zip(ends)
        .map(|(&(start, destination), end)| (output[start..end].to_owned(), destination - start));
    Some((output[..starts[0].0].into(), pieces.collect()))
}

#[test]
#[ignore = "needs ../shared"]
fn real_formats_are_read_and_no_damaged_copy_is_called_right() {
    let (mut unreadable, mut caught, mut tried) = (Vec::new(), 0, 0);
    let mut copies: BTreeMap<u8, Vec<String>> = BTreeMap::new();
    for sample in json_lines(&read(project("../shared/samples/outputs.jsonl"))) {
        let pegs: Vec<&str> =
            sample["pegs"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
        for disks in [3, 4] {
            let (id, output) =
                (sample["id"].as_str().unwrap(), sample[format!("out{disks}")].as_str().unwrap());
            let report = checked(&format!("--to '{}'", pegs[1]), output);
            match report["verdict"].as_str().unwrap() {
                "unreadable" => unreadable.push(id.to_owned()),
                verdict => assert_eq!((verdict, &report["disks"]), ("optimal", &json!(disks)), "{id}"),
            }

            // This one names the pegs of a leftward move in the other order.
            let swapped = |&(disk, from, to): &(u8, usize, usize)| {
                let place = |peg: usize| [0, 2, 1][peg];
                if id.starts_with("captions") && place(to) < place(from) {
                    (disk, to, from)
                } else {
                    (disk, from, to)
                }
            };
            let moves: Moves = solution(disks, 0, 1).iter().map(swapped).collect();
            let (head, pieces) = cut_into_moves(output, &pegs, &moves).unwrap_or_else(|| panic!("{id}"));
            let redirect = |index: usize| {
                let ((text, at), (_, from, to)) = (&pieces[index], moves[index]);
                format!("{}{}{}", &text[..*at], pegs[3 - from - to], &text[at + pegs[to].len()..])
            };
            let texts: Vec<String> = pieces
                .iter()
                .map(|(text, _)| {
                    text.trim_end_matches('\n').to_owned()
                        + &"\n"[..usize::from(output.trim().contains('\n'))]
                })
                .collect();
            for texts in damaged(&texts, |index| redirect(index) + "\n") {
                copies.entry(disks).or_default().push(head.clone() + &texts.concat());
            }
        }
    }
    for (disks, copies) in copies {
        for (verdict, copy) in verdicts(&format!("--disks {disks}"), &copies).iter().zip(&copies) {
            assert!(!is_right(verdict), "{copy}");
            (tried, caught) = (tried + 1, caught + usize::from(verdict != "unreadable"));
        }
    }
    unreadable.dedup();
    println!(
        "unreadable: {unreadable:?}; {caught} of {tried} damaged copies judged wrong, the rest unreadable"
    );
    assert!(unreadable.len() <= 1, "{unreadable:?}");
    assert!(caught * 10 >= tried * 9, "{caught} of {tried}");
}

#[test]
#[ignore = "needs ../shared"]
fn pictures_of_the_pegs_are_not_called_wrong() {
    for sample in json_lines(&read(project("../shared/samples/outputs-without-moves.jsonl"))) {
        for flags in ["", "--disks 3"] {
            assert_eq!(
                checked(flags, sample["out3"].as_str().unwrap())["verdict"],
                "unreadable",
                "{}",
                sample["id"]
            );
        }
    }
}

#[test]
fn the_verdict_says_what_happened() {
    let check = |flags: &str, moves: &[(u8, usize, usize)]| {
        Sandbox::new().feed(&format!("check {flags}"), in_own_words(moves))
    };
    let right = solution(3, 0, 2);
    check("", &right)
        .ends(0)
        .says("optimal: It takes 3 disks from A to C in 7 moves")
        .says("\"Move disk {disk} from {from} to {to}\"")
        .says("suggest 3 disks");
    check("", &right[..1]).ends(0).says("1 disk from A to C");
    check("--to b", &right).ends(1).says("wrong-peg").says("goal-and-spare-swapped");
    check("--to Z", &right).ends(2).says("use A, B or C");
    check("", &right[..6])
        .ends(1)
        .says("unfinished")
        .says("disk 1 is not on C")
        .says("No single usual mistake");
    check("", &[(1, 0, 2), (2, 0, 2)]).ends(1).says("Move 2 is illegal").says("==2== │ =1=");
    check("--disks 2", &right).ends(1).says("Move 4 is illegal").says("perfect for 3 disks");
    check("--disks 3", &[solution(3, 0, 1), solution(3, 1, 2)].concat())
        .ends(0)
        .says("in 14 moves; the fewest is 7");
    check("", &[&[(1, 0, 1), (1, 1, 0)], &right[..]].concat()).ends(0).says("meant to be 4 disks");
    let backwards: Moves = right.iter().map(|&(disk, from, to)| (disk, to, from)).collect();
    check("", &backwards).ends(1).says("illegal");
    Sandbox::new().feed("check", "C <- A\nB <- A\nB <- C\n").ends(0).says("from A to B");
    Sandbox::new().feed("check", in_own_words(&right) + "Total: 8\n").ends(0).says("It also prints 8");
    assert!(
        !Sandbox::new().feed("check", in_own_words(&right) + "Done in 0.000132 s\n").ends(0).has("total")
    );
    Sandbox::new().feed("check", "").ends(2).says("empty");
}

#[test]
fn one_disk_number_on_every_move_does_not_pass_unremarked() {
    let moves: Vec<_> = solution(4, 0, 2).into_iter().map(|(_, from, to)| (4, from, to)).collect();
    let report = checked("", in_own_words(&moves));
    assert_eq!(
        (&report["verdict"], &report["mistakes"][0]),
        (&"illegal".into(), &"wrong-disk-numbers".into())
    );
    assert_eq!(checked("", in_own_words(&moves).replace("disk", "Scheibe"))["verdict"], "illegal");
    Sandbox::new()
        .feed("check", in_own_words(&moves).replace("disk", "kiekko"))
        .ends(2)
        .says("may be its disk");
}

#[test]
fn what_might_be_a_move_is_never_dropped() {
    let right = in_own_words(&solution(3, 0, 2));
    for extra in ["Now shift one from B over to A\n", "Move disk 1 from C to D\n", "B => A\n"] {
        let output = right.replacen("Move disk 3", &format!("{extra}Move disk 3"), 1);
        Sandbox::new().feed("check", output).ends(2).says("--pattern 'Move disk {disk} from {from} to {to}'");
    }
    let without_first = format!("Solving from A to C\n{}", right.split_once('\n').unwrap().1);
    assert!(!is_right(checked("--disks 3", without_first)["verdict"].as_str().unwrap()));
}

#[test]
fn moves_with_the_pegs_beside_them_are_not_called_wrong() {
    for disks in [3, 4] {
        let mut piles = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
        let line = |(number, (disk, from, to)): (usize, (u8, usize, usize))| {
            piles[from].pop();
            piles[to].push(disk);
            let [from, to] = [from, to].map(|peg| ["A", "B", "C"][peg]);
            format!("Step {number}: {from} -> {to}   A={:?} B={:?} C={:?}\n", piles[0], piles[1], piles[2])
        };
        let verdict =
            checked("", (1..).zip(solution(disks, 0, 2)).map(line).collect::<String>())["verdict"].clone();
        assert!(verdict == "optimal" || verdict == "unreadable", "{verdict}");
    }
}

#[test]
fn a_pattern_reads_what_cannot_be_learnt() {
    let output = "on B (was A)\nnote: A, B\non C (was A)\non C (was B)\n";
    assert_eq!(checked("", output)["verdict"], "unreadable");
    assert_eq!(checked("--pattern 'on {to} (was {from})'", output)["verdict"], "optimal");
    Sandbox::new().feed("check --pattern '{from} only'", output).refuses("{from} and {to} once each");
}

/// A solver with its three phases in any order, and its calls' pegs in any order, for four disks.
fn varied(phases: &str, first: [usize; 3], second: [usize; 3], smallest: u8) -> String {
    fn run(n: u8, pegs: [usize; 3], solver: (&str, [usize; 3], [usize; 3], u8), moves: &mut Moves) {
        for phase in solver.0.chars().filter(|_| n >= solver.3) {
            match phase {
                '1' => run(n - 1, solver.1.map(|role| pegs[role]), solver, moves),
                '3' => run(n - 1, solver.2.map(|role| pegs[role]), solver, moves),
                'x' => moves.extend((n == 1).then_some((1, pegs[0], pegs[1]))),
                'w' => moves.push((1, pegs[0], pegs[1])),
                _ => moves.push((n, pegs[0], pegs[1])),
            }
        }
    }
    let mut moves = Vec::new();
    run(4, [0, 2, 1], (phases, first, second, smallest), &mut moves);
    in_own_words(&moves)
}

#[test]
fn each_mistake_is_found_by_running_it() {
    let (first, second) = ([0, 2, 1], [2, 1, 0]);
    for (output, mistake) in [
        (varied("123", [0, 1, 2], second, 1), "wrong-pegs-in-call"),
        (varied("123", first, [2, 0, 1], 1), "wrong-pegs-in-call"),
        (varied("12", first, second, 1), "missing-call"),
        (varied("23", first, second, 1), "missing-call"),
        (varied("1x3", first, second, 1), "missing-move"),
        (varied("132", first, second, 1), "move-out-of-order"),
        (varied("213", first, second, 1), "move-out-of-order"),
        (varied("123", first, second, 2), "base-case-off-by-one"),
        (varied("1w3", first, second, 1), "wrong-disk-numbers"),
    ] {
        assert_eq!(checked("--disks 4", &output)["mistakes"][0], mistake, "{output}");
    }
    Sandbox::new()
        .feed("check", varied("123", [0, 1, 2], second, 1))
        .ends(1)
        .says("The first call takes the smaller tower from the source to the target")
        .says("`hanoi learn roles`");
}

#[test]
fn saved_and_coloured_output_reads_as_clean_text_does() {
    let clean = varied("132", [0, 2, 1], [2, 1, 0], 1);
    let windows = clean.replace('\n', "\r\n");
    let coloured = clean.replace("Move ", "\x1b[1;32mMove\x1b[0m\t").replace('A', "\x1b[31mA\x1b[m");
    for saved in [
        utf16(&windows),
        format!("\u{feff}{windows}").into(),
        coloured.into(),
        clean.replace('\n', "\r").into(),
        [b"N\xfamero:\n\n", clean.as_bytes()].concat(),
    ] {
        assert_eq!(checked("", saved), checked("", &clean));
    }
}

#[test]
fn a_fault_far_past_the_sample_is_found() {
    let mut moves = solution(17, 0, 2);
    let on_one_line =
        |moves: &Moves| moves.iter().map(|(_, from, to)| format!("({from}, {to}), ")).collect::<String>();
    assert_eq!(
        [in_own_words(&moves), on_one_line(&moves)].map(|output| checked("", output)["verdict"].clone()),
        ["optimal"; 2]
    );
    moves.insert(120_000, moves[119_999]);
    assert_eq!(
        [in_own_words(&moves), on_one_line(&moves)]
            .map(|output| checked("", output)["first_bad_move"].clone()),
        ["120001"; 2]
    );
}

#[test]
#[cfg(unix)]
fn a_class_gets_one_row_each_and_names_stay_text() {
    let right = in_own_words(&solution(4, 0, 2));
    let sandbox = Sandbox::with("=cmd().txt", &right);
    sandbox
        .write("class/a\x1b[2J.txt", &right)
        .write("class/b/out.txt", varied("12", [0, 2, 1], [2, 1, 0], 1))
        .write("class/c.txt", [0xff, 0, 7]);
    let table = sandbox
        .run("check class =cmd().txt gone.txt")
        .ends(2)
        .says("optimal (2)")
        .says("unreadable (2)")
        .says("2 of 5 right");
    assert!(
        !table
            .says("missing-call (1) See `hanoi learn three-steps`. class/b/out.txt illegal at move 3")
            .out
            .contains('\u{1b}')
    );
    let csv = sandbox.run("check =cmd().txt class/b --format csv").ends(1).out;
    let rows: Vec<_> = csv.lines().map(|row| row.split(',').take(7).collect::<Vec<_>>().join(",")).collect();
    assert_eq!(rows[1..], ["'=cmd().txt,optimal,4,15,,,", "class/b/out.txt,illegal,4,4,3,,missing-call"]);
}

#[test]
#[cfg(unix)]
fn a_command_is_given_the_count_and_judged_by_how_it_ends() {
    let sandbox = Sandbox::new();
    let run = |flags: &str, script: &str| {
        let mut command = sandbox.command(&format!("check --format json {flags} -- sh -c"));
        crate::sandbox::Ran::of(command.args([script, crate::sandbox::HANOI]), "").json()
    };
    assert_eq!(run("", "read n; \"$0\" solve $n")["moves"], "15");
    assert_eq!(run("--disks 6", "read n; \"$0\" solve $n")["verdict"], "optimal");
    assert_eq!(run("", "\"$0\" solve 3")["mistakes"], json!(["base-case-off-by-one", "fixed-disk-count"]));
    assert_eq!(run("", "echo oops >&2; exit 3")["message"], "It crashed: oops (exit status: 3)");
    assert_eq!(run("", "echo java.lang.StackOverflowError >&2; exit 1")["verdict"], "never-stops");
    sandbox.run("check -- ./no-such-program").refuses("cannot run");
}

#[test]
#[cfg(unix)]
fn a_commands_children_end_with_it() {
    // The child holds the writing end of a named pipe, which `cat` reads until every holder is gone.
    let script = "mkfifo held; (cat held; touch closed) >/dev/null 2>&1 &
        \"$0\" check -- sh -c 'exec 3>held; sleep 1000 & echo A to C'";
    let sandbox = Sandbox::new();
    crate::sandbox::Ran::of(sandbox.program("sh").args(["-c", script, crate::sandbox::HANOI]), "")
        .says("unfinished");
    crate::sandbox::eventually("the child ends", || sandbox.path("closed").exists());
}

#[test]
fn a_report_uses_the_disk_numbers_that_were_printed_or_says_why_not() {
    let numbered = |numbers: [u8; 7], routes: &str| {
        let lines = numbers.iter().zip(routes.split(' '));
        lines
            .map(|(disk, route)| format!("Ring {disk} from {} to {}\n", &route[..1], &route[1..]))
            .collect::<String>()
    };
    let check = |output: String| Sandbox::new().feed("check", output);
    let (solution, move_first) = ("AC AB CB AC BA BC AC", "AC AB AC CB BC BA AC");
    check(numbered([3, 2, 1, 1, 2, 1, 1], move_first)).ends(1).says("Move 1 is illegal (disk 3: A → C)");
    check(numbered([3, 2, 3, 1, 3, 2, 3], solution)).ends(0);
    check(numbered([0, 1, 0, 2, 0, 1, 0], solution)).ends(0).says("one more than it prints");
}

#[test]
fn an_opening_call_that_the_base_case_answers_blames_no_other_line() {
    for (disks, base) in [(0, "n <= 1"), (0, "n == 0"), (2, "n <= 2")] {
        let program = crate::python::HOMEWORK.replace("n == 1", base);
        let report =
            Sandbox::with("mine.py", program).run(&format!("check mine.py --disks {disks} --format json"));
        assert_eq!(report.json()["mistakes"], json!(["base-case-off-by-one"]), "{base}");
    }
    assert_eq!(
        checked("--disks 0", "A -> C\n")["mistakes"],
        json!(["base-case-off-by-one", "fixed-disk-count"])
    );
}

#[test]
#[cfg(unix)]
fn moves_on_standard_error_are_pointed_out() {
    let sandbox = Sandbox::with("moves", in_own_words(&solution(4, 0, 2)));
    sandbox.run("check -- sh -c 'cat moves >&2'").ends(2).says("moves on standard error");
    assert!(!sandbox.run("check -- sh -c 'echo a warning >&2'").ends(2).has("standard error"));
}
