version: 1
id: calls
title: A caller waits
minutes: 6
solver: |
  def tea():
      print("cup")
      water()
      print("drink")

  def water():
      print("boil")
      print("pour")

  tea()
parts:
  - id: order
    text: |
      Recursion is made of ordinary function calls, so we look at those first. The code
      in this course is Python.
    show: code
    kind: output
    ask: What does this print?
    answer: printed()
    mistakes:
      - answer: '"cup drink boil pour"'
        idea: after-call-runs-first
        reply: A call is not saved for later. `tea` stops at line 3 until `water` is over.
        show: trace to print 2
      - answer: '"cup boil pour"'
        idea: after-call-never-runs
        reply: When `water` is over, `tea` goes on from where it stopped.
        show: trace from return 1
    hints:
      - Start at the last line. When you meet a call, go into that function.
      - When `water` runs out of lines, go back to just after its call.
    explain: "`tea` **waits** while `water` runs, and then goes on."
    then: trace

  - id: stack
    solver: &breakfast |
      def breakfast():
          toast()
          tea()

      def toast():
          print("crunch")

      def tea():
          print("sip")

      breakfast()
    text: |
      A call that has started and not yet returned is a **frame**. The frames pile up in
      the **call stack**. Only the newest one runs; the others wait.
    show: code
    kind: stack
    ask: Which frames are on the stack when "sip" is printed?
    answer: stack("print 2")
    mistakes:
      - answer: '"breakfast toast tea"'
        idea: frames-never-leave
        reply: "`toast` has returned, so its frame is gone before `tea` starts."
        show: trace to print 2
      - answer: '"tea"'
        reply: That one is running. But who called it, and is still waiting?
    hints:
      - Which calls have started? Which of those have already returned?
    explain: A call adds a frame. A return takes it away. Here the oldest is at the top.
    then: stack at print 2

  - id: count-frames
    solver: *breakfast
    show: code
    kind: number
    ask: What is the largest number of frames on the stack at one time?
    answer: depth()
    mistakes:
      - answer: calls()
        idea: frames-never-leave
        reply: That is the number of calls. `toast` and `tea` are never open together.
    hints:
      - Can `toast` and `tea` be open at the same time?
    explain: That number is the **depth**. In a trace, deeper calls are further right.
    then: trace

  - id: return
    solver: |
      def outer():
          inner()
          print("B")

      def inner():
          print("A")
          return
          print("X")

      outer()
    text: "`return` ends a call at once."
    show: code
    kind: output
    ask: What does this print?
    answer: printed()
    mistakes:
      - answer: '"A"'
        idea: return-ends-all
        reply: It ends only `inner`, the call that it is in. `outer` then goes on.
        show: trace
      - answer: '"A X B"'
        reply: Line 8 comes after `return`, so it never runs.
    hints:
      - Which call does the `return` on line 7 end? Who was waiting for it?
    explain: "`return` ends one call: the newest."

  - id: sandwich
    kind: order
    ideas: [after-call-runs-first]
    code: |
      def sandwich():
          print("bread")
          filling()
          print("lid")

      def filling():
          print("cheese")
          print("tomato")
    call: sandwich()
    ask: |
      The lines of `sandwich` are mixed up. `filling()` prints cheese and tomato. Order
      the lines to print: bread cheese tomato lid.
    mistakes:
      - answer: 1 3 2
        reply: The lid went on before the filling. A call runs where it is written.
    hints:
      - The call goes where its printing belongs.
    explain: |
      You did not look inside `filling`. You **trusted** it to do its job. Remember that
      feeling: recursion needs it.
