version: 1
id: choices
title: Choices, and the shared list
minutes: 20
parts:
  - id: in-or-out
    solver: |
      def pick(items, chosen):
          if items == []:
              print(chosen)
              return
          pick(items[1:], chosen + [items[0]])
          pick(items[1:], chosen)
    numbers: {N: [4, 5, 6]}
    call: pick({[1, 2, 3, 4, 5, 6][:N]}, [])
    text: |
      Hanoi makes two calls for each disk. This makes two for each item, one for each **choice**:
      take the item, or leave it. Each line that it prints is a **subset**.
    show: code
    kind: number
    ask: How many lines does it print?
    answer: printed().count("[")
    mistakes:
      - answer: 2 * N
        idea: two-calls-cost-double
        reply: After each choice for the first item, all the choices for the rest are tried again.
        show: trace to print 2
      - answer: 2 ** N - 1
        reply: That is Hanoi's number. Here, leaving every item is a choice too. It prints `[]`.
      - answer: N
        idea: recursion-is-a-loop
        reply: It prints a line for each way to choose, not for each item.
        show: trace to print 2
    hints:
      - One item gives 2 lines. What does each further item do to that number?
    explain: Each item doubles the subsets. `chosen + [...]` makes a new list, so no call disturbs another.

  - id: shared
    numbers: {K: [7, 4, 9]}
    solver: |
      def pick(items, chosen):
          if items == []:
              print(chosen)
              return
          chosen.append(items[0])
          pick(items[1:], chosen)
          pick(items[1:], chosen)
    call: pick([{K}, 2], [])
    text: This tries to print the subsets with `append`, which changes a list and makes no new one.
    show: code
    kind: value
    ask: "`{nth_call(1)}` has finished line 6. What is its `chosen` now?"
    answer: value("chosen", "return 3")
    mistakes:
      - answer: "[K]"
        idea: list-is-copied
        reply: Line 6 passes the list itself, not a copy. The smaller call appends to it too.
        show: trace to call 2
      - answer: "[]"
        idea: undo-is-automatic
        reply: A return takes away a frame. It takes nothing out of a list.
        show: trace to call 2
    hints:
      - How many lists called `chosen` are ever made? Which calls append to them?
    explain: |
      Each frame has its own name `chosen`, but all the names mean **one list**. It is like Hanoi's
      pegs: every call moves the same disks.

  - id: undo
    kind: repair
    ideas: [list-is-copied, undo-is-automatic]
    text: The call on line 6 has the first item in `chosen`. The call on line 8 must not, so line 7 tries to undo the `append`.
    code: |
      def pick(items, chosen):
          if items == []:
              print(chosen)
              return
          chosen.append(items[0])
          pick(items[1:], chosen)
          chosen = chosen[:-1]
          pick(items[1:], chosen)
    tests: ["pick([], [])", "pick([1], [])", "pick([1, 2], [])", "pick([1, 2, 3], [])"]
    ask: For `[1, 2]` it should print `[1, 2]`, `[1]`, `[2]` and `[]`. Repair one line.
    answer: 7 chosen.pop()
    mistakes:
      - answer: 7 chosen = []
        idea: list-is-copied
        reply: That gives this frame a new list. It forgets the earlier choices, and the shared list is not mended.
      - answer: 7 chosen = chosen.pop()
        reply: "`pop` returns the item, not the list. Call it on a line by itself."
    hints:
      - A slice is a copy. After line 7, is the item out of the list that the caller has?
      - Line 5 changes the shared list. Line 7 must change it back. `pop()` takes the last item off a list.
    explain: Each call now leaves the shared list as it found it. Every `append` has its `pop`.

  - id: default
    solver: |
      def collect(n, found=[]):
          if n == 0:
              return found
          found.append(n)
          return collect(n - 1, found)

      collect(1)
      collect(2)
    text: A list can be shared where you do not expect it.
    show: code
    kind: value
    ask: What does the call on the last line return?
    answer: result()
    mistakes:
      - answer: result()[1:]
        idea: default-is-new
        reply: Python makes the default list once, when it reads the `def`. `collect(1)` has used it.
        show: trace to call 3
    hints:
      - The `[]` on line 1 is made only once. What has `collect(1)` left in it?
    explain: Never change a default list. Pass a new `[]` from a helper, or build new lists with `+`.

  - id: subsets
    kind: write
    level: exam
    points: 5
    text: |
      You need not share a list at all. Let a friend **return** all the subsets of the rest.
      Then make your choice for each of them. For `[1, 2]`:

          the friend's subsets of [2]  []   [2]
          leave the 1                  []   [2]
          take the 1                   [1]  [1, 2]
    given: |
      def in_any_order(lists):
          if isinstance(lists, list) and all(isinstance(one, list) for one in lists):
              return sorted((sorted(one, key=str) for one in lists), key=str)
          return lists
    code: "def subsets(items):"
    tests: ["subsets([])", "in_any_order(subsets([1]))", "in_any_order(subsets([1, 2]))", "in_any_order(subsets([4, 7, 5]))", "in_any_order(subsets([1, 2, 3, 4]))"]
    ask: Return a list of all the subsets, in any order. `subsets([])` is `[[]]`.
    answer: |
      if items == []:
          return [[]]
      found = []
      for subset in subsets(items[1:]):
          found.append(subset)
          found.append([items[0]] + subset)
      return found
    mistakes:
      - answer: |
          if items == []:
              return []
          rest = subsets(items[1:])
          return rest + [[items[0]] + subset for subset in rest]
        idea: any-base-value
        reply: The empty list has one subset, which is empty. With none, there is nothing to build on.
      - answer: |
          if items == []:
              return [[]]
          rest = subsets(items[1:])
          for subset in rest:
              subset.append(items[0])
          return rest + rest
        idea: list-is-copied
        reply: "`append` changes the friend's subsets, and you need those too. Make new lists with `+`."
    hints:
      - "The smallest case: no items. Return a list that holds the empty list."
      - "The smaller problem: `subsets(items[1:])`. These all leave the first item out."
      - "Left to do: collect each `subset` of those, and also `[items[0]] + subset`."
    explain: Leave the first item, or take it. One smaller call serves both choices.

  - id: permutations
    kind: write
    level: exam
    points: 5
    text: |
      A **permutation** is one order of the letters. Now there are more than two choices, so use a
      loop: any letter may come first. For "abc":

          "a" + each order of "bc"      abc  acb
          "b" + each order of "ac"      bac  bca
          "c" + each order of "ab"      cab  cba

      `text[:i] + text[i + 1:]` is the text without the letter at index `i`.
    code: "def permutations(text):"
    tests: ['permutations("a")', 'sorted(permutations("ab"))', 'sorted(permutations("abc"))', 'sorted(permutations("disk"))']
    # The text is never empty.
    harmless: ["if len(text) <= 1:", "if len(text) == 0:"]
    ask: Return a list of all the permutations, in any order. The text has at least one letter, and no letter twice.
    answer: |
      if len(text) == 1:
          return [text]
      found = []
      for i in range(len(text)):
          for rest in permutations(text[:i] + text[i + 1:]):
              found.append(text[i] + rest)
      return found
    mistakes:
      - answer: |
          if len(text) == 1:
              return [text]
          for i in range(len(text)):
              return [text[i] + rest for rest in permutations(text[:i] + text[i + 1:])]
        idea: return-in-loop
        reply: "`return` ends the loop at its first choice. Collect them all, and return after the loop."
      - answer: |
          found = []
          for i in range(len(text)):
              for rest in permutations(text[:i] + text[i + 1:]):
                  found.append(text[i] + rest)
          return found
        idea: any-base-value
        reply: The smallest call returns an empty list, so its caller has nothing to build on.
    hints:
      - "The smallest case: one letter has one order. Return `[text]`."
      - "The smaller problems: for each index `i`, the permutations of the text without letter `i`."
      - "Left to do: put `text[i]` in front of each, and collect them in a list. That takes two loops."
    explain: The loop makes one choice. The recursion makes all the later ones.
