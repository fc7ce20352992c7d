"""One queen a row: choose a safe square, try the rest, and undo the choice at a dead end."""


def place(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = "Q"
            if place(board, row + 1):
                return True
            board[row][col] = "."
    return False


def is_safe(board, row, col):
    for above in range(row):
        if abs(board[above].index("Q") - col) in (0, row - above):
            return False
    return True


place([["."] * N for _ in range(N)], 0)
