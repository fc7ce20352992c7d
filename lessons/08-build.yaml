version: 1
id: build
title: Build the solver
minutes: 10
explains: wrong-disk-numbers
parts:
  - id: order
    text: Now you build the solver, a piece at a time. Your code is tested by running it.
    kind: order
    ideas: [after-call-runs-first]
    code: |
      def move(n, source, target, spare):
          if n == 1:
              move_disk(1, source, target)
              return
          move(n - 1, source, spare, target)
          move_disk(n, source, target)
          move(n - 1, spare, target, source)
    call: &opening move(N, START, GOAL, SPARE)
    ask: Put the lines in order.
    mistakes:
      - answer: 1 2 3 5 4 6
        reply: Disk `n` tries to move while the smaller disks are still on top of it.
      - answer: 1 2 3 6 5 4
        reply: The two calls have changed places. The first must start from `source`.
      - answer: 1 2 3 4 6 5
        reply: The small tower reaches the target before the disk that belongs under it.
    hints:
      - First the base case, which is three lines. Then the three phases.
      - Clear the way to the spare, move disk `n`, rebuild from the spare.
    explain: The base case, then clear the way, move the disk, rebuild.

  - id: base-case
    kind: fill
    code: |
      def move(n, source, target, spare):
          if n == ___:
              move_disk(1, ___, ___)
              return
          move(n - 1, source, spare, target)
          move_disk(n, source, target)
          move(n - 1, spare, target, source)
    call: *opening
    ask: Fill in the base case.
    answer: 1, source, target
    mistakes:
      - answer: 1, "A", "C"
        idea: roles-belong-to-pegs
        reply: That suits only a call that goes from A to C. Use the roles.
      - answer: 0, source, target
        reply: With no disks, there is no disk to move.
    hints:
      - Which tower is so small that one move does it? Where does that call want it?
    explain: Even the base case speaks of roles, so it works between any two pegs.

  - id: clear
    kind: fill
    code: |
      def move(n, source, target, spare):
          if n == 1:
              move_disk(1, source, target)
              return
          move(n - 1, ___, ___, ___)
          move_disk(n, source, target)
          move(n - 1, spare, target, source)
    call: *opening
    ask: Fill in phase 1, which clears the way.
    answer: source, spare, target
    mistakes:
      - answer: source, target, spare
        idea: roles-belong-to-pegs
        reply: That parks the small tower on the target, where disk `n` must land.
    hints:
      - The order is from, to, spare. Where is the small tower, and where should it wait?
    explain: From the source to the spare. The peg that is left over goes last.

  - id: rebuild
    kind: fill
    ideas: [one-call-is-enough]
    code: |
      def move(n, source, target, spare):
          if n == 1:
              move_disk(1, source, target)
              return
          move(n - 1, source, spare, target)
          move_disk(___, source, target)
          move(___, ___, ___, ___)
    call: *opening
    ask: Fill in phases 2 and 3.
    answer: n, n - 1, spare, target, source
    mistakes:
      - answer: n, n - 1, source, target, spare
        idea: roles-belong-to-pegs
        reply: The small tower is no longer on the source. Phase 1 moved it.
      - answer: 1, n - 1, spare, target, source
        reply: The first argument of `move_disk` says which disk, not how many.
      - answer: n, n, spare, target, source
        reply: Disk `n` is home already. Only the smaller disks are left.
    hints:
      - Which disk does this call move itself? How many are left after that?
      - They wait on the spare, and belong on the target.
    explain: From the spare to the target.

  - id: write
    text: |
      Now write all of it yourself. `move_disk(disk, from_peg, to_peg)` moves one disk.
      Indent the lines under an `if`.
    kind: write
    level: medium
    points: 3
    code: "def move(n, source, target, spare):"
    call: *opening
    ask: Write the solver.
    answer: |
      if n == 1:
          move_disk(1, source, target)
          return
      move(n - 1, source, spare, target)
      move_disk(n, source, target)
      move(n - 1, spare, target, source)
    mistakes:
      - answer: |
          if n == 1:
              move_disk(1, source, target)
              return
          move(n - 1, source, spare, target)
          move_disk(n, source, target)
        idea: one-call-is-enough
        reply: The small tower is left on the spare. Phase 3 must bring it over.
      - answer: |
          if n == 1:
              move_disk(1, source, target)
          move(n - 1, source, spare, target)
          move_disk(n, source, target)
          move(n - 1, spare, target, source)
        reply: The base case makes its move, and then runs on into phase 1. It needs a `return`.
    hints:
      - "Start with `if n == 1:`, one move, and `return`."
      - Then three lines. Small tower to the spare, disk `n` to the target, small tower to the target.
    explain: You have written a program that solves the puzzle for any number of disks.
