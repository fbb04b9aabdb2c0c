# gears (톱니바퀴, 14891): a plain solution that follows the rules step by step.
from collections import deque
from typing import Deque, List

Gear = Deque[int]

GEARS = 4
TOP, RIGHT, LEFT = 0, 2, 6


def grips(left: Gear, right: Gear) -> bool:
    return left[RIGHT] != right[LEFT]


def spread(gears: List[Gear], start: int, direction: int) -> List[int]:
    """Each gear's direction, or 0 if it stays still."""
    directions = [0] * GEARS
    directions[start] = direction
    for i in range(start - 1, -1, -1):
        if not grips(gears[i], gears[i + 1]):
            break
        directions[i] = -directions[i + 1]
    for i in range(start + 1, GEARS):
        if not grips(gears[i - 1], gears[i]):
            break
        directions[i] = -directions[i - 1]
    return directions


def turn(gears: List[Gear], directions: List[int]) -> None:
    for gear, direction in zip(gears, directions):
        gear.rotate(direction)


def score(gears: List[Gear]) -> int:
    return sum(gear[TOP] * worth for gear, worth in zip(gears, (1, 2, 4, 8)))


def main() -> None:
    gears = [deque(map(int, input().strip())) for _ in range(GEARS)]
    for _ in range(int(input())):
        number, direction = map(int, input().split())
        directions = spread(gears, number - 1, direction)
        turn(gears, directions)
    print(score(gears))


main()
