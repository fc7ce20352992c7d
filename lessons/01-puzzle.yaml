version: 1
id: puzzle
title: The puzzle
minutes: 6
section: "Part one: the Tower of Hanoi"
parts:
  - id: welcome
    text: |
      Welcome! This course teaches **recursion**: solving a problem with the help
      of a smaller copy of the same problem. We start with a toy.

      The French mathematician Lucas brought it out in Paris in 1883. It has three
      pegs and a tower of disks. Disk 1 is the smallest.
    show: pegs
    then: controls

  - id: rules
    text: |
      Your task is to take the whole tower to another peg. There are two rules:

      1. Move one disk at a time, from the top of a peg.
      2. Never put a larger disk on a smaller one.
    show: pegs at move 2
    kind: choose
    ask: Which move is allowed here?
    options:
      - text: Disk 3 from A to B
        reply: Disk 3 would land on disk 2, which is smaller.
      - text: Disk 2 from B to C
        reply: Disk 2 would land on disk 1, which is smaller.
      - text: Disk 1 from C to A
        right: true
    hints:
      - Look at the disk that each one would land on. Is it larger?
    explain: A small disk may go on any larger one. It need not be the next size.

  - id: two-by-hand
    numbers: {N: 2}
    goal: B
    kind: puzzle
    ask: Take these two disks from A to B.
    hints:
      - Disk 2 must end at the bottom of B. So keep disk 1 away from B at first.
    explain: The small disk had to wait on the third peg. We call that peg the **spare**.

  - id: two-by-program
    numbers: {N: 2}
    goal: B
    text: |
      Now watch a program do the same. Read `move(2, A, B, C)` as "take 2 disks from
      A to B, with C as the spare".

      This list is a **trace**. The indented lines are the steps of the call above
      them. It waits after each move. Later lessons explain every word. For now, look
      for the three steps numbered 1, 2 and 3.
    show: walk
    explain: Clear the way, move the big disk, rebuild on top of it.

  - id: three-by-hand
    kind: puzzle
    ask: Now take three disks from A to C. Wrong turns are fine; `undo` takes one back.
    standalone: false
    hints:
      - Disk 3 must get to C. Where must disks 1 and 2 be at that moment?
      - First take disks 1 and 2 to B. You have just done exactly that.
    explain: Think back to the moment when disk 3 went to C.

  - id: moment-of-the-largest
    numbers: {N: [3, 4, 5]}
    show: pegs
    kind: peg
    ask: At some moment, disk {N} goes from A to C. On which peg must all the other disks be then?
    answer: peg_of(1, f"move {2 ** (N - 1)}")
    mistakes:
      - answer: START
        reply: Then they would lie on top of disk {N}, and it could not move.
      - answer: GOAL
        reply: Then disk {N} would have to land on a smaller disk.
    hints:
      - They cannot be on top of disk {N}, and they cannot be where it lands.
    explain: |
      They form a smaller tower on the spare peg. So a smaller puzzle hides inside the
      big one. The whole course grows from that.
    then: pegs at move {2 ** (N - 1) - 1}
