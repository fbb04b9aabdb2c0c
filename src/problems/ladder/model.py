# ladder (사다리 조작, 15684): a plain solution that adds rungs in reading order, with one cut-off.
from typing import List, Tuple

Ladder = List[List[int]]

MOST_RUNGS = 3


def descend(ladder: Ladder, poles: int) -> List[int]:
    tokens = list(range(poles))
    for row in ladder:
        for b, rung in enumerate(row):
            if rung:
                tokens[b], tokens[b + 1] = tokens[b + 1], tokens[b]
    return tokens


def find_cycles(ends: List[int]) -> List[int]:
    """For each token, a number shared by those that take each other's poles in a cycle."""
    cycles = [-1] * len(ends)
    for first in range(len(ends)):
        token = first
        while cycles[token] == -1:
            cycles[token] = first
            token = ends[token]
    return cycles


def has_room(row: List[int], b: int) -> bool:
    return not any(row[max(b - 1, 0):b + 2])


def can_fix(ladder: Ladder, poles: int, rungs: int, start: Tuple[int, int]) -> bool:
    """Whether exactly this many new rungs, none before `start`, bring every token home."""
    # Three million sets are too many to try. A new rung splits a cycle if both its tokens are in it, and
    # otherwise joins two; in the end each token must be a cycle by itself.
    cycles = find_cycles(descend(ladder, poles))
    spare = rungs - (poles - len(set(cycles)))
    if spare < 0:
        return False
    if rungs == 0:
        return True
    tokens = list(range(poles))
    for a, row in enumerate(ladder):
        for b in range(poles - 1):
            if row[b]:
                tokens[b], tokens[b + 1] = tokens[b + 1], tokens[b]
            worth_trying = spare >= 2 or cycles[tokens[b]] == cycles[tokens[b + 1]]
            if worth_trying and (a, b) >= start and has_room(row, b):
                row[b] = 1
                works = can_fix(ladder, poles, rungs - 1, (a, b + 1))
                row[b] = 0
                if works:
                    return True
    return False


def fewest_rungs(ladder: Ladder, poles: int) -> int:
    for count in range(MOST_RUNGS + 1):
        if can_fix(ladder, poles, count, (0, 0)):
            return count
    return -1


def main() -> None:
    poles, given, rows = map(int, input().split())
    ladder = [[0] * (poles - 1) for _ in range(rows)]
    for _ in range(given):
        a, b = map(int, input().split())
        ladder[a - 1][b - 1] = 1
    print(fewest_rungs(ladder, poles))


main()
