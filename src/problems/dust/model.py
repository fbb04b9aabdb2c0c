# dust (미세먼지 안녕!, 17144): a plain solution that follows the rules step by step.
import sys

PURIFIER = -1


def spread(board):
    rows, columns = len(board), len(board[0])
    received = [[0] * columns for _ in range(rows)]
    for r, row in enumerate(board):
        for c, amount in enumerate(row):
            if amount <= 0:
                continue
            share = amount // 5
            # Written out four times: a loop over directions doubles the time of 2,500,000 visits.
            count = 0
            if r > 0 and board[r - 1][c] != PURIFIER:
                received[r - 1][c] += share
                count += 1
            if r + 1 < rows and board[r + 1][c] != PURIFIER:
                received[r + 1][c] += share
                count += 1
            if c > 0 and row[c - 1] != PURIFIER:
                received[r][c - 1] += share
                count += 1
            if c + 1 < columns and row[c + 1] != PURIFIER:
                received[r][c + 1] += share
                count += 1
            row[c] -= share * count
    for row, gains in zip(board, received):
        row[:] = [amount + gain for amount, gain in zip(row, gains)]


def line(start, end):
    """The cells from start to end, both included."""
    (r, c), (end_r, end_c) = start, end
    length = abs(end_r - r) + abs(end_c - c)
    return [(r + (end_r - r) // length * i, c + (end_c - c) // length * i) for i in range(length + 1)]


def loop(home, edge, last):
    """The four sides of a loop as the wind takes them, without the purifier."""
    corners = [(home, 0), (home, last), (edge, last), (edge, 0), (home, 0)]
    sides = [line(corners[i], corners[i + 1]) for i in range(4)]
    return [sides[0][1:], sides[1], sides[2], sides[3][:-1]]


def blow(board, sides):
    # Against the wind, so that each cell is emptied before it is filled.
    for side in reversed(sides):
        for i in range(len(side) - 1, 0, -1):
            (r, c), (from_r, from_c) = side[i], side[i - 1]
            board[r][c] = board[from_r][from_c]
    r, c = sides[0][0]
    board[r][c] = 0


def main():
    numbers = map(int, sys.stdin.read().split())
    rows, columns, seconds = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    upper = [row[0] for row in board].index(PURIFIER)
    loops = [loop(upper, 0, columns - 1), loop(upper + 1, rows - 1, columns - 1)]
    for second in range(seconds):
        spread(board)
        for sides in loops:
            blow(board, sides)
    print(sum(amount for row in board for amount in row if amount != PURIFIER))


main()
