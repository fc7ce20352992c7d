version: 1
id: countdown
title: A function that calls itself
minutes: 6
solver: |
  def countdown(n):
      if n == 0:
          print("Go!")
          return
      print(n)
      countdown(n - 1)
parts:
  - id: predict
    numbers: {N: [3, 4, 5]}
    call: countdown({N})
    text: |
      A function may call any function, even itself. That is **recursion**. It needs no
      new rule: the call gets a new frame, and the caller waits.
    show: code
    kind: output
    ask: What does this print?
    answer: printed()
    mistakes:
      - answer: series(N, N - 1)
        idea: call-expands-once
        reply: "`countdown({N - 1})` runs the whole function too, with its own call at the end."
        show: trace to call 3
      - answer: series(N, 0) + " Go!"
        reply: When `n` is 0, line 4 returns before line 5 can print it.
      - answer: series(N, 1)
        reply: There is one more call, `countdown(0)`. What does it print?
    hints:
      - "`countdown({N})` prints {N}, then calls `countdown({N - 1})`. What does that do?"
    explain: Each call does one small thing, and leaves the rest to a smaller call.

  - id: watch
    solver: countdown
    text: Here is `countdown(3)` as a trace. It waits after each line that it prints.
    show: walk
    explain: |
      The call with `n == 0` calls nothing. It is the **base case**: a problem so small
      that we just answer it.

  - id: count-calls
    numbers: {N: [4, 6, 5]}
    call: countdown({N})
    show: code
    kind: number
    ask: How many times is `countdown` called? Count the first call too.
    answer: calls()
    mistakes:
      - answer: calls() - 1
        idea: base-case-is-no-call
        reply: "`countdown(0)` is a call like any other, with a frame of its own."
        show: trace to call {N + 1}
      - answer: "1"
        idea: recursion-is-a-loop
        reply: Line 6 does not jump back to the top. It makes a new call, and waits.
        show: trace to call 3
    hints:
      - List the values of `n`, from {N} down. Where does the list end?
    explain: One call for each of {series(N, 0)}.

  - id: no-base-case
    solver: |
      def countdown(n):
          print(n)
          countdown(n - 1)
    call: countdown(3)
    text: Someone has removed the base case.
    show: code
    kind: choose
    ask: What happens?
    options:
      - text: It prints 3 2 1 0 and stops
        idea: stops-by-itself
        reply: Nothing in this code says that 0 is special.
        show: trace to print 5
      - text: It goes below 0, until the stack is full
        right: true
      - text: Python refuses to start it
        reply: Python does not look ahead. It just makes each call.
    hints:
      - Is there any value of `n` for which line 3 does not run?
    explain: |
      No call ever returns, so the frames pile up. At about 1,000 frames Python gives up with a
      `RecursionError`. So recursion needs two things: a base case, and calls that get
      closer to it.

  - id: fill
    kind: fill
    ideas: [base-case-ensures-stop, any-smaller-call]
    code: |
      def by_twos(n):
          if n <= ___:
              print("Go!")
              return
          print(n)
          by_twos(___)
    tests: [by_twos(1), by_twos(2), by_twos(5), by_twos(6), by_twos(11)]
    text: |
      - `by_twos(6)` must print `6 4 2 Go!`
      - `by_twos(5)` must print `5 3 1 Go!`
    ask: Fill in the blanks.
    answer: 0, n - 2
    mistakes:
      - answer: 0, n - 1
        reply: That counts down by ones.
      - answer: 1, n - 2
        reply: That stops too soon. 1 must still be printed.
    hints:
      - The first blank is the largest number that is not printed.
      - The second blank is the next number to print, made from `n`.
    explain: A base case, and a call that gets closer to it.
