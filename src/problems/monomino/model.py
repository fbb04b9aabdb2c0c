# monomino (모노미노도미노 2, 20061): a plain solution that keeps blue transposed, so both boards work alike.
from typing import List

Board = List[List[int]]

LINES, LANES, PALE_LINES = 6, 4, 2
SHAPES = {1: (1, 1), 2: (1, 2), 3: (2, 1)}  # Rows and columns in the red area.


def is_free(line: List[int], lanes: range) -> bool:
    return not any(line[lane] for lane in lanes)


def drop(board: Board, lanes: range, length: int) -> None:
    top = 0
    while top + length < LINES and is_free(board[top + length], lanes):
        top += 1
    for line in board[top:top + length]:
        for lane in lanes:
            line[lane] = 1


def remove_line(board: Board, index: int) -> None:
    del board[index]
    board.insert(0, [0] * LANES)


def clear(board: Board) -> int:
    # Removing a line shifts only those before it, so the later indices stay true.
    full = [index for index, line in enumerate(board) if all(line)]
    for index in full:
        remove_line(board, index)
    return len(full)


def spill(board: Board) -> None:
    pale = sum(any(line) for line in board[:PALE_LINES])
    for _ in range(pale):
        remove_line(board, LINES - 1)


def place(board: Board, lanes: range, length: int) -> int:
    drop(board, lanes, length)
    points = clear(board)
    spill(board)
    return points


def main() -> None:
    green = [[0] * LANES for _ in range(LINES)]
    blue = [[0] * LANES for _ in range(LINES)]
    score = 0
    for _ in range(int(input())):
        kind, row, column = map(int, input().split())
        height, width = SHAPES[kind]
        score += place(green, range(column, column + width), height)
        score += place(blue, range(row, row + height), width)
    print(score)
    print(sum(sum(row) for row in green + blue))


main()
