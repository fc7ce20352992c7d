version: 1
id: before-and-after
title: Work before the call, and after it
minutes: 8
parts:
  - id: after
    numbers: {N: [3, 4, 5]}
    solver: &mystery |
      def mystery(n):
          if n == 0:
              return
          mystery(n - 1)
          print(n)
    call: mystery({N})
    text: Here the `print` comes **after** the smaller call.
    show: code
    kind: output
    ask: What does it print? You may answer "nothing".
    answer: printed()
    mistakes:
      - answer: series(N, 1)
        idea: after-call-runs-first
        reply: "`mystery({N})` cannot reach line 5 until its call on line 4 has returned."
        show: trace to print 1
      - answer: '"nothing"'
        idea: after-call-never-runs
        reply: The frames are only waiting. When a call returns, its caller goes on.
        show: trace to print 2
      - answer: '"1"'
        idea: return-ends-all
        reply: After `mystery(1)`, its caller goes on too. Every waiting frame gets its turn.
        show: trace to print 2
      - answer: series(0, N)
        reply: "`mystery(0)` returns on line 3, so it never reaches the `print`."
        show: trace to return 1
      - answer: series(0, N - 1)
        reply: Each frame prints its own `n`, not the `n - 1` that it passed on. And `mystery(0)` returns before it prints.
        show: trace to return 1
      - answer: series(1, N - 1)
        reply: The first call is waiting too, and it has a `print` of its own.
      - answer: series(N, 0)
        reply: Line 5 runs only after the call on line 4 has returned. And `mystery(0)` never gets to it.
        show: trace to return 1
    hints:
      - No call prints until its smaller call is over. Which call is the first to reach line 5?
    explain: Work before the call happens on the way in. Work after it happens on the way back.

  - id: watch
    solver: *mystery
    call: mystery(3)
    text: |
      The **stepper** runs code one small step at a time, and shows the stack. Here all the
      frames are open, and nothing is printed yet. Step forwards, and watch
      them finish, newest first.
    show: stepper at call 4

  - id: both
    numbers: {N: [2, 3, 4]}
    solver: |
      def echo(n):
          if n == 0:
              return
          print(n)
          echo(n - 1)
          print(n)
    call: echo({N})
    show: code
    kind: output
    ask: What does this print?
    answer: printed()
    mistakes:
      - answer: series(N, 1)
        idea: after-call-never-runs
        reply: Each frame still has line 6 to do.
        show: trace to print {N + 1}
      - answer: series(N, 1) + " 0" * N
        idea: shared-variables
        reply: Each frame still has its own `n` when it gets to line 6.
        show: trace to print {N + 1}
      - answer: series(N, 1) + " " + series(N, 1)
        reply: On the way back, the newest frame finishes first.
        show: trace to print {N + 1}
    hints:
      - "`echo({N})` prints {N}, then all that `echo({N - 1})` prints, then {N} again."
    explain: The calls nest like brackets. The first to open is the last to close.

  - id: count-up
    kind: order
    ideas: [after-call-runs-first]
    code: |
      def up(n):
          if n == 0:
              return
          up(n - 1)
          print(n)
    call: up(N)
    ask: Order the lines so that `up(3)` prints 1 2 3.
    mistakes:
      - answer: 1 2 4 3
        reply: That prints on the way in, so it counts down.
      - answer: 3 1 2 4
        reply: The call comes before the test, so no call ever reaches the test.
    hints:
      - The base case comes first.
      - "`up(2)` prints 1 2. Does 3 belong before that, or after?"
    explain: First trust `up(n - 1)` to print the smaller numbers. Then add your own.

  - id: twice
    numbers: {N: [3, 4]}
    solver: |
      def ruler(n):
          if n == 0:
              return
          ruler(n - 1)
          print(n)
          ruler(n - 1)
    call: ruler({N})
    text: Now there are two calls, with work between them. `ruler(1)` prints just 1.
    show: code
    kind: output
    level: medium
    ask: What does this print?
    answer: printed()
    mistakes:
      - answer: series(1, N)
        idea: one-call-is-enough
        reply: After it prints, each frame still has line 6 to do.
        show: trace to print 3
      - answer: series(1, N) + " " + series(N - 1, 1)
        reply: Each of the two calls prints a whole smaller pattern, not just a count.
      - answer: printed().replace(str(N), "") + " " + str(N)
        reply: Line 5 is between the two calls, so {N} is printed between them.
    hints:
      - Work upwards. `ruler(2)` prints what `ruler(1)` prints, then 2, then that again.
    explain: Keep this pattern in mind. You will meet it again, with disks.
