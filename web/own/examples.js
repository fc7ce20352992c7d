// Programs to start from.

/** @type {{name: string, code: string, tests?: string}[]} */
export const EXAMPLES = [
  {
    name: "Add up a list",
    code: `def total(items):
    if not items:
        return 0
    return items[0] + total(items[1:])
`,
    tests: "total([3, 1, 4]) == 8\ntotal([7]) == 7\ntotal([]) == 0",
  },
  {
    name: "Find the mistake",
    code: `def reverse(text):
    if len(text) <= 1:
        return text
    reverse(text[1:]) + text[0]
`,
    tests: 'reverse("stop") == "pots"\nreverse("on") == "no"\nreverse("a") == "a"',
  },
  {
    name: "The Tower of Hanoi",
    code: `def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print("Move disk", n, "from", source, "to", target)
    hanoi(n - 1, spare, target, source)


hanoi(3, "A", "C", "B")
`,
  },
  {
    name: "Every order of a word",
    code: `def orders(done, rest):
    if not rest:
        print(done)
    for i in range(len(rest)):
        orders(done + rest[i], rest[:i] + rest[i + 1:])


orders("", "abc")
`,
  },
  {
    name: "Fill a grid",
    code: `def fill(grid, row, col):
    if row < 0 or row > 2 or col < 0 or col > 2:
        return
    if grid[row][col] != ".":
        return
    grid[row][col] = "o"
    fill(grid, row + 1, col)
    fill(grid, row, col + 1)
    fill(grid, row - 1, col)
    fill(grid, row, col - 1)


fill([list("..#"), list(".#."), list("#..")], 0, 0)
`,
  },
  {
    name: "Walk a linked list",
    code: `class Node:
    def __init__(self, value, rest=None):
        self.value = value
        self.rest = rest


def length(node):
    if node is None:
        return 0
    return 1 + length(node.rest)


head = Node(3, Node(1, Node(4)))
print(length(head))
`,
  },
];
