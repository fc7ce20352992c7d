version: 1
id: memo
title: Repeated work, and a memo
minutes: 15
parts:
  - id: again
    numbers: {N: [5, 6]}
    solver: |
      def fib(n):
          if n < 2:
              return n
          return fib(n - 1) + fib(n - 2)

      fib(N)
    text: |
      Hanoi needs both of its calls, because the disks must really move. But a call that only
      works out a number may be doing old work again.

      Each Fibonacci number is the sum of the two before it: 0, 1, 1, 2, 3, 5, 8.
    show: code
    kind: number
    ask: During this run, how many times is `fib(2)` called?
    answer: result(N - 1)
    mistakes:
      - answer: "1"
        idea: result-is-kept
        reply: Python does not remember a result. Each call that needs `fib(2)` asks again.
      - answer: "2"
        reply: "`fib(4)` calls it, and so does `fib(3)`. But how many times is `fib(3)` called?"
    hints:
      - Draw the calls as a tree. Under `fib({N})` are `fib({N - 1})` and `fib({N - 2})`. Go on from each.
    explain: It gets worse fast. `fib({N})` makes {calls()} calls, and `fib(30)` makes {commas(calls(30))}. Only 31 of those are different.

  - id: same-answer
    numbers: {N: [4, 5, 6]}
    solver: &count |
      memo = {}

      def count(n):
          if n == 1:
              return 1
          if n not in memo:
              memo[n] = count(n - 1) + 1 + count(n - 1)
          return memo[n]
    call: count({N})
    text: |
      A **memo** is a dictionary of answers that are known already. Line 6 looks for `n` in it,
      and line 7 stores a new answer. This counts Hanoi's moves. With no memo, it would return {2 ** N - 1}.
    show: code
    kind: number
    ask: What does it return with the memo?
    answer: result()
    mistakes:
      - answer: N
        idea: memo-changes-answer
        reply: The second call skips the work, but it still returns the number. Line 7 adds both.
        show: trace to return 4
      - answer: 2 * N - 1
        idea: memo-changes-answer
        reply: A call that finds its answer in the memo does little work. But it returns the whole answer.
        show: trace to return 4
    hints:
      - What does line 8 return, when `n` is in the memo already?
    explain: A memo never changes the answer, if the same arguments always give the same result. It only saves work.

  - id: fewer-calls
    numbers: {N: [4, 5, 6]}
    solver: *count
    call: count({N})
    text: With no memo, this would make {2 ** N - 1} calls.
    show: code
    kind: number
    ask: How many calls does it make with the memo? Count the first call too.
    answer: calls()
    mistakes:
      - answer: N
        reply: That counts each value of `n` once. But the second call on line 7 is still made. It just returns at once.
        show: trace to return 4
      - answer: result()
        reply: The first call on line 7 fills the memo. So the second makes no calls of its own.
    hints:
      - Line 7 runs once for each of {series(N, 2)}. It makes two calls each time.
    explain: Now one more disk adds two calls. It no longer doubles them.
    then: trace depth 2

  - id: forgetful
    standalone: false
    numbers: {N: [4, 5, 6]}
    solver: |
      def count(n):
          memo = {}
          if n == 1:
              return 1
          if n not in memo:
              memo[n] = count(n - 1) + 1 + count(n - 1)
          return memo[n]
    call: count({N})
    text: Someone has moved the memo into the function.
    show: code
    kind: choose
    ask: What changes?
    options:
      - text: Nothing. It still makes {2 * N - 1} calls
        idea: shared-variables
        reply: Line 2 runs in every call. What is in `memo` when a call reaches line 5?
      - text: The answer is wrong
        idea: memo-changes-answer
        reply: Line 6 still works out the right number, and line 7 returns it.
      - text: The answer is right, but it makes all {2 ** N - 1} calls again
        right: calls() == result() == 2 ** N - 1
    hints:
      - How many dictionaries are made?
    explain: Each frame gets a new, empty memo. A memo helps only if all the calls share it.

  - id: fib
    kind: write
    level: medium
    points: 3
    efficient: true
    text: |
      Start with the plain recursion. Then add two steps: **look** in the memo before you work,
      and **store** the answer before you return. `memo = {{}}` is there for you, outside the function.

      `fib(0)` is 0 and `fib(1)` is 1. Each later number is the sum of the two before it.
    given: memo = {}
    code: "def fib(n):"
    tests: [fib(0), fib(1), fib(2), fib(3), fib(7), fib(13)]
    ask: Return `fib(n)`, and work out no number twice.
    answer: |
      if n < 2:
          return n
      if n not in memo:
          memo[n] = fib(n - 1) + fib(n - 2)
      return memo[n]
    mistakes:
      - answer: |
          if n < 2:
              return n
          if n in memo:
              return memo[n]
          return fib(n - 1) + fib(n - 2)
        reply: The values are right, but old work is done again. Store each answer, look it up, and make no new memo in the call.
      - answer: |
          if n < 2:
              return n
          if n in memo:
              return memo[n]
          memo[n] = fib(n - 1) + fib(n - 2)
        idea: results-return-alone
        reply: You store the new answer, but the caller needs it too.
    hints:
      - "The smallest cases: below 2, the answer is `n` itself."
      - If `n not in memo`, solve the two smaller problems, and store their sum in `memo[n]`.
      - "Left to do: return `memo[n]`, whether it is old or new."
    explain: |
      From an empty memo, `fib(13)` now takes {calls()} calls. Python can also keep a memo for you. Write
      `from functools import cache`, and put `@cache` on the line above the `def`.

  - id: paths
    kind: write
    level: exam
    points: 5
    efficient: true
    text: |
      A robot walks on a grid. `down` and `right` say how many steps it must take each way,
      in any order. For 1 step down and 2 steps right, there are 3 paths:

          down right right
          right down right
          right right down

      This time the memo is a parameter, which starts as `{{}}`. Pass it on to each smaller call.
      A key can be a pair, as in `memo[(1, 2)]`.
    code: "def paths(down, right, memo):"
    tests:
      - paths(0, 3, {{}})
      - paths(2, 0, {{}})
      - paths(1, 1, {{}})
      - paths(1, 2, {{}})
      - paths(2, 2, {{}})
      - paths(4, 2, {{}})
      - paths(6, 6, {{}})
    ask: Return the number of paths, and work out nothing twice. If either number is 0, there is 1 path.
    answer: |
      if down == 0 or right == 0:
          return 1
      key = (down, right)
      if key not in memo:
          first_down = paths(down - 1, right, memo)
          first_right = paths(down, right - 1, memo)
          memo[key] = first_down + first_right
      return memo[key]
    mistakes:
      - answer: |
          if down == 0 or right == 0:
              return 1
          return paths(down - 1, right, memo) + paths(down, right - 1, memo)
        reply: The values are right. But "down, right" and "right, down" lead to the same problem. Store each answer, and look it up.
      - answer: |
          if down == 0 or right == 0:
              return 1
          if down not in memo:
              memo[down] = paths(down - 1, right, memo) + paths(down, right - 1, memo)
          return memo[down]
        reply: The answer depends on both numbers, so the key must hold both.
    hints:
      - "The smallest case: `down` or `right` is 0."
      - "The smaller problems: the first step goes down, or it goes right."
      - "Left to do: add the two counts. Keep the sum in `memo[(down, right)]`, and look there first."
    explain: The key holds every argument that the answer depends on. Then each problem is solved only once.
