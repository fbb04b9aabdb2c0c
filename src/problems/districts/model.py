# districts (게리맨더링 2, 17779): a plain solution that tries every tilted rectangle.
from itertools import product
from typing import List

Grid = List[List[int]]

UNASSIGNED, MIDDLE = 0, 5


def is_legal(size: int, x: int, y: int, d1: int, d2: int) -> bool:
    return x + d1 + d2 < size and y - d1 >= 0 and y + d2 < size


def left_end(r: int, x: int, y: int, d1: int) -> int:
    return y - d1 + abs(r - x - d1)


def fill(districts: Grid, x: int, y: int, d1: int, d2: int) -> None:
    for r in range(x, x + d1 + d2 + 1):
        low, high = left_end(r, x, y, d1), y + d2 - abs(r - x - d2)
        for c in range(low, high + 1):
            districts[r][c] = MIDDLE


def split(r: int, x: int, y: int, d1: int, d2: int) -> int:
    """The first column of row r that is not on the left."""
    if r < x:
        return y + 1
    if r > x + d1 + d2:
        return y - d1 + d2
    return left_end(r, x, y, d1)


def label(districts: Grid, x: int, y: int, d1: int, d2: int) -> None:
    for r, row in enumerate(districts):
        left = 1 if r < x + d1 else 3
        right = 2 if r <= x + d2 else 4
        border = split(r, x, y, d1, d2)
        for c in range(len(row)):
            if row[c] == UNASSIGNED:
                row[c] = left if c < border else right


def gap(people: Grid, districts: Grid) -> int:
    sums = [0] * (MIDDLE + 1)
    for counts, numbers in zip(people, districts):
        for count, number in zip(counts, numbers):
            sums[number] += count
    return max(sums[1:]) - min(sums[1:])


def main() -> None:
    size = int(input())
    people = [list(map(int, input().split())) for _ in range(size)]
    sides = range(1, size)
    gaps = []
    for x, y, d1, d2 in product(range(size), range(size), sides, sides):
        if is_legal(size, x, y, d1, d2):
            districts = [[UNASSIGNED] * size for _ in range(size)]
            fill(districts, x, y, d1, d2)
            label(districts, x, y, d1, d2)
            gaps.append(gap(people, districts))
    print(min(gaps))


main()
