version: 1
id: helpers
title: Helpers, loops and stacks
minutes: 15
parts:
  - id: index
    numbers: {K: [2, 1]}
    solver: |
      def total_from(items, i):
          if i == len(items):
              return 0
          return items[i] + total_from(items, i + 1)

      def total(items):
          return total_from(items, 0)
    call: total([5, 3, 8, 1])
    text: |
      Each slice copies a list. Hanoi never copies a tower: its parameters say which disks a
      call is in charge of. An index can do that for a list. Here a **helper** function has
      the index as an extra parameter, and `total` only starts it.
    show: code
    kind: number
    ask: What does the call with `i` = {K} return?
    answer: sum(value("items", "call 1")[K:])
    mistakes:
      - answer: value("items", "call 1")[K]
        reply: That is `items[{K}]` alone. Line 4 adds the result of the next call to it.
      - answer: sum(value("items", "call 1")[:K + 1])
        reply: That looks back. This call knows nothing of the items before index {K}.
      - answer: result()
        reply: It has the whole list, but it starts at index {K}.
    hints:
      - Indexes start at 0. This call is in charge of the items from index {K} to the end.
    explain: "`i` grows, but the problem still shrinks: fewer items are left. And no slice is copied."

  - id: find
    kind: write
    points: 2
    text: "A default value can take the helper's place. With `i=0`, a call that gives no `i` starts at 0."
    code: "def find(items, wanted, i=0):"
    tests:
      - find([], 4)
      - find([4], 4)
      - find([7], 4)
      - find([7, 4], 4)
      - find([7, 2, 9], 4)
      - find([3, 6, 1, 6], 6)
      - find([5, 3, 8, 1], 1)
      - find([5, 3, 8], 8)
    ask: Return the first index of `wanted`, or -1 if it is not there. Use recursion. `find([5, 3, 8], 8)` is 2.
    answer: |
      if i == len(items):
          return -1
      if items[i] == wanted:
          return i
      return find(items, wanted, i + 1)
    mistakes:
      - answer: |
          if i == len(items):
              return -1
          if items[i] == wanted:
              return i
          find(items, wanted, i + 1)
        idea: results-return-alone
        reply: A deeper call has the answer, but this call does not pass it on.
      - answer: |
          if items[i] == wanted:
              return i
          if i == len(items):
              return -1
          return find(items, wanted, i + 1)
        reply: Check that `i` is still inside the list before you read `items[i]`.
    hints:
      - "There are two smallest cases: no items are left, or `items[i]` is the one."
      - "The smaller problem: the same search, from `i + 1`."
      - "Left to do: nothing. Return what the smaller call returns."
    explain: "`i` does the job of a loop's counter."

  - id: accumulator
    kind: fill
    text: |
      Any loop can become a recursion. Each variable of the loop becomes a parameter. One
      that holds the answer so far is an **accumulator**.

          result = 1
          while n > 0:
              result = result * n
              n = n - 1
          return result
    code: |
      def factorial(n, result=1):
          if n == 0:
              return ___
          return factorial(n - 1, ___)
    tests: [factorial(0), factorial(1), factorial(2), factorial(6), factorial(3)]
    ask: Make the function do what the loop does.
    answer: result, result * n
    mistakes:
      - answer: 1, result * n
        reply: That always gives 1. The answer must grow in `result`, and the last call must return it.
      - answer: result, result + n
        reply: The loop multiplies. Look at the line in it that changes `result`.
    hints:
      - The base case is the end of the loop. The call is its next round.
    explain: The work is done on the way down. The way back only passes the answer on.
    then: trace

  - id: from-binary
    kind: write
    level: medium
    points: 3
    text: |
      This loop reads a binary number. For "110", `value` goes 0, 1, 3, 6.

          value = 0
          for bit in bits:
              value = 2 * value + int(bit)
          return value
    code: "def from_binary(bits, value=0):"
    tests: ['from_binary("0")', 'from_binary("1")', 'from_binary("10")', 'from_binary("011")', 'from_binary("101100")', 'from_binary("110")']
    ask: Do the same by recursion, with no loop.
    answer: |
      if bits == "":
          return value
      return from_binary(bits[1:], 2 * value + int(bits[0]))
    mistakes:
      - answer: |
          if bits == "":
              return 0
          return from_binary(bits[1:], 2 * value + int(bits[0]))
        reply: That always gives 0. Pass the new `value` to the next call, and return it when no bits are left.
      - answer: |
          if bits == "":
              return value
          return from_binary(bits[1:], value + int(bits[0]))
        reply: That counts the ones. The loop also doubles `value` in each round.
    hints:
      - "The smallest case: no bits are left. What does the loop return then?"
      - "The smaller problem: `bits[1:]`, with a new `value`."
      - The new value is `2 * value + int(bits[0])`.
    explain: One round of the loop has become one call.

  - id: own-stack
    numbers: {N: [2, 4]}
    solver: |
      def solve(n):
          jobs = [(n, "A", "C", "B")]
          while jobs:
              n, source, target, spare = jobs.pop()
              if n == 1:
                  print(source, "to", target)
              else:
                  jobs.append((n - 1, source, spare, target))
                  jobs.append((1, source, target, spare))
                  jobs.append((n - 1, spare, target, source))
    call: solve({N})
    text: |
      Can Hanoi become a loop? Its frames wait with work left to do, so the loop needs its own
      **stack** of jobs. A job holds the arguments of one call. `append` puts a job at the end
      of the list, and `pop` takes the last one off.
    show: code
    kind: move
    ask: This prints the moves in the wrong order. Which does it print first?
    answer: printed()[:6]
    mistakes:
      - answer: printed()[-6:]
        reply: A right solver starts with that move. But line 8's job goes on first, so it comes off last.
      - answer: '"A to C"'
        reply: That is line 9's job. Another job lies on top of it.
    hints:
      - Lines 8 to 10 add three jobs. Which of them does `pop()` take next?
    explain: |
      The last job in is the first job out. Exchange lines 8 and 10, and this solves Hanoi.
      The list does what Python's stack of frames did for you.

  - id: gcd
    kind: write
    level: medium
    points: 3
    recursive: false
    text: |
      If nothing is left to do after the call, no stack is needed. This finds the greatest
      common divisor of two numbers above 0.

          def gcd(a, b):
              if a == b:
                  return a
              if a > b:
                  return gcd(a - b, b)
              return gcd(a, b - a)

      But `gcd(3000, 2)` needs 1,500 frames, and Python has room for about 1,000.
    code: "def gcd(a, b):"
    tests: ["gcd(5, 5)", "gcd(6, 4)", "gcd(4, 6)", "gcd(7, 3)", "gcd(1, 4)", "gcd(3000, 2)", "gcd(12, 42)"]
    ask: Write it with a `while` loop, so that `gcd(3000, 2)` works.
    answer: |
      while a != b:
          if a > b:
              a = a - b
          else:
              b = b - a
      return a
    mistakes:
      - answer: |
          if a != b:
              if a > b:
                  a = a - b
              else:
                  b = b - a
          return a
        reply: That does the work of one call only. Repeat it until you reach the base case.
      - answer: |
          if a == b:
              return a
          if a > b:
              return gcd(a - b, b)
          return gcd(a, b - a)
        reply: Each call still needs a frame. Change `a` and `b` in a loop, and make no call.
    hints:
      - The loop goes on while the base case is not reached.
      - The call `gcd(a - b, b)` becomes `a = a - b`. What does the other call become?
      - After the loop, return what the base case returned.
    explain: The base case ends the loop, and the arguments become its variables. One frame is enough.
