version: 1
id: predict
title: Predict the trace and the stack
minutes: 10
parts:
  - id: first-disk
    numbers: {N: [4, 5, 6]}
    text: You can trust the smaller calls. You can also open them, and follow the machine.
    show: code
    kind: number
    ask: With {N} disks, which disk moves first?
    answer: nth_disk(1)
    mistakes:
      - answer: N
        idea: after-call-runs-first
        reply: The first call moves disk {N} only in phase 2, after all of phase 1.
        show: trace to move 1
      - answer: N - 1
        idea: call-expands-once
        reply: "`move({N - 1}, ...)` also starts with a call, and so does the next."
        show: trace to move 1
    hints:
      - Each call starts with a smaller call. Which is the first that does not?
    explain: "{N} calls are made before anything moves."
    then: trace to move 1

  - id: what-next
    numbers: {N: [4, 5]}
    show: [code, trace to move 1]
    kind: move
    ideas: [return-ends-all]
    ask: The base case has moved, and returns. What is move 2?
    answer: nth_move(2)
    mistakes:
      - answer: nth_move(1)
        reply: That is the move of the base case. Look at the pegs in the frame above it.
    hints:
      - The newest waiting frame is `{nth_call(N - 1)}`. It goes on with its phase 2.
    explain: After a return, look at the newest frame that is waiting.
    then: trace to move 2

  - id: disks
    numbers: {N: [3, 4]}
    show: code
    kind: output
    level: medium
    ask: With {N} disks, which disk is moved at each move? List their numbers in order.
    answer: disks_moved()
    mistakes:
      - answer: '"1"'
        idea: return-ends-all
        reply: The base case returns only to its caller, which still has two phases to do.
        show: trace to move 2
      - answer: series(1, N)
        idea: one-call-is-enough
        reply: After its own disk, each frame makes a second call, to rebuild.
        show: trace to move 3
      - answer: '"1 1 1 1 2 2 3" if N == 3 else "1 " * 8 + "2 2 2 2 3 3 4"'
        idea: calls-run-together
        reply: The calls do not go level by level. Phase 1 is over before phase 2 starts.
        show: trace to move 3
      - answer: '"3 2 2 1 1 1 1" if N == 3 else "4 3 3 2 2 2 2" + " 1" * 8'
        idea: calls-run-together
        reply: The calls do not go level by level. Only the newest frame ever runs.
        show: trace to move 3
    hints:
      - With 2 disks it is {disks_moved(2)}. Each size is the size before, the new disk, and the size before again.
    explain: It is the pattern of `ruler`, from the lesson on work before and after the call.

  - id: stack
    numbers: {N: [4, 5]}
    show: trace to move 3
    kind: stack
    level: medium
    ask: Which frames are on the stack at move 3, the last line above?
    answer: stack("move 3")
    mistakes:
      - answer: series(N, 1) + " 1"
        idea: frames-never-leave
        reply: The first `move(1, ...)` has returned. Its frame is gone.
        show: trace to return 1
      - answer: series(N, 2)
        idea: base-case-is-no-call
        reply: The move is made inside `{nth_call(N + 1)}`, which has a frame too.
    hints:
      - Follow the lines of the tree up from the last row. Leave out a call that has its `return`.
    explain: The stack is the path from the top of the trace down to this line.
    then: stack at move 3

  - id: stack-at-the-middle
    numbers: {N: [4, 5, 6]}
    show: code
    kind: number
    ask: There are {N} disks. How many frames are on the stack while disk {N} itself moves?
    answer: frames(f"move {2 ** (N - 1)}")
    mistakes:
      - answer: 2 ** (N - 1)
        idea: frames-never-leave
        reply: That many calls have been made, but all of phase 1 has returned.
        show: trace to move {2 ** (N - 1)} depth 1
      - answer: N
        reply: The stack is that deep only while disk 1 moves.
    hints:
      - Which call moves disk {N}? Is any other call still open?
    explain: The stack grows and shrinks all the time. Halfway through, it is down to the first call.

  - id: step
    numbers: {N: 4}
    text: |
      Test yourself in the stepper. Say what will happen, then take one step.
      You can also step **over** a whole call, or let it **play**.
    show: stepper at move 4

  - id: later-move
    numbers: {N: [4, 5]}
    show: trace depth 1
    kind: move
    level: exam
    ask: What is move {3 * 2 ** (N - 2)}? It is exactly in the middle of phase 3.
    answer: nth_move(3 * 2 ** (N - 2))
    mistakes:
      - answer: START + " to " + GOAL
        idea: roles-belong-to-pegs
        reply: Look at the source in the call of phase 3.
    hints:
      - The middle move of any call is its phase 2, from its source to its target.
    explain: You jumped to that move by trusting all the calls before it.
