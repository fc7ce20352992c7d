version: 1
id: return-or-print
title: Return or print
section: "Part two: from Hanoi to the exam"
minutes: 15
parts:
  - id: shown
    solver: |
      def count(n):
          print(2 ** n - 1)

      answer = count(4)
    text: |
      The Hanoi solver shows its moves, and hands nothing back. In an exam, most functions
      must hand a result back. This one works out how many moves `n` disks take.
    show: code
    kind: choose
    ask: What is in `answer` at the end?
    options:
      - text: The number {printed()}
        idea: print-returns
        reply: "{printed()} goes to the screen. Which line hands it to the caller?"
        show: trace to print 1
      - text: The text "{printed()}"
        idea: print-returns
        reply: A program cannot read its own screen. Nothing that `print` shows comes back.
        show: trace to print 1
      - text: Nothing, which Python calls `None`
        right: result() is None
    hints:
      - Look for a `return` in `count`.
    explain: "`print` shows a value to a person. `return` hands it to the call that waits."

  - id: waiting
    solver: |
      def count(n):
          if n == 1:
              print(1)
          else:
              print(2 * count(n - 1) + 1)
    call: count(2)
    text: Hanoi moves the smaller tower twice, and one disk more. So this counts by recursion.
    show: code
    kind: choose
    ask: What happens?
    options:
      - text: It prints 1, and then 3
        idea: print-returns
        reply: "`count(1)` does print 1. But what does line 5 get back, to multiply by 2?"
        show: trace to print 1
      - text: It prints 1, and then it crashes
        right: calls() == 2 and frames("end") == 1
      - text: It prints only 3
        reply: The smaller call runs first, and it has a `print` too.
        show: trace to print 1
    hints:
      - Put what `count(1)` returns in the place of `count(n - 1)`.
    explain: In recursion, the caller is the function itself. It needs the smaller result, so both branches of the `if` must `return` one.
    then: trace

  - id: dropped
    numbers: {N: [4, 5, 6]}
    solver: |
      def add_up(n):
          result = n
          if n > 1:
              add_up(n - 1)
          return result
    call: add_up({N})
    text: This should add up the numbers from 1 to `n`. This time there is a `return`.
    show: code
    kind: number
    ask: What does it really return?
    answer: result()
    mistakes:
      - answer: N * (N + 1) // 2
        idea: result-is-kept
        reply: Line 4 gets a result back. Does any line store it, or add it to anything?
        show: trace to return 2
      - answer: "1"
        idea: shared-variables
        reply: The last call sets its own `result` to 1. The first call has another `result`.
        show: trace to return 2
    hints:
      - Which lines change `result` in the first call?
    explain: A result that you do not store, use or return is lost. Line 4 should be `result = n + add_up(n - 1)`.

  - id: palindrome
    kind: repair
    ideas: [results-return-alone]
    text: |
      A palindrome reads the same backwards. `text[-1]` is the last letter, and `text[1:-1]`
      is the text without its two ends.
    code: |
      def is_palindrome(text):
          if len(text) <= 1:
              return True
          if text[0] != text[-1]:
              return False
          is_palindrome(text[1:-1])
    tests:
      - is_palindrome("no")
      - is_palindrome("abca")
      - is_palindrome("a")
      - is_palindrome("")
      - is_palindrome("peg")
      - is_palindrome("label")
      - is_palindrome("abcdba")
      - is_palindrome("eye")
      - is_palindrome("level")
      - is_palindrome("noon")
    ask: '`is_palindrome("noon")` gives `None`. Repair one line.'
    answer: 6 return is_palindrome(text[1:-1])
    mistakes:
      - answer: 6 print(is_palindrome(text[1:-1]))
        idea: print-returns
        reply: Now you can see the smaller answer, but the caller still gets `None`.
      - answer: 6 return True
        reply: That looks only at the two ends. The smaller call must judge the middle.
    hints:
      - The smallest call returns `True`. What does its caller do with that?
      - One word is missing on line 6.
    explain: "`return` goes back one frame only. Each frame must pass the answer on."

  - id: power
    kind: write
    points: 2
    ideas: [print-returns, results-return-alone]
    text: |
      Three questions solve Hanoi, and most other tasks in recursion too.

      1. What is the **smallest case**, the base case? One disk.
      2. What is the **smaller problem**? A tower with one disk fewer.
      3. If a friend solves that, what is **left to do**? Move the largest disk.

      The friend is the smaller call. Now ask the same questions about a power.
    code: "def power(base, n):"
    tests: ["power(5, 0)", "power(5, 1)", "power(3, 2)", "power(2, 5)", "power(0, 2)", "power(-2, 3)", "power(3, 4)"]
    ask: Return `base` to the power `n`, by recursion. `power(3, 4)` is 3 * 3 * 3 * 3, and `power(3, 0)` is 1.
    answer: |
      if n == 0:
          return 1
      return base * power(base, n - 1)
    mistakes:
      - answer: |
          if n == 0:
              return 1
          print(base * power(base, n - 1))
        idea: print-returns
        reply: The call that waits needs this number. Hand it back.
      - answer: |
          if n == 0:
              return 1
          base * power(base, n - 1)
        idea: results-return-alone
        reply: The last line works out the answer, and then drops it.
      - answer: |
          if n == 1:
              return base
          return base * power(base, n - 1)
        idea: base-case-ensures-stop
        reply: "`n` may be 0, and that is already below your base case."
    hints:
      - "The smallest case: `n` is 0. What do you return?"
      - "The smaller problem: a friend gives you `power(base, n - 1)`."
      - "Left to do: multiply that by `base`, and return it."
    explain: Both cases end in a `return`, and the smaller result is used.

  - id: triangle
    kind: write
    points: 2
    text: |
      Sometimes the task does say "print". Then no result needs to come back.
      `"*" * 3` is `"***"`. `triangle(3)` must print this:

          *
          **
          ***
    code: "def triangle(n):"
    tests: [triangle(1), triangle(2), triangle(5), triangle(3)]
    ask: Print a triangle of `n` rows, by recursion. `n` is at least 1.
    answer: |
      if n > 1:
          triangle(n - 1)
      print("*" * n)
    mistakes:
      - answer: |
          print("*" * n)
          if n > 1:
              triangle(n - 1)
        reply: It is upside down. The smaller triangle must be printed before your own row.
    hints:
      - "The smallest case: one row, with nothing above it."
      - "The smaller problem: cover the last row. What do you see?"
      - "Left to do: after `triangle(n - 1)`, print one row of `n` stars."
    explain: |
      This function shows its work, so it needs no result. In an exam, look for that one word:
      does the task say "print", or "return"?

  - id: list-of-moves
    kind: write
    level: medium
    points: 3
    ideas: [result-is-kept]
    text: |
      Now make Hanoi hand its moves back. To take `n` disks from `source` to `target`:

      1. The smaller tower goes from `source` to `spare`.
      2. One disk goes from `source` to `target`. As a list, that is `[source + target]`.
      3. The smaller tower goes from `spare` to `target`.

      `+` joins lists too. `plan(2, "A", "C", "B")` is `["AB", "AC", "BC"]`.
    code: "def plan(n, source, target, spare):"
    tests: ['plan(1, "A", "C", "B")', 'plan(2, "A", "C", "B")', 'plan(3, "B", "A", "C")', 'plan(4, "A", "C", "B")']
    ask: Return the list of moves. `n` is at least 1.
    answer: |
      if n == 1:
          return [source + target]
      before = plan(n - 1, source, spare, target)
      after = plan(n - 1, spare, target, source)
      return before + [source + target] + after
    mistakes:
      - answer: |
          if n == 1:
              return [source + target]
          plan(n - 1, source, spare, target)
          plan(n - 1, spare, target, source)
          return [source + target]
        idea: result-is-kept
        reply: Each smaller call hands back a list. Store both, and join them to your own move.
      - answer: |
          if n == 1:
              return source + target
          return plan(n - 1, source, spare, target) + [source + target] + plan(n - 1, spare, target, source)
        idea: any-base-value
        reply: Every call must return a list, even if there is only one move in it.
      - answer: |
          if n == 1:
              return source + target
          return plan(n - 1, source, spare, target) + source + target + plan(n - 1, spare, target, source)
        reply: That makes one long text. Put each move in a list, with `[` and `]`.
    hints:
      - "The smallest case: one disk. Return a list with one move in it."
      - The first smaller problem is `plan(n - 1, source, spare, target)`. Store its result.
      - "Left to do: join three lists. They are the moves before, your own move, and the moves after."
    explain: A result can be counted, tested or printed later. What is only printed is gone.
