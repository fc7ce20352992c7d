version: 1
id: why-it-works
title: Why it works, and cannot be beaten
minutes: 7
parts:
  - id: induction
    numbers: {N: [5, 8, 20]}
    text: |
      Is it safe to trust the smaller calls? One disk clearly works. And when `move` works
      for some size, the three phases make it work for one disk more.
    show: trace depth 1
    kind: choose
    ask: What must you know, to be sure that this call works?
    options:
      - text: That each of its {commas(moves())} moves is legal, checked one by one
        reply: That would do, but there is a much shorter way. Look at the folded lines.
      - text: That `move` works for {N - 1} disks, between any two pegs
        right: true
      - text: That `move` works for {N - 1} disks, from A to C
        reply: Look at the two folded calls. Neither goes from A to C.
    hints:
      - The trace has three phases. Which of them do you have to take on trust?
    explain: |
      It works for 1, so for 2, so for 3, and so on without end. That kind of proof is called
      **induction**. It is why the trust is safe.

  - id: big-disks
    numbers: {N: 4}
    text: One worry is left. Disk 4 is still on a peg while the smaller call works.
    show: pegs at move 8
    kind: choose
    standalone: false
    ask: Why can it move disks 1-3 as if disk 4 were not there?
    options:
      - text: It never uses the peg that disk 4 is on
        reply: It does. Disk 4 is on C, and C is its target.
      - text: It moves disk 4 away when it needs to
        reply: Disk 4 moves {moves_of(4)} time in the whole run.
      - text: Any of its disks may go on top of disk 4
        right: true
    hints:
      - When is a move forbidden?
    explain: To a smaller disk, a larger one is as good as an empty peg.

  - id: lower-bound
    numbers: {N: [5, 6, 7]}
    text: |
      Could a clever player do better? In any solution, the largest disk must move. Before its
      first move, all the others must gather on one peg. After its last move, they must all
      come on top of it.

      Suppose that {N - 1} disks cannot be moved in under {moves(N - 1)} moves.
    kind: number
    ideas: [one-call-is-enough]
    ask: At least how many moves does any solution for {N} disks need?
    answer: moves()
    mistakes:
      - answer: moves(N - 1) + 1
        idea: one-call-is-enough
        reply: The smaller tower has to move before the largest disk, and again after it.
      - answer: 2 * moves(N - 1)
        reply: The largest disk must move at least once too.
    hints:
      - "Add three numbers: the moves before disk {N} moves, its own move, and the moves after."
    explain: That is just what our solver takes. It is best for 1 disk. So it is best for 2, then for 3, and so on.

  - id: toy
    numbers: {N: [8, 10, 12]}
    text: The toy that Lucas brought out in 1883 had eight disks. You can now find the best score without playing.
    kind: number
    ask: What is the fewest number of moves for {N} disks?
    answer: moves()
    mistakes:
      - answer: 2 ** (N - 1)
        idea: growth-is-doubling
        reply: Those are only the moves of the smallest disk.
      - answer: 2 ** N
        reply: One too many. One disk takes 1 move, not 2.
    hints:
      - For `n` disks it is `2**n - 1`.
    explain: At one move a second, that takes {duration(moves())}.

  - id: legend
    numbers: {N: 64}
    text: |
      A tale came with the toy. Priests in Benares move a tower of 64 gold disks, and the
      world ends with their last move. It is only a story, but we can do the sum.
    kind: choose
    ask: At one move a second, how long do 64 disks take?
    options:
      - text: Some hours
        idea: growth-is-linear
        reply: 20 disks already take {duration(moves(20))}.
      - text: Some thousands of years
        reply: 40 disks already take {duration(moves(40))}, and each disk doubles that.
      - text: Hundreds of billions of years
        right: 10 ** 11 < moves() // 31557600 < 10 ** 12
    hints:
      - 32 disks take {duration(moves(32))}. Now double that, 32 times.
    explain: |
      It is {commas(moves())} moves: {duration(moves())}. Yet the plan is still three
      lines, and the stack is never over {depth()} frames deep.
    then: trace depth 1
