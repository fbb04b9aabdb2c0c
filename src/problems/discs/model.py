# discs (원판 돌리기, 17822): a plain solution that follows the rules step by step.
import sys

BLANK = 0


def turn(board, x, d, k):
    m = len(board[0])
    shift = k if d == 0 else -k
    for i in range(x - 1, len(board), x):
        before = board[i][:]
        for j in range(m):
            board[i][(j + shift) % m] = before[j]


def touching_pairs(n, m):
    for i in range(n):
        for j in range(m):
            yield i, j, i, (j + 1) % m
            if i + 1 < n:
                yield i, j, i + 1, j


def erase(board):
    """Returns whether anything was erased."""
    before = [disc[:] for disc in board]
    erased = False
    for i, j, other_i, other_j in touching_pairs(len(board), len(board[0])):
        value = before[i][j]
        if value != BLANK and value == before[other_i][other_j]:
            board[i][j] = board[other_i][other_j] = BLANK
            erased = True
    return erased


def nudge(board):
    remaining = [value for disc in board for value in disc if value != BLANK]
    if not remaining:
        return
    count = len(remaining)
    mean = sum(remaining) / count  # Within the contest limits, a float never rounds this to an integer.
    for disc in board:
        for j, value in enumerate(disc):
            if value == BLANK:
                continue
            if value > mean:
                disc[j] -= 1
            elif value < mean:
                disc[j] += 1


def main():
    numbers = map(int, sys.stdin.read().split())
    n, m, t = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(m)] for _ in range(n)]
    for command in range(t):
        x, d, k = next(numbers), next(numbers), next(numbers)
        turn(board, x, d, k)
        if not erase(board):
            nudge(board)
    print(sum(map(sum, board)))


main()
