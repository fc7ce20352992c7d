version: 1
id: two-calls
title: Two calls, and merge sort
minutes: 15
parts:
  - id: order
    solver: &split |
      def split(text):
          if len(text) > 1:
              middle = len(text) // 2
              split(text[:middle])
              split(text[middle:])
          print(text)
    call: split("abcd")
    text: |
      Hanoi makes two smaller calls, and does one step itself. This has the same shape.
      `text[:middle]` is the left half, and `text[middle:]` is the right half.
    show: code
    kind: output
    ask: What does this print?
    answer: printed()
    mistakes:
      - answer: '"a b c d ab cd abcd"'
        idea: calls-run-together
        reply: The left half is finished, with its own line 6, before the right half starts.
        show: trace to print 3
      - answer: '"abcd ab a b cd c d"'
        idea: after-call-runs-first
        reply: Line 6 comes after both calls. A frame prints only when they have returned.
        show: trace to print 1
      - answer: '"a b c d"'
        idea: after-call-never-runs
        reply: Line 6 is outside the `if`. The frames that waited reach it too.
        show: trace to print 3
      - answer: '"ab cd abcd"'
        idea: call-expands-once
        reply: '`split("ab")` has more than one letter, so it splits too.'
        show: trace to call 3
    hints:
      - Start small. What does `split("ab")` print?
      - First comes all that "ab" prints, then all that "cd" prints, then one line more.
    explain: Each text is printed after both of its halves. That is the moment to put two results together.

  - id: depth
    numbers: {K: [8, 16]}
    solver: *split
    call: split("{'abcdefghijklmnop'[:K]}")
    show: code
    kind: number
    ask: The text has {K} letters. What is the largest number of frames on the stack at one time?
    answer: depth()
    mistakes:
      - answer: calls()
        idea: frames-never-leave
        reply: That is all the calls. The left half's frames are gone before the right half starts.
      - answer: depth() - 1
        idea: base-case-is-no-call
        reply: That counts the halvings. The call with one letter has a frame too.
      - answer: K
        reply: In Hanoi, each frame has one disk fewer. Here each has half as many letters.
        show: trace to call 2
    hints:
      - Follow only the left halves. Write down their lengths, from {K} to 1.
    explain: There are {calls()} calls, but only one path of them is open at a time.
    then: stack at print 1

  - id: left-to-do
    standalone: false
    solver: |
      def halves(items):
          return [sorted(items[:3]), sorted(items[3:])]
    call: halves([7, 2, 5, 8, 1, 4])
    text: |
      Two calls on two halves can also sort a list. Take `[7, 2, 5, 8, 1, 4]`. Two friends
      sort its halves for you:

          left  = {result()[0]}
          right = {result()[1]}
    kind: choose
    ask: What is left to do?
    options:
      - text: Join them, with `left + right`
        idea: smaller-answer-is-enough
        reply: That gives `{result()[0] + result()[1]}`. Each half is sorted, but the whole is not.
      - text: Take one item from each list, in turn
        reply: That gives 2, 1, 5, 4, 7, 8. The items must be compared.
      - text: Take the smaller of the two first items, again and again
        right: true
    hints:
      - Where can the smallest item of all be?
    explain: That is called **merging**. The smallest item is always at the front of one of the lists.

  - id: merge
    kind: write
    level: medium
    points: 3
    text: |
      Merging is "the first, and the rest", with two lists. You take the smaller first item, and
      a friend merges all the others. `[item] + rest` puts an item in front of a list.
    code: "def merge(left, right):"
    tests:
      - merge([], [])
      - merge([], [3])
      - merge([3], [])
      - merge([1], [2])
      - merge([2], [1])
      - merge([4, 4], [4])
      - merge([1, 2, 3], [8, 9])
      - merge([8, 9], [1, 2, 3])
      - merge([2, 5, 7], [1, 4, 8])
    ask: Merge two sorted lists into one, by recursion. `merge([2, 5], [1, 4])` is `[1, 2, 4, 5]`. Either list may be empty.
    answer: |
      if left == [] or right == []:
          return left + right
      if left[0] <= right[0]:
          return [left[0]] + merge(left[1:], right)
      return [right[0]] + merge(left, right[1:])
    mistakes:
      - answer: |
          if left == [] or right == []:
              return []
          if left[0] <= right[0]:
              return [left[0]] + merge(left[1:], right)
          return [right[0]] + merge(left, right[1:])
        idea: any-base-value
        reply: When one list is empty, the other may still hold items. They belong in the result.
      - answer: |
          if left == [] or right == []:
              return left + right
          if left[0] <= right[0]:
              return [left[0]] + merge(left[1:], right[1:])
          return [right[0]] + merge(left[1:], right[1:])
        idea: any-smaller-call
        reply: You take one item, but you drop two. Only the list that you took from gets shorter.
    hints:
      - "The smallest case: one list is empty. Then the other list is the answer."
      - If `left[0]` is the smaller item, the smaller problem is `merge(left[1:], right)`.
      - "Left to do: put `[left[0]]` in front. Do the same for `right`."
    explain: Each step takes one item, so merging 6 items takes at most 6 steps. For long lists, use a loop with an index for each list.

  - id: one-item
    standalone: false
    solver: |
      def split(text):
          if len(text) > 0:
              middle = len(text) // 2
              split(text[:middle])
              split(text[middle:])
    call: split("a")
    text: "One of the three questions is still open: what is the smallest case? This version stops only at the empty text."
    show: code
    kind: choose
    ask: What happens?
    options:
      - text: Both halves are empty, so it stops
        reply: The two halves together always hold every letter. Which half gets the "a"?
        show: trace to return 1
      - text: The left half is empty, and that ends the run
        idea: return-ends-all
        reply: That ends one call only. Line 5 comes next.
        show: trace to return 1
      - text: The right half is "a" again, so it never stops
        right: nth_call(3) == nth_call(1)
    hints:
      - '`middle` is 0. What are `"a"[:0]` and `"a"[0:]`?'
    explain: Both calls must get a smaller problem. One item cannot be split, so it must be a base case.

  - id: merge-sort
    kind: write
    level: exam
    points: 5
    text: |
      Split, sort each half, and merge: that is **merge sort**. `merge(left, right)` is there
      for you. It takes two sorted lists, and returns one.
    given: |
      def merge(left, right):
          merged = []
          i = j = 0
          while i < len(left) and j < len(right):
              if left[i] <= right[j]:
                  merged += [left[i]]
                  i += 1
              else:
                  merged += [right[j]]
                  j += 1
          return merged + left[i:] + right[j:]
    code: "def merge_sort(items):"
    tests:
      - merge_sort([])
      - merge_sort([4])
      - merge_sort([2, 1])
      - merge_sort([1, 2])
      - merge_sort([3, 2, 1])
      - merge_sort([2, 3, 1])
      - merge_sort([9, 4, 4, 8, 1, 6, 3])
      - merge_sort(list(range(1024)))
      - merge_sort([7, 2, 5, 1])
    ask: Return a sorted list of the items, by merge sort. The list may be empty.
    answer: |
      if len(items) <= 1:
          return items
      middle = len(items) // 2
      left = merge_sort(items[:middle])
      right = merge_sort(items[middle:])
      return merge(left, right)
    mistakes:
      - answer: |
          if len(items) <= 1:
              return items
          middle = len(items) // 2
          left = items[:middle]
          right = items[middle:]
          merge_sort(left)
          merge_sort(right)
          return merge(left, right)
        idea: result-is-kept
        reply: Each call returns a new sorted list. Store it, or you merge the unsorted halves.
      - answer: |
          if len(items) <= 1:
              return items
          middle = len(items) // 2
          return merge_sort(items[:middle]) + merge_sort(items[middle:])
        idea: smaller-answer-is-enough
        reply: "`+` only puts the halves back as they were. Merge them."
      - answer: |
          if items == []:
              return items
          middle = len(items) // 2
          return merge(merge_sort(items[:middle]), merge_sort(items[middle:]))
        idea: base-case-ensures-stop
        reply: A list of one item splits into nothing and itself.
    hints:
      - "The smallest case: a list of one item, or none, is sorted already."
      - "The smaller problems: sort `items[:middle]` and `items[middle:]`. Store both results."
      - "Left to do: merge them, and return the result."
    explain: Two trusted calls and one step of your own, as in Hanoi.
    then: trace depth 1
