# rain (마법사 상어와 비바라기, 21610): a plain solution that follows the rules step by step.
from typing import List, Set, Tuple

Board = List[List[int]]
Cell = Tuple[int, int]

MOVES = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def move(clouds: List[Cell], direction: int, distance: int, size: int) -> List[Cell]:
    dr, dc = MOVES[direction - 1]
    return [((r + dr * distance) % size, (c + dc * distance) % size) for r, c in clouds]


def rain(board: Board, wet: List[Cell]) -> None:
    for r, c in wet:
        board[r][c] += 1


def copy(board: Board, wet: List[Cell]) -> None:
    size = len(board)
    for r, c in wet:
        for dr, dc in DIAGONALS:
            near_r, near_c = r + dr, c + dc
            if 0 <= near_r < size and 0 <= near_c < size and board[near_r][near_c] > 0:
                board[r][c] += 1


def form(board: Board, barred: Set[Cell]) -> List[Cell]:
    formed = []
    for r, row in enumerate(board):
        for c, water in enumerate(row):
            if water >= 2 and (r, c) not in barred:
                row[c] -= 2
                formed.append((r, c))
    return formed


def main() -> None:
    size, rounds = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(size)]
    clouds = [(size - 2, 0), (size - 2, 1), (size - 1, 0), (size - 1, 1)]
    for _ in range(rounds):
        direction, distance = map(int, input().split())
        wet = move(clouds, direction, distance, size)
        rain(board, wet)
        copy(board, wet)
        clouds = form(board, set(wet))
    print(sum(sum(row) for row in board))


main()
