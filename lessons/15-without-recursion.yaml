version: 1
id: without-recursion
title: Without recursion
parts:
  - id: round
    numbers: {N: [4, 5]}
    text: |
      The same moves can be made with no stack at all. Disk 1 makes every second move. With {N}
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
    ask: Solve four disks by that rule. Disk 1 goes A, B, C, A; between its moves, make the only other move.
    hints:
      - Start with disk 1 from A to B. You may type several moves on one line.
    explain: It works, but the rule does not tell you why. The recursion does.

  - id: binary
    numbers: {N: 6, K: [12, 24, 20]}
    text: |
      Which disk moves? Write the number of the move in binary, and count the zeros at its end.

          move   binary   disk
          1           1      {nth_disk(1)}
          2          10      {nth_disk(2)}
          3          11      {nth_disk(3)}
          4         100      {nth_disk(4)}
          6         110      {nth_disk(6)}
          8        1000      {nth_disk(8)}
    kind: number
    ask: Which disk moves at move {K}?
    answer: nth_disk(K)
    mistakes:
      - answer: nth_disk(K) - 1
        reply: That is the number of zeros. Compare it with the table.
    hints:
      - Each zero at the end means that the number can be halved once. How often can {K} be halved?
    explain: The disk is one more than the number of zeros at the end.

  - id: move-k
    kind: fill
    code: |
      def disk(k):
          if k % 2 == 1:
              return ___
          return ___ + disk(k // 2)
    tests: [disk(1), disk(2), disk(4), disk(7), disk(12)]
    text: "`k % 2 == 1` means that `k` is odd, and `k // 2` is half of `k`."
    ask: Make `disk(k)` return the disk that moves at move `k`.
    answer: 1, 1
    mistakes:
      - answer: 0, 1
        reply: That counts the zeros. The smallest disk is number 1, not 0.
    hints:
      - Which disk makes the odd moves? And each halving means one size larger.
    explain: Even the shortcut is a small recursion.

  - id: far-away
    numbers: {N: 64, K: [1000000, 4000, 96000]}
    text: The priests are at move {commas(K)} of their 64 disks.
    kind: number
    ask: Which disk do they move?
    answer: nth_disk(K)
    mistakes:
      - answer: nth_disk(K) - 1
        reply: That is how often it can be halved. Add one.
    hints:
      - Halve it until it is odd, and count.
    explain: To see that moment, run `hanoi show 64 --at {K}`.
