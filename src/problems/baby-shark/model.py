# baby-shark (아기 상어, 16236): a plain solution that follows the rules step by step.
import sys
from collections import deque
from typing import List, Tuple

Grid = List[List[int]]
Meal = Tuple[int, int, int]  # Steps, row, column.

EMPTY, SHARK = 0, 9
MOVES = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def find_shark(grid: Grid) -> Tuple[int, int]:
    return next((r, row.index(SHARK)) for r, row in enumerate(grid) if SHARK in row)


def search(grid: Grid, shark_r: int, shark_c: int, size: int) -> List[Meal]:
    """Every edible fish that the shark can reach."""
    n = len(grid)
    seen = [[False] * n for _ in range(n)]
    seen[shark_r][shark_c] = True
    queue = deque([(0, shark_r, shark_c)])
    meals = []
    while queue:
        steps, from_r, from_c = queue.popleft()
        for dr, dc in MOVES:
            r, c = from_r + dr, from_c + dc
            if 0 <= r < n and 0 <= c < n and not seen[r][c] and grid[r][c] <= size:
                seen[r][c] = True
                queue.append((steps + 1, r, c))
                if EMPTY < grid[r][c] < size:
                    meals.append((steps + 1, r, c))
    return meals


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n = next(numbers)
    grid = [[next(numbers) for _ in range(n)] for _ in range(n)]
    r, c = find_shark(grid)
    grid[r][c] = EMPTY
    size, eaten, seconds = 2, 0, 0
    while True:
        meals = search(grid, r, c, size)
        if not meals:
            break
        steps, r, c = min(meals)
        seconds += steps
        grid[r][c] = EMPTY
        eaten += 1
        if eaten == size:
            size += 1
            eaten = 0
    print(seconds)


main()
