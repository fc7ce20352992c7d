//! The game, a line at a time.

use crate::sandbox::{Sandbox, hanoi};

#[test]
fn a_solved_game_ends_with_0_and_an_unsolved_one_with_1() {
    Sandbox::new().feed("play 2", "a b\nA->C\nbc\n").ends(0).says("Solved in 3 moves, the fewest possible.");
    Sandbox::new()
        .feed("play 1", "a b\nb to c\n")
        .ends(0)
        .says("Solved in 2 moves. The fewest possible is 1.");
    Sandbox::new().feed("play 2", "a b\n").ends(1).says("not solved");
    Sandbox::new().feed("play 1", "quit\na c\n").ends(1);
    hanoi("play --position CCC").ends(0);
}

#[test]
fn an_illegal_move_names_its_rule_and_does_not_count() {
    let played = Sandbox::new()
        .feed("play 2", "b c\nab\nab\naa\ndisk 1 a c\nwhat\nac\nbc\n")
        .ends(0)
        .says("Solved in 3 moves");
    played
        .says("Peg B is empty")
        .says("A larger disk may never go on a smaller one")
        .says("another peg")
        .says("Disk 1 is on B")
        .says("I cannot read that");
}

#[test]
fn moves_can_be_undone_and_redone() {
    let played = Sandbox::new().feed("play 2", "undo\nac\nundo\nab\nredo\nac\nundo\nundo\nredo\nredo\nbc\n");
    played.ends(0).says("no move to undo").says("no move to redo").says("Solved in 3 moves");
}

#[test]
fn a_hint_gives_the_recursive_reason_from_any_position() {
    Sandbox::new()
        .feed("play 4", "hint\n")
        .says("Disk 4 must reach C, so disks 1-3 must first reach B.")
        .says("Move disk 1 from A to B.");
    Sandbox::new()
        .feed("play --position aab", "hint\n")
        .says("The fewest possible is 4.")
        .says("Move disk 3 from B to C.");
    hanoi("play --position AXB").refuses("`X` is not a peg");
    hanoi("play 4 --position AAB").refuses("the position has 3 disks");
}

#[test]
fn a_disk_can_be_moved_by_its_number() {
    let played = Sandbox::new().feed("play 2", "2 to b\n7 c\nmove disk 1 to B\n2 c, 1 c\n").ends(0);
    played.says("Disk 2 to B is not allowed").says("no disk 7").says("Solved in 3 moves");
}
