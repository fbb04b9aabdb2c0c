# trees (나무 재테크, 16235): a plain solution that counts each cell's trees by age.
from typing import Dict, List, Tuple

Board = List[List[int]]
Forest = List[List[Dict[int, int]]]  # Age to count, since there are too many trees to feed one by one.
Deaths = Dict[Tuple[int, int], List[Tuple[int, int]]]

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def how_many_eat(stock: int, portion: int, count: int) -> int:
    return min(count, stock // portion)


def feed(food: Board, forest: Forest) -> Deaths:
    deaths: Deaths = {}
    for r, row in enumerate(forest):
        for c, trees in enumerate(row):
            alive = {}
            dead = []
            for age in sorted(trees):
                count = trees[age]
                fed = how_many_eat(food[r][c], age, count)
                if fed:
                    food[r][c] -= fed * age
                    alive[age + 1] = fed
                if fed < count:
                    dead.append((age, count - fed))
            row[c] = alive
            deaths[r, c] = dead
    return deaths


def rot(food: Board, deaths: Deaths) -> None:
    for (r, c), dead in deaths.items():
        food[r][c] += sum(age // 2 * count for age, count in dead)


def seed(forest: Forest) -> None:
    size = len(forest)
    for r, row in enumerate(forest):
        for c, trees in enumerate(row):
            parents = sum(trees[age] for age in trees if age % 5 == 0)
            for dr, dc in AROUND:
                if 0 <= r + dr < size and 0 <= c + dc < size:
                    near = forest[r + dr][c + dc]
                    near[1] = near.get(1, 0) + parents


def refill(food: Board, supply: Board) -> None:
    for r, row in enumerate(supply):
        for c, amount in enumerate(row):
            food[r][c] += amount


def main() -> None:
    size, planted, years = map(int, input().split())
    supply = [list(map(int, input().split())) for _ in range(size)]
    food = [[5] * size for _ in range(size)]
    forest: Forest = [[{} for _ in range(size)] for _ in range(size)]
    for _ in range(planted):
        row, column, age = map(int, input().split())
        forest[row - 1][column - 1][age] = 1
    for _ in range(years):
        deaths = feed(food, forest)
        rot(food, deaths)
        seed(forest)
        refill(food, supply)
    print(sum(sum(trees.values()) for line in forest for trees in line))


main()
