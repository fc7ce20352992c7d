version: 1
id: three-steps
title: Free the largest disk
minutes: 8
explains: [missing-call, missing-move, move-out-of-order]
parts:
  - id: park
    numbers: {N: [4, 5, 6]}
    text: |
      This tower must go to C. Do not think about the first move. Think about the hardest one:
      the largest disk must get from A to C.
    show: pegs
    kind: choose
    ask: What must happen before disk {N} can go to C?
    options:
      - text: Disks 1-{N - 1} go to C
        reply: Then C is blocked. Disk {N} cannot land on smaller disks.
      - text: Disks 1-{N - 1} go to B
        right: peg_of(N - 1, f"move {2 ** (N - 1) - 1}") == "B"
      - text: Some of them go to B, and some to C
        reply: Even one small disk on C would block disk {N}.
    hints:
      - Disk {N} needs nothing on top of it, and nothing on C.
    explain: That is the same puzzle, with one disk fewer and another goal.
    then: pegs at move {2 ** (N - 1) - 1}

  - id: finish
    numbers: {N: [4, 5, 6]}
    text: Suppose that a friend has moved the smaller tower for you. Then you moved disk {N}.
    show: pegs at move {2 ** (N - 1)}
    kind: move
    standalone: false
    ideas: [one-call-is-enough]
    ask: Ask your friend once more. From which peg, and to which, must the smaller tower go?
    answer: peg_of(1, f"move {2 ** (N - 1)}") + " to " + GOAL
    mistakes:
      - answer: START + " to " + GOAL
        reply: The smaller tower started on A, but look where it is now.
      - answer: SPARE + " to " + START
        reply: It need not go back. Disk {N} is the largest, so anything may go on top of it.
    hints:
      - It must end on top of disk {N}.
    explain: Disk {N} is never in the way, so your friend can act as if it were not there.

  - id: code
    numbers: {N: 4}
    text: |
      That is the whole plan, in three **phases**. The friend is the function itself.
      `move(n, source, target, spare)` takes a tower of `n` disks from `source` to
      `target`. `move_disk` moves a single disk.
    show: code
    explain: The last line makes the first call. `N` is the number of disks, and the other names are the pegs.

  - id: folded
    numbers: {N: [4, 5, 6]}
    text: |
      Here is the solver's trace, with the smaller calls **folded**. We do not look inside them.
      We trust each to do its job, as we would trust a friend.
    show: trace depth 1
    kind: number
    ask: How many moves are made in all?
    answer: moves()
    mistakes:
      - answer: "3"
        idea: call-expands-once
        reply: There are three phases, but two of them are whole towers, with phases of their own.
        show: trace to return {2 ** (N - 1) - 1} depth 2
      - answer: 2 * moves(N - 1)
        idea: growth-is-doubling
        reply: Do not forget disk {N}'s own move, between the two towers.
      - answer: moves(N - 1) + 1
        idea: one-call-is-enough
        reply: Phase 3 moves the smaller tower again.
    hints:
      - Add up the three phases.
    explain: "{moves(N - 1)} + 1 + {moves(N - 1)}. You did not need to know what those moves are."

  - id: unfold
    numbers: {N: [4, 5, 6]}
    text: How does the friend do it? With the same plan. Here is the first call again.
    show: trace depth 1
    kind: number
    standalone: false
    ideas: [call-expands-once]
    ask: "`move({N - 1}, A, B, C)` has three phases too. Which disk does it move itself, in its phase 2?"
    answer: nth_disk(2 ** (N - 2))
    mistakes:
      - answer: N
        reply: That call is only in charge of {tower(N - 1)}. It never touches disk {N}.
      - answer: N - 2
        reply: That is the size of its own smaller tower. Which disk lies under that tower?
      - answer: "1"
        reply: Disk 1 is left to the smallest calls. Each call moves its own largest disk.
    hints:
      - Each call frees the largest disk of its own tower.
    explain: Every call moves one disk itself. The towers shrink until one disk is left, the base case.
    then: trace depth 2

  - id: from-the-middle
    position: BBC
    kind: puzzle
    ask: Phases 1 and 2 are done, so the largest disk is home. Now you do phase 3. Bring the small tower to C.
    hints:
      - Forget disk 3. This is the two-disk puzzle, from B to C, and A is the spare.
    explain: The shortest way is the same three phases, on a smaller tower.
