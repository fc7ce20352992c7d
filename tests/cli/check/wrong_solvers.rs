//! Varied solvers in many wordings, against a referee that shares no code with the product.

use super::{Moves, Wording, is_right, verdicts};
use crate::sandbox::solution;

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const WORDINGS: [(&str, &str); 14] = [
    ("Move disk {d} from {f} to {t}\n", "A C B"),
    ("Mover disco {d} de {f} a {t}\n", "origen destino auxiliar"),
    ("Bewege Scheibe {d} von {f} nach {t}\n", "1 3 2"),
    ("Déplacer un disque de {f} vers {t}\n", "A C B"),
    ("Mova o disco {d} do pino {f} para o pino {t}\n", "A C B"),
    ("Переместить диск {d} с {f} на {t}\n", "1 3 2"),
    ("把{d}号盘从{f}移到{t}\n", "A C B"),
    ("円盤{d}を{f}から{t}へ\n", "a c b"),
    ("{f} -> {t}\n", "A C B"),
    ("{t} <- {f}; ", "left right middle"),
    ("({d}, '{f}', '{t}'), ", "A C B"),
    ("{f} {t}\n", "1 3 2"),
    ("{f}{t}\n", "A C B"),
    ("Step {k}: {f} --> {t}\n", "1 3 2"),
];

#[derive(Clone, Copy)]
struct Solver {
    /// `1` and `2` are the calls, and `m` is the move.
    phases: &'static str,
    calls: [[usize; 3]; 2],
    /// The size at which it makes one move and returns, or with `is_silent` only returns.
    base: u8,
    is_silent: bool,
    number: fn(u8) -> u8,
}

impl Solver {
    fn moves(self, n: u8, pegs: [usize; 3]) -> Moves {
        if n == self.base {
            return if self.is_silent { vec![] } else { vec![(1, pegs[0], pegs[1])] };
        }
        let phase = |phase: char| match phase.to_digit(10) {
            Some(call) => self.moves(n - 1, self.calls[call as usize - 1].map(|role| pegs[role])),
            None => vec![((self.number)(n), pegs[0], pegs[1])],
        };
        self.phases.chars().flat_map(phase).collect()
    }
}

fn solvers() -> Vec<Solver> {
    let right =
        Solver { phases: "1m2", calls: [[0, 2, 1], [2, 1, 0]], base: 1, is_silent: false, number: |n| n };
    let mut all = Vec::new();
    for first in ORDERS {
        all.extend(ORDERS.map(|second| Solver { calls: [first, second], ..right }));
    }
    all.extend(
        ["1m", "m2", "12", "m12", "12m", "2m1", "m21", "21m"].map(|phases| Solver { phases, ..right }),
    );
    all.extend([0, 2].map(|base| Solver { base, ..right }));
    all.extend([0, 1].map(|base| Solver { base, is_silent: true, ..right }));
    all.extend([|_| 1, |n| n - 1, |n| n + 1].map(|number| Solver { number, ..right }));
    all
}

fn solves(disks: u8, moves: &Moves, is_numbered: bool) -> bool {
    let mut piles: [Vec<u8>; 3] = [(1..=disks).rev().collect(), vec![], vec![]];
    for &(number, from, to) in moves {
        let Some(disk) = piles[from].pop() else { return false };
        if (is_numbered && number != disk) || piles[to].last().is_some_and(|&top| top < disk) {
            return false;
        }
        piles[to].push(disk);
    }
    piles[1..].iter().any(|pile| pile.len() == usize::from(disks))
}

fn wording(text: &str, pegs: &str) -> Wording {
    Wording { r#move: text.into(), pegs: pegs.split(' ').map(String::from).collect(), ..Wording::default() }
}

#[test]
fn wrong_solvers_are_read_and_never_called_right() {
    let (mut wrong, mut unread, mut never_right) = (0, 0, Vec::new());
    for disks in [3, 4] {
        let (mut outputs, mut truths) = (Vec::new(), Vec::new());
        for (text, pegs) in WORDINGS {
            for moves in solvers().iter().map(|solver| solver.moves(disks, [0, 1, 2])) {
                let output = wording(text, pegs).print(disks, &moves);
                let is_numbered = text.contains("{d}");
                // Without --disks, a shortest solution for any number of disks is right.
                if !(1..=5).any(|disks| solves(disks, &moves, is_numbered) && moves.len() + 1 == 1 << disks) {
                    never_right.push(output.clone());
                }
                truths.push(solves(disks, &moves, is_numbered));
                outputs.push(output);
            }
        }
        let told = verdicts(&format!("--disks {disks}"), &outputs);
        for ((verdict, output), is_solved) in told.iter().zip(&outputs).zip(truths) {
            assert_eq!(is_right(verdict), is_solved, "{verdict}:\n{output}");
            wrong += usize::from(!is_solved);
            unread += usize::from(verdict == "unreadable");
        }
    }
    for (verdict, output) in verdicts("", &never_right).iter().zip(&never_right) {
        assert!(!is_right(verdict), "without --disks:\n{output}");
    }
    println!("{unread} of {wrong} wrong outputs are unreadable");
    assert!(unread * 20 <= wrong, "{unread} of {wrong}");
}

#[test]
fn several_examples_are_never_called_wrong() {
    let mut outputs = Vec::new();
    for (text, pegs) in WORDINGS {
        for heading in ["", "\n", "{n} disks:\n", "-- size {n}\n", "Moving {n} disks from A to C\n"] {
            let wording = Wording { before: heading.into(), ..wording(text, pegs) };
            for sizes in [&[2, 3][..], &[1, 2, 3, 4], &[3, 3], &[4, 2], &[1, 3]] {
                outputs
                    .push(sizes.iter().map(|&disks| wording.print(disks, &solution(disks, 0, 1))).collect());
            }
        }
    }
    for (verdict, output) in verdicts("", &outputs).iter().zip(&outputs) {
        assert_eq!(verdict, "unreadable", "{output}");
    }
}

#[test]
fn a_trace_of_calls_reads_at_twelve_disks_as_at_three() {
    fn traced(n: u8, [from, to, spare]: [&str; 3], trace: &str) -> String {
        let said = trace
            .replace("{n}", &n.to_string())
            .replace("{f}", from)
            .replace("{t}", to)
            .replace("{s}", spare);
        if n == 0 {
            return said;
        }
        let [first, second] = [[from, spare, to], [spare, to, from]].map(|pegs| traced(n - 1, pegs, trace));
        format!("{said}{first}Move disk {n} from {from} to {to}\n{second}")
    }
    let mut outputs = Vec::new();
    for trace in [
        "hanoi({n}, {f}, {t}, {s})\n",
        "need {n} from {f} to {t}\n",
        "Moving {n} disks from {f} to {t}\n",
        "n={n}\n",
    ] {
        for pegs in [["A", "C", "B"], ["1", "3", "2"]] {
            outputs.extend([3, 8, 12].map(|disks| traced(disks, pegs, trace)));
        }
    }
    assert_eq!(verdicts("", &outputs), vec!["optimal"; outputs.len()]);
}
