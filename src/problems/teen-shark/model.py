# teen-shark (청소년 상어, 19236): a plain solution that tries every target of every hunt.
from typing import Dict, List, Tuple

Board = List[List[int]]
Cell = Tuple[int, int]
Headings = Dict[int, int]

SIZE = 4
SHARK, EMPTY = -1, 0
MOVES = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]  # Anticlockwise from up.


def inside(r: int, c: int) -> bool:
    return 0 <= r < SIZE and 0 <= c < SIZE


def find(board: Board, fish: int) -> Cell:
    return next((r, row.index(fish)) for r, row in enumerate(board) if fish in row)


def is_open(board: Board, r: int, c: int, heading: int) -> bool:
    dr, dc = MOVES[heading]
    return inside(r + dr, c + dc) and board[r + dr][c + dc] != SHARK


def swim(board: Board, headings: Headings) -> None:
    for fish in sorted(number for row in board for number in row if number > EMPTY):
        r, c = find(board, fish)
        heading = headings[fish]
        while not is_open(board, r, c, heading):
            heading = (heading + 1) % 8
        headings[fish] = heading
        dr, dc = MOVES[heading]
        board[r][c], board[r + dr][c + dc] = board[r + dr][c + dc], fish


def hunt(board: Board, r: int, c: int, heading: int) -> List[Cell]:
    dr, dc = MOVES[heading]
    targets = []
    for _ in range(3):
        r, c = r + dr, c + dc
        if inside(r, c) and board[r][c] > EMPTY:
            targets.append((r, c))
    return targets


def play(board: Board, headings: Headings, r: int, c: int) -> int:
    """The most that the shark can eat, starting with the fish at (r, c)."""
    board = [row[:] for row in board]
    headings = dict(headings)
    eaten = board[r][c]
    board[r][c] = SHARK
    swim(board, headings)
    cells = hunt(board, r, c, headings[eaten])
    board[r][c] = EMPTY
    return eaten + max((play(board, headings, y, x) for y, x in cells), default=0)


def main() -> None:
    board = []
    headings = {}
    for _ in range(SIZE):
        numbers = list(map(int, input().split()))
        board.append(numbers[::2])
        for fish, heading in zip(numbers[::2], numbers[1::2]):
            headings[fish] = heading - 1
    print(play(board, headings, 0, 0))


main()
