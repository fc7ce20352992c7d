version: 1
id: nested-data
title: Data that nests
minutes: 20
parts:
  - id: own-calls
    numbers: {K: [4, 6, 9]}
    solver: |
      def deep_sum(items):
          total = 0
          for item in items:
              if isinstance(item, list):
                  total += deep_sum(item)
              else:
                  total += item
          return total
    call: deep_sum([1, [2, [3, {K}]], [5]])
    text: |
      A tower holds a smaller tower. Data can nest like that too: a list may hold lists.
      `isinstance(item, list)` asks whether an item is a list.
    show: code
    kind: number
    ask: How many times is `deep_sum` called? Count the first call too.
    answer: calls()
    mistakes:
      - answer: calls() - 1
        idea: call-expands-once
        reply: The first call sees two lists. But one of them holds a list too.
        show: trace to call 2
      - answer: calls() + 1
        reply: A number needs no call. Line 7 just adds it.
      - answer: calls() + 5
        reply: That is a call for each list and each number. Only line 5 makes a call.
      - answer: result()
        reply: That is the sum. The question is how many calls it takes.
    hints:
      - Each list gets a call of its own. Count the lists.
    explain: |
      The loop goes along one list, and the recursion goes into the lists inside it. The smallest
      case is a list with no lists in it. It needs no `if` of its own: the loop just makes no call.

  - id: flatten
    kind: write
    level: exam
    points: 5
    text: A list holds numbers, and other such lists. `isinstance(item, list)` tells them apart.
    code: "def flatten(items):"
    tests:
      - flatten([])
      - flatten([1, 2])
      - flatten([[1], 2])
      - flatten([1, [2, 3]])
      - flatten([[], [[]], 0])
      - flatten([[[[7]]], 7, [8, [9], 6]])
      - flatten([1, [2, [3]], 4])
    ask: Return one plain list of all the numbers, in order. `flatten([1, [2, [3]], 4])` is `[1, 2, 3, 4]`.
    answer: |
      flat = []
      for item in items:
          if isinstance(item, list):
              flat = flat + flatten(item)
          else:
              flat = flat + [item]
      return flat
    mistakes:
      - answer: |
          flat = []
          for item in items:
              if isinstance(item, list):
                  flatten(item)
              else:
                  flat.append(item)
          return flat
        idea: result-is-kept
        reply: The smaller call fills a list of its own, and returns it. Join that to yours.
      - answer: |
          flat = []
          for item in items:
              if isinstance(item, list):
                  flat.append(flatten(item))
              else:
                  flat.append(item)
          return flat
        reply: "`append` adds the whole smaller list as one item. Use `+` or `extend`."
    hints:
      - Start with an empty list, and loop over the items. Test each with `isinstance(item, list)`.
      - "The smaller problem: if the item is a list, a friend flattens it."
      - "Left to do: join the friend's list to yours. If the item is a number, join `[item]`."
    explain: You never asked how deep the lists go. Each call looks at one level only.

  - id: linked
    numbers: {K: [5, 6, 9]}
    solver: |
      class Node:
          def __init__(self, value, next):
              self.value = value
              self.next = next

      def show(node):
          if node is not None:
              show(node.next)
              print(node.value)
    call: show(Node(7, Node(8, Node({K}, None))))
    text: |
      In a **linked list**, each node holds a first `value`, and the rest in `next`.
      `None` is the empty list. This one is 7 -> 8 -> {K} -> None.
    show: code
    kind: output
    ask: What does this print?
    answer: printed()
    mistakes:
      - answer: printed()[::-1]
        idea: after-call-runs-first
        reply: Line 9 waits until the call on line 8 has shown all the rest.
        show: trace from call 4 to call 7
      - answer: K
        idea: return-ends-all
        reply: That comes first. But two more frames still wait at line 8.
        show: trace from call 4 to print 1
    hints:
      - Which frame is the first to reach line 9?
    explain: It is "the first, and the rest" again. `node.value` is the first, and `node.next` is the rest.

  - id: length
    kind: write
    points: 2
    text: In a linked list, `node.value` is the first value, and `node.next` is the rest. The empty list is `None`.
    given: |
      class Node:
          def __init__(self, value, next):
              self.value = value
              self.next = next
    code: "def length(node):"
    tests:
      - length(None)
      - length(Node(7, None))
      - length(Node(0, Node(0, None)))
      - length(Node(3, Node(8, Node(5, Node(2, None)))))
    ask: Return the number of nodes in a linked list, by recursion. It may be empty.
    answer: |
      if node is None:
          return 0
      return 1 + length(node.next)
    mistakes:
      - answer: |
          if node.next is None:
              return 1
          return 1 + length(node.next)
        reply: The empty list is `None`, and `None` has no `next`. Test `node` itself.
      - answer: |
          if node is None:
              return 0
          return node.value + length(node.next)
        reply: That adds up the values. Each node should count as one.
    hints:
      - "The smallest case: `node is None`."
      - "The smaller problem: the list that starts at `node.next`."
      - "Left to do: count this node too."
    explain: Stop at `None`, not at the last node. Then the empty list needs no extra case.

  - id: tree
    solver: |
      class Tree:
          def __init__(self, value, left=None, right=None):
              self.value = value
              self.left = left
              self.right = right

      def size(tree):
          if tree is None:
              return 0
          return 1 + size(tree.left) + size(tree.right)
    call: size(Tree(8, Tree(3, Tree(1)), Tree(9)))
    text: |
      A node of a **tree** has two rests, `left` and `right`. Each is a smaller tree, or `None`.
      So the code makes two calls, like Hanoi.

              8       def size(tree):
             / \          if tree is None:
            3   9             return 0
           /              return 1 + size(tree.left) + size(tree.right)
          1
    kind: number
    ask: How many times is `size` called for this tree? Count the first call too.
    answer: calls() - result()
    mistakes:
      - answer: result()
        idea: base-case-is-no-call
        reply: That is one call for each node. But node 9 makes its two calls too, each with `None`.
      - answer: result() + 1
        reply: There is more than one `None`. Every missing branch gets a call.
      - answer: result() + 3
        reply: Nodes 1 and 9 each have two missing branches. Node 3 has one too.
      - answer: 2 * result()
        reply: Each node makes two calls. Add the first call, which no node makes.
    hints:
      - Draw a `None` at every missing branch. Count the nodes and the `None`s.
    explain: "{result()} nodes, and {result() + 1} times `None`. That one base case ends every branch."

  - id: height
    kind: write
    level: exam
    points: 5
    text: |
      The **height** of a tree is the number of nodes on its longest path down. The empty tree,
      `None`, has height 0. A node has `tree.left` and `tree.right`.

              8
             / \
            3   9      This tree has height 3.
           /
          1
    given: |
      class Tree:
          def __init__(self, value, left=None, right=None):
              self.value = value
              self.left = left
              self.right = right
    code: "def height(tree):"
    tests:
      - height(None)
      - height(Tree(8))
      - height(Tree(8, Tree(3)))
      - height(Tree(8, None, Tree(9)))
      - height(Tree(8, Tree(3), Tree(9)))
      - height(Tree(2, Tree(1), Tree(6, Tree(4, None, Tree(5)))))
      - height(Tree(8, Tree(3, Tree(1)), Tree(9)))
    ask: Return the height of a tree.
    answer: |
      if tree is None:
          return 0
      return 1 + max(height(tree.left), height(tree.right))
    mistakes:
      - answer: |
          if tree is None:
              return 0
          return 1 + height(tree.left) + height(tree.right)
        reply: That counts all the nodes. A path goes down one side only.
      - answer: |
          if tree is None:
              return 0
          return max(height(tree.left), height(tree.right))
        idea: smaller-answer-is-enough
        reply: The node itself is on the path too.
      - answer: |
          if tree is None:
              return 0
          return 1 + height(tree.left)
        idea: one-call-is-enough
        reply: The longest path may be on the right.
    hints:
      - "The smallest case: `tree is None`."
      - "The smaller problems: two friends give you the heights of the two sides."
      - "Left to do: take the larger, with `max`, and count this node too."
    explain: The code has the shape of the data. It makes one call for each smaller part.
