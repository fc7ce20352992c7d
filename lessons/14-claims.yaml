version: 1
id: claims
title: Things you will read online
parts:
  - id: four-and-eight
    numbers: {N: [4, 5, 6]}
    text: |
      Tutorials make mistakes. You can now test a claim by running it. Here is one:
      **"3 disks take 4 moves and 4 disks take 8."**

      With 3 disks, these disks move in turn: {disks_moved(3)}. That is {moves(3)} moves. But
      something in that list does happen 4 times.
    kind: number
    ask: With {N} disks, how many times does disk 1 move?
    answer: moves_of(1)
    mistakes:
      - answer: moves()
        reply: That is all the moves. Disk 1 makes every second one.
    hints:
      - With 3 disks it is 4. One more disk runs that whole list twice.
    explain: The claim counts only the smallest disk. The true totals for 3 and 4 disks are {moves(3)} and {moves(4)}.

  - id: exponent
    numbers: {N: 2}
    text: '**"2 disks take 2^3 - 1 = 7 steps."**'
    kind: puzzle
    ask: Test it by hand. Take these two disks to C in as few moves as you can.
    hints:
      - Clear the way, move disk 2, rebuild.
    explain: |
      It takes {moves()} moves. The power is the number of disks, not the number of pegs:
      `2**2 - 1`.

  - id: on-another
    text: '**"No disk may be placed on another."** Here is a run of the solver, just before move 3.'
    show: [pegs at move 2, trace from move 3 to move 3]
    kind: choose
    ask: What does move 3 show?
    options:
      - text: The solver breaks a rule
        reply: Without such moves, you could never build a tower again.
      - text: The claim is wrong, since a smaller disk may go on a larger one
        right: true
      - text: Only disk 1 may go on another disk
        reply: At move 6, disk {nth_disk(6)} goes on disk 3.
    hints:
      - What does the finished puzzle look like?
    explain: Only a larger disk on a smaller one is forbidden.

  - id: search
    solver: |
      def pick(digits, left):
          if left == 0:
              return True
          if left < 0 or digits == "":
              return False
          first = int(digits[0])
          return pick(digits[1:], left - first) or pick(digits[1:], left)
    call: pick("753", 8)
    text: |
      **"The solver backtracks."** To **backtrack** is to try a choice, reach a dead end, and
      try another. This search really does. Can some of 7, 5 and 3 add up to 8? It first
      tries to use a digit. If that fails, it tries without it. `digits[1:]` is all the digits
      but the first.
    show: [code, trace depth 2]
    kind: number
    ask: Which digit does the search try first, and then give up?
    answer: 8 - value("left", "call 2")
    mistakes:
      - answer: "5"
        reply: 5 is part of the answer, 5 + 3. Look at the first smaller call, where only 1 is left.
    hints:
      - The first smaller call returns False. What was taken from 8 to make it?
    explain: All the work under that choice was a dead end, and was thrown away.

  - id: backtracks
    numbers: {N: 2}
    text: Compare that search with our solver.
    show: trace
    kind: choose
    ask: Does the Hanoi solver backtrack?
    options:
      - text: Yes, each `return` goes back
        reply: A return goes back to the caller, but every move stays made. Nothing is tried again.
      - text: Yes, it moves disk 1 more than once
        reply: Both moves are part of the plan. The shortest solution needs them.
      - text: No, it never undoes a move or tries another
        right: true
    hints:
      - Look for a dead end in the trace.
    explain: Every recursion returns. Only some recursions search.
