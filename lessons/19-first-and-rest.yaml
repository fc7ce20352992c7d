version: 1
id: first-and-rest
title: The first, and the rest
minutes: 15
parts:
  - id: rest
    numbers: {K: [5, 7, 10]}
    solver: &product |
      def product(items):
          if items == []:
              return 1
          rest = product(items[1:])
          return items[0] * rest
    call: product([2, 3, {K}])
    text: |
      A tower is one disk and a smaller tower. In the same way, a list is one item and a
      smaller list. `items[0]` is the **first** item. The slice `items[1:]` is the **rest**.

      This multiplies all the items. Trust the smaller call, as in Hanoi.
    show: code
    kind: number
    ask: "`{nth_call(1)}` has reached line 5. What is its `rest`?"
    answer: result() // 2
    mistakes:
      - answer: result()
        reply: That is the whole product. The smaller call never sees the first item.
        show: trace to call 2
      - answer: "3"
        idea: call-expands-once
        reply: The smaller call gets all the other items, and it multiplies them all.
        show: trace to call 3
      - answer: "1"
        idea: return-ends-all
        reply: The base case hands 1 to its own caller only. Each frame multiplies on the way back.
        show: trace to return 2
    hints:
      - The smaller call is `{nth_call(2)}`. What is its job?
    explain: The friend does all the rest. You do one multiplication.
    then: trace

  - id: slice
    numbers: {K: [5, 7, 10]}
    solver: *product
    call: product([2, 3, {K}])
    show: code
    kind: value
    ask: The smaller calls have returned, and `{nth_call(1)}` has reached line 5. What is its `items` now?
    answer: value("items", "return 3")
    mistakes:
      - answer: value("items", "call 2")
        idea: slice-changes-list
        reply: "`items[1:]` makes a new list for the smaller call. It takes nothing out of `items`."
        show: trace to call 2
      - answer: value("items", "call 4")
        idea: shared-variables
        reply: Only the last call has the empty list. Each frame has its own `items`.
        show: trace to call 4
    hints:
      - Line 5 needs `items[0]` to be 2. Has any line changed this list?
    explain: A slice is a copy. So `items[0]` is still there when the smaller call comes back.

  - id: empty
    standalone: false
    numbers: {K: [5, 7, 10]}
    solver: |
      def product(items):
          if items == []:
              return 0
          rest = product(items[1:])
          return items[0] * rest
    call: product([2, 3, {K}])
    text: Someone thinks that an empty list should give 0, and changes line 3.
    show: code
    kind: number
    ask: What does the first call return now?
    answer: result()
    mistakes:
      - answer: 6 * K
        idea: any-base-value
        reply: Every list ends in the empty list. So line 3 is part of every answer.
        show: trace to return 1
    hints:
      - Start at the end. What does `{nth_call(3)}` return?
    explain: |
      Every answer is built on the smallest case. To check its value, try a list of one
      item. `product([{K}])` must be {K}, so `product([])` must be 1.

  - id: total
    kind: write
    points: 2
    text: "Your turn. Ask the three questions: the smallest case, the smaller problem, and what is left to do."
    code: "def total(items):"
    tests: ["total([])", "total([4])", "total([4, 1])", "total([-2, 0, 9, 9, 3])", "total([4, 1, 7])"]
    ask: Return the sum of a list, by recursion. `total([4, 1, 7])` is 12. The list may be empty.
    answer: |
      if items == []:
          return 0
      return items[0] + total(items[1:])
    mistakes:
      - answer: |
          if items == []:
              return 1
          return items[0] + total(items[1:])
        idea: any-base-value
        reply: Every sum is one too large. Which number changes nothing when you add it?
      - answer: |
          if len(items) == 1:
              return items[0]
          return items[0] + total(items[1:])
        reply: The smallest list has no items at all, so it has no `items[0]`.
      - answer: |
          if items == []:
              return 0
          return total(items[1:])
        idea: smaller-answer-is-enough
        reply: That is the sum of the rest. No call adds its own first item.
    hints:
      - "The smallest case: the empty list. What is its sum?"
      - "The smaller problem: `total(items[1:])`."
      - "Left to do: add the first item."
    explain: The additions happen on the way back, from the last item to the first.
    then: trace

  - id: text
    numbers: {K: [120, 350, 470]}
    solver: |
      def mystery(text):
          if text == "":
              return ""
          return mystery(text[1:]) + text[0]
    call: mystery("{K}")
    text: |
      A text, which Python calls a **string**, has a first and a rest too. `+` joins texts.
      Take care: digits in quotes are a text, and so is all that `input()` gives you.
    show: code
    kind: value
    ask: What does the call return?
    answer: result()
    mistakes:
      - answer: str(K)
        reply: The first letter is joined on after the smaller result, not before it.
        show: trace to return 3
      - answer: K // 100 + K // 10 % 10
        reply: These are texts, so `+` joins them. "2" + "1" is "21".
      - answer: int(result())
        reply: The order is right. But the result is a text, and "0" is a letter like any other.
    hints:
      - A friend turns "{str(K)[1:]}" into "{result()[:2]}". What does line 4 do with that?
    explain: It reverses the text. With `text[0]` in front of the call, the order would stay.

  - id: without
    kind: write
    points: 2
    text: What is left to do may depend on the first item.
    code: "def without(text, letter):"
    tests:
      - without("", "a")
      - without("a", "a")
      - without("b", "a")
      - without("peg", "e")
      - without("moon", "o")
      - without("disk", "x")
      - without("banana", "a")
    ask: Take one letter out of a text, wherever it is, and return the result. Use recursion. `without("banana", "a")` is "bnn".
    answer: |
      if text == "":
          return ""
      rest = without(text[1:], letter)
      if text[0] == letter:
          return rest
      return text[0] + rest
    mistakes:
      - answer: |
          if text == "":
              return ""
          if text[0] == letter:
              return text[1:]
          return text[0] + without(text[1:], letter)
        reply: That takes out only the first one. The rest may hold the letter too.
      - answer: |
          if text == "":
              return ""
          rest = without(text[1:], letter)
          if text[0] == letter:
              return rest
          return rest + text[0]
        reply: The right letters are left, but backwards. The first letter belongs in front.
    hints:
      - "The smallest case: the empty text."
      - "The smaller problem: a friend takes the letter out of `text[1:]`."
      - "Left to do: if `text[0]` is the letter, nothing. If not, put it in front."
    explain: You decide about one letter. The friend decides about all the others.

  - id: largest
    kind: write
    level: medium
    points: 3
    text: "An empty list has no largest item, so think again about the smallest case. `max(a, b)` gives the larger of two numbers."
    code: "def largest(items):"
    tests:
      - largest([4])
      - largest([-3])
      - largest([2, 7])
      - largest([7, 2])
      - largest([-5, -2, -9])
      - largest([1, 2, 3, 8])
      - largest([8, 3, 3, 5, 1])
      - largest([4, 9, 2])
    ask: Return the largest item, by recursion. The list has at least one item.
    answer: |
      if len(items) == 1:
          return items[0]
      return max(items[0], largest(items[1:]))
    mistakes:
      - answer: |
          if items == []:
              return 0
          return max(items[0], largest(items[1:]))
        idea: any-base-value
        reply: If all the items are below 0, your 0 wins. But it is not in the list.
      - answer: |
          if len(items) == 1:
              return items
          return max(items[0], largest(items[1:]))
        reply: Your base case returns a list. Its caller needs the number that is in it.
    hints:
      - "The smallest case: a list of one item."
      - "The smaller problem: a friend finds the largest of the rest."
      - "Left to do: compare that with the first item."
    explain: Most tasks on lists and texts have this shape. Only the smallest case and the last step change.
