# dragon-curves (드래곤 커브, 15685): a plain solution that follows the rules step by step.
from typing import List

Board = List[List[int]]

SIZE = 101
MOVES = [(1, 0), (0, -1), (-1, 0), (0, 1)]  # As (dx, dy), with y growing downwards.


def grow(directions: List[int]) -> List[int]:
    return directions + [(entry + 1) % 4 for entry in reversed(directions)]


def draw(board: Board, x: int, y: int, directions: List[int]) -> None:
    for direction in directions:
        dx, dy = MOVES[direction]
        x, y = x + dx, y + dy
        board[y][x] = 1


def count_squares(board: Board) -> int:
    squares = 0
    for y in range(SIZE - 1):
        for x in range(SIZE - 1):
            if board[y][x] and board[y][x + 1] and board[y + 1][x] and board[y + 1][x + 1]:
                squares += 1
    return squares


def main() -> None:
    board = [[0] * SIZE for _ in range(SIZE)]
    for _ in range(int(input())):
        x, y, first, generation = map(int, input().split())
        board[y][x] = 1
        directions = [first]
        for _ in range(generation):
            directions = grow(directions)
        draw(board, x, y, directions)
    print(count_squares(board))


main()
