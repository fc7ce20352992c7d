version: 1
id: bank-cost
title: Cost
topic: cost
parts:
  - id: fib-calls
    text: |
      This works out a Fibonacci number, with no memo.

      ```
      def fib(n):
          if n < 2:
              return n
          return fib(n - 1) + fib(n - 2)
      ```
    kind: write
    level: medium
    points: 3
    ideas: [base-case-is-no-call, growth-is-doubling]
    code: "def cost(n):"
    tests: [cost(0), cost(1), cost(2), cost(3), cost(4), cost(9)]
    ask: Return how many calls `fib(n)` takes. Count the first call too, so `cost(2)` is 3.
    answer: |
      if n < 2:
          return 1
      return 1 + cost(n - 1) + cost(n - 2)
    hints:
      - A base case is one call.
      - Any other call counts itself, and all the calls of its two smaller problems.
    explain: The recurrence T(n) = 1 + T(n - 1) + T(n - 2) has the shape of the code that it counts.

  - id: recurrence
    kind: write
    ideas: [growth-is-doubling, any-base-value]
    points: 2
    code: "def steps(n):"
    tests: [steps(1), steps(2), steps(3), steps(4), steps(9), steps(27), steps(100)]
    ask: |
      A function takes 1 step for a list of fewer than 3 items. For a longer list of `n` items, it takes `n` steps
      of its own, and calls itself twice, each time on `n // 3` items. Return its total steps.
    answer: |
      if n < 3:
          return 1
      return n + 2 * steps(n // 3)
    hints:
      - Write T(n) first. What does one call do itself, and what do its calls cost?
      - T(n) = n + 2 T(n // 3), and T(n) = 1 below 3.
    explain: Each level does at most two thirds of the work of the one above. So the total is linear.

  - id: one-call
    text: |
      This is right, but 20 numbers can take a million calls.

      ```
      def spread(items):
          if len(items) == 1:
              return [items[0], items[0]]
          low = min(items[0], spread(items[1:])[0])
          high = max(items[0], spread(items[1:])[1])
          return [low, high]
      ```
    kind: write
    level: medium
    points: 3
    efficient: true
    ideas: [two-calls-cost-double]
    code: "def spread(items):"
    tests:
      - spread([4])
      - spread([2, 7])
      - spread([7, 2])
      - spread([5, 1, 9, 3])
      - spread([5, 9, 1, 3])
      - spread([6, 3, 8, 4, 7, 5, 9, 2, 6, 4])
    ask: Write it again, so that `n` numbers take only `n` calls.
    answer: |
      if len(items) == 1:
          return [items[0], items[0]]
      low, high = spread(items[1:])
      return [min(items[0], low), max(items[0], high)]
    hints:
      - The two calls have the same argument.
      - Make the call once, and store its result.
    explain: T(n) = 2 T(n - 1) + 1 has become T(n) = T(n - 1) + 1.

  - id: three-calls
    numbers: {N: [3, 4, 5]}
    solver: |
      def spread(n):
          if n > 0:
              spread(n - 1)
              spread(n - 1)
              spread(n - 1)
    call: spread({N})
    show: code
    kind: number
    level: medium
    ask: How many calls are there? Count the first call too.
    answer: calls()
    mistakes:
      - answer: 3 * N + 1
        idea: two-calls-cost-double
        reply: Each of the three calls makes three calls of its own.
      - answer: 3 ** N
        reply: That counts only the calls with 0. The calls above them count too.
      - answer: (3 ** N - 1) // 2
        idea: base-case-is-no-call
        reply: Count the calls with 0 too.
    hints:
      - T(0) = 1, and T(n) = 1 + 3 T(n - 1). Work upwards from 0.
    explain: Each level has three times the calls of the one above, so the cost is exponential.

  - id: halving-calls
    numbers: {K: [40, 100, 64, 1000, 25, 300]}
    solver: |
      def shrink(n):
          if n > 1:
              shrink(n // 2)
    call: shrink({K})
    show: code
    kind: number
    ask: How many calls are there? Count the first call too.
    answer: calls()
    mistakes:
      - answer: K // 2
        reply: It is not halved just once. Every call halves it again.
      - answer: calls() - 1
        idea: base-case-is-no-call
        reply: That is the number of halvings. `shrink(1)` is a call too.
    hints:
      - Write down `n` for each call. It starts {K}, {K // 2}, {K // 4}.
    explain: Twice as large an `n` costs only one more call. That is logarithmic.

  - id: unroll
    numbers: {K: [8, 16, 32]}
    solver: |
      def steps(n):
          if n == 1:
              return 0
          return 2 * steps(n // 2) + n
    call: steps({K})
    text: A sort takes T(n) steps, where T(1) = 0 and T(n) = 2 T(n / 2) + n.
    kind: number
    level: exam
    ideas: [growth-is-doubling]
    ask: What is T({K})?
    answer: result()
    mistakes:
      - answer: 2 * K - 2
        idea: one-call-is-enough
        reply: That has only one T(n / 2) at each level. There are two.
    hints:
      - Work upwards. T(2) is 2 * 0 + 2.
      - T(4) is 2 * 2 + 4. Go on in the same way.
    explain: There are {result() // K} levels, and each costs {K} in all. That is n log n.
