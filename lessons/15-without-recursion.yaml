version: 1
id: without-recursion
title: Without recursion
minutes: 10
optional: true
parts:
  - id: round
    numbers: {N: [4, 5]}
    text: |
      The same moves can be made with no stack at all. Disk 1 makes moves 1, 3, 5 and so on. With {N}
      disks, its first moves are {nth_move(1)}, then {nth_move(3)}, then {nth_move(5)}.
    kind: move
    ask: What is its next move?
    answer: nth_move(7)
    mistakes:
      - answer: START + " to " + peg_of(1, "move 3")
        reply: That turns back to where it has just been. Disk 1 never does.
    hints:
      - Imagine the three pegs in a circle.
    explain: |
      Disk 1 goes round and round: A, B, C with an even number of disks, and A, C, B with an
      odd number.

  - id: forced
    numbers: {K: [6, 10, 12], N: 4}
    text: Disk 1 has just moved. Now another disk has its turn.
    show: pegs at move {K - 1}
    kind: move
    ask: Which legal move does not use disk 1?
    answer: nth_move(K)
    hints:
      - Nothing can go on top of disk 1. So look only at the other two pegs.
    explain: There is always just one. So a loop will do. Move disk 1 one peg round, make the only other move, and repeat.

  - id: by-the-rule
    numbers: {N: 4}
    kind: puzzle
    standalone: false
    ask: Try that rule on four disks. Disk 1 goes A, B, C, A. Between its moves, make the only other move.
    hints:
      - Start with disk 1 from A to B.
    explain: If you kept to the rule, you took {moves()} moves. The rule does not tell you why it works. The recursion does.

  - id: binary
    numbers: {N: 6, K: [12, 24, 20]}
    text: |
      Which disk moves? Halve the number of the move until it is odd, and count the halvings.
      In **binary**, the way that computers count, each halving is a zero at the end.

          move   halvings   binary   disk
          1      0               1   {nth_disk(1)}
          2      1              10   {nth_disk(2)}
          3      0              11   {nth_disk(3)}
          4      2             100   {nth_disk(4)}
          5      0             101   {nth_disk(5)}
          6      1             110   {nth_disk(6)}
          7      0             111   {nth_disk(7)}
          8      3            1000   {nth_disk(8)}
    kind: number
    ask: Which disk moves at move {K}?
    answer: nth_disk(K)
    mistakes:
      - answer: nth_disk(K) - 1
        reply: That is the number of halvings. Compare it with the table.
    hints:
      - How often can {K} be halved before it is odd?
    explain: The disk is one more than the number of halvings. So the moves count in binary.

  - id: move-k
    kind: fill
    code: |
      def disk(k):
          if k % 2 == 1:
              return ___
          return ___ + disk(k // 2)
    tests: [disk(1), disk(2), disk(4), disk(7), disk(40), disk(12)]
    text: |
      An odd move uses the smallest disk. An even move uses a disk one size larger than the
      move with half its number. `k % 2 == 1` means that `k` is odd, and `k // 2` is half of `k`.
    ask: Make `disk(k)` return the disk that moves at move `k`.
    answer: 1, 1
    mistakes:
      - answer: 0, 1
        reply: That counts the halvings. The smallest disk is number 1, not 0.
    hints:
      - Which disk makes the odd moves? And each halving means one size larger.
    explain: Even the shortcut is a small recursion.

  - id: as-a-loop
    kind: fill
    text: |
      A recursion with only one smaller call is often easy to turn into a loop. This one halves `k`
      until it is odd, and adds 1 each time.

          def disk(k):
              if k % 2 == 1:
                  return 1
              return 1 + disk(k // 2)
    code: |
      def disk(k):
          size = 1
          while ___:
              size = size + 1
              k = ___
          return size
    tests: [disk(1), disk(2), disk(3), disk(4), disk(6), disk(7), disk(40), disk(12)]
    ask: Make the loop do the same.
    answer: k % 2 == 0, k // 2
    mistakes:
      - answer: k % 2 == 1, k // 2
        reply: That is the test of the base case. The loop must go on while it is **not** true.
      - answer: k > 1, k // 2
        reply: That halves all the way down to 1. The recursion stops at any odd number.
    hints:
      - The loop goes on until it reaches the base case.
      - The argument of the smaller call is the next value of `k`.
    explain: |
      The base case ends the loop, and each call is one round. With two calls, as in the Hanoi solver,
      a loop must keep its own stack. Part two shows how, in the lesson on helpers.

  - id: far-away
    numbers: {N: 64, K: [1000000, 4000, 96000]}
    text: The priests are at move {commas(K)} of their 64 disks.
    kind: number
    standalone: false
    ask: Which disk do they move?
    answer: nth_disk(K)
    mistakes:
      - answer: nth_disk(K) - 1
        reply: That is how often it can be halved. Add one.
      - answer: nth_disk(K) + 1
        reply: One too many. Stop halving as soon as the number is odd. An odd move has no halvings, and uses disk 1.
      - answer: "1"
        reply: Disk 1 makes only the odd moves.
    hints:
      - Halve it until it is odd, and count.
    explain: In a terminal, `hanoi show 64 --at {K}` shows that moment.
