version: 1
id: cost
title: What a recursion costs
minutes: 15
parts:
  - id: recurrence
    solver: |
      def total(items):
          if items == []:
              return 0
          return items[0] + total(items[1:])
    call: total([4, 1, 7])
    text: |
      Write T(n) for the number of calls on a problem of size n. A Hanoi call is one call itself,
      and it makes two smaller ones. So T(n) = 2 T(n - 1) + 1. Such a rule is a **recurrence**.
    show: code
    kind: choose
    ask: Which recurrence counts the calls of `total`, for n items?
    options:
      - text: T(n) = T(n - 1)
        reply: That counts the smaller call and all under it. The call itself counts too.
      - text: T(n) = T(n - 1) + 1
        right: calls() == 4
      - text: T(n) = T(n - 1) + items[0]
        reply: That is about the result. T counts calls, whatever the items are.
      - text: T(n) = 2 T(n - 1) + 1
        reply: Line 4 adds two things, but only one of them is a call.
    hints:
      - How many smaller calls does one call make? How large is each?
    explain: |
      The three questions give the cost too. The smallest case: T(0) = 1. The smaller problem:
      T(n - 1). Left to do: 1. Now **unroll** it:

          T(3) = T(2) + 1 = T(1) + 2 = T(0) + 3 = {calls()}

      So T(n) = n + 1. That is **linear**.

  - id: unroll
    numbers: {K: [64, 32, 256]}
    solver: |
      def halve(n):
          if n > 1:
              halve(n // 2)
    call: halve({K})
    text: |
      Binary search makes one call, on half of the items.

          T(1) = 1
          T(n) = T(n / 2) + 1
    kind: number
    ask: Unroll it. What is T({K})?
    answer: calls()
    mistakes:
      - answer: calls() - 1
        idea: base-case-is-no-call
        reply: That counts the halvings. At the end T(1) is left, and it is 1.
      - answer: K // 2 + 1
        idea: call-expands-once
        reply: T({K // 2}) is not {K // 2}. Use the rule again on it.
    hints:
      - T({K}) = T({K // 2}) + 1 = T({K // 4}) + 2. Go on until you reach T(1).
    explain: Twice the items cost one more call. The number of halvings is called log n, so this is **logarithmic**.

  - id: twice
    numbers: {N: [5, 6, 4]}
    solver: |
      def smallest(items):
          if len(items) == 1:
              return items[0]
          if items[0] < smallest(items[1:]):
              return items[0]
          return smallest(items[1:])
    call: smallest({[9, 8, 6, 5, 3, 2][:N]})
    text: In this list the first item is never the smallest. So lines 4 and 6 both make their call.
    show: code
    kind: number
    ask: How many calls are made? Count the first call too.
    answer: calls()
    mistakes:
      - answer: 2 * N
        idea: two-calls-cost-double
        reply: Each of the two calls makes two of its own. The work doubles at every level.
        show: trace to call 3
      - answer: 2 * N - 1
        idea: two-calls-cost-double
        reply: The call on line 6 is not one step. It does all the work of line 4 again.
      - answer: N
        idea: result-is-kept
        reply: Python does not remember line 4's result. Line 6 works it out again.
    hints:
      - T(1) = 1, and T(n) = 2 T(n - 1) + 1. Work out T(2), then T(3), and so on.
    explain: It is Hanoi's recurrence, so T(n) = `2**n - 1`. That is **exponential**. 30 items would need {commas(2 ** 30 - 1)} calls.

  - id: once
    kind: write
    points: 2
    efficient: true
    ideas: [two-calls-cost-double]
    text: If each call makes the same smaller call twice, the cost is exponential. With just one call, it is linear.
    code: "def smallest(items):"
    tests:
      - smallest([4])
      - smallest([2, 7])
      - smallest([7, 2])
      - smallest([5, -1, 3])
      - smallest([1, 2, 3, 4, 5, 6, 7, 8])
      - smallest([8, 7, 6, 5, 4, 3, 2, 1])
    ask: Return the smallest item by recursion, with a linear number of calls. The list is not empty.
    answer: |
      if len(items) == 1:
          return items[0]
      rest = smallest(items[1:])
      if items[0] < rest:
          return items[0]
      return rest
    mistakes:
      - answer: |
          if len(items) == 1:
              return items[0]
          if items[0] < smallest(items[1:]):
              return items[0]
          return smallest(items[1:])
        idea: two-calls-cost-double
        reply: The values are right, but the same smaller call is still made twice.
    hints:
      - The smallest case is a list of one item. The smaller problem is `smallest(items[1:])`.
      - Make the smaller call once, and store its result in a variable.
    explain: With the smaller call made twice, 8 items could need {2 ** 8 - 1} calls. Now they need {calls()}.

  - id: levels
    numbers: {K: [16, 32, 64]}
    solver: |
      def steps(n):
          return 0 if n == 1 else 2 * steps(n // 2) + n
    call: steps({K})
    text: |
      Calls are not the only cost. Merge sort makes two calls on halves, and then merges n items,
      in n steps. Let T count those steps, and unroll it level by level:

          T(1) = 0
          T(n) = 2 T(n / 2) + n

          merges for 8 items     steps
          [        8         ]   1 * 8
          [   4    ][   4    ]   2 * 4
          [ 2 ][ 2 ][ 2 ][ 2 ]   4 * 2   T(8) = 24
    kind: number
    ask: What is T({K})?
    answer: result()
    mistakes:
      - answer: result() + K
        reply: One level too many. Lists of one item need no merging.
      - answer: result() - K
        reply: One level too few. Each half costs T({K // 2}), and merging them takes {K} steps more.
    hints:
      - Every level costs {K} steps. The sizes go {K}, {K // 2}, and so on, down to 2.
    explain: |
      n steps on each of log n levels. That is **n log n**. Here are the shapes that you
      have met, and one more. Exams write them with a **big O**, which keeps only the part that grows fastest.

          T(n)            growth       big O
          T(n / 2) + 1    logarithmic  O(log n)
          T(n - 1) + 1    linear       O(n)
          2 T(n / 2) + n  n log n      O(n log n)
          T(n - 1) + n    quadratic    O(n^2)
          2 T(n - 1) + 1  exponential  O(2^n)

      For n = 32, they come to 6, 33, 160, {32 * 33 // 2} and {commas(2 ** 32 - 1)}.

  - id: shapes
    numbers: {N: 8}
    solver: |
      def mystery(n):
          if n == 1:
              return 1
          return mystery(n // 2) + mystery(n // 2)

      mystery(N)
    text: Here is a new shape. Write down its recurrence first.
    show: code
    kind: choose
    ask: How does the number of calls grow with `n`?
    options:
      - text: Logarithmic
        idea: two-calls-cost-double
        reply: It has few levels, but each level has twice the calls. For n = 8 there are {calls(8)}.
      - text: Linear
        right: calls(32) == 2 * 32 - 1
      - text: n log n
        reply: Merge sort does n steps in each call. This does one. Add up its levels, 1 + 2 + 4 and so on.
      - text: Exponential
        reply: The calls double at each level, but halving leaves few levels. For n = 8 there are {calls(8)} calls.
    hints:
      - T(1) = 1, and T(n) = 2 T(n / 2) + 1. Work out T(2), T(4) and T(8).
    explain: For 8, 16 and 32 it makes {calls(8)}, {calls(16)} and {calls(32)} calls. Two calls need not be exponential. It depends on how much smaller their problems are.

  - id: own-recurrence
    standalone: false
    kind: write
    level: exam
    points: 5
    text: |
      A recurrence is a recursive function too, so you can write it in Python and run it.
      Here is a function whose cost we want to know.

          def stars(n):
              if n == 0:
                  return
              stars(n - 1)
              for i in range(n):
                  print("*")
              stars(n - 1)
    code: "def cost(n):"
    tests: [cost(0), cost(1), cost(2), cost(3), cost(4), cost(10)]
    ask: Return how many stars `stars(n)` prints. Write it as a recurrence, and print nothing.
    answer: |
      if n == 0:
          return 0
      return 2 * cost(n - 1) + n
    mistakes:
      - answer: |
          if n == 0:
              return 0
          return 2 * cost(n - 1) + 1
        reply: That is Hanoi's count. Here each call prints more than one star itself.
      - answer: |
          if n == 0:
              return 0
          return cost(n - 1) + n
        idea: one-call-is-enough
        reply: "`stars` makes its smaller call twice."
      - answer: |
          if n == 0:
              return 1
          return 2 * cost(n - 1) + n
        idea: any-base-value
        reply: We count stars here, not calls. How many does `stars(0)` print?
    hints:
      - "The smallest case: how many stars does `stars(0)` print?"
      - "The smaller problems: two calls, and each prints `cost(n - 1)` stars."
      - "Left to do: add the stars of the loop."
    explain: |
      That is the course. For any new task, ask the three questions: the smallest case, the
      smaller problem, and what is left to do.

      **Practice** has more tasks, and whole exams. In a terminal, type `hanoi practice` or `hanoi practice --exam`.
