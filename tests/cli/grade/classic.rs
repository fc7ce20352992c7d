//! `hanoi grade hanoi`.

use super::platforms::notebook;
use super::*;
use crate::sandbox::{in_own_words, solution};

pub const SOLVER: &str = "def hanoi(n, a, c, b):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print(f'Move disk {n} from {a} to {c}')
    hanoi(n - 1, b, c, a)
";
const BY_COUNTING: &str = "n = int(input())
for m in range(1, 2 ** n):
    print('ABC'[(m & m - 1) % 3], '->', 'ABC'[((m | m - 1) + 1) % 3])
";
const WITH_LISTS: &str = "pegs = {'A': [3, 2, 1], 'B': [], 'C': []}
def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        pegs[c].append(pegs[a].pop())
        print(a, '->', c)
        hanoi(n - 1, b, c, a)
hanoi(3, 'A', 'C', 'B')
";
const BY_THE_LONG_WAY: &str = "def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, c, b)
        print(f'Move disk {n} from {a} to {b}')
        hanoi(n - 1, c, a, b)
        print(f'Move disk {n} from {b} to {c}')
        hanoi(n - 1, a, c, b)
hanoi(int(input()), 'A', 'C', 'B')
";

#[test]
fn the_classic_homework_is_tried_at_several_sizes_and_for_recursion() {
    let opened = |call: &str| format!("{SOLVER}{call}\n");
    let fixed = opened("hanoi(3, 'A', 'C', 'B')");
    let stops_at_two = "if n == 2:\n        print(f'Move disk 1 from {a} to {b}')\n        \
        print(f'Move disk 2 from {a} to {c}')\n        print(f'Move disk 1 from {b} to {c}')";
    let shows_elsewhere = fixed.replace("print(f'Move disk {n} from {a} to {c}')", "show(n, a, c)");
    let sandbox = class(&[
        ("right_alone.py", SOLVER),
        ("right_asks.py", &opened("hanoi(int(input('Disks? ')), 'A', 'C', 'B')")),
        ("right_fixed.py", &fixed),
        ("right_one_disk.py", &opened("hanoi(1, 'A', 'C', 'B')")),
        ("right_two_runs.py", &opened("hanoi(2, 'A', 'C', 'B')\nhanoi(3, 'A', 'C', 'B')")),
        ("right_lists.py", WITH_LISTS),
        ("right_misspelt_call.py", &opened("Hanoi(3, 'A', 'C', 'B')")),
        ("right_tries.py", &opened("try:\n    hanoi(int(input()), 1, 3, 2)\nexcept ValueError:\n    pass")),
        ("right_notebook.ipynb", &notebook(&[SOLVER, "%time hanoi(3, 'A', 'C', 'B')"])),
        ("right_imported/main.py", "from solver import hanoi\nhanoi(3, 'A', 'C', 'B')\n"),
        ("right_imported/solver.py", SOLVER),
        ("right_helper/main.py", &format!("from out import show\n{shows_elsewhere}")),
        ("right_helper/out.py", "def show(n, a, c):\n    print('Move disk', n, 'from', a, 'to', c)\n"),
        ("wrong_pegs.py", &fixed.replace("b, c, a)", "b, a, c)")),
        ("wrong_at_one.py", &fixed.replace("if n == 0:", stops_at_two)),
        ("needs-review_above_three.py", &fixed.replace("if n == 0:", "if n == 0 or n > 3:")),
        ("wrong_ignores_input.py", &opened("n = int(input())\nhanoi(3, 'A', 'C', 'B')")),
        ("wrong_long_way.py", BY_THE_LONG_WAY),
        ("wrong_one_move.py", "print('A -> C')\n"),
        ("not-recursive_counting.py", BY_COUNTING),
        ("not-recursive_copied.py", &format!("print('''{}''')", in_own_words(&solution(4, 0, 2)))),
        ("needs-review_colon.py", &fixed.replace("0:", "0")),
        ("needs-review_output.txt", &in_own_words(&solution(4, 0, 2))),
        ("needs-review_c.c", "int main() {}"),
    ]);
    let rows = rows(&sandbox, "hanoi class");
    assert_verdicts_as_named(&rows, 22);
    assert_told(&rows, "right_fixed", "right for 1, 2, 3, 4 and 5 disks");
    assert_told(&rows, "right_lists", "only with its own 3 disks");
    assert_told(&rows, "right_misspelt_call", "NameError");
    assert_told(&rows, "wrong_at_one", "changed the number in line 10");
    assert_told(&rows, "wrong_long_way", "80 moves; the fewest is 15");
    assert_told(&rows, "needs-review_c", "only with --run");
}
