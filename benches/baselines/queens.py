"""Counts the ways to place nine queens, as a student would."""


def is_safe(board: list[int], row: int, col: int) -> bool:
    for r in range(row):
        c = board[r]
        if c == col or abs(c - col) == row - r:
            return False
    return True


def count_solutions(board: list[int], row: int, n: int) -> int:
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if is_safe(board, row, col):
            board.append(col)
            total += count_solutions(board, row + 1, n)
            board.pop()
    return total


print(count_solutions([], 0, 9))
