# row-sort (이차원 배열과 연산, 17140): a plain solution that follows the rules step by step.
from collections import Counter
from typing import List

Board = List[List[int]]

LAST_SECOND = 100
LONGEST_LINE = 100


def holds(board: Board, r: int, c: int, wanted: int) -> bool:
    return r < len(board) and c < len(board[0]) and board[r][c] == wanted


def tally(line: List[int]) -> List[int]:
    counts = Counter(value for value in line if value != 0)
    written = []
    for count, value in sorted((count, value) for value, count in counts.items()):
        written += [value, count]
    return written[:LONGEST_LINE]


def pad(lines: Board) -> Board:
    width = max(map(len, lines))
    return [line + [0] * (width - len(line)) for line in lines]


def sort_rows(board: Board) -> Board:
    return pad([tally(row) for row in board])


def transpose(board: Board) -> Board:
    return [list(column) for column in zip(*board)]


def operate(board: Board) -> Board:
    if len(board) >= len(board[0]):
        return sort_rows(board)
    return transpose(sort_rows(transpose(board)))


def main() -> None:
    row, column, wanted = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(3)]
    for second in range(LAST_SECOND + 1):
        if holds(board, row - 1, column - 1, wanted):
            print(second)
            return
        board = operate(board)
    print(-1)


main()
