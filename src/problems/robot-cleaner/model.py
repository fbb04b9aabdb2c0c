# robot-cleaner (로봇 청소기, 14503): a plain solution that follows the rules step by step.
from typing import List, Tuple

Board = List[List[int]]

DIRTY, WALL, CLEAN = 0, 1, 2
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # Clockwise from north.


def sees_dirt(board: Board, r: int, c: int) -> bool:
    return any(board[r + dr][c + dc] == DIRTY for dr, dc in MOVES)


def turn(heading: int) -> int:
    return (heading + 3) % 4


def advance(board: Board, r: int, c: int, heading: int) -> Tuple[int, int]:
    dr, dc = MOVES[heading]
    if board[r + dr][c + dc] == DIRTY:
        return r + dr, c + dc
    return r, c


def run(board: Board, r: int, c: int, heading: int) -> int:
    """How many cells get cleaned. The outer wall keeps every index in range."""
    cleaned = 0
    while True:
        if board[r][c] == DIRTY:
            board[r][c] = CLEAN
            cleaned += 1
        if sees_dirt(board, r, c):
            heading = turn(heading)
            r, c = advance(board, r, c, heading)
        else:
            dr, dc = MOVES[heading]
            if board[r - dr][c - dc] == WALL:
                return cleaned
            r, c = r - dr, c - dc


def main() -> None:
    rows = int(input().split()[0])
    r, c, heading = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    print(run(board, r, c, heading))


main()
