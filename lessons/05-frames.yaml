version: 1
id: frames
title: Own variables, and results that come back
minutes: 8
solver: |
  def factorial(n):
      if n == 1:
          return 1
      rest = factorial(n - 1)
      return n * rest
parts:
  - id: own-n
    numbers: {N: [4, 5, 6]}
    call: factorial({N})
    text: |
      `factorial(3)` is 3 * 2 * 1. That is 3 times `factorial(2)`, so the code asks a
      smaller call for the rest.
    show: code
    kind: number
    ask: All the smaller calls have returned, and the first call is at line 5. What is `n` there?
    answer: value("n", f"return {N - 1}")
    mistakes:
      - answer: "1"
        idea: shared-variables
        reply: Each call has its own `n`. At the deepest point there are {N} of them.
        show: trace to call {N}
      - answer: "0"
        reply: No call has 0, since the base case is 1. And no call counts another call's `n` down.
      - answer: N - 1
        idea: shared-variables
        reply: "`n - 1` makes a new value for the next call. It does not change this call's `n`."
    hints:
      - Does any line assign to `n`?
    explain: A frame keeps its own variables while it waits. No other call can change them.

  - id: rest
    numbers: {N: [4, 5, 6]}
    call: factorial({N})
    show: code
    kind: number
    ideas: [shared-variables]
    ask: The first call is at line 5. What is `rest` there?
    answer: result() // N
    mistakes:
      - answer: N - 1
        reply: That is what went into the smaller call. `rest` is what came back.
      - answer: result()
        reply: That is after the multiplication by {N}. `rest` is the smaller call's result.
    hints:
      - "`rest` is the result of `factorial({N - 1})`."
    explain: Arguments travel in, and results travel back, one frame at a time.
    then: trace

  - id: step
    call: factorial(4)
    text: |
      Here is the deepest moment of `factorial(4)`: four frames, each with its own `n`.
      Go on one step at a time, and watch each result come back.
    show: stepper at call 4

  - id: lost-result
    solver: |
      def total(n):
          if n == 0:
              return 0
          n + total(n - 1)
    call: total(1)
    text: This should add up the numbers from 1 to `n`. Read line 4 with care.
    show: code
    kind: choose
    ask: What does `total(1)` return?
    options:
      - text: The sum, 1
        idea: results-return-alone
        reply: Line 4 works out 1 + 0, and then drops it. There is no `return` on that line.
        show: trace
      - text: Nothing, which Python calls `None`
        right: str(result()) == "None"
      - text: The base case's result, 0
        idea: return-ends-all
        reply: Line 3 hands 0 to the frame that called it, and no further.
        show: trace
    hints:
      - Which `return` does the frame of `total(1)` reach?
    explain: Every frame must pass its result on with its own `return`.

  - id: repair-total
    kind: repair
    ideas: [results-return-alone]
    code: |
      def total(n):
          if n == 0:
              return 0
          n + total(n - 1)
    call: total(N)
    ask: Repair it, so that `total(3)` returns 3 + 2 + 1.
    answer: 4 return n + total(n - 1)
    mistakes:
      - answer: 4 return total(n - 1)
        idea: smaller-answer-is-enough
        reply: Now a result comes back, but no call adds its own `n` to it.
      - answer: 4 print(n + total(n - 1))
        idea: print-returns
        reply: It shows the sum to you. The call that waits for the sum never sees it.
    hints:
      - Line 4 has the right sum. What is missing in front of it?
    explain: Now each result reaches the frame that waits for it. `print` would only show it; `return` hands it back.
    then: trace

  - id: power
    kind: fill
    ideas: [results-return-alone]
    code: |
      def power_of_two(n):
          if n == 0:
              return ___
          return 2 * ___
    tests: [power_of_two(0), power_of_two(1), power_of_two(2), power_of_two(3), power_of_two(7)]
    ask: Fill in the blanks. `power_of_two(3)` is 2 * 2 * 2, which is 8.
    answer: 1, power_of_two(n - 1)
    mistakes:
      - answer: 0, power_of_two(n - 1)
        idea: any-base-value
        reply: Every result is built on the base case's result, and 2 * 0 stays 0.
      - answer: 1, n - 1
        reply: That uses the smaller number. You need the smaller call's result.
    hints:
      - 8 is 2 * 4. Which call gives 4?
      - "`power_of_two(1)` must be 2. So what must `power_of_two(0)` be?"
    explain: Ask a smaller call for its result, and do one step more.
