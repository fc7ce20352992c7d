version: 1
id: roles
title: Pegs change roles
minutes: 8
explains: wrong-pegs-in-call
parts:
  - id: first-call
    numbers: {N: [4, 5, 6]}
    text: |
      A, B and C are pegs. `source`, `target` and `spare` are **roles**, and each call gives
      them out again. The first call is `move({N}, A, C, B)`: its source is A, its target
      is C and its spare is B.
    show: code
    kind: call
    ask: Which call does `move({N}, A, C, B)` make in phase 1?
    answer: nth_call(2)
    mistakes:
      - answer: f"move({N - 1}, A, C, B)"
        idea: roles-belong-to-pegs
        reply: Phase 1 writes `spare` in the target's place. The small tower must not go to C, since disk {N} needs that peg.
        show: pegs
      - answer: f"move({N}, A, B, C)"
        reply: The pegs are right, but the tower is one disk smaller.
    hints:
      - In the line of phase 1, put each name's value in its place.
      - "`n - 1` is {N - 1}, `source` is A, `spare` is B and `target` is C."
    explain: The caller's spare becomes the new call's target. Arguments go by their place, not by their name.

  - id: second-call
    numbers: {N: [4, 5, 6]}
    show: code
    kind: call
    ask: Which call does `move({N}, A, C, B)` make in phase 3?
    answer: nth_call(2 ** (N - 1) + 1)
    mistakes:
      - answer: f"move({N - 1}, A, C, B)"
        idea: roles-belong-to-pegs
        reply: The source is not always A. Phase 1 left the small tower on B.
        show: trace depth 1
      - answer: f"move({N - 1}, C, B, A)"
        idea: shared-variables
        reply: Phase 1 did not change this frame's roles. Its `spare` is still B.
    hints:
      - Where is the small tower after phase 1? Where must it go? The peg left over is the spare.
    explain: The caller's spare becomes the new call's source.
    then: trace depth 1

  - id: deeper
    numbers: {N: [4, 5, 6]}
    text: Now stand inside that call, `move({N - 1}, B, C, A)`.
    show: [code, "pegs at move {2 ** (N - 1)}"]
    kind: call
    standalone: false
    level: medium
    ask: Which call does `move({N - 1}, B, C, A)` make in its own phase 1?
    answer: nth_call(2 ** (N - 1) + 2)
    mistakes:
      - answer: f"move({N - 2}, A, B, C)"
        idea: roles-belong-to-pegs
        reply: In this frame `source` is B, and `spare` is A.
        show: trace from call {2 ** (N - 1) + 1} to call {2 ** (N - 1) + 2}
      - answer: f"move({N - 2}, B, C, A)"
        idea: roles-belong-to-pegs
        reply: That sends them to C, which disk {N - 1} needs.
    hints:
      - Here `source` is B, `target` is C and `spare` is A.
    explain: The rule is the same in every frame. Only the pegs that play the roles differ.

  - id: step
    text: |
      In the stepper, the roles are written under the pegs. Step forwards, and watch
      them change at every call and change back at every return. The disks of the present
      call stand out from the others.
    show: stepper at call 2

  - id: after-return
    numbers: {N: [4, 5]}
    show: trace to return {2 ** (N - 1) - 1} depth 1
    kind: peg
    ask: That smaller call has just returned. Which peg is `target` now, in the first call?
    answer: value("target", f"return {2 ** (N - 1) - 1}")
    mistakes:
      - answer: SPARE
        idea: shared-variables
        reply: B was the smaller call's target, and that frame is gone.
        show: trace to move {2 ** (N - 1)} depth 1
    hints:
      - Look at the first line of the trace. Can another frame change those values?
    explain: Nothing has to swap the roles back. Each frame had its own all along.

  - id: first-move
    numbers: {N: [4, 6, 2]}
    text: Phase 1 swaps the target and the spare. So does the phase 1 inside it, and so on down.
    show: [trace to call 2, pegs]
    kind: move
    ask: What is the very first move with {N} disks?
    answer: nth_move(1)
    mistakes:
      - answer: START + " to " + GOAL
        idea: first-move-to-goal
        reply: The target flips at each level, and here it flips an odd number of times.
        show: trace to move 1
    hints:
      - Write down the target for {N} disks, then for {N - 1}, and so on down to 1.
    explain: With an odd number of disks, the first move goes to the goal. With an even number, to the spare.
