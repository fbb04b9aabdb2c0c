# blizzard (마법사 상어와 블리자드, 21611): a plain solution that unrolls the spiral into a list of slots.
from itertools import groupby
from typing import List, Tuple

Cell = Tuple[int, int]

EMPTY = 0
SPIRAL_MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
SHOT_MOVES = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def spiral(size: int) -> List[Cell]:
    lengths = [length for length in range(1, size) for _ in range(2)] + [size - 1]
    r = c = size // 2
    cells = []
    for leg, length in enumerate(lengths):
        dr, dc = SPIRAL_MOVES[leg % 4]
        for _ in range(length):
            r, c = r + dr, c + dc
            cells.append((r, c))
    return cells


def shoot(slots: List[int], cells: List[Cell], centre: int, direction: int, reach: int) -> None:
    dr, dc = SHOT_MOVES[direction]
    for away in range(1, reach + 1):
        slots[cells.index((centre + dr * away, centre + dc * away))] = EMPTY


def pack(slots: List[int]) -> None:
    marbles = [marble for marble in slots if marble != EMPTY]
    slots[:] = marbles + [EMPTY] * (len(slots) - len(marbles))


def find_runs(slots: List[int]) -> List[Tuple[int, int]]:
    """The length and the colour of each run."""
    return [(len(list(run)), colour) for colour, run in groupby(slots) if colour != EMPTY]


def burst(slots: List[int]) -> int:
    points = 0
    start = 0
    for length, colour in find_runs(slots):
        if length >= 4:
            slots[start:start + length] = [EMPTY] * length
            points += length * colour
        start += length
    return points


def regrow(slots: List[int]) -> None:
    room = len(slots)
    grown = [marble for run in find_runs(slots) for marble in run]
    slots[:] = grown[:room] + [EMPTY] * (room - len(grown))


def main() -> None:
    size, rounds = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(size)]
    cells = spiral(size)
    slots = [board[r][c] for r, c in cells]
    score = 0
    for _ in range(rounds):
        direction, reach = map(int, input().split())
        shoot(slots, cells, size // 2, direction, reach)
        pack(slots)
        while True:
            points = burst(slots)
            if points == 0:
                break
            score += points
            pack(slots)
        regrow(slots)
    print(score)


main()
