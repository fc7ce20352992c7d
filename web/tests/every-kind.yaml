# A part for each kind of block and each kind of exercise.
version: 1
id: every-kind
title: Every kind of part
parts:
  - id: prose
    text: |
      Some **strong** words, `code`, and a list:

      1. Clear the way.
      2. Move the disk.

      | disks | moves |
      |---|---|
      | {N} | {moves()} |
    show: [pegs at move 3, code, stack at move 2]

  - id: trace
    numbers: {N: 2}
    text: A trace.
    show: trace

  - id: walk
    numbers: {N: 2}
    text: A trace that waits.
    show: walk

  - id: stepper
    text: The player.
    show: stepper at move 2

  - id: options
    kind: choose
    ask: Which disk moves first?
    options:
      - text: The smallest
        right: true
      - text: The largest
        reply: It is under all the others.
    hints:
      - Look at the top of the tower.
    explain: Only that one is free.

  - id: line
    kind: number
    show: code
    ask: How many moves do {N} disks take?
    answer: moves()

  - id: peg
    kind: peg
    ask: Where is disk 1 when disk 3 moves?
    answer: peg_of(1, "move 4")

  - id: move
    kind: move
    ask: What is the second move?
    answer: nth_move(2)

  - id: disks
    numbers: {N: 2}
    kind: puzzle
    ask: Take the tower to {GOAL}.

  - id: order
    kind: order
    code: |
      def up(n):
          if n > 0:
              up(n - 1)
              print(n)
    call: up(N)
    ask: Make it count up.

  - id: fill
    kind: fill
    code: |
      def power(n):
          return ___ if n == 0 else 2 * ___
    tests: [power(0), power(1), power(4)]
    ask: Return 2 to the power `n`.
    answer: 1, power(n - 1)

  - id: repair
    kind: repair
    code: |
      def total(n):
          if n == 0:
              return 0
          n + total(n - 1)
    call: total(N)
    ask: Make it return the total.
    answer: 4 return n + total(n - 1)

  - id: write
    kind: write
    code: "def length(text):"
    tests: ['length("")', 'length("peg")']
    ask: Count the letters, by recursion.
    answer: |
      if text == "":
          return 0
      return 1 + length(text[1:])
