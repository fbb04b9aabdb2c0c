# adult-shark (어른 상어, 19237): a plain solution that follows the rules step by step.
from typing import Dict, List, Tuple

Board = List[List[int]]

NOBODY = 0
MOVES = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
LAST_SECOND = 1000


class Shark:
    def __init__(self, number: int, place: Tuple[int, int], heading: int, preferences: Board) -> None:
        self.number = number
        self.r, self.c = place
        self.heading = heading
        self.preferences = preferences


def read_rows(count: int) -> Board:
    return [list(map(int, input().split())) for _ in range(count)]


def read_sharks(size: int) -> List[Shark]:
    places = {number: (r, c) for r, row in enumerate(read_rows(size)) for c, number in enumerate(row)}
    headings = map(int, input().split())
    return [Shark(number, places[number], way, read_rows(4)) for number, way in enumerate(headings, 1)]


def aim(owners: Board, shark: Shark) -> int:
    size = len(owners)
    free, own = [], []
    for direction in shark.preferences[shark.heading - 1]:
        dr, dc = MOVES[direction]
        r, c = shark.r + dr, shark.c + dc
        if 0 <= r < size and 0 <= c < size:
            if owners[r][c] == NOBODY:
                free.append(direction)
            elif owners[r][c] == shark.number:
                own.append(direction)
    return (free or own)[0]


def move(shark: Shark, direction: int) -> None:
    shark.heading = direction
    dr, dc = MOVES[direction]
    shark.r += dr
    shark.c += dc


def expel(sharks: List[Shark]) -> List[Shark]:
    """The list is in order of number, so the first shark in a cell is the one that stays."""
    holders: Dict[Tuple[int, int], Shark] = {}
    for shark in sharks:
        holders.setdefault((shark.r, shark.c), shark)
    return list(holders.values())


def fade(owners: Board, timers: Board) -> None:
    for r, row in enumerate(timers):
        for c, timer in enumerate(row):
            if timer > 0:
                row[c] -= 1
                if row[c] == 0:
                    owners[r][c] = NOBODY


def mark(owners: Board, timers: Board, sharks: List[Shark], duration: int) -> None:
    for shark in sharks:
        owners[shark.r][shark.c] = shark.number
        timers[shark.r][shark.c] = duration


def play(size: int, sharks: List[Shark], duration: int) -> int:
    owners = [[NOBODY] * size for _ in range(size)]
    timers = [[0] * size for _ in range(size)]
    mark(owners, timers, sharks, duration)
    for second in range(1, LAST_SECOND + 1):
        # Moving leaves the scents alone, so all the sharks aim from the same ones.
        for shark in sharks:
            move(shark, aim(owners, shark))
        sharks = expel(sharks)
        fade(owners, timers)
        mark(owners, timers, sharks, duration)
        if len(sharks) == 1:
            return second
    return -1


def main() -> None:
    size, _, duration = map(int, input().split())
    print(play(size, read_sharks(size), duration))


main()
