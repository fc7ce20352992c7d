version: 1
id: backtracking
title: Backtracking
minutes: 20
parts:
  - id: first-door
    solver: |
      doors = {"hall": ["attic", "shed"], "attic": [], "shed": ["out"]}

      def escape(room):
          if room == "out":
              return True
          for door in doors[room]:
              return escape(door)
          return False
    call: escape("hall")
    text: |
      In Hanoi we always knew the right move. In a maze we must try a door, and it may lead
      nowhere. `doors` says where each room leads: the attic is a dead end, and the shed leads out.
    show: code
    kind: choose
    ask: What does this return?
    options:
      - text: "`True`: it tries the attic, and then the shed"
        idea: return-in-loop
        reply: The attic's answer comes back to line 7. What does line 7 do with it?
        show: trace to return 1
      - text: "`False`: it never tries the shed"
        right: result() == False
      - text: "`None`: the attic has no doors"
        reply: With no doors, the loop does nothing. Then line 8 runs.
        show: trace to return 1
    hints:
      - Can a loop go on after a `return`?
    explain: "`return` ends the loop too. One dead end must not end the search."

  - id: next-door
    kind: fill
    text: '`escape` must say whether any way leads from a room to "out".'
    show: given
    ideas: [return-in-loop]
    code: |
      def escape(room):
          if room == "out":
              return True
          for door in doors[room]:
              if ___:
                  return True
          return ___
    given: |
      doors = {"hall": ["attic", "shed"], "attic": [], "shed": ["out"]}
    tests: ['escape("out")', 'escape("attic")', 'escape("shed")', 'escape("hall")']
    ask: Make it try the next door after a dead end.
    answer: escape(door), False
    mistakes:
      - answer: door == "out", False
        idea: call-expands-once
        reply: That looks only one room ahead. Ask a friend whether this door leads out in the end.
      - answer: escape(door), True
        idea: any-base-value
        reply: Line 7 runs only when every door has failed.
    hints:
      - "The smaller problem: can you escape from the room behind this door?"
      - What is the answer when no door has worked?
    explain: Say yes at the first success. Say no only after the loop. To go back and try again is **backtracking**.
    then: trace

  - id: path
    solver: |
      doors = {"hall": ["attic", "shed"], "attic": [], "shed": ["out"]}

      def escape(room, path):
          path.append(room)
          if room == "out":
              print(path)
              return True
          for door in doors[room]:
              if escape(door, path):
                  return True
          return False
    call: escape("hall", [])
    text: This search of a maze also keeps its path. `doors` says where each room leads.
    show: code
    kind: output
    ask: Which rooms does it print?
    answer: printed()
    mistakes:
      - answer: printed().replace("'attic', ", "")
        idea: undo-is-automatic
        reply: The attic's frame has gone. But has any line taken the attic out of the shared list?
        show: trace to return 1
    hints:
      - Line 4 runs in every room that is tried. Which line takes a room out?
    explain: |
      It needs `path.pop()` before line 11. So backtracking has three steps: **choose**,
      **explore**, and **undo** the choice.

  - id: flood
    kind: write
    level: exam
    points: 5
    text: |
      In a grid you can walk in circles. So **flood fill** marks each cell before it explores
      from there. It undoes nothing, because no cell needs a second visit.

          before         after flood(grid, 1, 1)
          # # # # # #    # # # # # #
          # . . # . #    # o o # . #
          # . # . . #    # o # . . #
          # # # # # #    # # # # # #

      `grid[row][col]` is one cell. A wall all round keeps you inside. The tests
      use `after_flood`, which writes a grid row by row: `"### #o# ###"`.
    given: |
      def after_flood(picture, row, col):
          grid = [list(line) for line in picture.split()]
          flood(grid, row, col)
          return " ".join("".join(line) for line in grid)
    code: "def flood(grid, row, col):"
    tests:
      - 'after_flood("### #.# ###", 1, 1)'
      - 'after_flood("### #.# ###", 0, 1)'
      - 'after_flood("#### #..# ####", 1, 1)'
      - 'after_flood("#### #..# ####", 1, 2)'
      - 'after_flood("### #.# #.# ###", 1, 1)'
      - 'after_flood("### #.# #.# ###", 2, 1)'
      - 'after_flood("##### #.#.# ##.## #.#.# #####", 2, 2)'
      - 'after_flood("##### #.#.# ##### #.#.# #####", 1, 1)'
      - 'after_flood("##### #.#.# ##### #.#.# #####", 3, 3)'
      - 'after_flood("##### ###.# ###.# #####", 1, 3)'
      - 'after_flood("#### #### #### #..# ####", 3, 1)'
      - 'after_flood("###### #..#.# #..#.# #....# ######", 1, 4)'
    ask: From this cell, go up, down, left and right, but never onto a wall. Change each "." that you reach to "o". If you start on a wall, do nothing.
    answer: |
      if grid[row][col] != ".":
          return
      grid[row][col] = "o"
      flood(grid, row - 1, col)
      flood(grid, row + 1, col)
      flood(grid, row, col - 1)
      flood(grid, row, col + 1)
    mistakes:
      - answer: |
          if grid[row][col] == "#":
              return
          grid[row][col] = "o"
          flood(grid, row - 1, col)
          flood(grid, row + 1, col)
          flood(grid, row, col - 1)
          flood(grid, row, col + 1)
        idea: base-case-ensures-stop
        reply: Two neighbours call each other for ever. Mark a cell first, and stop at a marked cell too.
      - answer: |
          if grid[row][col] != ".":
              return
          grid[row][col] = "o"
          flood(grid, row + 1, col)
          flood(grid, row, col + 1)
        reply: That goes only down and right. A cell has four neighbours.
    hints:
      - 'The smallest case: the cell is not ".". It is a wall, or it is marked already.'
      - Mark the cell first. That makes the problem smaller, since one "." fewer is left.
      - "The smaller problems: four calls, one for each neighbour."
    explain: All the calls share one grid, and here that is just what we want.

  - id: dead-end
    solver: |
      def free(cols):
          row = len(cols)
          return [c for c in range(4) if all(abs(cols[r] - c) not in (0, row - r) for r in range(row))]
    call: free([0, 2])
    text: |
      Put four **queens** on this board, one in each row. No two may share a column or a diagonal.
      We go down the rows, and try the columns from the left.

                  0 1 2 3
          row 0   Q . . .
          row 1   . . Q .
          row 2   . . . .   no square here is safe
          row 3   . . . .
    kind: choose
    ask: The call for row 2 returns. What happens next?
    options:
      - text: The search ends, with no solution
        idea: return-ends-all
        reply: Only that call ends. The call for row 1 waits in its loop, with a column still to try.
      - text: The board is cleared, and row 0 tries column 1
        reply: That comes later. A call returns to its own caller, and row 1 has not finished.
      - text: Row 1 takes its queen back, and tries column 3
        right: result() == []
      - text: Row 2 stays empty, and row 3 is tried
        reply: Every row needs a queen. So an earlier choice must change.
    hints:
      - Which call is waiting for row 2's answer?
    explain: The newest choice is undone first. The stack remembers where each row's loop had got to.

  - id: queens
    kind: write
    level: exam
    points: 5
    ideas: [undo-is-automatic, return-in-loop]
    text: |
      Put one queen in each row of a board with `n` rows and `n` columns. `cols` lists the columns of
      the queens so far: `[0, 2]` means column 0 in row 0, and column 2 in row 1.

      `is_safe(cols, col)` is there for you. It says whether the next queen may go in column `col`.
    given: |
      def is_safe(cols, col):
          for row in range(len(cols)):
              if abs(cols[row] - col) in (0, len(cols) - row):
                  return False
          return True
    code: "def queens(n, cols):"
    tests: ["queens(1, [])", "queens(2, [])", "queens(4, [1, 3])", "queens(4, [0, 2])", "queens(4, [])", "queens(5, [0])", "queens(5, [])"]
    # A board never has too many queens.
    harmless: ["if len(cols) >= n:"]
    ask: Return the number of ways to finish the board. `queens(4, [])` is 2.
    answer: |
      if len(cols) == n:
          return 1
      ways = 0
      for col in range(n):
          if is_safe(cols, col):
              cols.append(col)
              ways += queens(n, cols)
              cols.pop()
      return ways
    mistakes:
      - answer: |
          if len(cols) == n:
              return 1
          ways = 0
          for col in range(n):
              if is_safe(cols, col):
                  cols.append(col)
                  ways += queens(n, cols)
          return ways
        reply: Only the first safe column is really tried. Do you `return` inside the loop, or leave the queen in `cols`?
      - answer: |
          if len(cols) == n:
              return 1
          ways = 0
          for col in range(n):
              if is_safe(cols, col):
                  ways = queens(n, cols + [col])
          return ways
        reply: That keeps only the last safe column's count. Add them all up.
    hints:
      - "The smallest case: `cols` has `n` queens. That is 1 way."
      - "The smaller problems: for each safe column, append it, and count the ways from there."
      - "Left to do: pop the column again, and add up the counts. Return the sum after the loop."
    explain: Choose, explore, undo. The same three steps find a way through a maze, or solve a sudoku.
