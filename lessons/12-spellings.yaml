version: 1
id: spellings
title: One solver, several spellings
minutes: 7
explains: goal-and-spare-swapped
parts:
  - id: base-zero-moves
    numbers: {N: [4, 5, 6]}
    solver: base-zero
    text: Books write the solver in different ways. This one stops at 0 disks, not at 1.
    show: code
    kind: number
    ideas: [base-case-off-by-one]
    ask: How many moves does it make for {N} disks?
    answer: moves()
    mistakes:
      - answer: calls()
        reply: There are more calls, but a call with no disks moves nothing.
      - answer: moves(N - 1)
        reply: This base case moves nothing, but it is one level lower. `move(1, ...)` moves in its phase 2.
        show: trace to move 1
    hints:
      - What does `move(1, ...)` do here, in all? Compare it with the usual base case.
    explain: The same moves, in the same order.

  - id: base-zero-calls
    numbers: {N: [3, 4, 5]}
    solver: base-zero
    show: code
    kind: number
    ideas: [base-case-is-no-call]
    ask: How many times is `move` called for {N} disks? Count the first call too.
    answer: calls()
    mistakes:
      - answer: moves()
        reply: That is the count for the usual solver. Each `move(1, ...)` now makes two calls of its own, which do nothing.
        show: trace to return 3
      - answer: calls() - 1
        reply: The first call counts too.
    hints:
      - "{moves()} calls move a disk. {2 ** (N - 1)} of them have one disk, and each of those makes two more."
    explain: Shorter code, for about twice the calls.

  - id: middle-first
    numbers: {N: [4, 5, 6]}
    solver: middle-first
    text: Here the arguments come in another order. The spare is called `middle`, and the target is **last**.
    show: code
    kind: call
    ideas: [roles-belong-to-pegs]
    ask: The first call is `{nth_call(1)}`. Which call does it make in phase 1?
    answer: nth_call(2)
    mistakes:
      - answer: f"tof({N - 1}, A, B, C)"
        reply: In this order, that would send the small tower to C, the last peg named.
    hints:
      - The small tower must go to B. In which place does the target go?
    explain: It looks different, but it means the same. Always read the `def` line first.

  - id: translate
    kind: fill
    ideas: [roles-belong-to-pegs]
    code: |
      def hanoi(start, via, end, n):
          if n > 0:
              hanoi(___, ___, ___, n - 1)
              move_disk(n, start, end)
              hanoi(___, ___, ___, n - 1)
    call: hanoi(START, SPARE, GOAL, N)
    ask: This takes a tower from `start` to `end`, by way of `via`. Fill in both calls.
    answer: start, end, via, via, start, end
    mistakes:
      - answer: start, via, end, via, end, start
        reply: In this function, the third peg is where the tower goes. Phase 1 must send it to `via`.
    hints:
      - Say each phase in words first. Then write where it starts, the peg that is left over, and where it ends.
      - Phase 1 goes from `start` to `via`. Phase 3 goes from `via` to `end`.
    explain: Remember the three phases, and you need not remember any order of letters.

  - id: three-calls
    numbers: {N: [4, 5, 6]}
    solver: three-calls
    text: |
      In this one, phase 2 is a call too: one disk is just a tower of one. `None` tells
      `move_disk` to take whichever disk is on top.
    show: code
    kind: number
    ask: There are {N} disks. In phase 2, the first call calls `move(1, ...)`. Which disk moves?
    answer: nth_disk(2 ** (N - 1))
    mistakes:
      - answer: "1"
        reply: The 1 says how many disks, not which one. What is on top of A after phase 1?
        show: pegs at move {2 ** (N - 1) - 1}
    hints:
      - Phase 1 has taken {tower(N - 1)} away.
    explain: Four spellings, and one idea. They all make the same moves.

  - id: in-java
    text: |
      An aside, for those who know braces: the same solver in Python and in Java.

      ```python
      def move(n, source, target, spare):
          if n > 0:
              move(n - 1, source, spare, target)
              print(source, "to", target)
              move(n - 1, spare, target, source)
      ```

      ```java
      static void move(int n, char source, char target, char spare) {{
          if (n > 0) {{
              move(n - 1, source, spare, target);
              System.out.println(source + " to " + target);
              move(n - 1, spare, target, source);
          }}
      }}
      ```

      Java marks a block with braces, and names the types. The calls and the stack are the same.
      In a terminal, `hanoi step --run Hanoi.java` steps through your own program. A `.js` file works too.
