version: 1
id: bank-choices
title: Choices
topic: choices
parts:
  - id: words
    kind: write
    level: medium
    points: 3
    ideas: [any-base-value, return-in-loop]
    code: "def words(letters, n):"
    tests:
      - sorted(words("ab", 0))
      - sorted(words("ab", 1))
      - sorted(words("ab", 2))
      - sorted(words("x", 4))
      - sorted(words("cat", 3))
    ask: |
      Return a list of all texts of length `n` that use only these letters, in any order.
      `words("ab", 2)` has `"aa"`, `"ab"`, `"ba"` and `"bb"`. `words("ab", 0)` is `[""]`.
    answer: |
      if n == 0:
          return [""]
      found = []
      for letter in letters:
          for rest in words(letters, n - 1):
              found.append(letter + rest)
      return found
    hints:
      - There is one text of length 0, so the base case's list is not empty.
      - Choose the first letter in a loop. A smaller call gives every way to go on.
    explain: If the base case returned `[]`, there would be nothing to put a letter in front of.

  - id: subset-sums
    kind: write
    level: medium
    points: 3
    ideas: [any-base-value, one-call-is-enough]
    code: "def sums(items):"
    tests:
      - sorted(sums([]))
      - sorted(sums([5]))
      - sorted(sums([1, 4]))
      - sorted(sums([2, 2]))
      - sorted(sums([3, 10, -1, 6]))
    ask: |
      Return a list with the sum of each subset, in any order. Keep sums that are equal.
      `sums([1, 4])` has 0, 1, 4 and 5. The empty subset has the sum 0.
    answer: |
      if items == []:
          return [0]
      without = sums(items[1:])
      return without + [items[0] + total for total in without]
    hints:
      - An empty list still has one subset.
      - A friend gives you the sums of `items[1:]`. Those all leave the first item out.
      - Each of them gives one more sum, with the first item in.
    explain: Each item doubles the number of subsets.

  - id: pick
    kind: write
    level: exam
    points: 5
    ideas: [list-is-copied, any-base-value, one-call-is-enough]
    code: "def pick(items, k):"
    tests:
      - sorted(pick([], 0))
      - sorted(pick([], 1))
      - sorted(pick([1, 2], 0))
      - sorted(pick([1, 2], 1))
      - sorted(pick([1, 2], 3))
      - sorted(pick([1, 2, 3], 2))
      - sorted(pick([2, 4, 5, 7, 9], 3))
    ask: |
      Return a list of all subsets with exactly `k` items, in any order. Inside a subset, the items keep their order.
      `pick([1, 2, 3], 2)` has `[1, 2]`, `[1, 3]` and `[2, 3]`.
    answer: |
      if k == 0:
          return [[]]
      if items == []:
          return []
      with_first = [[items[0]] + rest for rest in pick(items[1:], k - 1)]
      return with_first + pick(items[1:], k)
    hints:
      - There is one way to pick nothing. There is no way to pick something from nothing.
      - The first item is in, or it is out. How many do you still need in each case?
    explain: "`[[]]` is one answer that is empty. `[]` is no answer at all."

  - id: no-two-ones
    kind: write
    level: exam
    points: 5
    ideas: [one-call-is-enough, base-case-ensures-stop]
    code: "def spaced(n):"
    tests: [sorted(spaced(0)), sorted(spaced(1)), sorted(spaced(2)), sorted(spaced(3)), sorted(spaced(5))]
    ask: |
      Return a list of all texts of `n` zeros and ones that never have two ones in a row, in any order.
      `spaced(2)` has `"00"`, `"01"` and `"10"`. `spaced(0)` is `[""]`.
    answer: |
      if n == 0:
          return [""]
      if n == 1:
          return ["0", "1"]
      after_zero = ["0" + rest for rest in spaced(n - 1)]
      after_one = ["10" + rest for rest in spaced(n - 2)]
      return after_zero + after_one
    hints:
      - After a first 0, any such text may follow. What must come after a first 1?
      - A text starts with "0" or with "10". One call goes down by two, so you need two base cases.
    explain: The lists have 1, 2, 3, 5 and 8 texts. Those are Fibonacci's numbers.

  - id: shared-list
    numbers: {N: [3, 2, 4]}
    solver: |
      def collect(n, seen):
          seen.append(n)
          if n > 1:
              collect(n - 1, seen)
          return seen
    call: collect({N}, [])
    show: code
    kind: value
    ask: What does this call return?
    answer: result()
    mistakes:
      - answer: "[N]"
        idea: list-is-copied
        reply: Line 4 passes the list itself. What does the smaller call do to it?
    hints:
      - How many lists are ever made?
    explain: Each frame has its own name `seen`, but all those names mean one list.
    then: trace

  - id: default-list
    numbers: {N: [2, 3, 4], K: [1, 2]}
    solver: |
      def down(n, seen=[]):
          if n == 0:
              return seen
          seen.append(n)
          return down(n - 1, seen)

      def twice(first, second):
          down(first)
          return down(second)
    call: twice({K}, {N})
    show: code
    kind: value
    level: exam
    ask: What does this call return?
    answer: result()
    mistakes:
      - answer: result()[K:]
        idea: default-is-new
        reply: The `[]` on line 1 is made once, when the function is defined. Line 8 has used it already.
    hints:
      - Lines 8 and 9 both leave `seen` out. Do they get two lists, or one?
    explain: Write `seen=None`, and make a new list inside the function.
