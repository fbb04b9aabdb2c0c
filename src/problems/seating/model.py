# seating (상어 초등학교, 21608): a plain solution that follows the rules step by step.
from typing import Dict, List, Set, Tuple

Board = List[List[int]]

FREE = 0
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
POINTS = [0, 1, 10, 100, 1000]


def neighbours(board: Board, r: int, c: int) -> List[int]:
    size = len(board)
    return [board[r + dr][c + dc] for dr, dc in SIDES if 0 <= r + dr < size and 0 <= c + dc < size]


def appeal(board: Board, r: int, c: int, liked: Set[int]) -> Tuple[int, int]:
    beside = neighbours(board, r, c)
    return len(liked.intersection(beside)), beside.count(FREE)


def seat(board: Board, student: int, liked: Set[int]) -> None:
    free = [(r, c) for r, row in enumerate(board) for c, sitter in enumerate(row) if sitter == FREE]
    # Of equal seats max keeps the first, which has the smallest row and then the smallest column.
    r, c = max(free, key=lambda place: appeal(board, place[0], place[1], liked))
    board[r][c] = student


def satisfaction(board: Board, r: int, c: int, liked: Set[int]) -> int:
    return POINTS[len(liked.intersection(neighbours(board, r, c)))]


def score(board: Board, likes: Dict[int, Set[int]]) -> int:
    total = 0
    for r, row in enumerate(board):
        for c, student in enumerate(row):
            total += satisfaction(board, r, c, likes[student])
    return total


def main() -> None:
    size = int(input())
    likes = {}
    for _ in range(size * size):
        student, *others = map(int, input().split())
        likes[student] = set(others)
    board = [[FREE] * size for _ in range(size)]
    for student in likes:
        seat(board, student, likes[student])
    print(score(board, likes))


main()
