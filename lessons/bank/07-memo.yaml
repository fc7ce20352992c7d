version: 1
id: bank-memo
title: Repeated work
topic: memo
parts:
  - id: lucas
    kind: write
    level: medium
    points: 3
    efficient: true
    ideas: [two-calls-cost-double, memo-changes-answer]
    code: "def lucas(n, memo):"
    tests:
      - lucas(0, {{}})
      - lucas(1, {{}})
      - lucas(2, {{}})
      - lucas(3, {{}})
      - lucas(6, {{}})
      - lucas(16, {{}})
    ask: |
      The Lucas numbers go 2, 1, 3, 4, 7, 11. As with Fibonacci, each is the sum of the two before it.
      Return number `n`, counting from 0. `memo` starts as an empty dictionary. Use it, so that no number is worked out twice.
    answer: |
      if n == 0:
          return 2
      if n == 1:
          return 1
      if n not in memo:
          memo[n] = lucas(n - 1, memo) + lucas(n - 2, memo)
      return memo[n]
    hints:
      - Write it with no memo first. It has two base cases and two calls.
      - Before you make the calls, look whether `n` is in `memo`.
      - After the calls, store the result in `memo[n]`. Pass the same `memo` to both.
    explain: All the frames share one dictionary, so each call gains from the calls before it.

  - id: three-steps
    kind: write
    level: medium
    points: 3
    efficient: true
    ideas: [two-calls-cost-double, any-base-value]
    code: "def climbs(n):"
    tests: [climbs(0), climbs(1), climbs(2), climbs(3), climbs(4), climbs(7), climbs(15)]
    ask: |
      You climb `n` stairs, taking 1, 2 or 3 at each step. Return the number of ways. `climbs(3)` is 4, and `climbs(0)` is 1.
      Use a memo, so that no staircase is worked out twice.
    answer: |
      memo = {}

      def climbs(n):
          if n < 0:
              return 0
          if n == 0:
              return 1
          if n not in memo:
              memo[n] = climbs(n - 1) + climbs(n - 2) + climbs(n - 3)
          return memo[n]
    hints:
      - The first step leaves `n - 1`, `n - 2` or `n - 3` stairs.
      - A step that goes past the top is no way at all. So a negative `n` gives 0.
      - Make a dictionary outside the function, or pass one to a helper.
    explain: With no memo, 30 stairs would take over 100 million calls.

  - id: fewest-coins
    kind: write
    level: exam
    points: 5
    efficient: true
    ideas: [two-calls-cost-double, return-in-loop]
    code: "def fewest(amount, coins, memo):"
    tests:
      - fewest(0, [1, 3, 4], {{}})
      - fewest(1, [1, 3, 4], {{}})
      - fewest(3, [1, 3, 4], {{}})
      - fewest(6, [1, 3, 4], {{}})
      - fewest(5, [1], {{}})
      - fewest(14, [10, 7, 1], {{}})
      - fewest(18, [1, 2, 5], {{}})
    ask: |
      Return the fewest coins that add up to `amount`. Each coin may be used many times, and one of them is 1.
      `fewest(6, [1, 3, 4], {{}})` is 2, for 3 + 3. Use `memo`, so that no amount is worked out twice.
    answer: |
      if amount == 0:
          return 0
      if amount not in memo:
          counts = []
          for coin in coins:
              if coin <= amount:
                  counts.append(1 + fewest(amount - coin, coins, memo))
          memo[amount] = min(counts)
      return memo[amount]
    hints:
      - Taking the largest coin first can go wrong. Try each coin that fits as the first one.
      - After one coin, `amount - coin` is left. Keep the smallest of the counts.
      - Store that in `memo[amount]`, and look there before you start.
    explain: Many orders of coins lead to the same amount. The memo solves each amount once.

  - id: common
    kind: write
    level: exam
    points: 5
    efficient: true
    ideas: [two-calls-cost-double, one-call-is-enough]
    code: "def common(a, b, memo):"
    tests:
      - common("", "", {{}})
      - common("a", "", {{}})
      - common("", "a", {{}})
      - common("a", "a", {{}})
      - common("aa", "a", {{}})
      - common("a", "aa", {{}})
      - common("ab", "ba", {{}})
      - common("stack", "track", {{}})
      - common("tower", "wrote", {{}})
      - common("peg", "spelling", {{}})
      - common("spelling", "peg", {{}})
      - common("abcdefg", "tuvwxya", {{}})
    ask: |
      Cross out letters of two texts until they are the same. Return the most letters that can stay in each.
      `common("stack", "track", {{}})` is 4, for "tack". Use `memo`, with the pair `(a, b)` as the key.
    answer: |
      if a == "" or b == "":
          return 0
      if a[0] == b[0]:
          return 1 + common(a[1:], b[1:], memo)
      if (a, b) not in memo:
          cross_a = common(a[1:], b, memo)
          cross_b = common(a, b[1:], memo)
          memo[(a, b)] = max(cross_a, cross_b)
      return memo[(a, b)]
    hints:
      - If one text is empty, nothing can stay.
      - If the first letters are the same, keep them, and go on with the rest of both.
      - If they differ, one of them must go. Try both, and keep the better result.
    explain: The key of a memo must hold every argument that the answer depends on.

  - id: memo-calls
    numbers: {N: [5, 6, 4, 7]}
    solver: &remembering |
      memo = {}

      def fib(n):
          if n < 2:
              return n
          if n not in memo:
              memo[n] = fib(n - 1) + fib(n - 2)
          return memo[n]

      fib(N)
    show: code
    kind: number
    level: medium
    ideas: [two-calls-cost-double]
    ask: How many times is `fib` called? Count the first call too.
    answer: calls()
    mistakes:
      - answer: N + 1
        reply: That is how many different calls there are. A call that finds its answer in the memo is a call too.
    hints:
      - Line 7 runs once for each `n` from {N} down to 2. How many calls does it make each time?
    explain: Line 7 runs {N - 1} times, with two calls each time. The first call makes it {calls()}.

  - id: memo-result
    numbers: {N: [7, 8, 9, 10]}
    solver: *remembering
    text: With no memo, `fib({N - 2})` is {result(N - 2)}, and `fib({N - 1})` is {result(N - 1)}.
    show: code
    kind: number
    ask: What does this call return, with the memo?
    answer: result()
    mistakes:
      - answer: result(N - 1)
        idea: memo-changes-answer
        reply: The second call on line 7 finds its result in the memo. It still returns that result.
    hints:
      - Is a number from the memo any different from one that is worked out again?
    explain: A memo changes the number of calls, and never the answer.
