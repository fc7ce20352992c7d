version: 1
id: bank-halving
title: Halving
topic: halving
parts:
  - id: power-of-two
    kind: write
    ideas: [base-case-ensures-stop, results-return-alone]
    points: 2
    code: "def is_power_of_two(n):"
    tests:
      - is_power_of_two(1)
      - is_power_of_two(2)
      - is_power_of_two(3)
      - is_power_of_two(6)
      - is_power_of_two(8)
      - is_power_of_two(9)
      - is_power_of_two(20)
      - is_power_of_two(1024)
      - is_power_of_two(1026)
    ask: Return `True` if `n` is one of 1, 2, 4, 8, 16 and so on, and `False` if not. `n` is at least 1.
    answer: |
      if n == 1:
          return True
      if n % 2 == 1:
          return False
      return is_power_of_two(n // 2)
    hints:
      - Halve 16 again and again. Then halve 20. Where does each stop?
      - 1 is a power of two. No other odd number is.
      - An even number is a power of two if its half is.
    explain: A million needs at most 20 calls.

  - id: multiply
    kind: write
    level: medium
    points: 3
    efficient: true
    ideas: [any-smaller-call, two-calls-cost-double]
    code: "def times(a, n):"
    tests:
      - times(7, 0)
      - times(7, 1)
      - times(7, 2)
      - times(5, 3)
      - times(3, 10)
      - times(11, 13)
      - times(9, 777)
    ask: |
      Return `a` times `n` by adding, with no `*`. `n` is never negative.
      Halve `n` in each call, so that `times(9, 777)` needs only about 10 calls.
    answer: |
      if n == 0:
          return 0
      half = times(a, n // 2)
      if n % 2 == 0:
          return half + half
      return half + half + a
    hints:
      - If you know 3 times 5, how do you get 3 times 10 by adding?
      - Make the call `times(a, n // 2)` only once, and store its result.
      - If `n` is odd, the two halves leave out one `a`.
    explain: It is the plan of a fast power, with `+` in place of `*`.

  - id: place
    kind: write
    level: exam
    points: 5
    efficient: true
    ideas: [any-smaller-call, base-case-ensures-stop]
    code: "def place(items, wanted, low, high):"
    tests:
      - place([], 5, 0, 0)
      - place([5], 5, 0, 1)
      - place([5], 6, 0, 1)
      - place([2, 4, 6, 8], 1, 0, 4)
      - place([2, 4, 6, 8], 5, 0, 4)
      - place([2, 4, 6, 8], 8, 0, 4)
      - place([2, 4, 6, 8], 9, 0, 4)
      - place([1, 3, 3, 3, 7], 3, 0, 5)
      - place(list(range(300)), 290, 0, 300)
      - place(list(range(300)), 7, 0, 300)
    ask: |
      `items` is sorted. Return the first index from `low` to `high - 1` whose number is at least `wanted`.
      If there is none, return `high`. So `place([2, 4, 6, 8], 5, 0, 4)` is 2. Use binary search.
    answer: |
      if low == high:
          return low
      middle = (low + high) // 2
      if items[middle] < wanted:
          return place(items, wanted, middle + 1, high)
      return place(items, wanted, low, middle)
    hints:
      - When `low == high`, only one answer is possible.
      - If the middle number is too small, the answer lies after the middle.
      - If it is large enough, the middle may be the answer. So the new `high` is `middle`.
    explain: Each call keeps the answer between `low` and `high`, and brings the two closer.

  - id: root
    kind: write
    level: exam
    points: 5
    efficient: true
    ideas: [any-smaller-call, base-case-ensures-stop]
    code: "def root(n):"
    tests: [root(0), root(1), root(2), root(3), root(4), root(8), root(9), root(24), root(26), root(99), root(250000), root(249999)]
    ask: |
      Return the largest whole number whose square is at most `n`. `root(24)` is 4, and `root(25)` is 5.
      Search by halving, with a helper.
    answer: |
      def root(n):
          return search(n, 0, n + 1)

      def search(n, low, high):
          if high - low == 1:
              return low
          middle = (low + high) // 2
          if middle * middle <= n:
              return search(n, middle, high)
          return search(n, low, middle)
    hints:
      - Keep two numbers. The square of `low` is small enough, and the square of `high` is too large.
      - They can start as 0 and `n + 1`. When they are next to each other, `low` is the answer.
      - Square the middle. It takes the place of `low` or of `high`.
    explain: Binary search needs no list. It needs only a test that says which half to keep.

  - id: search-calls
    numbers: {K: [23, 4, 42, 9, 57, 30, 15, 60]}
    solver: |
      def has(items, wanted):
          if items == []:
              return False
          middle = len(items) // 2
          print(items[middle])
          if items[middle] == wanted:
              return True
          if items[middle] < wanted:
              return has(items[middle + 1:], wanted)
          return has(items[:middle], wanted)
    call: has([4, 9, 15, 23, 28, 35, 42, 50, 57], {K})
    show: code
    kind: output
    level: medium
    ideas: [any-smaller-call]
    ask: What does this print?
    answer: printed()
    hints:
      - The list has 9 items, so `middle` is 4 at first. Indexes start at 0.
      - Write down the list of each call. The middle item is in neither half.
    explain: Each call looks at one number, and drops about half of the rest.
    then: trace
