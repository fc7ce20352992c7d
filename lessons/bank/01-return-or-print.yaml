version: 1
id: bank-return-or-print
title: Return or print
topic: return-or-print
parts:
  - id: factorial
    kind: write
    ideas: [results-return-alone, print-returns, stops-by-itself]
    points: 2
    code: "def factorial(n):"
    tests: [factorial(0), factorial(1), factorial(2), factorial(3), factorial(5), factorial(9)]
    ask: Return 1 * 2 * ... * `n`. `factorial(4)` is 24, and `factorial(0)` is 1.
    answer: |
      if n == 0:
          return 1
      return n * factorial(n - 1)
    hints:
      - Which `n` is so small that you know the answer at once?
      - A friend tells you that `factorial(3)` is 6. How do you get `factorial(4)`?
      - Both the base case and the last line need `return`.
    explain: Each call multiplies once, and hands its result to the call that waits for it.

  - id: count-digits
    kind: write
    ideas: [results-return-alone, any-base-value]
    points: 2
    code: "def digits(n):"
    tests: [digits(0), digits(7), digits(9), digits(10), digits(99), digits(100), digits(472), digits(1000001), digits(9999999999)]
    ask: Return how many digits `n` has. `digits(472)` is 3, and `digits(0)` is 1. `n` is never negative.
    answer: |
      if n < 10:
          return 1
      return 1 + digits(n // 10)
    hints:
      - Which numbers have just one digit?
      - "`n // 10` is `n` without its last digit."
      - Count the digits of `n // 10`, and add the one that you took off.
    explain: A base case can cover many values. Here it covers 0 to 9.

  - id: triangle
    kind: write
    ideas: [after-call-runs-first, print-returns]
    points: 2
    code: "def triangle(n):"
    tests: [triangle(1), triangle(2), triangle(3), triangle(6), triangle(0)]
    ask: |
      Print `n` lines. The first has one `#`, the second has two, and so on. `"#" * 3` is `"###"`.
      `triangle(0)` prints nothing.
    answer: |
      if n == 0:
          return
      triangle(n - 1)
      print("#" * n)
    mistakes:
      - answer: |
          if n == 0:
              return
          print("#" * n)
          triangle(n - 1)
        reply: The longest line comes first. It belongs after the smaller triangle.
    hints:
      - A triangle of 4 lines has a triangle of 3 lines in it. Where?
      - Let the smaller call print its lines first. Then print your own.
    explain: This function is for showing, so it prints, and returns nothing.

  - id: binary-text
    kind: write
    level: medium
    points: 3
    ideas: [print-returns, result-is-kept]
    code: "def to_binary(n):"
    tests: [to_binary(0), to_binary(1), to_binary(2), to_binary(3), to_binary(6), to_binary(13), to_binary(100)]
    ask: |
      Return the binary digits of `n`, as a text. `to_binary(6)` is `"110"`, and `to_binary(0)` is `"0"`.
      The last digit is `n % 2`. `str(1)` is `"1"`.
    answer: |
      if n < 2:
          return str(n)
      return to_binary(n // 2) + str(n % 2)
    hints:
      - Two numbers have only one binary digit. They are the base case.
      - The digits before the last are those of `n // 2`.
      - Join the smaller call's text and your own digit. Yours goes last.
    explain: A returned text can be joined, stored or printed. A printed one is gone.

  - id: shown-not-returned
    numbers: {N: [3, 4, 5, 6]}
    solver: |
      def total(n, so_far):
          if n == 0:
              print(so_far)
          else:
              return total(n - 1, so_far + n)
    call: total({N}, 0)
    show: code
    kind: value
    ask: What does this call **return**?
    answer: result()
    mistakes:
      - answer: N * (N + 1) // 2
        idea: print-returns
        reply: That number is printed. What does the base case hand back?
    hints:
      - A call that ends without `return` still gives its caller something.
    explain: The base case only prints, so it returns `None`. Each caller passes that on.
    then: trace

  - id: dropped-result
    numbers: {N: [3, 4, 5, 6]}
    solver: |
      def add_up(n):
          total = n
          if n > 1:
              add_up(n - 1)
          return total
    call: add_up({N})
    show: code
    kind: number
    level: medium
    ask: What does this call return?
    answer: result()
    mistakes:
      - answer: N * (N + 1) // 2
        idea: result-is-kept
        reply: Line 4 gets a result. Does it store that result anywhere?
      - answer: 1
        idea: shared-variables
        reply: The last call sets its own `total` to 1. The first call has another `total`.
    hints:
      - Which lines change the first call's `total`?
    explain: Line 4 throws the smaller result away. It should be `total += add_up(n - 1)`.
