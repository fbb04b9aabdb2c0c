# migration (인구 이동, 16234): a plain solution that follows the rules step by step.
from collections import defaultdict
from typing import Dict, List, Set, Tuple

Board = List[List[int]]
Cell = Tuple[int, int]
Borders = Dict[Cell, List[Cell]]


def open_borders(board: Board, low: int, high: int) -> Borders:
    """Only countries with an open border are listed, which keeps 2,000 nearly quiet days cheap."""
    size = len(board)
    pairs = []
    for r, row in enumerate(board):
        for c, people in enumerate(row):
            if c + 1 < size and low <= abs(people - row[c + 1]) <= high:
                pairs.append(((r, c), (r, c + 1)))
            if r + 1 < size and low <= abs(people - board[r + 1][c]) <= high:
                pairs.append(((r, c), (r + 1, c)))
    borders: Borders = defaultdict(list)
    for one, other in pairs:
        borders[one].append(other)
        borders[other].append(one)
    return borders


def group(borders: Borders) -> List[List[Cell]]:
    unions = []
    seen: Set[Cell] = set()
    for start in borders:
        if start in seen:
            continue
        seen.add(start)
        union = [start]
        for cell in union:
            for neighbour in borders[cell]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    union.append(neighbour)
        unions.append(union)
    return unions


def share(board: Board, union: List[Cell]) -> None:
    mean = sum(board[r][c] for r, c in union) // len(union)
    for r, c in union:
        board[r][c] = mean


def main() -> None:
    size, low, high = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(size)]
    days = 0
    while True:
        unions = group(open_borders(board, low, high))
        if not unions:
            break
        for union in unions:
            share(board, union)
        days += 1
    print(days)


main()
