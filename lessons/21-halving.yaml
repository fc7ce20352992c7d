version: 1
id: halving
title: Halving
minutes: 20
parts:
  - id: halvings
    kind: write
    points: 2
    text: |
      In Hanoi, one more disk doubles the work. Now turn that round: if each call halves
      the problem, a huge problem needs few calls.

      `//` divides and rounds down. From 20, `// 2` gives 10, then 5, then 2, then 1. That is 4 halvings.
    code: "def halvings(n):"
    tests: [halvings(1), halvings(2), halvings(3), halvings(4), halvings(7), halvings(20), halvings(1000000)]
    ask: Return how many halvings take `n` down to 1, by recursion. `n` is at least 1.
    answer: |
      if n == 1:
          return 0
      return 1 + halvings(n // 2)
    mistakes:
      - answer: |
          if n == 1:
              return 1
          return 1 + halvings(n // 2)
        idea: any-base-value
        reply: If `n` is 1 already, how many halvings does it need?
      - answer: |
          if n == 1:
              return 0
          return 1 + halvings(n / 2)
        idea: base-case-ensures-stop
        reply: "`/` does not round. 3 becomes 1.5 and then 0.75, so it jumps over 1."
      - answer: |
          if n == 1:
              return 0
          return halvings(n // 2)
        idea: smaller-answer-is-enough
        reply: No call counts its own halving.
    hints:
      - "The smallest case: `n` is 1, and needs no halving."
      - "The smaller problem: `halvings(n // 2)`."
      - "Left to do: count your own halving too."
    explain: A million needs only {result()} halvings. Going down by ones, it would need a million calls.

  - id: which-half
    numbers: {K: [23, 19, 17]}
    solver: |
      def search(items, wanted, low, high):
          if low > high:
              return -1
          middle = (low + high) // 2
          if items[middle] == wanted:
              return middle
          if items[middle] < wanted:
              return search(items, wanted, middle + 1, high)
          return search(items, wanted, low, middle - 1)
    call: search([2, 3, 5, 7, 11, 13, 17, 19, 23], {K}, 0, 8)
    text: |
      **Binary search** finds an item in a sorted list. Two indexes, `low` and `high`, mark
      the part where it can still be. Both ends count.

          index   0   1   2   3   4   5   6   7   8
          item    2   3   5   7  11  13  17  19  23
                 low            middle          high

      We want {K}. We look at the middle item, and it is 11.
    kind: number
    ask: The smaller problem keeps `high` at 8. What is its `low`?
    answer: value("low", "call 2")
    mistakes:
      - answer: value("low", "call 2") - 1
        idea: any-smaller-call
        reply: We have seen that index 4 does not hold {K}. Leave it out too.
      - answer: value("low", "call 1") + 1
        reply: That drops only one item. The list is sorted, so what do you know of all the items before 11?
      - answer: value("items", "call 1")[5]
        reply: That is an item. `low` is its index.
    hints:
      - "{K} is more than 11. What is the first index where it can still be?"
    explain: One look rules out the middle item and a whole half. Unlike Hanoi, we make only one of the two calls.

  - id: stuck
    solver: |
      def guess(secret, low, high):
          if low == high:
              return low
          middle = (low + high) // 2
          if secret > middle:
              return guess(secret, middle, high)
          return guess(secret, low, middle)
    call: guess(4, 1, 4)
    text: This looks for a secret number from `low` to `high`. Each call should keep the half that holds it.
    show: code
    kind: choose
    ask: What happens?
    options:
      - text: It returns 4
        idea: base-case-ensures-stop
        reply: Go on from the last call here. What is `middle`, and what is the next call?
        show: trace to call 3
      - text: It returns 3
        reply: It returns only when `low` and `high` are equal. Does `high` ever change?
        show: trace to call 3
      - text: It never reaches its base case
        right: nth_call(3) == nth_call(4)
    hints:
      - Follow `low` and `high`. Remember that `(3 + 4) // 2` is 3.
    explain: |
      `{nth_call(3)}` calls `{nth_call(4)}`. The problem is no smaller. Line 6 needs
      `middle + 1`. When you halve, always check what happens with just two items left.

  - id: search
    kind: write
    level: exam
    points: 5
    efficient: true
    text: |
      Now write binary search. `items` is sorted. Look only from index `low` to index `high`,
      both included. When `low > high`, no items are left.

      - `search([2, 3, 5, 7], 5, 0, 3)` is 2.
      - `search([2, 3, 5, 7], 4, 0, 3)` is -1.
    code: "def search(items, wanted, low, high):"
    tests:
      - search([5], 5, 0, 0)
      - search([], 5, 0, -1)
      - search([5], 3, 0, 0)
      - search([5], 8, 0, 0)
      - search([3, 5], 5, 0, 1)
      - search([3, 5], 3, 0, 1)
      - search([2, 3, 5, 7], 4, 0, 3)
      - search([2, 3, 5, 7, 11], 2, 0, 4)
      - search([2, 3, 5, 7, 11], 3, 0, 4)
      - search([2, 3, 5, 7, 11], 7, 0, 4)
      - search([2, 3, 5, 7, 11], 11, 0, 4)
      - search(list(range(0, 600, 2)), 170, 0, 299)
      - search(list(range(0, 600, 2)), 431, 0, 299)
    ask: Return the index of `wanted`, or -1 if it is not there. Use recursion.
    answer: |
      if low > high:
          return -1
      middle = (low + high) // 2
      if items[middle] == wanted:
          return middle
      if items[middle] < wanted:
          return search(items, wanted, middle + 1, high)
      return search(items, wanted, low, middle - 1)
    mistakes:
      - answer: |
          if low >= high:
              return -1
          middle = (low + high) // 2
          if items[middle] == wanted:
              return middle
          if items[middle] < wanted:
              return search(items, wanted, middle + 1, high)
          return search(items, wanted, low, middle - 1)
        reply: When `low` equals `high`, one item is left. It may be the one.
      - answer: |
          if low > high:
              return -1
          middle = (low + high) // 2
          if items[middle] == wanted:
              return middle
          if items[middle] < wanted:
              return search(items, wanted, middle, high)
          return search(items, wanted, low, middle)
        idea: any-smaller-call
        reply: Leave the middle item out, or a small part never gets smaller.
    hints:
      - "There are two smallest cases: no items are left, or the middle item is the one."
      - The middle is `(low + high) // 2`. If its item is too small, search from `middle + 1` to `high`.
      - If it is too large, search from `low` to `middle - 1`. Return what the smaller call returns.
    explain: A million items need at most 20 looks. Each look halves what is left.

  - id: square
    numbers: {K: [3, 4, 5]}
    solver: |
      def power(n):
          return 1 if n == 0 else 2 * power(n - 1)
    call: power({2 * K + 1})
    text: |
      A power can be halved too. 2 to the power {2 * K + 1} is a row of {2 * K + 1} twos, multiplied.
      A friend tells you that {K} of them make {2 ** K}.

          ({" * ".join(["2"] * K)}) * ({" * ".join(["2"] * K)}) * 2
    kind: number
    ask: What is 2 to the power {2 * K + 1}?
    answer: result()
    mistakes:
      - answer: result() // 2
        reply: That is {2 * K} twos. {2 * K + 1} is odd, so one is left over.
      - answer: 2 ** K * 4
        reply: The two halves are multiplied, not added.
    hints:
      - Each pair of brackets is {2 ** K}.
    explain: "{2 ** K} * {2 ** K} * 2. You asked the friend once, and used the answer twice."

  - id: fast-power
    kind: write
    level: exam
    points: 5
    efficient: true
    text: |
      A friend gives you the power for half of `n`. Use it twice. But `n // 2` rounds down, so
      take care when `n` is odd. The test for that is `n % 2 == 1`.
    code: "def fast_power(base, n):"
    tests:
      - fast_power(3, 0)
      - fast_power(3, 1)
      - fast_power(3, 2)
      - fast_power(2, 3)
      - fast_power(5, 6)
      - fast_power(-1, 255)
      - fast_power(2, 13)
    ask: Return `base` to the power `n`, with one smaller call. `fast_power(3, 0)` is 1.
    answer: |
      if n == 0:
          return 1
      half = fast_power(base, n // 2)
      if n % 2 == 1:
          return half * half * base
      return half * half
    mistakes:
      - answer: |
          if n == 0:
              return 1
          half = fast_power(base, n // 2)
          return half * half
        reply: "`n // 2` rounds down. If `n` is odd, one `base` is left over."
      - answer: |
          if n == 0:
              return 1
          if n % 2 == 1:
              return fast_power(base, n // 2) * fast_power(base, n // 2) * base
          return fast_power(base, n // 2) * fast_power(base, n // 2)
        reply: The values are right, but each call asks the same question twice. Store the answer.
      - answer: |
          if n == 0:
              return 1
          return base * fast_power(base, n - 1)
        reply: The values are right, but `n` goes down by ones. Halve it.
    hints:
      - "The smallest case: `n` is 0."
      - "The smaller problem: `half = fast_power(base, n // 2)`."
      - "Left to do: `half * half`, and one more `base` if `n` is odd."
    explain: The power 13 takes {calls()} calls. Even the power 1,000 takes only 11.
    then: trace
