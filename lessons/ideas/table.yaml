# The mistaken ideas that the tutor keeps track of. Progress is kept under the ids, so they never change.
#
# `belief` completes "You may be thinking that…". `name` is what is true instead.
# `lesson` and `part` are where the course teaches it. `mistakes` are the diagnoses that point to it.

- id: after-call-never-runs
  belief: code after a call never runs
  name: A caller goes on after its call
  lesson: before-and-after
  part: after
  mistakes: [missing-move]

- id: after-call-runs-first
  belief: code after the call runs first
  name: A caller waits for its call
  lesson: calls
  part: order
  mistakes: [move-out-of-order]

- id: recursion-is-a-loop
  belief: recursion is a loop
  name: Each call is a new frame, not a turn of a loop
  lesson: countdown
  part: count-calls

- id: one-call-is-enough
  belief: one smaller call is enough
  name: Some problems need two smaller calls
  lesson: three-steps
  part: folded
  mistakes: [missing-call]

- id: call-expands-once
  belief: only the first call makes more calls
  name: Smaller calls make calls too
  lesson: countdown
  part: predict

- id: calls-run-together
  belief: both calls run together
  name: One call ends before the next starts
  lesson: predict
  part: disks

- id: shared-variables
  belief: all frames share their variables
  name: Each frame has its own variables
  lesson: frames
  part: own-n

- id: return-ends-all
  belief: "`return` ends every call"
  name: A return ends only one call
  lesson: calls
  part: return

- id: frames-never-leave
  belief: frames never leave the stack
  name: A frame leaves when its call returns
  lesson: calls
  part: stack

- id: base-case-is-no-call
  belief: the base case is not a call
  name: The base case is a call too
  lesson: countdown
  part: count-calls

- id: roles-belong-to-pegs
  belief: each peg keeps its role in every call
  name: Pegs change roles from call to call
  lesson: roles
  part: first-call
  mistakes: [wrong-pegs-in-call, goal-and-spare-swapped]

- id: base-case-off-by-one
  belief: the base case has no work of its own to do
  name: The base case does its own small job
  lesson: repair
  part: off-by-one
  mistakes: [base-case-off-by-one]

- id: base-case-ensures-stop
  belief: a function with a base case always stops
  name: Every call must reach a base case
  lesson: repair
  part: skipped-base
  mistakes: [never-stops, base-case-not-reached]

- id: results-return-alone
  belief: a result comes back without `return`
  name: Every result needs its own return
  lesson: frames
  part: lost-result
  mistakes: [result-not-returned]

- id: growth-is-linear
  belief: each disk adds the same number of moves
  name: Two calls make the work grow faster and faster
  lesson: counting
  part: growth

- id: growth-is-doubling
  belief: each disk just doubles the moves
  name: A call's own work counts too
  lesson: counting
  part: formula

- id: first-move-to-goal
  belief: the first move always goes to the goal
  name: The first move depends on the number of disks
  lesson: roles
  part: first-move

- id: stops-by-itself
  belief: recursion stops by itself when nothing is left
  name: Recursion needs a base case
  lesson: countdown
  part: no-base-case
  mistakes: [missing-base-case]

- id: print-returns
  belief: "`print` gives a result to the caller"
  name: Printing is not returning
  lesson: return-or-print
  part: shown
  mistakes: [print-for-return]

- id: result-is-kept
  belief: a call's result is kept without being stored
  name: A result must be stored or used
  lesson: return-or-print
  part: dropped

- id: any-base-value
  belief: the base case may return any value
  name: The base case returns the true answer
  lesson: first-and-rest
  part: empty
  mistakes: [wrong-base-value]

- id: smaller-answer-is-enough
  belief: the smaller call's answer is the whole answer
  name: Each call adds its own part to the smaller answer
  lesson: first-and-rest
  part: total
  mistakes: [wrong-combination]

- id: slice-changes-list
  belief: a slice changes the list
  name: A slice is a new list
  lesson: first-and-rest
  part: slice

- id: any-smaller-call
  belief: any smaller problem will do
  name: The smaller problem is exactly what is left
  lesson: halving
  part: which-half
  mistakes: [wrong-smaller-problem]

- id: two-calls-cost-double
  belief: two calls cost twice as much as one
  name: Calls inside calls multiply the cost
  lesson: cost
  part: twice

- id: memo-changes-answer
  belief: a memo changes the answer
  name: A memo saves calls and keeps the answer
  lesson: memo
  part: same-answer

- id: list-is-copied
  belief: each frame has its own copy of a list that was passed
  name: Frames share a list that is passed
  lesson: choices
  part: shared
  mistakes: [shared-list]

- id: default-is-new
  belief: a default list is new at each call
  name: A default list is made only once
  lesson: choices
  part: default

- id: return-in-loop
  belief: a loop goes on to try every choice after `return`
  name: A return ends the loop too
  lesson: backtracking
  part: first-door

- id: undo-is-automatic
  belief: a choice is undone when its call returns
  name: A choice must be undone by hand
  lesson: backtracking
  part: path
