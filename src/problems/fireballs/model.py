# fireballs (마법사 상어와 파이어볼, 20056): a plain solution that follows the rules step by step.
import sys
from typing import Dict, List, Tuple

Ball = Tuple[int, int, int, int, int]  # Row, column, mass, speed, direction.

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 1, 1, 1, 0, -1, -1, -1]


def move(balls: List[Ball], n: int) -> List[Ball]:
    return [((r + DR[d] * s) % n, (c + DC[d] * s) % n, m, s, d) for r, c, m, s, d in balls]


def split(group: List[Ball]) -> List[Ball]:
    """What becomes of the balls that met in one cell."""
    rows, columns, masses, speeds, directions = zip(*group)
    mass = sum(masses) // 5
    speed = sum(speeds) // len(group)
    if mass == 0:
        return []
    alike = len({d % 2 for d in directions}) == 1
    return [(rows[0], columns[0], mass, speed, d) for d in ((0, 2, 4, 6) if alike else (1, 3, 5, 7))]


def merge(balls: List[Ball], n: int) -> List[Ball]:
    cells: Dict[int, List[Ball]] = {}
    for ball in balls:
        cells.setdefault(ball[0] * n + ball[1], []).append(ball)
    merged = []
    for group in cells.values():
        if len(group) == 1:
            merged.append(group[0])
        else:
            merged.extend(split(group))
    return merged


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n, count, rounds = next(numbers), next(numbers), next(numbers)
    balls = []
    for _ in range(count):
        r, c, m, s, d = (next(numbers) for _ in range(5))
        balls.append((r - 1, c - 1, m, s, d))
    for turn in range(rounds):
        balls = move(balls, n)
        balls = merge(balls, n)
    print(sum(m for r, c, m, s, d in balls))


main()
