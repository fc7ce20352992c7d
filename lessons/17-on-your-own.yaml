version: 1
id: on-your-own
title: On your own
minutes: 15
parts:
  - id: digits
    text: |
      Recursion is not only for disks. For any problem, ask three questions:

      1. Which case is so small that I can just answer it?
      2. What is a smaller problem of the same kind?
      3. If a friend gave me its answer, how would I finish?

      `472 % 10` is 2, the last digit. `472 // 10` is 47, the rest.
    kind: fill
    ideas: [any-smaller-call]
    code: |
      def digit_sum(n):
          if n < 10:
              return ___
          return ___ + digit_sum(___)
    tests: [digit_sum(0), digit_sum(7), digit_sum(9), digit_sum(10), digit_sum(25), digit_sum(100), digit_sum(98765), digit_sum(472)]
    ask: Add up the digits of a number. `digit_sum(472)` is 13.
    answer: n, n % 10, n // 10
    mistakes:
      - answer: 0, n % 10, n // 10
        idea: any-base-value
        reply: The base case has one digit left, and that digit counts too.
    hints:
      - What is the digit sum of 7?
      - A friend adds up 47 for you. What do you add to that?
    explain: The smaller problem need not be `n - 1`.
    then: trace

  - id: reverse
    text: '`text[0]` is the first letter, and `text[1:]` is the rest. `+` joins texts, and `""` is the empty text.'
    kind: write
    points: 2
    code: "def reverse(text):"
    tests: ['reverse("")', 'reverse("a")', 'reverse("on")', 'reverse("peg")', 'reverse("disk")', 'reverse("level")', 'reverse("Tower of Hanoi")']
    ask: Return the text backwards, by recursion. `reverse("peg")` is "gep".
    answer: |
      if text == "":
          return ""
      return reverse(text[1:]) + text[0]
    mistakes:
      - answer: |
          if text == "":
              return ""
          return text[0] + reverse(text[1:])
        reply: The first letter stays first, so nothing is turned round.
      - answer: |
          if text == "":
              return ""
          reverse(text[1:]) + text[0]
        idea: results-return-alone
        reply: The last line needs its own `return`.
    hints:
      - The base case is the empty text.
      - A friend turns "eg" into "ge". Where does the "p" go?
    explain: One letter for you, and the rest for the smaller call.

  - id: palindrome
    text: |
      A palindrome reads the same backwards, like "level". `text[-1]` is the last letter, and
      `text[1:-1]` is the text without its two ends.
    kind: repair
    level: medium
    ideas: [base-case-ensures-stop]
    code: |
      def is_palindrome(text):
          if len(text) == 1:
              return True
          if text[0] != text[-1]:
              return False
          return is_palindrome(text[1:-1])
    tests:
      - is_palindrome("no")
      - is_palindrome("eye")
      - is_palindrome("abca")
      - is_palindrome("noon")
      - is_palindrome("a")
      - is_palindrome("")
      - is_palindrome("peg")
      - is_palindrome("level")
      - is_palindrome("label")
      - is_palindrome("abcdba")
      - is_palindrome("redder")
      - is_palindrome("racecar")
    ask: This works for "level", but it crashes on "noon". Repair one line.
    answer: "2 if len(text) <= 1:"
    mistakes:
      - answer: "2 if len(text) <= 2:"
        reply: Two letters still have to be compared.
    hints:
      - Write down the text of each call for "noon". How long is each?
    explain: The text shrinks by two, so it can jump over a base case of exactly one letter.

  - id: stairs-predict
    numbers: {N: [5, 6, 7]}
    text: |
      You climb a staircase, taking one or two stairs at each step. There is 1 way up one stair.
      There are 2 ways up two stairs, 3 ways up three, and 5 ways up four.

      First you climb one stair or two stairs. After that, a smaller staircase is left.
    solver: |
      def ways(n):
          if n <= 2:
              return n
          return ways(n - 1) + ways(n - 2)

      ways(N)
    kind: number
    ideas: [one-call-is-enough]
    ask: How many ways are there up {N} stairs?
    answer: result()
    mistakes:
      - answer: 2 * result(N - 1)
        reply: The two smaller staircases are not the same size. After a step of two, {N - 2} stairs are left.
    hints:
      - Add the ways that start with one stair to the ways that start with two.
    explain: Two smaller problems, as in Hanoi, but of different sizes.

  - id: stairs
    kind: write
    level: medium
    points: 3
    code: "def ways(n):"
    tests: [ways(1), ways(2), ways(3), ways(4), ways(5), ways(6), ways(9), ways(14)]
    ask: Return the number of ways up `n` stairs, taking one or two at each step. `ways(1)` is 1, and `ways(2)` is 2.
    answer: |
      if n <= 2:
          return n
      return ways(n - 1) + ways(n - 2)
    mistakes:
      - answer: |
          if n == 1:
              return 1
          return ways(n - 1) + ways(n - 2)
        idea: base-case-ensures-stop
        reply: "`ways(2)` calls `ways(0)`, which has jumped over the base case. From there, `n` only gets further from 1."
    hints:
      - One call goes down by two, so you need base cases for two sizes.
      - One stair has 1 way, and two stairs have 2.
    explain: You found the base cases, and trusted two smaller calls.

  - id: binary
    text: In binary, 6 is 110. Its last digit is `6 % 2`, and the digits before that are those of `6 // 2`.
    kind: write
    level: medium
    points: 3
    ideas: [after-call-runs-first]
    code: "def binary(n):"
    tests: [binary(1), binary(2), binary(3), binary(4), binary(6), binary(13), binary(22), binary(100)]
    ask: Print the binary digits of `n` from the left, each on a line of its own. `n` is at least 1.
    answer: |
      if n > 1:
          binary(n // 2)
      print(n % 2)
    mistakes:
      - answer: |
          print(n % 2)
          if n > 1:
              binary(n // 2)
        reply: The digits come out backwards. The last digit belongs on the way back.
    hints:
      - Does your own digit go before the smaller call, or after it?
    explain: |
      That is part one. You can predict, repair and write recursive code.
      Part two takes the same three questions to lists, trees and exams.

      For your own programs, try `hanoi trace FILE` and `hanoi check FILE`, or **Your code** in the web page.
