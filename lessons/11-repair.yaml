version: 1
id: repair
title: Repair broken solvers
minutes: 10
explains: [never-stops, base-case-off-by-one]
parts:
  - id: wrong-peg
    numbers: {N: 2}
    text: |
      To find a fault, run the smallest case that fails. Then find the first call that does
      not do what it was asked. This is the trace of the code below, with two disks.
    show: trace to move 2
    kind: repair
    level: medium
    ideas: [roles-belong-to-pegs]
    code: |
      def move(n, source, target, spare):
          if n == 1:
              move_disk(1, source, target)
              return
          move(n - 1, source, spare, target)
          move_disk(n, source, target)
          move(n - 1, spare, source, target)
    call: &opening move(N, START, GOAL, SPARE)
    ask: The first two moves are correct. The next call is wrong. Repair one line.
    answer: 7 move(n - 1, spare, target, source)
    mistakes:
      - answer: 7 move(n - 1, source, target, spare)
        reply: The small tower now goes to the correct peg, but it must start from the spare.
    hints:
      - Read line 7 aloud, as "take the small tower from ... to ...".
    explain: The small tower went back to the source, not on to the target.

  - id: skipped-base
    numbers: {N: [5, 7, 3]}
    solver: |
      def by_twos(n):
          if n == 0:
              return
          print(n)
          by_twos(n - 2)
    call: by_twos({N})
    show: code
    kind: choose
    ask: This has a base case. What happens?
    options:
      - text: It stops after it prints 1
        idea: base-case-ensures-stop
        reply: After 1 comes -1. That is not 0, so it goes on.
        show: trace to print {(N + 3) // 2}
      - text: It stops after it prints 0
        idea: base-case-ensures-stop
        reply: From an odd number, steps of 2 never land on 0.
      - text: It never stops by itself
        right: depth() == 1000
    hints:
      - Write down the values of `n`. Is one of them 0?
    explain: It is not enough to have a base case. Every chain of calls must reach it.

  - id: catch-it
    kind: repair
    code: |
      def by_twos(n):
          if n == 0:
              return
          print(n)
          by_twos(n - 2)
    tests: [by_twos(1), by_twos(2), by_twos(4), by_twos(5), by_twos(10)]
    ask: Repair it. `by_twos(4)` must print 4 2, and `by_twos(5)` must print 5 3 1.
    answer: "2 if n <= 0:"
    mistakes:
      - answer: "2 if n == -1:"
        idea: base-case-ensures-stop
        reply: Now the even numbers jump over it.
    hints:
      - Make the test catch both 0 and -1.
    explain: A test with `<=` cannot be jumped over.

  - id: no-smaller
    kind: repair
    level: medium
    ideas: [base-case-ensures-stop]
    code: |
      def move(n, source, target, spare):
          if n == 1:
              move_disk(1, source, target)
              return
          move(n, source, spare, target)
          move_disk(n, source, target)
          move(n - 1, spare, target, source)
    call: *opening
    show: trace to call 4
    ask: This fills the stack, and never moves a disk. Repair one line.
    answer: 5 move(n - 1, source, spare, target)
    hints:
      - Look at the first argument of each call in the trace.
    explain: A call must hand on a smaller problem than it was given.

  - id: off-by-one
    numbers: {N: 2}
    kind: repair
    level: medium
    ideas: [base-case-off-by-one]
    code: |
      def move(n, source, target, spare):
          if n == 1:
              return
          move(n - 1, source, spare, target)
          move_disk(n, source, target)
          move(n - 1, spare, target, source)
    call: *opening
    show: trace to return 1
    ask: Disk 1 never moves. Change one line, or add one.
    answer: "2 if n == 0:"
    hints:
      - This base case does nothing. For how many disks is that the right thing to do?
    explain: A base case must do the whole job for its size. Doing nothing is right only for no disks.

  - id: bad-opening
    numbers: {N: 2}
    kind: repair
    ideas: [roles-belong-to-pegs]
    code: |
      def move(n, source, target, spare):
          if n > 0:
              move(n - 1, source, spare, target)
              move_disk(n, source, target)
              move(n - 1, spare, target, source)

      move(N, START, SPARE, GOAL)
    show: pegs at end
    ask: START is A, SPARE is B and GOAL is C. Every move is legal, but the tower ends on B. Repair one line.
    answer: 7 move(N, START, GOAL, SPARE)
    hints:
      - The function does just what it is asked. What is it asked?
    explain: When every call keeps its promise, look at the first call.
