version: 1
id: bank-nested-data
title: Data that nests
topic: nested-data
parts:
  - id: linked-to-list
    given: |
      class Link:
          def __init__(self, value, rest=None):
              self.value = value
              self.rest = rest
    text: A linked list is `None`, or a `Link` with a value and the rest of the list.
    show: given
    kind: write
    ideas: [stops-by-itself, smaller-answer-is-enough]
    points: 2
    code: "def values(link):"
    tests:
      - values(None)
      - values(Link(7))
      - values(Link(1, Link(2)))
      - values(Link(5, Link(0, Link(8, Link(3)))))
    ask: Return its values as a Python list. `values(Link(1, Link(2)))` is `[1, 2]`.
    answer: |
      if link is None:
          return []
      return [link.value] + values(link.rest)
    hints:
      - The empty linked list is `None`.
      - "`link.value` is the first, and `link.rest` is the rest."
    explain: The function has the same two cases as the data.

  - id: tree-sum
    given: &tree |
      class Node:
          def __init__(self, value, left=None, right=None):
              self.value = value
              self.left = left
              self.right = right
    text: &about-trees A tree is `None`, or a `Node` with a value and two smaller trees.
    show: given
    kind: write
    ideas: [one-call-is-enough, any-base-value]
    points: 2
    code: "def tree_sum(tree):"
    tests:
      - tree_sum(None)
      - tree_sum(Node(7))
      - tree_sum(Node(1, Node(2), Node(4)))
      - tree_sum(Node(5, None, Node(3, Node(-8), Node(20))))
    ask: Return the sum of all its values. The empty tree gives 0.
    answer: |
      if tree is None:
          return 0
      return tree.value + tree_sum(tree.left) + tree_sum(tree.right)
    hints:
      - Start with the empty tree, `None`.
      - One friend adds up the left tree, and another the right. What is left for you?
    explain: With `None` as the base case, a leaf needs no case of its own.

  - id: leaves
    given: *tree
    text: *about-trees
    show: given
    kind: write
    level: medium
    points: 3
    ideas: [one-call-is-enough, base-case-ensures-stop]
    code: "def leaves(tree):"
    tests:
      - leaves(None)
      - leaves(Node(7))
      - leaves(Node(1, Node(2)))
      - leaves(Node(1, Node(2), Node(3)))
      - leaves(Node(1, None, Node(2, Node(3), Node(4))))
      - leaves(Node(1, Node(2, Node(3), Node(4, Node(5), Node(6)))))
    ask: Count its leaves. A leaf is a node whose two smaller trees are both `None`.
    answer: |
      if tree is None:
          return 0
      if tree.left is None and tree.right is None:
          return 1
      return leaves(tree.left) + leaves(tree.right)
    hints:
      - "There are two base cases: the empty tree, and a leaf."
      - Test for `None` first, since `None` has no `left`.
      - Any other node adds up the leaves of its two sides.
    explain: A node with one child calls `leaves(None)`, so that base case is needed too.

  - id: level
    given: *tree
    text: *about-trees
    show: given
    kind: write
    level: exam
    points: 5
    ideas: [one-call-is-enough, any-smaller-call]
    code: "def level(tree, depth):"
    tests:
      - level(None, 0)
      - level(Node(7), 0)
      - level(Node(7), 1)
      - level(Node(1, Node(2), Node(3)), 1)
      - level(Node(1, Node(2, None, Node(4)), Node(3, Node(5), Node(6))), 2)
      - level(Node(1, Node(2, Node(4, Node(8))), Node(3, None, Node(5, Node(9)))), 3)
    ask: |
      Return a list of the values that are `depth` steps below the top, from left to right.
      `level(Node(1, Node(2), Node(3)), 1)` is `[2, 3]`. At depth 0 it is `[1]`.
    answer: |
      if tree is None:
          return []
      if depth == 0:
          return [tree.value]
      return level(tree.left, depth - 1) + level(tree.right, depth - 1)
    hints:
      - The tree can run out, and so can the depth. Each is a base case.
      - A node that is 2 steps below you is how many steps below your child?
    explain: Both arguments get smaller, so each has a base case.

  - id: is-balanced
    given: *tree
    text: *about-trees
    show: given
    kind: write
    level: exam
    points: 5
    ideas: [one-call-is-enough, smaller-answer-is-enough]
    code: "def is_balanced(tree):"
    tests:
      - is_balanced(None)
      - is_balanced(Node(1))
      - is_balanced(Node(1, Node(2)))
      - is_balanced(Node(1, Node(2, Node(3))))
      - is_balanced(Node(1, None, Node(2, None, Node(3))))
      - is_balanced(Node(1, None, Node(2, Node(3), Node(4))))
      - is_balanced(Node(1, Node(2, Node(3)), Node(4)))
      - is_balanced(Node(1, Node(2, Node(3, Node(4))), Node(5, Node(6))))
      - is_balanced(Node(1, Node(2, Node(3)), Node(4, Node(5, Node(6)))))
    ask: |
      The height of a tree is the number of nodes on its longest way down. A tree is balanced if, at every
      node, the heights of the two sides differ by at most 1. Return `True` or `False`. Write `height` too, as a helper.
    answer: |
      def height(tree):
          if tree is None:
              return 0
          return 1 + max(height(tree.left), height(tree.right))

      def is_balanced(tree):
          if tree is None:
              return True
          if abs(height(tree.left) - height(tree.right)) > 1:
              return False
          return is_balanced(tree.left) and is_balanced(tree.right)
    hints:
      - A tree is one node higher than its higher side. The empty tree has height 0.
      - Compare the two heights at the top yourself. `abs` drops a minus sign.
      - The rule is for every node, so both sides must be balanced too.
    explain: Two questions about a tree make two recursive functions.

  - id: deep-count
    kind: write
    level: medium
    points: 3
    ideas: [call-expands-once, result-is-kept, return-in-loop]
    code: "def deep_count(items, wanted):"
    tests:
      - deep_count([], 1)
      - deep_count([1, 2, 1], 1)
      - deep_count([[3]], 3)
      - deep_count([1, [2, 1], [[1]]], 1)
      - deep_count([[], [5, [4, [5, 5]], 6], 5], 5)
    ask: |
      A list holds numbers and other such lists. Count how often a number is in it, at any depth.
      `deep_count([1, [2, 1], [[1]]], 1)` is 3. `isinstance(item, list)` tells if an item is a list.
    answer: |
      count = 0
      for item in items:
          if isinstance(item, list):
              count += deep_count(item, wanted)
          elif item == wanted:
              count += 1
      return count
    hints:
      - Use a loop to go along the list, and a call to go into an inner list.
      - Add each call's result to a count. Return the count after the loop.
    explain: A list with no lists in it makes no call. That is the base case.

  - id: folder-size
    kind: write
    level: medium
    points: 3
    ideas: [call-expands-once, return-in-loop]
    code: "def size(folder):"
    tests:
      - size({{}})
      - 'size({{"a": 3}})'
      - 'size({{"a": 3, "old": {{"b": 4, "c": 5}}}})'
      - 'size({{"x": {{"y": {{"z": 9}}, "empty": {{}}, "w": 2}}, "v": 30}})'
    ask: |
      A folder is a dictionary. Each value is a file's size, or another folder. Return the total size.
      `size({{"a": 3, "old": {{"b": 4, "c": 5}}}})` is 12. `isinstance(value, dict)` tells if a value is a folder.
    answer: |
      total = 0
      for value in folder.values():
          if isinstance(value, dict):
              total += size(value)
          else:
              total += value
      return total
    hints:
      - "`for value in folder.values():` goes through all that is in a folder."
      - A file adds its own size. For a folder, ask a smaller call.
    explain: This is how a computer finds the size of a real folder.

  - id: nested-depth
    numbers: {K: [0, 1, 2, 3]}
    solver: |
      def show(item):
          if isinstance(item, list):
              for inner in item:
                  show(inner)
          else:
              print(item)
    call: show({[[1, [2, 3], 4], [[1, [2]], 3, 4], [[1], [2], [3, 4]], [1, [[[2]]], 3]][K]})
    show: code
    kind: number
    level: medium
    ask: What is the largest number of frames on the stack at one time?
    answer: depth()
    mistakes:
      - answer: calls()
        idea: frames-never-leave
        reply: That counts all the calls. The call for one item returns before the call for the next starts.
      - answer: depth() - 1
        idea: base-case-is-no-call
        reply: A plain number gets a call of its own too.
    hints:
      - Find the number that is inside the most brackets. Which calls are waiting while it is printed?
    explain: There is one frame for each list round that number, and one for the number.
    then: trace
