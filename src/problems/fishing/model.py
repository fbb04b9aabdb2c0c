# fishing (낚시왕, 17143): a plain solution that moves each shark from edge to edge.
from typing import Dict, List, Tuple

Board = List[List[int]]

EMPTY = 0
MOVES = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}


class Shark:
    def __init__(self, r: int, c: int, speed: int, heading: int) -> None:
        self.r = r
        self.c = c
        self.speed = speed
        self.dr, self.dc = MOVES[heading]


Sharks = Dict[int, Shark]  # By size, as no two are equally large.


def catch(board: Board, sharks: Sharks, column: int) -> int:
    for row in board:
        if row[column] != EMPTY:
            del sharks[row[column]]
            return row[column]
    return 0


def travel(place: int, step: int, moves: int, length: int) -> Tuple[int, int]:
    """The place and the step after so many moves along one row or column."""
    lap = 2 * (length - 1)
    moves %= lap
    while True:
        room = length - 1 - place if step == 1 else place
        if moves <= room:
            return place + step * moves, step
        place += step * room
        moves -= room
        step = -step


def swim(sharks: Sharks, rows: int, columns: int) -> None:
    for shark in sharks.values():
        if shark.dr:
            shark.r, shark.dr = travel(shark.r, shark.dr, shark.speed, rows)
        else:
            shark.c, shark.dc = travel(shark.c, shark.dc, shark.speed, columns)


def eat(board: Board, sharks: Sharks) -> None:
    for size, shark in list(sharks.items()):
        rival = board[shark.r][shark.c]
        if size > rival:
            board[shark.r][shark.c] = size
            sharks.pop(rival, None)
        else:
            del sharks[size]


def empty_board(rows: int, columns: int) -> Board:
    return [[EMPTY] * columns for _ in range(rows)]


def main() -> None:
    rows, columns, count = map(int, input().split())
    board = empty_board(rows, columns)
    sharks: Sharks = {}
    for _ in range(count):
        r, c, speed, heading, size = map(int, input().split())
        sharks[size] = Shark(r - 1, c - 1, speed, heading)
        board[r - 1][c - 1] = size
    total = 0
    for column in range(columns):
        total += catch(board, sharks, column)
        swim(sharks, rows, columns)
        board = empty_board(rows, columns)
        eat(board, sharks)
    print(total)


main()
