version: 1
id: new-rules
title: New rules
minutes: 9
optional: true
parts:
  - id: adjacent-by-hand
    numbers: {N: 2}
    solver: adjacent
    text: |
      If you understand a recursion, you can change it. Here is a new rule: a disk may only go
      to the **next** peg. A to C, and C to A, are forbidden.
    kind: puzzle
    ask: Take these two disks to C.
    hints:
      - Disk 2 must stop on B. Where must disk 1 be for that? And where for the step from B to C?
    explain: Disk 2 needed two moves, and disk 1 had to get out of the way of each.

  - id: adjacent-order
    text: |
      A disk may only go to the next peg, so disk `n` must stop on the middle peg. This
      function takes a tower from one end to the other. Line 1 tells the tutor of the rule.
    kind: fill
    code: |
      RULE = "adjacent"
      def move(n, source, target, middle):
          if n > 0:
              move(n - 1, source, target, middle)
              move_disk(n, source, middle)
              move(n - 1, ___, ___, middle)
              move_disk(n, middle, target)
              move(n - 1, ___, ___, middle)
    call: move(N, START, GOAL, SPARE)
    ask: Fill in where the smaller tower goes.
    answer: target, source, source, target
    mistakes:
      - answer: source, target, source, target
        reply: After line 4, the small tower is on the target, in the way of disk `n`.
    hints:
      - Before each move of disk `n`, the small tower must be on the one peg that it does not use.
    explain: Five phases now, and the same way of thinking. Free the largest disk, and trust the rest.

  - id: adjacent-count
    numbers: {N: [3, 4, 5]}
    solver: adjacent
    text: |
      With moves to the next peg only, one disk takes {moves(1)} moves, and two take {moves(2)}. The largest
      disk must stop on B. So how often does the smaller tower move?
    kind: number
    ask: How many moves do {N} disks take?
    answer: moves()
    mistakes:
      - answer: 2 ** N - 1
        reply: That is the count for the old rules, with two smaller calls.
      - answer: 3 * moves(N - 1) + 1
        reply: The largest disk moves twice now.
      - answer: 3 * moves(N - 1)
        reply: Those are the three smaller towers. The largest disk moves too.
    hints:
      - Three times the count for one disk fewer, plus 2.
    explain: It is `3**n - 1`. The disks can stand in `3**n` different ways, and this passes through all of them.

  - id: cyclic-by-hand
    numbers: {N: 2}
    solver: cyclic
    goal: B
    text: "Another rule: disks go **one way round**. Only A to B, B to C and C to A are allowed."
    kind: puzzle
    ask: Take these two disks to B.
    hints:
      - Disk 1 must wait on C. It needs two moves to get there.
    explain: To take the tower one peg forward, you had to take the smaller tower two pegs forward, twice.

  - id: cyclic-calls
    numbers: {N: [3, 4, 5]}
    solver: cyclic
    goal: B
    text: |
      Disks go only from A to B, B to C and C to A. So there are two jobs. `near` takes a
      tower one peg forward, and `far` takes it two. Each function calls the other.
    show: trace depth 1
    kind: choose
    ask: Why does phase 3 call `far`?
    options:
      - text: From C, the way to B leads through A
        right: true
      - text: "`near` may not call itself"
        reply: It could. But is B one peg forward from C?
      - text: The smaller tower needs more moves than the large one
        reply: It needs fewer. The name says how far the tower goes.
    hints:
      - The pegs go A, B, C, A, B. How many steps is it from C to B?
    explain: Two functions that call each other are recursive too. Each call still has fewer disks, so it ends.
