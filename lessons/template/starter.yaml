# A lesson for hanoi. Change it, then try it:
#   hanoi author check FILE    finds faults
#   hanoi learn FILE           takes it as a student would
# The end of this file lists all that a part can have.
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

# Any part: id, text, show, explain, then (shown at the end), numbers (N is the
#   number of disks), and its own solver, call or goal.
# To show: code, output, given, controls; pegs, stack or stepper, `at` a moment;
#   trace or walk, `from` and `to` a moment, with a `depth`.
# A moment: start, end, move 3, call 2, return 1, print 1 or event 5.
# In a hole or an answer: Python, with START, GOAL, SPARE, the numbers, and
#   moves(), calls(), depth(), result(), printed(), disks_moved(), moves_of(disk),
#   nth_move(k), nth_disk(k), nth_call(k), stack("move 3"), frames("move 3"),
#   value("n", "return 1"), peg_of(2, "end"), series(3, 1) and duration(seconds).
#
# Any exercise: kind, ask, hints, ideas, points, level (easy, medium or exam),
#   and `standalone: false` if it needs the parts before it. By its kind:
#   choose   options, each with text, and `right: true` or a reply
#   number, peg, move, call, stack, output, value
#            answer, which is computed, and mistakes
#   puzzle   position, which is each disk's peg, smallest first: BBC
#   order    code, whose lines are shuffled
#   fill     code with ___ for each blank, and answer
#   repair   code with one wrong line, and an answer like `4 return n`
#   write    code, which is the `def` line, and answer
# The last four are tried on `call` or on a list of tests. They may have mistakes,
#   given (code that every answer can use), `recursive: false`, `efficient: true`,
#   and harmless (lines that `author check` is not to warn of).
