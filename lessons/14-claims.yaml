version: 1
id: claims
title: Things you will read online
minutes: 7
optional: true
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
    text: '**"2 disks take 2^3 - 1 = 7 steps."** Here 2^3 means 2 * 2 * 2.'
    kind: puzzle
    ask: Test it by hand. Take these two disks to C in as few moves as you can.
    hints:
      - Clear the way, move disk 2, rebuild.
    explain: |
      It takes {moves()} moves, which is 2^2 - 1. The power is the number of disks, not the
      number of pegs.

  - id: on-another
    text: '**"No disk may be placed on another."** Here is a run of the solver, just before move 3.'
    show: [pegs at move 2, trace from move 3 to move 3]
    kind: choose
    ask: What does move 3 show?
    options:
      - text: The solver breaks a rule
        reply: Without such moves, you could never build a tower again.
      - text: The claim is wrong
        right: true
      - text: Only disk 1 may go on another disk
        reply: At move 6, disk {nth_disk(6)} goes on disk 3.
    hints:
      - What does the finished puzzle look like?
    explain: Only a larger disk on a smaller one is forbidden.

  - id: search
    solver: |
      #: Can some of {digits} make {total}?
      def pick(digits, total):
          if total == 0:
              #: Nothing more is needed. Found it!
              return True
          if total < 0 or digits == "":
              #: A dead end.
              return False
          #: Take {digits[0]}. Then {total - int(digits[0])} is still needed.
          found = pick(digits[1:], total - int(digits[0]))
          if found:
              #: That choice worked.
              return True
          #: Backtrack: leave {digits[0]} out, and try again.
          return pick(digits[1:], total)
    call: pick("753", 8)
    text: |
      **"The solver backtracks."** To **backtrack** is to try a choice, reach a dead end, and
      try another. This search does it. Can some of 7, 5 and 3 add up to 8?
    show: trace to return 5
    kind: choose
    ask: With the 7, every way was a dead end. What must the search do next?
    options:
      - text: Give up, since 8 cannot be made
        reply: It has only shown that 8 cannot be made with the 7.
      - text: Take back the 7, and try to make 8 from 5 and 3
        right: value("total", "call 7") == 8
      - text: Keep the 7, and try 3 before 5
        reply: It has tried the 3 already. With the 7, only 1 is needed, and both digits are too large.
    hints:
      - Which choice led to all these dead ends?
    explain: All the work under that choice is thrown away. That is backtracking.
    then: trace depth 1

  - id: backtracks
    numbers: {N: 2}
    text: Compare that search with our solver.
    show: trace
    kind: choose
    standalone: false
    ask: Does the Hanoi solver backtrack?
    options:
      - text: Yes, each `return` goes back
        reply: A return goes back to the caller, but it takes back no move. Nothing is tried again.
      - text: Yes, it moves disk 1 more than once
        reply: Both moves are part of the plan. The shortest solution needs them.
      - text: No, every move stays made
        right: true
    hints:
      - Look for a dead end in the trace.
    explain: Coming back from a call is not backtracking. The solver never makes a choice, so it never has to take one back.
