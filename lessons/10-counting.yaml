version: 1
id: counting
title: Count moves, calls and depth
minutes: 8
parts:
  - id: moves
    numbers: {N: [4, 5, 6]}
    show: code
    kind: number
    ask: How many moves does this make for {N} disks?
    answer: moves()
    mistakes:
      - answer: "1"
        idea: after-call-never-runs
        reply: After the first move, every waiting frame goes on with phases 2 and 3.
        show: trace to move 2
      - answer: N
        idea: recursion-is-a-loop
        reply: A loop from {N} down would make one move for each disk. Here each call makes two calls.
        show: trace depth 1
      - answer: "3"
        idea: call-expands-once
        reply: Phases 1 and 3 are not single moves. Each is a whole smaller solution.
        show: trace depth 1
      - answer: 2 ** (N - 1) - 1
        idea: base-case-off-by-one
        reply: That would be one level too few. `move(1, ...)` does move a disk.
        show: trace to move 1
      - answer: 2 ** (N - 1)
        idea: growth-is-doubling
        reply: It doubles them and adds one, for the new disk itself.
        show: trace depth 1
    hints:
      - One disk takes 1 move. Two take 1 + 1 + 1. Three take 3 + 1 + 3.
    explain: The count is recursive too. It is twice the count for one disk fewer, plus 1.

  - id: growth
    numbers: {N: [6, 7, 8]}
    text: Two disks take {moves(2)} moves, and three take {moves(3)}.
    kind: number
    ask: How many do {N} disks take?
    answer: moves()
    mistakes:
      - answer: 4 * N - 5
        idea: growth-is-linear
        reply: From 3 to 7 is 4 more, but the next step is 8 more. The smaller tower is moved twice.
        show: trace depth 1
      - answer: 2 ** N
        reply: Very close. Every count so far is odd.
    hints:
      - Double it and add 1, for each new disk.
      - The counts are 1, 3, 7, 15. Compare them with 2, 4, 8, 16.
    explain: For `n` disks it is 2 to the power `n`, minus 1. Python writes that `2**n - 1`, and you may type an answer that way.

  - id: formula
    kind: fill
    code: |
      def count(n):
          if n == 1:
              return ___
          return ___
    call: count(N)
    ask: Make `count(n)` return the number of moves for `n` disks. Use `count(n - 1)`.
    answer: 1, 2 * count(n - 1) + 1
    mistakes:
      - answer: 1, 2 * count(n - 1)
        idea: growth-is-doubling
        reply: The move of phase 2 is missing.
      - answer: 1, count(n - 1) + 1
        idea: one-call-is-enough
        reply: The smaller tower is moved twice.
    hints:
      - Write the cost of phase 1, plus phase 2, plus phase 3.
    explain: The count has the same shape as the solver.

  - id: calls
    numbers: {N: [4, 5, 10]}
    show: code
    kind: number
    ask: How many times is `move` called for {N} disks? Count the first call too.
    answer: calls()
    mistakes:
      - answer: calls(N - 1)
        idea: base-case-is-no-call
        reply: The calls with one disk count too. They are more than half of all the calls.
        show: trace to return 1
      - answer: N
        idea: recursion-is-a-loop
        reply: Each call makes two more, not one.
        show: trace to call 3
    hints:
      - How many disks does each call move by itself?
    explain: Each call makes exactly one move by itself. So there are as many calls as moves.

  - id: depth
    numbers: {N: [6, 7, 5]}
    text: "{N} disks need {commas(calls())} calls."
    kind: number
    ask: What is the largest number of frames on the stack at one time?
    answer: depth()
    mistakes:
      - answer: calls()
        idea: frames-never-leave
        reply: A frame leaves when it returns, and the next call takes its place.
        show: trace depth 1
      - answer: N - 1
        idea: base-case-is-no-call
        reply: "`move(1, ...)` has a frame too."
      - answer: N + 1
        reply: This solver stops at one disk, so there is no frame for 0 disks.
    hints:
      - Each frame on the stack has one disk fewer than the frame before it.
    explain: One more disk doubles the time, but it adds only one frame of memory.
    then: stack at move 1
