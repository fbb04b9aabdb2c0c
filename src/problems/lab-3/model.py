# lab-3 (연구소 3, 17142): a plain solution that tries every choice of active viruses.
from collections import deque
from itertools import combinations
from typing import List, Optional, Sequence, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]
Neighbours = List[List[List[Cell]]]

EMPTY, WALL, VIRUS = 0, 1, 2
UNREACHED = -1
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def cells_with(grid: Grid, wanted: int) -> List[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value == wanted]


def around(grid: Grid, r: int, c: int) -> List[Cell]:
    size = len(grid)
    cells = [(r + dr, c + dc) for dr, dc in SIDES]
    return [(y, x) for y, x in cells if 0 <= y < size and 0 <= x < size and grid[y][x] != WALL]


def activate(size: int, chosen: Sequence[Cell]) -> Grid:
    times = [[UNREACHED] * size for _ in range(size)]
    for r, c in chosen:
        times[r][c] = 0
    return times


def spread(times: Grid, neighbours: Neighbours, chosen: Sequence[Cell]) -> None:
    queue = deque(chosen)
    while queue:
        r, c = queue.popleft()
        for next_r, next_c in neighbours[r][c]:
            if times[next_r][next_c] == UNREACHED:
                times[next_r][next_c] = times[r][c] + 1
                queue.append((next_r, next_c))


def score(times: Grid, empties: List[Cell]) -> Optional[int]:
    needed = [times[r][c] for r, c in empties]
    if UNREACHED in needed:
        return None
    return max(needed, default=0)


def main() -> None:
    size, active = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(size)]
    # Listed once, to save testing the bounds for each of up to 252 choices.
    neighbours = [[around(grid, r, c) for c in range(size)] for r in range(size)]
    empties, viruses = cells_with(grid, EMPTY), cells_with(grid, VIRUS)
    scores = []
    for chosen in combinations(viruses, active):
        times = activate(size, chosen)
        spread(times, neighbours, chosen)
        scores.append(score(times, empties))
    print(min((seconds for seconds in scores if seconds is not None), default=-1))


main()
