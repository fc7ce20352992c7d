"""A tree is one level taller than the taller of its two subtrees."""


class Node:
    def __init__(self, value, left=None, right=None):
        self.value = value
        self.left = left
        self.right = right


def height(node):
    if node is None:
        return 0
    return 1 + max(height(node.left), height(node.right))


height(Node(8, Node(3, None, Node(5)), Node(9)))
