# chicken (치킨 배달, 15686): a plain solution that tries every set of open shops.
from itertools import combinations
from typing import List, Sequence, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]

HOUSE, SHOP = 1, 2


def cells_with(grid: Grid, wanted: int) -> List[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value == wanted]


def measure(house: Cell, shops: List[Cell]) -> List[int]:
    return [abs(house[0] - r) + abs(house[1] - c) for r, c in shops]


def total(distances: List[List[int]], chosen: Sequence[int]) -> int:
    result = 0
    for to_shop in distances:
        nearest = min(to_shop[shop] for shop in chosen)
        result += nearest
    return result


def main() -> None:
    size, keep = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(size)]
    shops = cells_with(grid, SHOP)
    distances = [measure(house, shops) for house in cells_with(grid, HOUSE)]
    choices = combinations(range(len(shops)), keep)
    best = min(total(distances, chosen) for chosen in choices)
    print(best)


main()
