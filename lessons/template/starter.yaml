# A lesson for hanoi. Change it, then try it:
#   hanoi author check FILE    finds faults
#   hanoi learn FILE           takes it as a student would
# docs/lessons.md, in hanoi's source, describes every key.
version: 1
# Students' progress is kept under this id and the ids of the parts.
id: my-lesson
title: My first lesson
# One of `hanoi solvers`, a .py file beside this one, or code after `solver: |`.
solver: classic
pegs: [A, B, C]

parts:
  # A part shows its text, then whatever `show` lists.
  # Write text after `|`, and it may hold any character. {Holes} are computed.
  - id: watch
    numbers: {N: 2}
    text: |
      This solver takes {N} disks from {START} to {GOAL} in {moves()} moves.
    show: [code, trace]

  # A part with a `kind` is an exercise. N is 4 at first, and 5 or 6 in practice.
  - id: count
    numbers: {N: [4, 5, 6]}
    kind: number
    ask: How many moves does it make for {N} disks?
    # Answers are computed too, so they stay right when the numbers change.
    answer: moves()
    mistakes:
      - answer: N
        idea: each disk moves once
        reply: Only the largest does. The others move aside, and then back.
        show: trace depth 1
    hints:
      - The two smaller calls make {moves(N - 1)} moves each.
    explain: Two smaller towers, and one move between them.

  # Code is graded by running it, so any right answer passes.
  - id: finish
    kind: fill
    code: |
      def countdown(n):
          if n > 0:
              print(n)
              countdown(___)
    call: countdown(N)
    ask: Finish the countdown.
    answer: n - 1
