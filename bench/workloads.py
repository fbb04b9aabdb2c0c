"""Inputs for the benchmarks. Sizes wander a little with the seed, so that nothing is tuned to one input."""

from random import Random
from typing import Callable, Iterable


def line(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers)) + "\n"


def about(random: Random, size: int) -> int:
    return round(size * random.uniform(0.97, 1.03))


def fishbowls(random: Random, bowls: int, tolerance: int = 0, most: int = 10_000) -> str:
    bowls -= bowls % 4
    return line([bowls, tolerance]) + line(random.choices(range(1, most + 1), k=bowls))


def discs(random: Random, n: int, m: int, t: int, largest_x: int, rows: Iterable[Iterable[int]] = ()) -> str:
    board = [line(row) for row in rows or (random.choices(range(1, 1001), k=m) for _ in range(n))]
    commands = [line([random.randint(2, largest_x), random.randint(0, 1), random.randint(1, m - 1)]) for _ in range(t)]
    return line([n, m, t]) + "".join(board + commands)


def discs_without_matches(random: Random, n: int, m: int, t: int, largest_x: int) -> str:
    """Discs are low and high in turn, so no two neighbours are equal until the nudges bring them together."""

    def ring(least: int) -> list[int]:
        return [least + 3 * random.randrange(40) + (2 if slot == m - 1 else slot % 2) for slot in range(m)]

    return discs(random, n, m, t, largest_x, [ring(880 if disc % 2 else 1) for disc in range(n)])


def shark_copy(random: Random, rounds: int) -> str:
    def cell() -> list[int]:
        return [random.randint(1, 4), random.randint(1, 4)]

    fish = [line([*cell(), random.randint(1, 8)]) for _ in range(random.randint(1, 10))]
    return line([len(fish), rounds]) + "".join(fish) + line(cell())


def dust(random: Random, rows: int, columns: int, seconds: int) -> str:
    grid = [random.choices(range(1001), k=columns) for _ in range(rows)]
    upper = random.randint(2, rows - 4)
    grid[upper][0] = grid[upper + 1][0] = -1
    return line([rows, columns, seconds]) + "".join(map(line, grid))


def batch(cases: int, make: Callable[[], str]) -> str:
    return line([cases]) + "".join(make() for _ in range(cases))
