version: 1
id: bank-backtracking
title: Backtracking
topic: backtracking
parts:
  - id: split-words
    kind: write
    level: medium
    points: 3
    ideas: [return-in-loop, results-return-alone]
    code: "def can_spell(text, pieces):"
    tests:
      - can_spell("", ["a"])
      - can_spell("a", [])
      - can_spell("a", ["b"])
      - can_spell("ab", ["b", "a"])
      - can_spell("ab", ["a"])
      - can_spell("banana", ["na", "ba"])
      - can_spell("carpet", ["carp", "car", "pet"])
      - can_spell("carpets", ["carp", "car", "pet"])
    ask: |
      Return `True` if the text can be made by joining pieces, and `False` if not. A piece may be used many times.
      `can_spell("banana", ["na", "ba"])` is `True`, and so is any empty text. `text.startswith(piece)` will help.
    answer: |
      if text == "":
          return True
      for piece in pieces:
          rest = text[len(piece):]
          if text.startswith(piece) and can_spell(rest, pieces):
              return True
      return False
    mistakes:
      - answer: |
          if text == "":
              return True
          for piece in pieces:
              if text.startswith(piece):
                  return can_spell(text[len(piece):], pieces)
          return False
        idea: return-in-loop
        reply: The first piece that fits may lead to a dead end. Then the loop must go on to the next.
    hints:
      - Try each piece as the first one. What is left of the text after it?
      - Return inside the loop only when a try has worked.
      - Return `False` after the loop, when every piece has failed.
    explain: One success is enough for `True`. `False` needs every choice to fail.

  - id: region
    kind: write
    level: exam
    points: 5
    ideas: [base-case-ensures-stop, list-is-copied]
    code: "def region(grid, row, col):"
    tests:
      - region([[0]], 0, 0)
      - region([[1]], 0, 0)
      - region([[1, 1, 0, 1]], 0, 0)
      - region([[1, 1, 0, 1]], 0, 1)
      - region([[1, 1, 0, 1]], 0, 3)
      - region([[1], [0], [1]], 0, 0)
      - region([[1, 0], [0, 1]], 1, 1)
      - region([[0, 1, 0], [1, 1, 1], [0, 1, 0]], 1, 1)
      - region([[1, 0, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]], 0, 2)
      - region([[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0]], 3, 0)
    # Nobody starts outside the grid.
    harmless:
      - "if row < 0 or row == len(grid) or col < 0 or col >= len(grid[row]):"
      - "if row < 0 or row >= len(grid) or col < 0 or col == len(grid[row]):"
    ask: |
      In a grid, 1 is land and 0 is water. Count the land that you can reach from `grid[row][col]` by steps
      up, down, left and right. Count that square too. On water, return 0. You may change the grid.
    answer: |
      if row < 0 or row >= len(grid) or col < 0 or col >= len(grid[row]):
          return 0
      if grid[row][col] == 0:
          return 0
      grid[row][col] = 0
      count = 1
      count += region(grid, row - 1, col) + region(grid, row + 1, col)
      count += region(grid, row, col - 1) + region(grid, row, col + 1)
      return count
    hints:
      - Return 0 outside the grid, and on water. Take care, since index -1 is no error in Python.
      - Two squares of land would call each other for ever. Turn your square into water first.
      - Count 1 for your own square, and add the four calls.
    explain: This is a flood fill. The problem gets smaller because less land is left.

  - id: queens
    given: |
      def is_safe(cols, col):
          for row, other in enumerate(cols):
              if other == col or abs(other - col) == len(cols) - row:
                  return False
          return True
    text: |
      `cols` lists the column of the queen in each row so far. This function is given. It tells if a queen
      may go in column `col` of the next row.
    show: given
    kind: write
    level: exam
    points: 5
    ideas: [return-in-loop, undo-is-automatic, list-is-copied]
    code: "def solve(n, cols):"
    tests:
      - solve(1, [])
      - solve(2, [])
      - solve(3, [])
      - solve(4, [])
      - solve(4, [2])
      - solve(4, [0])
      - solve(5, [])
    harmless: ["if len(cols) >= n:"]
    ask: |
      Finish a board of `n` queens, and return its list of columns. Try columns from 0 upwards, and return
      the first board that you find. If there is none, return `None`. `solve(4, [])` is `[1, 3, 0, 2]`.
    answer: |
      if len(cols) == n:
          return cols
      for col in range(n):
          if is_safe(cols, col):
              board = solve(n, cols + [col])
              if board is not None:
                  return board
      return None
    hints:
      - When `cols` has `n` queens, it is the answer.
      - For each safe column, ask a smaller call to finish `cols + [col]`.
      - If that call gives `None`, go on with the next column.
    explain: "`cols + [col]` is a new list, so there is nothing to undo. With `append`, you would need `pop`."

  - id: routes
    kind: write
    level: exam
    points: 5
    ideas: [undo-is-automatic, return-in-loop]
    code: "def routes(roads, here, goal, visited):"
    tests:
      - routes([[]], 0, 0, [])
      - routes([[], []], 0, 1, [])
      - routes([[1], [0]], 0, 1, [])
      - routes([[1], [0], []], 0, 2, [])
      - routes([[1, 2], [0, 2], [0, 1]], 0, 2, [])
      - routes([[1, 2], [0, 2, 3], [0, 1, 3], [1, 2]], 0, 3, [])
      - routes([[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]], 2, 0, [])
    ask: |
      Towns have numbers, and `roads[town]` lists the towns that you can go to from it. Count the routes
      from `here` to `goal` that visit no town twice. `visited` starts empty. From the goal itself, there is 1 route.
    answer: |
      if here == goal:
          return 1
      visited.append(here)
      count = 0
      for town in roads[here]:
          if town not in visited:
              count += routes(roads, town, goal, visited)
      visited.pop()
      return count
    mistakes:
      - answer: |
          if here == goal:
              return 1
          visited.append(here)
          count = 0
          for town in roads[here]:
              if town not in visited:
                  count += routes(roads, town, goal, visited)
          return count
        idea: undo-is-automatic
        reply: A town stays in `visited` after its call returns. So no other route can use it.
    hints:
      - Add up the routes from each next town that is not in `visited`.
      - Put `here` into `visited` before the loop.
      - Take it out again after the loop. Another route may pass through it.
    explain: Choose, explore, undo. `visited` always holds just the towns whose calls are on the stack.

  - id: no-undo
    numbers: {N: [2, 3, 4], K: [1, 5]}
    solver: |
      def explore(choices, path):
          if choices == []:
              return len(path)
          for choice in choices:
              path.append(choice)
              length = explore([], path)
          return length
    call: explore({[1, 2, 3, 4, 5, 6, 7, 8, 9][K:K + N]}, [])
    show: code
    kind: number
    level: medium
    ask: What does this call return?
    answer: result()
    mistakes:
      - answer: 1
        idea: undo-is-automatic
        reply: Line 5 adds each choice to `path`. Which line takes it out again?
    hints:
      - Write down `path` each time that line 6 runs.
    explain: A return undoes nothing. It needs `path.pop()` after line 6.
    then: trace

  - id: first-choice-only
    numbers: {K: [7, 10, 13, 16]}
    solver: |
      def pay(amount):
          print(amount)
          if amount <= 0:
              return amount == 0
          for coin in [6, 1]:
              return pay(amount - coin)
    call: pay({K})
    show: code
    kind: value
    level: medium
    ask: What does this call return?
    answer: result()
    mistakes:
      - answer: "True"
        idea: return-in-loop
        reply: With coins of 1 it could be paid. Does the loop ever get to that coin?
    hints:
      - Line 6 ends the call in the loop's first turn.
    explain: Only the first coin is ever tried. Return inside the loop only if the smaller call says `True`.
    then: trace
