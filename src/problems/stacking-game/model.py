# stacking-game (새로운 게임 2, 17837): a plain solution that follows the rules step by step.
from typing import List

Board = List[List[int]]
Stacks = List[List[List[int]]]  # Piece numbers, from the bottom up.

RED, BLUE = 1, 2
MOVES = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
LAST_TURN = 1000


class Piece:
    def __init__(self, r: int, c: int, heading: int) -> None:
        self.r = r
        self.c = c
        self.dr, self.dc = MOVES[heading]


def is_barred(colours: Board, piece: Piece) -> bool:
    size = len(colours)
    r, c = piece.r + piece.dr, piece.c + piece.dc
    return not (0 <= r < size and 0 <= c < size) or colours[r][c] == BLUE


def bounce(piece: Piece) -> None:
    piece.dr, piece.dc = -piece.dr, -piece.dc


def lift(stack: List[int], number: int) -> List[int]:
    level = stack.index(number)
    load = stack[level:]
    del stack[level:]
    return load


def act(colours: Board, stacks: Stacks, pieces: List[Piece], number: int) -> None:
    piece = pieces[number - 1]
    if is_barred(colours, piece):
        bounce(piece)
        if is_barred(colours, piece):
            return
    load = lift(stacks[piece.r][piece.c], number)
    r, c = piece.r + piece.dr, piece.c + piece.dc
    for carried in load:
        pieces[carried - 1].r, pieces[carried - 1].c = r, c
    if colours[r][c] == RED:
        load.reverse()
    stacks[r][c] += load


def is_tall(stack: List[int]) -> bool:
    return len(stack) >= 4


def play(colours: Board, stacks: Stacks, pieces: List[Piece]) -> int:
    for turn in range(1, LAST_TURN + 1):
        for number, piece in enumerate(pieces, 1):
            act(colours, stacks, pieces, number)
            if is_tall(stacks[piece.r][piece.c]):
                return turn
    return -1


def main() -> None:
    size, count = map(int, input().split())
    colours = [list(map(int, input().split())) for _ in range(size)]
    stacks: Stacks = [[[] for _ in range(size)] for _ in range(size)]
    pieces = []
    for number in range(1, count + 1):
        row, column, heading = map(int, input().split())
        pieces.append(Piece(row - 1, column - 1, heading))
        stacks[row - 1][column - 1].append(number)
    print(play(colours, stacks, pieces))


main()
