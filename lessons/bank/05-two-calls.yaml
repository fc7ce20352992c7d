version: 1
id: bank-two-calls
title: Two calls
topic: two-calls
parts:
  - id: disks
    kind: write
    ideas: [one-call-is-enough, smaller-answer-is-enough]
    points: 2
    code: "def disks(n):"
    tests: [disks(1), disks(2), disks(3), disks(5)]
    ask: |
      Return a list of the disk that moves at each move of Hanoi, for `n` disks. `n` is at least 1.
      `disks(2)` is `[1, 2, 1]`, and `disks(3)` is `[1, 2, 1, 3, 1, 2, 1]`.
    answer: |
      if n == 1:
          return [1]
      return disks(n - 1) + [n] + disks(n - 1)
    hints:
      - Find `disks(2)` inside `disks(3)`. How often is it there?
      - The smaller tower moves, then disk `n`, then the smaller tower again.
    explain: These are the three phases, joined as three lists.

  - id: teams
    kind: write
    level: medium
    points: 3
    ideas: [one-call-is-enough, any-base-value]
    code: "def teams(n, k):"
    tests:
      - teams(0, 0)
      - teams(3, 0)
      - teams(3, 3)
      - teams(2, 1)
      - teams(4, 2)
      - teams(5, 1)
      - teams(7, 3)
      - teams(6, 5)
    ask: |
      Return the number of ways to pick a team of `k` from `n` people. `k` is from 0 to `n`.
      `teams(4, 2)` is 6. There is one way to pick nobody, and one way to pick everybody.
    answer: |
      if k == 0 or k == n:
          return 1
      return teams(n - 1, k - 1) + teams(n - 1, k)
    hints:
      - The question gives you two base cases.
      - Think of one person. They are in the team, or they are not.
      - Either way, `n - 1` people are left. How many of them do you still need?
    explain: Two cases that cannot both happen make two calls, and their counts add up.

  - id: quick-sort
    kind: write
    level: exam
    points: 5
    ideas: [one-call-is-enough, result-is-kept, any-smaller-call]
    code: "def quick_sort(items):"
    tests:
      - quick_sort([])
      - quick_sort([4])
      - quick_sort([2, 1])
      - quick_sort([3, 3])
      - quick_sort([5, 8, 2, 9, 1, 7])
      - quick_sort([4, 1, 4, 0, 6, 1, 5])
    ask: |
      Return a new sorted list. Take the first number out. Split the others into those that are
      smaller than it, and the rest. Sort both parts, and join everything. You may use a loop to split.
    answer: |
      if items == []:
          return []
      smaller = []
      rest = []
      for item in items[1:]:
          if item < items[0]:
              smaller.append(item)
          else:
              rest.append(item)
      return quick_sort(smaller) + [items[0]] + quick_sort(rest)
    hints:
      - An empty list is sorted already.
      - Keep the first number out of both parts. Then both are sure to be shorter.
      - "The result has Hanoi's shape: a call, one item, and a call."
    explain: Merge sort does its work after the two calls. Quick sort does it before them.

  - id: merge-sort-down
    kind: write
    level: exam
    points: 5
    ideas: [one-call-is-enough, result-is-kept, base-case-ensures-stop]
    code: "def sort_down(items):"
    tests:
      - sort_down([])
      - sort_down([4])
      - sort_down([1, 2])
      - sort_down([2, 1])
      - sort_down([3, 9, 5])
      - sort_down([5, 8, 2, 9, 1, 7])
      - sort_down([4, 1, 4, 0, 6, 1, 5])
    ask: Return a new list with the largest number first, by merge sort. Write the merge too, as a helper.
    answer: |
      def sort_down(items):
          if len(items) < 2:
              return items
          middle = len(items) // 2
          return merge(sort_down(items[:middle]), sort_down(items[middle:]))

      def merge(left, right):
          if left == [] or right == []:
              return left + right
          if left[0] >= right[0]:
              return [left[0]] + merge(left[1:], right)
          return [right[0]] + merge(left, right[1:])
    hints:
      - A list of one item cannot be split into two shorter lists. So it is a base case.
      - Sort each half, and merge the two results.
      - To merge, take the larger of the two first items. Then merge what is left.
    explain: Only the comparison in `merge` knows which way the list is sorted.

  - id: order-of-halves
    numbers: {K: [0, 1, 2, 3]}
    solver: |
      def total(items):
          if len(items) == 1:
              return items[0]
          middle = len(items) // 2
          result = total(items[:middle]) + total(items[middle:])
          print(result)
          return result
    call: total({[3, 1, 4, 2, 7, 5, 9][K:K + 4]})
    show: code
    kind: output
    level: medium
    ask: What does this print?
    answer: printed()
    mistakes:
      - answer: '" ".join(printed().split()[-1:] + printed().split()[:-1])'
        idea: after-call-runs-first
        reply: The first call cannot print until both of its calls have returned.
      - answer: result()
        idea: call-expands-once
        reply: The calls for the halves run line 6 too.
    hints:
      - A call with one item prints nothing. How many calls have more?
      - The left half is finished before the right half starts.
    explain: The left half prints, then the right half, and the whole list last.
    then: trace

  - id: calls-of-halves
    numbers: {K: [0, 1, 2], C: [4, 6, 7]}
    solver: |
      def largest(items):
          if len(items) == 1:
              return items[0]
          middle = len(items) // 2
          return max(largest(items[:middle]), largest(items[middle:]))
    call: largest({[6, 2, 8, 3, 5, 1][K:K + 4]})
    show: code
    kind: call
    level: medium
    ideas: [calls-run-together]
    ask: Which is call number {C}? The call on the last line is number 1.
    answer: nth_call(C)
    hints:
      - Call number 2 is `{nth_call(2)}`. It makes all its own calls before the right half starts.
    explain: The calls go down the left side first, and only then to the right.
    then: trace
