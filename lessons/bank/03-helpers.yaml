version: 1
id: bank-helpers
title: Helpers
topic: helpers
parts:
  - id: count-from
    kind: write
    ideas: [stops-by-itself, smaller-answer-is-enough]
    points: 2
    code: "def negatives(items, start):"
    tests:
      - negatives([], 0)
      - negatives([-1], 0)
      - negatives([0], 0)
      - negatives([-4, 2, -7], 0)
      - negatives([-4, 2, -7], 1)
      - negatives([-4, 2, -7], 3)
      - negatives([3, -2, -2, 0, 1, -9, 5], 2)
    ask: |
      Count the numbers below 0, from index `start` to the end. `negatives([-4, 2, -7], 1)` is 1.
      Try it with no slices: move the index.
    answer: |
      if start == len(items):
          return 0
      if items[start] < 0:
          return 1 + negatives(items, start + 1)
      return negatives(items, start + 1)
    hints:
      - The list stays the same. At which `start` is nothing left?
      - Look at `items[start]` yourself. The smaller call starts one place further on.
    explain: The index grows, but the problem shrinks. No list is copied.

  - id: mirror
    kind: write
    level: medium
    points: 3
    ideas: [any-base-value, results-return-alone]
    code: "def mirror(n, so_far=0):"
    tests: [mirror(0), mirror(1), mirror(7), mirror(12), mirror(472), mirror(1200), mirror(90817)]
    ask: |
      Return the number with its digits in the other order. `mirror(472)` is 274, and `mirror(1200)` is 21.
      Use `so_far` for the digits that you have moved already.
    answer: |
      if n == 0:
          return so_far
      return mirror(n // 10, so_far * 10 + n % 10)
    hints:
      - The calls go `(472, 0)`, `(47, 2)`, `(4, 27)`, `(0, 274)`.
      - When `n` is 0, the answer is ready. Where is it?
      - "`so_far * 10 + n % 10` puts the last digit of `n` at the end of `so_far`."
    explain: With an accumulator, the work is done on the way in. The base case returns the whole answer.

  - id: running-totals
    kind: write
    level: medium
    points: 3
    ideas: [smaller-answer-is-enough, default-is-new]
    code: "def running_totals(items):"
    tests:
      - running_totals([])
      - running_totals([4])
      - running_totals([3, 1, 4])
      - running_totals([5, -2, 0, 7, 7])
      - "[running_totals([1, 2]), running_totals([6])]"
    ask: |
      Return a list of the totals so far. `running_totals([3, 1, 4])` is `[3, 4, 8]`.
      You may write a helper.
    answer: |
      def running_totals(items):
          return totals_after(items, 0)

      def totals_after(items, before):
          if items == []:
              return []
          total = before + items[0]
          return [total] + totals_after(items[1:], total)
    hints:
      - A smaller call must know the total of the numbers before it.
      - Write a helper with one more parameter for that total. It starts at 0.
      - The helper adds the first item to the total. That is its first result, and the total for the next call.
    explain: When a smaller call needs to know more, give it another parameter.

  - id: is-prime
    kind: write
    level: medium
    points: 3
    ideas: [results-return-alone, stops-by-itself]
    code: "def is_prime(n):"
    tests: [is_prime(2), is_prime(3), is_prime(4), is_prime(5), is_prime(6), is_prime(9), is_prime(11), is_prime(25), is_prime(35), is_prime(49), is_prime(97)]
    ask: |
      Return `True` if no number from 2 to `n - 1` divides `n`, and `False` otherwise. `n` is at least 2.
      Use a recursive helper in place of a loop.
    answer: |
      def is_prime(n):
          return none_divides(n, 2)

      def none_divides(n, divisor):
          if divisor == n:
              return True
          if n % divisor == 0:
              return False
          return none_divides(n, divisor + 1)
    hints:
      - Knowing about `n - 1` does not help. A loop would try each divisor in turn.
      - The loop's variable becomes a parameter of the helper. It starts at 2.
      - "There are two ways to stop: you find a divisor, or you run out of them."
    explain: The loop's variable became a parameter, and the loop's end became a base case.

  - id: balanced
    kind: write
    level: exam
    points: 5
    ideas: [any-base-value, results-return-alone]
    code: "def is_balanced(text):"
    tests:
      - is_balanced("")
      - is_balanced("(")
      - is_balanced(")")
      - is_balanced("()")
      - is_balanced(")(")
      - is_balanced("(()")
      - is_balanced("(())()")
      - is_balanced("())(()")
      - is_balanced("((()()))")
    ask: |
      The text has only round brackets. Return `True` if each `(` is closed by a later `)`, and no `)` is left over.
      So `"(())()"` gives `True`, and `")("` gives `False`. You may write a helper.
    answer: |
      def is_balanced(text):
          return closes(text, 0)

      def closes(text, still_open):
          if still_open < 0:
              return False
          if text == "":
              return still_open == 0
          if text[0] == "(":
              return closes(text[1:], still_open + 1)
          return closes(text[1:], still_open - 1)
    hints:
      - Read from the left. What one number must you remember?
      - Give a helper the number of brackets that are still open.
      - That number must never go below 0, and it must be 0 at the end.
    explain: The extra parameter sums up all of the text that has been read.

  - id: accumulator-call
    numbers: {N: [5, 6, 7], K: [3, 4]}
    solver: |
      def product(n, so_far):
          if n == 0:
              return so_far
          return product(n - 1, so_far * n)
    call: product({N}, 1)
    show: code
    kind: call
    ideas: [shared-variables]
    ask: Which is call number {K}? The call on the last line is number 1.
    answer: nth_call(K)
    mistakes:
      - answer: f"product({N - K + 1}, 1)"
        reply: Each call passes on a new `so_far`, as well as a new `n`.
    hints:
      - Call number 2 is `{nth_call(2)}`.
    explain: The answer grows in `so_far` on the way in. Nothing is left to do on the way back.
    then: trace
