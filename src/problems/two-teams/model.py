# two-teams (스타트와 링크, 14889): a plain solution that tries every split.
from itertools import combinations
from typing import List, Sequence

Table = List[List[int]]


def strength(table: Table, team: Sequence[int]) -> int:
    return sum([table[i][j] + table[j][i] for i, j in combinations(team, 2)])


def gap(table: Table, first: Sequence[int]) -> int:
    second = [person for person in range(len(table)) if person not in first]
    return abs(strength(table, first) - strength(table, second))


def main() -> None:
    people = int(input())
    table = [list(map(int, input().split())) for _ in range(people)]
    teams = combinations(range(people), people // 2)
    best = min(gap(table, first) for first in teams)
    print(best)


main()
