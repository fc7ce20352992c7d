version: 1
id: bank-first-and-rest
title: The first, and the rest
topic: first-and-rest
parts:
  - id: sum-of-squares
    kind: write
    ideas: [any-base-value, smaller-answer-is-enough, stops-by-itself]
    points: 2
    code: "def sum_of_squares(items):"
    tests:
      - sum_of_squares([])
      - sum_of_squares([3])
      - sum_of_squares([1, 2, 3])
      - sum_of_squares([5, -4, 0, 7, 7])
    ask: Return the sum of the squares of the numbers in a list. `sum_of_squares([1, 2, 3])` is 14. An empty list gives 0.
    answer: |
      if items == []:
          return 0
      return items[0] * items[0] + sum_of_squares(items[1:])
    hints:
      - The smallest list is the empty one.
      - "`items[0]` is the first number, and `items[1:]` is the rest."
      - Square the first number yourself. A smaller call does the rest.
    explain: One item for you, and the rest for the smaller call.

  - id: product
    kind: write
    ideas: [any-base-value, smaller-answer-is-enough]
    points: 2
    code: "def product(items):"
    tests:
      - product([])
      - product([7])
      - product([2, 3, 4])
      - product([5, -1, 3, 3])
      - product([4, 0, 2])
    ask: Return all the numbers in a list multiplied together. `product([2, 3, 4])` is 24, and `product([])` is 1.
    answer: |
      if items == []:
          return 1
      return items[0] * product(items[1:])
    mistakes:
      - answer: |
          if items == []:
              return 0
          return items[0] * product(items[1:])
        idea: any-base-value
        reply: Every result is multiplied by the base case's, and 0 times anything is 0.
    hints:
      - Start with the empty list.
      - A friend multiplies `[3, 4]` for you. What is left to do for `[2, 3, 4]`?
    explain: A sum starts from 0, and a product from 1. Each is the number that changes nothing.

  - id: backwards
    kind: write
    ideas: [smaller-answer-is-enough, any-base-value]
    points: 2
    code: "def backwards(items):"
    tests:
      - backwards([])
      - backwards([5])
      - backwards([1, 2, 3])
      - backwards([4, 9, 9, 2, 7, 1])
      - backwards(["up", "down"])
    ask: Return a new list with the same items, last one first. `backwards([1, 2, 3])` is `[3, 2, 1]`.
    answer: |
      if items == []:
          return []
      return backwards(items[1:]) + [items[0]]
    hints:
      - A friend turns `[2, 3]` into `[3, 2]`. Where does the 1 go?
      - "`+` joins two lists. So put the first item in a list of its own: `[items[0]]`."
    explain: It is the same plan as for a text. Only the empty value and the brackets differ.

  - id: evens
    kind: write
    level: medium
    points: 3
    ideas: [smaller-answer-is-enough, result-is-kept]
    code: "def evens(items):"
    tests:
      - evens([])
      - evens([3])
      - evens([4])
      - evens([1, 2, 3, 4])
      - evens([8, 6, 5, 7, 0, -2, 9, 6])
    ask: Return a list of the even numbers, in their order. `evens([1, 2, 3, 4])` is `[2, 4]`.
    answer: |
      if items == []:
          return []
      rest = evens(items[1:])
      if items[0] % 2 == 0:
          return [items[0]] + rest
      return rest
    hints:
      - An empty list has no even numbers. What do you return for it?
      - Let a smaller call find the even numbers of `items[1:]`.
      - If `items[0] % 2 == 0`, put it in front of those. If not, return them as they are.
    explain: Each call makes one decision, about its own first item.

  - id: palindrome
    kind: write
    level: medium
    points: 3
    ideas: [results-return-alone, base-case-ensures-stop]
    code: "def is_palindrome(text):"
    tests:
      - is_palindrome("")
      - is_palindrome("a")
      - is_palindrome("on")
      - is_palindrome("no")
      - is_palindrome("wow")
      - is_palindrome("peep")
      - is_palindrome("says")
      - is_palindrome("kayak")
      - is_palindrome("river")
      - is_palindrome("abcdba")
      - is_palindrome("rotator")
    ask: Return `True` if a text reads the same backwards, and `False` if not. The empty text does.
    answer: |
      if len(text) < 2:
          return True
      if text[0] != text[-1]:
          return False
      return is_palindrome(text[1:-1])
    hints:
      - Which texts are too short to be wrong?
      - Compare the two ends, `text[0]` and `text[-1]`. If they differ, you know the answer.
      - If they agree, the answer is that of `text[1:-1]`. Return it.
    explain: The text shrinks by two letters, so the base case must catch two lengths.

  - id: is-sorted
    kind: write
    level: medium
    points: 3
    ideas: [results-return-alone, any-smaller-call]
    code: "def is_sorted(items):"
    tests:
      - is_sorted([])
      - is_sorted([4])
      - is_sorted([2, 1])
      - is_sorted([3, 3])
      - is_sorted([1, 3, 2])
      - is_sorted([2, 1, 3])
      - is_sorted([1, 2, 2, 5, 9])
      - is_sorted([1, 5, 4, 6])
      - is_sorted([1, 2, 3, 4, 0])
    ask: Return `True` if no number in the list is larger than the one after it, and `False` otherwise. An empty list is sorted.
    answer: |
      if len(items) < 2:
          return True
      if items[0] > items[1]:
          return False
      return is_sorted(items[1:])
    hints:
      - You need two numbers to find something out of order.
      - Compare the first two yourself.
      - The second number must also be compared with the third. So drop only the first.
    explain: You look at two items, but the smaller problem is only one item shorter.

  - id: squeeze
    kind: write
    level: exam
    points: 5
    ideas: [any-smaller-call, smaller-answer-is-enough]
    code: "def squeeze(text):"
    tests:
      - squeeze("")
      - squeeze("a")
      - squeeze("aa")
      - squeeze("ab")
      - squeeze("aaab")
      - squeeze("banana")
      - squeeze("bookkeeper")
      - squeeze("abbbbaa")
    ask: Where a letter comes several times in a row, keep only one. `squeeze("bookkeeper")` returns `"bokeper"`.
    answer: |
      if len(text) < 2:
          return text
      if text[0] == text[1]:
          return squeeze(text[1:])
      return text[0] + squeeze(text[1:])
    hints:
      - A text of one letter, or none, stays as it is.
      - Look at the first two letters. When do you keep the first?
      - In both cases, the smaller call gets `text[1:]`.
    explain: A letter is dropped if the next is the same. So the last of each row is the one that stays.

  - id: after-the-slice
    numbers: {N: [3, 4, 2], K: [0, 1, 2]}
    solver: |
      def walk(items):
          if items != []:
              walk(items[1:])
          return items
    call: walk({[5, 8, 2, 7, 4, 9][K:K + N]})
    show: code
    kind: value
    ask: What does this call return?
    answer: result()
    mistakes:
      - answer: "[]"
        idea: slice-changes-list
        reply: The last call has an empty list. But was anything taken out of the first call's list?
      - answer: result()[1:]
        idea: slice-changes-list
        reply: That is the new list that line 3 makes for the next call.
    hints:
      - "`items[1:]` makes a new list. Which line changes `items` itself?"
    explain: A slice is a copy of a part. Each frame still has its own whole list.
    then: trace

  - id: mystery-text
    numbers: {K: [0, 1, 2, 3, 4]}
    solver: |
      def mystery(text):
          if len(text) < 2:
              return text
          return mystery(text[2:]) + text[0]
    call: mystery("{['planet', 'garden', 'stack', 'frames', 'tower'][K]}")
    show: code
    kind: value
    level: medium
    ideas: [after-call-never-runs]
    ask: What does this call return?
    answer: result()
    mistakes:
      - answer: result()[::-1]
        idea: after-call-runs-first
        reply: Each call puts its own letter after the smaller call's result.
    hints:
      - Write down the text of each call. Each is two letters shorter.
      - Start with the last call. Then add each call's first letter on the right.
    explain: It takes every second letter, and the first call adds its letter last.
    then: trace
