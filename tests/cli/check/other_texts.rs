//! Texts that are no list of moves get no verdict.

use fastrand::Rng;

use super::verdicts;
use crate::sandbox::{Sandbox, project, read};

const VOCABULARIES: [&str; 7] = [
    "a the from to move disk tower A B C I we it goes of and then left right 1 2 3 is on rules",
    "a de la el disco torre mover desde hasta y en que A B C origen destino 1 2 3",
    "von nach der die Scheibe Turm und ist zu auf bewege A B C 1 2 3 wir",
    "de à la le disque tour vers et un déplacer A B C a y 1 2 3",
    "с на в диск и стержень мы из к переместить A B C 1 2 3",
    "从 到 把 盘子 移动 我们 的 是 柱 A B C 1 2 3",
    "から へ を 円盤 移動 は です に A B C 1 2 3",
];
const SOLVERS: [&str; 6] = [
    "def h(n, a, b, c):\n    if n:\n        h(n - 1, a, c, b)\n        print('Move from', a, 'to', c)\n        h(n - 1, b, a, c)\n",
    "class H {\n  static void h(int n, char from, char to, char via) {\n    h(n - 1, from, via, to);\n    System.out.println(\"Move disk \" + n + \" from \" + from + \" to \" + to);\n  }\n}\n",
    "const h = (n, a, b, c) => {\n  console.log(`${a} -> ${c}`);\n};\nh(3, 'A', 'B', 'C'); // from A to C\n",
    "#include <stdio.h>\n/* Move disk 1 from A to B\n   Move disk 2 from A to C\n   Move disk 1 from B to C */\nint main() { h(2, 1, 3, 2); }\n",
    "h :: Int -> a -> a -> a -> [(a, a)]\nh 0 _ _ _ = []\nh n a b c = h (n-1) a c b ++ [(a, b)] ++ h (n-1) c b a\n",
    "print(\"A -> B\")\nprint(\"A -> C\")\nprint(\"B -> C\")\n",
];

fn pick<'a>(random: &mut Rng, words: &'a str) -> &'a str {
    random.choice(words.split(' ').collect::<Vec<_>>()).unwrap()
}

fn prose(random: &mut Rng, kind: usize) -> String {
    let words: Vec<&str> = (0..random.usize(5..14)).map(|_| pick(random, VOCABULARIES[kind % 7])).collect();
    words.join(if kind % 7 < 5 { " " } else { "" })
}

fn log(random: &mut Rng, kind: usize) -> String {
    let (number, states) = (random.u8(1..60), "idle busy done");
    match kind % 5 {
        0 => format!(
            "12:{number}:07 job {} went from {} to {}",
            random.u8(..),
            pick(random, states),
            pick(random, states)
        ),
        1 => {
            format!("GET /{} from 10.0.0.{number} -> {}", pick(random, "a b c"), pick(random, "200 404 500"))
        }
        2 => format!("disk {}: copied {number} blocks to {}", random.u8(1..4), pick(random, "sda sdb sdc")),
        3 => {
            format!("Train {number} goes from {} to {}", pick(random, "A B C D E"), pick(random, "A B C D E"))
        }
        _ => format!(
            "moved {number}.txt from {} to {}",
            pick(random, "inbox spam"),
            pick(random, "archive trash")
        ),
    }
}

fn table(random: &mut Rng, kind: usize) -> String {
    let cells = ["0 1", "1 2 3", "1 2 3 4 5 6 7 8 9", "2.5 1.3 3.1", "A B C D F", "yes no maybe"][kind % 6];
    let row: Vec<&str> = (0..2 + kind % 5).map(|_| pick(random, cells)).collect();
    row.join([" ", ",", "\t", " | "][kind % 4])
}

fn noise(random: &mut Rng, _: usize) -> String {
    (0..random.usize(1..40)).map(|_| random.char(' '..='~')).collect()
}

/// Every arrangement of `length` items, as permutations, combinations or counting would list them.
fn arrangements(items: &str, length: usize, keeps: fn(&[char]) -> bool) -> Vec<Vec<char>> {
    let mut all = vec![Vec::new()];
    for _ in 0..length {
        all = all
            .iter()
            .flat_map(|start| items.chars().map(move |item| [start, &[item][..]].concat()))
            .collect();
    }
    all.retain(|one| keeps(one));
    all
}

fn recursive_programs() -> Vec<String> {
    let kinds: [fn(&[char]) -> bool; 3] = [
        |_| true,
        |one| one.is_sorted_by(|a, b| a < b),
        |one| (1..one.len()).all(|index| !one[..index].contains(&one[index])),
    ];
    let mut texts = vec!["3\n2\n1\nGo!\n".to_owned(), "fib(3) -> 2\nfib(2) -> 1\nfib(1) -> 1\n".into()];
    for (items, length) in
        [("ABC", 2), ("ABC", 3), ("123", 2), ("123", 3), ("012", 2), ("01", 2), ("abcd", 2)]
    {
        for keeps in kinds {
            for (between, after) in [("", "\n"), (" ", "\n"), (", ", "; ")] {
                let shown = |one: &Vec<char>| {
                    one.iter().map(char::to_string).collect::<Vec<_>>().join(between) + after
                };
                texts.push(arrangements(items, length, keeps).iter().map(shown).collect());
            }
        }
    }
    texts.retain(|text| !text.is_empty());
    texts
}

fn texts() -> Vec<String> {
    let mut random = Rng::with_seed(10);
    let mut texts = recursive_programs();
    for line in [prose, log, table, noise] {
        for kind in 0..120 {
            texts.push((0..random.usize(1..20)).map(|_| line(&mut random, kind) + "\n").collect());
        }
    }
    texts.extend(SOLVERS.map(String::from));
    for folder in ["lessons/solvers", "benches/baselines"] {
        texts.extend(project(folder).read_dir().unwrap().map(|entry| read(entry.unwrap().path())));
    }
    texts.extend(["README.md", "docs/checking.md", "Cargo.toml"].map(|file| read(project(file))));
    texts
}

#[test]
fn no_other_text_gets_a_verdict() {
    let texts = texts();
    assert!(texts.len() >= 500);
    let mut judged = Vec::new();
    for flags in ["", "--disks 0", "--disks 1", "--disks 3 --to C", "--disks 5"] {
        let verdicts = verdicts(flags, &texts).into_iter().zip(&texts);
        judged.extend(verdicts.filter(|(verdict, _)| verdict != "unreadable").map(|found| (flags, found)));
    }
    assert!(judged.is_empty(), "{} verdicts: {:?}", judged.len(), &judged[..judged.len().min(8)]);
    println!("{} texts", texts.len());
}

#[test]
fn the_cause_is_named_and_a_pattern_is_advised_only_for_what_looks_like_moves() {
    for (text, cause, has_advice) in [
        (&b"steps needed: 127\n"[..], "prints a number and no moves", false),
        (b"Hello\n", "not a list of moves", false),
        (b"\xb4\xd3\xbc\xd7\xb5\xbd\xb1\xfb\n", "not UTF-8", false),
        (SOLVERS[0].as_bytes(), "source code", false),
        (b"A beats B\nB beats C\nC beats A\n", "could be moves", true),
        (b"A C\nB C\nB A\nA C\nC B\nA B\nA C\n", "calls have changed places", true),
    ] {
        assert_eq!(
            Sandbox::new().feed("check", text).ends(2).says(cause).has("--pattern"),
            has_advice,
            "{cause}"
        );
    }
}

#[test]
fn the_number_of_disks_is_binding() {
    for (disks, text, status) in [
        (5, "A -> C\n", 1),
        (1, "A -> C\n", 0),
        (0, "", 0),
        (0, "How many disks? Total moves: 0\n", 0),
        (0, "A -> C\n", 1),
        (0, "Take ring 0 off A and put it on C\n", 1),
        (0, "disk 0 lands on the far peg\n", 2),
    ] {
        Sandbox::new().feed(&format!("check --disks {disks}"), text).ends(status);
    }
}
