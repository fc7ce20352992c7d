//! Published values, through the commands.

use serde_json::Value;

use crate::sandbox::{Sandbox, hanoi, json_lines, project, read};

/// Each term with its index.
fn sequence(id: &str) -> Vec<(usize, String)> {
    let table = read(project("../shared/oracles/oeis.tsv"));
    let row: Vec<&str> = table.lines().find(|row| row.starts_with(id)).unwrap().split('\t').collect();
    let terms: Vec<_> = (row[1].parse().unwrap()..).zip(row[3].split(',').map(String::from)).collect();
    assert!(terms.len() > 20);
    terms
}

fn total(flags: &str) -> String {
    hanoi(&format!("solve {flags} --summary --format json")).ends(0).json()["moves"].as_str().unwrap().into()
}

/// Each peg's disks, bottom first.
fn piles(flags: &str) -> Vec<Vec<u64>> {
    let pegs = &hanoi(&format!("show {flags} --format json")).json()["pegs"];
    pegs.as_object().unwrap().values().map(|pile| serde_json::from_value(pile.clone()).unwrap()).collect()
}

/// From each disk's peg, smallest first.
fn fewest(position: &str, goal: &str) -> String {
    let played = Sandbox::new().run(&format!("play --pegs 1,2,3 --position {position} --to {goal}")).out;
    played
        .split_once("The fewest possible is ")
        .map_or("0", |(_, rest)| rest.split('.').next().unwrap())
        .into()
}

#[test]
#[ignore = "needs ../shared"]
fn totals_are_the_published_ones() {
    for (id, flags) in [
        ("A000225", "--solver classic"),
        ("A000225", "--solver three-calls"),
        ("A024023", "--solver adjacent"),
        ("A005665", "--solver cyclic --to B"),
        ("A005666", "--solver cyclic --to C"),
    ] {
        for (disks, term) in sequence(id).into_iter().skip(1) {
            assert_eq!(total(&format!("{disks} {flags}")), term, "{id} {disks}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn moves_and_positions_are_the_published_ones() {
    let moves = json_lines(&hanoi("solve 8 --pegs 0,1,2 --format json").ok());
    for (id, field) in [("A001511", "disk"), ("A060571", "from"), ("A060572", "to")] {
        for (number, term) in sequence(id) {
            assert_eq!(moves[number - 1][field].to_string().trim_matches('"'), term, "{id} {number}");
        }
    }
    for (number, term) in sequence("A055662") {
        let piles = piles(&format!("8 --at {number}"));
        let digits: String = (1..=8)
            .rev()
            .map(|disk| piles.iter().position(|pile| pile.contains(&disk)).unwrap().to_string())
            .collect();
        assert_eq!(digits, format!("{term:0>8}"));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_judges_samples_agree() {
    let judges: Value = serde_json::from_str(&read(project("../shared/oracles/judges.json"))).unwrap();
    let mut compared = 0;
    for problem in judges["problems"].as_array().unwrap() {
        for sample in problem["samples"].as_array().unwrap() {
            let [input, output] = ["input", "output"].map(|key| sample[key].as_str().unwrap());
            let numbers: Vec<usize> =
                input.split_whitespace().map(|number| number.parse().unwrap()).collect();
            let spaced =
                |numbers: Vec<u64>| numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n";
            let (ours, theirs): (String, &str) = match problem["kind"].as_str().unwrap() {
                "move-list" => {
                    let moves =
                        json_lines(&hanoi(&format!("solve {} --pegs 1,2,3 --format json", numbers[0])).ok());
                    let pairs: String = moves
                        .iter()
                        .map(|made| format!("{} {}\n", made["from"], made["to"]).replace('"', ""))
                        .collect();
                    Sandbox::new().feed("check --to 3", output).ends(0).says("optimal");
                    (format!("{}\n{pairs}", total(&numbers[0].to_string())), output)
                }
                "counts-after-m-moves" => {
                    let cases = numbers.chunks(2).filter(|case| case[0] > 0);
                    let piles = cases.map(|case| {
                        piles(&format!("{} --at {} --to {}", case[0], case[1], ["C", "B"][case[0] % 2]))
                    });
                    (
                        piles
                            .map(|piles| spaced(piles.iter().map(|pile| pile.len() as u64).collect()))
                            .collect(),
                        output,
                    )
                }
                "adjacent-count" => (
                    numbers.iter().map(|disks| total(&format!("{disks} --solver adjacent")) + "\n").collect(),
                    output,
                ),
                "position-after-m-moves" => {
                    let piles = piles(&format!("{} --at {}", numbers[0], numbers[1])).into_iter();
                    (piles.map(|pile| spaced([vec![pile.len() as u64], pile].concat())).collect(), output)
                }
                "moves-left-if-on-path" => {
                    let peg_of = |disk: usize| {
                        input
                            .lines()
                            .position(|line| line.split(' ').skip(1).any(|word| word == disk.to_string()))
                    };
                    let position: String = (1..).map_while(peg_of).map(|peg| (peg + 1).to_string()).collect();
                    let [from_start, to_goal] =
                        ["1", "3"].map(|peg| fewest(&position, peg).parse::<u32>().unwrap());
                    let at = format!("{} --at {from_start}", position.len());
                    let is_on_path = (1..)
                        .zip(position.bytes())
                        .all(|(disk, peg)| piles(&at)[usize::from(peg - b'1')].contains(&disk));
                    (if is_on_path { format!("{to_goal}\n") } else { "No\n".into() }, output)
                }
                // The tutor's goal is always a tower, which only the first case here has.
                "distance" => (format!("Case 1: {}", fewest("111", "2")), output.lines().next().unwrap()),
                kind => {
                    assert_eq!(kind, "shortest-path", "its goal is no tower");
                    continue;
                }
            };
            assert_eq!(ours, theirs, "{}", problem["id"]);
            compared += 1;
        }
    }
    assert_eq!(compared, 10);
}
