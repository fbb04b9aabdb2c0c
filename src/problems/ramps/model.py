# ramps (경사로, 14890): a plain solution that follows the rules step by step.
from typing import List


def lay(line: List[int], ramps: List[bool], cells: range, lower: int) -> bool:
    """Whether a ramp fits on these cells."""
    for cell in cells:
        if not 0 <= cell < len(line):
            return False
        if line[cell] != lower or ramps[cell]:
            return False
        ramps[cell] = True
    return True


def walk(line: List[int], ramps: List[bool], length: int) -> bool:
    """Whether the line is passable."""
    for i in range(len(line) - 1):
        rise = line[i + 1] - line[i]
        if abs(rise) > 1:
            return False
        if rise > 0 and not lay(line, ramps, range(i - length + 1, i + 1), line[i]):
            return False
        if rise < 0 and not lay(line, ramps, range(i + 1, i + length + 1), line[i + 1]):
            return False
    return True


def main() -> None:
    size, length = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(size)]
    columns = [list(column) for column in zip(*board)]
    passable = 0
    for line in board + columns:
        ramps = [False] * size
        if walk(line, ramps, length):
            passable += 1
    print(passable)


main()
