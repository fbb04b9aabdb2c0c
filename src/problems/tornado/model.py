# tornado (마법사 상어와 토네이도, 20057): a plain solution that follows the rules step by step.
from typing import Iterator, List, Tuple

Board = List[List[int]]

MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # Anticlockwise from left.
SHARES = [  # Cells ahead, cells aside, percent.
    (-1, -1, 1), (-1, 1, 1),
    (0, -2, 2), (0, -1, 7), (0, 1, 7), (0, 2, 2),
    (1, -1, 10), (1, 1, 10),
    (2, 0, 5),
]


def spiral(size: int) -> Iterator[Tuple[int, int]]:
    lengths = [length for length in range(1, size) for _ in range(2)]
    lengths.append(size - 1)
    for leg, length in enumerate(lengths):
        for _ in range(length):
            yield MOVES[leg % 4]


def land(board: Board, r: int, c: int, amount: int) -> int:
    """How much of the amount misses the grid."""
    size = len(board)
    if 0 <= r < size and 0 <= c < size:
        board[r][c] += amount
        return 0
    return amount


def scatter(board: Board, r: int, c: int, dr: int, dc: int) -> int:
    """How much sand leaves the grid."""
    sand = board[r][c]
    board[r][c] = 0
    rest = sand
    lost = 0
    for ahead, aside, percent in SHARES:
        share = sand * percent // 100
        rest -= share
        lost += land(board, r + ahead * dr + aside * dc, c + ahead * dc + aside * dr, share)
    return lost + land(board, r + dr, c + dc, rest)


def main() -> None:
    size = int(input())
    board = [list(map(int, input().split())) for _ in range(size)]
    r = c = size // 2
    total = 0
    for dr, dc in spiral(size):
        r, c = r + dr, c + dc
        total += scatter(board, r, c, dr, dc)
    print(total)


main()
