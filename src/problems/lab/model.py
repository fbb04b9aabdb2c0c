# lab (연구소, 14502): a plain solution that tries every choice of three walls.
import sys
from itertools import combinations
from typing import List, Sequence, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]
Neighbours = List[List[List[Cell]]]

EMPTY, WALL, VIRUS = 0, 1, 2
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def cells_with(grid: Grid, wanted: int) -> List[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value == wanted]


def around(grid: Grid, r: int, c: int, moves: List[Cell]) -> List[Cell]:
    rows, columns = len(grid), len(grid[0])
    return [(r + dr, c + dc) for dr, dc in moves if 0 <= r + dr < rows and 0 <= c + dc < columns]


def build(grid: Grid, walls: Sequence[Cell]) -> Grid:
    board = [row[:] for row in grid]
    for r, c in walls:
        board[r][c] = WALL
    return board


def spread(board: Grid, neighbours: Neighbours) -> None:
    infected = cells_with(board, VIRUS)
    while infected:
        r, c = infected.pop()
        for next_r, next_c in neighbours[r][c]:
            if board[next_r][next_c] == EMPTY:
                board[next_r][next_c] = VIRUS
                infected.append((next_r, next_c))


def count_safe(board: Grid) -> int:
    return sum(row.count(EMPTY) for row in board)


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    rows, columns = next(numbers), next(numbers)
    grid = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    # Listed once, to save testing the bounds for each of up to 37,820 choices.
    neighbours = [[around(grid, r, c, SIDES) for c in range(columns)] for r in range(rows)]
    sites = cells_with(grid, EMPTY)
    best = 0
    for walls in combinations(sites, 3):
        board = build(grid, walls)
        spread(board, neighbours)
        best = max(best, count_safe(board))
    print(best)


main()
